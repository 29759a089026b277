//! Checks what is declared, by declaring it.

use std::collections::BTreeSet;

use super::{At, Checked, Problem, did_you_mean};
use crate::scenario::SetupError;
use crate::scenario::setup::Definition;
use crate::scenario::{NodeId, Scenario};
use crate::slices::Meter;
use hopscope_broker::amqp::{ReplyCause, ReplyCode};
use hopscope_broker::routing::ExchangeKind;
use hopscope_broker::{Address, Broker, ResourceKind};

pub(super) async fn checking(scenario: &Scenario, meter: &Meter) -> Result<Broker, Problem> {
    let mut seen = BTreeSet::new();
    for (index, vhost) in scenario.vhosts.iter().enumerate() {
        At::default().item("vhost", index).name("name", &vhost.name)?;
    }
    for (index, parameter) in scenario.parameters.iter().enumerate() {
        At::default().item("parameter", index).name("vhost", &parameter.vhost)?;
    }
    for (index, item) in scenario.topology() {
        let at = At::default().item(item.section(), index);
        check_shape(&at, item)?;
        at.unique(&mut seen, item.identity(), || describe(item))?;
    }
    meter.reach(0.3).await;
    let (broker, refusals) = scenario.declared();
    if let Some((index, item, reason)) = refusals.into_iter().next() {
        let (key, hint) = blame(scenario, item, &reason);
        At::default()
            .item(item.section(), index)
            .key(key)
            .fail(reason.text().to_owned() + &hint)?;
    }
    Ok(broker)
}

/// What a client library would refuse before the broker sees it.
fn check_shape(at: &At, item: Definition) -> Checked {
    let (vhost, arguments) = match item {
        Definition::Permission(permission) => {
            return at.name("user", &permission.user).and(at.name("vhost", &permission.vhost));
        }
        Definition::Policy(policy) => {
            at.name("name", &policy.name).map(|()| (&policy.vhost, &policy.definition))?
        }
        // The broker has its own words for an empty name.
        Definition::Exchange(exchange) if exchange.name.is_empty() => {
            (&exchange.vhost, &exchange.arguments)
        }
        Definition::Exchange(exchange) => {
            at.name("name", &exchange.name).map(|()| (&exchange.vhost, &exchange.arguments))?
        }
        Definition::Queue(queue) => {
            at.name("name", &queue.name).map(|()| (&queue.vhost, &queue.arguments))?
        }
        Definition::Binding(binding) => {
            at.require(binding.queue.is_some() != binding.exchange.is_some(), || {
                "a binding needs either `queue` or `exchange`, to say where it leads".into()
            })?;
            binding.queue.iter().try_for_each(|queue| at.name("queue", queue))?;
            at.short("key", &binding.key).map(|()| (&binding.vhost, &binding.arguments))?
        }
    };
    at.name("vhost", vhost).and(at.table("arguments", arguments))
}

fn describe(item: Definition) -> String {
    match item {
        Definition::Permission(permission) => {
            format!("a permission for `{}` in vhost `{}`", permission.user, permission.vhost)
        }
        Definition::Policy(policy) => format!("a policy named `{}`", policy.name),
        Definition::Exchange(exchange) => format!("an exchange named `{}`", exchange.name),
        Definition::Queue(queue) => format!("a queue named `{}`", queue.name),
        Definition::Binding(binding) => {
            format!(
                "a binding from `{}` to `{}` with the key `{}`",
                binding.source,
                binding.to().name(),
                binding.key
            )
        }
    }
}

/// The key that the broker's refusal is about, and a hint if a name may be mistyped.
fn blame(scenario: &Scenario, item: Definition, reason: &SetupError) -> (&'static str, String) {
    match item {
        Definition::Exchange(exchange)
            if reason.cause() == Some(&ReplyCause::UnknownExchangeType) =>
        {
            ("type", did_you_mean(&exchange.kind, ExchangeKind::NAMES))
        }
        Definition::Binding(binding) if reason.code() == Some(ReplyCode::NotFound) => {
            let source = Address::new(&binding.vhost, &binding.source);
            match binding.to() {
                _ if scenario.exchange_type(&source).is_none() => {
                    ("source", hint(scenario, ResourceKind::Exchange, &source))
                }
                NodeId::Queue(queue) => ("queue", hint(scenario, ResourceKind::Queue, &queue)),
                other => (
                    "exchange",
                    hint(scenario, ResourceKind::Exchange, &source.with_name(other.name())),
                ),
            }
        }
        _ if matches!(
            reason.cause(),
            Some(ReplyCause::InvalidArgument(_) | ReplyCause::Inequivalent)
        ) =>
        {
            ("arguments", String::new())
        }
        Definition::Policy(_) => ("definition", String::new()),
        Definition::Binding(_) => ("source", String::new()),
        _ => ("name", String::new()),
    }
}

pub(super) fn hint(scenario: &Scenario, kind: ResourceKind, missing: &Address) -> String {
    let names = match kind {
        ResourceKind::Exchange => scenario.exchange_names(&missing.vhost),
        ResourceKind::Queue => scenario.queue_names(&missing.vhost),
    };
    did_you_mean(&missing.name, names.iter().map(|name| &**name))
}
