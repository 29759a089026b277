//! What the run on screen has shown, as expectations that an author can make goals of.

use super::review::MOST_PROPOSED;
use super::tally::{Tally, options_around};
use hopscope_engine::scenario::{Expectation, ExpectedEvent, KnownNames, NodeId, Scenario};
use hopscope_engine::sim::{Event, ExpectationTracker};
use hopscope_view::Viewer;
use hopscope_view::picture::narrated_event;

/// A goal quotes only this many characters of a body.
const LONGEST_BODY: usize = 40;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Facts {
    /// The event in the sentence under the diagram.
    pub of_event: Vec<Expectation>,
    pub of_node: Vec<Expectation>,
    pub of_message: Vec<Expectation>,
    /// Only for a run with programs that has ended. Other runs are simulated off screen.
    pub of_run: Vec<Expectation>,
}

/// Visits the events that have been shown, up to the one before this serial.
fn each_event(viewer: &Viewer, end: u64, mut visit: impl FnMut(u64, &Event)) {
    let serials = viewer.player().earliest()..end;
    serials
        .clone()
        .zip(viewer.player().timeline().each_event(serials))
        .for_each(|(serial, it)| visit(serial, &it));
}

fn counts_of(viewer: &Viewer, end: u64, expectations: &[Expectation]) -> Vec<u64> {
    let mut tracker = ExpectationTracker::new(expectations.to_vec());
    each_event(viewer, end, |_, event| drop(tracker.observe(event)));
    tracker.results(viewer.player().now(), true).iter().map(|result| result.count).collect()
}

fn add(list: &mut Vec<Expectation>, names: &KnownNames, it: Expectation) {
    if list.len() < MOST_PROPOSED && !list.contains(&it) && names.check(&[], &it).is_ok() {
        list.push(it);
    }
}

/// Leaves out what a program has declared, as a goal can name only what is drawn.
fn within(scenario: &Scenario, mut it: Expectation) -> Expectation {
    it.queue.take_if(|name| scenario.queues.iter().all(|queue| queue.name != *name));
    it.key.take_if(|key| key.is_empty() || key.starts_with("amq.gen-"));
    let shortened = it.body.map(|body| String::from_iter(body.chars().take(LONGEST_BODY)));
    Expectation { body: shortened.filter(|body| !body.is_empty()).map(Into::into), ..it }
}

impl Facts {
    /// `message` is the number of the message whose journey is open.
    pub(crate) fn of(viewer: &Viewer, node: Option<&NodeId>, message: Option<u64>) -> Facts {
        let (scenario, end) = (&*viewer.drawing().scenario, viewer.player().landed());
        let (names, has_ended) = (KnownNames::of(scenario), viewer.playback.is_finished());
        let narrated = narrated_event(viewer).map(|(serial, _)| serial);
        let (mut facts, mut describer, mut tally) =
            (Facts::default(), ExpectationTracker::default(), Tally::default());
        each_event(viewer, end, |serial, event| {
            tally.observe(event, scenario);
            let Some(it) = describer.describe(event, scenario) else { return };
            let is_node = |(kind, name): &(&str, &_)| {
                node.is_some_and(|node| {
                    (node.kind(), node.name()) == (kind, name) || node.belongs_to_program(name)
                })
            };
            if let Some((kind, name)) = it.names().find(is_node) {
                let mut counted = Expectation::of(it.event);
                counted.condition_mut(kind).into_iter().for_each(|it| *it = Some(name.clone()));
                add(&mut facts.of_node, &names, counted);
            }
            if message.is_some() && event.message().map(|it| it.number) == message {
                add(&mut facts.of_message, &names, within(scenario, it.clone()));
            }
            if Some(serial) == narrated {
                add(&mut facts.of_event, &names, within(scenario, it));
            }
        });
        if let Some(NodeId::Queue(at)) = node.filter(|_| has_ended) {
            let on_queue =
                |event| Expectation { queue: Some(at.name.clone()), ..Expectation::of(event) };
            [ExpectedEvent::Enqueued, ExpectedEvent::Waiting]
                .into_iter()
                .for_each(|it| add(&mut facts.of_node, &names, on_queue(it)));
        }
        for (count, it) in
            counts_of(viewer, end, &facts.of_node).into_iter().zip(&mut facts.of_node)
        {
            match has_ended {
                true => it.count = Some(count),
                // More may happen at the same instant.
                false => (it.min, it.by) = (Some(count), Some(viewer.player().now().elapsed())),
            }
        }
        if has_ended && viewer.is_handed_over() {
            tally.count_waiting(viewer.player().sim());
            tally
                .differences_from(&Tally::default())
                .into_iter()
                .for_each(|it| add(&mut facts.of_run, &names, it));
        }
        facts
    }

    /// The options of a prediction about one of the facts.
    pub fn options_for(fact: &Expectation) -> Vec<Expectation> {
        match fact.count {
            Some(count) => options_around(fact, [count; 2]),
            None => vec![
                fact.clone(),
                Expectation {
                    min: None,
                    max: Some(fact.bounds().0.saturating_sub(1)),
                    ..fact.clone()
                },
            ],
        }
    }
}

/// What makes a caption show at the event that is on screen. `None` if only the time can say that.
pub(crate) fn cue_on_screen(viewer: &Viewer) -> Option<Expectation> {
    let (serial, _) =
        narrated_event(viewer).filter(|(_, event)| event.at == viewer.player().now())?;
    let (scenario, mut describer, mut last) =
        (&*viewer.drawing().scenario, ExpectationTracker::default(), None);
    each_event(viewer, serial + 1, |_, event| last = describer.describe(event, scenario));
    let cue = Expectation { key: None, body: None, ..within(scenario, last?) };
    let count = counts_of(viewer, serial + 1, std::slice::from_ref(&cue))
        .pop()
        .filter(|count| *count > 0)?;
    KnownNames::of(scenario)
        .check(&[], &cue)
        .ok()
        .map(|()| Expectation { count: Some(count), ..cue })
}
