//! Showing a run that goes on elsewhere, such as that of `hopscope serve`.
//!
//! [`Viewer::advance`] calls nothing in this file, so that the lean widget does not link it.

use hopscope_engine::timeline::{JournalEntry, RunPosition};

use super::{PlayState, Viewer};

impl Viewer {
    /// True if the run goes on elsewhere. See [`ViewerSetup::follow`](super::ViewerSetup::follow).
    pub fn is_live(&self) -> bool {
        self.player().timeline().is_remote()
    }

    /// True if the picture of such a run stays behind, as the user has paused or gone back.
    pub fn is_looking_back(&self) -> bool {
        self.is_live() && self.play_state != PlayState::Following
    }

    /// True if the picture follows the run, or is paused with nothing newer to show.
    pub fn is_at_present(&self) -> bool {
        !self.is_looking_back() || self.playback.is_finished()
    }

    /// Takes the run's next entries. No later one may come before `complete_until`.
    pub fn take_entries(&mut self, entries: Vec<JournalEntry>, complete_until: RunPosition) {
        self.follow_if_caught_up();
        self.playback.follow(entries, complete_until);
        if self.play_state == PlayState::Following {
            self.playback.choose_pace();
        }
    }

    /// Jumps to the present, and shows what happens from there on.
    pub fn go_to_present(&mut self) {
        self.playback.go_to_present();
        self.play_state = PlayState::Following;
    }

    /// [`Viewer::advance`] for a live run.
    pub fn advance_live(&mut self, seconds: f64) {
        if self.play_state != PlayState::Following {
            self.advance(seconds);
            self.follow_if_caught_up();
        } else if self.playback.keep_up(seconds) {
            self.play_state = PlayState::Paused;
        }
    }

    fn follow_if_caught_up(&mut self) {
        if self.play_state == PlayState::Playing && self.playback.is_finished() {
            self.play_state = PlayState::Following;
        }
    }

    /// [`Viewer::step`] for a live run: it always plays a hop, if there is one.
    pub fn step_live(&mut self) {
        self.finish_step();
        self.pause();
        self.playback.skip_to_next_tick();
        self.step();
    }

    /// [`Viewer::back`] for a live run: it always undoes a hop, if there is one.
    pub fn back_live(&mut self) {
        self.finish_step();
        self.pause();
        self.playback.skip_to_last_tick();
        self.back();
    }
}
