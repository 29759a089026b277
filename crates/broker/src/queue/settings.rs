//! A queue's settings, combined from its arguments and its policy.

use crate::amqp::{Name, Table, Value};
use crate::time::Span;

/// The limits and timeouts that are in effect for a queue.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    pub ttl: Option<Span>,
    pub expires: Option<Span>,
    pub max_length: Option<usize>,
    pub max_bytes: Option<usize>,
    pub overflow: Overflow,
    pub dead_letter_exchange: Option<Name>,
    pub dead_letter_key: Option<Name>,
    pub delivery_limit: Option<u32>,
    pub ack_timeout: Option<Span>,
}

/// What a full queue does with one more message.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
            delivery_limit: None,
            ack_timeout: lower("consumer-timeout").map(Span::millis),
        }
    }

    pub(super) fn is_exceeded_by(&self, length: usize, bytes: usize) -> bool {
        self.max_length.is_some_and(|max| length > max)
            || self.max_bytes.is_some_and(|max| bytes > max)
    }
}
