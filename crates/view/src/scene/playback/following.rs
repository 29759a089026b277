//! Keeps the picture near the present of a run that goes on elsewhere.
//!
//! A few messages are shown one hop after another, however fast they really went. When more come than
//! can be shown in that way, they flow, until the run has been quiet for a while.

use hopscope_broker::amqp::Method;
use hopscope_broker::time::{Span, Time};
use hopscope_engine::scenario::Pace;
use hopscope_engine::sim::ClientInput;
use hopscope_engine::timeline::{Input, JournalEntry, RunPosition};

use super::{FLOW_HOP, MOST_STEPS_PER_FRAME, Playback};
use crate::scene::Player;

/// Messages flow if more ticks than this wait to be shown. That is about six messages' worth.
const MOST_WAITING_TICKS: usize = 24;
/// They also flow if more ticks than this wait, and those came over a longer time than this.
const STREAM: (usize, Span) = (8, Span::seconds(4));
/// After a pause of this length, messages are shown hop by hop again.
const QUIET: Span = Span::seconds(3);
/// Real seconds for the time between two ticks that wait, however long it was.
const LONGEST_WAIT: f64 = 0.1;
/// Flowing messages set off over about this many real seconds, which evens out their arrival in batches.
const SPREAD: f64 = 0.3;
/// How far the picture may fall behind so that a node stays until its hops have landed.
const LONGEST_STAY: Span = Span::seconds(2);
/// With more steps than this to show, the picture jumps to the present.
const MOST_WAITING_STEPS: u64 = 10_000;
/// How many steps are simulated at a time, so that the page stays responsive.
const STEPS_AT_A_TIME: usize = 6000;
/// The timeline cannot forget what lies after the picture, so it simulates no more events than this
/// beyond it.
const MOST_EVENTS_AHEAD: u64 = 500_000;

impl Playback {
    /// Adds the run's next entries and simulates them. The picture and its hops stay as they are.
    pub(crate) fn follow(&mut self, entries: Vec<JournalEntry>, complete_until: RunPosition) {
        let player = &mut self.players[0];
        let (keep, timeline) = (player.landed(), player.timeline_mut());
        timeline.follow(entries, complete_until);
        if timeline.index().end() - keep < MOST_EVENTS_AHEAD {
            timeline.simulate(STEPS_AT_A_TIME, keep);
        }
    }

    /// Prepares [`Playback::keep_up`] for what [`Playback::follow`] has added.
    pub(crate) fn choose_pace(&mut self) {
        let player = &self.players[0];
        if player.waiting_steps() > MOST_WAITING_STEPS {
            self.pace = Pace::Flow;
            return self.go_to_present();
        }
        let waiting: Vec<_> = player.waiting_ticks().take(MOST_WAITING_TICKS + 1).collect();
        if let (Some(&first), Some(&last)) = (waiting.first(), waiting.last()) {
            let is_stream = waiting.len() > STREAM.0 && last - first > STREAM.1;
            if is_stream || waiting.len() > MOST_WAITING_TICKS {
                self.pace = Pace::Flow;
            } else if !player.is_flowing() && player.was_quiet_before(first) {
                self.pace = Pace::Teaching;
            }
        }
        self.idle_until_present();
    }

    /// Shows all that has been simulated as done.
    pub(crate) fn go_to_present(&mut self) {
        self.go_to(0, u64::MAX);
        self.set_clock(self.players[0].timeline().furthest_time());
        self.idle_until_present();
    }

    /// Moves the clock to the run's, if nothing is left to show.
    fn idle_until_present(&mut self) {
        if self.is_finished() {
            self.set_clock(self.players[0].present());
        }
    }

    /// Plays towards the present for this many real seconds. Returns true if a breakpoint stopped it.
    pub(crate) fn keep_up(&mut self, seconds: f64) -> bool {
        if !self.is_at_flow_pace() {
            return self.play_ticks(seconds, LONGEST_WAIT);
        }
        let share = self.players[0].waiting_steps() as f64 * seconds / SPREAD;
        for _ in 0..(share.ceil() as usize).clamp(1, MOST_STEPS_PER_FRAME) {
            let may_go_on = self.stop.is_none() && !self.players[0].awaits_landing();
            let Some(due) = self.next_due().filter(|_| may_go_on) else { break };
            self.set_clock(due);
            self.take_step(0, Pace::Flow);
        }
        self.players[0].play_lanes(seconds / FLOW_HOP);
        false
    }

    /// Each method of a real client has an instant of its own, and most show nothing. This goes past
    /// those to the instant of the next tick, or else to the present.
    pub(crate) fn skip_to_next_tick(&mut self) {
        let player = &self.players[0];
        if !player.is_in_mid_hop() && !player.is_flowing() {
            let next = player.waiting_ticks().next();
            let time = next.unwrap_or_else(|| player.timeline().furthest_time());
            if time > self.now() {
                self.flush();
                self.set_clock(time);
            }
        }
    }

    /// Like [`Playback::skip_to_next_tick`], but back to the end of the last tick.
    pub(crate) fn skip_to_last_tick(&mut self) {
        let player = &self.players[0];
        if !player.is_in_mid_hop() {
            let end = player.timeline().index().tick_end_by(player.shown());
            self.go_to(0, end.unwrap_or(0));
        }
    }
}

impl Player {
    /// The steps that have been simulated and not yet played.
    fn waiting_steps(&self) -> u64 {
        self.timeline().known_steps().saturating_sub(self.point().steps())
    }

    /// The time of each tick that has been simulated and has not landed.
    fn waiting_ticks(&self) -> impl Iterator<Item = Time> {
        self.timeline().index().ticks_from(self.landed())
    }

    fn was_quiet_before(&self, time: Time) -> bool {
        let index = self.timeline().index();
        let last = index.tick_end_by(self.landed()).and_then(|end| index.row(end - 1));
        last.is_none_or(|row| time - row.at > QUIET)
    }

    /// True if the next entry would take a node or an edge from under the messages that flow.
    fn awaits_landing(&self) -> bool {
        let next = self.timeline().journal().1.get(self.point().inputs);
        next.is_some_and(|entry| {
            let at = Time::START + entry.at;
            self.is_flowing()
                && removes_part(&entry.input)
                && self.next_due() == Some(at)
                && (self.present() - at < LONGEST_STAY || self.waiting_ticks().next().is_none())
        })
    }
}

fn removes_part(input: &Input) -> bool {
    match input {
        Input::Client(_, ClientInput::Method(_, method)) => matches!(
            **method,
            Method::ConnectionClose
                | Method::ChannelClose
                | Method::Cancel(_)
                | Method::QueueDelete(_)
                | Method::ExchangeDelete(_)
        ),
        Input::Client(_, input) => *input == ClientInput::Drop,
        _ => false,
    }
}
