//! Checks a run's events against expectations.

mod matching;

use std::collections::BTreeMap;
use std::rc::Rc;

use self::matching::{counts_as, duration_of, is_match};
use super::{ClientEvent, Event, EventKind};
use crate::scenario::{Expectation, ExpectedEvent, NodeId, Scenario};
use hopscope_broker::Rank;
use hopscope_broker::amqp::Name;
use hopscope_broker::time::{Histogram, Span, Statistics, Time};
use hopscope_broker::wording::{Quoted, ToWording, Wording};
use hopscope_broker::{self as broker, Address, Detail, Message, ResourceKind};

/// How many more bodies or keys are listed than expected, to show what came instead.
const EXTRA_LISTED: usize = 5;

/// Counts the events of a run that match each expectation.
#[derive(Clone, Default, Snapshot)]
pub struct ExpectationTracker {
    expectations: Rc<Vec<Expectation>>,
    matches: Vec<MatchCount>,
    follows: Follows,
    /// The queue of each copy that a consumer holds, as a client's own events do not name it.
    sources: hopscope_broker::SharedMap<u64, Address>,
    /// The duplicates that were skipped and not yet acknowledged.
    skipped: hopscope_broker::SharedMap<u64, ()>,
    connections: u32,
    /// The waiting copies that match some expectation, in queue order, each with an index into
    /// `match_sets`.
    ready: BTreeMap<(Rank, u64), (Message, usize)>,
    /// Sets of expectations that waiting copies match. Most copies share a set.
    match_sets: Vec<Vec<usize>>,
    /// When the run passed a limit. What is not decided by then never will be.
    stopped_at: Option<Time>,
}

/// What the expectations need to know beyond each event itself.
#[derive(Clone, Copy, Default, Snapshot)]
struct Follows {
    sources: bool,
    skipped: bool,
    ready: bool,
}

impl Follows {
    fn for_all(expectations: &[Expectation]) -> Follows {
        let has = |event| expectations.iter().any(|it| it.event == event);
        let names_place = |it: &Expectation| it.queue.is_some() || it.vhost.is_some();
        Follows {
            sources: expectations.iter().any(names_place),
            skipped: has(ExpectedEvent::Done),
            ready: has(ExpectedEvent::Waiting),
        }
    }
}

#[derive(Clone, Default, Snapshot)]
struct MatchCount {
    count: u64,
    listed: Vec<Name>,
    /// For [`ExpectedEvent::Waiting`]: its `by` time has passed, and `listed` has what waited then.
    is_closed: bool,
    /// Recorded only for an expectation with `within`.
    durations: Histogram,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ExpectationStatus {
    Failed,
    /// The rest of the run will decide.
    Open,
    Met,
}

/// The status of one expectation, and what was found for it.
#[derive(Clone, Debug, PartialEq)]
pub struct ExpectationResult {
    pub expectation: Expectation,
    pub status: ExpectationStatus,
    pub count: u64,
    /// The first bodies or keys found, if the expectation lists them.
    pub listed: Vec<Name>,
    /// How long messages took to come to the event, if the expectation has `within` and any did.
    pub durations: Option<Statistics<Span>>,
}

/// A mean or a percentile that an expectation limits, as the run has it so far.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DurationCheck {
    /// Its key in `within`, such as `p95`.
    pub statistic: &'static str,
    pub found: Span,
    pub limit: Span,
}

impl ExpectationResult {
    /// Each limit in `within`. There are none until a duration has been measured.
    pub fn duration_checks(&self) -> impl Iterator<Item = DurationCheck> {
        let both = self.durations.zip(self.expectation.within).into_iter();
        let pairs = both.flat_map(|(found, limits)| found.named().into_iter().zip(limits.named()));
        pairs.filter_map(|((statistic, found), (_, limit))| {
            Some(DurationCheck { statistic, found, limit: limit? })
        })
    }

    pub fn exceeded_limit(&self) -> Option<DurationCheck> {
        self.duration_checks().find(|check| check.found > check.limit)
    }
}

impl ExpectationTracker {
    pub fn new(expectations: impl IntoIterator<Item = Expectation>) -> ExpectationTracker {
        let expectations = Rc::new(Vec::from_iter(expectations));
        ExpectationTracker {
            matches: vec![MatchCount::default(); expectations.len()],
            follows: Follows::for_all(&expectations),
            expectations,
            ..ExpectationTracker::default()
        }
    }

