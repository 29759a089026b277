//! The nodes and edges of a scenario, before they have positions.

use hopscope_broker::amqp::{Name, Value};
use hopscope_broker::collections::{OrderedMap, OrderedSet};
use hopscope_broker::queue::Settings;
use hopscope_broker::routing::{ExchangeKind, headers, is_built_in};
use hopscope_broker::{Address, Broker};
use hopscope_engine::scenario::limitations::{Limitation, limitations};
use hopscope_engine::scenario::{Binding, NodeId, Outgoing, Scenario, Setup, Text};

use super::edge_text::Phrase;
use super::{
    EdgeId, EdgeKind, GraphEdge, Look, edge_text, limitation_badges, node_layout, refused, stubs,
};

/// Which nodes and edges a scenario has, and what they look like.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Graph {
    /// In the scenario's order.
    pub nodes: Vec<(NodeId, Look)>,
    pub edges: OrderedMap<EdgeId, GraphEdge>,
    /// What the scenario has that is not simulated, such as federation.
    pub limitations: Vec<Limitation>,
}

impl Graph {
    pub fn of(scenario: &Scenario) -> Graph {
        Graph::new(scenario, &scenario.declared())
    }

    /// The setup must be the scenario's own, from [`Scenario::declared`].
    pub fn new(scenario: &Scenario, setup: &Setup) -> Graph {
        let broker = &setup.broker;
        let mut graph = Graph { limitations: limitations(scenario, broker), ..Graph::default() };
        graph.add_producer_edges(scenario, broker);
        graph.add_consumer_edges(scenario, broker);
        graph.add_shovel_edges(scenario, broker);
        for (index, binding) in scenario.bindings.iter().enumerate() {
            graph.add_binding(broker, index, binding);
        }
        graph.add_detours(broker, &graph.exchanges(scenario));
        graph.add_edges_to_unbound_queues(scenario, broker);
        graph.add_nodes(scenario, broker);
        refused::add(&mut graph, scenario, setup);
        edge_text::add(&mut graph, scenario, broker);
        limitation_badges::add(&mut graph);
        stubs::choose(&mut graph);
        node_layout::choose(&mut graph);
        graph
    }

    pub(super) fn add_edge(&mut self, from: NodeId, to: NodeId, kind: EdgeKind) -> &mut GraphEdge {
        self.edges.entry(EdgeId { from, to, kind }).or_default()
    }

    /// If the exchange is the default one and the key names a queue, adds the edge to that too.
    fn add_edge_to_exchange(
        &mut self,
        broker: &Broker,
        from: &NodeId,
        exchange: Address,
        key: Option<&Name>,
        kind: EdgeKind,
    ) {
        // The exchange of a publish is drawn even if the broker has refused it.
        if kind != EdgeKind::Publish && broker.exchange(&exchange).is_none() {
            return;
        }
        let queue = key.filter(|_| exchange.name.is_empty()).map(|key| exchange.with_name(key));
        let exchange = NodeId::Exchange(exchange);
        if let Some(queue) = queue.filter(|queue| broker.queue(queue).is_some()) {
            self.add_edge(exchange.clone(), NodeId::Queue(queue), EdgeKind::ByName);
        }
        self.add_edge(from.clone(), exchange, kind);
    }

    pub(super) fn add_producer_edges(&mut self, scenario: &Scenario, broker: &Broker) {
        for producer in &scenario.producers {
            let node = NodeId::Producer(producer.name.clone());
            let at = |name: &Name| Address::new(&producer.vhost, name);
            let sends = producer.send.iter().flat_map(|it| keys(it).map(move |key| (it, key)));
            let sends = sends.filter_map(|(it, key)| Some((producer.exchange_for(it)?, key)));
            let own = producer.exchange.0.as_ref().map(|exchange| (exchange, None));
            let is_drawn = |name: &Name| scenario.exchange_type(&at(name)).is_some();
            for (exchange, key) in sends.chain(own) {
                if broker.exchange(&at(exchange)).is_none() && !is_drawn(exchange) {
                    continue;
                }
                self.add_edge_to_exchange(
                    broker,
                    &node,
                    at(exchange),
                    key.as_ref(),
                    EdgeKind::Publish,
                );
            }
            let default_exchange = NodeId::Exchange(at(&Name::default()));
            if producer.has_reply_queue() {
                let replies = NodeId::ReplyQueue(producer.name.clone());
                self.add_edge(default_exchange, replies.clone(), EdgeKind::Reply);
                self.add_edge(replies, node, EdgeKind::Reply);
            } else if producer.rpc.is_some() {
                self.add_edge(default_exchange, node, EdgeKind::Reply);
            }
        }
    }

