//! Describes a running broker's nodes and edges in a form that can be sent to a page, which can
//! then draw them without replaying the run.

use hopscope_broker::amqp::Name;
use hopscope_broker::collections::{OrderedMap, OrderedSet};
use hopscope_broker::queue::{Retention, Settings};
use hopscope_broker::routing::{Exchange, ExchangeKind};
use hopscope_broker::time::Span;
use hopscope_broker::{Broker, ResourceKind};
use hopscope_engine::scenario::NodeId;
use hopscope_engine::sim::Sim;
use serde::{Deserialize, Serialize};

use super::external::as_scenario_binding;
use super::graph::binding_text;
use super::{Badge, EdgeId, EdgeKind, Graph, Look, NodeLayout, Shape, shortened};

/// An edge has room for one more label, which is its rate.
const MOST_KEYS: usize = 3;
const LONGEST_TEXT: usize = 80;

/// A [`Look`] that can be serialized.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PortableLook {
    shape: PortableShape,
    vhost: Name,
    badges: Vec<(String, String)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum PortableShape {
    Producer { calls: bool },
    Exchange { routes_as: Name, type_name: Name },
    Queue { max_length: Option<u64>, is_stream: bool },
    ReplyQueue,
    Consumer { polls: bool, serves: bool, reads_stream: bool, concurrency: usize },
    External,
    Shovel,
}

impl PortableLook {
    /// `None` if the run has no such node, and for an external client.
    pub fn of(sim: &Sim, id: &NodeId) -> Option<PortableLook> {
        let (broker, scenario) = (sim.broker(), sim.scenario());
        let look = match id {
            NodeId::Producer(name) => Look::of_producer(scenario.producer(name)?),
            NodeId::ReplyQueue(name) => Look::of_reply_queue(scenario.producer(name)?),
            NodeId::Consumer(name) => Look::of_consumer(broker, scenario.consumer(name)?),
            NodeId::Exchange(at) => Look::of_exchange(broker, at)?,
            NodeId::Queue(at) => Look::of_queue(broker, broker.queue(at)?),
            NodeId::Shovel(at) => Look::of_shovel(broker.shovel(at)?),
            NodeId::External(_) => return None,
        };
        Some(look.into())
    }

    pub fn of_external(vhost: &Name, user: &Name) -> PortableLook {
        Look::of_external(vhost, Some(user)).into()
    }

    pub(super) fn to_look(&self) -> Look {
        let shape = match self.shape.clone() {
            PortableShape::Producer { calls } => Shape::Producer { calls },
            PortableShape::Exchange { routes_as, type_name } => {
                Shape::Exchange { kind: ExchangeKind::of(&routes_as), type_name }
            }
            PortableShape::Queue { max_length, is_stream } => Shape::Queue(Box::new(Settings {
                max_length: max_length.and_then(|limit| limit.try_into().ok()),
                retention: is_stream.then_some(Retention {
                    max_age: None,
                    max_bytes: None,
                    segment_bytes: 0,
                }),
                // A queue with a TTL has room for a longer status, which large counts need.
                ttl: Some(Span::MAX),
                ..Settings::default()
            })),
            PortableShape::ReplyQueue => Shape::ReplyQueue,
            PortableShape::Consumer { polls, serves, reads_stream, concurrency } => {
                Shape::Consumer { polls, serves, reads_stream, concurrency }
            }
            PortableShape::External => Shape::External,
            PortableShape::Shovel => Shape::Shovel,
        };
        let badge = |(id, value): &(String, String)| Some(Badge(badge_id(id)?, (**value).into()));
        Look {
            shape,
            vhost: self.vhost.clone(),
            policy: None,
            badges: self.badges.iter().filter_map(badge).collect(),
            refusal: None,
            is_external: false,
            layout: NodeLayout::default(),
        }
    }
}

