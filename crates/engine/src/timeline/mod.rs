//! Time travel. A run is a scenario and a journal of what came from outside, so any moment of it
//! can be restored from a checkpoint by replaying.
//!
//! Events have serial numbers. The timeline keeps a small row about each, and replays to get the
//! event itself when it is asked for.

mod cache;
mod category;
mod counting;
mod cursor;
mod following;
mod hand_over;
mod index;
mod journal;
mod live;
mod observer;
mod playhead;
mod point;
mod run_state;
mod snapshot;
mod steps;
mod ticks;

use std::any::Any;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

pub use category::Category;
pub use counting::Counting;
pub use hand_over::Host;
pub use index::{EventIndex, Filter, IndexRow};
pub(crate) use journal::JournalCheck;
pub use journal::{Input, InputError, JournalEntry};
pub use live::LiveRun;
pub use observer::{NewObserver, Observer};
pub use playhead::Playhead;
pub use point::{RunPoint, RunPosition};
pub use run_state::RunState;
pub use snapshot::{SNAPSHOT_BYTES, SNAPSHOT_MESSAGES, SnapshotError};
pub use ticks::{TickEvent, is_hop};

use crate::display::DisplayState;
use crate::scenario::Scenario;
use crate::sim::{Event, Sim};
use hopscope_broker::time::Time;
use hopscope_broker::{Limits, Message};

use cache::Cache;
use counting::EventCounts;
use cursor::Cursor;
use steps::{Step, UnplayedSteps};

/// These bound the memory of a page, as `docs/performance.md` states.
const MOST_EVENTS: u64 = 1_500_000;
const MOST_CHECKPOINT_BYTES: usize = 48 << 20;

/// A checkpoint's estimated memory for each node, each `send` or `publish` entry, and each message
/// that nothing else holds any more.
const BYTES_PER_NODE: usize = 1200;
const BYTES_PER_SEND: usize = 100;
const BYTES_PER_MESSAGE: usize = 500;
const BYTES_PER_CHECKPOINT: usize = 40_000;
const CHECKPOINT_EVERY: u64 = 2048;
/// How far the timeline looks beyond the present, so that the scrubber can jump ahead.
const EVENTS_AHEAD: u64 = 5000;

/// The history of one run, as far as it has been simulated. A [`Playhead`] moves through it.
pub struct Timeline {
    start: Rc<Scenario>,
    journal: Vec<JournalEntry>,
    /// Set if the run goes on elsewhere. No step at or after this position is simulated.
    complete_until: Option<RunPosition>,
    host: Option<Host>,
    /// The run before its first step. Forgotten events are replayed from here, which is slow.
    first_cursor: Cursor,
    /// Each with its estimated memory. Never empty: the first is the oldest moment still known.
    checkpoints: VecDeque<(Checkpoint, usize)>,
    /// The furthest moment that is known.
    furthest: Checkpoint,
    unplayed: UnplayedSteps,
    index: EventIndex,
    counts: EventCounts,
    observers: Vec<Box<dyn Observer>>,
    cache: RefCell<Cache>,
    revision: u32,
    /// How many runs share the page's memory.
    runs: usize,
}

/// The simulation between two steps, and the display with all its events shown.
#[derive(Clone)]
struct Checkpoint {
    cursor: Cursor,
    display: DisplayState,
}

impl Timeline {
    /// A run that has not begun. `runs` is how many runs share the page's memory.
    pub fn new(scenario: Rc<Scenario>, runs: usize) -> Timeline {
        let cursor = Cursor::new(Sim::with_wire_events(scenario, Limits::PAGE.shared_by(runs)));
        Timeline::starting_at(Checkpoint { cursor, display: DisplayState::default() }, runs)
    }

    fn starting_at(start: Checkpoint, runs: usize) -> Timeline {
        let (journal, index, observers, cache) = Default::default();
        Timeline {
            start: start.cursor.sim.scenario().clone(),
            journal,
            complete_until: None,
            host: None,
            first_cursor: start.cursor.clone(),
            checkpoints: [(start.clone(), 0)].into(),
            furthest: start,
            unplayed: UnplayedSteps::default(),
            index,
            counts: EventCounts::default(),
            observers,
            cache,
            revision: 0,
            runs,
        }
    }

    /// Sets the journal of a timeline that has not begun.
    pub fn with_journal(self, journal: Vec<JournalEntry>) -> Timeline {
        Timeline { journal, ..self }
    }

