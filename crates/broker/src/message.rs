//! A published message, and the copy of it that each queue holds.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::ops::Deref;
use std::rc::{Rc, Weak};

use crate::AmqpResult;
use crate::amqp::method::Publish;
use crate::amqp::{Content, Name, ReplyCode, Table, Value};
use crate::death::{DeathReason, Deaths};
use crate::ids::ExchangeId;
use crate::snapshot::{Reader, Snapshot, Writer};
use crate::time::{Span, Time};

/// Estimated memory, in bytes. Text is not counted, as it is shared.
const ENTRY_BYTES: u32 = 100;
const KEY_BYTES: usize = 16;
const PROPERTIES_BYTES: u32 = 300;

/// A published message. A clone is cheap, as it shares the data.
#[derive(Clone, Debug, PartialEq, Snapshot)]
pub struct Message {
    /// Counts publishes from 1. Copies and dead letters keep the number.
    pub number: u64,
    pub published: Time,
    data: Rc<MessageData>,
}

/// What a message says and where it was sent. A channel's repeated publishes share it.
#[derive(Clone, Debug, PartialEq, Snapshot)]
pub struct MessageData {
    pub exchange: Name,
    pub key: Name,
    /// Few messages have any, so the others are smaller for it.
    pub(crate) extras: Option<Box<Extras>>,
    pub content: Rc<Content>,
    pub ttl: Option<Span>,
    /// For a dead letter, the id of the last copy that died after being delivered. Otherwise 0.
    /// Loop detection follows a message by it.
    pub dead_copy: u64,
    /// For a dead letter, the [failures](MessageCopy::failures) of the copy that died. Its next
    /// queues count on from there.
    pub(crate) failures: u32,
    /// The size of the properties as they were published.
    pub(crate) property_bytes: u32,
    /// The memory of the headers, beyond what the message's weight accounts for.
    pub(crate) header_bytes: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Snapshot)]
pub(crate) struct Extras {
    pub cc: Vec<Name>,
    pub bcc: Vec<Name>,
    pub deaths: Deaths,
}

/// A place in a queue. Lower ranks are nearer the head.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
// Padding would add a tenth to each waiting message.
#[repr(Rust, packed)]
pub struct Rank {
    /// A part of the backlog, such as the messages of one priority.
    pub(crate) band: u8,
    pub(crate) arrival: u64,
}

impl Rank {
    /// The place of the message with this offset in a stream.
    pub fn at_offset(offset: u64) -> Rank {
        Rank { band: 0, arrival: offset }
    }

    /// The place of a copy that is held back: behind all others, by the end of its delay.
    pub(crate) fn delayed(until: Time) -> Rank {
        Rank { band: u8::MAX, arrival: until.elapsed().as_micros() }
    }
}

impl Snapshot for Rank {
    fn write_to(&self, to: &mut Writer) {
        to.write(&(self.band, self.arrival));
    }

    fn read_from(from: &mut Reader) -> Rank {
        Rank { band: from.read(), arrival: from.read() }
    }
}

/// A message as one queue holds it.
#[derive(Clone, Debug, PartialEq, Snapshot)]
pub struct MessageCopy {
    /// Unique in the broker.
    pub id: u64,
    pub message: Message,
    /// The copy's place in the queue.
    pub rank: Rank,
    /// When the copy entered its queue.
    pub(crate) enqueued: Time,
    /// [`Time::NEVER`] without a TTL.
    pub(crate) expires: Time,
    /// How often the copy has been requeued.
    pub returns: u32,
    /// How many deliveries have failed, here and in the queues where the message died before.
    /// [`Rules`](crate::Rules) says what counts as a failure.
    pub failures: u32,
    pub(crate) redelivered: bool,
    pub survives_restart: bool,
    /// True for a stream's own copy, and for each that a reader gets of it.
    pub in_stream: bool,
}

/// The data of a channel's last publish, for as long as some message has it.
#[derive(Clone, Default)]
pub(crate) struct LastPublish(Weak<MessageData>);

