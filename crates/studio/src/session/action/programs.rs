//! What a user can do with programs, and what their workers report.

use hopscope_broker::amqp::Name;

use crate::programs::{Output, ProcessId};

/// `unix_ms` is the browser's date and time, from which the programs' clocks start.
#[derive(Clone, Debug, PartialEq)]
pub enum ProcessAction {
    /// Starts the program with this name, also if it is running already.
    Run {
        program: Name,
        unix_ms: u64,
    },
    /// Starts the run again, with all its programs.
    RunAll {
        unix_ms: u64,
    },
    /// Presses Ctrl+C in the process.
    Stop(ProcessId),
    Kill(ProcessId),
    Report {
        process: ProcessId,
        outputs: Vec<Output>,
    },
}
