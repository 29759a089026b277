//! Connecting two nodes and deleting an edge, as changes to the scenario.

use super::{EditError, Editor, Selected};
use hopscope_broker::amqp::{Name, Value};
use hopscope_broker::routing::ExchangeKind;
use hopscope_broker::{Address, ResourceKind};
use hopscope_engine::scenario::{Binding, NodeId, Outgoing, Producer, Scenario};
use hopscope_view::scene::{EdgeId, EdgeKind, Graph};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Port {
    Main,
    /// An exchange's second port, which sets its alternate exchange.
    Alternate,
}

/// The kind of edge that a drag between these nodes would make, or why it makes none.
pub(crate) fn can_connect(
    scenario: &Scenario,
    from: &NodeId,
    port: Port,
    to: &NodeId,
) -> Result<EdgeKind, EditError> {
    use NodeId::{Consumer, Exchange, External, Producer, Queue, ReplyQueue, Shovel};
    let kind = match (from, port, to) {
        (ReplyQueue(_), ..) | (.., ReplyQueue(_)) => Err(EditError::ReplyQueue),
        (External(_), ..) | (.., External(_)) => Err(EditError::ExternalClient),
        (.., Queue(at)) if scenario.queue(at).is_none() => Err(EditError::ExternalQueue),
        (Shovel(_), ..) | (.., Shovel(_)) => Err(EditError::ShovelLink),
        (.., Producer(_)) => Err(EditError::ToProducer),
        _ if from == to => Err(EditError::ToItself),
        (Exchange(source), ..) if source.name.is_empty() => Err(EditError::DefaultExchange),
        (Exchange(source), Port::Alternate, _) if scenario.exchange(source).is_none() => {
            Err(EditError::BuiltInAlternate)
        }
        (Exchange(_), Port::Alternate, Exchange(_)) => Ok(EdgeKind::Alternate),
        (Exchange(_), Port::Alternate, _) => Err(EditError::AlternateNotExchange),
        (Exchange(_), _, Exchange(target)) if target.name.is_empty() => {
            Err(EditError::DefaultExchange)
        }
        (Exchange(_), _, Exchange(_) | Queue(_)) => Ok(EdgeKind::Binding),
        (Exchange(_), _, Consumer(_)) => Err(EditError::ExchangeToConsumer),
        (Queue(_), _, Consumer(_)) => Ok(EdgeKind::Consume),
        (Queue(_), _, Exchange(_)) => Ok(EdgeKind::DeadLetter),
        (Queue(_), _, Queue(_)) => Err(EditError::QueueToQueue),
        (Consumer(name), _, Queue(_))
            if scenario.consumer(name).is_some_and(|it| it.queues.is_empty()) =>
        {
            Ok(EdgeKind::Consume)
        }
        (Producer(_) | Consumer(_), _, Exchange(_) | Queue(_)) => Ok(EdgeKind::Publish),
        (Producer(_) | Consumer(_), _, Consumer(_)) => Err(EditError::ClientToConsumer),
    };
    let kind = kind.and_then(|kind| match is_connected(scenario, kind, from, to) {
        true => Err(EditError::AlreadyConnected),
        false => Ok(kind),
    });
    let is_across = scenario.vhost_of(from) != scenario.vhost_of(to);
    kind.and_then(|kind| if is_across { Err(EditError::OtherVhost) } else { Ok(kind) })
}

/// True if the nodes are connected already, and a second edge would have the same effect.
fn is_connected(scenario: &Scenario, kind: EdgeKind, from: &NodeId, to: &NodeId) -> bool {
    let (exchange, key) = exchange_and_key(to);
    let leads_there = |outgoing: &Outgoing, usual: Option<&Name>| {
        outgoing.exchange.as_ref().or(usual) == Some(&exchange)
            && key.as_ref().is_none_or(|key| outgoing.written_keys().contains(key))
    };
    match (kind, from) {
        (EdgeKind::Publish, NodeId::Consumer(name)) => scenario.consumer(name).is_some_and(|it| {
            it.publish.iter().any(|outgoing| leads_there(outgoing, Some(&Name::default())))
        }),
        (EdgeKind::Publish, NodeId::Producer(name)) if key.is_some() => {
            scenario.producer(name).is_some_and(|it| {
                it.send.iter().any(|outgoing| leads_there(outgoing, it.exchange.0.as_ref()))
            })
        }
        (EdgeKind::Consume, NodeId::Queue(queue)) => {
            scenario.consumer(to.name()).is_some_and(|it| it.reads(queue))
        }
        (EdgeKind::Binding, NodeId::Exchange(source)) => {
            scenario
                .routing_kind(source)
                .is_some_and(|kind| kind == ExchangeKind::Fanout || kind.is_hash())
                && scenario.bindings.iter().any(|it| it.from() == *from && it.to() == *to)
        }
        _ => false,
    }
}

