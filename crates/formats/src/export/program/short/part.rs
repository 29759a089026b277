//! Cuts out of a scenario what one short file has: its client, and what that declares.
//!
//! A file declares its own queues with their bindings, and all that its messages can reach from
//! there or from the exchanges that it publishes to. So no message is lost for want of a queue,
//! whichever file starts first.

use std::collections::{BTreeMap, BTreeSet};

use super::super::producer::messages;
use crate::export::notes::Notes;
use hopscope_broker::amqp::{Name, Table};
use hopscope_broker::{Address, DEFAULT_VHOST, GUEST, Pattern};
use hopscope_engine::scenario::{NodeId, Outgoing, Permission, Queue, Scenario, Text};

/// A file with more declarations is not short. It then declares only its own exchanges and queues.
const MOST_DECLARATIONS: usize = 30;

/// Where things are in a scenario's lists, so that a part takes no longer in a large system.
pub(super) struct Index {
    nodes: BTreeMap<NodeId, usize>,
    /// The bindings at either end of each node.
    bindings: BTreeMap<NodeId, Vec<usize>>,
}

#[derive(Default)]
struct Reach {
    nodes: BTreeSet<NodeId>,
    bindings: BTreeSet<usize>,
}

impl Index {
    pub(super) fn new(scenario: &Scenario) -> Index {
        let mut index = Index { nodes: BTreeMap::new(), bindings: BTreeMap::new() };
        let exchanges = scenario.exchanges.iter().map(|it| NodeId::Exchange(it.address()));
        let queues = scenario.queues.iter().map(|it| NodeId::Queue(it.address()));
        for (node, at) in exchanges.zip(0..).chain(queues.zip(0..)) {
            index.nodes.insert(node, at);
        }
        for (at, binding) in scenario.bindings.iter().enumerate() {
            for end in [binding.from(), binding.to()] {
                index.bindings.entry(end).or_default().push(at);
            }
        }
        index
    }

    /// Notes what the part leaves out. `None` if the node is no client of the scenario.
    pub(super) fn part(
        &self,
        all: &Scenario,
        client: &NodeId,
        notes: &mut Notes,
    ) -> Option<Scenario> {
        let (rabbitmq, plugin_types) = (all.rabbitmq, all.plugin_types.clone());
        let mut part = Scenario { rabbitmq, plugin_types, ..Scenario::default() };
        let login = all.login_of(client)?;
        let (vhost, user) = (&login.vhost, &login.user);
        part.vhosts.extend(all.vhosts.iter().filter(|it| it.name == *vhost).cloned());
        notes.list("export-needs-vhosts", Some(vhost).filter(|it| &***it != DEFAULT_VHOST));
        notes.list("short-needs-user", Some(user).filter(|it| &***it != GUEST));
        let (own, targets) = add_client(&mut part, all, client, notes)?;

        let is_limited = all
            .permissions
            .iter()
            .any(|it| it.user == *user && it.vhost == *vhost && !is_unlimited(it));
        let reach = self.reach(all, &own, &targets).filter(|_| !is_limited).unwrap_or_else(|| {
            notes.add(if is_limited { "short-may-not-declare" } else { "short-too-many" }, &[]);
            let declares = part.consumers.iter().any(|it| it.declare.is_some());
            let is_declared = |it: &&NodeId| declares || !is_limited || self.is_exclusive(all, it);
            let nodes =
                own.iter().filter(is_declared).chain(targets.iter().filter(|_| !is_limited));
            let mut reach = Reach { nodes: nodes.cloned().collect(), ..Reach::default() };
            for queue in own.iter().filter(|it| self.is_exclusive(all, it)) {
                reach.bindings.extend(self.bindings_at(queue));
            }
            reach
        });
        self.add_topology(&mut part, all, &reach, notes);
        Some(part)
    }

    /// `None` if that is too much to declare.
    fn reach(&self, all: &Scenario, own: &[NodeId], targets: &[NodeId]) -> Option<Reach> {
        let mut reach = Reach::default();
        let mut next: Vec<_> = own.iter().chain(targets).cloned().collect();
        // Only its consumer can declare an exclusive queue.
        let may_declare = |node: &NodeId| own.contains(node) || !self.is_exclusive(all, node);
        while let Some(node) = next.pop() {
            if !may_declare(&node) || !reach.nodes.insert(node.clone()) {
                continue;
            }
            next.extend(self.fallbacks(all, &node));
            for &at in self.bindings_at(&node) {
                let binding = &all.bindings[at];
                if binding.from() == node && may_declare(&binding.to()) || own.contains(&node) {
                    reach.bindings.insert(at);
                    next.extend(binding.at.is_zero().then(|| binding.to()));
                }
                if reach.nodes.len() + reach.bindings.len() > MOST_DECLARATIONS {
                    return None;
                }
            }
        }
        (reach.nodes.len() <= MOST_DECLARATIONS).then_some(reach)
    }

