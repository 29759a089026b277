//! Why a run has no result.

use hopscope_broker::time::Time;
use hopscope_broker::wording::Quoted;
use hopscope_broker::{Limit, error_enum};

error_enum! {
    /// `time` is how far the run has come, unless a variant says otherwise.
    pub enum RunError {
        EndlessProducer { producer: Quoted } = "error-endless-producer",
        /// A consumer keeps a message in a loop that takes no time.
        InstantLoop { time: Time, consumer: Quoted } = "error-instant-loop",
        /// Messages still move long after the last was sent.
        EndlessLoop { time: Time } = "error-endless-loop",
        TooManyMessages { time: Time, limit: usize } = "error-limit-messages",
        TooManyMegabytes { time: Time, limit: usize } = "error-limit-megabytes",
        TooMuchInOneStep { time: Time } = "error-limit-step",
        TooManyQueues { time: Time, limit: usize } = "error-limit-queues",
        ClockOverflow { time: Time, years: u64 } = "error-limit-clock",
        /// A seek went back further than the run's history, which begins at `time`.
        TimeForgotten { time: Time } = "error-time-forgotten",
        /// A seek gave up before it reached its time.
        TimeNotReached { time: Time } = "error-time-not-reached",
    }
}

impl RunError {
    pub fn past_limit(limit: Limit, time: Time) -> RunError {
        match limit {
            Limit::Messages(limit) => RunError::TooManyMessages { time, limit },
            Limit::Megabytes(limit) => RunError::TooManyMegabytes { time, limit },
            Limit::Step => RunError::TooMuchInOneStep { time },
            Limit::Queues(limit) => RunError::TooManyQueues { time, limit },
            Limit::Clock => RunError::ClockOverflow { time, years: Time::END_YEARS },
        }
    }
}
