//! A simulation at some point of a journal.

use std::rc::Rc;

use crate::scenario::{Fault, Outgoing, Scenario};
use crate::sim::{Event, Sender, Sim};
use crate::time::Time;

/// Something that the user did to a run.
#[derive(Clone, Debug)]
pub enum Deed {
    Send(Sender, Rc<Outgoing>),
    Inject(Fault),
    Edit(Rc<Scenario>),
}

#[derive(Clone)]
pub(super) struct Entry {
    /// How many steps came before it.
    pub step: u64,
    pub at: Time,
    pub deed: Deed,
}

/// A step is the setting up, one of the user's deeds, or one step of the simulation.
#[derive(Clone)]
pub struct Cursor {
    pub sim: Sim,
    pub(super) steps: u64,
    pub(super) deeds: usize,
    /// How many events have happened, which is the serial of the next.
    pub events: u64,
}

impl Cursor {
    pub(super) fn new(sim: Sim) -> Cursor {
        Cursor { sim, steps: 0, deeds: 0, events: 0 }
    }

    fn next_deed<'a>(&self, journal: &'a [Entry]) -> Option<&'a Entry> {
        journal.get(self.deeds).filter(|entry| entry.step == self.steps)
    }

    pub(super) fn next_due(&self, journal: &[Entry]) -> Option<Time> {
        match self.next_deed(journal) {
            _ if self.steps == 0 => Some(Time::START),
            Some(entry) => Some(entry.at),
            None => self.sim.next_due(),
        }
    }

    /// The events of the next step, or nothing if there is none.
    pub(super) fn advance(&mut self, journal: &[Entry]) -> Option<Vec<Event>> {
        if self.steps == 0 {
            self.sim.connect_clients();
        } else if let Some(Entry { at, deed, .. }) = self.next_deed(journal) {
            self.sim.wait_until(*at);
            match deed {
                Deed::Send(sender, message) => self.sim.send(sender, message),
                Deed::Inject(fault) => self.sim.inject(fault),
                Deed::Edit(scenario) => self.sim.reconfigure(scenario.clone()),
            }
            self.sim.connect_clients();
            self.deeds += 1;
        } else if !self.sim.step() {
            return None;
        }
        let events: Vec<_> = self.sim.drain_events().collect();
        self.steps += 1;
        self.events += events.len() as u64;
        Some(events)
    }
}
