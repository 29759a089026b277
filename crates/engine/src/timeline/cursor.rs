//! A simulation at some point of a journal.

use hopscope_broker::time::{Span, Time};

use super::journal::{Input, JournalEntry};
use crate::sim::{Event, Sim};

/// A step is the setup, one entry of the journal, or one step of the simulation.
#[derive(Clone)]
pub struct Cursor {
    pub sim: Sim,
    pub(super) steps: u64,
    /// How many of the journal's entries are done.
    pub inputs: usize,
    /// The time of the last step, and how many were taken at it.
    instant: (Span, u64),
    /// How many events happened before that time.
    earlier_events: u64,
    /// How many events have happened, which is the serial of the next.
    pub events: u64,
}

impl Cursor {
    pub(super) fn new(sim: Sim) -> Cursor {
        Cursor {
            sim,
            steps: 0,
            inputs: 0,
            instant: Default::default(),
            earlier_events: 0,
            events: 0,
        }
    }

    /// How many events happened before the present instant.
    pub fn events_before_now(&self) -> u64 {
        if self.instant.0 == self.sim.now().elapsed() { self.earlier_events } else { self.events }
    }

    fn steps_at(&self, time: Span) -> u64 {
        if self.instant.0 == time { self.instant.1 } else { 0 }
    }

    pub(super) fn entry(&self, input: Input) -> JournalEntry {
        let at = self.sim.now().elapsed();
        JournalEntry { at, after: self.steps_at(at), input }
    }

    /// True if it has taken a step that this entry would have to come before.
    pub(super) fn has_stepped_past(&self, entry: &JournalEntry) -> bool {
        self.instant > (entry.at, entry.after)
    }

    /// True if it is too late for this entry: by the steps taken, or by the clock.
    pub fn is_past(&self, entry: &JournalEntry) -> bool {
        self.has_stepped_past(entry) || self.sim.now().elapsed() > entry.at
    }

    /// The journal's next entry, if that is the next step.
    pub(super) fn next_input<'a>(&self, journal: &'a [JournalEntry]) -> Option<&'a JournalEntry> {
        journal.get(self.inputs).filter(|entry| {
            self.sim
                .next_due()
                .map(Time::elapsed)
                .is_none_or(|due| (due, self.steps_at(due)) >= (entry.at, entry.after))
        })
    }

    pub(super) fn next_due(&self, journal: &[JournalEntry]) -> Option<Time> {
        match self.next_input(journal) {
            _ if self.steps == 0 => Some(Time::START),
            Some(_) if self.sim.broker().is_overloaded() => Some(self.sim.now()),
            Some(entry) => Some(Time::START + entry.at),
            None => self.sim.next_due(),
        }
    }

    /// The events of the next step, or nothing if there is none.
    pub(super) fn advance(&mut self, journal: &[JournalEntry]) -> Option<Vec<Event>> {
        if self.steps == 0 {
            self.sim.connect_clients();
        } else if let Some(JournalEntry { at, input, .. }) = self.next_input(journal) {
            self.sim.wait_until(Time::START + *at);
            input.apply_to(&mut self.sim);
            self.sim.connect_clients();
            self.inputs += 1;
        } else if !self.sim.step() {
            return None;
        }
        let events: Vec<_> = self.sim.drain_events().collect();
        let now = self.sim.now().elapsed();
        self.earlier_events = self.events_before_now();
        self.instant = (now, self.steps_at(now) + 1);
        self.steps += 1;
        self.events += events.len() as u64;
        Some(events)
    }
}