    /// The least that a run must record to decide these expectations.
    pub fn detail_for(expectations: &[Expectation]) -> Detail {
        use ExpectedEvent::*;
        let follows = Follows::for_all(expectations);
        let has = |events: &[_]| {
            follows.ready || expectations.iter().any(|it| events.contains(&it.event))
        };
        Detail {
            publishes: has(&[Published]),
            routes: has(&[Routed, Held, Released]),
            arrivals: has(&[Enqueued]),
            deliveries: follows.sources || has(&[Delivered]),
            work: has(&[Begun]),
            ends: follows.sources || has(&[Done, Acked, DeadLettered]),
            wire: false,
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.expectations.is_empty()
    }

    /// Counts an event. Returns the indexes of the expectations that it brings to their least
    /// count.
    pub fn observe(&mut self, event: &Event) -> Vec<usize> {
        if self.is_empty() {
            return Vec::new();
        }
        if matches!(event.what, EventKind::Overloaded(_)) {
            self.stopped_at = Some(event.at);
        }
        let source = self.follows.sources.then(|| self.follow_copy(event)).flatten();
        let Some((kind, why)) = self.classify(event) else { return Vec::new() };
        let place = event.in_broker().and_then(broker::Event::place);
        let place = place.or(source.as_ref().map(|queue| (ResourceKind::Queue, queue)));
        if self.follows.ready {
            self.follow_queues(event, kind, place);
        }
        let is_duplicate = self.follows.skipped && self.follow_duplicate(event, kind);
        let mut reached = Vec::new();
        for (index, (it, matched)) in self.expectations.iter().zip(&mut self.matches).enumerate() {
            if counts_as(kind, it.event, is_duplicate) && is_match(it, event, place, why) {
                matched.count += 1;
                if let Some(duration) = it.within.and_then(|_| duration_of(event, kind)) {
                    matched.durations.record(duration);
                }
                if matched.listed.len() < most_listed(it) {
                    matched.listed.push(
                        event.message().map(|message| label(it, message)).unwrap_or_default(),
                    );
                }
                reached.extend((matched.count == it.bounds().0).then_some(index));
            }
        }
        reached
    }

    /// An expectation that this event meets, with its client, its place, its key and its body. It
    /// must be given each event of the run, in place of [`ExpectationTracker::observe`].
    pub fn describe(&mut self, event: &Event, scenario: &Scenario) -> Option<Expectation> {
        let source = self.follow_copy(event);
        let place = event.in_broker().and_then(broker::Event::place);
        let place = place.or(source.as_ref().map(|queue| (ResourceKind::Queue, queue)));
        let mut it = Expectation::of(self.classify(event)?.0);
        let client = event.client.as_ref().and_then(|client| match client {
            NodeId::External(_) => {
                let program =
                    scenario.programs.iter().find(|it| client.belongs_to_program(&it.name))?;
                let sends = it.event.can_name("producer") && it.event != ExpectedEvent::Delivered;
                Some((if sends { "producer" } else { "consumer" }, program.stem().into()))
            }
            _ => Some((client.kind(), client.name().clone())),
        });
        let place = place.map(|(kind, at)| (NodeId::of(kind, at.clone()).kind(), at.name.clone()));
        for (kind, name) in client.into_iter().chain(place) {
            let can_name = it.event.can_name(kind);
            it.condition_mut(kind).into_iter().for_each(|it| *it = can_name.then(|| name.clone()));
        }
        it.key = event.message().map(|message| message.key.clone());
        it.body = event.message().map(|message| message.content.body.to_text());
        Some(it)
    }

    /// True if the event ends a copy that was skipped.
    fn follow_duplicate(&mut self, event: &Event, kind: ExpectedEvent) -> bool {
        let is_about_one = kind == ExpectedEvent::Skipped || !self.skipped.is_empty();
        let Some(copy) = is_about_one.then(|| event.copy()).flatten() else { return false };
        let was_skipped = self.skipped.remove(&copy.id).is_some();
        self.skipped.extend((kind == ExpectedEvent::Skipped).then_some((copy.id, ())));
        was_skipped
    }

    fn follow_queues(
        &mut self,
        event: &Event,
        kind: ExpectedEvent,
        place: Option<(ResourceKind, &Address)>,
    ) {
        // What a client does with a copy that has gone back does not move it.
        let Some(copy) = event.in_broker().and_then(broker::Event::copy) else { return };
        let mut matching = Vec::new();
        let enters = matches!(kind, ExpectedEvent::Enqueued | ExpectedEvent::Released)
            || kind == ExpectedEvent::Requeued && !copy.in_stream;
        for (index, it) in self.expectations.iter().enumerate() {
            if it.event != ExpectedEvent::Waiting || self.matches[index].is_closed {
                continue;
            }
            if it.by.is_some_and(|by| by < event.at.elapsed()) {
                self.matches[index].listed = self.first_waiting(index);
                self.matches[index].is_closed = true;
            } else if enters && is_match(it, event, place, "") {
                self.matches[index].count += 1;
                matching.push(index);
            }
        }
        if let Some((_, set)) = self.ready.remove(&(copy.rank, copy.id)) {
            for &index in &self.match_sets[set] {
                self.matches[index].count -= u64::from(!self.matches[index].is_closed);
            }
        }
        if !matching.is_empty() {
            let known = self.match_sets.iter().position(|known| *known == matching);
            let at = known.unwrap_or(self.match_sets.len());
            self.match_sets.extend(known.is_none().then_some(matching));
            self.ready.insert((copy.rank, copy.id), (copy.message.clone(), at));
        }
    }

    /// The bodies or keys that the expectation with this index lists.
    fn first_waiting(&self, index: usize) -> Vec<Name> {
        let it = &self.expectations[index];
        let matching = self.ready.values().filter(|(_, at)| self.match_sets[*at].contains(&index));
        matching.take(most_listed(it)).map(|(message, _)| label(it, message)).collect()
    }

    fn follow_copy(&mut self, event: &Event) -> Option<Address> {
        let id = event.copy()?.id;
        match &event.what {
            EventKind::Broker(broker::Event::Delivered { queue, .. }) => {
                let earlier = self.sources.remove(&id);
                self.sources.insert(id, queue.as_ref().clone());
                earlier
            }
            // A blocking consumer may finish a copy that has gone back, or been done by another.
            EventKind::Client(ClientEvent::Unsettled { queue, .. }) => Some(queue.clone()),
            EventKind::Client(
                ClientEvent::Working { .. }
                | ClientEvent::Hung(_)
                | ClientEvent::Unaware { .. }
                | ClientEvent::Skipped(_)
                | ClientEvent::Republishing { .. }
                | ClientEvent::AckingAgain(_),
            )
            | EventKind::Broker(broker::Event::Blocking { .. }) => self.sources.get(&id).cloned(),
            _ => self.sources.remove(&id),
        }
    }

    /// The results as of this time, in the order of the expectations.
    pub fn results(&self, now: Time, has_ended: bool) -> Vec<ExpectationResult> {
        let (now, has_ended) = self.stopped_at.map_or((now, has_ended), |at| (at, false));
        let result = |(index, (it, matched)): (usize, (&Expectation, &MatchCount))| {
            let ((least, most), is_waiting) = (it.bounds(), it.event == ExpectedEvent::Waiting);
            let (count, is_live) = (matched.count, is_waiting && !matched.is_closed);
            let listed = if is_live { self.first_waiting(index) } else { matched.listed.clone() };
            let wanted = it.bodies.as_ref().or(it.keys.as_ref());
            let is_broken = most.is_some_and(|most| count > most)
                || wanted.is_some_and(|wanted| !wanted.starts_with(&listed));
            let is_final = has_ended || it.by.is_some_and(|by| now.elapsed() > by);
            let status = match (is_broken, count >= least) {
                _ if is_waiting && !is_final => ExpectationStatus::Open,
                (true, _) => ExpectationStatus::Failed,
                _ if it.within.is_some() && !is_final => ExpectationStatus::Open,
                (false, true) if is_final || most.is_none() => ExpectationStatus::Met,
                (false, false) if is_final => ExpectationStatus::Failed,
                _ => ExpectationStatus::Open,
            };
            let (expectation, durations) = (it.clone(), matched.durations.statistics());
            let mut result = ExpectationResult { expectation, status, count, listed, durations };
            let is_too_slow = durations.is_none() || result.exceeded_limit().is_some();
            if is_final && it.within.is_some() && is_too_slow {
                result.status = ExpectationStatus::Failed;
            }
            result
        };
        self.expectations.iter().zip(&self.matches).enumerate().map(result).collect()
    }
}

fn most_listed(it: &Expectation) -> usize {
    it.bodies.as_ref().or(it.keys.as_ref()).map_or(0, |wanted| wanted.len() + EXTRA_LISTED)
}

fn label(it: &Expectation, message: &Message) -> Name {
    if it.keys.is_some() { message.key.clone() } else { message.content.body.to_text() }
}

hopscope_broker::error_enum! {
    enum Comparison {
        Count { expectation: Expectation, count: u64 } = "error-expectation-count",
        List { expectation: Expectation, count: u64, found: Vec<Quoted> } = "error-expectation-list",
        Duration { expectation: Expectation, statistic: &'static str, found: Span } = "error-expectation-duration",
        NoDuration { expectation: Expectation } = "error-expectation-no-duration",
    }
}

/// Says what was expected and what was found.
impl ToWording for ExpectationResult {
    fn to_wording(&self) -> Wording {
        let (expectation, count) = (self.expectation.clone(), self.count);
        if let Some(DurationCheck { statistic, found, .. }) = self.exceeded_limit() {
            return Comparison::Duration { expectation, statistic, found }.to_wording();
        }
        if expectation.within.is_some() && self.durations.is_none() {
            return Comparison::NoDuration { expectation }.to_wording();
        }
        let found: Vec<_> = self.listed.iter().map(|text| Quoted(text.to_string())).collect();
        match found.is_empty() {
            true => Comparison::Count { expectation, count }.to_wording(),
            false => Comparison::List { expectation, count, found }.to_wording(),
        }
    }
}
