//! The one job that can be under way, with its progress dialog and its cancellation.

use super::{Effect, JobAction, Session};
use crate::job::{Job, JobProgress};

/// Puts a job's result into the session.
type Finish = Box<dyn FnOnce(&mut Session)>;

pub(super) struct RunningJob {
    title: String,
    on_cancel: OnCancel,
    is_shown: bool,
    work: Job<'static, Finish>,
}

/// What cancelling a job does, besides dropping its work.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum OnCancel {
    Nothing,
    /// The job was making the contents of the open dialog.
    CloseDialog,
    /// The job was opening a saved drawing. The blank one on screen becomes the sandbox's.
    KeepBlankDrawing,
}

#[derive(Clone, Debug, PartialEq)]
pub struct JobStatus {
    pub title: String,
    /// From 0 to 1.
    pub share: f64,
}

impl Session {
    pub fn has_job(&self) -> bool {
        self.job.is_some()
    }

    /// `None` unless a job has taken long enough to get a dialog.
    pub fn job_status(&self) -> Option<JobStatus> {
        let job = self.job.as_ref().filter(|job| job.is_shown)?;
        Some(JobStatus { title: job.title.clone(), share: job.work.progress() })
    }

    /// Replaces any job that is under way. `work` cannot reach the session, so a cancelled job
    /// has changed nothing.
    pub(super) fn start_job<T: 'static>(
        &mut self,
        title: String,
        on_cancel: OnCancel,
        work: impl AsyncFnOnce(&JobProgress) -> T + 'static,
        finish: impl FnOnce(&mut Session, T) + 'static,
    ) {
        let work = Job::new(async move |progress| {
            let result = work(progress).await;
            Box::new(move |session: &mut Session| finish(session, result)) as Finish
        });
        self.job = Some(RunningJob { title, on_cancel, is_shown: false, work });
        self.effects.push(Effect::RunJob);
    }

    /// Drops a job that was making the contents of a dialog.
    pub(super) fn drop_dialog_job(&mut self) {
        self.job.take_if(|job| job.on_cancel == OnCancel::CloseDialog);
    }

    pub(super) fn handle_job(&mut self, action: JobAction) {
        let Some(job) = &mut self.job else { return };
        match action {
            JobAction::Continue => {
                if let Some(finish) = job.work.step() {
                    self.job = None;
                    finish(self);
                    self.request_render();
                }
            }
            JobAction::ShowProgress => {
                job.is_shown = true;
                self.project.pause();
            }
            JobAction::Cancel => {
                match job.on_cancel {
                    OnCancel::Nothing => {}
                    OnCancel::CloseDialog => self.dialog = None,
                    OnCancel::KeepBlankDrawing => {
                        self.move_to_sandbox();
                        self.show_hint("job-drawing-kept");
                    }
                }
                self.job = None;
            }
        }
    }
}
