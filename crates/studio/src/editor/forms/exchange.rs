//! The form of an exchange.

use std::collections::BTreeSet;

use super::builder::FormBuilder;
use super::queue::named;
use hopscope_broker::Address;
use hopscope_broker::amqp::{Name, Value};
use hopscope_broker::routing::{DELAYED_MESSAGE, DELAYED_TYPE, ExchangeKind, consistent_hash};
use hopscope_engine::scenario::{Exchange, NodeId, Scenario};

const ALTERNATE: &str = "alternate-exchange";
const HASH_HEADER: &str = "hash-header";
const HASH_PROPERTY: &str = "hash-property";

pub(super) fn main_fields(
    form: &mut FormBuilder,
    scenario: &mut Scenario,
    at: &Address,
    exchanges: &[(Name, String)],
) {
    let (rules, before) = (scenario.version().rules(), scenario.routing_kind(at));
    let Some(exchange) = scenario.exchanges.iter_mut().find(|it| it.address() == *at) else {
        return;
    };
    let mut routing = ExchangeKind::NAMES.to_vec();
    routing.retain(|name| ExchangeKind::in_version(name, rules) != ExchangeKind::Plugin);
    let mut offered = routing.clone();
    offered.extend(rules.runs_delayed_message_plugin.then_some(DELAYED_MESSAGE));
    let earlier = exchange.kind.clone();
    let is_plugin = !offered.contains(&&*earlier);
    offered.extend(is_plugin.then_some(&*earlier));
    if form.choice("exchange-type", &mut exchange.kind, named(&offered)) && exchange.kind != earlier
    {
        let inner = routing.iter().find(|name| **name == &*earlier).unwrap_or(&routing[0]);
        change_type(exchange, inner);
    }
    form.note(&format!("about-{}", if is_plugin { "plugin" } else { &earlier }));
    if &*earlier == DELAYED_MESSAGE {
        let mut inner = exchange.arguments.get(DELAYED_TYPE).and_then(Value::as_text).cloned();
        let mut options: Vec<_> =
            named(&routing).into_iter().map(|(it, label)| (Some(it), label)).collect();
        if options.iter().all(|(option, _)| *option != inner) {
            options.push((inner.clone(), inner.as_deref().unwrap_or_default().to_owned()));
        }
        if form.choice(DELAYED_TYPE, &mut inner, options) {
            exchange.arguments.extend(inner.map(|name| (DELAYED_TYPE.into(), Value::Text(name))));
        }
    }
    let others = exchanges.iter().filter(|(name, _)| *name != exchange.name).cloned();
    form.argument_choice(ALTERNATE, &mut exchange.arguments, form.words.say("none"), others);
    if scenario.routing_kind(at) != before
        && scenario.routing_kind(at) == Some(ExchangeKind::ConsistentHash)
    {
        give_weights(scenario, &NodeId::Exchange(at.clone()));
    }
}

/// Drops the arguments of the earlier type. A delayed-message exchange routes as `inner`.
fn change_type(exchange: &mut Exchange, inner: &str) {
    exchange
        .arguments
        .retain(|key, _| ![DELAYED_TYPE, HASH_HEADER, HASH_PROPERTY].contains(&&**key));
    if &*exchange.kind == DELAYED_MESSAGE {
        exchange.arguments.insert(DELAYED_TYPE.into(), inner.into());
    }
}

/// Leaves one binding to each destination, with a weight as its key.
fn give_weights(scenario: &mut Scenario, source: &NodeId) {
    let mut bound = BTreeSet::new();
    scenario.bindings.retain(|binding| binding.from() != *source || bound.insert(binding.to()));
    for binding in scenario.bindings.iter_mut().filter(|binding| binding.from() == *source) {
        if !binding.key.parse::<u8>().is_ok_and(|weight| weight > 0) {
            binding.key = "1".into();
        }
    }
}

pub(super) fn further_fields(form: &mut FormBuilder, exchange: &mut Exchange) {
    let mut with_fields = vec![ALTERNATE];
    with_fields.extend((&*exchange.kind == DELAYED_MESSAGE).then_some(DELAYED_TYPE));
    if ExchangeKind::of(&exchange.kind) == ExchangeKind::ConsistentHash {
        with_fields.extend([HASH_HEADER, HASH_PROPERTY]);
        form.argument::<Name>(HASH_HEADER, &mut exchange.arguments);
        let properties = named(&consistent_hash::PROPERTIES);
        form.argument_choice(
            HASH_PROPERTY,
            &mut exchange.arguments,
            form.words.say("none"),
            properties,
        );
    }
    let has_flags = !exchange.durable || exchange.auto_delete || exchange.internal;
    form.group("group-flags", has_flags, |form| {
        form.toggle("exchange-durable", &mut exchange.durable);
        form.toggle("exchange-auto-delete", &mut exchange.auto_delete);
        form.toggle("exchange-internal", &mut exchange.internal);
        form.table("add-argument", &mut exchange.arguments, &with_fields);
    });
}
