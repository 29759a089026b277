//! What a run has done, in the counts that goals are usually about, and how two runs differ in them.

use std::collections::{BTreeMap, BTreeSet};

use crate::lesson::{Lesson, LessonError};
use hopscope_broker::amqp::Name;
use hopscope_broker::time::Span;
use hopscope_engine::scenario::ExpectedEvent::{self, *};
use hopscope_engine::scenario::{Expectation, Scenario};
use hopscope_engine::sim::{Event, ExpectationTracker, Sim};

/// What is counted, for each node of a kind or for the whole run. The most telling come first.
const COUNTED: [(ExpectedEvent, Option<&str>); 21] = [
    (Lost, None),
    (Acked, None),
    (Done, None),
    (Error, None),
    (Enqueued, Some("queue")),
    (Done, Some("consumer")),
    (Waiting, Some("queue")),
    (DeadLettered, Some("queue")),
    (Answered, Some("producer")),
    (GaveUp, Some("producer")),
    (Confirmed, Some("producer")),
    (Returned, Some("producer")),
    (Nacked, Some("producer")),
    (Requeued, None),
    (Rejected, None),
    (Skipped, None),
    (TimedOut, None),
    (Blocked, None),
    (MissedHeartbeats, None),
    (Delivered, Some("consumer")),
    (Connected, None),
];
/// A goal lists the keys in a queue only if there are at most this many messages.
const MOST_KEYS: usize = 8;

/// An index in [`COUNTED`], and the node's name.
type Subject = (usize, Option<Name>);

#[derive(Default)]
pub(super) struct Tally {
    describer: ExpectationTracker,
    counts: BTreeMap<Subject, Count>,
}

#[derive(Clone, Default)]
struct Count {
    events: u64,
    last: Span,
    /// Those of the first messages.
    keys: Vec<Name>,
}

fn index_of(counted: (ExpectedEvent, Option<&str>)) -> usize {
    COUNTED.iter().position(|it| *it == counted).expect("it is counted")
}

fn expectation_on((index, name): &Subject) -> Expectation {
    let (event, kind) = COUNTED[*index];
    let mut it = Expectation::of(event);
    kind.and_then(|kind| it.condition_mut(kind)).into_iter().for_each(|it| *it = name.clone());
    it
}

impl Tally {
    pub(super) fn of_run(lesson: &Lesson, scenario: &Scenario) -> Result<Tally, LessonError> {
        let mut tally = Tally::default();
        let sim = lesson.run(scenario, &mut |event| tally.observe(event, scenario))?;
        tally.count_waiting(&sim);
        Ok(tally)
    }

    pub(super) fn observe(&mut self, event: &Event, scenario: &Scenario) {
        let Some(it) = self.describer.describe(event, scenario) else { return };
        for (index, (counted, kind)) in COUNTED.into_iter().enumerate() {
            let name = it.names().find(|(of, _)| Some(*of) == kind).map(|(_, name)| name.clone());
            let is_counted = counted == it.event || (counted, it.event) == (Done, Acked);
            if is_counted && name.is_some() == kind.is_some() {
                let count = self.counts.entry((index, name)).or_default();
                (count.events, count.last) = (count.events + 1, event.at.elapsed());
                count.keys.extend(it.key.clone().filter(|_| count.keys.len() <= MOST_KEYS));
            }
        }
    }

    pub(super) fn count_waiting(&mut self, sim: &Sim) {
        for queue in sim.broker().queues().filter(|queue| queue.ready() > 0) {
            let subject = (index_of((Waiting, Some("queue"))), Some(queue.address.name.clone()));
            self.counts.entry(subject).or_default().events += queue.ready() as u64;
        }
    }

    fn count(&self, subject: &Subject) -> Count {
        self.counts.get(subject).cloned().unwrap_or_default()
    }

    /// What either run has counted, without what only repeats another count in both.
    fn subjects_with<'a>(&'a self, other: &'a Tally) -> Vec<&'a Subject> {
        let is_repeat = |subject @ (index, name): &Subject| {
            let original = match COUNTED[*index] {
                (Done, None) => (Acked, None),
                (Delivered, kind) => (Done, kind),
                _ => return false,
            };
            let original = (index_of(original), name.clone());
            [self, other].iter().all(|it| it.count(subject).events == it.count(&original).events)
        };
        let all: BTreeSet<_> = self.counts.keys().chain(other.counts.keys()).collect();
        all.into_iter().filter(|subject| !is_repeat(subject)).collect()
    }

    /// Expectations that this run meets and the other does not.
    pub(super) fn differences_from(&self, other: &Tally) -> Vec<Expectation> {
        let [acked, done] = [Acked, Done].map(|event| (index_of((event, None)), None));
        let mut found = Vec::new();
        for subject in self.subjects_with(other) {
            let (own, others) = (self.count(subject), other.count(subject));
            let mut it = Expectation { count: Some(own.events), ..expectation_on(subject) };
            let has_several_keys =
                BTreeSet::from_iter(own.keys.iter().chain(&others.keys)).len() > 1;
            if it.event == Enqueued
                && has_several_keys
                && (1..=MOST_KEYS).contains(&own.keys.len())
                && own.keys != others.keys
            {
                (it.count, it.keys) = (None, Some(own.keys));
            } else if [&acked, &done].contains(&subject)
                && own.events == others.events
                && own.last < others.last
            {
                let round = own.last.round_up_to(Span::seconds(1));
                it.by = Some(if round < others.last { round } else { own.last });
            } else if own.events == others.events {
                continue;
            }
            found.push(it);
        }
        found
    }

    /// Each count of this run, with the options of a prediction. What the other run changes comes first.
    pub(super) fn questions(&self, other: &Tally) -> Vec<(Expectation, Vec<Expectation>)> {
        let mut subjects = self.subjects_with(other);
        subjects.sort_by_key(|subject| self.count(subject).events == other.count(subject).events);
        let options = |subject: &Subject| {
            let counts = [self, other].map(|it| it.count(subject).events);
            let fact = Expectation { count: Some(counts[0]), ..expectation_on(subject) };
            (fact.clone(), options_around(&fact, counts))
        };
        subjects.into_iter().map(options).collect()
    }
}

/// Three options in rising order, of which two have these counts.
pub(super) fn options_around(subject: &Expectation, [count, other]: [u64; 2]) -> Vec<Expectation> {
    let mut counts = BTreeSet::new();
    for candidate in [count, other, count / 2, count * 2, count + 1, count + 2] {
        counts.extend((counts.len() < 3).then_some(candidate));
    }
    let option = |count| Expectation { count: Some(count), min: None, ..subject.clone() };
    counts.into_iter().map(option).collect()
}
