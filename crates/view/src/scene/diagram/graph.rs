//! The nodes and edges of a scenario, before they have places.

use std::collections::{BTreeMap, BTreeSet};

use super::{EdgeId, EdgeKind, GraphEdge, marks, stubs};
use hopscope_broker::amqp::{Name, Value};
use hopscope_broker::queue::{QueueKind, Settings};
use hopscope_broker::routing::{ExchangeKind, headers, is_built_in};
use hopscope_broker::{Address, Broker};
use hopscope_engine::scenario::limitations::{Limitation, limitations};
use hopscope_engine::scenario::{Binding, NodeId, Scenario};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Graph {
    /// In the scenario's order.
    pub nodes: Vec<(NodeId, Look)>,
    pub edges: BTreeMap<EdgeId, GraphEdge>,
    /// What the whole scenario keeps, but a run leaves out.
    pub limitations: Vec<Limitation>,
}

/// What can be seen of a node while nothing runs.
#[derive(Clone, Debug, PartialEq)]
pub struct Look {
    pub shape: Shape,
    pub vhost: Name,
    pub policy: Option<Name>,
    pub badges: Vec<Badge>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Producer { calls: bool },
    Exchange { kind: ExchangeKind, type_name: Name },
    Queue(Box<Settings>),
    ReplyQueue,
    Consumer { polls: bool, serves: bool },
}

/// The id of a message in `diagram.ftl`, with a value for it to show.
#[derive(Clone, Debug, PartialEq)]
pub struct Badge(pub &'static str, pub Name);

impl Graph {
    pub fn of(scenario: &Scenario) -> Graph {
        Graph::new(scenario, &scenario.declared().0)
    }

    /// The broker is the scenario's own, from [`Scenario::declared`].
    pub fn new(scenario: &Scenario, broker: &Broker) -> Graph {
        let graph = Graph { limitations: limitations(scenario, broker), ..Graph::default() };
        let mut builder = Builder { scenario, broker, graph };
        builder.edge_clients();
        builder.edge_topology();
        builder.add_nodes();
        marks::add(&mut builder.graph);
        stubs::choose(&mut builder.graph);
        builder.graph
    }
}

struct Builder<'a> {
    scenario: &'a Scenario,
    broker: &'a Broker,
    graph: Graph,
}

