//! Counts what a run holds, in the broker and in its clients, and notices when that is too much.
//!
//! Sizes in bytes are estimates. They are fixed numbers, so that a run stops at the same event on
//! every platform.

use std::collections::BTreeMap;

use std::rc::Rc;

use crate::Message;

/// A scenario has at most half as many. A caller declares one more for each channel that it opens.
const MOST_QUEUES: usize = 40_000;
/// An entry in [`Load::sharers`].
const SHARER_BYTES: usize = 32;

/// How much a run may hold. `docs/scenario.md` lists these.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    /// In queues and with consumers, by their weights.
    pub messages: usize,
    /// Of all else that grows with a run, such as headers and pending calls.
    pub bytes: usize,
    pub events_a_step: usize,
}

impl Limits {
    /// For a run that keeps no history.
    pub const COMMAND_LINE: Limits =
        Limits { messages: 2_000_000, bytes: 256 << 20, events_a_step: 2_000_000 };
    pub const PAGE: Limits = Limits { messages: 175_000, bytes: 48 << 20, events_a_step: 600_000 };

    /// For one of so many runs that share the memory. They never take a step at the same time.
    pub fn shared_by(self, runs: usize) -> Limits {
        Limits { messages: self.messages / runs, bytes: self.bytes / runs, ..self }
    }
}

impl Default for Limits {
    fn default() -> Limits {
        Limits::COMMAND_LINE
    }
}

/// Why a run cannot go on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Limit {
    Messages(usize),
    Megabytes(usize),
    /// One step sets off too much, as dead letters that multiply do.
    Step,
    Queues(usize),
    /// The next thing is due after [`Time::END`](crate::time::Time::END).
    Clock,
}

#[derive(Clone, Default)]
pub struct Load {
    pub limits: Limits,
    messages: usize,
    header_bytes: usize,
    /// Of all headers that were ever released.
    released_bytes: u64,
    /// Of pending calls and confirms, and of what finds loops.
    record_bytes: usize,
    /// Of the routes and headers that the present step has made, which its events hold.
    step_bytes: usize,
    /// How often each set of headers or of keys is held, by its address, so that it counts once.
    sharers: BTreeMap<u64, u64>,
    exceeded: Option<Limit>,
}

impl Load {
    /// A call that waits for its reply, or a confirm that waits for the disk.
    pub const PENDING_BYTES: usize = 256;

    /// The first limit that was passed. The run is over then.
    pub fn exceeded(&self) -> Option<Limit> {
        self.exceeded
    }

    pub fn exceed(&mut self, limit: Limit) {
        self.exceeded.get_or_insert(limit);
    }

    pub fn messages(&self) -> usize {
        self.messages
    }

    /// Of the headers that were held `earlier`, at most so many bytes have been released since.
    pub fn released_since(&self, earlier: &Load) -> usize {
        (self.released_bytes - earlier.released_bytes).min(earlier.header_bytes as u64) as usize
    }

    /// What a clone of the run has to copy, as it is not in a persistent collection.
    pub fn unshared_bytes(&self) -> usize {
        self.record_bytes / 4 + self.sharers.len() * SHARER_BYTES
    }

    /// One more copy of the message is in a queue or with a consumer.
    pub fn hold(&mut self, message: &Rc<Message>) {
        self.messages += message.weight();
        if self.messages > self.limits.messages {
            self.exceed(Limit::Messages(self.limits.messages));
        }
        self.hold_headers(message);
    }

    pub fn release(&mut self, message: &Rc<Message>) {
        self.messages -= message.weight();
        self.release_headers(message);
    }

    /// For a holder of the message that is not one more copy of it.
    pub fn hold_headers(&mut self, message: &Rc<Message>) {
        for (address, bytes) in parts(message) {
            let sharers = self.sharers.entry(address).or_default();
            *sharers += 1;
            if *sharers == 1 {
                self.header_bytes += bytes;
                self.check_bytes(self.header_bytes + self.record_bytes);
            }
        }
    }

    pub fn release_headers(&mut self, message: &Rc<Message>) {
        for (address, bytes) in parts(message) {
            let Some(sharers) = self.sharers.get_mut(&address) else { continue };
            *sharers -= 1;
            if *sharers == 0 {
                self.sharers.remove(&address);
                self.header_bytes -= bytes;
                self.released_bytes += bytes as u64;
            }
        }
    }

    pub fn hold_record(&mut self, bytes: usize) {
        self.record_bytes += bytes;
        self.check_bytes(self.header_bytes + self.record_bytes);
    }

    pub fn release_record(&mut self, bytes: usize) {
        self.record_bytes -= bytes;
    }

    /// The events of the last step have been taken.
    pub fn end_step(&mut self) {
        self.step_bytes = 0;
    }

    /// So many events or frames have piled up in the present step.
    pub fn check_step(&mut self, events: usize) {
        if events > self.limits.events_a_step {
            self.exceed(Limit::Step);
        }
    }

    pub(crate) fn add_to_step(&mut self, bytes: usize) {
        self.step_bytes = self.step_bytes.saturating_add(bytes);
        if self.step_bytes > self.limits.bytes {
            self.exceed(Limit::Step);
        }
    }

    pub(crate) fn check_queues(&mut self, queues: usize) {
        if queues > MOST_QUEUES {
            self.exceed(Limit::Queues(MOST_QUEUES));
        }
    }

    fn check_bytes(&mut self, bytes: usize) {
        if bytes > self.limits.bytes {
            self.exceed(Limit::Megabytes(self.limits.bytes >> 20));
        }
    }
}

/// The address and the size of a message's headers, which other messages may share, and of its
/// extra keys. Most messages have neither.
fn parts(message: &Rc<Message>) -> impl Iterator<Item = (u64, usize)> {
    let headers = (Rc::as_ptr(&message.content).addr() as u64, message.header_bytes as usize);
    let keys = (Rc::as_ptr(message).addr() as u64, message.key_bytes());
    [headers, keys].into_iter().filter(|(_, bytes)| *bytes > 0)
}