/// The exchange and the routing key that reach a node. A queue is reached through the default
/// exchange, by its name.
fn exchange_and_key(node: &NodeId) -> (Name, Option<Name>) {
    match node {
        NodeId::Queue(queue) => (Name::default(), Some(queue.name.clone())),
        _ => (node.name().clone(), None),
    }
}

impl Editor {
    /// Connects two nodes. A new binding is selected, so that its key can be typed at once.
    pub fn connect(&mut self, from: &NodeId, port: Port, to: &NodeId) -> Result<(), EditError> {
        // A client reaches a queue through the default exchange.
        let by_name = match (from, to) {
            (NodeId::Producer(_), NodeId::Queue(at)) => {
                Some(NodeId::Exchange(at.with_name(&Name::default())))
            }
            _ => None,
        };
        let mut draft = self.with_external([from, to].into_iter().chain(&by_name));
        let kind = connect(&mut draft, from, port, to)?;
        self.replace(draft)?;
        if kind == EdgeKind::Binding {
            self.select([Selected::Edge(EdgeId {
                from: from.clone(),
                to: to.clone(),
                kind: EdgeKind::Binding,
            })]);
            self.additions += 1;
        }
        Ok(())
    }
}

pub(super) fn connect(
    scenario: &mut Scenario,
    from: &NodeId,
    port: Port,
    to: &NodeId,
) -> Result<EdgeKind, EditError> {
    let kind = can_connect(scenario, from, port, to)?;
    let (exchange, key) = exchange_and_key(to);
    match (kind, from) {
        (EdgeKind::Binding, NodeId::Exchange(source)) => bind(scenario, source, to),
        (EdgeKind::Alternate | EdgeKind::DeadLetter, _) => {
            set_detour(scenario, from, Some(exchange))?
        }
        (EdgeKind::Consume, NodeId::Queue(_)) => subscribe(scenario, to, from),
        (EdgeKind::Consume, _) => subscribe(scenario, from, to),
        (_, NodeId::Producer(name)) => {
            for producer in scenario.producers.iter_mut().filter(|producer| producer.name == *name)
            {
                match &key {
                    Some(queue) => send_to_queue(producer, queue),
                    None => producer.exchange.0 = Some(exchange.clone()),
                }
            }
        }
        _ => {
            for consumer in
                scenario.consumers.iter_mut().filter(|consumer| consumer.name == *from.name())
            {
                consumer.publish.push(Outgoing {
                    exchange: Some(exchange.clone()),
                    key: key.clone().map(Into::into),
                    ..Outgoing::default()
                });
            }
        }
    }
    Ok(kind)
}

/// Makes the producer send to the queue through the default exchange. Its messages to that exchange
/// without a key get the queue's name as their key. If it has no such message, one is added.
fn send_to_queue(producer: &mut Producer, queue: &Name) {
    let is_by_name = producer.exchange.0.get_or_insert_default().is_empty();
    let lacks_key = |outgoing: &Outgoing| {
        is_by_name
            && outgoing.exchange.is_none()
            && outgoing.written_keys().iter().all(|key| key.is_empty())
    };
    if producer.send.iter().any(lacks_key) {
        let messages = producer.send.iter_mut().filter(|outgoing| lacks_key(outgoing));
        messages.for_each(|outgoing| outgoing.key = Some(queue.clone().into()));
    } else {
        producer.send.push(Outgoing {
            exchange: (!is_by_name).then(Name::default),
            key: Some(queue.clone().into()),
            body: Some("hello".into()),
            ..Outgoing::default()
        });
    }
}

