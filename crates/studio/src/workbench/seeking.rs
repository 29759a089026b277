//! A long way forward in a run, in slices, so that the controls answer meanwhile.

use super::{Transport, Workbench};
use hopscope_broker::time::{Span, Time};
use hopscope_engine::link::Moment;

/// Of the simulation, besides those that the timeline already knows.
const STEPS_A_SLICE: usize = 1000;
/// A seek that is not sliced stops short after this many, which take a few seconds.
const STEPS_AT_ONCE: usize = 500_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Destination {
    Moment(Moment),
    /// Where a lesson's goals are judged. It plays on from there, for the next edit's sake.
    Verdict,
}

impl Workbench {
    /// Pauses at a time that the run need not have come near yet. It may stop short, which
    /// [`Playback::shortfall`](hopscope_view::scene::Playback::shortfall) tells.
    pub fn seek(&mut self, time: Time) {
        self.playback.seek(time, STEPS_AT_ONCE);
        self.pause();
    }

    /// Goes on at each [`Workbench::advance`]. Any other control cancels it.
    pub fn set_out_for(&mut self, destination: Destination) {
        self.transport = Transport::Seeking(destination);
        self.advance(0.0);
    }

    /// The time that it is on its way to, if that is known.
    pub fn seeking_time(&self) -> Option<Time> {
        let time = match self.transport {
            Transport::Seeking(Destination::Moment(moment)) => moment.time,
            Transport::Seeking(Destination::Verdict) => self.study.as_ref()?.lesson.until?,
            _ => return None,
        };
        Some(Time::START + time)
    }

    pub(super) fn seek_a_slice(&mut self, destination: Destination) {
        match destination {
            Destination::Moment(Moment { time, events }) => {
                let time = Time::START + time;
                let has_ended = self.playback.seek(time, STEPS_A_SLICE);
                let (player, hops) = (self.player(), self.playback.awaited_hops.as_ref());
                // An instant may have far more events than the moment needs, or than a run remembers.
                let needed = hops.map_or(events, |hops| hops.events);
                let is_there = player.now() == time
                    && (has_ended || player.shown() - player.events_before_now() > needed);
                if is_there && !self.playback.show_awaited_hops() {
                    self.show_only(events);
                }
                if is_there || has_ended {
                    self.pause();
                }
            }
            Destination::Verdict => {
                let (horizon, due) =
                    (self.player().timeline().horizon(), self.player().sim().next_due());
                let limit = self.seeking_time().unwrap_or(Time::START + Span::MAX);
                self.playback
                    .seek(due.map_or(horizon, |due| due.max(horizon)).min(limit), STEPS_A_SLICE);
                if self.assessment().is_none_or(|assessment| assessment.has_ended) {
                    self.play();
                }
            }
        }
    }

    /// So many of the present instant's events.
    fn show_only(&mut self, events: u64) {
        let now = self.playback.now();
        let count = self.player().events_before_now().saturating_add(events);
        if count < self.player().shown() {
            self.playback.go_to(0, count);
            self.playback.set_clock(now);
        }
    }
}
