//! Plays one run, or two on one clock, in real time.

mod following;
mod hosted;
mod time_travel;

use super::Player;
use hopscope_broker::collections::OrderedSet;
use hopscope_broker::time::{Span, Time};
use hopscope_engine::link::Hops;
use hopscope_engine::scenario::{Pace, Scenario};
use hopscope_engine::sim::EventKind;
use hopscope_engine::timeline::{Category, Input, TickEvent, Timeline};

/// Real seconds for one hop at normal speed: at teaching pace, and at flow pace.
pub(crate) const TEACHING_HOP: f64 = 0.7;
const FLOW_HOP: f64 = 0.4;
/// At normal speed, a longer idle time is fast-forwarded so that it takes this many real seconds.
pub(crate) const LONGEST_WAIT: f64 = 5.0;
/// Real seconds for the jump to the next deadline in a single step.
const STEP_JUMP: f64 = 0.5;
/// If more steps than this are due in one frame, the virtual clock slows down, so that the page
/// stays responsive.
const MOST_STEPS_PER_FRAME: usize = 1000;

/// Turns real time into progress for its players, and keeps their virtual clocks together.
pub struct Playback {
    pub players: Vec<Player>,
    pace: Pace,
    pub speed: f64,
    pub breakpoints: Breakpoints,
    /// The player's index and the event's serial at which a breakpoint will stop the run.
    stop: Option<(usize, u64)>,
    /// The serial of the first run's event at which a story's next caption comes.
    story_stop: Option<u64>,
    /// The start and end of the idle time that the clock is moving through.
    jump: Option<(Time, Time)>,
    /// How far the clock should have come. It lags while a host has yet to get there.
    wanted_time: Time,
    /// The fraction of a tick that Back still has to show in reverse.
    reversing: f64,
    /// The hops to restore once a seek reaches a link's moment.
    pub(crate) awaited_hops: Option<Hops>,
}

/// The events at which playing pauses.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Breakpoints {
    pub categories: OrderedSet<Category>,
    /// Any hop of the message with this number.
    pub message: Option<u64>,
}

impl Breakpoints {
    pub fn toggle(&mut self, category: Category) {
        if !self.categories.remove(&category) {
            self.categories.insert(category);
        }
    }
    fn matches(&self, tick_event: &TickEvent) -> bool {
        let is_followed = tick_event.is_hop
            && tick_event
                .event
                .message()
                .is_some_and(|message| Some(message.number) == self.message);
        let waits = matches!(&tick_event.event.what, EventKind::Caption(caption) if caption.wait);
        waits
            || is_followed
            || (!self.categories.is_empty()
                && tick_event.event.wire().is_none()
                && self.categories.contains(&Category::of(&tick_event.event)))
    }
}

impl Playback {
    /// Plays the timeline at the scenario's pace and speed.
    pub(crate) fn new(timeline: Timeline, scenario: &Scenario) -> Playback {
        let (pace, speed) = (scenario.pace, scenario.speed.unwrap_or(1.0));
        Playback {
            players: vec![Player::new(timeline)],
            pace,
            speed,
            breakpoints: Breakpoints::default(),
            stop: None,
            story_stop: None,
            jump: None,
            wanted_time: Time::START,
            reversing: 0.0,
            awaited_hops: None,
        }
    }

    /// Replaces the runs with these, which have not begun.
    pub(crate) fn restart(&mut self, timelines: impl Iterator<Item = Timeline>) {
        self.players = timelines.map(Player::new).collect();
        self.interrupt();
    }

    fn interrupt(&mut self) {
        (self.stop, self.story_stop, self.jump) = (None, None, None);
        self.wanted_time = Time::START;
        self.reverse(f64::INFINITY);
    }

    /// The latest of the players' times. They differ only if a run has stopped at a limit.
    pub fn now(&self) -> Time {
        self.players.iter().map(Player::now).max().unwrap_or_default()
    }

    pub fn pace(&self) -> Pace {
        self.pace
    }

    pub fn set_pace(&mut self, pace: Pace) {
        self.players.iter_mut().for_each(Player::land_flowing);
        self.pace = pace;
    }

