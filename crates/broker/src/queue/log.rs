//! A stream's offsets and segments. Its messages are in the queue's backlog, ranked by offset.
//!
//! A segment is a file of consecutive messages. Retention deletes whole segments, the oldest first,
//! and never the last.

use super::settings::Retention;
use crate::collections::SharedMap;
use crate::message::Message;
use crate::time::{Span, Time};

const SEGMENT_HEADER_BYTES: u64 = 8;
/// The size of the list of publishers with which a later segment starts.
const PUBLISHERS_BYTES: u64 = 62;
/// RabbitMQ begins a new segment after this many messages, however small they are.
const MOST_MESSAGES: u64 = 256_000;
/// How often the age of segments is checked while no new one is begun.
const CHECK_EVERY: Span = Span::seconds(3600);

#[derive(Clone, Default, Snapshot)]
pub(crate) struct Log {
    next_offset: u64,
    /// The full segments, oldest first.
    closed: Vec<Segment>,
    closed_bytes: u64,
    open: Segment,
    /// `None` until the stream has its first settings.
    retention: Option<Retention>,
    /// For each moment at which messages were appended, the offset of the first of them.
    offsets_by_time: SharedMap<Span, u64>,
    /// When retention is next applied. [`Time::START`] means at once.
    check_due: Option<Time>,
    /// Once a channel has published, each new segment starts with an entry that takes an offset.
    pub(super) has_had_publishers: bool,
}

#[derive(Clone, Copy, Default, Snapshot)]
struct Segment {
    first_offset: u64,
    bytes: u64,
    last_write: Time,
}

impl Log {
    pub(super) fn next_offset(&self) -> u64 {
        self.next_offset
    }

    /// The offset of the first message that was appended at this time or later.
    pub(super) fn offset_at(&self, time: Span) -> u64 {
        self.offsets_by_time.first_from(&time).map_or(self.next_offset, |offset| *offset)
    }

    /// Takes new limits, which apply at once. The size of segments stays as it was at first.
    pub(super) fn configure(&mut self, retention: Retention) {
        let segment_bytes = self.retention.unwrap_or(retention).segment_bytes;
        self.retention = Some(Retention { segment_bytes, ..retention });
        self.roll_if_full();
        self.check_due = Some(Time::START);
    }

    /// Accounts for the message that has got the next offset.
    pub(super) fn append(&mut self, message: &Message, now: Time) {
        if self.offsets_by_time.iter().next_back().is_none_or(|(at, _)| *at != now.elapsed()) {
            self.offsets_by_time.insert(now.elapsed(), self.next_offset);
        }
        self.next_offset += 1;
        self.open.bytes += message.bytes_in_stream();
        self.open.last_write = now;
    }

    /// Begins a new segment if the open one is full. RabbitMQ does so when it is next asked
    /// anything, and not when the segment fills.
    pub(super) fn roll_if_full(&mut self) {
        let (bytes, count) =
            (self.open.bytes + SEGMENT_HEADER_BYTES, self.next_offset - self.open.first_offset);
        let is_full = |it: Retention| bytes >= it.segment_bytes || count >= MOST_MESSAGES;
        if self.open.bytes > PUBLISHERS_BYTES && self.retention.is_some_and(is_full) {
            self.closed.push(Segment { bytes, ..self.open });
            self.closed_bytes += bytes;
            let entries = u64::from(self.has_had_publishers);
            (self.open.first_offset, self.open.bytes) =
                (self.next_offset, entries * PUBLISHERS_BYTES);
            self.next_offset += entries;
            self.check_due = Some(Time::START);
        }
    }

    pub(super) fn is_check_due(&self, now: Time) -> bool {
        self.check_due.is_some_and(|due| due <= now)
    }

    /// Deletes the oldest segment if it is beyond a limit, and returns its range of offsets.
    pub(super) fn pop_expired(&mut self, now: Time) -> Option<std::ops::Range<u64>> {
        let (Retention { max_age, max_bytes, .. }, oldest) =
            (self.retention?, *self.closed.first()?);
        let bytes = self.closed_bytes + self.open.bytes + SEGMENT_HEADER_BYTES;
        let is_expired = max_bytes.is_some_and(|most| bytes > most)
            || max_age.is_some_and(|age| now - oldest.last_write > age);
        is_expired.then_some(())?;
        self.closed_bytes -= self.closed.remove(0).bytes;
        while self.offsets_by_time.first().is_some_and(|(at, _)| *at < oldest.last_write.elapsed())
        {
            self.offsets_by_time.pop_first();
        }
        Some(oldest.first_offset..self.closed.first().unwrap_or(&self.open).first_offset)
    }

    /// Plans the first of the regular checks that will find a segment too old, and returns its time.
    pub(super) fn plan_check(&mut self, now: Time) -> Option<Time> {
        let age = self.retention.and_then(|it| it.max_age).filter(|age| *age <= Span::MAX);
        let too_old = self.closed.first().zip(age).map(|(oldest, age)| oldest.last_write + age);
        self.check_due = too_old.map(|time| now.next_tick(CHECK_EVERY, time + Span::micros(1)));
        self.check_due
    }
}
