//! Starting and ending processes.

use hopscope_broker::amqp::Name;
use hopscope_broker::time::Span;
use hopscope_engine::scenario::{Program, limits};
use hopscope_view::Viewer;

use super::console::Moment;
use super::process::{Phase, Process};
use super::{Command, ConsoleContent, File, ProcessId, ProcessNotice, Programs, RunRefusal};
use super::{TurnInput, resume};

impl Programs {
    /// Refuses programs that could not all be started beside this many that are running.
    pub(crate) fn check_start(programs: &[&Program], running: usize) -> Result<(), RunRefusal> {
        if running + programs.len() > limits::PROCESSES {
            return Err(RunRefusal::TooManyProcesses { limit: limits::PROCESSES });
        }
        let faulty = programs.iter().find(|program| arguments_of(program).is_none());
        faulty.map_or(Ok(()), |it| Err(RunRefusal::UnclosedQuote { program: it.name.clone() }))
    }

    pub(crate) fn start(&mut self, viewer: &Viewer, program: &Program) {
        let others = viewer.drawing().scenario.programs.iter().filter(|it| it.name != program.name);
        let file = |it: &Program| File { name: it.name.clone(), source: it.source.clone() };
        self.start_with_files(viewer, program, others.chain([program]).map(file).collect());
    }

    /// Starts the code of an earlier process. Newer code has to wait for the user's Run.
    pub(super) fn start_again(&mut self, viewer: &Viewer, program: &Program, files: Vec<File>) {
        self.start_with_files(viewer, program, files);
        self.notify(viewer, self.processes.len() - 1, ProcessNotice::StartedAgain);
    }

    fn start_with_files(&mut self, viewer: &Viewer, program: &Program, files: Vec<File>) {
        let numbered = (2..).map(|number| Name::from(format!("{} {number}", program.name)));
        let label = std::iter::once(program.name.clone())
            .chain(numbered)
            .find(|label| self.running().all(|process| process.label != *label))
            .expect("the numbers have no end");
        let process = Process::new(program.clone(), files.clone(), label, self.moment(viewer));
        self.commands.push(Command::Start {
            process: process.id,
            language: program.language,
            name: program.name.clone(),
            arguments: arguments_of(program).unwrap_or_default(),
            files,
        });
        self.processes.push(process);
    }

    /// Presses Ctrl+C. A process that is not waiting would not hear that in time, and is ended at once.
    /// So is one that has ignored it before.
    pub(crate) fn stop(&mut self, viewer: &mut Viewer, id: ProcessId) {
        let Some(index) = self.index_of(id) else { return };
        let process = &mut self.processes[index];
        let is_listening = matches!(process.phase, Phase::Waiting { .. })
            && process.unread_bytes == 0
            && !std::mem::replace(&mut process.is_interrupted, true);
        if is_listening {
            process.inputs.push(TurnInput::Interrupt {});
        } else {
            self.end(viewer, index, ProcessNotice::Stopped);
        }
    }

    pub(crate) fn kill(&mut self, viewer: &mut Viewer, id: ProcessId) {
        if let Some(index) = self.index_of(id) {
            self.end(viewer, index, ProcessNotice::Killed);
        }
    }

    pub(super) fn end(&mut self, viewer: &mut Viewer, index: usize, notice: ProcessNotice) {
        if notice.is_past_limit() || notice.is_about_browser() {
            self.failure = Some(notice.clone());
        }
        self.notify(viewer, index, notice);
        let moment = self.moment(viewer);
        self.processes[index].end(moment).for_each(|socket| self.server.disconnect(socket));
        self.pass_on(viewer);
    }

    pub(super) fn end_all(&mut self, viewer: &mut Viewer, notice: &ProcessNotice) {
        for id in self.running().map(|process| process.id).collect::<Vec<_>>() {
            self.index_of(id).into_iter().for_each(|index| self.end(viewer, index, notice.clone()));
        }
    }

    pub(super) fn notify(&mut self, viewer: &Viewer, index: usize, notice: ProcessNotice) {
        let label = self.processes[index].label.clone();
        self.console.print(self.moment(viewer), label, ConsoleContent::Notice(notice), None);
    }

    /// Gives the server what the user has sent, edited or caused. Returns true if that was in the
    /// past, and has started programs again.
    pub(crate) fn take_user_inputs(&mut self, viewer: &mut Viewer) -> bool {
        let Some((point, inputs)) = viewer.take_new_inputs() else { return false };
        if point.position() != self.server.position() {
            return self.go_on_from(viewer, Moment { time: point.now, events: point.events });
        }
        self.next_entry += inputs.len() as u64;
        self.server.apply_in_a_row(inputs);
        self.pass_on(viewer);
        false
    }

    /// Makes the moment on screen the present. Returns true if that has started programs again.
    pub(crate) fn go_on_from_screen(&mut self, viewer: &mut Viewer) -> bool {
        let moment = Moment { time: viewer.player().now(), events: viewer.player().simulated() };
        viewer.is_before_host() && self.go_on_from(viewer, moment)
    }

    /// A process cannot go back. So those that were running at that moment start again.
    fn go_on_from(&mut self, viewer: &mut Viewer, moment: Moment) -> bool {
        let mut again = Vec::new();
        for process in &mut self.processes {
            if process.was_running_at(moment) {
                again.push((process.program.clone(), process.files.clone()));
                process.end(moment).for_each(drop);
            }
        }
        self.processes.retain(|process| process.started <= moment);
        self.console.truncate(moment);
        (self.server, self.next_entry) = (resume(viewer, self.epoch), 0);
        (self.next_event, self.script_from) = (None, moment.time + Span::micros(1));
        self.pass_on(viewer);
        for (program, files) in &again {
            self.start_again(viewer, program, files.clone());
        }
        !again.is_empty()
    }
}

/// `None` if a quote is not closed. A `#` starts no comment, as it is a binding key.
fn arguments_of(program: &Program) -> Option<Vec<String>> {
    const HASH: &str = "\u{f8ff}";
    let words = shlex::split(&program.arguments.replace('#', HASH))?;
    Some(words.iter().map(|word| word.replace(HASH, "#")).collect())
}
