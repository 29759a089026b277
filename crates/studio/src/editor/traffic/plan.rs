//! Chooses few messages that between them take every binding and reach every queue.

use std::collections::{BTreeMap, BTreeSet};

use super::sample::Sample;
use hopscope_broker::amqp::Name;
use hopscope_broker::queue::Settings;
use hopscope_broker::routing::{Decision, ExchangeKind, Route};
use hopscope_broker::{Address, Broker};
use hopscope_engine::scenario::{Binding, NodeId, Outgoing, Scenario};
use hopscope_engine::sim::dry_run;

/// No message is added once the plan makes this many copies, which the page can still hold.
const MOST_COPIES: usize = 50_000;
/// How many ways upstream are tried for one binding.
const MOST_WAYS: usize = 32;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Worked,
    /// Dead letters wait here until they expire, so a consumer would break the retry loop.
    Waiting,
}

pub(super) struct Plan<'a> {
    broker: &'a Broker,
    /// What leads to an exchange: another, by a binding or else as its alternate.
    feeders: BTreeMap<Address, Vec<(Address, Option<&'a Binding>)>>,
    taken: BTreeSet<(NodeId, NodeId, Name, String)>,
    copies: usize,
    pub messages: Vec<(Address, Outgoing)>,
    pub roles: BTreeMap<Address, Role>,
}

