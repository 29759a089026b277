//! Starts and ends the processes of programs, and talks to their workers.

use std::collections::BTreeSet;

use hopscope_broker::time::UnixTime;

use super::{Effect, ProcessAction, Session};
use crate::programs::{Command, ProcessId};

/// The processes that have a worker.
pub(super) type Workers = BTreeSet<ProcessId>;

impl Session {
    pub(super) fn handle_process(&mut self, action: ProcessAction) {
        let (project, mut result) = (&mut self.project, Ok(()));
        match action {
            ProcessAction::Run { program, unix_ms } => {
                result = project.run_program(&program, UnixTime(unix_ms))
            }
            ProcessAction::RunAll { unix_ms } => {
                result = project.run_all_programs(UnixTime(unix_ms))
            }
            ProcessAction::Stop(process) => project.end_process(process, false),
            ProcessAction::Kill(process) => project.end_process(process, true),
            ProcessAction::Report { process, outputs } => project.receive_report(process, outputs),
        }
        if let Err(refusal) = result {
            self.show_brief_error(self.words.error(&refusal));
        }
    }

    /// Follows every action, as any may have let the run go on, changed it or replaced it.
    pub(super) fn update_processes(&mut self) {
        let (was_moving, count) = (self.project.is_moving(), self.workers.len());
        let (commands, has_started_again) = self.project.update_programs();
        if has_started_again {
            self.show_hint("programs-started-again");
        }
        let running = self.project.programs().into_iter().flat_map(|it| it.running());
        let running: Workers = running.map(|process| process.id).collect();
        let ended = self.workers.difference(&running).map(|&process| Command::Kill { process });
        self.effects.extend(ended.chain(commands).map(Effect::Process));
        self.workers = running;
        if self.workers.len() != count || self.project.is_moving() != was_moving {
            self.request_render();
        }
    }
}