    /// Where a node's arguments send what it cannot route or keep.
    fn fallbacks(&self, all: &Scenario, node: &NodeId) -> Option<NodeId> {
        let named = |arguments: &Table, key: &str, at: &Address| {
            Some(at.with_name(arguments.get(key)?.as_text()?))
        };
        match (node, *self.nodes.get(node)?) {
            (NodeId::Exchange(at), index) => {
                named(&all.exchanges[index].arguments, "alternate-exchange", at)
                    .map(NodeId::Exchange)
            }
            (_, index) => {
                let (arguments, at) = (&all.queues[index].arguments, &all.queues[index].address());
                match named(arguments, "x-dead-letter-exchange", at)? {
                    exchange if exchange.name.is_empty() => {
                        named(arguments, "x-dead-letter-routing-key", at).map(NodeId::Queue)
                    }
                    exchange => Some(NodeId::Exchange(exchange)),
                }
            }
        }
    }

    fn add_topology(&self, part: &mut Scenario, all: &Scenario, reach: &Reach, notes: &mut Notes) {
        let bindings = reach.bindings.iter().map(|&at| &all.bindings[at]);
        let (early, late): (Vec<_>, Vec<_>) = bindings.partition(|it| it.at.is_zero());
        notes.list("short-no-late-bindings", late.iter().map(|it| it.to().name().clone()));
        let sources: Vec<_> = early.iter().map(|binding| binding.from()).collect();
        let (mut exchanges, mut queues) = (BTreeSet::new(), BTreeSet::new());
        for node in reach.nodes.iter().chain(&sources) {
            let list = if matches!(node, NodeId::Queue(_)) { &mut queues } else { &mut exchanges };
            list.extend(self.nodes.get(node).copied());
        }
        part.exchanges = exchanges.iter().map(|&at| all.exchanges[at].clone()).collect();
        part.queues = queues.iter().map(|&at| all.queues[at].clone()).collect();
        part.bindings = early.into_iter().cloned().collect();
        for consumer in part.consumers.iter().filter(|it| it.declare.is_some()) {
            for source in consumer.sources() {
                match part.queues.iter_mut().find(|it| it.address() == source) {
                    Some(queue) => *queue = consumer.declared_queue(queue),
                    None => part.queues.push(consumer.declared_queue(&Queue::new(source))),
                }
            }
        }
        let policies = all.policies.iter().filter(|policy| {
            part.queues.iter().any(|it| policy.applies(&it.address(), all.queue_kind(it)))
                || part.exchanges.iter().any(|it| policy.applies(&it.address(), None))
        });
        notes.list("export-needs-policies", policies.map(|policy| &policy.name));
    }

    fn bindings_at(&self, node: &NodeId) -> &[usize] {
        self.bindings.get(node).map_or(&[], Vec::as_slice)
    }

    fn is_exclusive(&self, all: &Scenario, node: &NodeId) -> bool {
        matches!(node, NodeId::Queue(_))
            && self.nodes.get(node).is_some_and(|&at| all.queues[at].exclusive)
    }
}

fn is_unlimited(permission: &Permission) -> bool {
    [&permission.configure, &permission.write, &permission.read]
        .iter()
        .all(|it| **it == Pattern::everything())
}

/// Adds the client, with a connection of its own. Returns the queues that it reads, and the nodes
/// that it publishes to.
fn add_client(
    part: &mut Scenario,
    all: &Scenario,
    client: &NodeId,
    notes: &mut Notes,
) -> Option<(Vec<NodeId>, Vec<NodeId>)> {
    let (mut own, mut targets) = (Vec::new(), Vec::new());
    let shared = if let NodeId::Producer(name) = client {
        let mut producer = all.producer(name)?.clone();
        for (exchange, message) in messages(&producer) {
            targets.extend(targets_of(&Address::new(&producer.vhost, exchange), message));
        }
        let shared = producer.connection.take();
        part.producers.push(producer);
        shared
    } else {
        let mut consumer = all.consumer(client.name())?.clone();
        own.extend(consumer.sources().map(NodeId::Queue));
        for message in consumer.messages() {
            let exchange = message.exchange.clone().unwrap_or_default();
            targets.extend(targets_of(&Address::new(&consumer.vhost, &exchange), message));
        }
        let shared = consumer.connection.take();
        part.consumers.push(consumer);
        shared
    };
    notes.list("export-own-connections", shared.map(|_| client.name()));
    Some((own, targets))
}

/// The exchange or, at the default exchange, the queues that the message's keys name.
fn targets_of(exchange: &Address, message: &Outgoing) -> Vec<NodeId> {
    if !exchange.name.is_empty() {
        return vec![NodeId::Exchange(exchange.clone())];
    }
    let keys: &[Name] = match &message.key {
        Some(Text::Plain(key)) => std::slice::from_ref(key),
        Some(Text::OneOf(keys)) => keys,
        Some(Text::Template(_)) | None => &[],
    };
    let keys = keys.iter().chain(&message.cc).chain(&message.bcc);
    keys.map(|key| NodeId::Queue(exchange.with_name(key))).collect()
}
