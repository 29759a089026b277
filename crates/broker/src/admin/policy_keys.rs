//! The keys of a policy's definition, and the checks on their values.

use crate::amqp::{Name, Value};
use crate::queue::arguments::{
    DEAD_LETTER_STRATEGIES, FILTER_BYTES, LOCATORS, MAX_SEGMENT_BYTES, QUEUE_MODES, max_age,
};
use crate::queue::{DelayedRetry, Overflow};
use crate::{CommandCause, CommandError, Policy, Rules};
use Allowed::{Age, Any, Between, OneOf, Text};

/// The values that a key may have.
#[derive(Clone, Copy)]
enum Allowed {
    Between(i64, i64),
    OneOf(&'static [&'static str]),
    Text,
    Age,
    Any,
}

const COUNT: Allowed = Between(0, i64::MAX);
const POSITIVE: Allowed = Between(1, i64::MAX);

/// Each key with its values, and the words after "is not a valid" in RabbitMQ's error. An operator
/// policy may have the first [`OPERATOR_KEYS`].
const KEYS: &[(&str, Allowed, &str)] = &[
    ("expires", POSITIVE, "queue expiry"),
    ("message-ttl", COUNT, "message TTL"),
    ("max-length", COUNT, "maximum length"),
    ("max-length-bytes", COUNT, "maximum length in bytes"),
    ("max-in-memory-length", COUNT, "maximum memory in bytes"),
    ("max-in-memory-bytes", COUNT, "maximum memory in bytes"),
    ("delivery-limit", Between(i64::MIN, i64::MAX), "delivery limit"),
    ("queue-version", Between(1, 2), "queue-version value"),
    ("overflow", OneOf(&Overflow::NAMES), "overflow value"),
    ("target-group-size", POSITIVE, "qq target count value"),
    ("queue-master-locator", OneOf(LOCATORS), "master locator"),
    (
        "delayed-retry-type",
        OneOf(&DelayedRetry::TYPES),
        "delayed retry type. Must be one of: all, failed, returned, disabled",
    ),
    ("delayed-retry-min", POSITIVE, "delayed retry minimum delay. Must be a positive integer"),
    ("delayed-retry-max", POSITIVE, "delayed retry maximum delay. Must be a positive integer"),
    ("alternate-exchange", Text, "alternate exchange name"),
    ("consumer-timeout", COUNT, "consumer timeout"),
    ("consumer-disconnected-timeout", COUNT, "consumer disconnected timeout"),
    ("dead-letter-exchange", Text, "dead letter exchange name"),
    ("dead-letter-routing-key", Text, "dead letter routing key"),
    ("dead-letter-strategy", OneOf(DEAD_LETTER_STRATEGIES), "dead letter strategy"),
    ("queue-mode", OneOf(QUEUE_MODES), "queue-mode value"),
    ("queue-leader-locator", OneOf(LOCATORS.split_at(4).0), "queue leader locator value"),
    ("max-age", Age, "max age"),
    ("initial-cluster-size", COUNT, "cluster size"),
    ("stream-max-segment-size-bytes", Between(0, MAX_SEGMENT_BYTES), "segment size"),
    (
        "stream-filter-size-bytes",
        Between(*FILTER_BYTES.start(), *FILTER_BYTES.end()),
        "filter size. Valid range is 16-255",
    ),
    // The keys of the federation, sharding and deduplication plugins, which are taken to be enabled.
    ("federation-upstream", Any, ""),
    ("federation-upstream-set", Any, ""),
    ("federation-upstream-pattern", Any, ""),
    ("shards-per-node", Any, ""),
    ("routing-key", Any, ""),
    ("x-message-deduplication", Any, ""),
    ("x-cache-size", Any, ""),
    ("x-cache-ttl", Any, ""),
    ("x-cache-persistence", Any, ""),
];
const OPERATOR_KEYS: usize = 14;

impl Allowed {
    fn contains(self, value: &Value) -> bool {
        let text = value.as_text().map(|text| &**text);
        match self {
            Between(least, most) => value.as_int().is_some_and(|it| (least..=most).contains(&it)),
            OneOf(names) => text.is_some_and(|text| names.contains(&text)),
            Text => text.is_some(),
            Age => text.and_then(max_age).is_some(),
            Any => true,
        }
    }
}

impl Policy {
    /// Checks the definition as this version does. RabbitMQ looks at the keys in sorted order.
    pub fn validate(&self, rules: &Rules) -> Result<(), CommandError> {
        let known = if self.operator { &KEYS[..OPERATOR_KEYS] } else { KEYS };
        let (mut definition, mut unknown) = (self.definition.clone(), Vec::new());
        definition.sort_unstable_keys();
        for (key, value) in &definition {
            let is_later = rules.later_policy_keys.contains(&&**key);
            match known.iter().find(|(name, ..)| *name == &**key && !is_later) {
                None => unknown.push((key, value)),
                Some(("queue-master-locator", ..)) if !rules.permits_master_locator => {
                    let text = "use of deprecated queue-master-locator argument is not permitted";
                    return Err(invalid(key, text.into()));
                }
                Some((_, allowed, meaning)) if !allowed.contains(value) => {
                    return Err(invalid(key, format!("{} is not a valid {meaning}", term(value))));
                }
                Some(_) => {}
            }
        }
        if rules.has_delayed_retry {
            self.validate_delayed_retry()?;
        }
        let text = match unknown[..] {
            [] if !definition.is_empty() => return Ok(()),
            [] => "no policy provided".into(),
            _ => {
                let pair = |&(key, value): &(&Name, &Value)| {
                    format!("{{{},{}}}", key_term(key), term(value))
                };
                let pairs: Vec<_> = unknown.iter().map(pair).collect();
                format!("[{}] are not recognised policy settings", pairs.join(","))
            }
        };
        let keys = unknown.into_iter().map(|(key, _)| key.clone()).collect();
        Err(CommandError { cause: CommandCause::UnknownPolicyKeys(keys), text })
    }

    fn validate_delayed_retry(&self) -> Result<(), CommandError> {
        let [kind, min, max] = ["delayed-retry-type", "delayed-retry-min", "delayed-retry-max"];
        let number = |key| self.definition.get(key).and_then(Value::as_int);
        let enabled = self.definition.get(kind).and_then(Value::as_text);
        match (enabled.filter(|name| &***name != "disabled"), number(min), number(max)) {
            (Some(name), None, _) => {
                Err(invalid(kind, format!("{min} is required when {kind} is {name}")))
            }
            (_, Some(least), Some(most)) if most < least => Err(invalid(
                max,
                format!("{max} ({most}) must not be smaller than {min} ({least})"),
            )),
            _ => Ok(()),
        }
    }
}

fn invalid(key: &str, text: String) -> CommandError {
    CommandError { cause: CommandCause::InvalidPolicyValue(key.into()), text }
}

fn key_term(key: &Name) -> String {
    Value::Text(key.clone()).term()
}

/// A JSON value as Erlang prints it.
fn term(value: &Value) -> String {
    match value {
        Value::Void => "null".into(),
        Value::List(items) => format!("[{}]", items.iter().map(term).collect::<Vec<_>>().join(",")),
        Value::Table(table) => {
            let pairs = table.iter().map(|(key, it)| format!("{} => {}", key_term(key), term(it)));
            format!("#{{{}}}", pairs.collect::<Vec<_>>().join(","))
        }
        _ => value.term(),
    }
}
