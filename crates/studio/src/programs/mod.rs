//! Runs a scenario's programs beside its scripted clients, without the browser.
//!
//! At the first Run, the viewer hands its run over to a [`Server`], the one of `hopscope serve`, on
//! the simulation's clock. Each program is a process in a worker, and its sockets are that server's.
//! The viewer follows the server's journal, so it can go back as in any run.
//!
//! | file | its job |
//! | --- | --- |
//! | `protocol.rs` | What is said to the workers, and what they report |
//! | `turns.rs` | Decides who goes on next: a process, the broker or the clock |
//! | `outputs.rs` | Carries out what a process reports |
//! | `lifetime.rs` | Starts and ends processes, also when the user acts in the past |
//! | `script.rs` | Carries out the scenario's actions on programs |

mod console;
mod lifetime;
mod notice;
mod outputs;
mod process;
mod protocol;
mod script;
mod turns;

pub use console::{CONSOLE_LINES, ConsoleContent, ConsoleLine, SourceLine};
pub use notice::{ProcessNotice, RunRefusal};
pub use process::{Process, ProcessState};
pub use protocol::{Command, File, Obstacle, Output, ProcessId, TurnInput};

use std::rc::Rc;

use hopscope_broker::time::{Time, UnixTime};
use hopscope_server::{Options, Server};
use hopscope_view::Viewer;
use hopscope_view::scene::Player;

use console::{Console, Moment};

/// The processes of one run.
pub struct Programs {
    server: Server,
    epoch: UnixTime,
    /// The number of the server's first entry that the viewer lacks.
    next_entry: u64,
    /// In the order of their starts.
    processes: Vec<Process>,
    console: Console,
    /// What the programs have written to the broker in this run.
    written_bytes: usize,
    /// The timeline's next event, with the count of steps for which that was worked out.
    next_event: Option<(u64, Option<Time>)>,
    /// The scenario's actions on programs are still to come from this time on.
    script_from: Time,
    /// True if the user has pressed Stop or Kill, which a lesson counts as a fault.
    pub(crate) has_fault_by_hand: bool,
    /// Set if a process could not be started in this browser, or was ended at a limit.
    pub(crate) failure: Option<ProcessNotice>,
    commands: Vec<Command>,
}

impl Programs {
    /// Takes the run over at the moment on screen. `now` is the date there.
    pub(crate) fn take_over(viewer: &mut Viewer, now: UnixTime) -> Programs {
        let epoch = UnixTime(now.0.saturating_sub(viewer.player().now().elapsed().as_millis()));
        let mut programs = Programs {
            server: resume(viewer, epoch),
            epoch,
            next_entry: 0,
            processes: Vec::new(),
            console: Console::default(),
            written_bytes: 0,
            next_event: None,
            script_from: viewer.player().now(),
            has_fault_by_hand: false,
            failure: None,
            commands: Vec::new(),
        };
        programs.pass_on(viewer);
        programs
    }

    /// The processes that have not ended, oldest first.
    pub fn running(&self) -> impl Iterator<Item = &Process> {
        self.processes.iter().filter(|process| !process.has_ended())
    }

    /// The console, as far as the player has shown the run.
    pub fn console(
        &self,
        player: &Player,
    ) -> impl DoubleEndedIterator<Item = &Rc<ConsoleLine>> + ExactSizeIterator {
        self.console.lines_by(Moment { time: player.now(), events: player.landed() })
    }

    /// The line that caused the event with this serial, if a program did.
    pub fn cause_of(&self, serial: u64) -> Option<&SourceLine> {
        let (events, line) = self.console.cause_by(serial)?;
        events.contains(&serial).then_some(line)
    }

    /// What must be sent to the workers.
    pub(crate) fn take_commands(&mut self) -> Vec<Command> {
        std::mem::take(&mut self.commands)
    }

    /// The server's present. The viewer must have all its entries.
    fn moment(&self, viewer: &Viewer) -> Moment {
        Moment { time: self.server.now(), events: viewer.player().timeline().furthest().events }
    }

    fn index_of(&self, id: ProcessId) -> Option<usize> {
        self.processes.iter().rposition(|process| process.id == id && !process.has_ended())
    }
}

fn resume(viewer: &mut Viewer, epoch: UnixTime) -> Server {
    Server::resume(viewer.hand_over(), Options { started: epoch, ..Options::default() })
}