impl<'a> Plan<'a> {
    pub fn new(
        scenario: &'a Scenario,
        broker: &'a Broker,
        is_wanted: impl Fn(&NodeId) -> bool,
    ) -> Plan<'a> {
        let mut plan = Plan {
            broker,
            feeders: BTreeMap::new(),
            taken: BTreeSet::new(),
            copies: 0,
            messages: Vec::new(),
            roles: BTreeMap::new(),
        };
        let mut bindings: Vec<_> = scenario.bindings.iter().collect();
        bindings.retain(|binding| is_wanted(&binding.from()) && is_wanted(&binding.to()));
        // A message for a queue takes the bindings between exchanges on its way.
        bindings.sort_by_key(|binding| binding.queue.is_none());
        for &binding in &bindings {
            if let NodeId::Exchange(to) = binding.to() {
                plan.feeders.entry(to).or_default().push((source(binding), Some(binding)));
            }
        }
        for (at, exchange) in broker.exchanges() {
            if let Some(alternate) = &exchange.alternate {
                plan.feeders.entry(at.with_name(alternate)).or_default().push((at.clone(), None));
            }
        }
        let queues =
            broker.queues().filter(|it| is_wanted(&NodeId::Queue(it.address.as_ref().clone())));
        plan.cover(bindings, queues.map(|queue| queue.address.as_ref().clone()).collect());
        plan
    }

    /// Ordinary ways come first, as their dead letters take most of the others.
    fn cover(&mut self, mut bindings: Vec<&Binding>, mut queues: Vec<Address>) {
        let dead_letter_exchanges: BTreeSet<_> =
            queues.iter().filter_map(|queue| self.dead_letter_exchange(queue)).collect();
        let mut detours: Vec<_> =
            bindings.extract_if(.., |it| dead_letter_exchanges.contains(&source(it))).collect();
        let delays: Vec<_> = detours
            .extract_if(.., |it| matches!(it.to(), NodeId::Queue(queue) if self.delays(&queue)))
            .collect();
        let bound: BTreeSet<_> = detours.iter().chain(&delays).map(|it| it.to()).collect();
        let by_name: Vec<_> = queues
            .extract_if(.., |queue| {
                self.dead_letter_exchange(queue).is_some()
                    && !self.delays(queue)
                    && !bound.contains(&NodeId::Queue(queue.clone()))
            })
            .collect();
        bindings.into_iter().for_each(|binding| self.take(binding, false));
        by_name.iter().for_each(|queue| self.send_by_name(queue));
        detours.into_iter().for_each(|binding| self.take(binding, false));
        delays.into_iter().for_each(|binding| self.take(binding, true));
        queues.iter().for_each(|queue| self.send_by_name(queue));
    }

    fn settings(&self, queue: &Address) -> Option<&'a Settings> {
        self.broker.queue(queue).map(|queue| &queue.settings)
    }

    fn dead_letter_exchange(&self, queue: &Address) -> Option<Address> {
        Some(queue.with_name(self.settings(queue)?.dead_letter_exchange.as_ref()?))
    }

    fn delays(&self, queue: &Address) -> bool {
        self.settings(queue).is_some_and(|it| it.ttl.is_some() && it.dead_letter_exchange.is_some())
    }

    fn kind(&self, exchange: &Address) -> ExchangeKind {
        self.broker.exchange(exchange).map_or(ExchangeKind::Plugin, |exchange| exchange.kind)
    }

    /// Sends a message that the binding takes, from as far upstream as one can be found.
    fn take(&mut self, binding: &Binding, is_dead_letter: bool) {
        if self.copies >= MOST_COPIES || self.taken.contains(&binding.identity()) {
            return;
        }
        let start = source(binding);
        let mut ways = vec![(start.clone(), Sample::default().through(binding, self.kind(&start)))];
        for index in 0..MOST_WAYS {
            let Some((exchange, sample)) = ways.get(index).cloned() else { break };
            let feeders = self.feeders.get(&exchange).into_iter().flatten();
            ways.extend(feeders.take(MOST_WAYS - ways.len()).map(|(from, by)| {
                (from.clone(), by.map_or(sample.clone(), |by| sample.through(by, self.kind(from))))
            }));
        }
        let wanted = binding.identity();
        let found = ways.into_iter().rev().find_map(|(exchange, sample)| {
            self.broker.check_publishable(&exchange).ok()?;
            let message = Some(sample.message()).filter(|message| message.check().is_ok())?;
            let route = dry_run(self.broker, &exchange, &message)?;
            let is_taken = bindings_on(&route).any(|taken| taken.identity() == wanted);
            is_taken.then_some((exchange, message))
        });
        if let Some((exchange, message)) = found {
            self.send(exchange, message, is_dead_letter);
        }
    }

    fn send_by_name(&mut self, queue: &Address) {
        if self.copies < MOST_COPIES && !self.roles.contains_key(queue) {
            let message = Outgoing { key: Some(queue.name.clone()), ..Outgoing::default() };
            self.send(queue.with_name(&Name::default()), message, false);
        }
    }

    /// Notes where it goes. The first message in each queue goes on as a dead letter.
    fn send(&mut self, exchange: Address, message: Outgoing, is_dead_letter: bool) {
        self.messages.push((exchange.clone(), message.clone()));
        let mut waiting = vec![(exchange, message, is_dead_letter)];
        while let Some((exchange, message, is_dead_letter)) = waiting.pop() {
            let Some(route) = dry_run(self.broker, &exchange, &message) else { continue };
            self.taken.extend(bindings_on(&route).map(|binding| binding.identity()));
            for queue in route.queues().map(|name| exchange.with_name(name)) {
                self.copies += 1;
                if self.roles.contains_key(&queue) {
                    continue;
                }
                if let Some(onward) = self.dead_letter_exchange(&queue) {
                    let key = self.settings(&queue).and_then(|it| it.dead_letter_key.clone());
                    let key = key.or_else(|| message.key.clone());
                    waiting.push((onward, Outgoing { key, ..message.clone() }, true));
                }
                let waits = is_dead_letter && self.delays(&queue);
                self.roles.insert(queue, if waits { Role::Waiting } else { Role::Worked });
            }
        }
    }
}

fn source(binding: &Binding) -> Address {
    Address::new(&binding.vhost, &binding.source)
}

fn bindings_on(route: &Route) -> impl Iterator<Item = Binding> {
    route.steps.iter().flat_map(|step| {
        let matches = match &step.decision {
            Decision::Matched(matches) => matches.as_slice(),
            _ => &[],
        };
        matches.iter().filter_map(|found| found.binding.as_ref()).map(|real| Binding {
            key: real.key.clone(),
            arguments: real.arguments.clone(),
            ..Binding::new(&step.exchange, real.kind, real.destination.clone())
        })
    })
}
