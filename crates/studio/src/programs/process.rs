//! One start of a program, and what waits to pass between it and the broker.

use std::collections::{BTreeMap, VecDeque};
use std::sync::atomic::{AtomicU32, Ordering};

use hopscope_broker::amqp::Name;
use hopscope_broker::time::{Span, Time};
use hopscope_engine::scenario::Program;
use hopscope_server::SocketId;

use super::console::{Moment, SourceLine};
use super::{File, Output, ProcessId, TurnInput};

/// After this many turns at one instant, a process waits for a [`PAUSE`]. A loop of requests and replies
/// would otherwise stop the clock, and keep all others from their turns.
const TURNS_AT_ONE_INSTANT: u32 = 100;
const PAUSE: Span = Span::millis(1);
/// A turn that takes this many real seconds is shown as busy.
const BUSY_SECONDS: f64 = 2.0;

static PROCESSES_STARTED: AtomicU32 = AtomicU32::new(0);

pub struct Process {
    pub id: ProcessId,
    /// The program as it was when it was started.
    pub program: Program,
    /// What it may import: the scenario's programs when the user pressed Run.
    pub(super) files: Vec<File>,
    /// The program's name, with a number if that was running already. Its node has this name.
    pub label: Name,
    pub(super) phase: Phase,
    pub(super) inputs: Vec<TurnInput>,
    /// What it has reported, and the run has not come to yet.
    outputs: VecDeque<Output>,
    pub(super) output_bytes: usize,
    pub(super) sockets: BTreeMap<u32, SocketId>,
    /// What it has written since the broker stopped reading from it.
    pub(super) unread_bytes: usize,
    pub(super) is_interrupted: bool,
    /// The time of its last turn, and how many it had then.
    turns: (Time, u32),
    pub(super) started: Moment,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Phase {
    Loading {
        done: u64,
        total: u64,
    },
    /// The turn has lasted this many real seconds in its worker.
    InTurn {
        seconds: f64,
    },
    /// See [`Output::Wait`].
    Waiting {
        wake: Option<Time>,
        due: Option<Time>,
    },
    Ended(Moment),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ProcessState {
    /// So many of the language's bytes have been fetched. The total is 0 while it is unknown.
    Loading {
        done: u64,
        total: u64,
    },
    Running,
    /// It has been computing for a while, and the clock waits for it.
    Busy,
    Ended,
}

impl Process {
    pub(super) fn new(program: Program, files: Vec<File>, label: Name, started: Moment) -> Process {
        Process {
            id: ProcessId(PROCESSES_STARTED.fetch_add(1, Ordering::Relaxed)),
            program,
            files,
            label,
            phase: Phase::Loading { done: 0, total: 0 },
            inputs: Vec::new(),
            outputs: VecDeque::new(),
            output_bytes: 0,
            sockets: BTreeMap::new(),
            unread_bytes: 0,
            is_interrupted: false,
            turns: (started.time, 0),
            started,
        }
    }

    pub fn state(&self) -> ProcessState {
        match self.phase {
            Phase::Loading { done, total } => ProcessState::Loading { done, total },
            Phase::InTurn { seconds } if seconds > BUSY_SECONDS => ProcessState::Busy,
            Phase::InTurn { .. } | Phase::Waiting { .. } => ProcessState::Running,
            Phase::Ended(_) => ProcessState::Ended,
        }
    }

    pub fn has_ended(&self) -> bool {
        matches!(self.phase, Phase::Ended(_))
    }

    pub(super) fn was_running_at(&self, moment: Moment) -> bool {
        self.started <= moment && !matches!(self.phase, Phase::Ended(end) if end <= moment)
    }

    pub(super) fn line(&self, number: Option<u32>) -> Option<SourceLine> {
        let Program { name, source, .. } = self.program.clone();
        Some(SourceLine { program: name, number: number?, source })
    }

    pub(super) fn push_output(&mut self, output: Output) {
        self.output_bytes += output.bytes();
        self.outputs.push_back(output);
    }

    /// Counts real time while the worker has yet to finish its turn.
    pub(super) fn add_real_time(&mut self, passed: f64) {
        let is_done =
            matches!(self.outputs.back(), Some(Output::Wait { .. } | Output::Exit { .. }));
        if let Phase::InTurn { seconds } = &mut self.phase {
            *seconds = if is_done { 0.0 } else { *seconds + passed };
        }
    }

    /// True if all that is left of its turn is to wait.
    pub(super) fn is_about_to_wait(&self) -> bool {
        matches!(self.outputs.front(), Some(Output::Wait { .. }))
    }

    pub(super) fn pop_output(&mut self) -> Option<Output> {
        self.outputs.pop_front().inspect(|output| self.output_bytes -= output.bytes())
    }

    /// Forgets all that waits, and returns its sockets.
    pub(super) fn end(&mut self, moment: Moment) -> impl Iterator<Item = SocketId> + use<> {
        self.phase = Phase::Ended(moment);
        (self.inputs, self.outputs, self.output_bytes) = Default::default();
        std::mem::take(&mut self.sockets).into_values()
    }

    /// When its next turn is, by any of its timers or only by its own. `None` if it waits for the broker.
    pub(super) fn next_turn(&self, now: Time, by_any_timer: bool) -> Option<Time> {
        let Phase::Waiting { wake, due } = self.phase else { return None };
        let timer = if by_any_timer { wake } else { due };
        let turn = if self.inputs.is_empty() { timer? } else { now };
        let is_used_up = self.turns == (now, TURNS_AT_ONE_INSTANT);
        Some(turn.max(if is_used_up { now + PAUSE } else { now }))
    }

    /// Returns what has happened to it since the last turn.
    pub(super) fn begin_turn(&mut self, now: Time) -> Vec<TurnInput> {
        self.turns = (now, if self.turns.0 == now { self.turns.1 + 1 } else { 1 });
        self.phase = Phase::InTurn { seconds: 0.0 };
        std::mem::take(&mut self.inputs)
    }
}
