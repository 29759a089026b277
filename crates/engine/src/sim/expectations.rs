//! Holds a run's events against expectations.

use std::collections::BTreeMap;
use std::fmt;
use std::rc::Rc;

use super::{ClientEvent, Event, EventKind, Status};
use crate::scenario::{Expectation, ExpectedEvent, NodeId};
use hopscope_broker::amqp::Name;
use hopscope_broker::queue::Rank;
use hopscope_broker::time::Time;
use hopscope_broker::{self as broker, Address, Change, Closing, Message, ResourceKind};

/// A list that is too long is kept this far past its expected end, to show what came.
const SURPLUS_LISTED: usize = 5;

#[derive(Clone, Default)]
pub struct ExpectationTracker {
    expectations: Rc<[Expectation]>,
    tallies: Vec<Tally>,
    /// The queue of each copy that a consumer holds, as a client's own events do not name it.
    sources: imbl::OrdMap<u64, Address>,
    connections: u32,
    /// The copies that wait in a queue and fit some expectation, in their queue's order.
    ready: BTreeMap<(Rank, u64), (Rc<Message>, usize)>,
    /// Which expectations such a copy fits. It has an index into these, as many fit the same.
    fittings: Vec<Vec<usize>>,
    /// When the run passed a limit. What is not decided by then never will be.
    cut_off: Option<Time>,
}

#[derive(Clone, Default)]
struct Tally {
    count: u64,
    listed: Vec<Name>,
    /// For [`ExpectedEvent::Waiting`]: its time is over, and `listed` has what waited then.
    is_closed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ExpectationStatus {
    Failed,
    /// The rest of the run will decide.
    Open,
    Met,
}

/// How one expectation stands.
#[derive(Clone, Debug, PartialEq)]
pub struct ExpectationResult {
    pub expectation: Expectation,
    pub status: ExpectationStatus,
    pub count: u64,
    /// The first bodies or keys, if it lists them.
    pub listed: Vec<Name>,
}

impl ExpectationTracker {
    pub fn new(expectations: impl IntoIterator<Item = Expectation>) -> ExpectationTracker {
        let expectations: Rc<[_]> = expectations.into_iter().collect();
        ExpectationTracker {
            tallies: vec![Tally::default(); expectations.len()],
            expectations,
            ..ExpectationTracker::default()
        }
    }

    /// Returns the indexes of the expectations that this event brings to their least count.
    pub fn watch(&mut self, event: &Event) -> Vec<usize> {
        if self.expectations.is_empty() {
            return Vec::new();
        }
        if matches!(event.what, EventKind::Overloaded(_)) {
            self.cut_off = Some(event.at);
        }
        let source = self.follow_copy(event);
        let place = event.in_broker().and_then(broker::Event::place);
        let place = place.or(source.as_ref().map(|queue| (ResourceKind::Queue, queue)));
        let Some((occurrence, why)) = self.classify(event) else { return Vec::new() };
        if self.expectations.iter().any(|it| it.event == ExpectedEvent::Waiting) {
            self.follow_queues(event, occurrence, place);
        }
        let mut reached = Vec::new();
        for (index, (it, tally)) in self.expectations.iter().zip(&mut self.tallies).enumerate() {
            if counts_as(occurrence, it.event) && fits(it, event, place, why) {
                tally.count += 1;
                if tally.listed.len() < most_listed(it) {
                    tally.listed.push(
                        event.message().map(|message| label(it, message)).unwrap_or_default(),
                    );
                }
                reached.extend((tally.count == it.bounds().0).then_some(index));
            }
        }
        reached
    }