    /// For a reader who prefers reduced motion: chips stand in the middle of their paths.
    pub fn set_reduced_motion(&mut self, reduces_motion: bool) {
        self.players.iter_mut().for_each(|player| player.reduces_motion = reduces_motion);
    }

    /// Finishes every hop that is under way or still to be shown.
    pub fn flush(&mut self) {
        self.players.iter_mut().for_each(Player::flush);
    }

    /// Gives one player an input from the user.
    pub(crate) fn act(&mut self, player: usize, input: Input, pace: Pace) {
        self.interrupt();
        self.players[player].act(input, pace);
    }

    fn any(&self, test: fn(&Player) -> bool) -> bool {
        self.players.iter().any(test)
    }

    pub fn has_hops_to_show(&self) -> bool {
        self.any(Player::has_hops_to_show)
    }

    fn next_due(&self) -> Option<Time> {
        self.players.iter().filter_map(Player::next_due).min()
    }

    fn host_due(&self) -> Option<Time> {
        self.players[0].host_due()
    }

    /// True when nothing more will happen unless the user acts.
    pub fn is_finished(&self) -> bool {
        !self.has_hops_to_show() && self.next_due().or(self.host_due()).is_none()
    }

    /// The length of the idle stretch that is being skipped, if one is.
    pub fn skipping(&self) -> Option<Span> {
        let length = self.jump.map(|(from, to)| to - from)?;
        (length.as_seconds_f64() > LONGEST_WAIT * self.speed.max(1.0)).then_some(length)
    }

    /// Plays for this many real seconds. Returns true if a breakpoint stopped it.
    pub(crate) fn play(&mut self, seconds: f64) -> bool {
        self.reverse(f64::INFINITY);
        if self.is_at_flow_pace() {
            self.play_at_flow_pace(seconds);
            return false;
        }
        self.play_ticks(seconds, LONGEST_WAIT / self.speed.clamp(1.0, 10.0))
    }

    /// Ticks that were begun at teaching pace are finished first.
    fn is_at_flow_pace(&self) -> bool {
        self.pace == Pace::Flow && !self.any(Player::has_ticks_to_show)
    }

    /// Plays one tick after another. Returns true if a breakpoint stopped it.
    fn play_ticks(&mut self, seconds: f64, longest_wait: f64) -> bool {
        let mut left = Some(seconds);
        for _ in 0..MOST_STEPS_PER_FRAME {
            let is_done = self.is_finished() || self.is_at_flow_pace();
            let Some(seconds) = left.filter(|_| !is_done) else { break };
            let hop = if self.pace == Pace::Flow { FLOW_HOP } else { TEACHING_HOP / self.speed };
            left = self.play_one_tick(seconds, hop, longest_wait);
            if self.has_stopped() {
                self.stop = None;
                return true;
            }
        }
        false
    }

    /// Makes [`Playback::play`] stop once the first run has shown the event with this serial.
    pub(crate) fn stop_after(&mut self, serial: Option<u64>) {
        let before = std::mem::replace(&mut self.story_stop, serial);
        self.stop.take_if(|(_, stop)| Some(*stop) == before);
        // An event of a later step is found when that step is taken.
        let is_in_this_step = |serial: &u64| *serial < self.players[0].simulated();
        self.stop = self.stop.or(serial.filter(is_in_this_step).map(|serial| (0, serial)));
    }

    fn has_stopped(&self) -> bool {
        self.stop.is_some_and(|(player, serial)| self.players[player].landed() > serial)
    }

    /// Plays part of a single tick. Returns true once the tick is over.
    pub(crate) fn play_tick(&mut self, seconds: f64) -> bool {
        self.reverse(f64::INFINITY);
        if self.any(Player::is_flowing) {
            self.players.iter_mut().for_each(Player::land_flowing);
            return true;
        }
        // The user steps in order to watch, so a step is at most twice as fast as normal.
        let is_over =
            self.play_one_tick(seconds, TEACHING_HOP / self.speed.min(2.0), STEP_JUMP).is_some();
        self.stop = self.stop.filter(|_| !self.has_stopped());
        is_over
    }

