//! Why a message never reached a queue.

use std::collections::{BTreeMap, BTreeSet};

use super::{Trial, Words, name, trials};
use hopscope_broker::amqp::Name;
use hopscope_broker::routing::Decision;
use hopscope_broker::{Address, Broker, Kind, Message};

#[derive(Clone, Debug, PartialEq)]
pub struct Missed {
    pub reason: String,
    /// The bindings that would have led there.
    pub trials: Vec<Trial>,
}

/// The broker as it was `then`, when the message was routed `from` an exchange, and as it is `now`.
pub fn why_missed(
    words: &Words,
    then: &Broker,
    now: &Broker,
    from: &Address,
    message: &Message,
    queue: &Address,
) -> Missed {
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
    let simply = |id, exchange| Missed { reason: say(id, exchange), trials: Vec::new() };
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
    let leads_there = |trial: &Trial| match trial.binding.kind {
        Kind::Queue => trial.binding.destination == queue.name,
        Kind::Exchange => feeders.contains(&trial.binding.destination),
    };
    let trials: Vec<_> = trials(words, exchange, message)
        .filter(|trial| !trial.matches && leads_there(trial))
        .collect();
    let id = match &stop.decision {
        _ if stop.exchange.name.is_empty() => "missed-by-name",
        Decision::Matched(_) if trials.is_empty() => "missed-alternate-unused",
        _ => "missed-bindings",
    };
    Missed { reason: say(id, &stop.exchange), trials }
}

/// The exchanges from which some message could get to the queue, by bindings and alternates.
fn feeders(broker: &Broker, queue: &Address) -> BTreeSet<Name> {
    let mut sources = BTreeMap::<(Kind, &Name), Vec<&Name>>::new();
    for (address, exchange) in
        broker.exchanges().filter(|(address, _)| address.vhost == queue.vhost)
    {
        let bound = exchange.bindings.iter().map(|binding| (binding.kind, &binding.destination));
        let by_name = address.name.is_empty().then_some((Kind::Queue, &queue.name));
        for destination in bound
            .chain(exchange.alternate.iter().map(|alternate| (Kind::Exchange, alternate)))
            .chain(by_name)
        {
            sources.entry(destination).or_default().push(&address.name);
        }
    }
    let (mut found, mut waiting) = (BTreeSet::new(), vec![(Kind::Queue, &queue.name)]);
    while let Some(destination) = waiting.pop() {
        let fresh = sources
            .get(&destination)
            .into_iter()
            .flatten()
            .filter(|source| found.insert(Name::clone(source)));
        waiting.extend(fresh.map(|source| (Kind::Exchange, *source)));
    }
    found
}