    fn follow_queues(
        &mut self,
        event: &Event,
        occurrence: ExpectedEvent,
        place: Option<(ResourceKind, &Address)>,
    ) {
        let Some(copy) = event.copy() else { return };
        let mut fitting = Vec::new();
        let enters = matches!(occurrence, ExpectedEvent::Enqueued | ExpectedEvent::Requeued);
        for (index, it) in self.expectations.iter().enumerate() {
            if it.event != ExpectedEvent::Waiting || self.tallies[index].is_closed {
                continue;
            }
            if it.by.is_some_and(|by| by < event.at.elapsed()) {
                self.tallies[index].listed = self.first_waiting(index);
                self.tallies[index].is_closed = true;
            } else if enters && fits(it, event, place, "") {
                self.tallies[index].count += 1;
                fitting.push(index);
            }
        }
        if let Some((_, fitted)) = self.ready.remove(&(copy.rank, copy.id)) {
            for &index in &self.fittings[fitted] {
                self.tallies[index].count -= u64::from(!self.tallies[index].is_closed);
            }
        }
        if !fitting.is_empty() {
            let known = self.fittings.iter().position(|known| *known == fitting);
            let at = known.unwrap_or(self.fittings.len());
            self.fittings.extend(known.is_none().then_some(fitting));
            self.ready.insert((copy.rank, copy.id), (copy.message.clone(), at));
        }
    }

    /// The bodies or keys that the expectation with this index lists.
    fn first_waiting(&self, index: usize) -> Vec<Name> {
        let it = &self.expectations[index];
        let fitting = self.ready.values().filter(|(_, at)| self.fittings[*at].contains(&index));
        fitting.take(most_listed(it)).map(|(message, _)| label(it, message)).collect()
    }

    fn follow_copy(&mut self, event: &Event) -> Option<Address> {
        let id = event.copy()?.id;
        match &event.what {
            EventKind::Broker(broker::Event::Delivered { queue, .. }) => {
                self.sources.insert(id, queue.clone())
            }
            EventKind::Client(ClientEvent::Working { .. } | ClientEvent::Hung(_)) => {
                self.sources.get(&id).cloned()
            }
            _ => self.sources.remove(&id),
        }
    }

    /// The kind of event, and its cause if it has one.
    fn classify<'a>(&mut self, event: &'a Event) -> Option<(ExpectedEvent, &'a str)> {
        use broker::Event as Broker;
        let plain = |occurrence| Some((occurrence, ""));
        match &event.what {
            EventKind::Broker(happened) => match happened {
                Broker::Published { .. } => plain(ExpectedEvent::Published),
                Broker::Confirmed { accepted: true, .. } => plain(ExpectedEvent::Confirmed),
                Broker::Confirmed { accepted: false, .. } => plain(ExpectedEvent::Nacked),
                Broker::Returned { .. } => plain(ExpectedEvent::Returned),
                Broker::Routed { .. } => plain(ExpectedEvent::Routed),
                Broker::Enqueued { .. } => plain(ExpectedEvent::Enqueued),
                Broker::Delivered { .. } | Broker::Replied { .. } => {
                    plain(ExpectedEvent::Delivered)
                }
                Broker::FoundEmpty { .. } => plain(ExpectedEvent::FoundEmpty),
                Broker::Acked { .. } => plain(ExpectedEvent::Acked),
                Broker::Rejected { .. } => plain(ExpectedEvent::Rejected),
                Broker::Requeued { .. } => plain(ExpectedEvent::Requeued),
                Broker::DeadLettered { why, .. } => Some((ExpectedEvent::DeadLettered, why.name())),
                Broker::Lost { why, .. } => Some((ExpectedEvent::Lost, why.name())),
                Broker::ChannelClosed {
                    why: Closing::Error(error) | Closing::AckTimeout(error),
                    ..
                } => Some((ExpectedEvent::Error, &error.text)),
                Broker::Changed(Change::Deleted(..)) => plain(ExpectedEvent::Deleted),
                _ => None,
            },
            EventKind::Client(happened) => match happened {
                ClientEvent::NotSent => plain(ExpectedEvent::NotSent),
                ClientEvent::Working { .. } => plain(ExpectedEvent::Begun),
                ClientEvent::Finished(_) => plain(ExpectedEvent::Done),
                ClientEvent::Dropped(_) => Some((ExpectedEvent::Lost, "auto-ack")),
                ClientEvent::Answered { .. } => plain(ExpectedEvent::Answered),
                ClientEvent::GaveUp { .. } => plain(ExpectedEvent::GaveUp),
                ClientEvent::Became(Status::Refused(text)) => Some((ExpectedEvent::Error, text)),
                ClientEvent::Opened(line) if line.connection > self.connections => {
                    self.connections = line.connection;
                    plain(ExpectedEvent::Connected)
                }
                _ => None,
            },
            EventKind::Refused(error) => Some((ExpectedEvent::Error, error.text())),
            _ => None,
        }
    }

