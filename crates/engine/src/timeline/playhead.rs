//! The point of a timeline that is being played.
//!
//! The timeline simulates ahead of the picture, so that the scrubber can jump forward. A playhead
//! follows by taking over the results of those steps. It has a simulation of its own only while
//! one is needed: after going back, or when a caller asks for [`Timeline::sim_at`].

use std::cell::{OnceCell, RefCell};
use std::ops::Deref;
use std::rc::Rc;

use hopscope_broker::collections::OrderedMap;
use hopscope_broker::routing::Ring;
use hopscope_broker::time::Time;
use hopscope_broker::{self as broker, Address, Change, ResourceKind};

use super::cursor::Cursor;
use super::point::RunPoint;
use super::steps::{Rings, Step, rings_of};
use super::{Checkpoint, TickEvent, Timeline, ticks};
use crate::display::DisplayState;
use crate::scenario::{NodeId, Scenario};
use crate::sim::{Event, QueueSummary, Sim};

/// A [`RunPoint`] in one timeline, with the little of the simulation's state that each frame shows.
pub struct Playhead {
    at: RunPoint,
    scenario: Rc<Scenario>,
    /// Only the queues that have unacknowledged messages.
    unacked: OrderedMap<Rc<Address>, usize>,
    /// Only the queues that have several consumers.
    next_in_turn: OrderedMap<Rc<Address>, NodeId>,
    rings: Rings,
    /// The simulation at this point, if it has been needed.
    cursor: OnceCell<Box<Cursor>>,
    /// Otherwise the one that was needed last, if no checkpoint is nearer.
    earlier_cursor: RefCell<Option<Box<Cursor>>>,
}

impl Deref for Playhead {
    type Target = RunPoint;

    fn deref(&self) -> &RunPoint {
        &self.at
    }
}

impl Playhead {
    fn new(cursor: Cursor) -> Playhead {
        let mut playhead = Playhead {
            at: cursor.at,
            scenario: cursor.sim.scenario().clone(),
            unacked: OrderedMap::new(),
            next_in_turn: OrderedMap::new(),
            rings: rings_of(cursor.sim.broker()),
            cursor: OnceCell::new(),
            earlier_cursor: RefCell::new(None),
        };
        cursor.sim.queue_summaries().for_each(|queue| playhead.update_queue(queue));
        Playhead { cursor: Box::new(cursor).into(), ..playhead }
    }

    /// The scenario that the run follows at this point.
    pub fn scenario(&self) -> &Rc<Scenario> {
        &self.scenario
    }

    /// The broker's count of a queue's unacknowledged messages.
    pub fn unacked(&self, queue: &Address) -> usize {
        self.unacked.get(queue).copied().unwrap_or(0)
    }

    /// The ring of a hash exchange.
    pub fn ring(&self, exchange: &Address) -> Option<&Rc<Ring>> {
        self.rings.iter().find(|(address, _)| **address == *exchange).map(|(_, ring)| ring)
    }

    /// For each queue with several consumers, the one that its next message would go to.
    pub fn next_in_turn(&self) -> impl Iterator<Item = &NodeId> {
        self.next_in_turn.values()
    }

    /// Moves the clock towards `time`, but not past the simulation's next step. A run that has
    /// stopped at a limit keeps its time.
    pub fn wait_until(&mut self, time: Time) {
        if self.at.exceeded.is_none() {
            self.at.now = self.at.now.max(self.at.next_step_due.map_or(time, |due| due.min(time)));
        }
        if let Some(cursor) = self.cursor.get_mut() {
            cursor.wait_until(time);
        }
    }

    fn apply(&mut self, step: Step) -> Vec<Event> {
        // A step that only finds the clock's limit passed does not move the clock itself.
        let now = self.at.now.max(step.end.now);
        (self.at, self.scenario) = (step.end, step.scenario);
        self.at.now = now;
        for event in step.events.iter().filter_map(Event::in_broker) {
            if let broker::Event::Changed(Change::Deleted(ResourceKind::Queue, queue, _)) = event {
                self.unacked.remove(queue);
                self.next_in_turn.remove(queue);
            }
        }
        step.queues.into_iter().for_each(|queue| self.update_queue(queue));
        if let Some(rings) = step.rings {
            self.rings = rings;
        }
        step.events
    }

    fn update_queue(&mut self, QueueSummary { address, unacked, next_in_turn }: QueueSummary) {
        match unacked {
            0 => self.unacked.remove(&address),
            _ => self.unacked.insert(address.clone(), unacked),
        };
        match next_in_turn {
            None => self.next_in_turn.remove(&address),
            Some(consumer) => self.next_in_turn.insert(address, consumer),
        };
    }
}

impl Timeline {
    /// A playhead before the step in which this event happens, and the display state there. Steps
    /// without events may lie between.
    pub fn playhead_before(&self, serial: u64) -> (Playhead, DisplayState) {
        let start = self.index.step_start(serial);
        let Checkpoint { cursor, display } =
            self.replay(self.checkpoint_before(start), |at| at.events >= start);
        (Playhead::new(cursor), display)
    }

    /// Moves the playhead one step on, and returns that step's events. The timeline may forget the
    /// events before the serial `keep`.
    pub fn advance(&mut self, playhead: &mut Playhead, keep: u64) -> Vec<TickEvent> {
        self.look_ahead(playhead, keep);
        let first = playhead.events;
        let Some(step) = self.next_step(playhead) else { return Vec::new() };
        let events = ticks::tick_events(first, playhead.apply(step));
        events.iter().for_each(|it| self.cache.get_mut().insert(it.serial, &it.event));
        events
    }

    fn next_step(&mut self, playhead: &mut Playhead) -> Option<Step> {
        if playhead.steps >= self.furthest.cursor.at.steps {
            return None;
        }
        if let Some(step) = self.unplayed.take_next(playhead) {
            // A cursor that is older than a checkpoint would only keep old messages in memory.
            let checkpoint = self.cursor_before(playhead).at.steps;
            let earlier = playhead.earlier_cursor.get_mut();
            let latest = playhead.cursor.take().or(earlier.take());
            *earlier = latest.filter(|cursor| cursor.at.steps >= checkpoint);
            return Some(step);
        }
        self.sim_at(playhead);
        let cursor = playhead.cursor.get_mut()?;
        let events = cursor.advance(&self.journal)?;
        Some(Step::new(cursor, events))
    }

    /// The whole simulation at the playhead. This replays the steps since the last call, or since
    /// the last checkpoint, so a caller that runs on every frame should ask the playhead instead.
    pub fn sim_at<'a>(&self, playhead: &'a Playhead) -> &'a Sim {
        let cursor = playhead.cursor.get_or_init(|| {
            let earlier = playhead.earlier_cursor.take();
            let mut cursor = earlier.unwrap_or_else(|| self.cursor_before(playhead).clone().into());
            while cursor.at.steps < playhead.steps && cursor.advance(&self.journal).is_some() {}
            cursor.wait_until(playhead.now);
            cursor
        });
        &cursor.sim
    }

    /// The cursor of the last checkpoint that is not after this point.
    fn cursor_before(&self, point: &RunPoint) -> &Cursor {
        let count = self.checkpoints.partition_point(|(it, _)| it.cursor.at.steps <= point.steps);
        count.checked_sub(1).map_or(&self.first_cursor, |last| &self.checkpoints[last].0.cursor)
    }
}