    pub(super) fn add_consumer_edges(&mut self, scenario: &Scenario, broker: &Broker) {
        for consumer in &scenario.consumers {
            let node = NodeId::Consumer(consumer.name.clone());
            let at = |name: Option<Name>| Address::new(&consumer.vhost, &name.unwrap_or_default());
            for queue in consumer.sources() {
                self.add_edge(NodeId::Queue(queue), node.clone(), EdgeKind::Consume);
            }
            for message in consumer.messages() {
                for key in keys(message) {
                    let to = at(message.exchange.clone());
                    self.add_edge_to_exchange(broker, &node, to, key.as_ref(), EdgeKind::Publish);
                }
            }
            if consumer.reply.is_some() {
                self.add_edge_to_exchange(broker, &node, at(None), None, EdgeKind::Reply);
            }
        }
    }

    /// A shovel stands for its private queue too, so an edge may lead to it from an exchange.
    fn add_shovel_edges(&mut self, scenario: &Scenario, broker: &Broker) {
        for (_, shovel) in scenario.shovels() {
            let (node, source) = (NodeId::Shovel(shovel.address.clone()), &shovel.source);
            if let Some(queue) = source.queue_address().filter(|at| broker.queue(at).is_some()) {
                self.add_edge(NodeId::Queue(queue), node.clone(), EdgeKind::Consume);
            }
            if let Some(at) = source.exchange_address().filter(|at| broker.exchange(at).is_some()) {
                let edge = self.add_edge(NodeId::Exchange(at), node.clone(), EdgeKind::Consume);
                edge.phrase = Some(Phrase::Bound);
                edge.new_keys.extend(source.key.clone());
            }
            if let Some(at) = shovel.target_exchange().filter(|at| broker.exchange(at).is_some()) {
                let (to, key) = (NodeId::Exchange(at.clone()), shovel.target_key());
                self.add_edge_to_exchange(broker, &node, at, key, EdgeKind::Publish);
                let edge = self.add_edge(node, to, EdgeKind::Publish);
                edge.phrase = key.map(|_| Phrase::Publishes);
                edge.new_keys.extend(key.cloned());
            }
        }
    }

    /// [`Diagram::binding`](super::Diagram::binding) finds the binding again by its `index`.
    pub(super) fn add_binding(&mut self, broker: &Broker, index: usize, binding: &Binding) {
        let source = broker.exchange(&Address::new(&binding.vhost, &binding.source));
        let text = binding_text(binding, source.map(|source| source.kind));
        self.add_edge(binding.from(), binding.to(), EdgeKind::Binding).keys.push((index, text));
    }

    /// Adds the edges to the alternates of these exchanges, and to all dead-letter exchanges.
    pub(super) fn add_detours(&mut self, broker: &Broker, exchanges: &[Address]) {
        for address in exchanges {
            if let Some(alternate) = broker.exchange(address).and_then(|it| it.alternate.as_ref()) {
                let (from, to) = (NodeId::Exchange(address.clone()), address.with_name(alternate));
                self.add_edge_to_exchange(broker, &from, to, None, EdgeKind::Alternate);
            }
        }
        for queue in broker.queues() {
            let Settings { dead_letter_exchange, dead_letter_key: key, .. } = &queue.settings;
            if let Some(exchange) = dead_letter_exchange {
                let from = NodeId::Queue(Address::clone(&queue.address));
                let to = queue.address.with_name(exchange);
                self.add_edge_to_exchange(broker, &from, to, key.as_ref(), EdgeKind::DeadLetter);
            }
        }
    }