    /// As of this time, in the order of the expectations.
    pub fn results(&self, now: Time, has_ended: bool) -> Vec<ExpectationResult> {
        let (now, has_ended) = self.cut_off.map_or((now, has_ended), |at| (at, false));
        let rule = |(index, (it, tally)): (usize, (&Expectation, &Tally))| {
            let ((least, most), is_waiting) = (it.bounds(), it.event == ExpectedEvent::Waiting);
            let (count, is_live) = (tally.count, is_waiting && !tally.is_closed);
            let listed = if is_live { self.first_waiting(index) } else { tally.listed.clone() };
            let wanted = it.bodies.as_ref().or(it.keys.as_ref());
            let is_broken = most.is_some_and(|most| count > most)
                || wanted.is_some_and(|wanted| !wanted.starts_with(&listed));
            let is_final = has_ended || it.by.is_some_and(|by| now.elapsed() > by);
            let status = match (is_broken, count >= least) {
                _ if is_waiting && !is_final => ExpectationStatus::Open,
                (true, _) => ExpectationStatus::Failed,
                (false, true) if is_final || most.is_none() => ExpectationStatus::Met,
                (false, false) if is_final => ExpectationStatus::Failed,
                _ => ExpectationStatus::Open,
            };
            ExpectationResult { expectation: it.clone(), status, count, listed }
        };
        self.expectations.iter().zip(&self.tallies).enumerate().map(rule).collect()
    }
}

fn most_listed(it: &Expectation) -> usize {
    it.bodies.as_ref().or(it.keys.as_ref()).map_or(0, |wanted| wanted.len() + SURPLUS_LISTED)
}

fn counts_as(occurrence: ExpectedEvent, wanted: ExpectedEvent) -> bool {
    occurrence == wanted || (occurrence, wanted) == (ExpectedEvent::Acked, ExpectedEvent::Done)
}

fn label(it: &Expectation, message: &Message) -> Name {
    if it.keys.is_some() { message.key.clone() } else { message.content.body.clone() }
}

fn fits(
    it: &Expectation,
    event: &Event,
    place: Option<(ResourceKind, &Address)>,
    why: &str,
) -> bool {
    let (message, time) = (event.message(), event.at.elapsed());
    let is_client = |name: &Option<Name>, id: fn(Name) -> NodeId| {
        name.clone().is_none_or(|name| event.client == Some(id(name)))
    };
    let is_at =
        |kind, name: &Name| place.is_some_and(|(found, at)| found == kind && at.name == *name);
    let came_through =
        |exchange: &Name| message.is_some_and(|message| message.exchange == *exchange);
    is_client(&it.producer, NodeId::Producer)
        && is_client(&it.consumer, NodeId::Consumer)
        && it.queue.as_ref().is_none_or(|queue| is_at(ResourceKind::Queue, queue))
        && it
            .exchange
            .as_ref()
            .is_none_or(|name| is_at(ResourceKind::Exchange, name) || came_through(name))
        && it.vhost.as_ref().is_none_or(|vhost| place.is_some_and(|(_, at)| at.vhost == *vhost))
        && it.key.as_ref().is_none_or(|key| message.is_some_and(|message| message.key == *key))
        && it.body.as_ref().is_none_or(|part| {
            message.is_some_and(|message| message.content.body.contains(&**part))
        })
        && it
            .redelivered
            .is_none_or(|wanted| event.copy().is_some_and(|copy| copy.is_redelivered() == wanted))
        && it.why.as_ref().is_none_or(|wanted| why.contains(&**wanted))
        && it.from.is_none_or(|from| from <= time)
        && it.by.is_none_or(|by| time <= by)
}

impl fmt::Display for ExpectationResult {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "expected {}, and found {}", self.expectation, self.count)?;
        if self.listed.is_empty() { Ok(()) } else { write!(f, ": {:?}", self.listed) }
    }
}
