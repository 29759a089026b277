//! What a session and the workers in `runner/` say to each other.
//!
//! A process runs only during its turn, in which the clock stands still. It reports what it does,
//! and ends the turn with [`Output::Wait`] or [`Output::Exit`]. Times are the run's, in milliseconds.

use hopscope_broker::amqp::Name;
use hopscope_engine::scenario::ProgramLanguage;
use serde::{Deserialize, Serialize};

/// No two processes of a page have the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ProcessId(pub u32);

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Command {
    /// Starts a worker, which reports [`Output::Ready`]. The program begins at its first turn.
    Start {
        process: ProcessId,
        language: ProgramLanguage,
        /// The one of `files` to run. It may import the others.
        name: Name,
        arguments: Vec<String>,
        files: Vec<File>,
    },
    Turn {
        process: ProcessId,
        now: f64,
        /// The run's time zero, in milliseconds since 1970.
        epoch: f64,
        inputs: Vec<TurnInput>,
    },
    /// Ends the worker at once. Every process gets this in the end.
    Kill { process: ProcessId },
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct File {
    pub name: Name,
    pub source: Name,
}

/// What has happened to a process since its last turn. The process numbers its own sockets.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum TurnInput {
    Connected {
        socket: u32,
    },
    Refused {
        socket: u32,
    },
    Data {
        socket: u32,
        #[serde(with = "serde_bytes")]
        bytes: Vec<u8>,
    },
    /// The broker has closed the socket.
    Closed {
        socket: u32,
    },
    /// The user has pressed Stop, which is Ctrl+C.
    Interrupt {},
}

/// What a process reports. A `line` is that of the running program's own file, counted from 1.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Output {
    /// So many of the bytes that the language needs have been fetched.
    Loading {
        done: u64,
        total: u64,
    },
    Ready {},
    /// The process cannot start, or its worker has broken down.
    Unavailable {
        cause: Obstacle,
        detail: String,
    },
    Connect {
        socket: u32,
        host: String,
        port: u32,
    },
    Write {
        socket: u32,
        #[serde(with = "serde_bytes")]
        bytes: Vec<u8>,
        line: Option<u32>,
    },
    Close {
        socket: u32,
    },
    /// One line of standard output, or of standard error.
    Print {
        text: String,
        is_error: bool,
        line: Option<u32>,
    },
    /// So many lines were printed too fast to be reported.
    Skipped {
        lines: u64,
    },
    /// An error that the program did not catch. The text may have several lines.
    Error {
        text: String,
        file: Option<String>,
        line: Option<u32>,
    },
    /// `wake` is the earliest timer. `due` is the earliest that the program has set itself, and not
    /// its library for heartbeats. The clock moves only for the latter.
    Wait {
        wake: Option<f64>,
        due: Option<f64>,
    },
    Exit {
        code: i32,
    },
}

/// Why a process cannot run.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Obstacle {
    /// The browser lacks a feature, which the detail names.
    Browser,
    /// The page's Content-Security-Policy lacks the directives that the detail gives.
    Policy,
    /// The file that the detail names cannot be fetched.
    Download,
    /// The worker has failed, such as for lack of memory.
    Crash,
}

impl Output {
    /// Its estimated memory.
    pub(super) fn bytes(&self) -> usize {
        size_of::<Output>()
            + match self {
                Output::Write { bytes, .. } => bytes.len(),
                Output::Print { text, .. } | Output::Error { text, .. } => text.len(),
                Output::Connect { host, .. } => host.len(),
                _ => 0,
            }
    }
}