    /// A queue that no edge leads to can be reached only by its name, through the default exchange.
    /// A refused queue gets that edge too, so that it keeps its place in the flow.
    fn add_edges_to_unbound_queues(&mut self, scenario: &Scenario, broker: &Broker) {
        let fed: OrderedSet<_> = self.edges.keys().map(|edge| edge.to.clone()).collect();
        let publishes = self.edges.keys().filter(|edge| edge.kind == EdgeKind::Publish);
        let published_to: OrderedSet<_> = publishes.map(|edge| edge.to.clone()).collect();
        let declared = broker.queues().map(|queue| Address::clone(&queue.address));
        let refused = scenario.queues.iter().map(|queue| queue.address());
        for queue in declared.chain(refused.filter(|queue| broker.queue(queue).is_none())) {
            let from = NodeId::Exchange(queue.with_name(&Name::default()));
            let to = NodeId::Queue(queue);
            if !fed.contains(&to) && published_to.contains(&from) {
                self.add_edge(from, to, EdgeKind::ByName);
            }
        }
    }

    /// The declared exchanges, then the built-in ones that are used or have a position.
    fn exchanges(&self, scenario: &Scenario) -> Vec<Address> {
        let ends = self.edges.keys().flat_map(|edge| [&edge.from, &edge.to]);
        let shovelled = limitation_badges::shovel_ends(self).map(|(node, _)| node);
        let used = ends.chain(shovelled).chain(scenario.layout.positions.keys());
        let built_in = used.filter_map(|node| match node {
            NodeId::Exchange(at) if is_built_in(&at.name) => Some(at.clone()),
            _ => None,
        });
        let mut seen = OrderedSet::new();
        let declared = scenario.exchanges.iter().map(|exchange| exchange.address());
        declared.chain(built_in).filter(|at| seen.insert(at.clone())).collect()
    }

    fn add_nodes(&mut self, scenario: &Scenario, broker: &Broker) {
        for it in &scenario.producers {
            self.nodes.push((NodeId::Producer(it.name.clone()), Look::of_producer(it)));
            if it.has_reply_queue() {
                self.nodes.push((NodeId::ReplyQueue(it.name.clone()), Look::of_reply_queue(it)));
            }
        }
        for address in self.exchanges(scenario) {
            let look = Look::of_exchange(broker, &address);
            self.nodes.extend(look.map(|look| (NodeId::Exchange(address), look)));
        }
        for it in broker.queues() {
            self.nodes
                .push((NodeId::Queue(Address::clone(&it.address)), Look::of_queue(broker, it)));
        }
        for (_, it) in scenario.shovels() {
            self.nodes.push((NodeId::Shovel(it.address.clone()), Look::of_shovel(&it)));
        }
        for it in &scenario.consumers {
            self.nodes.push((NodeId::Consumer(it.name.clone()), Look::of_consumer(broker, it)));
        }
    }
}

/// A binding's label: its key, its header conditions, or nothing if neither matters.
pub(super) fn binding_text(binding: &Binding, kind: Option<ExchangeKind>) -> String {
    match kind {
        Some(ExchangeKind::Fanout | ExchangeKind::ModulusHash) => String::new(),
        Some(ExchangeKind::Headers) => {
            let mode = headers::Mode::of(&binding.arguments).unwrap_or_default();
            let conditions = mode.conditions(&binding.arguments).map(|(name, value)| match value {
                Value::Void => name.to_string(),
                Value::Text(text)
                    if text.starts_with(char::is_alphabetic)
                        && !text.ends_with(char::is_whitespace)
                        && !["true", "false"].contains(&&**text) =>
                {
                    format!("{name}={text}")
                }
                _ => format!("{name}={value}"),
            });
            format!(
                "{}: {}",
                if mode.any { "any" } else { "all" },
                conditions.collect::<Vec<_>>().join(", ")
            )
        }
        _ if binding.key.is_empty() => "\"\"".to_owned(),
        _ => binding.key.to_string(),
    }
}

/// The keys that a message may have, or one `None` if it names no key.
fn keys(message: &Outgoing) -> impl Iterator<Item = Option<Name>> + use<> {
    let keys = message.key.as_ref().map_or_else(Vec::new, Text::examples);
    keys.is_empty().then_some(None).into_iter().chain(keys.into_iter().map(Some))
}
