//! A point of a run between two steps, and what is due next from there.

use hopscope_broker::Limit;
use hopscope_broker::time::{Span, Time};
use serde::{Deserialize, Serialize};

use super::journal::{Input, JournalEntry};
use crate::sim::Sim;

/// How far a run has come. A step is the setup, one entry of the journal, or one step of the
/// simulation.
#[derive(Clone, Copy, Default, Snapshot)]
pub struct RunPoint {
    pub(super) steps: u64,
    /// How many of the journal's entries are done.
    pub inputs: usize,
    /// How many events have happened, which is the serial of the next.
    pub events: u64,
    pub now: Time,
    /// The limit at which the run has stopped, if it has.
    pub exceeded: Option<Limit>,
    /// When the simulation's next step is due, if no input comes first.
    pub next_step_due: Option<Time>,
    /// The time of the last step, and how many steps were taken at that time.
    instant: (Span, u64),
    /// How many events happened before the time of the last step.
    earlier_events: u64,
}

/// Where a step is in a run: its time, and how many steps of that instant came before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RunPosition {
    pub at: Span,
    pub after: u64,
}

impl JournalEntry {
    pub fn position(&self) -> RunPosition {
        RunPosition { at: self.at, after: self.after }
    }
}

impl RunPoint {
    /// How many steps have been taken.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// Copies the simulation's clock, limit and next deadline.
    pub(super) fn update_from(&mut self, sim: &Sim) {
        self.now = sim.now();
        self.exceeded = sim.broker().load.exceeded();
        self.next_step_due = sim.next_due();
    }

    /// Counts a step with this many events, which `sim` has just taken.
    pub(super) fn count_step(&mut self, sim: &Sim, events: usize) {
        self.update_from(sim);
        let now = self.now.elapsed();
        self.earlier_events = self.events_before_now();
        self.instant = (now, self.steps_at(now) + 1);
        self.steps += 1;
        self.events += events as u64;
    }

    /// False before the setup of a run from time zero.
    pub(super) fn has_begun(&self) -> bool {
        self.instant.1 > 0
    }

    /// Makes this the first point of a timeline.
    pub(super) fn count_from_here(&mut self) {
        (self.steps, self.inputs, self.events, self.earlier_events) = (0, 0, 0, 0);
    }

    /// How many events happened before the present instant.
    pub fn events_before_now(&self) -> u64 {
        if self.instant.0 == self.now.elapsed() { self.earlier_events } else { self.events }
    }

    fn steps_at(&self, time: Span) -> u64 {
        if self.instant.0 == time { self.instant.1 } else { 0 }
    }

    /// The position that an input at this point would have.
    pub fn position(&self) -> RunPosition {
        let at = self.now.elapsed();
        RunPosition { at, after: self.steps_at(at) }
    }

    /// The journal entry for an input at this point.
    pub(super) fn entry(&self, input: Input) -> JournalEntry {
        let RunPosition { at, after } = self.position();
        JournalEntry { at, after, input }
    }

    /// True if the simulation's next step comes before this position.
    pub(super) fn has_step_before(&self, position: RunPosition) -> bool {
        let due = self.next_step_due.map(Time::elapsed);
        due.is_some_and(|at| RunPosition { at, after: self.steps_at(at) } < position)
    }

    /// The journal's next entry, if that is the next step.
    pub(super) fn next_input<'a>(&self, journal: &'a [JournalEntry]) -> Option<&'a JournalEntry> {
        journal.get(self.inputs).filter(|entry| !self.has_step_before(entry.position()))
    }

    pub(super) fn next_due(&self, journal: &[JournalEntry]) -> Option<Time> {
        match self.next_input(journal) {
            _ if self.steps == 0 => Some(self.now),
            Some(_) if self.exceeded.is_some() => Some(self.now),
            Some(entry) => Some(Time::START + entry.at),
            None => self.next_step_due,
        }
    }
}
