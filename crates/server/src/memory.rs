//! Raises the memory alarm while the messages take more than the limit.

use hopscope_broker::{Command, Limits, Load};
use hopscope_engine::timeline::Input;

use crate::{Notice, Options, Server};

#[derive(Default)]
pub(crate) struct Memory {
    /// The size of the publishes in open transactions, which the broker's load leaves out.
    pub uncommitted_bytes: usize,
    is_full: bool,
    is_alarm_asked_for: bool,
}

impl Memory {
    /// The limits at which the run stops. They lie far above the alarm, so only messages that
    /// multiply inside the broker can reach them.
    pub(crate) fn run_limits(options: &Options) -> Limits {
        let bytes = options.memory_limit.max(Limits::COMMAND_LINE.bytes).saturating_mul(4);
        let messages = bytes / Load::COPY_BYTES;
        Limits { messages, bytes, events_per_step: messages, ..Limits::COMMAND_LINE }
    }
}

impl Server {
    /// The estimated memory of the messages in the broker, in bytes.
    pub fn memory_used(&self) -> usize {
        self.broker().load.message_bytes() + self.memory.uncommitted_bytes
    }

    /// Raises the memory alarm, or clears it. It stays while the memory really is full.
    pub fn set_alarm(&mut self, is_set: bool) {
        self.memory.is_alarm_asked_for = is_set;
        if is_set || !self.memory.is_full {
            self.apply(alarm(is_set)).ok();
        }
    }

    pub(crate) fn check_memory(&mut self) {
        // The alarm ends a little below the limit, so that it does not come and go with each message.
        let limit = self.options.memory_limit;
        let was_full = self.memory.is_full;
        let is_full = self.memory_used() > if was_full { limit - limit / 10 } else { limit };
        self.memory.is_full = is_full;
        match (was_full, is_full) {
            (false, true) => self.notify(Notice::MemoryFull { limit: limit >> 20 }),
            (true, false) => self.notify(Notice::MemoryFreed),
            _ => {}
        }
        let is_set = self.broker().has_memory_alarm();
        // A scenario's action may have cleared the user's alarm.
        self.memory.is_alarm_asked_for &= is_set;
        if is_full && !is_set || was_full && !is_full && !self.memory.is_alarm_asked_for {
            self.record(alarm(is_full)).ok();
            self.hand_out_frames();
        }
    }
}

fn alarm(is_set: bool) -> Input {
    Input::Command(if is_set { Command::SetMemoryAlarm } else { Command::ClearMemoryAlarm }.into())
}
