//! The events that were made last, so that showing them again needs no replay.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::sim::Event;

const MOST_EVENTS: usize = 4000;
const MOST_BYTES: usize = 16 << 20;

#[derive(Clone, Default)]
pub(super) struct Cache {
    by_serial: BTreeMap<u64, Rc<Event>>,
    bytes: usize,
}

impl Cache {
    pub(crate) fn get(&self, serial: u64) -> Option<Rc<Event>> {
        self.by_serial.get(&serial).cloned()
    }

    /// A full cache drops the events that are furthest from the new one.
    pub(crate) fn insert(&mut self, serial: u64, event: &Rc<Event>) {
        if self.by_serial.insert(serial, event.clone()).is_none() {
            self.bytes += event.bytes();
        }
        while (self.by_serial.len() > MOST_EVENTS || self.bytes > MOST_BYTES)
            && let (Some(&first), Some(&last)) =
                (self.by_serial.keys().next(), self.by_serial.keys().next_back())
        {
            let furthest =
                if serial.abs_diff(first) > serial.abs_diff(last) { first } else { last };
            self.bytes -= self.by_serial.remove(&furthest).map_or(0, |event| event.bytes());
        }
    }

    pub(crate) fn truncate(&mut self, end: u64) {
        self.bytes -=
            self.by_serial.split_off(&end).values().map(|event| event.bytes()).sum::<usize>();
    }
}
