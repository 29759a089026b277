//! Why a message never reached a queue.

use super::binding_check::check_bindings;
use super::{BindingCheck, Words, name};
use hopscope_broker::amqp::Name;
use hopscope_broker::collections::{OrderedMap, OrderedSet};
use hopscope_broker::routing::Decision;
use hopscope_broker::{Address, Broker, Message, ResourceKind};

#[derive(Clone, Debug, PartialEq)]
pub struct MissedQueue {
    pub reason: String,
    /// The bindings that lead towards the queue, but did not match.
    pub checks: Vec<BindingCheck>,
}

/// Explains why a message that was routed `from` an exchange missed a queue. `then` is the broker
/// at that time, and `now` the broker at present.
pub(super) fn why_missed(
    words: &Words,
    then: &Broker,
    now: &Broker,
    from: &Address,
    message: &Message,
    queue: &Address,
) -> MissedQueue {
    let say = |id, exchange: &Address| {
        words.with(
            id,
            [
                ("queue", name(&queue.name)),
                ("exchange", words.exchange(&exchange.name)),
                ("key", name(&message.key)),
            ],
        )
    };
    let without_checks =
        |id, exchange| MissedQueue { reason: say(id, exchange), checks: Vec::new() };
    let route = then.route(from, message);
    let upstream_exchanges = upstream_exchanges(then, queue);
    if from.vhost != queue.vhost {
        return without_checks("missed-other-vhost", from);
    } else if route.queues().any(|reached| *reached == queue.name) {
        return without_checks("missed-not", from);
    } else if then.queue(queue).is_none() {
        return without_checks("missed-no-queue", from);
    } else if from.name.is_empty() {
        return without_checks("missed-by-name", from);
    } else if !upstream_exchanges.contains(&from.name) {
        return without_checks(
            if self::upstream_exchanges(now, queue).contains(&from.name) {
                "missed-bound-later"
            } else {
                "missed-no-way"
            },
            from,
        );
    }
    // The message turned away at the last exchange on its route that has a path to the queue.
    let Some(step) =
        route.steps.iter().rfind(|step| upstream_exchanges.contains(&step.exchange.name))
    else {
        return without_checks("missed-no-way", from);
    };
    let Some(exchange) =
        then.exchange(&step.exchange).filter(|_| step.decision != Decision::NotSimulated)
    else {
        return without_checks("missed-not-simulated", &step.exchange);
    };
    let leads_there = |check: &BindingCheck| match check.binding.kind {
        ResourceKind::Queue => check.binding.destination == queue.name,
        ResourceKind::Exchange => upstream_exchanges.contains(&check.binding.destination),
    };
    let checks: Vec<_> = check_bindings(words, exchange, message)
        .filter(|check| !check.matches && leads_there(check))
        .collect();
    let id = match &step.decision {
        _ if step.exchange.name.is_empty() => "missed-by-name",
        Decision::Matched(_) if checks.is_empty() => "missed-alternate-unused",
        _ => "missed-bindings",
    };
    MissedQueue { reason: say(id, &step.exchange), checks }
}

/// The exchanges from which some message could get to the queue, by bindings and alternates.
fn upstream_exchanges(broker: &Broker, queue: &Address) -> OrderedSet<Name> {
    let mut sources = OrderedMap::<(ResourceKind, &Name), Vec<&Name>>::new();
    for (address, exchange) in
        broker.exchanges().filter(|(address, _)| address.vhost == queue.vhost)
    {
        let bound = exchange.bindings.iter().map(|binding| (binding.kind, &binding.destination));
        let by_name = address.name.is_empty().then_some((ResourceKind::Queue, &queue.name));
        for destination in bound
            .chain(exchange.alternate.iter().map(|alternate| (ResourceKind::Exchange, alternate)))
            .chain(by_name)
        {
            sources.entry(destination).or_default().push(&address.name);
        }
    }
    let (mut found, mut waiting) = (OrderedSet::new(), vec![(ResourceKind::Queue, &queue.name)]);
    while let Some(destination) = waiting.pop() {
        let fresh = sources
            .get(&destination)
            .into_iter()
            .flatten()
            .filter(|source| found.insert(Name::clone(source)));
        waiting.extend(fresh.map(|source| (ResourceKind::Exchange, *source)));
    }
    found
}
