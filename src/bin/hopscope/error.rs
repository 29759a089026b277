//! How a command fails.

use std::io;

use hopscope_broker::error_enum;
use hopscope_broker::time::Span;
use hopscope_broker::wording::{Quoted, ToWording};
use hopscope_engine::scenario::Hint;
use hopscope_engine::sim::RunError;

error_enum! {
    /// The errors that only the command line has.
    pub(crate) enum CommandLineError {
        /// The detail is in the operating system's words.
        CannotWrite { detail: String } = "error-cannot-write",
        NeedsCountOrUntil { cause: RunError } = "error-needs-count-or-until",
        NeedsUntil { cause: RunError } = "error-needs-until",
        ChooseVhost { vhost: String, known: Vec<Quoted> } = "error-choose-vhost",
        RunsWithoutResult { failed: usize, count: usize } = "error-runs-without-result",
        HeaderSyntax = "error-header-syntax",
        UnknownRule { hint: Hint } = "error-unknown-rule",
        ChosenRulesFound { count: usize, rules: String } = "error-chosen-rules-found",
        CasesDiffer { differing: usize, count: usize } = "error-cases-differ",
        PortTaken { address: String, option: String } = "error-port-taken",
        CannotListen { address: String, detail: String } = "error-cannot-listen",
        NeedsPassword { address: String } = "error-needs-password",
        BrokerStopped { cause: RunError } = "error-broker-stopped",
        NoPage = "error-no-page",
        NotAPage { path: String } = "error-not-a-page",
    }
}

pub(crate) enum Failure {
    /// The text for stderr.
    Report(String),
    /// Writing to stdout failed.
    Output(io::Error),
}

impl Failure {
    pub(crate) fn new(error: impl ToWording) -> Failure {
        Failure::Report(format!("error: {}", in_english(&error)))
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        Failure::Output(error)
    }
}

/// The command line is always in English.
pub(crate) fn in_english(error: &impl ToWording) -> String {
    hopscope_studio::english().error(error)
}

/// Parses the value of an option that takes a time.
pub(crate) fn parse_time(text: &str) -> Result<Span, String> {
    text.parse().map_err(|error| in_english(&error))
}
