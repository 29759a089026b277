//! The run's clock, which follows the real one unless it is stopped or set ahead.

use hopscope_broker::time::{Span, Time};

pub(crate) struct Clock {
    /// The real time since the server started. Heartbeats and timeouts of sockets go by it.
    pub real: Time,
    /// The time that the run should have reached.
    pub run: Time,
    pub is_stopped: bool,
}

impl Clock {
    pub(crate) fn advance(&mut self, uptime: Span) {
        let passed = Time::START + uptime - self.real;
        self.real = self.real + passed;
        if !self.is_stopped {
            self.run = self.run + passed;
        }
    }

    /// The real time at which the run must reach `time`. `None` if a stopped clock never does.
    pub(crate) fn real_time_of(&self, time: Time) -> Option<Time> {
        (!self.is_stopped || time <= self.run).then(|| self.real + (time - self.run))
    }
}
