//! A simulation that follows a journal, step by step.

use std::cell::Cell;
use std::rc::Rc;

use hopscope_broker::time::Time;

use super::journal::JournalEntry;
use super::point::RunPoint;
use crate::sim::{Event, Sim};

/// A simulation, and the point of the run at which it is.
#[derive(Clone)]
pub(super) struct Cursor {
    pub sim: Sim,
    pub at: RunPoint,
    /// Counts the steps of this cursor and of all its clones.
    pub simulated_steps: Rc<Cell<u64>>,
}

impl Cursor {
    pub(crate) fn new(sim: Sim) -> Cursor {
        let mut at = RunPoint::default();
        at.update_from(&sim);
        Cursor { sim, at, simulated_steps: Rc::default() }
    }

    /// Moves the clock towards `time`, but not past the simulation's next step.
    pub(crate) fn wait_until(&mut self, time: Time) {
        self.sim.wait_until(time);
        self.at.update_from(&self.sim);
    }

    /// Takes the next step, and returns its events. `None` if nothing is left to happen.
    pub(crate) fn advance(&mut self, journal: &[JournalEntry]) -> Option<Vec<Event>> {
        if self.at.steps == 0 && self.at.has_begun() {
            // A run from a snapshot is set up already. This step must not shift the journal's positions.
            self.at.steps = 1;
            return Some(Vec::new());
        } else if self.at.steps == 0 {
            self.sim.connect_clients();
        } else if let Some(JournalEntry { at, input, .. }) = self.at.next_input(journal) {
            self.sim.wait_until(Time::START + *at);
            input.apply_to(&mut self.sim);
            self.sim.connect_clients();
            self.at.inputs += 1;
        } else if !self.sim.step() {
            return None;
        }
        let events: Vec<_> = self.sim.drain_events().collect();
        self.at.count_step(&self.sim, events.len());
        self.simulated_steps.update(|steps| steps + 1);
        Some(events)
    }
}
