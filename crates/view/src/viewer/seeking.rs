//! Jumping to another moment: with the scrubber, or a long way forward in slices.

use std::ops::Range;

use hopscope_broker::time::{Span, Time};
use hopscope_engine::link::{InstantCounts, Moment};

use super::{PlayState, Viewer};

/// How many simulation steps one slice takes, beyond those that the timeline already has.
const STEPS_PER_SLICE: usize = 1000;
/// [`Viewer::seek`] gives up after this many steps, which take a few seconds.
const MOST_STEPS_AT_ONCE: usize = 500_000;

/// Where a seek in slices is going.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SeekTarget {
    /// A link's moment. The viewer pauses there.
    Moment(Moment),
    /// The end of the run, or the time `until` if that comes first. The viewer plays on from there.
    End { until: Option<Span> },
}

impl Viewer {
    /// Pauses at any time, however far ahead. It may stop short, and
    /// [`Playback::shortfall`](crate::scene::Playback::shortfall) then says why.
    pub fn seek(&mut self, time: Time) {
        self.playback.seek(time, MOST_STEPS_AT_ONCE);
        self.pause();
    }

    /// Starts a seek that goes one slice further at each [`Viewer::advance`], so that the controls
    /// still answer. Any other control cancels it.
    pub fn start_seeking(&mut self, target: SeekTarget) {
        self.play_state = PlayState::Seeking(target);
        self.advance(0.0);
    }

    /// The time that a seek in slices is going to, if one is under way and that is known.
    pub fn seeking_time(&self) -> Option<Time> {
        let time = match self.play_state {
            PlayState::Seeking(SeekTarget::Moment(moment)) => moment.time,
            PlayState::Seeking(SeekTarget::End { until }) => until?,
            _ => return None,
        };
        Some(Time::START + time)
    }

    pub(super) fn seek_one_slice(&mut self, target: SeekTarget) {
        match target {
            SeekTarget::Moment(moment) => self.approach_moment(moment),
            SeekTarget::End { until } => {
                self.approach_end(Time::START + until.unwrap_or(Span::MAX))
            }
        }
    }

    fn approach_moment(&mut self, Moment { time, events, counting, wire }: Moment) {
        let time = Time::START + time;
        let has_ended = self.playback.seek(time, STEPS_PER_SLICE);
        let (player, hops) = (self.player(), self.playback.awaited_hops.as_ref());
        let earlier = player.events_before_now();
        let counts = InstantCounts::new(player.timeline(), counting, time, earlier);
        // An instant may have far more events than the moment needs, or than a run remembers.
        let needed = hops.map_or(events, |hops| hops.events);
        let is_there = player.now() == time
            && (has_ended || counts.to_link(player.shown() - earlier) > needed);
        if is_there {
            let events = counts.to_player(events, wire);
            self.playback.awaited_hops = hops.and_then(|hops| counts.hops_to_player(hops, events));
            if !self.playback.restore_awaited_hops() {
                self.show_only(events);
            }
        }
        if is_there || has_ended {
            self.pause();
        }
    }

    /// Goes back until only `events` of the present instant's events are shown.
    fn show_only(&mut self, events: u64) {
        let now = self.playback.now();
        let count = self.player().events_before_now().saturating_add(events);
        if count < self.player().shown() {
            self.playback.go_to(0, count);
            self.playback.set_clock(now);
        }
    }

    fn approach_end(&mut self, limit: Time) {
        let (horizon, due) = (self.player().timeline().furthest_time(), self.player().next_due());
        let next = due.map_or(horizon, |due| due.max(horizon)).min(limit);
        let has_arrived = self.playback.seek(next, STEPS_PER_SLICE);
        if self.playback.is_finished() || (has_arrived && next == limit) {
            self.play();
        }
    }

    /// The other run, and the serials of its events that come after the active run's last one.
    fn later_events_of_other_run(&self) -> Option<(usize, Range<u64>)> {
        let other = (0..self.runs.len()).find(|&run| run != self.active)?;
        let (own, others) =
            (self.player().timeline().index(), self.playback.players[other].timeline().index());
        let last = own.row(own.end().checked_sub(1)?)?.at;
        Some((other, others.count_while(|at| at <= last)..others.end()))
    }

    /// The scrubber's range and its position. It counts the active run's events, and goes on with
    /// the other run's if that lasts longer.
    pub fn scrubber(&self) -> (Range<u64>, u64) {
        let (player, end) = (self.player(), self.player().timeline().index().end());
        let (extra, extra_shown) =
            self.later_events_of_other_run().map_or((0, 0), |(other, serials)| {
                let shown = self.playback.players[other].shown();
                (serials.end - serials.start, shown.saturating_sub(serials.start))
            });
        (player.earliest()..end + extra, player.shown() + extra_shown)
    }

    /// Pauses at a position within the range of [`Viewer::scrubber`].
    pub fn scrub(&mut self, position: u64) {
        let beyond = position.saturating_sub(self.player().timeline().index().end());
        match self.later_events_of_other_run().filter(|_| beyond > 0) {
            Some((other, serials)) => self.playback.go_to(other, serials.start + beyond),
            None => self.playback.go_to(self.active, position),
        }
        self.pause();
    }
}
