//! The end of the run's journal, and states of the run from which it can be replayed.

use std::collections::VecDeque;

use hopscope_broker::amqp::Method;
use hopscope_engine::sim::ClientInput;
use hopscope_engine::timeline::{Input, JournalEntry, RunState};

use crate::limits::{HISTORY_BYTES, HISTORY_ENTRIES, METHOD_BYTES};

/// The history has about this many starts.
const STARTS: usize = 5;
/// A start keeps its messages in memory, so a run that holds more than this gets none.
const START_BYTES: usize = 16 << 20;

/// Entries are numbered from 0 for the whole run.
#[derive(Default)]
pub struct History {
    /// Each with its estimated memory.
    entries: VecDeque<(JournalEntry, usize)>,
    first: u64,
    bytes: usize,
    starts: VecDeque<(u64, RunState)>,
    /// The entries and the bytes that were added since a start was last due.
    since_start: (usize, usize),
}

impl History {
    /// The number of the oldest entry that is kept.
    pub fn first(&self) -> u64 {
        self.first
    }

    /// The number that the next entry will have.
    pub fn end(&self) -> u64 {
        self.first + self.entries.len() as u64
    }

    /// The entries from this number on, each with its estimated size in bytes. `None` if that entry
    /// is no longer kept, or lies beyond the end.
    pub fn entries_from(
        &self,
        number: u64,
    ) -> Option<impl ExactSizeIterator<Item = &(JournalEntry, usize)>> {
        let is_known = (self.first..=self.end()).contains(&number);
        is_known.then(|| self.entries.range((number - self.first) as usize..))
    }

    /// States of the run, oldest first, each with the number of the kept entry that follows it.
    pub fn starts(&self) -> impl DoubleEndedIterator<Item = &(u64, RunState)> {
        self.starts.iter()
    }

    pub(crate) fn push(&mut self, entry: JournalEntry) {
        let bytes = match &entry.input {
            Input::Client(_, ClientInput::Method(_, method)) => method_bytes(method),
            _ => METHOD_BYTES,
        };
        self.entries.push_back((entry, bytes));
        self.bytes += bytes;
        self.since_start = (self.since_start.0 + 1, self.since_start.1 + bytes);
        while (self.entries.len() > HISTORY_ENTRIES || self.bytes > HISTORY_BYTES)
            && let Some((_, bytes)) = self.entries.pop_front()
        {
            (self.first, self.bytes) = (self.first + 1, self.bytes - bytes);
            self.starts.pop_front_if(|(number, _)| *number < self.first);
        }
    }

    /// Keeps a clone of the run, which is just after the last entry, if it is time for one.
    pub(crate) fn offer_start(&mut self, run: &RunState) {
        let (entries, bytes) = self.since_start;
        let is_due = entries >= HISTORY_ENTRIES / STARTS || bytes >= HISTORY_BYTES / STARTS;
        if is_due && run.sim().broker().load.message_bytes() <= START_BYTES {
            self.since_start = (0, 0);
            self.starts.push_back((self.end(), run.clone()));
        }
    }
}

/// The estimated memory of a method.
pub(crate) fn method_bytes(method: &Method) -> usize {
    METHOD_BYTES + method.payload_size()
}
