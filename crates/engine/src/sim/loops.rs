//! Notices a message that goes round and round while the clock stands still.
//!
//! A round is a message coming back to a queue that it, or an ancestor of it, has been taken
//! from. Siblings and cousins that pass the same queue are no rounds, however many they are.

use std::collections::BTreeMap;
use std::ops::Range;

use super::world::ClientId;
use hopscope_broker::amqp::Name;
use hopscope_broker::time::Span;
use hopscope_broker::{Load, MessageCopy};

/// More than a quorum queue's default delivery limit, which ends such a loop by itself.
const ROUNDS_OF_A_LOOP: u32 = 25;
/// What a round takes once its consumer is known to loop, so that the rest of the run goes on.
pub const ROUND_TIME: Span = Span::millis(10);
/// The memory of a visit, with its entries in the maps.
const VISIT_BYTES: usize = 64;

#[derive(Clone, Default)]
pub struct Loops {
    /// Of this instant, in their order.
    visits: Vec<Visit>,
    /// For each copy that was rejected or requeued, its latest visit.
    given_back: BTreeMap<u64, u64>,
    /// For each queue, the first visit to it.
    first_visits: BTreeMap<Name, usize>,
    /// By the consumer, and by the visit that the rounds began with.
    rounds: BTreeMap<(ClientId, u64), u32>,
    /// The consumer that looped last, and the rounds of all known loops over the whole run.
    pub slowed: Option<(Name, u64)>,
}

/// A consumer has taken a message from a queue, and passed it or others on.
pub struct Passing<'a> {
    pub consumer: ClientId,
    pub queue: &'a Name,
    pub copy: &'a MessageCopy,
    /// The numbers of the messages that it published in return.
    pub children: Range<u64>,
    pub is_given_back: bool,
}

#[derive(Clone)]
struct Visit {
    consumer: ClientId,
    queue: Name,
    children: Range<u64>,
    /// The visit that the message came from.
    parent: Option<u32>,
    /// Of this visit and its ancestors, the earliest to the same queue.
    start: u32,
}

impl Loops {
    /// For when no loop can be under way: the clock has moved, or all work of this instant is done.
    pub fn forget(&mut self, load: &mut Load) {
        if !self.visits.is_empty() {
            load.release_record(self.visits.len() * VISIT_BYTES);
            *self = Loops { slowed: self.slowed.take(), ..Loops::default() };
        }
    }

    /// The memory that a clone takes.
    pub fn bytes(&self) -> usize {
        self.visits.len() * VISIT_BYTES
    }

    pub fn note_slowed_round(&mut self, consumer: &Name) {
        self.slowed =
            Some((consumer.clone(), self.slowed.as_ref().map_or(1, |(_, rounds)| rounds + 1)));
    }

    /// True if that makes it a loop.
    pub fn note(&mut self, passing: Passing, load: &mut Load) -> bool {
        let Passing { consumer, queue, copy, children, is_given_back } = passing;
        let (index, parent) = (self.visits.len(), self.parent_of(copy));
        let first = *self.first_visits.entry(queue.clone()).or_insert(index);
        let start = std::iter::successors(parent, |&at| self.visits[at as usize].parent)
            .take_while(|&at| at as usize >= first)
            .map(|at| &self.visits[at as usize])
            .find(|ancestor| ancestor.queue == *queue)
            .map(|ancestor| ancestor.start);
        let (queue, own_start) = (queue.clone(), start.unwrap_or(index as u32));
        self.visits.push(Visit { consumer, queue, children, parent, start: own_start });
        load.hold_record(VISIT_BYTES);
        if is_given_back {
            self.given_back.insert(copy.id, index as u64);
        }
        start.is_some_and(|start| {
            let has_begun_it = self.visits[start as usize].consumer == consumer;
            let rounds = self.rounds.entry((consumer, start.into())).or_insert(has_begun_it.into());
            *rounds += 1;
            *rounds >= ROUNDS_OF_A_LOOP
        })
    }

    /// The visit that requeued the copy, or else had it dead-lettered, or else published it.
    fn parent_of(&self, copy: &MessageCopy) -> Option<u32> {
        let (message, visits) = (&copy.message, &self.visits);
        let given_back = self.given_back.get(&copy.id).or(self.given_back.get(&message.dead_copy));
        given_back.map(|&at| at as u32).or_else(|| {
            let at = visits.partition_point(|visit| visit.children.end <= message.number);
            visits.get(at)?.children.contains(&message.number).then_some(at as u32)
        })
    }
}
