//! Detects a message that loops while the virtual clock stands still.
//!
//! A visit is a consumer taking a message from a queue. A round is a message coming back to a queue
//! that it, or a message that caused it, has visited. Messages that only have a common cause and
//! pass the same queue make no round.

use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

use hopscope_broker::amqp::Name;
use hopscope_broker::collections::OrderedMap;
use hopscope_broker::time::Span;
use hopscope_broker::{Load, MessageCopy};

use super::connections::ClientId;

/// How many rounds count as a loop. This is more than a quorum queue's default delivery limit,
/// which ends such a loop by itself.
const ROUNDS_OF_A_LOOP: u32 = 25;
/// The virtual time that each round takes once a loop is detected, so that the rest of the run goes
/// on.
pub(crate) const ROUND_TIME: Span = Span::millis(10);
/// The memory of a visit, with its entries in the maps.
const VISIT_BYTES: usize = 64;
/// Room for this many visits is kept from one instant to the next, to save allocations.
const KEPT_CAPACITY: usize = 64;

/// Stands for a queue's name, so that following a message compares no strings.
#[derive(Clone, Copy, PartialEq, Snapshot)]
pub(crate) struct QueueNumber(usize);

#[derive(Clone, Default, Snapshot)]
pub(crate) struct LoopDetector {
    queue_numbers: Rc<OrderedMap<Name, QueueNumber>>,
    queue_names: Rc<Vec<Name>>,
    /// The visits of this instant, in their order.
    visits: Vec<Visit>,
    /// For each copy that was rejected or requeued, the index of its latest visit.
    rejected: BTreeMap<u64, u64>,
    /// For each queue's number, the index of the first visit to it. An entry is left over from an
    /// earlier instant if that visit is missing or went to another queue.
    first_visits: Vec<usize>,
    /// The number of rounds so far, by consumer and by the visit that began them.
    rounds: BTreeMap<(ClientId, u64), u32>,
    /// The consumer that looped last, and the delayed rounds of all loops over the whole run.
    pub delayed: Option<(Name, u64)>,
}

/// A consumer has taken a copy from a queue, and has rejected it or published other messages.
pub(crate) struct Handled<'a> {
    pub consumer: ClientId,
    pub queue: QueueNumber,
    pub copy: &'a MessageCopy,
    /// The numbers of the messages that the consumer published as a result.
    pub children: Range<u64>,
    /// True if it was rejected, with or without requeue.
    pub is_rejected: bool,
}

#[derive(Clone, Snapshot)]
struct Visit {
    consumer: ClientId,
    queue: QueueNumber,
    children: Range<u64>,
    /// The visit that the message came from.
    parent: Option<u32>,
    /// Of this visit and its ancestors, the earliest to the same queue.
    start: u32,
}

impl LoopDetector {
    pub(crate) fn queue_number(&mut self, queue: &Name) -> QueueNumber {
        self.queue_numbers.get(queue).copied().unwrap_or_else(|| {
            let number = QueueNumber(self.first_visits.len());
            self.first_visits.push(0);
            Rc::make_mut(&mut self.queue_numbers).insert(queue.clone(), number);
            Rc::make_mut(&mut self.queue_names).push(queue.clone());
            number
        })
    }

    pub(crate) fn queue_name(&self, queue: QueueNumber) -> &Name {
        &self.queue_names[queue.0]
    }

    /// Forgets all visits. Call it when no loop can be under way: the clock has moved, or all
    /// work of this instant is done.
    #[inline]
    pub(crate) fn reset(&mut self, load: &mut Load) {
        if !self.visits.is_empty() {
            self.clear(load);
        }
    }

    #[inline(never)]
    fn clear(&mut self, load: &mut Load) {
        load.release_record(self.bytes());
        self.visits.clear();
        self.visits.shrink_to(KEPT_CAPACITY);
        self.rejected.clear();
        self.rounds.clear();
    }

    /// The memory that a clone takes.
    pub(crate) fn bytes(&self) -> usize {
        self.visits.len() * VISIT_BYTES
    }

    pub(crate) fn count_delayed_round(&mut self, consumer: &Name) {
        let rounds = self.delayed.as_ref().map_or(1, |(_, rounds)| rounds + 1);
        self.delayed = Some((consumer.clone(), rounds));
    }

    /// Returns true if this visit completes enough rounds to count as a loop.
    pub(crate) fn record(&mut self, handled: Handled, load: &mut Load) -> bool {
        let Handled { consumer, queue, copy, children, is_rejected } = handled;
        let (index, parent) = (self.visits.len(), self.parent_of(copy));
        let first = &mut self.first_visits[queue.0];
        if self.visits.get(*first).is_none_or(|visit| visit.queue != queue) {
            *first = index;
        }
        let start = std::iter::successors(parent, |&at| self.visits[at as usize].parent)
            .take_while(|&at| at as usize >= *first)
            .map(|at| &self.visits[at as usize])
            .find(|ancestor| ancestor.queue == queue)
            .map(|ancestor| ancestor.start);
        let own_start = start.unwrap_or(index as u32);
        self.visits.push(Visit { consumer, queue, children, parent, start: own_start });
        load.hold_record(VISIT_BYTES);
        if is_rejected {
            self.rejected.insert(copy.id, index as u64);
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
        let rejected = self.rejected.get(&copy.id).or(self.rejected.get(&message.dead_copy));
        rejected.map(|&at| at as u32).or_else(|| {
            let at = visits.partition_point(|visit| visit.children.end <= message.number);
            visits.get(at)?.children.contains(&message.number).then_some(at as u32)
        })
    }
}