impl LastPublish {
    /// Like [`Message::new`], but shares the last message's data if the publish is a clone of that
    /// one.
    pub(crate) fn next(&mut self, number: u64, now: Time, publish: Publish) -> AmqpResult<Message> {
        let is_same = |it: &Rc<MessageData>| {
            Rc::ptr_eq(&it.content, &publish.content)
                && Rc::ptr_eq(&it.key, &publish.routing_key)
                && Rc::ptr_eq(&it.exchange, &publish.exchange)
                // A run's limits count the extra keys of each message, whatever came before it.
                && it.extras.is_none()
        };
        if let Some(data) = self.0.upgrade().filter(is_same) {
            return Ok(Message { number, published: now, data });
        }
        let message = Message::new(number, now, publish)?;
        self.0 = Rc::downgrade(&message.data);
        Ok(message)
    }
}

impl Deref for Message {
    type Target = MessageData;

    fn deref(&self) -> &MessageData {
        &self.data
    }
}

impl Message {
    /// Reads the expiration and the extra routing keys, and hides the `BCC` header.
    pub fn new(number: u64, published: Time, publish: Publish) -> AmqpResult<Message> {
        let Publish { exchange, routing_key: key, mut content, .. } = publish;
        let ttl = content.properties.expiration.as_deref().map(parse_expiration).transpose()?;
        // RabbitMQ normalises the number: it drops a sign and leading zeros.
        if let (Some(ttl), Some(text)) = (ttl, &content.properties.expiration)
            && text.len() > 1
            && text.starts_with(['+', '-', '0'])
        {
            Rc::make_mut(&mut content).properties.expiration =
                Some(ttl.as_millis().to_string().into());
        }
        let mut extras = None;
        if !content.properties.headers.is_empty() {
            let cc = extra_keys(&content.properties.headers, "CC")?;
            let bcc = extra_keys(&content.properties.headers, "BCC")?;
            if !cc.is_empty() || !bcc.is_empty() {
                extras = Some(Box::new(Extras { cc, bcc, deaths: Deaths::default() }));
            }
            if content.properties.headers.contains_key("BCC") {
                Rc::make_mut(&mut content).properties.headers.shift_remove("BCC");
            }
        }
        let header_bytes = header_bytes(&content.properties.headers);
        let data = MessageData {
            property_bytes: content.properties.encoded_size() as u32,
            exchange,
            key,
            extras,
            content,
            ttl,
            dead_copy: 0,
            failures: 0,
            header_bytes,
        };
        Ok(Message { number, published, data: Rc::new(data) })
    }

    /// The data, which is copied first if another message shares it.
    pub(crate) fn data_mut(&mut self) -> &mut MessageData {
        Rc::make_mut(&mut self.data)
    }

    /// The headers, which are copied first if another message shares them.
    pub(crate) fn headers_mut(&mut self) -> &mut Table {
        &mut Rc::make_mut(&mut self.data_mut().content).properties.headers
    }

    /// With its headers, a dead letter takes the memory of this many messages that share nothing.
    pub const DEAD_LETTER_WEIGHT: usize = 5;

    /// What each copy counts in estimates of memory.
    pub fn weight(&self) -> usize {
        if self.is_dead_letter() { Self::DEAD_LETTER_WEIGHT } else { 1 }
    }

    /// The memory of the headers and the extra routing keys. The body is not counted, as it is
    /// shared.
    pub fn extra_bytes(&self) -> usize {
        self.header_bytes as usize + self.key_bytes()
    }

    pub(crate) fn key_bytes(&self) -> usize {
        self.extras.as_ref().map_or(0, |it| (it.cc.len() + it.bcc.len()) * KEY_BYTES)
    }

    /// The routing key, then those of the `CC` and `BCC` headers.
    pub fn keys(&self) -> impl Iterator<Item = &Name> {
        let (cc, bcc) = self.extras.as_ref().map_or((&[][..], &[][..]), |it| (&it.cc, &it.bcc));
        std::iter::once(&self.key).chain(cc).chain(bcc)
    }

