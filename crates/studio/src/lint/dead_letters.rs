//! Finds dead letters that reach no queue, or that go round a cycle and are dropped by the broker.

use std::collections::{BTreeMap, BTreeSet};

use super::arguments::declarations_of;
use super::exchanges::declare_catch_all;
use super::{Finding, LintContext};
use hopscope_broker::amqp::Name;
use hopscope_broker::amqp::method::Publish;
use hopscope_broker::queue::Queue;
use hopscope_broker::routing::ExchangeKind;
use hopscope_broker::time::Time;
use hopscope_broker::{Address, Broker, Message, ResourceKind};
use hopscope_engine::scenario::NodeId;

pub(super) fn find(context: &LintContext) -> Vec<Finding> {
    let (inbound, mut leads_nowhere) = (inbound_keys(context), BTreeMap::new());
    let about = |(index, address): (usize, Address)| {
        let (broker, queue) = (context.broker, context.broker.queue(&address)?);
        let exchange = address.with_name(queue.settings.dead_letter_exchange.as_ref()?);
        let other = if exchange.name.is_empty() { "\"\"" } else { &exchange.name };
        let finding = |rule| {
            let node = NodeId::Queue(address.clone());
            let finding = Finding::new(rule, node, ("queue", index, "arguments"));
            let is_kept = queue.settings.at_least_once && rule != "dead-letter-cycle";
            let reason_name = if is_kept { "dead-letters-pile-up" } else { rule };
            Finding { reason_name, ..finding }.with("other", other)
        };
        if broker.exchange(&exchange).is_none() {
            let (finding, missing) = (finding("missing-dead-letter-exchange"), exchange.clone());
            return Some(finding.fixed_by(move |scenario| declare_catch_all(scenario, &missing)));
        }
        let keys = dead_keys(&inbound, queue);
        // The result is cached, as many queues may share a dead-letter exchange with many bindings.
        if keys.iter().all(|key| {
            *leads_nowhere.entry((exchange.clone(), key.clone())).or_insert_with(|| {
                reach(broker, &exchange, key.as_ref(), true).is_some_and(|queues| queues.is_empty())
            })
        }) {
            return Some(finding("dead-end"));
        }
        if keys.into_iter().any(|key| cycles(broker, queue, key)) {
            return Some(finding("dead-letter-cycle"));
        }
        (asks_for_at_least_once(queue) && !queue.settings.at_least_once).then(|| {
            Finding { fix_name: "ignored-overflow", ..finding("at-least-once-ignored") }.fixed_by(
                move |scenario| {
                    for table in declarations_of(scenario, index) {
                        table.insert("x-overflow".into(), "reject-publish".into());
                    }
                },
            )
        })
    };
    context
        .scenario
        .queues
        .iter()
        .map(|queue| queue.address())
        .enumerate()
        .filter_map(about)
        .collect()
}

fn asks_for_at_least_once(queue: &Queue) -> bool {
    let by_policy = || queue.policy.as_ref()?.definition.get("dead-letter-strategy");
    let strategy = queue.declared.arguments.get("x-dead-letter-strategy").or_else(by_policy);
    queue.kind.accepts("x-dead-letter-strategy") && strategy == Some(&"at-least-once".into())
}

/// For each queue, the routing keys that its messages can have. `None` stands for any key.
type Keys = BTreeMap<Address, BTreeSet<Option<Name>>>;

fn inbound_keys(context: &LintContext) -> Keys {
    let mut keys = Keys::new();
    for (at, source) in context.broker.exchanges() {
        for binding in source.bindings.iter().filter(|binding| binding.kind == ResourceKind::Queue)
        {
            let key = (source.kind == ExchangeKind::Direct).then(|| binding.key.clone());
            keys.entry(at.with_name(&binding.destination)).or_default().insert(key);
        }
    }
    let by_name = context.traffic.iter().filter(|sent| sent.exchange.name.is_empty());
    for queue in by_name.flat_map(|sent| &sent.queues) {
        keys.entry(queue.clone()).or_default().insert(Some(queue.name.clone()));
    }
    keys
}

/// The routing keys that the queue's dead letters can have.
fn dead_keys(inbound: &Keys, queue: &Queue) -> BTreeSet<Option<Name>> {
    match (&queue.settings.dead_letter_key, inbound.get(&queue.address)) {
        (Some(key), _) => [Some(key.clone())].into(),
        (None, Some(keys)) => keys.clone(),
        (None, None) => [Some(queue.address.name.clone())].into(),
    }
}

/// The queues that a message with this key reaches. With `assumes_match`, a binding that depends on
/// an unknown key or header counts as matching, and the result is `None` if an exchange could route
/// anywhere.
fn reach(
    broker: &Broker,
    from: &Address,
    key: Option<&Name>,
    assumes_match: bool,
) -> Option<BTreeSet<Name>> {
    let message = key.and_then(|key| {
        Message::new(0, Time::START, Publish { routing_key: key.clone(), ..Publish::default() })
            .ok()
    });
    let (mut queues, mut seen, mut waiting) =
        (BTreeSet::new(), BTreeSet::new(), vec![from.name.clone()]);
    while let Some(name) = waiting.pop() {
        let Some(exchange) =
            broker.exchange(&from.with_name(&name)).filter(|_| seen.insert(name.clone()))
        else {
            continue;
        };
        if assumes_match
            && (exchange.kind == ExchangeKind::Plugin || name.is_empty() && key.is_none())
        {
            return None;
        }
        queues.extend(
            key.filter(|key| name.is_empty() && broker.queue(&from.with_name(key)).is_some())
                .cloned(),
        );
        let known = message.as_ref().filter(|_| exchange.kind != ExchangeKind::Headers);
        let is_certain = known.is_some() || exchange.kind == ExchangeKind::Fanout;
        let taken: Vec<_> = match known {
            Some(message) => exchange.matching(message).collect(),
            None if is_certain || assumes_match => exchange.bindings.iter().collect(),
            None => Vec::new(),
        };
        waiting.extend(
            exchange
                .alternate
                .clone()
                .filter(|_| if is_certain { taken.is_empty() } else { assumes_match }),
        );
        for binding in taken {
            match binding.kind {
                ResourceKind::Exchange => waiting.push(binding.destination.clone()),
                ResourceKind::Queue => _ = queues.insert(binding.destination.clone()),
            }
        }
    }
    Some(queues)
}

/// True if the queue's dead letters come back to it without a consumer's help, by TTLs or a length
/// limit.
fn cycles(broker: &Broker, start: &Queue, key: Option<Name>) -> bool {
    let drops_messages =
        |queue: &&Queue| queue.settings.ttl.is_some() || queue.settings.max_length.is_some();
    let (mut seen, mut waiting) = (
        BTreeSet::new(),
        Vec::from_iter(Some(start).filter(drops_messages).map(|start| (start, key))),
    );
    while let Some((queue, key)) = waiting.pop() {
        let Some(exchange) = &queue.settings.dead_letter_exchange else { continue };
        let key = queue.settings.dead_letter_key.clone().or(key);
        for name in reach(broker, &queue.address.with_name(exchange), key.as_ref(), false)
            .unwrap_or_default()
        {
            if name == start.address.name {
                return true;
            }
            let next = broker
                .queue(&start.address.with_name(&name))
                .filter(|next| next.settings.ttl.is_some() && seen.insert(name));
            waiting.extend(next.map(|next| (next, key.clone())));
        }
    }
    false
}
