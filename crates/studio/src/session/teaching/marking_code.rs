//! Runs learners' programs for their marks, one answer at a time. The page of marks shows no diagram,
//! so the session's project is free for that.

use std::rc::Rc;

use crate::lesson::GoalState;
use crate::programs::ProcessState;
use crate::session::{Effect, MarkAction, Route, Session};
use crate::teaching::{Verdict, Work};
use hopscope_broker::time::UnixTime;
use hopscope_view::PlayState;

/// An answer that takes longer than this, once its language has loaded, does not end.
const PATIENCE_MS: u32 = 10_000;

pub(super) struct CodeRun {
    work: Work,
    serial: u32,
    unix_ms: u64,
    /// True if a process has been loading since the timer was set.
    has_loaded: bool,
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
        self.teaching.code_runs += 1;
        let serial = self.teaching.code_runs;
        let failed = Verdict::Judged(vec![false; work.lesson.goals.len()]);
        self.teaching.code_run = Some(CodeRun { work, serial, unix_ms, has_loaded: false });
        match self.project.run_all_programs(UnixTime(unix_ms)) {
            Ok(()) => self.set_answers_timer(),
            Err(_) => self.finish_answer(&failed),
        }
        self.request_render();
    }

    fn set_answers_timer(&mut self) {
        if let Some(run) = &mut self.teaching.code_run {
            run.has_loaded = false;
            self.effects.push(Effect::Schedule {
                delay_ms: PATIENCE_MS,
                action: MarkAction::TimeUp(run.serial).into(),
            });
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
        run.has_loaded |=
            programs.running().any(|it| matches!(it.state(), ProcessState::Loading { .. }));
        let ended = self.project.assessment().filter(|it| it.has_ended);
        match (programs.failure.clone(), ended) {
            (Some(failure), _) if failure.is_about_browser() => {
                self.stop_marking_code();
                self.show_error(self.words.error(&failure), Vec::new());
            }
            (Some(_), _) => self.finish_answer(&Verdict::Endless),
            _ if self.project.player().display().is_overloaded => {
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

    pub(super) fn give_up_answer(&mut self, serial: u32) {
        match self.teaching.code_run.as_ref().filter(|run| run.serial == serial) {
            Some(CodeRun { has_loaded: true, .. }) => self.set_answers_timer(),
            Some(_) => self.finish_answer(&Verdict::Endless),
            None => {}
        }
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
