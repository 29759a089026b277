//! One run on screen: its timeline, where in it the picture is, and the hops under way.

mod hops;

use std::collections::BTreeMap;
use std::rc::Rc;

use super::motion::{HopSequence, Movement};
use hopscope_broker::Limit;
use hopscope_broker::time::Time;
use hopscope_engine::display::{DisplayState, Ledger};
use hopscope_engine::scenario::{NodeId, Pace, Scenario};
use hopscope_engine::sim::{ClientEvent, EventKind, Sim};
use hopscope_engine::timeline::{
    Checkpoint, Cursor, Input, JournalEntry, TickEvent, Timeline, is_hop,
};

/// Further messages move without being drawn.
const MOST_LANES: usize = 12_000;
/// When the events that are still to be shown take more than this, they all land at once.
const MOST_BACKLOG_BYTES: usize = 64 << 20;
const MOST_FOLLOWED: usize = 2000;
/// A message with this many events still to show has its hops sped up to keep pace.
const EASY_BACKLOG: f64 = 12.0;

pub struct Player {
    timeline: Timeline,
    /// It runs ahead of the picture by the step that is being shown.
    cursor: Cursor,
    display: DisplayState,
    /// The lane of all events at teaching pace.
    main: HopSequence,
    /// At flow pace each message has its own, by its number.
    lanes: BTreeMap<u64, HopSequence>,
    /// Of all these lanes.
    flowing_bytes: usize,
    /// The tick that Back has undone, while it is shown in reverse.
    undone: Option<(HopSequence, DisplayState)>,
    /// The serial of the first event whose routing may still be marked on the bindings.
    marked_from: u64,
    /// How many events set the run up. There is no going back before them.
    setup: u64,
    /// For a reader who wants less motion: a message stands in the middle of its link for a hop.
    pub is_still: bool,
}

