//! What should happen in a run: which events to count, and how many there should be.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::NodeId;
use hopscope_broker::Address;
use hopscope_broker::amqp::Name;
use hopscope_broker::time::{Span, Statistics};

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
    /// The virtual host of the exchange or the queue. Without it, any matches.
    pub vhost: Option<Name>,
    pub key: Option<Name>,
    /// Text that the body contains.
    pub body: Option<Name>,
    pub redelivered: Option<bool>,
    /// The cause of a loss or a dead letter, or text that an error contains.
    pub why: Option<Name>,
    /// Only events from this time on count.
    pub from: Option<Span>,
    /// Only events up to and at this time count.
    pub by: Option<Span>,
    pub count: Option<u64>,
    pub min: Option<u64>,
    pub max: Option<u64>,
    /// The bodies of all matching events, in order.
    pub bodies: Option<Vec<Name>>,
    /// The routing keys of all matching events, in order.
    pub keys: Option<Vec<Name>>,
    /// The longest that the mean or a percentile may be. For `delivered`, that is of the wait in
    /// the queue. For `begun`, `done` and `acked`, it is of the time since the publish.
    pub within: Option<Statistics<Option<Span>>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Occurrence"))]
#[serde(rename_all = "kebab-case")]
pub enum ExpectedEvent {
    Published,
    /// A publish failed, as there was no connection.
    NotSent,
    /// A producer sent a message again, as it was not confirmed.
    Resent,
    Confirmed,
    Nacked,
    Returned,
    /// An exchange found a matching binding for a message.
    Routed,
    Enqueued,
    /// A message is still ready in its queue when the run ends.
    Waiting,
    Delivered,
    /// A poll found nothing.
    FoundEmpty,
    /// A consumer began to work on a message.
    Begun,
    /// A message was acknowledged or finished with no ack. A skipped duplicate is not done.
    Done,
    /// A consumer acknowledged a message. Auto-ack does not count.
    Acked,
    /// A consumer skipped a duplicate.
    Skipped,
    Rejected,
    Requeued,
    /// A quorum queue held a message back: for a delayed retry, or as a dead letter that it could
    /// not pass on.
    Held,
    /// A message's delay ended.
    Released,
    /// A quorum queue of 4.3 cancelled a consumer that did not acknowledge in time.
    TimedOut,
    DeadLettered,
    Lost,
    /// An RPC call got its reply.
    Answered,
    /// An RPC call timed out.
    GaveUp,
    /// A connection, not just a channel, was opened.
    Connected,
    /// The connection of a client was blocked by a memory alarm.
    Blocked,
    /// The broker closed the connection of a client that had missed its heartbeats.
    MissedHeartbeats,
    /// The broker closed a channel or refused something.
    Error,
    /// A queue or an exchange was deleted.
    Deleted,
}

impl ExpectedEvent {
    /// True if an expectation can limit how long messages take to come to this event.
    pub fn has_duration(self) -> bool {
        use ExpectedEvent::{Acked, Begun, Delivered, Done};
        matches!(self, Delivered | Begun | Done | Acked)
    }

    /// Whether a node of this kind can take part in the event.
    pub fn can_name(self, kind: &str) -> bool {
        use ExpectedEvent::*;
        match self {
            Published | Confirmed | Nacked | Returned => kind != "queue",
            Enqueued | Waiting | DeadLettered | Deleted => ["queue", "exchange"].contains(&kind),
            Routed => kind == "exchange",
            NotSent | Connected | Blocked | MissedHeartbeats | Error => {
                ["producer", "consumer"].contains(&kind)
            }
            Resent | Answered | GaveUp => kind == "producer",
            FoundEmpty => ["queue", "consumer"].contains(&kind),
            Begun | Done | Acked | Skipped | Rejected | Requeued | TimedOut | Lost => {
                kind != "producer"
            }
            Held | Released => ["queue", "exchange"].contains(&kind),
            Delivered => true,
        }
    }

    /// False for what happens inside a client. Of a program, a run knows only what the broker sees.
    pub fn applies_to_program(self) -> bool {
        use ExpectedEvent::{Answered, Begun, GaveUp, NotSent, Resent, Skipped};
        !matches!(self, NotSent | Resent | Begun | Skipped | Answered | GaveUp)
    }
}

impl Expectation {
    /// One event of this kind, anywhere.
    pub fn of(event: ExpectedEvent) -> Expectation {
        Expectation {
            event,
            producer: None,
            exchange: None,
            queue: None,
            consumer: None,
            vhost: None,
            key: None,
            body: None,
            redelivered: None,
            why: None,
            from: None,
            by: None,
            count: None,
            min: None,
            max: None,
            bodies: None,
            keys: None,
            within: None,
        }
    }

    /// The condition with this key in the file, of those that are a name or a text.
    pub fn condition_mut(&mut self, key: &str) -> Option<&mut Option<Name>> {
        Some(match key {
            "producer" => &mut self.producer,
            "exchange" => &mut self.exchange,
            "queue" => &mut self.queue,
            "consumer" => &mut self.consumer,
            "key" => &mut self.key,
            "body" => &mut self.body,
            "why" => &mut self.why,
            _ => return None,
        })
    }

    /// The least and the greatest number of events that meet the expectation.
    pub fn bounds(&self) -> (u64, Option<u64>) {
        let listed = self.bodies.as_ref().or(self.keys.as_ref()).map(|list| list.len() as u64);
        match self.count.or(listed) {
            Some(count) => (count, Some(count)),
            None => (self.min.unwrap_or(self.max.is_none().into()), self.max),
        }
    }

    /// The nodes that the expectation names, each with its key in the file.
    pub fn names(&self) -> impl Iterator<Item = (&'static str, &Name)> {
        let all = [
            ("producer", &self.producer),
            ("exchange", &self.exchange),
            ("queue", &self.queue),
            ("consumer", &self.consumer),
        ];
        all.into_iter().filter_map(|(kind, name)| Some((kind, name.as_ref()?)))
    }

    /// The field in which the expectation names this node, if there is one.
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

/// Writes the event's name in a scenario file.
impl fmt::Display for ExpectedEvent {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(f)
    }
}

/// Writes the expectation as an inline TOML table.
impl fmt::Display for Expectation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut text = String::new();
        self.serialize(toml::ser::ValueSerializer::new(&mut text)).map_err(|_| fmt::Error)?;
        f.write_str(&text)
    }
}