    /// Plays no further than the end of one tick, and then returns the seconds left over.
    fn play_one_tick(&mut self, seconds: f64, hop: f64, longest_wait: f64) -> Option<f64> {
        if !self.any(Player::is_in_mid_hop) {
            (0..self.players.len()).for_each(|player| self.begin_tick(player));
        }
        if self.any(Player::is_in_mid_hop) {
            let hopping = self.players.iter_mut().filter(|player| player.is_in_mid_hop());
            // Time is left over only if every player's tick has ended.
            let left_over = hopping
                .map(|player| player.play_tick(seconds / hop))
                .reduce(|a, b| Some(a?.min(b?)));
            return left_over.flatten().map(|hops| hops * hop);
        }
        match (self.players.iter().filter_map(Player::next_event_due).min(), self.host_due()) {
            _ if self.has_stopped() => Some(seconds),
            (Some(due), _) => self.wait(due, seconds, longest_wait),
            (None, Some(due)) if due > self.now() => {
                self.wait(due, seconds, longest_wait).filter(|_| self.now() == due)
            }
            (None, Some(_)) => None,
            (None, None) => Some(seconds),
        }
    }

    /// Takes the player's steps that are due now, until one has a hop to show.
    fn begin_tick(&mut self, index: usize) {
        for _ in 0..MOST_STEPS_PER_FRAME {
            if let Some((_, serial)) = self.stop.filter(|(player, _)| *player == index) {
                self.players[index].apply_events_before(serial + 1);
            }
            let has_stopped = self.has_stopped();
            let player = &mut self.players[index];
            if has_stopped
                || player.begin_tick()
                || player.next_due().is_none_or(|due| due > player.now())
            {
                return;
            }
            self.take_step(index, Pace::Teaching);
        }
    }

    fn take_step(&mut self, index: usize, pace: Pace) {
        let matched = self.players[index].take_step(pace, |it| {
            self.breakpoints.matches(it) || self.story_stop == Some(it.serial)
        });
        self.stop = self.stop.or(matched.map(|serial| (index, serial)));
    }

    /// Moves the clock towards `due`. If it gets there, returns the seconds left over.
    fn wait(&mut self, due: Time, seconds: f64, longest_wait: f64) -> Option<f64> {
        let now = self.now();
        let (from, _) = self.jump.filter(|(_, to)| *to == due).unwrap_or((now, due));
        let rate = self.speed.max((due - from).as_seconds_f64() / longest_wait);
        let needed = (due - now).as_seconds_f64() / rate;
        let has_arrived = needed <= seconds;
        self.set_clock(if has_arrived {
            due
        } else {
            now + Span::from_seconds_f64(seconds * rate)
        });
        self.jump = (!has_arrived).then_some((from, due));
        has_arrived.then_some(seconds - needed)
    }

    pub(crate) fn set_clock(&mut self, time: Time) {
        self.wanted_time = self.wanted_time.max(time);
        self.players.iter_mut().for_each(|player| player.idle_until(time));
    }

    fn play_at_flow_pace(&mut self, seconds: f64) {
        let until = self.now() + Span::from_seconds_f64(seconds * self.speed);
        let next_due = self.next_due().or(self.host_due());
        if let Some(due) = next_due.filter(|&due| due > until && !self.has_hops_to_show()) {
            self.wait(due, seconds, LONGEST_WAIT);
            return;
        }
        self.jump = None;
        for _ in 0..MOST_STEPS_PER_FRAME {
            let Some(due) = self.next_due().filter(|_| self.stop.is_none()) else { break };
            self.set_clock(due.min(until));
            match self
                .players
                .iter()
                .position(|player| player.next_due().is_some_and(|due| due <= player.now()))
            {
                Some(index) => self.take_step(index, Pace::Flow),
                None => break,
            }
        }
        if self.host_due().is_some() && self.next_due().is_none() {
            self.set_clock(until);
        }
        let hops = seconds / FLOW_HOP * self.speed.min(1.0);
        self.players.iter_mut().for_each(|player| player.play_lanes(hops));
    }
}
