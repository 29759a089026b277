//! One run on screen: its timeline, the position in it that is shown, and the hops under way.

mod hops;
mod hosted;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::chip_tags::ChipTags;
use super::motion::{HopSequence, Movement};
use hopscope_broker::routing::Ring;
use hopscope_broker::time::Time;
use hopscope_broker::{Limit, Message};
use hopscope_engine::display::{DisplayState, Ledger};
use hopscope_engine::scenario::{NodeId, Pace, Scenario};
use hopscope_engine::sim::{ClientEvent, EventKind, Sim};
use hopscope_engine::timeline::{Input, Playhead, RunPoint, TickEvent, Timeline, is_hop};

/// At flow pace, at most this many messages are animated. The events of any others apply at once.
const MOST_LANES: usize = 12_000;
/// If the events that are still to be shown take more memory than this, they are all applied at
/// once.
const MOST_BACKLOG_BYTES: usize = 64 << 20;
/// With more moving messages than this, only a sample is drawn.
const MOST_DRAWN_SINGLY: usize = 2000;
/// The hops of a message are sped up once it has more events than this still to show.
const SPEED_UP_BACKLOG: f64 = 12.0;

/// Shows one run. It simulates a step at a time, and animates the events of each as hops.
pub struct Player {
    timeline: Timeline,
    /// The simulation, which is ahead of the display by the step that is being shown.
    playhead: Playhead,
    display: DisplayState,
    /// At teaching pace, all events play in this one lane.
    main: HopSequence,
    /// At flow pace, each message plays in a lane of its own. The key is the message's number.
    lanes: BTreeMap<u64, HopSequence>,
    /// The estimated size of the events in `lanes`.
    flowing_bytes: usize,
    /// The tick that Back has undone, while it is shown in reverse.
    undone: Option<(HopSequence, DisplayState)>,
    /// The serial of the first event whose routing may still be marked on the bindings.
    marked_from: u64,
    /// The number of events that set the run up. The user cannot go back before them.
    setup_events: u64,
    /// The most steps that have been played, since the last input.
    most_steps: u64,
    /// If true, a message stands in the middle of its edge during a hop, and does not glide.
    pub(crate) reduces_motion: bool,
    /// The cached result of [`Player::tags`], with the scenario that it is for.
    tags: RefCell<Option<(Rc<Scenario>, Rc<ChipTags>)>>,
}

