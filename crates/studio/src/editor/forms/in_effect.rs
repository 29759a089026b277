//! A queue's type and settings as the broker has combined them, each with where it comes from.

use super::FormPart;
use hopscope_broker::amqp::Value;
use hopscope_broker::queue::{Queue, Settings};
use hopscope_broker::time::Span;
use hopscope_broker::{Address, Broker};
use hopscope_engine::scenario::Scenario;
use hopscope_view::explain::{Words, plain};

/// `None` if the broker has no such queue.
pub(super) fn describe(
    words: &Words,
    scenario: &Scenario,
    broker: &Broker,
    at: &Address,
) -> Option<FormPart> {
    let (queue, written) = (broker.queue(at)?, scenario.queue(at)?);
    let line = |key: &str, value: &Value, (origin, name): (&str, &str)| {
        let value = value.as_text().map_or_else(|| value.to_string(), |text| text.to_string());
        let parts =
            [("setting", format!("{key} = {value}").into()), ("name", name.to_owned().into())];
        FormPart::Note(plain(&words.with(&format!("set-by-{origin}"), parts)))
    };
    let type_origin = match scenario.default_queue_type(&at.vhost) {
        _ if written.arguments.contains_key("x-queue-type") => "argument",
        Some(kind) if kind == queue.kind => "vhost",
        _ => "default",
    };
    let mut parts = vec![line("queue-type", &queue.kind.name().into(), (type_origin, &at.vhost))];
    for (key, value) in values(&queue.settings) {
        parts.extend(value.map(|value| line(key, &value, origin(queue, key, &value))));
    }
    let (key, title) = ("group-in-effect".into(), words.say("group-in-effect"));
    let starts_open =
        type_origin == "vhost" || queue.policy.is_some() || queue.operator_policy.is_some();
    Some(FormPart::Group { key, title, starts_open, parts })
}

/// Each setting by its key in a policy, with its value if it has one.
fn values(settings: &Settings) -> [(&'static str, Option<Value>); 12] {
    let time = |span: Option<Span>| span.map(|it| Value::Int(it.as_millis() as i64));
    let count = |count: Option<usize>| count.map(|it| Value::Int(it as i64));
    let overflow = settings.max_length.or(settings.max_bytes).map(|_| settings.overflow.name());
    [
        ("message-ttl", time(settings.ttl)),
        ("expires", time(settings.expires)),
        ("max-length", count(settings.max_length)),
        ("max-length-bytes", count(settings.max_bytes)),
        ("overflow", overflow.map(Value::from)),
        ("dead-letter-exchange", settings.dead_letter_exchange.clone().map(Value::Text)),
        ("dead-letter-routing-key", settings.dead_letter_key.clone().map(Value::Text)),
        ("dead-letter-strategy", settings.at_least_once.then(|| "at-least-once".into())),
        ("delivery-limit", settings.delivery_limit.map(|it| Value::Int(it.into()))),
        ("delayed-retry-min", time(settings.delayed_retry.map(|it| it.min))),
        ("delayed-retry-max", time(settings.delayed_retry.map(|it| it.max))),
        ("consumer-timeout", time(settings.ack_timeout)),
    ]
}

/// The first of the argument, the operator policy and the policy that has the value in effect, and
/// that policy's name.
fn origin<'a>(queue: &'a Queue, key: &str, value: &Value) -> (&'static str, &'a str) {
    if queue.declared.arguments.get(&*format!("x-{key}")) == Some(value) {
        return ("argument", "");
    }
    let policies = [("operator-policy", &queue.operator_policy), ("policy", &queue.policy)];
    let found = policies.into_iter().find_map(|(origin, policy)| {
        let policy = policy.as_ref().filter(|it| it.definition.get(key) == Some(value))?;
        Some((origin, &*policy.name))
    });
    found.unwrap_or(("default", ""))
}