    /// Adds observers to a timeline that has not begun.
    pub fn with_observer(self, new_observer: Option<NewObserver>) -> Timeline {
        Timeline { observers: new_observer.map(|new| new()).unwrap_or_default(), ..self }
    }

    /// The scenario that the run began with, and its journal.
    pub fn journal(&self) -> (&Rc<Scenario>, &[JournalEntry]) {
        (&self.start, &self.journal)
    }

    pub(crate) fn counts(&self) -> &EventCounts {
        &self.counts
    }

    pub fn index(&self) -> &EventIndex {
        &self.index
    }

    /// Changes whenever a future is discarded, after which a serial may mean another event.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// The furthest time that is known.
    pub fn furthest_time(&self) -> Time {
        self.furthest.cursor.sim.now()
    }

    /// The run at the furthest moment that is known.
    pub fn furthest_state(&self) -> (&Sim, &DisplayState) {
        (&self.furthest.cursor.sim, &self.furthest.display)
    }

    /// The observer that is a `T`, with the display at the furthest moment that it has seen.
    pub fn observer<T: Observer>(&self) -> Option<(&T, &DisplayState)> {
        let observer = self.observers.iter().find_map(|it| (&**it as &dyn Any).downcast_ref())?;
        Some((observer, &self.furthest.display))
    }

    /// How many steps the run is known to have.
    pub fn known_steps(&self) -> u64 {
        self.furthest.cursor.at.steps
    }

    /// How many steps have been simulated, including every replay.
    pub fn simulated_steps(&self) -> u64 {
        self.first_cursor.simulated_steps.get()
    }

    /// When the step or the input after this point is due.
    pub fn next_due(&self, from: &RunPoint) -> Option<Time> {
        from.next_due(&self.journal).filter(|_| !self.awaits_entries_at(from))
    }

    /// Adds an input at this point, and discards whatever came after it.
    pub fn append(&mut self, point: &RunPoint, input: Input) {
        self.truncate(point);
        self.journal.push(point.entry(input));
        if let Some(host) = &mut self.host {
            host.first_new_input.get_or_insert(*point);
            self.complete_until = Some(point.position());
        }
    }

    fn truncate(&mut self, point: &RunPoint) {
        self.journal.truncate(point.inputs);
        if self.furthest.cursor.at.steps > point.steps {
            self.discard_future(point.steps);
        }
        for observer in &mut self.observers {
            observer.truncate(point.now);
        }
    }

    /// Moves the furthest point back to where this many steps have been taken.
    fn discard_future(&mut self, steps: u64) {
        while self.checkpoints.len() > 1
            && self.checkpoints.pop_back_if(|(state, _)| state.cursor.at.steps > steps).is_some()
        {
        }
        self.furthest = self.replay(self.checkpoints.len() - 1, |at| at.steps >= steps);
        self.index.truncate(self.furthest.cursor.at.events);
        self.counts.truncate(self.furthest.cursor.at.events);
        self.cache.get_mut().truncate(self.furthest.cursor.at.events);
        self.unplayed.truncate(&self.furthest.cursor.at);
        self.revision += 1;
    }

    fn look_ahead(&mut self, from: &RunPoint, keep: u64) {
        let inputs = self.journal.len();
        let is_far_enough = |far: &Cursor| {
            let has_more = (!far.sim.is_quiet() || far.at.inputs < inputs)
                && far.at.events < from.events + EVENTS_AHEAD
                && far.at.steps < from.steps + EVENTS_AHEAD;
            far.at.steps > from.steps && !has_more
        };
        while !is_far_enough(&self.furthest.cursor) && self.record(keep) {}
    }

    /// Simulates and records the run's next step. Returns false if nothing is left to happen.
    fn record(&mut self, keep: u64) -> bool {
        if self.awaits_entries_at(&self.furthest.cursor.at) {
            return false;
        }
        let Checkpoint { cursor, display } = &mut self.furthest;
        let Some(events) = cursor.advance(&self.journal) else { return false };
        for observer in &mut self.observers {
            observer.before_step(cursor.sim.now(), display);
        }
        events.iter().for_each(|event| display.apply(event));
        for observer in &mut self.observers {
            observer.after_step(&events, display, cursor.sim.broker());
        }
        display.matched_bindings.clear();
        self.index.extend(&events, display);
        self.counts.extend(&events);
        self.unplayed.push(Step::new(cursor, events));
        self.keep_checkpoint(keep);
        true
    }

