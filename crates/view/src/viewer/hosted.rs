//! Showing a run whose present has been handed over to a host, which runs programs on it.
//!
//! The host goes on only when the picture has shown all that has happened. So Pause, Step and the
//! speed work on programs too.

use hopscope_broker::time::Time;
use hopscope_engine::scenario::Pace;
use hopscope_engine::timeline::{Input, JournalEntry, RunPoint, RunPosition, RunState};

use super::{PlayState, SeekTarget, Viewer};

impl Viewer {
    /// Makes the moment on screen the run's present, and returns the run as it is there.
    pub fn hand_over(&mut self) -> RunState {
        self.set_story(None);
        self.catch_up();
        self.external_inputs.clear();
        self.playback.hand_over()
    }

    /// False again after a restart.
    pub fn is_handed_over(&self) -> bool {
        self.player().timeline().host().is_some()
    }

    /// True if the user has gone back from the furthest moment that was shown.
    pub fn is_before_host(&self) -> bool {
        self.player().is_before_host()
    }

    /// Takes the host's next entries, and the position that it has come to.
    pub fn follow_host(&mut self, entries: Vec<JournalEntry>, position: RunPosition) {
        self.playback.follow_host(entries, position);
    }

    /// Says when the host expects something to happen next.
    pub fn set_host_due(&mut self, next_due: Option<Time>) {
        self.playback.set_host_due(next_due);
    }

    /// The user's inputs since the last call, and the point at which the first was made.
    pub fn take_new_inputs(&mut self) -> Option<(RunPoint, Vec<Input>)> {
        self.playback.take_new_inputs()
    }

    /// Begins to show what the host has done. If the picture is then ready for more, this returns
    /// the time up to which the host may go on.
    pub fn time_for_host(&mut self) -> Option<Time> {
        match self.play_state {
            PlayState::Playing => self.playback.time_for_host(self.playback.pace()),
            PlayState::Stepping => self.playback.time_for_host(Pace::Teaching),
            PlayState::Seeking(SeekTarget::End { until }) => {
                self.playback.skip_to_host();
                Some(until.map_or(Time::END, |until| Time::START + until))
            }
            _ => None,
        }
    }

    /// Shows all that the host has done as done.
    pub fn skip_to_host(&mut self) {
        self.playback.skip_to_host();
    }
}
