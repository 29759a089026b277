//! Plays a simulation in real time, at teaching pace or at flow pace.

use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use super::motion::{Flight, Lane, Stage};
use super::{Board, Ledger};
use crate::scenario::{NodeId, Pace, Scenario};
use crate::sim::{ClientEvent, Event, Happening, Sim};
use crate::time::{Span, Time};

/// Real seconds for one hop: at teaching pace and normal speed, and at flow pace.
const TEACHING_HOP: f64 = 0.7;
const FLOW_HOP: f64 = 0.4;
/// A longer wait is skipped through in this many real seconds, at normal speed.
const LONGEST_WAIT: f64 = 5.0;
/// Real seconds for the jump to the next deadline in a single step.
const STEP_JUMP: f64 = 0.5;
/// With more to do than this in one frame, the clock falls behind rather than the page.
const MOST_STEPS_A_FRAME: usize = 2000;
/// Further messages move without being drawn.
const MOST_LANES: usize = 12_000;
/// A message with this many events still to show has its hops sped up to keep pace.
const EASY_BACKLOG: f64 = 12.0;
const LOG_LENGTH: usize = 400;

#[derive(Clone)]
pub struct Player {
    sim: Sim,
    screen: Screen,
    pace: Pace,
    /// The lane of all events at teaching pace.
    main: Lane,
    /// At flow pace each message has its own, by its number.
    lanes: BTreeMap<u64, Lane>,
    jump: Option<Jump>,
    pub speed: f64,
}

#[derive(Clone, Default)]
struct Screen {
    board: Board,
    log: VecDeque<LogEntry>,
    logged: u64,
}

#[derive(Clone, Debug)]
pub struct LogEntry {
    pub serial: u64,
    pub event: Rc<Event>,
}

/// Each entry is one of a kind, even if its event is like another.
impl PartialEq for LogEntry {
    fn eq(&self, other: &LogEntry) -> bool {
        Rc::ptr_eq(&self.event, &other.event)
    }
}

/// The clock on its way to the next deadline.
#[derive(Clone, Copy)]
struct Jump {
    from: Time,
    to: Time,
}

impl Stage for Screen {
    fn board(&self) -> &Board {
        &self.board
    }

    fn depart(&mut self, event: &Event) {
        self.board.depart(event);
        if self.log.len() == LOG_LENGTH {
            self.log.pop_front();
        }
        self.logged += 1;
        self.log.push_back(LogEntry { serial: self.logged, event: Rc::new(event.clone()) });
    }

    fn arrive(&mut self, event: &Event) {
        self.board.arrive(event);
    }
}

impl Player {
    pub fn new(scenario: Rc<Scenario>, pace: Pace, speed: f64) -> Player {
        let (screen, main, lanes) = Default::default();
        let mut player =
            Player { sim: Sim::new(scenario), screen, pace, main, lanes, jump: None, speed };
        player.act(|_| {});
        player
    }

    pub fn sim(&self) -> &Sim {
        &self.sim
    }

    pub fn board(&self) -> &Board {
        &self.screen.board
    }

    pub fn now(&self) -> Time {
        self.sim.now()
    }

    pub fn pace(&self) -> Pace {
        self.pace
    }

    pub fn set_pace(&mut self, pace: Pace) {
        self.flush();
        self.pace = pace;
    }

    /// The latest events that have been shown, oldest first.
    pub fn log(&self) -> &VecDeque<LogEntry> {
        &self.screen.log
    }

    pub fn flights(&self) -> impl Iterator<Item = (&Flight, f64)> {
        std::iter::once(&self.main).chain(self.lanes.values()).flat_map(Lane::flights)
    }

    pub fn ledger(&self) -> Ledger {
        let ledger = self.board().ledger();
        Ledger {
            moving: ledger.moving
                + self.flights().filter(|(flight, _)| flight.carries_copy()).count() as u64,
            ..ledger
        }
    }

    /// At flow pace many deliveries and acks are in the air at once, which no prefetch would
    /// allow, so the broker's own count is the ceiling.
    pub fn unacked(&self, queue: &NodeId) -> usize {
        let shown = self.board().queues.get(queue).map_or(0, |queue| queue.unacked.len());
        match queue {
            NodeId::Queue(at) if !self.lanes.is_empty() => {
                shown.min(self.sim.broker().queue(at).map_or(0, |queue| queue.unacked))
            }
            _ => shown,
        }
    }

    pub fn has_hops_to_show(&self) -> bool {
        !self.main.is_idle() || !self.lanes.is_empty()
    }

    /// True when nothing more will happen unless the user acts.
    pub fn is_finished(&self) -> bool {
        !self.has_hops_to_show() && self.sim.next_due().is_none()
    }

    /// The length of the idle stretch that is being skipped, if one is.
    pub fn skipping(&self) -> Option<Span> {
        let length = self.jump.map(|jump| jump.to - jump.from)?;
        (length.as_seconds_f64() > LONGEST_WAIT * self.speed.max(1.0)).then_some(length)
    }

    /// Lets the user do something to the simulation. It comes after what is already under way.
    pub fn act(&mut self, action: impl FnOnce(&mut Sim)) {
        action(&mut self.sim);
        self.sim.connect_clients();
        self.jump = None;
        self.take_events(self.pace);
        self.main.play_still_events(&mut self.screen);
        self.note_turns();
    }

