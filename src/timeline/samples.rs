//! The board's figures at even intervals of virtual time, for the charts.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::board::Board;
use crate::scenario::NodeId;
use crate::time::{Span, Time};

/// With more than these, every other one is dropped and the interval doubles.
const MOST_SAMPLES: u64 = 240;
const FIRST_INTERVAL: Span = Span::micros(15_625);

/// Counts and times are totals since the start.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sample {
    pub at: Time,
    /// Of the queues that are not empty.
    pub depths: BTreeMap<NodeId, usize>,
    pub published: u64,
    pub done: u64,
    pub lost: u64,
    pub busy: BTreeMap<NodeId, Span>,
    /// At each of `Sample::PERCENTILES`.
    pub latencies: [Option<Span>; 3],
}

impl Sample {
    pub const PERCENTILES: [u64; 3] = [50, 95, 99];

    pub fn of(board: &Board, at: Time) -> Sample {
        let depths = board.queues.iter().filter(|(_, queue)| !queue.ready.is_empty());
        let consumers = board.clients.iter().filter(|(id, _)| matches!(id, NodeId::Consumer(_)));
        Sample {
            at,
            depths: depths.map(|(id, queue)| (id.clone(), queue.ready.len())).collect(),
            published: board.accounts.published,
            done: board.accounts.done(),
            lost: board.accounts.lost(),
            busy: consumers.map(|(id, client)| (id.clone(), client.busy(at))).collect(),
            latencies: Sample::PERCENTILES.map(|percent| board.accounts.latency(percent)),
        }
    }
}

#[derive(Clone, Default)]
pub(super) struct Samples {
    taken: Vec<Rc<Sample>>,
    doublings: u32,
}

impl Samples {
    fn interval(&self) -> u64 {
        FIRST_INTERVAL.as_micros() << self.doublings
    }

    /// The board is as it has been since its last event, and the next is at `now`.
    pub fn take_before(&mut self, now: Time, board: &Board) {
        while now.elapsed().as_micros() / self.interval() > MOST_SAMPLES {
            self.taken = self.taken.iter().step_by(2).cloned().collect();
            self.doublings += 1;
        }
        let interval = self.interval();
        let due =
            (self.taken.len() as u64..).map(|index| Time::START + Span::micros(index * interval));
        self.taken.extend(due.take_while(|&at| at < now).map(|at| Rc::new(Sample::of(board, at))));
    }

    pub fn truncate(&mut self, now: Time) {
        self.taken.retain(|sample| sample.at < now);
    }

    pub fn with_last(&self, board: &Board, now: Time) -> Vec<Rc<Sample>> {
        self.taken.iter().cloned().chain([Rc::new(Sample::of(board, now))]).collect()
    }
}
