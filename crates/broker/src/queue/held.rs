//! The copies that a quorum queue keeps, but cannot deliver. They count towards its length limits.

use super::settings::Size;
use crate::amqp::Name;
use crate::collections::SharedMap;
use crate::death::DeathReason;
use crate::message::{MessageCopy, Rank};
use crate::time::Time;

#[derive(Clone, Default, Snapshot)]
pub(crate) struct Held {
    /// Each copy that waits for its retry, with the end of its delay. The soonest is first.
    delayed: SharedMap<(Rank, u64), (MessageCopy, Time)>,
    /// The key of the copy that is released next. If several delays end together, that is the copy
    /// that came back first, and the others follow by age.
    next: Option<(Rank, u64)>,
    /// The oldest is first.
    dead_letters: SharedMap<u64, HeldDeadLetter>,
    size: Size,
}

/// A dead letter that some queue has yet to take.
#[derive(Clone, Snapshot)]
pub(crate) struct HeldDeadLetter {
    pub copy: MessageCopy,
    pub reason: DeathReason,
    pub died: Time,
    /// When it may be sent again. `None` until it has been tried.
    pub retry: Option<Time>,
    /// The queues that have taken it, and do not get it again.
    pub taken_by: Vec<Name>,
    /// True once an event has said that it is held.
    pub is_reported: bool,
}

impl Held {
    pub(crate) fn size(&self) -> Size {
        self.size
    }

    pub(crate) fn delayed(&self) -> &SharedMap<(Rank, u64), (MessageCopy, Time)> {
        &self.delayed
    }

    pub(crate) fn delayed_len(&self) -> usize {
        self.delayed.len()
    }

    pub(crate) fn delay(&mut self, copy: MessageCopy, until: Time) {
        self.size = self.size.plus(Size::of(&copy.message));
        let key = (copy.rank, copy.id);
        self.next = self.next.filter(|(rank, _)| *rank <= copy.rank).or(Some(key));
        self.delayed.insert(key, (copy, until));
    }

    /// When the next delay ends.
    pub(crate) fn next_release(&self) -> Option<Time> {
        self.delayed.first().map(|(_, (_, until))| *until)
    }

    /// Takes a copy whose delay has ended by this time.
    pub(crate) fn release(&mut self, now: Time) -> Option<MessageCopy> {
        self.next_release().filter(|&until| until <= now)?;
        let (copy, _) = self.delayed.remove(&self.next?)?;
        self.next = self.delayed.first().map(|(key, _)| *key);
        self.size = self.size.minus(Size::of(&copy.message));
        Some(copy)
    }

    pub(crate) fn dead_letters(&self) -> &SharedMap<u64, HeldDeadLetter> {
        &self.dead_letters
    }

    pub(crate) fn dead_letter_mut(&mut self, key: u64) -> Option<&mut HeldDeadLetter> {
        self.dead_letters.get_mut(&key)
    }

    pub(crate) fn add_dead_letter(&mut self, letter: HeldDeadLetter) {
        self.size = self.size.plus(Size::of(&letter.copy.message));
        self.dead_letters.push_back(letter);
    }

    pub(crate) fn remove_dead_letter(&mut self, key: u64) -> Option<MessageCopy> {
        let copy = self.dead_letters.remove(&key)?.copy;
        self.size = self.size.minus(Size::of(&copy.message));
        Some(copy)
    }

    pub(crate) fn take_delayed(&mut self) -> impl Iterator<Item = MessageCopy> {
        std::iter::from_fn(|| self.release(Time::NEVER))
    }

    pub(crate) fn take_dead_letters(&mut self) -> impl Iterator<Item = MessageCopy> {
        std::iter::from_fn(|| self.remove_dead_letter(*self.dead_letters.first()?.0))
    }
}
