//! A queue's settings, combined from its arguments and its policy.

use crate::amqp::{Name, Table, Value};
use crate::message::Message;
use crate::time::Span;

/// The limits and timeouts that are in effect for a queue.
#[derive(Clone, Debug, Default, PartialEq, Snapshot)]
pub struct Settings {
    pub ttl: Option<Span>,
    pub expires: Option<Span>,
    pub max_length: Option<usize>,
    pub max_bytes: Option<usize>,
    pub overflow: Overflow,
    pub dead_letter_exchange: Option<Name>,
    pub dead_letter_key: Option<Name>,
    /// The queue keeps a dead letter until every queue that it is routed to has taken it.
    pub at_least_once: bool,
    pub delivery_limit: Option<u32>,
    pub delayed_retry: Option<DelayedRetry>,
    pub ack_timeout: Option<Span>,
    /// Only a stream has this.
    pub retention: Option<Retention>,
}

/// How much a stream keeps. It deletes only whole segments, and never the newest.
#[derive(Clone, Copy, Debug, PartialEq, Snapshot)]
pub struct Retention {
    pub max_age: Option<Span>,
    pub max_bytes: Option<u64>,
    pub segment_bytes: u64,
}

/// How a quorum queue holds a requeued message back.
#[derive(Clone, Copy, Debug, PartialEq, Snapshot)]
pub struct DelayedRetry {
    /// Delays a message after a `basic.reject` or a closed channel.
    pub delays_failed: bool,
    /// Delays a message after a `basic.nack` or a timeout.
    pub delays_returned: bool,
    pub min: Span,
    pub max: Span,
}

impl DelayedRetry {
    pub const TYPES: [&str; 4] = ["disabled", "all", "failed", "returned"];

    /// The delay of a message with this many failed deliveries, if this requeue has one.
    pub fn delay(&self, is_failure: bool, failures: u32) -> Option<Span> {
        let grown = Span::micros(self.min.as_micros().saturating_mul(failures.max(1).into()));
        let is_delayed = if is_failure { self.delays_failed } else { self.delays_returned };
        is_delayed.then(|| grown.min(self.max).min(Span::MAX))
    }
}

/// What the length limits count: messages, and the bytes of their bodies and properties.
#[derive(Clone, Copy, Default, Snapshot)]
pub(crate) struct Size {
    pub length: usize,
    pub bytes: usize,
    pub property_bytes: usize,
}

impl Size {
    pub(super) fn of(message: &Message) -> Size {
        let (bytes, property_bytes) = (message.content.body.len(), message.property_bytes as usize);
        Size { length: 1, bytes, property_bytes }
    }

    pub(super) fn plus(self, other: Size) -> Size {
        Size {
            length: self.length + other.length,
            bytes: self.bytes + other.bytes,
            property_bytes: self.property_bytes + other.property_bytes,
        }
    }

    pub(super) fn minus(self, other: Size) -> Size {
        Size {
            length: self.length - other.length,
            bytes: self.bytes - other.bytes,
            property_bytes: self.property_bytes - other.property_bytes,
        }
    }
}

/// What a full queue does with one more message.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Snapshot)]
pub enum Overflow {
    #[default]
    DropHead,
    RejectPublish,
    RejectPublishDlx,
}

impl Overflow {
    pub const NAMES: [&str; 3] = ["drop-head", "reject-publish", "reject-publish-dlx"];

    pub fn of(value: &Value) -> Option<Overflow> {
        let modes = [Overflow::DropHead, Overflow::RejectPublish, Overflow::RejectPublishDlx];
        modes.into_iter().find(|mode| *value == mode.name().into())
    }

    pub fn name(self) -> &'static str {
        Overflow::NAMES[self as usize]
    }
}

/// The values that a queue's `x-` argument and its policy have for a key, in that order.
pub(super) fn candidates<'a>(
    key: &str,
    arguments: &'a Table,
    policy: Option<&'a Table>,
) -> impl Iterator<Item = &'a Value> + use<'a> {
    let argument = arguments.iter().find(|(name, _)| name.strip_prefix("x-") == Some(key));
    argument.map(|(_, value)| value).into_iter().chain(policy.and_then(|policy| policy.get(key)))
}

impl Settings {
    /// Combines arguments and policy. Of two numbers the lower wins, and otherwise the argument.
    pub(super) fn resolve(arguments: &Table, policy: Option<&Table>) -> Settings {
        let both = |key| candidates(key, arguments, policy);
        let lower =
            |key| both(key).filter_map(Value::as_int).filter_map(|n| u64::try_from(n).ok()).min();
        let size = |key| lower(key).map(|number| usize::try_from(number).unwrap_or(usize::MAX));
        let name = |key| both(key).next().and_then(Value::to_text_lossy);
        Settings {
            ttl: lower("message-ttl").map(Span::millis),
            expires: lower("expires").map(Span::millis),
            max_length: size("max-length"),
            max_bytes: size("max-length-bytes"),
            overflow: both("overflow").next().and_then(Overflow::of).unwrap_or_default(),
            dead_letter_exchange: name("dead-letter-exchange"),
            dead_letter_key: name("dead-letter-routing-key"),
            ack_timeout: lower("consumer-timeout").map(Span::millis),
            ..Settings::default()
        }
    }

    pub(super) fn has_limit(&self) -> bool {
        self.max_length.is_some() || self.max_bytes.is_some()
    }

    pub(super) fn is_exceeded_by(&self, Size { length, bytes, .. }: Size) -> bool {
        self.max_length.is_some_and(|max| length > max)
            || self.max_bytes.is_some_and(|max| bytes > max)
    }
}
