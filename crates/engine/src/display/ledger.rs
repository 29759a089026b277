//! Counts the copies of messages: how many there have been, where they are, and how they ended.

use hopscope_broker::SharedMap;
use hopscope_broker::collections::OrderedMap;

use hopscope_broker::Message;
use hopscope_broker::time::{Span, Time};

/// Where all copies are. The parts add up to `copies`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ledger {
    pub copies: u64,
    pub moving: u64,
    /// Copies that wait in a queue, or that a stream keeps.
    pub ready: u64,
    /// Copies that the broker keeps back, such as for a delayed retry.
    pub held: u64,
    pub unacked: u64,
    /// Copies that a consumer holds, but the broker has already forgotten.
    pub auto_acked: u64,
    /// Copies that were acknowledged, finished or returned to their producer.
    pub done: u64,
    pub lost: u64,
    /// How often work began on a message that had been worked on before.
    pub repeats: u64,
}

/// Running totals of the events shown so far.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Counts {
    pub published: u64,
    /// Signed, because at flow pace one copy's end may be shown before another's creation.
    pub(super) copies: i64,
    pub(super) done: u64,
    pub(super) auto_acked: u64,
    pub(super) repeats: u64,
    /// How many copies were lost, by the name of the cause.
    pub losses: OrderedMap<&'static str, u64>,
    pub last_done: Option<Time>,
    /// A histogram of the time from publish to done, rounded to three significant figures.
    latencies: SharedMap<Span, u64>,
    /// Unfinished copies on which work has begun. Any further work on one counts as a repeat.
    pub(super) begun: SharedMap<u64, ()>,
}

impl Counts {
    pub fn done(&self) -> u64 {
        self.done
    }

    pub fn lost(&self) -> u64 {
        self.losses.values().sum()
    }

    pub(super) fn finish(&mut self, message: &Message, now: Time) {
        let micros = (now - message.published).as_micros();
        let unit = 10u64.pow(micros.checked_ilog10().unwrap_or(0).saturating_sub(2));
        let rounded = Span::micros((micros + unit / 2) / unit * unit);
        self.latencies.insert(rounded, self.latencies.get(&rounded).map_or(1, |count| count + 1));
        self.done += 1;
        self.last_done = self.last_done.max(Some(now));
    }

    /// The time within which this many percent of the finished copies were done.
    pub fn latency(&self, percent: u64) -> Option<Span> {
        let mut to_pass = (self.latencies.values().sum::<u64>() * percent).div_ceil(100);
        let reaches = |(_, count): &(&Span, &u64)| {
            to_pass = to_pass.saturating_sub(**count);
            to_pass == 0
        };
        self.latencies.iter().find(reaches).map(|(span, _)| *span)
    }
}
