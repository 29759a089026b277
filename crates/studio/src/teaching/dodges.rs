//! The obvious ways to meet a lesson's goals without learning its point.

use std::collections::BTreeSet;

use crate::lesson::{Lesson, is_alike};
use crate::renames::nodes_by_kind;
use hopscope_broker::amqp::Name;
use hopscope_broker::routing::ExchangeKind;
use hopscope_broker::wording::Quoted;
use hopscope_broker::{Address, ResourceKind, error_enum};
use hopscope_engine::scenario::{Binding, NodeId, Scenario};

/// Of a large system, this many nodes are deleted in turn, and this many bindings are added.
const MOST_DELETED: usize = 24;
const MOST_BOUND: usize = 200;

error_enum! {
    pub enum Dodge {
        AutoAck = "dodge-auto-ack",
        BindEverything = "dodge-bind-everything",
        Delete { name: Quoted } = "dodge-delete",
    }
}

impl Lesson {
    /// Each dodge, with the start as it changes it.
    pub(super) fn dodges(&self) -> impl Iterator<Item = (Dodge, Scenario)> {
        let changed = |change: &dyn Fn(&mut Scenario)| {
            let mut scenario = self.start.clone();
            change(&mut scenario);
            scenario
        };
        let general = [
            (
                Dodge::AutoAck,
                changed(&|it| it.consumers.iter_mut().for_each(|it| it.auto_ack = true)),
            ),
            (Dodge::BindEverything, changed(&bind_everything)),
        ];
        let deletion = move |node: NodeId| {
            (
                Dodge::Delete { name: Quoted(node.name().to_string()) },
                changed(&|it| it.remove(&node)),
            )
        };
        general.into_iter().chain(
            nodes_by_kind(&self.start).into_iter().flatten().take(MOST_DELETED).map(deletion),
        )
    }

    /// True if the drawing would solve the lesson, and is not its solution.
    pub(super) fn is_dodged_by(&self, drawing: &Scenario, solution: &Scenario) -> bool {
        !is_alike(drawing, solution)
            && drawing.check().is_ok()
            && self.why_unsolved(drawing) == Ok(None)
    }

    /// The dodges that solve a lesson without programs, which has passed its trials.
    pub fn passing_dodges(&self) -> Vec<Dodge> {
        let solution = self.solution();
        let passing = self.dodges().filter(|(_, drawing)| self.is_dodged_by(drawing, &solution));
        passing.map(|(dodge, _)| dodge).collect()
    }
}

/// Binds each queue to each exchange, so that it gets all that is sent there.
fn bind_everything(scenario: &mut Scenario) {
    let sent: BTreeSet<Name> =
        scenario.messages().flat_map(|it| it.written_keys()).cloned().collect();
    let used = scenario
        .producers
        .iter()
        .filter_map(|it| Some(Address::new(&it.vhost, it.exchange.0.as_ref()?)));
    let exchanges: BTreeSet<_> =
        used.chain(scenario.exchanges.iter().map(|it| it.address())).collect();
    let all = exchanges.iter().filter(|it| !it.name.is_empty()).flat_map(|exchange| {
        let keys: Vec<Name> = match scenario.routing_kind(exchange) {
            Some(ExchangeKind::Topic) => vec!["#".into()],
            Some(ExchangeKind::Direct) => sent.iter().cloned().collect(),
            Some(ExchangeKind::Fanout | ExchangeKind::Headers) => vec!["".into()],
            _ => Vec::new(),
        };
        scenario.queue_names(&exchange.vhost).into_iter().flat_map(move |queue| {
            let binding = Binding::new(exchange, ResourceKind::Queue, queue);
            keys.clone().into_iter().map(move |key| Binding { key, ..binding.clone() })
        })
    });
    let added: Vec<_> = all.filter(|it| !scenario.bindings.contains(it)).take(MOST_BOUND).collect();
    scenario.bindings.extend(added);
}
