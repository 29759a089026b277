//! Runs learners' programs for their marks, one answer at a time. The page of marks shows no diagram,
//! so the session's project is free for that.

use std::rc::Rc;

use crate::lesson::GoalState;
use crate::programs::ProcessState;
use crate::session::running::LONGEST_FRAME_MS;
use crate::session::{Route, Session};
use crate::teaching::{Submission, Verdict};
use hopscope_broker::time::UnixTime;
use hopscope_view::PlayState;

/// An answer that takes longer than this does not end. Loading its language does not count.
const TIME_LIMIT_MS: f64 = 10_000.0;

pub(super) struct CodeRun {
    work: Submission,
    unix_ms: u64,
    /// Only frames move the run on, so only they count. A hidden tab gets none.
    spent_ms: f64,
    last_frame_ms: Option<f64>,
}

impl Session {
    pub fn is_marking_code(&self) -> bool {
        self.teaching.code_run.is_some()
    }

    pub(super) fn run_next_answer(&mut self, unix_ms: u64) {
        let next = self.marks().and_then(|table| table.code_to_run().next().cloned());
        let Some(work) = next.filter(|_| matches!(self.route(), Route::Marks(_))) else {
            return self.stop_marking_code();
        };
        self.project = work.to_project();
        let failed = Verdict::Judged(vec![false; work.lesson.goals.len()]);
        self.teaching.code_run =
            Some(CodeRun { work, unix_ms, spent_ms: 0.0, last_frame_ms: None });
        if self.project.run_all_programs(UnixTime(unix_ms)).is_err() {
            self.finish_answer(&failed);
        }
        self.request_render();
    }

    pub(in crate::session) fn count_answers_time(&mut self, now_ms: f64) {
        if let Some(run) = &mut self.teaching.code_run {
            let last = run.last_frame_ms.replace(now_ms);
            run.spent_ms += last.map_or(0.0, |last| (now_ms - last).min(LONGEST_FRAME_MS));
        }
    }

    pub(super) fn stop_marking_code(&mut self) {
        if self.teaching.code_run.take().is_some() {
            self.show_blank_project();
            self.request_render();
        }
    }

    /// Follows every action, as any may have ended the run.
    pub(in crate::session) fn go_on_marking_code(&mut self) {
        let (Some(run), Some(programs)) = (&mut self.teaching.code_run, self.project.programs())
        else {
            return;
        };
        if programs.running().any(|it| matches!(it.state(), ProcessState::Loading { .. })) {
            run.last_frame_ms = None;
        }
        let is_late = run.spent_ms > TIME_LIMIT_MS;
        let ended = self.project.assessment().filter(|it| it.has_ended);
        match (programs.failure.clone(), ended) {
            (Some(failure), _) if failure.is_about_browser() => {
                self.stop_marking_code();
                self.show_error(self.words.error(&failure), Vec::new());
            }
            (Some(_), _) => self.finish_answer(&Verdict::Endless),
            _ if is_late || self.project.player().display().is_overloaded => {
                self.finish_answer(&Verdict::Endless)
            }
            (None, Some(run)) => self
                .finish_answer(&Verdict::Judged(run.goals.iter().map(GoalState::is_met).collect())),
            (None, None) if !matches!(self.project.play_state(), PlayState::Seeking(_)) => {
                self.project.skip_to_end()
            }
            (None, None) => return,
        }
        self.update_processes();
    }

    fn finish_answer(&mut self, verdict: &Verdict) {
        let (Some(run), Some((_, table))) =
            (&self.teaching.code_run, &mut self.teaching.marking.table)
        else {
            return;
        };
        Rc::make_mut(table).set_verdict(&run.work, verdict);
        self.run_next_answer(run.unix_ms);
    }
}
