//! The checks on a new queue, with the reasons as RabbitMQ words them.

use super::{Overflow, QueueKind};

use crate::amqp::method::QueueDeclare;
use crate::amqp::{ReplyCause, ReplyCode, Table, Value};
use crate::message::check_expiry;
use crate::{Address, AmqpResult, ResourceKind};

type Check = fn(&Value, &Table) -> Result<(), String>;

/// The check for each argument, in the order in which RabbitMQ applies them.
const CHECKS: [(&str, Check); 14] = [
    ("x-expires", |value, _| check_expiry(non_zero(integer(value)?)?.into()).map(drop)),
    ("x-message-ttl", |value, _| check_expiry(integer(value)?.into()).map(drop)),
    ("x-dead-letter-routing-key", |value, all| {
        text(value)?;
        require(all.contains_key("x-dead-letter-exchange"), "routing_key_but_no_dlx_defined")
    }),
    ("x-dead-letter-strategy", |value, _| {
        require(["at-most-once", "at-least-once"].contains(&text(value)?), "invalid_dlx_strategy")
    }),
    ("x-max-length", |value, _| count(value).map(drop)),
    ("x-max-length-bytes", |value, _| count(value).map(drop)),
    ("x-max-in-memory-length", |value, _| count(value).map(drop)),
    ("x-max-in-memory-bytes", |value, _| count(value).map(drop)),
    ("x-max-priority", |value, _| {
        require(count(value)? <= 255, &format!("{{max_value_exceeded,{value}}}"))
    }),
    ("x-overflow", |value, _| {
        text(value).and(require(Overflow::of(value).is_some(), "invalid_overflow"))
    }),
    ("x-queue-mode", |value, _| {
        let mode = text(value)?;
        require(
            ["default", "lazy"].contains(&mode),
            &format!("\"unsupported queue mode '{mode}'\""),
        )
    }),
    ("x-queue-version", |value, _| {
        require(matches!(count(value)?, 1 | 2), &format!("\"unsupported queue version '{value}'\""))
    }),
    ("x-single-active-consumer", |value, _| {
        require(matches!(value, Value::Bool(_)), &unacceptable(value))
    }),
    ("x-quorum-initial-group-size", |value, _| non_zero(count(value)?).map(drop)),
];

/// Checks the arguments and flags of a new queue, and returns its kind.
pub(crate) fn validate_declaration(
    address: &Address,
    method: &QueueDeclare,
) -> AmqpResult<QueueKind> {
    let (queue, arguments) = (address.describe(ResourceKind::Queue), &method.arguments);
    let refuse = |reason: String| ReplyCode::PreconditionFailed.because(reason);
    let invalid = |name: &str, why: String| {
        refuse(format!("invalid arg '{name}' for {queue}: {why}"))
            .caused_by(ReplyCause::InvalidArgument(name.into()))
    };
    let kind = QueueKind::of(arguments).ok_or_else(|| {
        let why = text(&arguments["x-queue-type"])
            .map(|name| format!("\"unsupported queue type '{name}'\""));
        invalid("x-queue-type", why.unwrap_or_else(|why| why))
    })?;
    for (name, check) in CHECKS.iter().filter(|(name, _)| kind.accepts(name)) {
        if let Some(value) = arguments.get(*name) {
            check(value, arguments).map_err(|why| invalid(name, why))?;
        }
    }
    let is_foreign =
        |name: &str| !kind.accepts(name) && QueueKind::ALL.iter().any(|other| other.accepts(name));
    if let Some(name) = arguments.keys().find(|name| is_foreign(name)) {
        return Err(refuse(format!(
            "invalid arg '{name}' for {queue} of queue type {}",
            kind.module()
        ))
        .caused_by(ReplyCause::InvalidArgument(name.clone())));
    }
    let temporary = [
        ("auto-delete", method.auto_delete),
        ("exclusive-owner", method.exclusive),
        ("non-durable", !method.durable),
    ];
    match temporary.into_iter().find(|&(_, is_set)| is_set && kind.is_replicated()) {
        Some((property, _)) => Err(refuse(format!("invalid property '{property}' for {queue}"))),
        None => Ok(kind),
    }
}

/// A consumer's `x-priority`.
pub(crate) fn consumer_priority(queue: &Address, arguments: &Table) -> AmqpResult<i64> {
    arguments.get("x-priority").map_or(Ok(0), integer).map_err(|why| {
        let reason =
            format!("invalid arg 'x-priority' for {}: {why}", queue.describe(ResourceKind::Queue));
        ReplyCode::PreconditionFailed.because(reason)
    })
}

fn require(is_met: bool, otherwise: &str) -> Result<(), String> {
    is_met.then_some(()).ok_or_else(|| otherwise.to_owned())
}

fn unacceptable(value: &Value) -> String {
    format!("{{unacceptable_type,{}}}", value.type_name())
}

fn text(value: &Value) -> Result<&str, String> {
    match value {
        Value::Text(text) => Ok(text),
        Value::RawText(_) => Ok("\u{fffd}"),
        _ => Err(unacceptable(value)),
    }
}

fn integer(value: &Value) -> Result<i64, String> {
    value.as_int().ok_or_else(|| format!("\"expected integer, got {}\"", value.type_name()))
}

fn count(value: &Value) -> Result<i64, String> {
    let number = integer(value)?;
    require(number >= 0, &format!("{{value_negative,{number}}}")).map(|()| number)
}

fn non_zero(number: i64) -> Result<i64, String> {
    require(number != 0, "{value_zero,0}").map(|()| number)
}
