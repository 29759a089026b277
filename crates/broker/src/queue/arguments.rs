//! The checks on a new queue and a new consumer, with the reasons as RabbitMQ words them.

use super::kind::Capabilities;
use super::{OFFSET_NAMES, Overflow, QueueKind};

use crate::amqp::method::QueueDeclare;
use crate::amqp::{AmqpError, ReplyCause, ReplyCode, Table, Value};
use crate::message::check_expiry;
use crate::time::Span;
use crate::{Address, AmqpResult, ResourceKind, Rules};

/// Checks a value, given all the arguments.
type Check = fn(&Value, &Table, &Rules) -> Result<(), String>;

pub(crate) const MAX_SEGMENT_BYTES: i64 = 3_000_000_000;
pub(crate) const FILTER_BYTES: std::ops::RangeInclusive<i64> = 16..=255;
pub(crate) const DEAD_LETTER_STRATEGIES: &[&str] = &["at-most-once", "at-least-once"];
pub(crate) const QUEUE_MODES: &[&str] = &["default", "lazy"];
pub(crate) const LOCATORS: &[&str] =
    &["client-local", "balanced", "random", "least-leaders", "min-masters"];

const COUNT: Check = |value, _, _| count(value).map(drop);
const GROUP_SIZE: Check = |value, _, _| non_zero(count(value)?).map(drop);

/// The check for each argument, in the order in which RabbitMQ applies them.
const QUEUE_CHECKS: &[(&str, Check)] = &[
    ("x-expires", |value, _, _| check_expiry(non_zero(integer(value)?)?.into()).map(drop)),
    ("x-message-ttl", |value, _, _| check_expiry(integer(value)?.into()).map(drop)),
    ("x-dead-letter-routing-key", |value, all, _| {
        text(value)?;
        require(all.contains_key("x-dead-letter-exchange"), "routing_key_but_no_dlx_defined")
    }),
    ("x-dead-letter-strategy", |value, _, _| {
        require(DEAD_LETTER_STRATEGIES.contains(&text(value)?), "invalid_dlx_strategy")
    }),
    ("x-max-length", COUNT),
    ("x-max-length-bytes", COUNT),
    ("x-max-in-memory-length", COUNT),
    ("x-max-in-memory-bytes", COUNT),
    ("x-max-priority", |value, _, _| {
        require(count(value)? <= 255, &format!("{{max_value_exceeded,{value}}}"))
    }),
    ("x-overflow", |value, _, _| {
        text(value).and(require(Overflow::of(value).is_some(), "invalid_overflow"))
    }),
    ("x-queue-mode", |value, _, rules| {
        if !rules.has_classic_v1 {
            return Ok(());
        }
        require(QUEUE_MODES.contains(&text(value)?), &unsupported("mode", text(value)?))
    }),
    ("x-queue-version", |value, _, rules| {
        let version = count(value)?;
        let is_known = version == 2 || version == 1 && rules.has_classic_v1;
        require(is_known, &unsupported("version", &version.to_string()))
    }),
    ("x-single-active-consumer", |value, _, _| {
        require(matches!(value, Value::Bool(_)), &unacceptable(value))
    }),
    ("x-consumer-timeout", COUNT),
    ("x-consumer-disconnected-timeout", COUNT),
    ("x-quorum-initial-group-size", GROUP_SIZE),
    ("x-max-age", |value, _, _| require(max_age(text(value)?).is_some(), "invalid_max_age")),
    ("x-stream-max-segment-size-bytes", COUNT),
    ("x-stream-filter-size-bytes", COUNT),
    ("x-initial-cluster-size", GROUP_SIZE),
    ("x-queue-leader-locator", |value, _, _| {
        require(LOCATORS.contains(&text(value)?), "invalid_queue_locator_arg")
    }),
];

const CONSUMER_CHECKS: &[(&str, Check)] = &[
    ("x-priority", |value, _, _| integer(value).map(drop)),
    ("x-consumer-timeout", COUNT),
    ("x-stream-offset", |value, _, rules| {
        let Some(text) = value.as_text() else { return Ok(()) };
        let crashes_later = rules.crashes_on_bare_unit && digits(text) == 0;
        let is_valid = OFFSET_NAMES.contains(&&**text) || max_age(text).is_some() || crashes_later;
        require(is_valid, &format!("{{invalid_stream_offset_arg,{{longstr,{}}}}}", value.term()))
    }),
];

/// The arguments of a method for one queue.
struct Arguments<'a> {
    table: &'a Table,
    queue: &'a Address,
    rules: &'a Rules,
}

