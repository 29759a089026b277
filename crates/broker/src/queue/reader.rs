//! A consumer's place in a stream, and the arguments that choose where it starts and what it skips.

use std::rc::Rc;

use super::arguments::max_age;
use super::backlog::Backlog;
use super::log::Log;
use super::{Queue, Recipient};
use crate::amqp::{AmqpError, AmqpResult, Table, Value};
use crate::message::MessageCopy;
use crate::stream_format::FILTER_VALUE;
use crate::time::{Time, UnixTime};

/// The values of `x-stream-offset` that are words.
pub const OFFSET_NAMES: [&str; 3] = ["first", "last", "next"];

#[derive(Clone, Debug, Snapshot)]
pub(crate) struct Reader {
    /// The reader gets no message below this offset.
    pub next_offset: u64,
    /// The wanted values of `x-stream-filter-value`, with the empty text for messages that have
    /// none. An empty list lets everything through.
    filter: Vec<Value>,
    /// A segment that was deleted while the reader was in it. The reader has its file open still.
    deleted_segment: Option<Rc<Vec<MessageCopy>>>,
}

impl Reader {
    fn read(&mut self, backlog: &Backlog) -> Option<MessageCopy> {
        loop {
            let deleted = self.deleted_segment.as_ref().and_then(|copies| {
                copies.get(copies.partition_point(|copy| copy.rank.arrival < self.next_offset))
            });
            let copy = deleted.or_else(|| backlog.first_from(self.next_offset))?.clone();
            if deleted.is_none() {
                self.deleted_segment = None;
            }
            self.next_offset = copy.rank.arrival + 1;
            let value = || copy.message.headers().get(FILTER_VALUE).and_then(Value::as_bytes);
            let is_wanted = |wanted: &Value| wanted.as_bytes() == value().or(Some(&[]));
            if self.filter.is_empty() || self.filter.iter().any(is_wanted) {
                return Some(copy);
            }
        }
    }
}

/// `None` for a value on which RabbitMQ crashes.
fn start(
    value: Option<&Value>,
    log: &Log,
    backlog: &Backlog,
    now: Time,
    started: UnixTime,
) -> Option<u64> {
    Some(match value {
        None => log.next_offset(),
        Some(Value::Timestamp(seconds)) => log.offset_at(started.until(*seconds)),
        Some(Value::Text(text)) => match &**text {
            "first" => 0,
            "last" => backlog.last().map_or(0, |last| last.rank.arrival),
            "next" => log.next_offset(),
            age => log.offset_at(now - (Time::START + max_age(age)?)),
        },
        Some(number) => number.as_int()?.max(0) as u64,
    })
}

/// `None` for a list without texts, on which RabbitMQ crashes.
fn filter(arguments: &Table) -> Option<Vec<Value>> {
    let mut values = match arguments.get("x-stream-filter") {
        Some(Value::List(values)) => values.clone(),
        Some(text @ (Value::Text(_) | Value::RawText(_))) => vec![text.clone()],
        _ => return Some(Vec::new()),
    };
    values.retain(|value| matches!(value, Value::Text(_) | Value::RawText(_)));
    let takes_unfiltered = arguments.get("x-stream-match-unfiltered") == Some(&Value::Bool(true));
    values.first()?;
    values.extend(takes_unfiltered.then(|| "".into()));
    Some(values)
}

impl Queue {
    /// The place of a new consumer with these arguments. `None` unless the queue is a stream.
    pub(crate) fn new_reader(
        &mut self,
        arguments: &Table,
        now: Time,
        started: UnixTime,
    ) -> AmqpResult<Option<Reader>> {
        let Some(log) = self.behaviour.log() else { return Ok(None) };
        log.roll_if_full();
        let start = start(arguments.get("x-stream-offset"), log, &self.backlog, now, started);
        let (start, filter) = start.zip(filter(arguments)).ok_or_else(AmqpError::internal)?;
        let next_offset = self.backlog.first_from(start).map_or(start, |first| first.rank.arrival);
        Ok(Some(Reader { next_offset, filter, deleted_segment: None }))
    }

    /// Adds the newest message to the log, and offers it to every reader.
    pub(crate) fn append_to_log(&mut self, now: Time) {
        if let (Some(log), Some(last)) = (self.behaviour.log(), self.backlog.last()) {
            log.append(&last.message, now);
            self.consumers.wake_all();
        }
    }

    /// The next message for a reader that has credit. The message stays in the stream.
    pub(crate) fn read_next(&mut self) -> Option<(Recipient, MessageCopy)> {
        let (log, backlog) = (self.behaviour.log()?, &self.backlog);
        self.consumers.read_next(|reader| {
            let copy = reader.read(backlog);
            if copy.is_none() {
                log.roll_if_full();
            }
            copy
        })
    }

    /// If a check is due, deletes the segments that are beyond a limit. Returns their messages, and
    /// when the next check is due.
    pub(crate) fn apply_retention(
        &mut self,
        now: Time,
    ) -> Option<(Vec<MessageCopy>, Option<Time>)> {
        let log = self.behaviour.log().filter(|log| log.is_check_due(now))?;
        let mut deleted = Vec::new();
        while let Some(offsets) = log.pop_expired(now) {
            let mut segment = Vec::new();
            while self.backlog.first().is_some_and(|first| first.rank.arrival < offsets.end) {
                segment.extend(self.backlog.pop_from(0));
            }
            let segment = Rc::new(segment);
            for reader in self.consumers.readers_mut() {
                if reader.next_offset > offsets.start && reader.next_offset < offsets.end {
                    reader.deleted_segment = Some(segment.clone());
                }
            }
            deleted.append(&mut Rc::unwrap_or_clone(segment));
        }
        Some((deleted, log.plan_check(now)))
    }
}
