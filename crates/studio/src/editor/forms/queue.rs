//! The form of a queue.

use super::builder::FormBuilder;
use hopscope_broker::Address;
use hopscope_broker::amqp::{Name, Table, Value};
use hopscope_broker::queue::{Overflow, QueueKind};
use hopscope_broker::time::Span;
use hopscope_engine::scenario::{Queue, Scenario, Vhost};

/// The queue arguments that have a field of their own.
const QUEUE_ARGUMENTS: [&str; 12] = [
    "x-queue-type",
    "x-max-priority",
    "x-message-ttl",
    "x-max-length",
    "x-max-length-bytes",
    "x-overflow",
    "x-delivery-limit",
    "x-dead-letter-exchange",
    "x-dead-letter-routing-key",
    "x-expires",
    "x-single-active-consumer",
    "x-consumer-timeout",
];

/// Those of a quorum queue, which has a group of fields for them.
const QUORUM_ARGUMENTS: [&str; 4] = [
    "x-dead-letter-strategy",
    "x-delayed-retry-type",
    "x-delayed-retry-min",
    "x-delayed-retry-max",
];

pub(super) fn named(names: &[&str]) -> Vec<(Name, String)> {
    names.iter().map(|&name| (name.into(), name.to_owned())).collect()
}

pub(super) fn queue(
    form: &mut FormBuilder,
    scenario: &mut Scenario,
    at: &Address,
    exchanges: &[(Name, String)],
) {
    let Some(written) = scenario.queue(at) else { return };
    let kind = scenario.queue_kind(written);
    let untyped = Queue { arguments: Table::new(), ..written.clone() };
    let by_default = scenario.queue_kind(&untyped).unwrap_or(QueueKind::DEFAULT);
    let has_delayed_retry = scenario.version().rules().has_delayed_retry;
    let Some(Queue { durable, exclusive, auto_delete, arguments, .. }) = scenario.queue_mut(at)
    else {
        return;
    };
    let accepts = |argument| kind.unwrap_or(QueueKind::DEFAULT).accepts(argument);
    let has_any = |keys: &[&str]| keys.iter().any(|key| arguments.contains_key(*key));
    let [has_limits, has_expiry, has_sharing] =
        [4..7, 9..10, 10..12].map(|keys| has_any(&QUEUE_ARGUMENTS[keys]));
    let others = QueueKind::ALL.iter().filter(|&&kind| kind != by_default);
    let others: Vec<_> = others.map(|kind| kind.name()).collect();
    form.argument_choice("x-queue-type", arguments, by_default.name().into(), named(&others));
    if kind.is_some_and(QueueKind::is_log) {
        return stream(form, arguments);
    }
    form.toggle("queue-durable", durable);
    form.argument::<Span>("x-message-ttl", arguments);
    form.argument::<i64>("x-max-length", arguments);
    form.argument_choice(
        "x-dead-letter-exchange",
        arguments,
        form.words.say("none"),
        exchanges.iter().cloned(),
    );
    if arguments.contains_key("x-dead-letter-exchange") {
        form.argument::<Name>("x-dead-letter-routing-key", arguments);
    } else {
        arguments.shift_remove("x-dead-letter-routing-key");
    }
    form.more();
    if accepts("x-max-priority") {
        form.argument::<i64>("x-max-priority", arguments);
    }
    form.group("group-limits", has_limits, |form| {
        form.argument::<i64>("x-max-length-bytes", arguments);
        form.argument_choice(
            "x-overflow",
            arguments,
            Overflow::NAMES[0].into(),
            named(&Overflow::NAMES[1..]),
        );
        if accepts("x-delivery-limit") {
            form.argument::<i64>("x-delivery-limit", arguments);
        }
    });
    form.group("group-lifetime", *exclusive || *auto_delete || has_expiry, |form| {
        form.toggle("queue-exclusive", exclusive);
        form.toggle("queue-auto-delete", auto_delete);
        form.argument::<Span>("x-expires", arguments);
    });
    form.group("group-consumers", has_sharing, |form| {
        form.argument_toggle("x-single-active-consumer", arguments);
        form.argument::<Span>("x-consumer-timeout", arguments);
    });
    let mut with_fields = QUEUE_ARGUMENTS.to_vec();
    if accepts("x-dead-letter-strategy") {
        with_fields.extend(QUORUM_ARGUMENTS);
        quorum_group(form, arguments, has_delayed_retry);
    }
    let has_others = arguments.keys().any(|key| !with_fields.contains(&&**key));
    form.group("group-arguments", has_others, |form| {
        form.table("add-argument", arguments, &with_fields)
    });
}

fn quorum_group(form: &mut FormBuilder, arguments: &mut Table, has_delayed_retry: bool) {
    let [strategy, retry_type, least, most] = QUORUM_ARGUMENTS;
    let is_set = QUORUM_ARGUMENTS.map(|key| arguments.contains_key(key));
    form.group("group-retries", is_set.contains(&true), |form| {
        form.argument_choice(strategy, arguments, "at-most-once".into(), named(&["at-least-once"]));
        if !has_delayed_retry && !is_set[1..].contains(&true) {
            return;
        }
        let types = named(&["all", "failed", "returned"]);
        form.argument_choice(retry_type, arguments, "disabled".into(), types);
        // A type has no effect without a delay.
        if !is_set[1] && arguments.contains_key(retry_type) {
            arguments.entry(least.into()).or_insert(Value::Int(1000));
        }
        form.argument::<Span>(least, arguments);
        form.argument::<Span>(most, arguments);
    });
}

pub(super) fn default_queue_type(form: &mut FormBuilder, scenario: &mut Scenario, vhost: &Name) {
    let mut kind = scenario.default_queue_type(vhost).unwrap_or(QueueKind::DEFAULT);
    let kinds = QueueKind::ALL.iter().map(|&kind| (kind, kind.name().to_owned()));
    if !form.choice("default-queue-type", &mut kind, kinds) {
        return;
    }
    if scenario.vhosts.iter().all(|it| it.name != *vhost) {
        scenario.vhosts.push(Vhost::new(vhost.clone()));
    }
    for it in scenario.vhosts.iter_mut().filter(|it| it.name == *vhost) {
        it.default_queue_type = Some(kind.name().into());
    }
}

fn stream(form: &mut FormBuilder, arguments: &mut Table) {
    let (age, bytes, segment) =
        ("x-max-age", "x-max-length-bytes", "x-stream-max-segment-size-bytes");
    form.note("about-stream");
    form.argument::<Name>(age, arguments);
    form.labelled_argument::<i64>("stream-max-bytes", bytes, arguments);
    form.more();
    form.argument::<i64>(segment, arguments);
    let with_fields = ["x-queue-type", age, bytes, segment];
    let has_others = arguments.keys().any(|key| !with_fields.contains(&&**key));
    form.group("group-arguments", has_others, |form| {
        form.table("add-argument", arguments, &with_fields)
    });
}