impl Arguments<'_> {
    fn invalid(&self, name: &str, why: &str) -> AmqpError {
        let queue = self.queue.describe(ResourceKind::Queue);
        refusal(name, &format!("invalid arg '{name}' for {queue}{why}"))
    }

    /// Checks the values of the arguments that the kind accepts, and then refuses any that only
    /// another kind does.
    fn check(
        &self,
        kind: QueueKind,
        accepted: fn(&Capabilities) -> &'static [&'static str],
        checks: &[(&str, Check)],
    ) -> AmqpResult {
        let accepts = |kind: QueueKind, name: &str| {
            accepted(kind.capabilities()).contains(&name)
                && !self.rules.later_arguments.contains(&name)
        };
        for (name, check) in checks {
            if let Some(value) = self.table.get(*name).filter(|_| accepts(kind, name)) {
                check(value, self.table, self.rules)
                    .map_err(|why| self.invalid(name, &format!(": {why}")))?;
            }
        }
        let is_foreign = |name: &str| {
            !accepts(kind, name) && QueueKind::ALL.iter().any(|&other| accepts(other, name))
        };
        match self.table.keys().find(|name| is_foreign(name)) {
            Some(name) => Err(self.invalid(name, &format!(" of queue type {}", kind.module()))),
            None => Ok(()),
        }
    }

    /// The kind that `x-queue-type` names.
    fn kind(&self, default: QueueKind) -> AmqpResult<QueueKind> {
        let named = |name| match self.rules.default_type_names.contains(&name) {
            true => Ok(default),
            false => QueueKind::named(name).ok_or_else(|| unsupported("type", name)),
        };
        let kind = self.table.get("x-queue-type").map_or(Ok(default), |it| named(text(it)?));
        kind.map_err(|why| self.invalid("x-queue-type", &format!(": {why}")))
    }
}

/// Checks the arguments and flags of a new queue, and returns its kind.
pub(crate) fn validate_declaration(
    queue: &Address,
    method: &QueueDeclare,
    default: QueueKind,
    rules: &Rules,
) -> AmqpResult<QueueKind> {
    let (table, arguments) =
        (&method.arguments, Arguments { table: &method.arguments, queue, rules });
    let kind = arguments.kind(default)?;
    let age = table.get("x-max-age").filter(|_| kind.accepts("x-max-age"));
    let is_bare_unit = age.and_then(Value::as_text).is_some_and(|age| digits(age) == 0);
    if is_bare_unit && rules.crashes_on_bare_unit {
        return Err(
            AmqpError::internal().caused_by(ReplyCause::InvalidArgument("x-max-age".into()))
        );
    }
    arguments.check(kind, |it| it.arguments, QUEUE_CHECKS)?;
    if !method.durable && !method.exclusive && !rules.permits_transient_queues {
        return Err(AmqpError::deprecated("transient_nonexcl_queues"));
    }
    if table.contains_key("x-queue-master-locator") && !rules.permits_master_locator {
        return Err(AmqpError::deprecated("queue_master_locator"));
    }
    let temporary = [
        ("auto-delete", method.auto_delete),
        ("exclusive-owner", method.exclusive),
        ("non-durable", !method.durable),
    ];
    if let Some((property, _)) =
        temporary.iter().find(|(_, is_set)| *is_set && kind.is_replicated())
    {
        let queue = queue.describe(ResourceKind::Queue);
        let reason = format!("invalid property '{property}' for {queue}");
        return Err(ReplyCode::PreconditionFailed.because(reason));
    }
    check_stream_sizes(table, kind, rules).and(Ok(kind))
}

fn check_stream_sizes(arguments: &Table, kind: QueueKind, rules: &Rules) -> AmqpResult {
    let (segment, filter) = ("x-stream-max-segment-size-bytes", "x-stream-filter-size-bytes");
    let size = |name| Some(arguments.get(name).filter(|_| kind.accepts(name))?.as_int());
    if size(segment).flatten() > Some(MAX_SEGMENT_BYTES) {
        return Err(refusal(segment, &format!("Exceeded max value for {segment}")));
    }
    if size(filter).is_some_and(|size| size.is_none_or(|size| !FILTER_BYTES.contains(&size))) {
        return Err(refusal(filter, rules.filter_size_error));
    }
    Ok(())
}

/// Checks the arguments of `basic.consume`.
pub(crate) fn check_consume(
    queue: &Address,
    kind: QueueKind,
    table: &Table,
    rules: &Rules,
) -> AmqpResult {
    Arguments { table, queue, rules }.check(kind, |it| it.consumer_arguments, CONSUMER_CHECKS)
}

/// Reads an age such as `7D`. The units are `Y`, `M`, `D`, `h`, `m` and `s`.
pub(crate) fn max_age(text: &str) -> Option<Span> {
    const DAY: u64 = 86_400;
    let (number, unit) = text.split_at(digits(text));
    let units = [("Y", 365 * DAY), ("M", 30 * DAY), ("D", DAY), ("h", 3600), ("m", 60), ("s", 1)];
    let (_, seconds) = units.into_iter().find(|(name, _)| *name == unit)?;
    let is_positive = number.bytes().any(|digit| digit != b'0');
    is_positive.then(|| Span::seconds(number.parse().unwrap_or(u64::MAX).saturating_mul(seconds)))
}

/// How many digits the text starts with.
fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

fn refusal(argument: &str, reason: &str) -> AmqpError {
    let error = ReplyCode::PreconditionFailed.because(reason);
    error.caused_by(ReplyCause::InvalidArgument(argument.into()))
}

fn unsupported(what: &str, value: &str) -> String {
    format!("\"unsupported queue {what} '{value}'\"")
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
