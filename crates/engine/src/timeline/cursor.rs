//! A simulation at some point of a journal.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::scenario::{Fault, Outgoing, Scenario};
use crate::sim::{Event, Sender, Sim};
use hopscope_broker::time::{Span, Time};

/// Something that the user did to a run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Input {
    Send(Sender, Rc<Outgoing>),
    Inject(Fault),
    Edit(Rc<Scenario>),
}

/// Its place is told by the clock, so a link still fits when a later version takes other steps.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct JournalEntry {
    pub at: Span,
    /// How many steps of that instant came before it.
    pub after: u64,
    #[serde(rename = "deed")]
    pub input: Input,
}

/// A step is the setting up, one of the user's inputs, or one step of the simulation.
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

    fn next_input<'a>(&self, journal: &'a [JournalEntry]) -> Option<&'a JournalEntry> {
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
            match input {
                Input::Send(sender, message) => self.sim.send(sender, message),
                Input::Inject(fault) => self.sim.inject(fault),
                Input::Edit(scenario) => self.sim.reconfigure(scenario.clone()),
            }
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
