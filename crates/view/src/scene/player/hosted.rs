//! Where a player stands to the present of a run that a host or a server goes on with.

use hopscope_broker::time::Time;
use hopscope_engine::scenario::Pace;
use hopscope_engine::timeline::RunState;

use super::Player;

impl Player {
    pub(in crate::scene) fn hand_over(&mut self) -> RunState {
        (self.undone, self.most_steps) = (None, self.playhead.steps());
        self.timeline.hand_over(&self.playhead)
    }

    /// The time that the run has reached.
    pub(in crate::scene) fn present(&self) -> Time {
        self.timeline.complete_until().map_or(self.now(), |until| Time::START + until.at)
    }

    pub(crate) fn is_before_host(&self) -> bool {
        self.timeline.host().is_some()
            && (self.playhead.steps() < self.most_steps || self.now() < self.present())
    }

    /// The time that the clock must move to for the host's sake.
    pub(in crate::scene) fn host_due(&self) -> Option<Time> {
        let next_due = self.timeline.host()?.next_due;
        Some(self.present()).filter(|present| *present > self.now()).or(next_due)
    }

    /// True if steps are known that have not been played.
    pub fn has_steps_left(&self) -> bool {
        self.next_due().is_some()
    }

    /// Takes the steps that the host has taken. Their hops wait to be shown.
    pub(in crate::scene) fn take_known_steps(&mut self) {
        while self.has_steps_left() {
            self.take_step(Pace::Teaching, |_| false);
        }
    }
}