impl Builder<'_> {
    fn edge(&mut self, from: NodeId, to: NodeId, kind: EdgeKind) -> &mut GraphEdge {
        self.graph.edges.entry(EdgeId { from, to, kind }).or_default()
    }

    /// Leads on to the queue too, if the exchange is the default one and the key names a queue.
    fn edge_to_exchange(
        &mut self,
        from: &NodeId,
        exchange: Address,
        key: Option<&Name>,
        kind: EdgeKind,
    ) {
        if self.broker.exchange(&exchange).is_none() {
            return;
        }
        let queue = key.filter(|_| exchange.name.is_empty()).map(|key| exchange.with_name(key));
        if let Some(queue) = queue.filter(|queue| self.broker.queue(queue).is_some()) {
            self.edge(NodeId::Exchange(exchange.clone()), NodeId::Queue(queue), EdgeKind::ByName);
        }
        self.edge(from.clone(), NodeId::Exchange(exchange), kind);
    }

    fn edge_clients(&mut self) {
        for producer in &self.scenario.producers {
            let (node, at) = (NodeId::Producer(producer.name.clone()), |name: &Name| {
                Address::new(&producer.vhost, name)
            });
            let scripted = producer
                .send
                .iter()
                .filter_map(|line| Some((producer.exchange_for(line)?, line.key.as_ref())));
            for (exchange, key) in
                scripted.chain(producer.exchange.0.as_ref().map(|exchange| (exchange, None)))
            {
                self.edge_to_exchange(&node, at(exchange), key, EdgeKind::Publish);
            }
            let default_exchange = NodeId::Exchange(at(&Name::default()));
            if producer.has_reply_queue() {
                let replies = NodeId::ReplyQueue(producer.name.clone());
                self.edge(default_exchange, replies.clone(), EdgeKind::Reply);
                self.edge(replies, node, EdgeKind::Reply);
            } else if producer.rpc.is_some() {
                self.edge(default_exchange, node, EdgeKind::Reply);
            }
        }
        for consumer in &self.scenario.consumers {
            let (node, at) = (NodeId::Consumer(consumer.name.clone()), |name: &Name| {
                Address::new(&consumer.vhost, name)
            });
            if let Some(queue) = consumer.source() {
                self.edge(NodeId::Queue(queue), node.clone(), EdgeKind::Consume);
            }
            for message in &consumer.publish {
                self.edge_to_exchange(
                    &node,
                    at(&message.exchange.clone().unwrap_or_default()),
                    message.key.as_ref(),
                    EdgeKind::Publish,
                );
            }
            if consumer.reply.is_some() {
                self.edge_to_exchange(&node, at(&Name::default()), None, EdgeKind::Reply);
            }
        }
    }

    fn edge_topology(&mut self) {
        let broker = self.broker;
        for (index, binding) in self.scenario.bindings.iter().enumerate() {
            let kind = broker
                .exchange(&Address::new(&binding.vhost, &binding.source))
                .map(|source| source.kind);
            self.edge(binding.from(), binding.to(), EdgeKind::Binding)
                .keys
                .push((index, binding_text(binding, kind)));
        }
        for address in self.exchanges() {
            if let Some(alternate) =
                broker.exchange(&address).and_then(|exchange| exchange.alternate.as_ref())
            {
                self.edge_to_exchange(
                    &NodeId::Exchange(address.clone()),
                    address.with_name(alternate),
                    None,
                    EdgeKind::Alternate,
                );
            }
        }
        for queue in broker.queues() {
            let Settings { dead_letter_exchange: Some(exchange), dead_letter_key: key, .. } =
                &queue.settings
            else {
                continue;
            };
            self.edge_to_exchange(
                &NodeId::Queue(queue.address.clone()),
                queue.address.with_name(exchange),
                key.as_ref(),
                EdgeKind::DeadLetter,
            );
        }
        // A queue that nothing else feeds can be reached only by its name.
        let fed: BTreeSet<_> = self.graph.edges.keys().map(|edge| edge.to.clone()).collect();
        let published_to: BTreeSet<_> = self
            .graph
            .edges
            .keys()
            .filter(|edge| edge.kind == EdgeKind::Publish)
            .map(|edge| edge.to.clone())
            .collect();
        for queue in broker.queues() {
            let (from, to) = (
                NodeId::Exchange(queue.address.with_name(&Name::default())),
                NodeId::Queue(queue.address.clone()),
            );
            if !fed.contains(&to) && published_to.contains(&from) {
                self.edge(from, to, EdgeKind::ByName);
            }
        }
    }

    /// The declared ones, then the built-in ones that are used or have been given a place.
    fn exchanges(&self) -> Vec<Address> {
        let ends = self.graph.edges.keys().flat_map(|edge| [&edge.from, &edge.to]);
        let shovelled = marks::shovel_ends(&self.graph).map(|(node, _)| node);
        let built_in = ends.chain(shovelled).chain(self.scenario.layout.0.keys()).filter_map(
            |node| match node {
                NodeId::Exchange(at) if is_built_in(&at.name) => Some(at.clone()),
                _ => None,
            },
        );
        let mut seen = BTreeSet::new();
        let declared = self.scenario.exchanges.iter().map(|exchange| exchange.address());
        declared.chain(built_in).filter(|at| seen.insert(at.clone())).collect()
    }

    fn add_nodes(&mut self) {
        let mut nodes = Vec::new();
        let mut add = |id,
                       shape,
                       vhost: &Name,
                       policy: &Option<Name>,
                       badges: Vec<Option<Badge>>| {
            let by_policy = policy.clone().map(|policy| Badge("policy", policy));
            let badges = badges.into_iter().chain([by_policy]).flatten().collect();
            nodes.push((id, Look { shape, vhost: vhost.clone(), policy: policy.clone(), badges }));
        };
        let user =
            |user: &Name| (&**user != hopscope_broker::GUEST).then(|| Badge("user", user.clone()));
        let shared =
            |connection: &Option<Name>| connection.clone().map(|name| Badge("connection", name));
        for it in &self.scenario.producers {
            let badges = vec![flag(it.confirm, "confirms"), user(&it.user), shared(&it.connection)];
            add(
                NodeId::Producer(it.name.clone()),
                Shape::Producer { calls: it.rpc.is_some() },
                &it.vhost,
                &None,
                badges,
            );
            if it.has_reply_queue() {
                add(
                    NodeId::ReplyQueue(it.name.clone()),
                    Shape::ReplyQueue,
                    &it.vhost,
                    &None,
                    Vec::new(),
                );
            }
        }
        for address in self.exchanges() {
            let Some(it) = self.broker.exchange(&address) else { continue };
            let declared = &it.declared;
            let badges = vec![
                flag(!declared.durable, "transient"),
                flag(declared.auto_delete, "auto-delete"),
                flag(declared.internal, "internal"),
                flag(it.kind == ExchangeKind::Plugin, "not-simulated"),
                self.missing(&address, it.alternate.as_ref()),
            ];
            let shape = Shape::Exchange { kind: it.kind, type_name: declared.kind.clone() };
            add(NodeId::Exchange(address.clone()), shape, &address.vhost, &it.policy, badges);
        }
        for it in self.broker.queues() {
            let (declared, settings) = (&it.declared, &it.settings);
            let badges = vec![
                flag(it.kind == QueueKind::Quorum, "quorum"),
                flag(it.kind == QueueKind::Stream, "stream"),
                flag(!declared.durable && !declared.exclusive, "transient"),
                flag(declared.exclusive, "exclusive"),
                flag(declared.auto_delete, "auto-delete"),
                flag(it.consumers.has_single_active(), "single-active"),
                valued(declared.arguments.get("x-max-priority"), "max-priority"),
                valued(settings.ttl, "ttl"),
                valued(settings.expires, "expires"),
                valued(
                    settings.max_length.or(settings.max_bytes).map(|_| settings.overflow.name()),
                    "overflow",
                ),
                valued(settings.max_bytes, "max-bytes"),
                valued(settings.delivery_limit, "delivery-limit"),
                self.missing(&it.address, settings.dead_letter_exchange.as_ref()),
            ];
            add(
                NodeId::Queue(it.address.clone()),
                Shape::Queue(settings.clone().into()),
                &it.address.vhost,
                &it.policy.as_ref().map(|policy| policy.name.clone()),
                badges,
            );
        }
        for it in &self.scenario.consumers {
            let badges = vec![
                flag(it.auto_ack, "auto-ack"),
                flag(it.exclusive, "exclusive"),
                valued(Some(it.priority).filter(|&priority| priority != 0), "priority"),
                user(&it.user),
                shared(&it.connection),
            ];
            let shape = Shape::Consumer { polls: it.poll.is_some(), serves: it.reply.is_some() };
            add(NodeId::Consumer(it.name.clone()), shape, &it.vhost, &None, badges);
        }
        self.graph.nodes = nodes;
    }

    fn missing(&self, from: &Address, exchange: Option<&Name>) -> Option<Badge> {
        valued(
            exchange.filter(|name| self.broker.exchange(&from.with_name(name)).is_none()),
            "missing-exchange",
        )
    }
}

fn flag(is_set: bool, id: &'static str) -> Option<Badge> {
    valued(is_set.then_some(""), id)
}

fn valued(value: Option<impl ToString>, id: &'static str) -> Option<Badge> {
    value.map(|value| Badge(id, value.to_string().into()))
}

/// What the exchange looks at: the key, the header conditions, or for a fanout nothing.
fn binding_text(binding: &Binding, kind: Option<ExchangeKind>) -> String {
    match kind {
        Some(ExchangeKind::Fanout) => String::new(),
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