impl From<Look> for PortableLook {
    fn from(Look { shape, vhost, badges, .. }: Look) -> PortableLook {
        let shape = match shape {
            Shape::Producer { calls } => PortableShape::Producer { calls },
            Shape::Exchange { kind, type_name } => {
                PortableShape::Exchange { routes_as: kind.name().into(), type_name }
            }
            Shape::Queue(settings) => PortableShape::Queue {
                max_length: settings.max_length.map(|limit| limit as u64),
                is_stream: settings.retention.is_some(),
            },
            Shape::ReplyQueue => PortableShape::ReplyQueue,
            Shape::Consumer { polls, serves, reads_stream, concurrency } => {
                PortableShape::Consumer { polls, serves, reads_stream, concurrency }
            }
            Shape::External | Shape::Program { .. } => PortableShape::External,
            Shape::Shovel => PortableShape::Shovel,
        };
        let badge = |Badge(id, value): &Badge| (id.to_string(), shortened(value, LONGEST_TEXT));
        PortableLook { shape, vhost, badges: badges.iter().map(badge).collect() }
    }
}

/// The same id with a static lifetime. `None` if no badge has it.
fn badge_id(id: &str) -> Option<&'static str> {
    let messages = include_str!("../../../../../content/locales/en/diagram.ftl").lines();
    let mut ids = messages.filter_map(|line| line.strip_prefix("badge-")?.split(' ').next());
    ids.find(|known| *known == id)
}

/// The edges among these nodes that the scenario scripts or the broker's topology has, each with
/// the labels of its bindings.
pub fn edges_among(sim: &Sim, nodes: &OrderedSet<NodeId>) -> OrderedMap<EdgeId, Vec<String>> {
    let (broker, mut scripted) = (sim.broker(), Graph::default());
    scripted.add_producer_edges(sim.scenario(), broker);
    scripted.add_consumer_edges(sim.scenario(), broker);
    let unlabelled = scripted.edges.into_iter().map(|(id, _)| id);
    let mut edges: OrderedMap<_, _> = unlabelled
        .chain(nodes.iter().filter_map(|node| detour(broker, node)))
        .filter(|edge| nodes.contains(&edge.from) && nodes.contains(&edge.to))
        .map(|edge| (edge, Vec::new()))
        .collect();
    for from in nodes.iter() {
        let NodeId::Exchange(source) = from else { continue };
        let Some(exchange) = broker.exchange(source) else { continue };
        for to in nodes.iter() {
            if let Some(labels) = binding_labels(exchange, to) {
                let id = EdgeId { from: from.clone(), to: to.clone(), kind: EdgeKind::Binding };
                edges.insert(id, labels);
            }
        }
    }
    edges
}

/// The edge to the node's alternate or dead-letter exchange.
fn detour(broker: &Broker, from: &NodeId) -> Option<EdgeId> {
    let (at, exchange, kind) = match from {
        NodeId::Exchange(at) => (at, &broker.exchange(at)?.alternate, EdgeKind::Alternate),
        NodeId::Queue(at) => {
            (at, &broker.queue(at)?.settings.dead_letter_exchange, EdgeKind::DeadLetter)
        }
        _ => return None,
    };
    Some(EdgeId {
        from: from.clone(),
        to: NodeId::Exchange(at.with_name(exchange.as_ref()?)),
        kind,
    })
}

/// `None` if no binding leads from the exchange to the node.
fn binding_labels(exchange: &Exchange, to: &NodeId) -> Option<Vec<String>> {
    let (kind, at) = match to {
        NodeId::Exchange(at) => (ResourceKind::Exchange, at),
        NodeId::Queue(at) => (ResourceKind::Queue, at),
        _ => return None,
    };
    let bindings = exchange.bindings.to(kind, &at.name);
    let bindings: Vec<_> = bindings.filter(|_| at.vhost == exchange.address.vhost).collect();
    let shown = if bindings.len() > MOST_KEYS { MOST_KEYS - 1 } else { bindings.len() };
    let texts = bindings[..shown].iter().map(|binding| {
        let binding = as_scenario_binding(&exchange.address, binding);
        shortened(&binding_text(&binding, Some(exchange.kind)), LONGEST_TEXT)
    });
    let mut labels: Vec<_> = texts.filter(|text| !text.is_empty()).collect();
    if shown < bindings.len() && !labels.is_empty() {
        labels.push(format!("+{}", bindings.len() - shown));
    }
    (!bindings.is_empty()).then_some(labels)
}
