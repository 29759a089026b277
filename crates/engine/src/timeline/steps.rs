//! The steps that the timeline has simulated ahead, kept until they are played.

use std::collections::VecDeque;
use std::rc::Rc;

use hopscope_broker::routing::Ring;
use hopscope_broker::{self as broker, Address, Broker};

use super::cursor::Cursor;
use super::point::RunPoint;
use crate::scenario::Scenario;
use crate::sim::{ClientEvent, Event, EventKind, QueueSummary};

/// A step that does not fit in this is not kept, and is simulated again when it is played.
const MOST_BYTES: usize = 16 << 20;

/// All that a [`Playhead`](super::Playhead) needs to take a step without simulating it.
pub(super) struct Step {
    pub events: Vec<Event>,
    /// The point and the scenario after the step.
    pub end: RunPoint,
    pub scenario: Rc<Scenario>,
    /// The queues that the step may have changed.
    pub queues: Vec<QueueSummary>,
    /// All rings, if the step has changed the topology.
    pub rings: Option<Rings>,
}

/// The ring of each hash exchange.
pub(super) type Rings = Vec<(Rc<Address>, Rc<Ring>)>;

pub(super) fn rings_of(broker: &Broker) -> Rings {
    broker
        .exchanges()
        .filter_map(|(_, it)| Some((it.address.clone(), it.ring()?.clone())))
        .collect()
}

impl Step {
    /// The step with these events, which the cursor has just taken.
    pub(crate) fn new(cursor: &mut Cursor, events: Vec<Event>) -> Step {
        let mut queues = cursor.sim.take_changed_queues();
        // The broker knows nothing of a client's new name, but a summary may have the old one.
        if events.iter().any(|it| matches!(it.what, EventKind::Client(ClientEvent::Renamed { .. })))
        {
            queues = cursor.sim.queue_summaries().collect();
        }
        let is_change = |it: &Event| matches!(it.in_broker(), Some(broker::Event::Changed(_)));
        let rings = events.iter().any(is_change).then(|| rings_of(cursor.sim.broker()));
        Step { events, end: cursor.at, scenario: cursor.sim.scenario().clone(), queues, rings }
    }
}

/// Steps in the order of the run, each with its estimated memory.
#[derive(Default)]
pub(super) struct UnplayedSteps {
    steps: VecDeque<(Step, usize)>,
    bytes: usize,
}

impl UnplayedSteps {
    pub(crate) fn push(&mut self, step: Step) {
        let events: usize = step.events.iter().map(Event::bytes).sum();
        let bytes = events + step.queues.len() * size_of::<QueueSummary>();
        if self.bytes + bytes <= MOST_BYTES {
            self.bytes += bytes;
            self.steps.push_back((step, bytes));
        }
    }

    /// Takes the step that follows a point, if it is kept, and drops all earlier ones.
    pub(crate) fn take_next(&mut self, from: &RunPoint) -> Option<Step> {
        let next = from.steps + 1;
        loop {
            let (step, bytes) = self.steps.pop_front_if(|(step, _)| step.end.steps <= next)?;
            self.bytes -= bytes;
            if step.end.steps == next {
                return Some(step);
            }
        }
    }

    /// Drops the steps after a point.
    pub(crate) fn truncate(&mut self, end: &RunPoint) {
        while let Some((_, bytes)) = self.steps.pop_back_if(|(it, _)| it.end.steps > end.steps) {
            self.bytes -= bytes;
        }
    }
}
