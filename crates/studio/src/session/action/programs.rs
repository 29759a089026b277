//! What a user can do with programs, and what their workers report.

use hopscope_broker::amqp::Name;
use hopscope_engine::scenario::ProgramLanguage;

use crate::programs::{Output, ProcessId, SourceLine};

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

/// Unless it names a program, an action is about the one in the open tab.
#[derive(Clone, Debug, PartialEq)]
pub enum WorkspaceAction {
    SetOpen(bool),
    /// On a phone, a folded workspace has no editor, and only the last lines of its console.
    SetFolded(bool),
    /// Opens the workspace at this program's tab.
    Show(Name),
    ShowLine(SourceLine),
    /// Starts the program. In a lesson, that starts the run again with all of them.
    Run {
        unix_ms: u64,
    },
    /// Adds an empty program.
    Add(ProgramLanguage),
    /// Gives the program's whole text.
    Type {
        program: Name,
        source: Name,
    },
    TypeArguments(Name),
    StartRenaming,
    Rename(String),
    CancelRenaming,
    Remove,
    Download,
    DownloadAll,
}
