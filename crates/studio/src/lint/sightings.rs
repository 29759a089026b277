//! The findings that a run has given so far, each with the part of the run in which it holds.

use std::collections::VecDeque;

use hopscope_broker::amqp::Name;
use hopscope_broker::time::Time;
use hopscope_engine::scenario::NodeId;

use super::Finding;

/// With more than this, the oldest is forgotten.
const MOST_SIGHTINGS: usize = 1000;

/// A rule, and what a client has broken it with, such as a queue's name.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Breach {
    pub(super) rule: &'static str,
    pub(super) subject: Name,
}

pub(super) struct Sighting {
    pub(super) client: NodeId,
    pub(super) breach: Breach,
    pub(super) finding: Finding,
    /// The time of the step that gave it.
    pub(super) seen: Time,
    /// When it starts to hold, unless it is withdrawn before.
    pub(super) from: Time,
    pub(super) until: Time,
    /// True if it still holds after the client has connected again.
    pub(super) outlasts_connection: bool,
}

#[derive(Default)]
pub(super) struct Sightings {
    /// Each with a number of its own.
    list: VecDeque<(u64, Sighting)>,
    count: u64,
}

impl Sightings {
    /// Does nothing if the client's same breach holds already.
    pub(super) fn add(&mut self, new: Sighting) {
        let is_same = |it: &Sighting| {
            it.until == Time::NEVER && it.breach == new.breach && it.client == new.client
        };
        if self.list.iter().any(|(_, it)| is_same(it)) {
            return;
        }
        if self.list.len() == MOST_SIGHTINGS {
            let ended = self.list.iter().position(|(_, it)| it.until != Time::NEVER);
            self.list.remove(ended.unwrap_or(0));
        }
        self.count += 1;
        self.list.push_back((self.count, new));
    }

    /// Ends those of the client's sightings that pass the test.
    pub(super) fn end(&mut self, client: &NodeId, now: Time, test: impl Fn(&Sighting) -> bool) {
        self.list.retain_mut(|(_, it)| {
            if it.until == Time::NEVER && it.client == *client && test(it) {
                it.until = now;
            }
            it.from < it.until
        });
    }

    /// Takes back all that has happened after this time.
    pub(super) fn truncate(&mut self, now: Time) {
        self.list.retain(|(_, it)| it.seen <= now);
        for (_, sighting) in self.list.iter_mut().filter(|(_, it)| it.until > now) {
            sighting.until = Time::NEVER;
        }
    }

    /// The findings that hold at this time, each with its number.
    pub(super) fn at(&self, now: Time) -> impl Iterator<Item = (u64, &Finding)> {
        let holding = self.list.iter().filter(move |(_, it)| (it.from..it.until).contains(&now));
        holding.map(|(number, it)| (*number, &it.finding))
    }
}
