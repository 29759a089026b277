//! The controls of the run, and the animation frames that move it.

use super::{RunAction, Session};
use crate::editor::forms::FieldValue;
use hopscope_broker::time::Span;
use hopscope_engine::scenario::Fault;

/// A longer gap between frames counts as this, so a tab that was hidden carries on where it was.
pub(super) const LONGEST_FRAME_MS: f64 = 100.0;
const RENDER_EVERY_MS: f64 = 100.0;
/// In this time, a camera that follows the run covers about two thirds of its way.
const GLIDE_MS: f64 = 120.0;

#[derive(Default)]
pub(super) struct FrameTiming {
    /// The time of the previous frame, if the run has moved without a break since.
    last_frame_ms: Option<f64>,
    last_render_ms: f64,
    /// How many renders the run has asked for.
    pub(crate) renders: u32,
}

impl Session {
    pub(super) fn handle_run(&mut self, action: RunAction) {
        let project = &mut self.project;
        match action {
            RunAction::Play => project.play(),
            RunAction::Pause => project.pause(),
            RunAction::Step => self.step(),
            RunAction::Back => project.back(),
            RunAction::Restart => project.restart(),
            RunAction::StartStory => self.start_story(),
            RunAction::EndStory => project.set_story(None),
            RunAction::PreviousCaption => project.previous_caption(),
            RunAction::NextCaption => project.next_caption(),
            RunAction::SetSpeed(speed) => project.playback.speed = speed,
            RunAction::SetPace(pace) => project.playback.set_pace(pace),
            RunAction::GoToEvent(serial) => project.go_to(serial + 1),
            RunAction::GoToTime(time) => project.go_to_time(time),
            RunAction::Scrub(position) => project.scrub(position),
            RunAction::CauseFault { verb, target, duration } => {
                let has_duration = verb.can_last() && !duration.trim().is_empty();
                match has_duration.then(|| Span::read(&duration)).transpose() {
                    Ok(lasts) => project.inject(&Fault { kind: verb, target, duration: lasts }),
                    Err(problem) => self.show_brief_error(self.words.error(&problem)),
                }
            }
        }
    }

    /// Moves the run on. It asks for a render ten times a second, while the camera moves, and
    /// when the run stops.
    pub(super) fn animate(&mut self, now_ms: f64, reduces_motion: bool) {
        self.count_answers_time(now_ms);
        let (project, animation) = (&mut self.project, &mut self.animation);
        let last_frame_ms = animation.last_frame_ms.take();
        if !project.is_moving() {
            return;
        }
        let elapsed_ms = last_frame_ms.map_or(0.0, |last| (now_ms - last).min(LONGEST_FRAME_MS));
        project.playback.set_reduced_motion(reduces_motion);
        project.advance(elapsed_ms / 1000.0);
        animation.last_frame_ms = project.is_moving().then_some(now_ms);
        let share = if reduces_motion { 1.0 } else { 1.0 - (-elapsed_ms / GLIDE_MS).exp() };
        let has_panned = project.follow_runs(share);
        if has_panned
            || !project.is_moving()
            || now_ms - animation.last_render_ms >= RENDER_EVERY_MS
        {
            animation.last_render_ms = now_ms;
            animation.renders = animation.renders.wrapping_add(1);
            self.request_render();
        }
    }
}
