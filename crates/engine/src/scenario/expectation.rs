//! What should happen in a run: which events to count, and how many there should be.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::NodeId;
use hopscope_broker::Address;
use hopscope_broker::amqp::Name;
use hopscope_broker::time::Span;

/// Counts the events of one kind that meet every condition given. With no bound, one is enough.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Expectation {
    pub event: ExpectedEvent,
    pub producer: Option<Name>,
    pub exchange: Option<Name>,
    pub queue: Option<Name>,
    pub consumer: Option<Name>,
    /// Of the exchange or the queue. Without it, any will do.
    pub vhost: Option<Name>,
    pub key: Option<Name>,
    /// Text that the body contains.
    pub body: Option<Name>,
    pub redelivered: Option<bool>,
    /// The cause of a loss or a dead letter, or text that an error contains.
    pub why: Option<Name>,
    /// From this time on.
    pub from: Option<Span>,
    /// Up to this time, and at it.
    pub by: Option<Span>,
    pub count: Option<u64>,
    pub min: Option<u64>,
    pub max: Option<u64>,
    /// All the bodies, in order.
    pub bodies: Option<Vec<Name>>,
    /// All the routing keys, in order.
    pub keys: Option<Vec<Name>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Occurrence"))]
#[serde(rename_all = "kebab-case")]
pub enum ExpectedEvent {
    Published,
    /// A publish failed for want of a connection.
    NotSent,
    Confirmed,
    Nacked,
    Returned,
    /// An exchange found a binding for it.
    Routed,
    Enqueued,
    /// It is still ready in its queue when the run ends.
    Waiting,
    Delivered,
    /// A poll found nothing.
    FoundEmpty,
    /// A consumer began to work on it.
    Begun,
    /// Acknowledged or, with auto-ack, finished.
    Done,
    /// Acknowledged by the consumer, which auto-ack never does.
    Acked,
    Rejected,
    Requeued,
    DeadLettered,
    Lost,
    /// An RPC call got its reply.
    Answered,
    /// An RPC call timed out.
    GaveUp,
    /// A connection, not just a channel, was opened.
    Connected,
    /// The broker closed a channel or refused something.
    Error,
    /// A queue or an exchange went.
    Deleted,
}

impl Expectation {
    /// The least and the most events that meet it.
    pub fn bounds(&self) -> (u64, Option<u64>) {
        let listed = self.bodies.as_ref().or(self.keys.as_ref()).map(|list| list.len() as u64);
        match self.count.or(listed) {
            Some(count) => (count, Some(count)),
            None => (self.min.unwrap_or(self.max.is_none().into()), self.max),
        }
    }

    /// The names of nodes that it has, by their keys in the file.
    pub fn names(&self) -> impl Iterator<Item = (&'static str, &Name)> {
        let all = [
            ("producer", &self.producer),
            ("exchange", &self.exchange),
            ("queue", &self.queue),
            ("consumer", &self.consumer),
        ];
        all.into_iter().filter_map(|(kind, name)| Some((kind, name.as_ref()?)))
    }

    /// Its mention of this node, if it has one.
    pub(super) fn mention_of(&mut self, node: &NodeId) -> Option<&mut Name> {
        let is_within = |at: &Address| self.vhost.as_ref().is_none_or(|vhost| *vhost == at.vhost);
        let name = match node {
            NodeId::Producer(_) => &mut self.producer,
            NodeId::Consumer(_) => &mut self.consumer,
            NodeId::Exchange(at) if is_within(at) => &mut self.exchange,
            NodeId::Queue(at) if is_within(at) => &mut self.queue,
            _ => return None,
        };
        name.as_mut().filter(|name| *name == node.name())
    }
}

/// As the file spells it.
impl fmt::Display for ExpectedEvent {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(f)
    }
}

/// As an inline table of the file.
impl fmt::Display for Expectation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut text = String::new();
        self.serialize(toml::ser::ValueSerializer::new(&mut text)).map_err(|_| fmt::Error)?;
        f.write_str(&text)
    }
}