impl Player {
    pub fn new(timeline: Timeline) -> Player {
        let (Checkpoint { cursor, display }, (main, lanes)) =
            (timeline.state_before(0), Default::default());
        let mut player = Player {
            timeline,
            cursor,
            display,
            main,
            lanes,
            flowing_bytes: 0,
            undone: None,
            marked_from: 0,
            setup: 0,
            is_still: false,
        };
        player.take_step(Pace::Teaching, |_| false);
        player.show_still_events();
        player.setup = player.shown();
        player
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    pub fn sim(&self) -> &Sim {
        &self.cursor.sim
    }

    pub fn display(&self) -> &DisplayState {
        self.undone.as_ref().map_or(&self.display, |(_, display)| display)
    }

    /// The scenario that the run follows at this moment.
    pub fn scenario(&self) -> &Rc<Scenario> {
        self.sim().scenario()
    }

    /// The limit at which the run has stopped, if it has.
    pub fn exceeded_limit(&self) -> Option<Limit> {
        self.sim().broker().load.exceeded()
    }

    pub fn now(&self) -> Time {
        self.sim().now()
    }

    /// How many events have begun to show.
    pub fn shown(&self) -> u64 {
        self.main.first_unshown().unwrap_or(self.cursor.events)
    }

    /// How many events have been shown to their end.
    pub fn landed(&self) -> u64 {
        self.main.first_unfinished().unwrap_or(self.cursor.events)
    }

    /// The serial of the first event on screen that has not landed, also in a reversed tick.
    pub(crate) fn next_to_land(&self) -> u64 {
        let undone = self.undone.as_ref().and_then(|(hops, _)| hops.first_unfinished());
        undone.unwrap_or(self.landed())
    }

    /// How many events happened before the present instant.
    pub fn events_before_now(&self) -> u64 {
        self.cursor.events_before_now()
    }

    /// The count of events at the earliest moment that can be gone back to.
    pub fn earliest(&self) -> u64 {
        let start = self.timeline.index().start();
        if start == 0 { self.setup } else { start + 1 }
    }

    pub fn movements(&self) -> impl Iterator<Item = (&Movement, f64)> {
        let undone = self.undone.iter().map(|(lane, _)| lane);
        let movements =
            undone.chain([&self.main]).chain(self.lanes.values()).flat_map(HopSequence::movements);
        movements.map(|(movement, share)| (movement, if self.is_still { 0.5 } else { share }))
    }

    /// True with too many messages in flight to follow, or to draw one by one.
    pub fn is_crowded(&self) -> bool {
        self.movements().nth(MOST_FOLLOWED).is_some()
    }

    pub fn ledger(&self) -> Ledger {
        self.display()
            .ledger(self.movements().filter(|(movement, _)| movement.carries_copy()).count() as u64)
    }

    /// At flow pace many deliveries and acks are in the air at once, which no prefetch would
    /// allow, so the broker's own count is the ceiling.
    pub fn unacked(&self, queue: &NodeId) -> usize {
        let shown = self.display().queues.get(queue).map_or(0, |queue| queue.unacked.len());
        match queue {
            NodeId::Queue(at) if self.is_flowing() => {
                shown.min(self.sim().broker().queue(at).map_or(0, |queue| queue.unacked))
            }
            _ => shown,
        }
    }

    pub fn has_hops_to_show(&self) -> bool {
        self.has_ticks_to_show() || self.is_flowing()
    }

    pub(super) fn has_ticks_to_show(&self) -> bool {
        !self.main.is_idle()
    }

    pub(super) fn is_flowing(&self) -> bool {
        !self.lanes.is_empty()
    }

    pub(super) fn is_in_mid_hop(&self) -> bool {
        self.main.is_in_mid_hop()
    }

    pub(super) fn next_due(&self) -> Option<Time> {
        self.timeline.next_due(&self.cursor)
    }

    /// Passes over deadlines at which nothing comes of it, as far as the timeline knows.
    pub(super) fn next_event_due(&self) -> Option<Time> {
        self.timeline.index().row(self.cursor.events).map(|row| row.at).or_else(|| self.next_due())
    }

    /// Moves the clock on, but no further than to the next thing that is due.
    fn wait_until(&mut self, time: Time) {
        if time > self.now() {
            self.display.matched_bindings.clear();
            self.cursor.sim.wait_until(self.next_due().map_or(time, |due| due.min(time)));
        }
    }

    /// The input comes after what is already under way, and discards what was to follow.
    pub(super) fn act(&mut self, input: Input, pace: Pace) {
        self.undone = None;
        self.timeline.append(&self.cursor, input);
        self.take_step(pace, |_| false);
        self.show_still_events();
    }

    /// Adds entries that were made elsewhere to the journal, and goes back if it has played beyond
    /// the first. Returns false if the run has forgotten that moment.
    pub(super) fn extend_journal(&mut self, entries: &[JournalEntry]) -> bool {
        let is_extended = self.timeline.extend_journal(entries);
        if is_extended && entries.first().is_some_and(|first| self.cursor.is_past(first)) {
            self.go_to(self.cursor.events);
        }
        is_extended
    }

    /// Takes the simulation one step on. If an event of that step is wanted, the step is shown at
    /// teaching pace, and that event's serial is returned.
    pub(super) fn take_step(
        &mut self,
        pace: Pace,
        is_wanted: impl Fn(&TickEvent) -> bool,
    ) -> Option<u64> {
        if self.has_too_much_to_show() {
            self.flush();
        }
        self.note_turns();
        let keep = self.landed();
        if self.main.is_idle() {
            self.marked_from = keep;
        }
        let cues = self.timeline.advance(&mut self.cursor, keep);
        let wanted = cues.iter().find(|cue| is_wanted(cue)).map(|cue| cue.serial);
        if pace == Pace::Flow && wanted.is_none() && self.main.is_idle() {
            cues.into_iter().for_each(|cue| self.let_flow(cue));
        } else {
            self.land_flowing();
            if self.main.is_idle() {
                self.display.matched_bindings.clear();
            }
            cues.into_iter().for_each(|cue| self.main.push(cue));
        }
        wanted
    }

    fn has_too_much_to_show(&self) -> bool {
        self.main.bytes() + self.flowing_bytes > MOST_BACKLOG_BYTES
    }

    fn let_flow(&mut self, cue: TickEvent) {
        self.flow_if(self.lanes.len() < MOST_LANES, cue);
    }

    /// Puts the event in its message's lane. Without one, and unless it may open one, it is shown at once.
    fn flow_if(&mut self, may_open_lane: bool, cue: TickEvent) {
        // A hang is about its consumer, and must not be overtaken by the recovery.
        let is_hang = matches!(cue.event.what, EventKind::Client(ClientEvent::Hung(_)));
        let number = cue.event.message().filter(|_| !is_hang).map(|message| message.number);
        match number.filter(|number| may_open_lane || self.lanes.contains_key(number)) {
            Some(number) => {
                self.flowing_bytes += cue.event.bytes();
                self.lanes.entry(number).or_default().push(cue);
            }
            None => self.display.apply(&cue.event),
        }
    }

    fn show_still_events(&mut self) {
        self.show_still_events_before(u64::MAX);
    }

    pub(super) fn show_still_events_before(&mut self, end: u64) {
        self.main.apply_events_before_hop(&mut self.display, end);
        self.note_turns();
    }

    /// False if no hop is left in the step in hand.
    pub(super) fn begin_tick(&mut self) -> bool {
        let has_begun = self.main.begin(&mut self.display);
        self.note_turns();
        has_begun
    }

    /// If the tick ends, returns the hops' time that is left over.
    pub(super) fn play_tick(&mut self, hops: f64) -> Option<f64> {
        let left_over = self.main.play(hops, &mut self.display);
        self.note_turns();
        left_over
    }

    pub(super) fn play_lanes(&mut self, hops: f64) {
        for lane in self.lanes.values_mut() {
            lane.play_on(
                hops * (lane.backlog() as f64 / EASY_BACKLOG).max(1.0).powi(2),
                &mut self.display,
            );
        }
        self.lanes.retain(|_, lane| !lane.is_idle());
        self.flowing_bytes = self.lanes.values().map(HopSequence::bytes).sum();
        // Both would only flicker at this pace.
        self.display.matched_bindings.clear();
        self.display.next_in_turn.clear();
    }

    pub(super) fn land_flowing(&mut self) {
        if self.is_flowing() {
            self.play_lanes(f64::INFINITY);
            self.note_turns();
        }
    }

    /// Lands every hop that is under way or still to be shown.
    pub(super) fn flush(&mut self) {
        self.undone = None;
        self.land_flowing();
        self.main.play_on(f64::INFINITY, &mut self.display);
        self.note_turns();
    }

    /// The broker is ahead of the picture, except when no hop is left to show.
    fn note_turns(&mut self) {
        if !self.has_hops_to_show() {
            self.display.next_in_turn = self.sim().next_in_turn().cloned().collect();
        }
    }

    /// To where so many events have been shown or, if that is in mid-tick, to the tick's end.
    pub(super) fn go_to(&mut self, count: u64) {
        let count = count.clamp(self.earliest(), self.timeline.index().end());
        self.go_to_step_of(count.saturating_sub(1));
        loop {
            self.take_step(Pace::Teaching, |_| false);
            if self.cursor.events >= count {
                break;
            }
        }
        self.land_before(count);
    }

    /// To just before the step in which this event happens, with nothing left to show.
    fn go_to_step_of(&mut self, serial: u64) {
        Checkpoint { cursor: self.cursor, display: self.display } =
            self.timeline.state_before(serial);
        (self.main, self.lanes, self.flowing_bytes, self.undone) = Default::default();
    }

    /// Lands the ticks in hand until so many events have been shown.
    fn land_before(&mut self, count: u64) {
        self.show_still_events_before(count);
        while self.landed() < count && self.begin_tick() {
            self.play_tick(f64::INFINITY);
            self.show_still_events_before(count);
        }
    }

    /// Lets the clock run to a time before which no more events happen.
    pub(super) fn idle_until(&mut self, time: Time) {
        while self.next_due().is_some_and(|due| due < time) {
            self.take_step(Pace::Teaching, |_| false);
            self.flush();
        }
        self.wait_until(time);
    }

    /// Readies the next tick, whose events end at this count, to be shown in reverse.
    pub(super) fn prepare_reverse(&mut self, end: u64) {
        let serials: Vec<_> = (self.landed()..end).collect();
        let (events, mut lane, mut display) =
            (self.timeline.events(&serials), HopSequence::default(), self.display.clone());
        for (at, (&serial, event)) in serials.iter().zip(&events).enumerate() {
            lane.push(TickEvent {
                serial,
                event: event.clone(),
                is_hop: is_hop(event, events.get(at + 1).map(|next| &**next)),
                tick: 0,
            });
        }
        self.undone = lane.begin(&mut display).then_some((lane, display));
        self.show_reverse(1.0);
    }

    /// The share of the undone tick that is still to be taken back. At 0 it is gone.
    pub(super) fn show_reverse(&mut self, share: f64) {
        self.undone.take_if(|_| share <= 0.0);
        self.undone.iter_mut().for_each(|(lane, _)| lane.hold_at(share));
    }
}