    fn keep_checkpoint(&mut self, keep: u64) {
        let (Some((last, _)), now) = (self.checkpoints.back(), &self.furthest) else { return };
        let scenario = now.cursor.sim.scenario();
        let nodes = scenario.exchanges.len()
            + now.cursor.sim.broker().queue_count()
            + scenario.producers.len()
            + scenario.consumers.len();
        let events = now.cursor.at.events - last.cursor.at.events;
        if events < CHECKPOINT_EVERY.max(8 * nodes as u64) {
            return;
        }
        // Checkpoints share their backlogs, so only messages that have left since the last one add up.
        let rows = (last.cursor.at.events..now.cursor.at.events)
            .filter_map(|serial| self.index.row(serial));
        let weights = rows.filter(|row| !row.is_wire).map(|row| match row.category {
            Category::Done | Category::Loss => 1,
            Category::DeadLetter => Message::DEAD_LETTER_WEIGHT,
            _ => 0,
        });
        let [load, earlier_load] = [now, last].map(|state| &state.cursor.sim.broker().load);
        let departed = earlier_load.messages().min(weights.sum());
        let sends = scenario.producers.iter().map(|producer| producer.send.len());
        let sends: usize =
            sends.chain(scenario.consumers.iter().map(|it| it.messages().count())).sum();
        let bytes = BYTES_PER_CHECKPOINT
            + nodes * BYTES_PER_NODE
            + sends * BYTES_PER_SEND
            + departed * BYTES_PER_MESSAGE
            + load.released_since(earlier_load)
            + now.display.counts.unshared_bytes()
            + now.cursor.sim.unshared_bytes();
        self.checkpoints.push_back((now.clone(), bytes));
        let mut bytes: usize = self.checkpoints.iter().map(|(_, bytes)| bytes).sum();
        while let Some(next_start) = self
            .checkpoints
            .get(1)
            .map(|(state, _)| state.cursor.at.events)
            .filter(|&start| start < keep)
            && (bytes > MOST_CHECKPOINT_BYTES / self.runs
                || self.index.end() - self.index.start() > MOST_EVENTS / self.runs as u64)
        {
            bytes -= self.checkpoints.pop_front().map_or(0, |(_, bytes)| bytes);
            self.index.forget_before(next_start);
            // A link counts from the start of its instant, which may lie before the checkpoint.
            self.counts.forget_before(self.checkpoints[0].0.cursor.at.events_before_now());
        }
    }

    fn checkpoint_before(&self, serial: u64) -> usize {
        self.checkpoints
            .partition_point(|(state, _)| state.cursor.at.events <= serial)
            .saturating_sub(1)
    }

    fn replay(&self, checkpoint: usize, is_there: impl Fn(&RunPoint) -> bool) -> Checkpoint {
        let mut state = self.checkpoints[checkpoint].0.clone();
        while !is_there(&state.cursor.at)
            && let Some(events) = state.cursor.advance(&self.journal)
        {
            events.iter().for_each(|event| state.display.apply(event));
        }
        state.display.matched_bindings.clear();
        state
    }

    /// The simulation just after the step in which this event happens.
    pub fn sim_after(&self, serial: u64) -> Sim {
        let mut cursor = self.checkpoints[self.checkpoint_before(serial)].0.cursor.clone();
        while cursor.at.events <= serial && cursor.advance(&self.journal).is_some() {}
        cursor.sim
    }

    /// The events with these serials, which must be in the index and in rising order.
    pub fn events(&self, serials: &[u64]) -> Vec<Rc<Event>> {
        self.each_event(serials.iter().copied()).collect()
    }

    /// Like [`Timeline::events`], for more than should be in memory at once, and for forgotten ones.
    pub fn each_event(
        &self,
        serials: impl Iterator<Item = u64>,
    ) -> impl Iterator<Item = Rc<Event>> {
        let (mut cursor, mut step) = (None::<Cursor>, Vec::new());
        serials.filter_map(move |serial| {
            if let Some(event) = self.cache.borrow().get(serial) {
                return Some(event);
            }
            let checkpoint = &self.checkpoints[self.checkpoint_before(serial)].0.cursor;
            let checkpoint =
                if serial < checkpoint.at.events { &self.first_cursor } else { checkpoint };
            cursor.take_if(|cursor| cursor.at.events < checkpoint.at.events);
            let cursor = cursor.get_or_insert_with(|| checkpoint.clone());
            while cursor.at.events <= serial {
                step = cursor.advance(&self.journal)?;
            }
            let event = Rc::new(
                step.get(step.len().checked_sub((cursor.at.events - serial) as usize)?)?.clone(),
            );
            self.cache.borrow_mut().insert(serial, &event);
            Some(event)
        })
    }
}