    /// Lands every hop that is under way or still to be shown.
    pub fn flush(&mut self) {
        self.main.flush(&mut self.screen);
        std::mem::take(&mut self.lanes).values_mut().for_each(|lane| lane.flush(&mut self.screen));
        self.screen.board.verdicts.clear();
        self.note_turns();
    }

    /// Plays for so many real seconds.
    pub fn play(&mut self, seconds: f64) {
        if self.pace == Pace::Flow {
            return self.flow(seconds);
        }
        let mut left = Some(seconds);
        for _ in 0..MOST_STEPS_A_FRAME {
            let Some(seconds) = left.filter(|_| !self.is_finished()) else { return };
            left = self.teach(
                seconds,
                TEACHING_HOP / self.speed,
                LONGEST_WAIT / self.speed.clamp(1.0, 10.0),
            );
        }
    }

    /// Plays part of a single tick. True once the tick is over.
    pub fn play_tick(&mut self, seconds: f64) -> bool {
        if !self.lanes.is_empty() {
            self.flush();
            return true;
        }
        // A single step is for looking at, so it keeps its pace at high speeds.
        self.teach(seconds, TEACHING_HOP / self.speed.min(2.0), STEP_JUMP).is_some()
    }

    /// Plays no further than the end of one tick, and then returns the seconds left over.
    fn teach(&mut self, seconds: f64, hop: f64, longest_wait: f64) -> Option<f64> {
        for _ in 0..MOST_STEPS_A_FRAME {
            if self.main.is_idle() {
                self.screen.board.verdicts.clear();
                self.note_turns();
                match self.sim.next_due() {
                    None => return Some(seconds),
                    Some(due) if due > self.now() => return self.wait(due, seconds, longest_wait),
                    Some(_) => drop(self.sim.step()),
                }
                self.take_events(Pace::Teaching);
            }
            if let Some(hops) = self.main.play(seconds / hop, &mut self.screen) {
                self.note_turns();
                return Some(hops * hop);
            }
            if self.main.is_in_mid_hop() {
                return None;
            }
        }
        None
    }

    fn wait(&mut self, due: Time, seconds: f64, longest_wait: f64) -> Option<f64> {
        let jump =
            self.jump.filter(|jump| jump.to == due).unwrap_or(Jump { from: self.now(), to: due });
        let rate = self.speed.max((jump.to - jump.from).as_seconds_f64() / longest_wait);
        let needed = (due - self.now()).as_seconds_f64() / rate;
        let has_arrived = needed <= seconds;
        self.sim.wait_until(if has_arrived {
            due
        } else {
            self.now() + Span::from_seconds_f64(seconds * rate)
        });
        self.jump = (!has_arrived).then_some(jump);
        has_arrived.then_some(seconds - needed)
    }

    fn flow(&mut self, seconds: f64) {
        let far_off = self
            .sim
            .next_due()
            .filter(|&due| (due - self.now()).as_seconds_f64() > seconds * self.speed);
        if let Some(due) = far_off.filter(|_| !self.has_hops_to_show()) {
            self.wait(due, seconds, LONGEST_WAIT);
        } else if self.main.is_idle() {
            self.jump = None;
            self.run_clock(self.now() + Span::from_seconds_f64(seconds * self.speed));
        }
        let hops = seconds / FLOW_HOP * self.speed.min(1.0);
        for lane in std::iter::once(&mut self.main).chain(self.lanes.values_mut()) {
            let mut left = Some(hops * (lane.backlog() as f64 / EASY_BACKLOG).max(1.0).powi(2));
            while let Some(hops) = left {
                left = lane.play(hops, &mut self.screen);
            }
        }
        self.lanes.retain(|_, lane| !lane.is_idle());
        // Both would only flicker at this pace.
        self.screen.board.verdicts.clear();
        self.screen.board.next_in_turn.clear();
    }

    fn run_clock(&mut self, until: Time) {
        for _ in 0..MOST_STEPS_A_FRAME {
            match self.sim.next_due() {
                Some(due) if due <= until => drop(self.sim.step()),
                Some(_) => return self.sim.wait_until(until),
                None => return,
            }
            self.take_events(Pace::Flow);
        }
    }

    fn take_events(&mut self, pace: Pace) {
        let mut undrawn = Lane::default();
        for event in self.sim.drain_events() {
            // A hang is about its consumer, and must not be overtaken by the recovery.
            let is_hang = matches!(event.what, Happening::Client(ClientEvent::Hung(_)));
            let number = event.message().filter(|_| !is_hang).map(|message| message.number);
            match number {
                _ if pace == Pace::Teaching || !self.main.is_idle() => self.main.push(event),
                Some(number)
                    if self.lanes.len() < MOST_LANES || self.lanes.contains_key(&number) =>
                {
                    self.lanes.entry(number).or_default().push(event);
                }
                _ => undrawn.push(event),
            }
        }
        undrawn.flush(&mut self.screen);
    }

    /// The broker is ahead of the picture, except when no hop is left to show.
    fn note_turns(&mut self) {
        if !self.has_hops_to_show() {
            self.screen.board.next_in_turn = self.sim.next_in_turn().cloned().collect();
        }
    }
}
