//! Checks the topology by declaring it on a fresh broker.

use super::{Checked, Problem, ValuePath};
use crate::scenario::SetupError;
use crate::scenario::setup::Definition;
use crate::scenario::{Consequence, NodeId, Scenario, Setup};
use crate::scenario::{Hint, ReadError, ScenarioError};
use hopscope_broker::amqp::{Name, ReplyCause, ReplyCode};
use hopscope_broker::collections::OrderedSet;
use hopscope_broker::queue::QueueKind;
use hopscope_broker::routing::ExchangeKind;
use hopscope_broker::{Address, CommandCause, CommandError, ResourceKind};

pub(super) fn check_names(scenario: &Scenario) -> Checked {
    let mut seen = OrderedSet::new();
    for (index, vhost) in scenario.vhosts.iter().enumerate() {
        let at = ValuePath::default().entry("vhost", index);
        at.name("name", &vhost.name)?;
        if let Some(kind) = vhost.default_queue_type.as_deref() {
            at.key("default_queue_type").require(QueueKind::named(kind).is_some(), || {
                let hint =
                    Hint::OneOf { known: QueueKind::ALL.iter().map(|it| it.name()).collect() };
                ReadError::UnknownValue { value: kind.into(), hint }.into()
            })?;
        }
    }
    for (index, parameter) in scenario.parameters.iter().enumerate() {
        ValuePath::default().entry("parameter", index).name("vhost", &parameter.vhost)?;
    }
    for (index, definition) in scenario.topology() {
        let at = ValuePath::default().entry(definition.section(), index);
        check_shape(&at, definition)?;
        at.key("name").require(seen.insert(definition.identity()), || duplicate(definition))?;
    }
    Ok(())
}

pub(super) fn declare(scenario: &Scenario) -> Result<Setup, Problem> {
    let setup = scenario.declared();
    let mut refused = setup.refused(scenario).into_iter();
    if let Some((index, definition, refusal)) =
        refused.find(|(.., refusal)| refusal.consequence == Consequence::Error)
    {
        let reason = refusal.reason.clone();
        let (key, hint) = faulty_key(scenario, definition, &reason);
        ValuePath::default()
            .entry(definition.section(), index)
            .key(key)
            .fail(ScenarioError::Refused { reply: reason, hint })?;
    }
    Ok(setup)
}

/// Checks what a client library would refuse before the broker sees it.
fn check_shape(at: &ValuePath, definition: Definition) -> Checked {
    let (vhost, arguments) = match definition {
        Definition::Permission(permission) => {
            return at.name("user", &permission.user).and(at.name("vhost", &permission.vhost));
        }
        Definition::TopicPermission(it) => {
            return at
                .name("user", &it.user)
                .and(at.name("vhost", &it.vhost))
                .and(at.name("exchange", &it.exchange));
        }
        Definition::Policy(policy) => {
            at.name("name", &policy.name).map(|()| (&policy.vhost, &policy.definition))?
        }
        // The broker refuses an empty name itself, with a better message.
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
                ScenarioError::BindingDestination
            })?;
            binding.queue.iter().try_for_each(|queue| at.name("queue", queue))?;
            at.short_string("key", &binding.key).map(|()| (&binding.vhost, &binding.arguments))?
        }
    };
    at.name("vhost", vhost).and(at.table("arguments", arguments))
}

fn duplicate(definition: Definition) -> ScenarioError {
    let named = |name: &Name| ScenarioError::DuplicateName {
        kind: definition.section(),
        name: name.clone(),
    };
    match definition {
        Definition::Permission(it) => {
            ScenarioError::DuplicatePermission { user: it.user.clone(), vhost: it.vhost.clone() }
        }
        Definition::TopicPermission(it) => ScenarioError::DuplicateTopicPermission {
            user: it.user.clone(),
            exchange: it.exchange.clone(),
        },
        Definition::Policy(policy) => named(&policy.name),
        Definition::Exchange(exchange) => named(&exchange.name),
        Definition::Queue(queue) => named(&queue.name),
        Definition::Binding(binding) => ScenarioError::DuplicateBinding {
            source: binding.source.clone(),
            destination: binding.to().name().clone(),
            key: binding.key.clone(),
        },
    }
}

/// The key that the broker's refusal is about, and a hint if a name may be mistyped.
fn faulty_key(
    scenario: &Scenario,
    definition: Definition,
    reason: &SetupError,
) -> (&'static str, Option<Hint>) {
    match definition {
        Definition::Exchange(exchange)
            if reason.cause() == Some(&ReplyCause::UnknownExchangeType) =>
        {
            ("type", Hint::nearest(&exchange.kind, ExchangeKind::NAMES))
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
            ("arguments", None)
        }
        Definition::TopicPermission(_) => match reason {
            SetupError::Command(CommandError {
                cause: CommandCause::InvalidPattern(key), ..
            }) => (*key, None),
            _ => ("exchange", None),
        },
        Definition::Policy(_) => ("definition", None),
        Definition::Binding(_) => ("source", None),
        _ => ("name", None),
    }
}

pub(super) fn hint(scenario: &Scenario, kind: ResourceKind, missing: &Address) -> Option<Hint> {
    let names = match kind {
        ResourceKind::Exchange => scenario.exchange_names(&missing.vhost),
        ResourceKind::Queue => scenario.queue_names(&missing.vhost),
    };
    Hint::nearest(&missing.name, names.iter().map(|name| &**name))
}
