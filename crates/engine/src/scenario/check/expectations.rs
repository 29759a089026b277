//! Checks expectations and captions. One that could never match would otherwise pass unnoticed.

use super::{Checked, ValuePath};
use crate::scenario::{Expectation, ExpectedEvent, Scenario, Segment};
use crate::scenario::{Hint, ScenarioError};
use hopscope_broker::amqp::Name;
use hopscope_broker::collections::OrderedSet;

const DEATHS: [&str; 4] = ["rejected", "expired", "maxlen", "delivery_limit"];
const OTHER_LOSSES: [&str; 12] = [
    "unroutable",
    "not-simulated",
    "missing-exchange",
    "strategy-changed",
    "queue-full",
    "cycle",
    "retention",
    "purged",
    "queue-deleted",
    "restart",
    "auto-ack",
    hopscope_broker::Blocking::LOSS,
];

/// The names in a scenario, each with its kind.
pub struct KnownNames(OrderedSet<(&'static str, Name)>);

pub(super) fn check(scenario: &Scenario) -> Checked {
    if scenario.expectations.is_empty() && scenario.captions.is_empty() {
        return Ok(());
    }
    let (names, top) = (KnownNames::of(scenario), ValuePath::default());
    for (index, expectation) in scenario.expectations.iter().enumerate() {
        names.check(&top.entry("expect", index).0, expectation)?;
    }
    for (index, caption) in scenario.captions.iter().enumerate() {
        let at = top.entry("caption", index);
        for (index, name) in caption.highlight.iter().enumerate() {
            names.has(&at.entry("highlight", index), "node", name)?;
        }
        let Some(on) = &caption.on else { continue };
        at.key("at").require(caption.at.is_none(), || ScenarioError::CaptionAtAndOn)?;
        let is_moment =
            on.event != ExpectedEvent::Waiting && on.bounds().0 > 0 && on.within.is_none();
        at.key("on").require(is_moment, || ScenarioError::CaptionNeverShown)?;
        names.check(&at.key("on").0, on)?;
    }
    Ok(())
}

impl KnownNames {
    pub fn of(scenario: &Scenario) -> KnownNames {
        let programs = scenario.programs.iter().filter(|_| cfg!(feature = "external-clients"));
        let programs = programs.flat_map(|it| [it.name.clone(), it.stem().into()]);
        let nodes = scenario.node_names().chain(programs.map(|name| ("program", name)));
        let nodes = nodes.flat_map(|it| [("node", it.1.clone()), it]);
        KnownNames(
            nodes.chain(scenario.vhost_names().into_iter().map(|name| ("vhost", name))).collect(),
        )
    }

    /// Accepts the names in this expectation too, for a node that is still to be drawn.
    pub fn add_those_of(&mut self, expectation: &Expectation) {
        let names = expectation.names().chain(expectation.vhost.iter().map(|name| ("vhost", name)));
        self.0.extend(names.map(|(kind, name)| (kind, name.clone())));
    }

    fn has(&self, at: &ValuePath, kind: &'static str, name: &Name) -> Checked {
        at.require(self.0.contains(&(kind, name.clone())), || {
            let peers = self.0.iter().filter(|(other, _)| *other == kind);
            let hint = Hint::nearest(name, peers.map(|(_, name)| &**name));
            ScenarioError::UnknownName { kind, name: name.clone(), hint }
        })
    }

    /// Checks an expectation, which is at this path in its file.
    pub fn check(&self, path: &[Segment], it: &Expectation) -> Checked {
        let at = ValuePath(path.to_vec());
        for (kind, name) in it.names().chain(it.vhost.iter().map(|name| ("vhost", name))) {
            let is = |kind| self.0.contains(&(kind, name.clone()));
            let is_client = ["producer", "consumer"].contains(&kind);
            if cfg!(feature = "external-clients") && is_client && !is(kind) && is("program") {
                at.key("event").require(it.event.applies_to_program(), || {
                    ScenarioError::NotForProgram { what: it.event.to_string() }
                })?;
            } else {
                self.has(&at.key(kind), kind, name)?;
            }
        }
        for (key, _) in it.names() {
            at.key(key).require(it.event.can_name(key), || ScenarioError::KeyNotForEvent {
                key,
                event: it.event,
            })?;
        }
        let ways = [
            it.count.is_some(),
            it.min.or(it.max).is_some(),
            it.bodies.is_some(),
            it.keys.is_some(),
        ];
        at.require(ways.into_iter().filter(|is_given| *is_given).count() <= 1, || {
            ScenarioError::SeveralBounds
        })?;
        let (least, most) = it.bounds();
        at.key("max")
            .require(most.is_none_or(|most| least <= most), || ScenarioError::MaxBelowMin)?;
        at.key("by")
            .require(it.by.is_none_or(|by| it.from <= Some(by)), || ScenarioError::ByBeforeFrom)?;
        if let Some(within) = it.within {
            let (key, event) = ("within", it.event);
            at.key(key)
                .require(event.has_duration(), || ScenarioError::KeyNotForEvent { key, event })?;
            at.key(key).require(within != Default::default(), || ScenarioError::Empty { key })?;
        }
        let causes = match it.event {
            ExpectedEvent::Lost => [&DEATHS[..], &OTHER_LOSSES].concat(),
            ExpectedEvent::DeadLettered => DEATHS.to_vec(),
            ExpectedEvent::Error => return Ok(()),
            _ => Vec::new(),
        };
        at.key("why").require(it.why.as_ref().is_none_or(|why| causes.contains(&&**why)), || {
            if causes.is_empty() {
                ScenarioError::KeyNotForEvent { key: "why", event: it.event }
            } else {
                ScenarioError::UnknownWhy { known: causes.clone() }
            }
        })
    }
}
