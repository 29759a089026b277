//! Puts the scenario's captions among the events, each at its time or after its cause.

use super::{Event, EventKind, ExpectationTracker, Sim};
use crate::scenario::Scenario;

pub(super) fn narrator(scenario: &Scenario) -> ExpectationTracker {
    ExpectationTracker::new(scenario.captions.iter().filter_map(|caption| caption.on.clone()))
}

impl Sim {
    pub(super) fn tell_timed_captions(&mut self) {
        let (scenario, elapsed) = (self.scenario.clone(), self.now().elapsed());
        for caption in scenario.captions.iter().filter(|caption| caption.time() == Some(elapsed)) {
            self.world.announce(EventKind::Caption(caption.clone().into()));
        }
    }

    pub(super) fn tell_caused_captions(&mut self) {
        if self.scenario.captions.iter().all(|caption| caption.on.is_none()) {
            return;
        }
        let caused: Vec<_> =
            self.scenario.captions.iter().filter(|caption| caption.on.is_some()).collect();

        for event in std::mem::take(&mut self.world.events) {
            let (at, reached) = (event.at, self.narrator.watch(&event));
            self.world.events.push(event);
            self.world.events.extend(reached.into_iter().map(|index| Event {
                at,
                client: None,
                what: EventKind::Caption(caused[index].clone().into()),
            }));
        }
    }
}