impl Player {
    pub(crate) fn new(timeline: Timeline) -> Player {
        let ((playhead, display), (main, lanes)) =
            (timeline.playhead_before(0), Default::default());
        let mut player = Player {
            timeline,
            playhead,
            display,
            main,
            lanes,
            flowing_bytes: 0,
            undone: None,
            marked_from: 0,
            setup_events: 0,
            most_steps: 0,
            reduces_motion: false,
            tags: RefCell::default(),
        };
        player.take_step(Pace::Teaching, |_| false);
        player.apply_events_before_hop();
        player.setup_events = player.shown();
        player
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    pub(super) fn timeline_mut(&mut self) -> &mut Timeline {
        &mut self.timeline
    }

    /// The end of the step that is being shown.
    pub(super) fn point(&self) -> &RunPoint {
        &self.playhead
    }

    /// The whole simulation at this moment. Getting it replays steps, so do not ask on every frame.
    pub fn sim(&self) -> &Sim {
        self.timeline.sim_at(&self.playhead)
    }

    pub fn display(&self) -> &DisplayState {
        self.undone.as_ref().map_or(&self.display, |(_, display)| display)
    }

    /// The scenario that the run follows at this moment.
    pub(crate) fn scenario(&self) -> &Rc<Scenario> {
        self.playhead.scenario()
    }

    pub(crate) fn tags(&self) -> Rc<ChipTags> {
        let (scenario, mut cached) = (self.scenario(), self.tags.borrow_mut());
        cached.take_if(|(of, _)| !Rc::ptr_eq(of, scenario));
        cached.get_or_insert_with(|| (scenario.clone(), ChipTags::of(scenario).into())).1.clone()
    }

    /// The index of the colour of the message's chip.
    pub fn colour(&self, message: &Message) -> usize {
        self.tags().colour(message, self.display())
    }

    /// The limit at which the run has stopped, if it has.
    pub fn exceeded_limit(&self) -> Option<Limit> {
        self.playhead.exceeded
    }

    pub fn now(&self) -> Time {
        self.playhead.now
    }

    /// How many events there are up to the end of the step that is being shown.
    pub fn simulated(&self) -> u64 {
        self.playhead.events
    }

    /// How many events have begun to show.
    pub fn shown(&self) -> u64 {
        self.main.first_unshown().unwrap_or(self.playhead.events)
    }

    /// How many events have finished showing.
    pub fn landed(&self) -> u64 {
        self.main.first_unfinished().unwrap_or(self.playhead.events)
    }

    /// The serial of the first event on screen that has not landed, also in a reversed tick.
    pub(crate) fn next_to_land(&self) -> u64 {
        let undone = self.undone.as_ref().and_then(|(hops, _)| hops.first_unfinished());
        undone.unwrap_or(self.landed())
    }

    /// How many events happened before the present instant.
    pub(crate) fn events_before_now(&self) -> u64 {
        self.playhead.events_before_now()
    }

    /// The count of events at the earliest moment that can be gone back to.
    pub fn earliest(&self) -> u64 {
        let start = self.timeline.index().start();
        if start == 0 { self.setup_events } else { start + 1 }
    }

    pub fn movements(&self) -> impl Iterator<Item = (&Movement, f64)> {
        let undone = self.undone.iter().map(|(lane, _)| lane);
        let movements =
            undone.chain([&self.main]).chain(self.lanes.values()).flat_map(HopSequence::movements);
        movements.map(|(movement, share)| (movement, if self.reduces_motion { 0.5 } else { share }))
    }

    /// True with too many messages in flight to follow, or to draw one by one.
    pub fn is_crowded(&self) -> bool {
        self.movements().nth(MOST_DRAWN_SINGLY).is_some()
    }

    pub fn ledger(&self) -> Ledger {
        self.display()
            .ledger(self.movements().filter(|(movement, _)| movement.carries_copy()).count() as u64)
    }

    /// The number of unacked messages to show for a queue. At flow pace, many deliveries and acks
    /// move at once, and would add up to more than the prefetch. So the broker's own count caps it.
    pub fn unacked(&self, queue: &NodeId) -> usize {
        let shown = self.display().queues.get(queue).map_or(0, |queue| queue.unacked.len());
        match queue {
            NodeId::Queue(at) if self.is_flowing() => shown.min(self.playhead.unacked(at)),
            _ => shown,
        }
    }

    /// The ring of a hash exchange.
    pub(crate) fn ring(&self, node: &NodeId) -> Option<&Rc<Ring>> {
        let NodeId::Exchange(address) = node else { return None };
        self.playhead.ring(address)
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

    pub(crate) fn next_due(&self) -> Option<Time> {
        self.timeline.next_due(&self.playhead)
    }

    /// The time of the next event. It skips the deadlines that the timeline knows to cause none.
    pub(super) fn next_event_due(&self) -> Option<Time> {
        self.timeline
            .index()
            .row(self.playhead.events)
            .map(|row| row.at)
            .or_else(|| self.next_due())
    }

    /// Moves the clock on, but no further than to the next thing that is due, or to the present of a
    /// run that goes on elsewhere.
    fn wait_until(&mut self, time: Time) {
        let time = self.timeline.complete_until().map_or(time, |it| time.min(Time::START + it.at));
        if time > self.now() {
            self.display.matched_bindings.clear();
            self.playhead.wait_until(self.next_due().map_or(time, |due| due.min(time)));
        }
    }

    /// Applies an input after the step that is being shown, and discards the run's recorded future.
    pub(super) fn act(&mut self, input: Input, pace: Pace) {
        self.undone = None;
        // A host cannot take back what it has done but the picture has not shown yet.
        if self.timeline.host().is_some() && !self.is_before_host() {
            self.take_known_steps();
        }
        self.timeline.append(&self.playhead, input);
        self.most_steps = 0;
        self.take_step(pace, |_| false);
        self.apply_events_before_hop();
    }

    /// Simulates one step. If `is_wanted` accepts one of its events, the step is shown at teaching
    /// pace, and that event's serial is returned.
    pub(super) fn take_step(
        &mut self,
        pace: Pace,
        is_wanted: impl Fn(&TickEvent) -> bool,
    ) -> Option<u64> {
        if self.has_too_much_to_show() {
            self.flush();
        }
        self.update_next_in_turn();
        let keep = self.landed();
        if self.main.is_idle() {
            self.marked_from = keep;
        }
        let events = self.timeline.advance(&mut self.playhead, keep);
        self.most_steps = self.most_steps.max(self.playhead.steps());
        let wanted = events
            .iter()
            .find(|tick_event| is_wanted(tick_event))
            .map(|tick_event| tick_event.serial);
        if pace == Pace::Flow && wanted.is_none() && self.main.is_idle() {
            events.into_iter().for_each(|tick_event| self.add_to_lane(tick_event));
        } else {
            self.land_flowing();
            if self.main.is_idle() {
                self.display.matched_bindings.clear();
            }
            events.into_iter().for_each(|tick_event| self.main.push(tick_event));
        }
        wanted
    }

    fn has_too_much_to_show(&self) -> bool {
        self.main.bytes() + self.flowing_bytes > MOST_BACKLOG_BYTES
    }

    fn add_to_lane(&mut self, tick_event: TickEvent) {
        self.add_to_lane_or_apply(self.lanes.len() < MOST_LANES, tick_event);
    }

    /// Adds the event to its message's lane. If there is no lane and none may be opened, the event
    /// is applied at once.
    fn add_to_lane_or_apply(&mut self, may_open_lane: bool, tick_event: TickEvent) {
        // A hang is applied at once. In a message's lane it could show after the consumer's
        // recovery.
        let is_hang = matches!(tick_event.event.what, EventKind::Client(ClientEvent::Hung(_)));
        let number = tick_event.event.message().filter(|_| !is_hang).map(|message| message.number);
        match number.filter(|number| may_open_lane || self.lanes.contains_key(number)) {
            Some(number) => {
                // Lanes overtake each other, which must decide neither the colours nor the edges.
                self.display.assign_colour(&tick_event.event);
                self.display.follow_external(&tick_event.event);
                self.flowing_bytes += tick_event.event.bytes();
                self.lanes.entry(number).or_default().push(tick_event);
            }
            None => self.display.apply(&tick_event.event),
        }
    }

    fn apply_events_before_hop(&mut self) {
        self.apply_events_before(u64::MAX);
    }

    pub(super) fn apply_events_before(&mut self, end: u64) {
        self.main.apply_events_before_hop(&mut self.display, end);
        self.update_next_in_turn();
    }

    /// Starts the next tick. Returns false if the current step has no hop left.
    pub(super) fn begin_tick(&mut self) -> bool {
        let has_begun = self.main.begin(&mut self.display);
        self.update_next_in_turn();
        has_begun
    }

    /// Plays the current tick for a duration in hops. If the tick ends, returns the time left over.
    pub(super) fn play_tick(&mut self, hops: f64) -> Option<f64> {
        let left_over = self.main.play(hops, &mut self.display);
        self.update_next_in_turn();
        left_over
    }

    pub(super) fn play_lanes(&mut self, hops: f64) {
        for lane in self.lanes.values_mut() {
            lane.play_on(
                hops * (lane.backlog() as f64 / SPEED_UP_BACKLOG).max(1.0).powi(2),
                &mut self.display,
            );
        }
        self.lanes.retain(|_, lane| !lane.is_idle());
        self.flowing_bytes = self.lanes.values().map(HopSequence::bytes).sum();
        // At flow pace, the marks on bindings and on the next consumer would only flicker.
        self.display.matched_bindings.clear();
        self.display.next_in_turn.clear();
    }

    pub(super) fn land_flowing(&mut self) {
        if self.is_flowing() {
            self.play_lanes(f64::INFINITY);
            self.update_next_in_turn();
        }
    }

    /// Finishes every hop that is under way or still to be shown.
    pub(super) fn flush(&mut self) {
        self.undone = None;
        self.land_flowing();
        self.main.play_on(f64::INFINITY, &mut self.display);
        self.update_next_in_turn();
    }

    /// Copies from the broker which consumers are next in turn. It waits until no hop is left to
    /// show, as the broker is ahead of the display until then.
    fn update_next_in_turn(&mut self) {
        if !self.has_hops_to_show() {
            self.display.next_in_turn = self.playhead.next_in_turn().cloned().collect();
        }
    }

    /// Goes to where `count` events have been shown. If that is within a tick, it goes to the
    /// tick's end.
    pub(super) fn go_to(&mut self, count: u64) {
        let count = count.clamp(self.earliest(), self.timeline.index().end());
        self.go_to_step_of(count.saturating_sub(1));
        loop {
            self.take_step(Pace::Teaching, |_| false);
            if self.playhead.events >= count {
                break;
            }
        }
        self.land_before(count);
    }

    /// Goes to just before the step that has this event, with nothing left to show.
    fn go_to_step_of(&mut self, serial: u64) {
        (self.playhead, self.display) = self.timeline.playhead_before(serial);
        (self.main, self.lanes, self.flowing_bytes, self.undone) = Default::default();
    }

    /// Finishes the waiting ticks, one by one, until `count` events have been shown.
    fn land_before(&mut self, count: u64) {
        self.apply_events_before(count);
        while self.landed() < count && self.begin_tick() {
            self.play_tick(f64::INFINITY);
            self.apply_events_before(count);
        }
    }

    /// Moves the clock to `time`. No event may happen before that time.
    pub(super) fn idle_until(&mut self, time: Time) {
        while self.next_due().is_some_and(|due| due < time) {
            self.take_step(Pace::Teaching, |_| false);
            self.flush();
        }
        self.wait_until(time);
    }

    /// Prepares the next tick to be shown in reverse. `end` is the event count at the tick's end.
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

    /// Shows the undone tick at this progress, from 1 down to 0. At 0 it is removed.
    pub(super) fn show_reverse(&mut self, share: f64) {
        self.undone.take_if(|_| share <= 0.0);
        self.undone.iter_mut().for_each(|(lane, _)| lane.hold_at(share));
    }
}
