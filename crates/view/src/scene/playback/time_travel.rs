//! Going back a tick, and jumping to any moment.

use super::Playback;
use crate::scene::Player;
use hopscope_broker::time::Time;
use hopscope_engine::scenario::Pace;
use hopscope_engine::sim::RunError;

/// Real seconds in which an undone tick is shown in reverse.
const REVERSE_HOP: f64 = 0.45;

impl Playback {
    pub fn can_go_back(&self) -> bool {
        self.players.iter().any(|player| {
            player.shown() > player.earliest() || player.now() > player.earliest_time()
        })
    }

    /// Undoes the last tick: a hop if there was one at this instant, and otherwise the clock's jump.
    pub(crate) fn back(&mut self) {
        self.interrupt();
        let now = self.now();
        let mut has_undone_hop = false;
        for player in &mut self.players {
            if let Some((start, end)) = player.last_tick_at(now) {
                player.go_to(start);
                player.idle_until(now);
                player.prepare_reverse(end);
                has_undone_hop = true;
            }
        }
        if has_undone_hop {
            self.reversing = 1.0;
            return;
        }
        let then = self
            .players
            .iter()
            .map(|player| player.last_time_before(now))
            .max()
            .unwrap_or_default();
        for player in &mut self.players {
            player.go_to(player.last_stop_at(then));
            player.idle_until(then);
        }
    }

    /// Shows the undone tick in reverse for this many real seconds. Returns true once that is over.
    pub(crate) fn reverse(&mut self, seconds: f64) -> bool {
        self.reversing = (self.reversing - seconds / REVERSE_HOP).max(0.0);
        self.players.iter_mut().for_each(|player| player.show_reverse(self.reversing));
        self.reversing == 0.0
    }

    /// Moves the player `leader` to where it has shown `count` events, and the other to the same
    /// time.
    pub(crate) fn go_to(&mut self, leader: usize, count: u64) {
        self.interrupt();
        self.players[leader].go_to(count);
        let now = self.players[leader].now();
        for (_, player) in self.players.iter_mut().enumerate().filter(|(index, _)| *index != leader)
        {
            player.go_to_time(now);
        }
    }

    /// Goes to just after everything that happens at this time, which may be far ahead. Returns
    /// false if it stopped short, after simulating `steps` new steps.
    pub fn seek(&mut self, time: Time, steps: usize) -> bool {
        let known = self
            .players
            .iter()
            .map(|player| player.timeline().furthest_time())
            .fold(time, Time::min);
        self.go_to_time(known);
        let stops: Vec<_> =
            self.players.iter_mut().filter_map(|player| player.run_to(time, steps)).collect();
        self.set_clock(stops.iter().copied().fold(time, Time::min));
        stops.is_empty()
    }

    /// If a run has passed a limit, the error that says so.
    pub fn overload(&self) -> Option<RunError> {
        self.players
            .iter()
            .find_map(|player| Some(RunError::past_limit(player.exceeded_limit()?, player.now())))
    }

    /// After a seek to `time`, returns the reason if the runs are not at exactly that time.
    pub fn shortfall(&self, time: Time) -> Option<RunError> {
        let now = self.now();
        self.overload().or_else(|| {
            if now > time {
                Some(RunError::TimeForgotten { time: now })
            } else {
                let has_more = self.next_due().is_some_and(|due| due <= time);
                has_more.then_some(RunError::TimeNotReached { time: now })
            }
        })
    }

    /// Restores a link's hops, once the run is at their time. Returns false if it cannot.
    pub(crate) fn restore_awaited_hops(&mut self) -> bool {
        let Some(hops) = self.awaited_hops.take() else { return false };
        let is_shown = self.players[0].restore_hops(&hops);
        if self.players[0].is_flowing() {
            self.pace = Pace::Flow;
        }
        is_shown
    }

    /// Goes to just after everything that happens at this time.
    pub(crate) fn go_to_time(&mut self, time: Time) {
        self.interrupt();
        let time = self.players.iter().map(Player::earliest_time).fold(time, Time::max);
        self.players.iter_mut().for_each(|player| player.go_to_time(time));
    }
}

impl Player {
    fn time_of(&self, serial: u64) -> Option<Time> {
        self.timeline().index().row(serial).map(|row| row.at)
    }

    /// Takes up to `steps` steps towards `time`. Returns the time reached if they were not enough.
    fn run_to(&mut self, time: Time, steps: usize) -> Option<Time> {
        for _ in 0..steps {
            self.next_due().filter(|&due| due <= time)?;
            self.take_step(Pace::Teaching, |_| false);
            self.flush();
        }
        Some(self.now())
    }

    fn earliest_time(&self) -> Time {
        match self.earliest() {
            // A program may sleep or print long before the run's first event.
            0 if self.timeline().host().is_some() => Time::START,
            count => self.time_of(count.saturating_sub(1)).unwrap_or_default(),
        }
    }

    fn go_to_time(&mut self, time: Time) {
        self.go_to(self.timeline().index().count_while(|at| at <= time));
        self.idle_until(time);
    }

    /// The event counts before and after the current or last tick, if that tick is at this time.
    fn last_tick_at(&self, now: Time) -> Option<(u64, u64)> {
        let index = self.timeline().index();
        let end =
            if self.is_in_mid_hop() { self.shown() } else { index.tick_end_by(self.shown())? };
        let before = index
            .tick_end_by(end - 1)
            .unwrap_or(0)
            .max(index.count_while(|at| at < now))
            .max(self.earliest());
        (before < end).then_some((before, end))
    }

    fn last_time_before(&self, now: Time) -> Time {
        let count = self.timeline().index().count_while(|at| at < now);
        count
            .checked_sub(1)
            .and_then(|last| self.time_of(last))
            .unwrap_or_default()
            .max(self.earliest_time())
    }

    /// The event count at the end of the last tick at this time. If there is no such tick, the
    /// count of the events before this time.
    fn last_stop_at(&self, time: Time) -> u64 {
        let index = self.timeline().index();
        index
            .tick_end_by(index.count_while(|at| at <= time))
            .unwrap_or(0)
            .max(index.count_while(|at| at < time))
    }
}
