//! Identifies the nodes of the diagram.

use hopscope_broker::amqp::Name;
use hopscope_broker::{Address, Broker, ResourceKind};

#[derive(
    Clone,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    serde::Serialize,
    serde::Deserialize,
    Snapshot,
)]
#[serde(rename_all = "snake_case")]
pub enum NodeId {
    Producer(Name),
    Exchange(Address),
    Queue(Address),
    Consumer(Name),
    /// The reply queue of the producer with this name. The broker names it anew at each connection.
    ReplyQueue(Name),
    /// A client that is not part of the scenario, by the name of its connection.
    External(Name),
    /// A shovel that is simulated, by the address of its parameter.
    Shovel(Address),
}

impl NodeId {
    pub fn of(kind: ResourceKind, address: Address) -> NodeId {
        match kind {
            ResourceKind::Exchange => NodeId::Exchange(address),
            ResourceKind::Queue => NodeId::Queue(address),
        }
    }

    pub fn name(&self) -> &Name {
        match self {
            NodeId::Producer(name)
            | NodeId::Consumer(name)
            | NodeId::ReplyQueue(name)
            | NodeId::External(name) => name,
            NodeId::Exchange(address) | NodeId::Queue(address) | NodeId::Shovel(address) => {
                &address.name
            }
        }
    }

    pub fn renamed(&self, name: Name) -> NodeId {
        match self {
            NodeId::Producer(_) => NodeId::Producer(name),
            NodeId::Exchange(address) => NodeId::Exchange(address.with_name(&name)),
            NodeId::Queue(address) => NodeId::Queue(address.with_name(&name)),
            NodeId::Consumer(_) => NodeId::Consumer(name),
            NodeId::ReplyQueue(_) => NodeId::ReplyQueue(name),
            NodeId::External(_) => NodeId::External(name),
            NodeId::Shovel(address) => NodeId::Shovel(address.with_name(&name)),
        }
    }

    /// The kind of node, as a scenario file spells it.
    pub fn kind(&self) -> &'static str {
        match self {
            NodeId::Producer(_) => "producer",
            NodeId::Exchange(_) => "exchange",
            NodeId::Queue(_) => "queue",
            NodeId::Consumer(_) => "consumer",
            NodeId::ReplyQueue(_) => "reply_queue",
            NodeId::External(_) => "client",
            NodeId::Shovel(_) => "shovel",
        }
    }

    /// False for an exchange or a queue that the broker does not have.
    pub fn exists_in(&self, broker: &Broker) -> bool {
        match self {
            NodeId::Exchange(address) => broker.exchange(address).is_some(),
            NodeId::Queue(address) => broker.queue(address).is_some(),
            _ => true,
        }
    }

    /// True for a scripted client.
    pub fn is_client(&self) -> bool {
        matches!(self, NodeId::Producer(_) | NodeId::Consumer(_))
    }
}