    /// Visits the keys in sorted order, and allocates nothing for the usual single key.
    pub(crate) fn for_each_distinct_key(&self, mut visit: impl FnMut(&Name)) {
        if self.key_bytes() == 0 {
            return visit(&self.key);
        }
        self.keys().collect::<BTreeSet<_>>().into_iter().for_each(visit);
    }

    pub fn headers(&self) -> &Table {
        &self.content.properties.headers
    }
}

impl MessageCopy {
    /// A copy that no queue holds.
    pub(crate) fn new(id: u64, message: Message, rank: Rank) -> MessageCopy {
        MessageCopy {
            id,
            enqueued: message.published,
            message,
            rank,
            expires: Time::NEVER,
            returns: 0,
            failures: 0,
            redelivered: false,
            survives_restart: false,
            in_stream: false,
        }
    }

    /// When the copy's TTL ends, if it has one.
    pub fn expires(&self) -> Option<Time> {
        (self.expires < Time::NEVER).then_some(self.expires)
    }

    /// How long the copy has waited in its queue, if a delivery at this time is its first.
    pub fn first_wait(&self, delivered: Time) -> Option<Span> {
        (self.returns == 0).then(|| delivered - self.enqueued)
    }

    /// The copy's place in its stream.
    pub fn offset(&self) -> Option<u64> {
        self.in_stream.then_some(self.rank.arrival)
    }

    /// The properties and the body as a consumer gets them.
    pub fn content(&self) -> Cow<'_, Content> {
        match self.offset() {
            Some(offset) => Cow::Owned(self.message.content_from_stream(offset)),
            None => Cow::Borrowed(&self.message.content),
        }
    }

    /// The flag `redelivered` of the copy's deliveries.
    pub fn is_redelivered(&self) -> bool {
        self.redelivered
    }
}

/// The estimated memory of headers and properties. Without headers, the message's weight covers it.
pub(crate) fn header_bytes(headers: &Table) -> u32 {
    if headers.is_empty() { 0 } else { PROPERTIES_BYTES + table_bytes(headers) }
}

fn table_bytes(table: &Table) -> u32 {
    table.values().map(value_bytes).sum()
}

pub(crate) fn value_bytes(value: &Value) -> u32 {
    ENTRY_BYTES
        + match value {
            Value::List(items) => items.iter().map(value_bytes).sum(),
            Value::Table(table) => table_bytes(table),
            _ => 0,
        }
}

fn extra_keys(headers: &Table, header: &str) -> AmqpResult<Vec<Name>> {
    match headers.get(header) {
        None => Ok(Vec::new()),
        Some(Value::List(keys)) => Ok(keys.iter().filter_map(Value::as_text).cloned().collect()),
        Some(other) => Err(ReplyCode::PreconditionFailed.because(format!(
            "invalid message: {{unacceptable_type_in_header,\"{header}\",{}}}",
            other.type_name()
        ))),
    }
}

fn parse_expiration(text: &str) -> AmqpResult<Span> {
    let digits = text.strip_prefix(['-', '+']).unwrap_or(text);
    let leftover = digits.trim_start_matches(|character: char| character.is_ascii_digit());
    let problem = match text[..text.len() - leftover.len()].parse::<i128>() {
        Err(_) => "no_integer".to_owned(),
        Ok(_) if !leftover.is_empty() => format!("{{leftover_string,\"{leftover}\"}}"),
        Ok(millis) => match check_expiry(millis) {
            Ok(span) => return Ok(span),
            Err(problem) => problem,
        },
    };
    Err(ReplyCode::PreconditionFailed.because(format!("invalid expiration '{text}': {problem}")))
}

pub(crate) fn check_expiry(millis: i128) -> Result<Span, String> {
    match millis {
        ..0 => Err(format!("{{value_negative,{millis}}}")),
        _ if millis > Span::MAX.as_millis().into() => Err(format!("{{value_too_large,{millis}}}")),
        _ => Ok(Span::millis(millis as u64)),
    }
}

/// A dead letter on its way to its exchange.
#[derive(Clone, Snapshot)]
pub(crate) struct DeadLetter {
    pub exchange: ExchangeId,
    pub message: Message,
    pub reason: DeathReason,
}
