//! Running a project's programs.

use std::iter::repeat_n;

use hopscope_broker::time::UnixTime;
use hopscope_engine::scenario::Program;
use hopscope_view::PlayState;

use super::{Phase, Project};
use crate::programs::{Command, Output, ProcessId, Programs, RunRefusal, SourceLine};

impl Project {
    /// `None` until a program has been started in this run.
    pub fn programs(&self) -> Option<&Programs> {
        self.programs.as_ref().filter(|_| self.is_handed_over())
    }

    pub fn has_programs(&self) -> bool {
        !self.editor().scenario().programs.is_empty()
    }

    /// The line that caused the event with this serial, unless the user has changed that line since.
    pub fn cause_of(&self, serial: u64) -> Option<&SourceLine> {
        self.programs()?.cause_of(serial).filter(|line| self.has_line(line))
    }

    pub fn has_line(&self, line: &SourceLine) -> bool {
        let program = self.editor().scenario().program(&line.program);
        program.is_some_and(|program| line.is_still_in(&program.source))
    }

    /// Starts the program with this name, and the clock. `now` is today's date and time.
    pub(crate) fn run_program(&mut self, name: &str, now: UnixTime) -> Result<(), RunRefusal> {
        // Goals are about whole runs.
        if self.lesson.is_some() {
            return self.run_all_programs(now);
        }
        let scenario = self.editor().scenario().clone();
        let programs = Vec::from_iter(scenario.program(name));
        self.check_start(&programs, self.programs().map_or(0, |it| it.running().count()))?;
        // The clients of a link or a recording have no processes that could go on.
        if !self.is_handed_over() && self.has_external_clients() {
            self.viewer.restart();
        }
        self.start_programs(&programs, now);
        Ok(())
    }

    /// Starts the run again, with every program in the scenario's order.
    pub(crate) fn run_all_programs(&mut self, now: UnixTime) -> Result<(), RunRefusal> {
        let shown: Vec<_> = self.shown_programs().cloned().collect();
        let copies = shown.iter().flat_map(|it| repeat_n(it, it.copies.unwrap_or(1)));
        let programs = Vec::from_iter(copies);
        self.check_start(&programs, 0)?;
        self.viewer.restart();
        self.start_programs(&programs, now);
        Ok(())
    }

    fn check_start(&self, programs: &[&Program], running: usize) -> Result<(), RunRefusal> {
        if self.is_live() || self.is_comparing() {
            return Err(RunRefusal::OtherRun);
        }
        Programs::check_start(programs, running)
    }

    fn start_programs(&mut self, programs: &[&Program], now: UnixTime) {
        self.forget_programs_of_earlier_run();
        let host = self.programs.get_or_insert_with(|| Programs::take_over(&mut self.viewer, now));
        self.has_started_programs_again |= host.go_on_from_screen(&mut self.viewer);
        programs.iter().for_each(|program| host.start(&self.viewer, program));
        self.viewer.play();
    }

    /// Stops or kills a process. That happens in the present, so the picture goes there.
    pub(crate) fn end_process(&mut self, id: ProcessId, is_forced: bool) {
        let is_fault = self.phase() < Some(Phase::Solved);
        let Some(programs) = self.programs.as_mut().filter(|_| self.viewer.is_handed_over()) else {
            return;
        };
        programs.has_fault_by_hand |= is_fault;
        self.viewer.skip_to_host();
        let end = if is_forced { Programs::kill } else { Programs::stop };
        end(programs, &mut self.viewer, id);
        programs.go_on(&mut self.viewer);
        if self.play_state() == PlayState::Paused && (!is_forced || self.player().has_steps_left())
        {
            self.viewer.step();
        }
    }

    pub(crate) fn receive_report(&mut self, id: ProcessId, outputs: Vec<Output>) {
        if let Some(programs) = self.programs.as_mut().filter(|_| self.viewer.is_handed_over()) {
            programs.receive(&mut self.viewer, id, outputs);
        }
    }

    /// Lets the programs follow whatever was done to the run, and go on. Returns the commands for
    /// their workers, and true if an action in the past has started some again.
    pub(crate) fn update_programs(&mut self) -> (Vec<Command>, bool) {
        if self.forget_programs_of_earlier_run() {
            self.viewer.pause();
        }
        let Some(programs) = &mut self.programs else { return (Vec::new(), false) };
        let is_again = programs.take_user_inputs(&mut self.viewer);
        programs.go_on(&mut self.viewer);
        (programs.take_commands(), std::mem::take(&mut self.has_started_programs_again) | is_again)
    }

    fn forget_programs_of_earlier_run(&mut self) -> bool {
        self.programs.take_if(|_| !self.viewer.is_handed_over()).is_some()
    }

    /// A run with programs waits at its start, so that Run starts them and the clock together.
    pub(super) fn wait_for_run(&mut self) {
        if self.has_programs() && self.play_state() == PlayState::Playing {
            self.viewer.pause();
        }
    }
}
