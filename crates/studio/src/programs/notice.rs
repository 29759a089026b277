//! What Hopscope itself has to say about programs.

use hopscope_broker::amqp::Name;
use hopscope_broker::error_enum;

use super::Obstacle;

error_enum! {
    /// Why a program is not started.
    pub enum RunRefusal {
        TooManyProcesses { limit: usize } = "program-too-many",
        UnclosedQuote { program: Name } = "program-unclosed-quote",
        OtherRun = "program-other-run",
    }
}

error_enum! {
    /// A line of the console that no program has printed.
    pub enum ProcessNotice {
        Exited { code: u32 } = "program-exited",
        Stopped = "program-stopped",
        Killed = "program-killed",
        StartedAgain = "program-started-again",
        SkippedLines { count: u64 } = "program-skipped-lines",
        NoSuchHost { host: Name, port: u32 } = "program-no-such-host",
        OlderVersionAccepts = "program-older-version-accepts",
        /// The limit is in megabytes.
        TooFarAhead { limit: usize } = "program-too-far-ahead",
        RunIsFull { methods: usize, megabytes: usize } = "program-run-is-full",
        BrowserLacks { detail: String } = "program-browser-lacks",
        PolicyLacks { detail: String } = "program-policy-lacks",
        CannotFetch { detail: String } = "program-cannot-fetch",
        Crashed { detail: String } = "program-crashed",
    }
}

impl ProcessNotice {
    pub(super) fn of_obstacle(cause: Obstacle, detail: String) -> ProcessNotice {
        match cause {
            Obstacle::Browser => ProcessNotice::BrowserLacks { detail },
            Obstacle::Policy => ProcessNotice::PolicyLacks { detail },
            Obstacle::Download => ProcessNotice::CannotFetch { detail },
            Obstacle::Crash => ProcessNotice::Crashed { detail },
        }
    }

    pub(crate) fn is_past_limit(&self) -> bool {
        matches!(self, ProcessNotice::TooFarAhead { .. } | ProcessNotice::RunIsFull { .. })
    }

    /// True if no program would have run here.
    pub(crate) fn is_about_browser(&self) -> bool {
        use ProcessNotice::{BrowserLacks, CannotFetch, PolicyLacks};
        matches!(self, BrowserLacks { .. } | PolicyLacks { .. } | CannotFetch { .. })
    }

    /// True if something has gone wrong.
    pub fn is_error(&self) -> bool {
        use ProcessNotice::*;
        !matches!(self, Exited { code: 0 } | Stopped | Killed | StartedAgain | SkippedLines { .. })
    }
}
