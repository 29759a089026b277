//! Counts what a run holds, in the broker and in its clients, and notices when that is too much.
//!
//! Sizes in bytes are estimates. They are fixed numbers, so that a run stops at the same event on
//! every platform.

use std::collections::BTreeMap;

use std::rc::Rc;

use crate::message::{Message, MessageData};
use crate::snapshot::{Reader, Writer};

/// Twice what a scenario may declare, as an RPC client adds a reply queue on each channel it opens.
const MOST_QUEUES: usize = 40_000;
/// The memory of an entry in [`Load::holders`].
const HOLDER_BYTES: usize = 32;

/// How much a run may hold. `docs/scenario.md` lists these.
#[derive(Clone, Copy, Debug, PartialEq, Snapshot)]
pub struct Limits {
    /// Copies in queues and with consumers.
    pub messages: usize,
    /// How many of those messages a dead letter counts as.
    pub dead_letter_weight: usize,
    /// The memory of all else that grows with a run, such as headers and pending calls.
    pub bytes: usize,
    /// How many events or frames one step may cause.
    pub events_per_step: usize,
}

impl Limits {
    /// The limits of a run that keeps no history.
    pub const COMMAND_LINE: Limits = Limits {
        messages: 2_000_000,
        dead_letter_weight: 5,
        bytes: 256 << 20,
        events_per_step: 2_000_000,
    };
    /// The limits of a run in a browser, which also keeps its history.
    pub const PAGE: Limits = Limits {
        messages: 225_000,
        dead_letter_weight: 6,
        bytes: 48 << 20,
        events_per_step: 600_000,
    };

    /// The limits for each of `runs` runs that share the memory. The limit on a step stays, as they
    /// never take a step at the same time.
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
#[derive(Clone, Copy, Debug, PartialEq, Snapshot)]
pub enum Limit {
    Messages(usize),
    Megabytes(usize),
    /// One step causes too many events, as dead letters that multiply do.
    Step,
    Queues(usize),
    /// The next thing is due after [`Time::END`](crate::time::Time::END).
    Clock,
}

/// The messages and the memory that a run holds, checked against its [`Limits`].
#[derive(Clone, Default, Snapshot)]
pub struct Load {
    pub limits: Limits,
    plain_copies: usize,
    dead_letters: usize,
    header_bytes: usize,
    /// Counts a body once for each copy. In wasm the sum may wrap, and nothing reads it there.
    body_bytes: usize,
    /// The total size of all headers that were ever released.
    released_bytes: u64,
    /// The memory of pending calls, pending confirms and loop detection.
    record_bytes: usize,
    /// The memory of the routes and headers made in the current step, which its events keep alive.
    step_bytes: usize,
    /// How many holders each set of headers or keys has, by its address, so that it counts only
    /// once. A snapshot has them apart: see [`Load::write_holders`].
    #[not_in_snapshot]
    holders: BTreeMap<u64, u64>,
    exceeded: Option<Limit>,
}

impl Load {
    /// The memory of a call that waits for its reply, or of a confirm that waits for the disk.
    pub const PENDING_BYTES: usize = 256;

    /// The memory of a copy in a queue and of its message, without the body and the headers.
    pub const COPY_BYTES: usize = 500;

    /// The first limit that was passed. The run is over then.
    pub fn exceeded(&self) -> Option<Limit> {
        self.exceeded
    }

    pub fn exceed(&mut self, limit: Limit) {
        self.exceeded.get_or_insert(limit);
    }

    /// The copies that are held, each counted by its [weight](Message::weight).
    pub fn messages(&self) -> usize {
        self.plain_copies + self.dead_letters * Message::DEAD_LETTER_WEIGHT
    }

    fn count_of(&mut self, message: &Message) -> &mut usize {
        if message.is_dead_letter() { &mut self.dead_letters } else { &mut self.plain_copies }
    }

    /// The memory of the copies that are held, if none of them share a body.
    pub fn message_bytes(&self) -> usize {
        (self.messages() * Load::COPY_BYTES + self.header_bytes).saturating_add(self.body_bytes)
    }

    /// An upper bound on the bytes of headers that were held `earlier` and have been released
    /// since.
    pub fn released_since(&self, earlier: &Load) -> usize {
        (self.released_bytes - earlier.released_bytes).min(earlier.header_bytes as u64) as usize
    }

    /// The bytes that a clone of the run has to copy, because they are not in a shared collection.
    pub fn unshared_bytes(&self) -> usize {
        self.record_bytes / 4 + self.holders.len() * HOLDER_BYTES
    }

    /// Counts one more copy of the message, in a queue or with a consumer.
    pub fn hold(&mut self, message: &Message) {
        *self.count_of(message) += 1;
        self.body_bytes = self.body_bytes.wrapping_add(message.content.body.len());
        let Limits { messages, dead_letter_weight, .. } = self.limits;
        if self.plain_copies + self.dead_letters * dead_letter_weight > messages {
            self.exceed(Limit::Messages(messages));
        }
        self.hold_headers(message);
    }

    pub fn release(&mut self, message: &Message) {
        *self.count_of(message) -= 1;
        self.body_bytes = self.body_bytes.wrapping_sub(message.content.body.len());
        self.release_headers(message);
    }

    /// Counts the message's headers and keys, but not one more copy.
    #[inline]
    pub fn hold_headers(&mut self, message: &Message) {
        if message.extra_bytes() > 0 {
            self.hold_parts(message);
        }
    }

    #[inline(never)]
    fn hold_parts(&mut self, message: &Message) {
        for (address, bytes) in parts(message) {
            let holders = self.holders.entry(address).or_default();
            *holders += 1;
            if *holders == 1 {
                self.header_bytes += bytes;
                self.check_bytes(self.header_bytes + self.record_bytes);
            }
        }
    }

    #[inline]
    pub fn release_headers(&mut self, message: &Message) {
        if message.extra_bytes() > 0 {
            self.release_parts(message);
        }
    }

    #[inline(never)]
    fn release_parts(&mut self, message: &Message) {
        for (address, bytes) in parts(message) {
            let Some(holders) = self.holders.get_mut(&address) else { continue };
            *holders -= 1;
            if *holders == 0 {
                self.holders.remove(&address);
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

    /// Starts the count for a new step. Call it after taking the events of the last one.
    pub fn end_step(&mut self) {
        self.step_bytes = 0;
    }

    /// Checks how many events or frames the current step has caused.
    pub fn check_step(&mut self, events: usize) {
        if events > self.limits.events_per_step {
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

    /// Ends a snapshot. Headers have other addresses once they are read again, so this names them by
    /// their numbers in the snapshot. All that holds a message must have been written before.
    pub fn write_holders(&self, to: &mut Writer) {
        let numbered = |(&address, &count)| Some((to.number_of(address as usize)?, count));
        let holders: BTreeMap<usize, u64> = self.holders.iter().filter_map(numbered).collect();
        to.write(&holders);
    }

    pub fn read_holders(&mut self, from: &mut Reader) {
        for (number, count) in from.read::<Vec<(usize, u64)>>() {
            self.holders.insert(from.address_of(number) as u64, count);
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
fn parts(message: &Message) -> impl Iterator<Item = (u64, usize)> {
    let headers = (Rc::as_ptr(&message.content).addr() as u64, message.header_bytes as usize);
    let keys = (std::ptr::from_ref::<MessageData>(message).addr() as u64, message.key_bytes());
    [headers, keys].into_iter().filter(|(_, bytes)| *bytes > 0)
}
