//! Converts between the serials of events and the counts of events that links store.
//!
//! Serials number every event, so they change whenever the broker learns to send another frame.
//! A link's counts must not.

use std::collections::VecDeque;

use hopscope_broker::amqp::Method;
use hopscope_broker::{Event as BrokerEvent, Frame, Wire};
use serde::{Deserialize, Serialize};

use crate::sim::Event;

/// Which events a link counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Counting {
    /// All but the methods and frames. New links count in this way.
    WithoutWire,
    /// Also the methods and frames that version 0.2 had, where it had them.
    /// A link that names no way of counting uses this one.
    #[default]
    WithOldWire,
}

const BLOCK: u64 = u64::BITS as u64;

/// The counts of 64 consecutive events, with one bit for each event in a mask.
#[derive(Clone, Copy, Default)]
struct Block {
    /// The count of all earlier events, for each [`Counting`].
    before: [u64; 2],
    counted: [u64; 2],
    /// The events that version 0.2 followed with a reply which now comes earlier.
    followed_by_reply: u64,
}

impl Block {
    /// The count of all earlier events and the first `length` of this block.
    fn count(&self, counting: Counting, length: u64) -> u64 {
        let ones = |mask: u64| u64::from((mask & first_bits(length)).count_ones());
        let moved = if counting == Counting::WithOldWire { self.followed_by_reply } else { 0 };
        self.before[counting as usize] + ones(self.counted[counting as usize]) + ones(moved)
    }
}

fn first_bits(length: u64) -> u64 {
    if length < BLOCK { (1 << length) - 1 } else { u64::MAX }
}

/// Running counts of a run's events. They take less than a byte for each event.
#[derive(Clone, Default)]
pub(crate) struct EventCounts {
    blocks: VecDeque<Block>,
    forgotten_blocks: u64,
    end: u64,
}

impl EventCounts {
    /// The count of the events before this serial.
    pub(crate) fn before(&self, serial: u64, counting: Counting) -> u64 {
        let offset = serial.min(self.end).saturating_sub(self.forgotten_blocks * BLOCK);
        let index = (offset / BLOCK).min(self.blocks.len().saturating_sub(1) as u64);
        let block = self.blocks.get(index as usize);
        block.map_or(0, |block| block.count(counting, offset - index * BLOCK))
    }

    /// The lowest serial with at least `count` events before it, or else the end of the run.
    pub(crate) fn first_with(&self, count: u64, counting: Counting) -> u64 {
        let (mut low, mut high) = (self.forgotten_blocks * BLOCK, self.end);
        while low < high {
            let middle = low.midpoint(high);
            if self.before(middle, counting) < count { low = middle + 1 } else { high = middle }
        }
        low
    }

    /// The serial of the next counted event after `count` of them, or else the end of the run.
    pub(crate) fn next_after(&self, count: u64, counting: Counting) -> u64 {
        if count >= self.before(self.end, counting) {
            return self.end;
        }
        self.first_with(count + 1, counting).saturating_sub(1)
    }

    /// Adds the events of one step.
    pub(super) fn extend(&mut self, events: &[Event]) {
        let mut owes_reply = false;
        for (at, event) in events.iter().enumerate() {
            let wire = event.wire();
            let is_moved = wire.is_some_and(came_later);
            owes_reply |= is_moved;
            let was_followed = owes_reply && !events.get(at + 1).is_some_and(is_effect_of_method);
            owes_reply &= !was_followed;
            self.push([wire.is_none(), !is_moved && !wire.is_some_and(is_new)], was_followed);
        }
    }

    fn push(&mut self, is_counted: [bool; 2], was_followed_by_reply: bool) {
        if self.end / BLOCK - self.forgotten_blocks == self.blocks.len() as u64 {
            let before = [Counting::WithoutWire, Counting::WithOldWire];
            let before = before.map(|counting| self.before(self.end, counting));
            self.blocks.push_back(Block { before, ..Block::default() });
        }
        let Some(block) = self.blocks.back_mut() else { return };
        let bit = |is_set: bool| u64::from(is_set) << (self.end % BLOCK);
        block.counted = [0, 1].map(|way| block.counted[way] | bit(is_counted[way]));
        block.followed_by_reply |= bit(was_followed_by_reply);
        self.end += 1;
    }

    /// Discards the events from this serial on.
    pub(super) fn truncate(&mut self, serial: u64) {
        self.end = self.end.min(serial);
        let last = (self.end / BLOCK - self.forgotten_blocks) as usize;
        self.blocks.truncate(last + 1);
        if let Some(block) = self.blocks.get_mut(last) {
            let kept = first_bits(self.end % BLOCK);
            block.counted = block.counted.map(|mask| mask & kept);
            block.followed_by_reply &= kept;
        }
    }

    pub(super) fn forget_before(&mut self, serial: u64) {
        while (self.forgotten_blocks + 1) * BLOCK < serial.min(self.end) {
            self.blocks.pop_front();
            self.forgotten_blocks += 1;
        }
    }
}

/// True for a method or a frame that version 0.2 did not have.
fn is_new(wire: &Wire) -> bool {
    matches!(
        wire,
        Wire::Method(
            Method::ConnectionOpen(_)
                | Method::ConnectionClose
                | Method::ConnectionCloseOk
                | Method::ChannelCloseOk
        ) | Wire::Frame(Frame::ConnectionOpenOk | Frame::ConnectionCloseOk)
    )
}

/// True for a reply that version 0.2 put after the effects of its method, and not before them.
fn came_later(wire: &Wire) -> bool {
    matches!(
        wire,
        Wire::Frame(
            Frame::ConsumeOk { .. }
                | Frame::CancelOk { .. }
                | Frame::QosOk
                | Frame::QueueDeleteOk { .. }
                | Frame::TxCommitOk
        )
    )
}

/// True for what those methods do in their queues. The routing of dead letters came after the reply.
fn is_effect_of_method(event: &Event) -> bool {
    match event.in_broker() {
        Some(BrokerEvent::Wire(_, wire)) => {
            matches!(**wire, Wire::Frame(Frame::Deliver { .. } | Frame::Cancel { .. }))
        }
        Some(BrokerEvent::Cancelled { .. } | BrokerEvent::Changed(_)) => true,
        Some(other) => other.copy().is_some(),
        None => false,
    }
}
