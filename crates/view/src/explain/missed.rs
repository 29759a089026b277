//! Why a message never reached a queue.

use std::collections::{BTreeMap, BTreeSet};

use super::{BindingCheck, Words, check_bindings, name};
use hopscope_broker::amqp::Name;
use hopscope_broker::routing::Decision;
use hopscope_broker::{Address, Broker, Message, ResourceKind};

#[derive(Clone, Debug, PartialEq)]
pub struct MissedQueue {
    pub reason: String,
    /// The bindings that would have led there.
    pub checks: Vec<BindingCheck>,
}

/// The broker as it was `then`, when the message was routed `from` an exchange, and as it is `now`.
pub fn why_missed(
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
    let simply = |id, exchange| MissedQueue { reason: say(id, exchange), checks: Vec::new() };
    let route = then.route(from, message);
    let feeders = feeders(then, queue);
    if from.vhost != queue.vhost {
        return simply("missed-other-vhost", from);
    } else if route.queues().any(|reached| *reached == queue.name) {
        return simply("missed-not", from);
    } else if then.queue(queue).is_none() {
        return simply("missed-no-queue", from);
    } else if from.name.is_empty() {
        return simply("missed-by-name", from);
    } else if !feeders.contains(&from.name) {
        return simply(
            if self::feeders(now, queue).contains(&from.name) {
                "missed-bound-later"
            } else {
                "missed-no-way"
            },
            from,
        );
    }
    // The last exchange on its route that has a way to the queue is where it turned off.
    let Some(stop) = route.stops.iter().rfind(|stop| feeders.contains(&stop.exchange.name)) else {
        return simply("missed-no-way", from);
    };
    let Some(exchange) =
        then.exchange(&stop.exchange).filter(|_| stop.decision != Decision::NotSimulated)
    else {
        return simply("missed-not-simulated", &stop.exchange);
    };
    let leads_there = |check: &BindingCheck| match check.binding.kind {
        ResourceKind::Queue => check.binding.destination == queue.name,
        ResourceKind::Exchange => feeders.contains(&check.binding.destination),
    };
    let checks: Vec<_> = check_bindings(words, exchange, message)
        .filter(|check| !check.matches && leads_there(check))
        .collect();
    let id = match &stop.decision {
        _ if stop.exchange.name.is_empty() => "missed-by-name",
        Decision::Matched(_) if checks.is_empty() => "missed-alternate-unused",
        _ => "missed-bindings",
    };
    MissedQueue { reason: say(id, &stop.exchange), checks }
}

/// The exchanges from which some message could get to the queue, by bindings and alternates.
fn feeders(broker: &Broker, queue: &Address) -> BTreeSet<Name> {
    let mut sources = BTreeMap::<(ResourceKind, &Name), Vec<&Name>>::new();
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
    let (mut found, mut waiting) = (BTreeSet::new(), vec![(ResourceKind::Queue, &queue.name)]);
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