/// Adds a binding, with a usable key that no other binding between the two nodes has.
pub(super) fn bind(scenario: &mut Scenario, source: &Address, to: &NodeId) {
    let kind =
        if matches!(to, NodeId::Queue(_)) { ResourceKind::Queue } else { ResourceKind::Exchange };
    let mut binding = Binding::new(source, kind, to.name().clone());
    let siblings: Vec<_> = scenario
        .bindings
        .iter()
        .filter(|other| other.from() == binding.from() && other.to() == *to)
        .collect();
    let stem: String = to.name().chars().take(60).collect();
    let numbered = (2..).map(|number| format!("{stem}-{number}"));
    match scenario.routing_kind(source) {
        Some(ExchangeKind::Fanout | ExchangeKind::ModulusHash) => {}
        Some(ExchangeKind::ConsistentHash) => binding.key = "1".into(),
        Some(ExchangeKind::Headers) => {
            binding.arguments.insert("x-match".into(), "all".into());
            let values = (2..).map(|number| Value::Text(format!("kind-{number}").into()));
            let mut unused = values
                .filter(|value| siblings.iter().all(|it| it.arguments.get("kind") != Some(value)));
            let condition = unused.next().filter(|_| !siblings.is_empty());
            binding.arguments.extend(condition.map(|value| ("kind".into(), value)));
        }
        kind => {
            let usual =
                if kind == Some(ExchangeKind::Topic) { "#".to_owned() } else { stem.clone() };
            let mut keys = [usual].into_iter().chain(numbered);
            binding.key = keys
                .find(|key| siblings.iter().all(|other| *other.key != **key))
                .unwrap_or_default()
                .into();
        }
    }
    scenario.bindings.push(binding);
}

fn subscribe(scenario: &mut Scenario, consumer: &NodeId, queue: &NodeId) {
    for consumer in scenario.consumers.iter_mut().filter(|it| it.name == *consumer.name()) {
        consumer.queues.push(queue.name().clone().into());
    }
}

/// Sets or clears an exchange's alternate, or a queue's dead-letter exchange.
fn set_detour(
    scenario: &mut Scenario,
    from: &NodeId,
    exchange: Option<Name>,
) -> Result<(), EditError> {
    let (arguments, key) = match from {
        NodeId::Exchange(at) => (
            scenario
                .exchanges
                .iter_mut()
                .find(|it| it.address() == *at)
                .map(|it| &mut it.arguments),
            "alternate-exchange",
        ),
        NodeId::Queue(at) => (
            scenario.queues.iter_mut().find(|it| it.address() == *at).map(|it| &mut it.arguments),
            "x-dead-letter-exchange",
        ),
        _ => (None, ""),
    };
    match (arguments, exchange) {
        (Some(arguments), Some(exchange)) => {
            drop(arguments.insert(key.into(), Value::Text(exchange)))
        }
        (Some(arguments), None) if arguments.contains_key(key) => {
            arguments.retain(|name, _| ![key, "x-dead-letter-routing-key"].contains(&&**name));
        }
        _ => return Err(EditError::SetByPolicy),
    }
    Ok(())
}

pub(super) fn disconnect(
    scenario: &mut Scenario,
    EdgeId { from, to, kind }: &EdgeId,
) -> Result<(), EditError> {
    match (kind, from) {
        _ if matches!((from, to), (NodeId::Shovel(_), _) | (_, NodeId::Shovel(_))) => {
            return Err(EditError::ShovelLink);
        }
        (EdgeKind::Binding, _) => {
            scenario.bindings.retain(|binding| binding.from() != *from || binding.to() != *to)
        }
        (EdgeKind::ByName, _) => return Err(EditError::DefaultExchange),
        (EdgeKind::Consume, _) => {
            for consumer in scenario.consumers.iter_mut().filter(|it| it.name == *to.name()) {
                consumer.queues.retain(|subscription| subscription.name != *from.name());
            }
        }
        (EdgeKind::Alternate | EdgeKind::DeadLetter, _) => set_detour(scenario, from, None)?,
        (_, NodeId::Consumer(name)) => {
            for consumer in scenario.consumers.iter_mut().filter(|consumer| consumer.name == *name)
            {
                if *kind == EdgeKind::Reply {
                    consumer.reply = None;
                    continue;
                }
                for messages in consumer.message_lists_mut() {
                    messages.retain(|it| it.exchange.clone().unwrap_or_default() != *to.name());
                }
            }
        }
        (EdgeKind::Publish, _) => {
            for producer in
                scenario.producers.iter_mut().filter(|producer| producer.name == *from.name())
            {
                producer.exchange.0.take_if(|exchange| exchange == to.name());
                producer.send.retain(|outgoing| outgoing.exchange.as_ref() != Some(to.name()));
            }
        }
        (EdgeKind::Reply, _) => scenario.remove(&NodeId::ReplyQueue(to.name().clone())),
    }
    Ok(())
}

/// Removes a node. For the default exchange it also removes the replies that pass through it, or it
/// would still be drawn.
pub(super) fn remove_node(scenario: &mut Scenario, graph: &Graph, node: &NodeId) {
    let replies = graph
        .edges
        .keys()
        .filter(|edge| edge.kind == EdgeKind::Reply && (edge.from == *node || edge.to == *node));
    for edge in replies.filter(|_| matches!(node, NodeId::Exchange(_))) {
        disconnect(scenario, edge).expect("a reply edge can always be deleted");
    }
    scenario.remove(node);
}
