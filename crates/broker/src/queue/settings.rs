//! How a queue behaves, once its arguments and its policy are weighed against each other.

use super::QueueKind;
use crate::amqp::{Name, Table, Value};
use crate::time::Span;

const DEFAULT_DELIVERY_LIMIT: i64 = 20;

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

impl Settings {
    /// Of two numbers the lower wins. Otherwise the argument wins over the policy.
    pub(super) fn resolve(kind: QueueKind, arguments: &Table, policy: Option<&Table>) -> Settings {
        let both = |key: &str| {
            [arguments.get(format!("x-{key}").as_str()), policy.and_then(|policy| policy.get(key))]
                .into_iter()
                .flatten()
        };
        let lower =
            |key| both(key).filter_map(Value::as_int).filter_map(|n| u64::try_from(n).ok()).min();
        let size = |key| lower(key).map(|number| usize::try_from(number).unwrap_or(usize::MAX));
        let name = |key| both(key).next().and_then(Value::to_text_lossy);
        let mut settings = Settings {
            ttl: lower("message-ttl").map(Span::millis),
            expires: lower("expires").map(Span::millis),
            max_length: size("max-length"),
            max_bytes: size("max-length-bytes"),
            overflow: both("overflow").next().and_then(Overflow::of).unwrap_or_default(),
            dead_letter_exchange: name("dead-letter-exchange"),
            dead_letter_key: name("dead-letter-routing-key"),
            delivery_limit: None,
            ack_timeout: lower("consumer-timeout").map(Span::millis),
        };
        if kind == QueueKind::Quorum {
            // Here the policy's overflow wins, and `reject-publish-dlx` is not understood.
            let rejects =
                both("overflow").last().and_then(Overflow::of) == Some(Overflow::RejectPublish);
            settings.overflow = if rejects { Overflow::RejectPublish } else { Overflow::DropHead };
            // A negative limit means none, so any other limit is lower.
            let given =
                both("delivery-limit").filter_map(Value::as_int).min_by_key(|&limit| limit as u64);
            settings.delivery_limit = u32::try_from(given.unwrap_or(DEFAULT_DELIVERY_LIMIT)).ok();
        }
        settings
    }

    pub(super) fn is_exceeded_by(&self, length: usize, bytes: usize) -> bool {
        self.max_length.is_some_and(|max| length > max)
            || self.max_bytes.is_some_and(|max| bytes > max)
    }
}
