//! Keeps the picture and the host of a run in step. See `viewer/hosted.rs`.

use hopscope_broker::time::Time;
use hopscope_engine::scenario::Pace;
use hopscope_engine::timeline::{Input, JournalEntry, RunPoint, RunPosition, RunState};

use super::{MOST_STEPS_PER_FRAME, Playback};

impl Playback {
    pub(crate) fn hand_over(&mut self) -> RunState {
        self.interrupt();
        self.players[0].hand_over()
    }

    pub(crate) fn follow_host(&mut self, entries: Vec<JournalEntry>, position: RunPosition) {
        let has_moved = Time::START + position.at > self.players[0].present();
        self.follow(entries, position);
        if has_moved {
            self.set_clock(Time::START + position.at);
        }
    }

    pub(crate) fn set_host_due(&mut self, next_due: Option<Time>) {
        self.players[0].timeline_mut().set_host_due(next_due);
    }

    pub(crate) fn take_new_inputs(&mut self) -> Option<(RunPoint, Vec<Input>)> {
        self.players[0].timeline_mut().take_new_inputs()
    }

    pub(crate) fn time_for_host(&mut self, pace: Pace) -> Option<Time> {
        if pace == Pace::Flow && self.is_at_flow_pace() {
            for _ in 0..MOST_STEPS_PER_FRAME {
                if self.stop.is_some() || self.next_due().is_none_or(|due| due > self.now()) {
                    break;
                }
                self.take_step(0, Pace::Flow);
            }
        } else if !self.players[0].is_in_mid_hop() {
            self.begin_tick(0);
        }
        let player = &self.players[0];
        let has_caught_up = self.stop.is_none()
            && !player.has_ticks_to_show()
            && player.next_due().is_none()
            && player.now() == player.present();
        has_caught_up.then(|| self.wanted_time.max(self.now()))
    }

    pub(crate) fn skip_to_host(&mut self) {
        if self.players[0].is_before_host() {
            self.go_to(0, u64::MAX);
        }
        self.players[0].take_known_steps();
        self.flush();
        self.set_clock(self.players[0].present());
    }
}
