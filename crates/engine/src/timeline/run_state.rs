//! The present of a run that takes its inputs as they come.

use std::rc::Rc;

use hopscope_broker::amqp::Name;
use hopscope_broker::time::Time;
use hopscope_broker::{Detail, Limits};

use super::cursor::Cursor;
use super::journal::{Input, InputError, JournalEntry};
use super::point::RunPoint;
use crate::scenario::Scenario;
use crate::sim::{EventKind, Received, Sim};

/// A run between two steps. It only goes forward, and keeps neither its inputs nor its events. A
/// clone is cheap, and goes on independently.
#[derive(Clone)]
pub struct RunState {
    /// Its count of inputs is always 0, so a journal that goes on from here starts at its index 0.
    pub(super) cursor: Cursor,
}

impl RunState {
    /// Starts at time zero, with the scenario's own clients. It must have passed its check. The
    /// `detail` changes no step, but the `limits` say where the run stops.
    pub fn new(scenario: Rc<Scenario>, detail: Detail, limits: Limits) -> RunState {
        let mut sim = Sim::with_detail(scenario, detail, limits);
        sim.keep_received();
        let mut cursor = Cursor::new(sim);
        cursor.advance(&[]);
        RunState { cursor }
    }

    /// See [`Broker::count_flows`](hopscope_broker::Broker::count_flows).
    pub fn count_flows(&mut self) {
        self.cursor.sim.count_flows();
    }

    pub fn sim(&self) -> &Sim {
        &self.cursor.sim
    }

    pub fn point(&self) -> &RunPoint {
        &self.cursor.at
    }

    /// Carries out an input now, unchecked. Returns its entry for a journal, and the broker's refusal
    /// if there is one. An error in a client's method comes back as a frame instead.
    pub fn apply(&mut self, input: Input) -> (JournalEntry, Result<(), InputError>) {
        let entry = self.cursor.at.entry(input);
        let events = self.cursor.advance(std::slice::from_ref(&entry)).unwrap_or_default();
        self.cursor.at.inputs = 0;
        let result = events.into_iter().try_for_each(|event| match event.what {
            EventKind::Refused(error) => Err(error.into()),
            _ => Ok(()),
        });
        (entry, result)
    }

    /// Takes the next step that is due by `time`. If there is none, it moves the clock there and
    /// returns false.
    pub fn step_towards(&mut self, time: Time) -> bool {
        let is_due = self.sim().next_due().is_some_and(|due| due <= time);
        if !is_due {
            self.cursor.wait_until(time);
        }
        is_due && self.cursor.advance(&[]).is_some()
    }

    /// Moves the clock towards `time`, but not past a step that is due.
    pub fn wait_until(&mut self, time: Time) {
        self.cursor.wait_until(time);
    }

    /// The oldest frame or closed socket that no client has taken yet, with its client's name.
    pub fn next_received(&mut self) -> Option<(Name, Received)> {
        self.cursor.sim.next_received()
    }
}
