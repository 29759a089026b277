//! The events of a run: the broker's, and those inside the clients.

use std::rc::Rc;

use crate::scenario::SetupError;
use crate::scenario::{Caption, NodeId};
use hopscope_broker::amqp::{AmqpError, Body, Name};
use hopscope_broker::routing::Match;
use hopscope_broker::time::Time;
use hopscope_broker::{self as broker, Address, Limit, Message, MessageCopy};

const EVENT_BYTES: usize = 250;

/// Something that happened in a run.
#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    pub at: Time,
    /// The client that takes part. The user's own publishes and edits have none.
    pub client: Option<NodeId>,
    pub what: EventKind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum EventKind {
    Broker(broker::Event),
    Client(ClientEvent),
    /// The broker refused what the user or the script asked for.
    Refused(SetupError),
    /// An operator's command from outside, by its name, such as `policy.set`.
    Command(&'static str),
    BrokerDown,
    BrokerUp,
    /// The run has passed this limit, and goes no further.
    Overloaded(Limit),
    Caption(Rc<Caption>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum ClientEvent {
    StatusChanged(Status),
    /// An external client has logged in.
    Connected {
        vhost: Name,
        user: Name,
        role: ClientRole,
    },
    /// An external client's connection has ended.
    Disconnected,
    /// An external client has cancelled the consumer with this tag.
    Unsubscribed(Name),
    Opened(ChannelNumbers),
    /// A consumer begins work on a message, and will be done at `until`. That is [`Time::NEVER`] if
    /// its slot hangs.
    Working {
        copy: MessageCopy,
        until: Time,
        /// Counts the messages that the consumer has begun.
        nth: u32,
        /// Which of the consumer's slots does the work, counted from 0.
        slot: u16,
    },
    /// A blocking consumer has lost its channel, and goes on with its work. A hang has no end.
    Unaware {
        copy: MessageCopy,
        since: Time,
        until: Option<Time>,
    },
    /// That work has ended, and the broker cannot be told how.
    Unsettled {
        copy: MessageCopy,
        queue: Address,
        is_done: bool,
    },
    /// A consumer does no work on a message, as it has done one with the same id.
    Skipped(MessageCopy),
    /// A rule publishes its messages next, as this try has ended.
    Republishing {
        copy: MessageCopy,
        attempt: u64,
    },
    /// A consumer acknowledges the delivery a second time next.
    AckingAgain(MessageCopy),
    /// A producer sends the message with this body again next.
    Resending(Body),
    /// A consumer hangs, with the message that it was working on, if any.
    Hung(Option<MessageCopy>),
    Failing,
    /// A consumer has recovered from a hang or a failure.
    Recovered,
    /// The work on an auto-acked message is done.
    Finished(MessageCopy),
    /// An auto-acked message was lost, as the work failed or the consumer died.
    Dropped(MessageCopy),
    /// A message is in a loop that takes no virtual time.
    Looping(Message),
    WillPoll(Time),
    /// A publish failed, as there is no connection.
    NotSent,
    ReplyQueueNamed(Address),
    Called {
        call: Name,
        request: Name,
        deadline: Time,
    },
    Answered {
        call: Name,
        request: Name,
        /// The message that carried the request.
        published: Option<PublishId>,
        reply: MessageCopy,
    },
    /// A reply came to a call that is no longer pending.
    Ignored(MessageCopy),
    GaveUp {
        call: Name,
        /// The message that carried the request, unless the broker refused it.
        published: Option<PublishId>,
    },
    Renamed {
        from: NodeId,
    },
    Removed,
}

/// The state of a client.
#[derive(Clone, Debug, Default, PartialEq, Snapshot)]
pub enum Status {
    /// The client has not started yet, or has no queue or exchange.
    #[default]
    Waiting,
    Running,
    /// The client takes no new messages, and finishes what it has begun.
    Stopping,
    Stopped,
    Killed,
    Crashed,
    /// The client lost its connection, and keeps trying to reconnect.
    Offline,
    /// The broker cancelled the consumer, because its queue was deleted.
    Cancelled,
    /// The broker closed its channel or refused its login.
    Refused(AmqpError),
}

/// What an external client is known to do before it connects. Only the diagram uses it, to put
/// the client where its edges run from left to right.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize, Snapshot,
)]
#[serde(rename_all = "kebab-case")]
pub enum ClientRole {
    #[default]
    Any,
    /// The client consumes, and does not publish.
    Consumer,
    /// One of the scenario's programs, which has the same name each time that it runs.
    Program,
}

impl ClientRole {
    pub fn is_program(self) -> bool {
        self == ClientRole::Program
    }
}

/// Refers to a published message. The number inside is the broker's, so a client cannot read it.
#[derive(Clone, Copy, Debug, PartialEq, Snapshot)]
pub struct PublishId(u64);

impl PublishId {
    pub(super) fn new(number: u64) -> PublishId {
        PublishId(number)
    }
}

/// The connection and the channel that a client uses.
#[derive(Clone, Debug, PartialEq)]
pub struct ChannelNumbers {
    /// Counted from 1, in the order of opening.
    pub connection: u32,
    pub channel: u16,
}

impl Event {
    pub fn copy(&self) -> Option<&MessageCopy> {
        match &self.what {
            EventKind::Broker(event) => event.copy(),
            EventKind::Client(
                ClientEvent::Working { copy, .. }
                | ClientEvent::Unaware { copy, .. }
                | ClientEvent::Unsettled { copy, .. }
                | ClientEvent::Skipped(copy)
                | ClientEvent::Republishing { copy, .. }
                | ClientEvent::AckingAgain(copy)
                | ClientEvent::Hung(Some(copy))
                | ClientEvent::Finished(copy)
                | ClientEvent::Dropped(copy)
                | ClientEvent::Answered { reply: copy, .. }
                | ClientEvent::Ignored(copy),
            ) => Some(copy),
            _ => None,
        }
    }

    pub fn message(&self) -> Option<&Message> {
        match &self.what {
            EventKind::Broker(event) => event.message(),
            EventKind::Client(ClientEvent::Looping(message)) => Some(message),
            _ => self.copy().map(|copy| &copy.message),
        }
    }

    /// The number of the request whose call ends here.
    pub(crate) fn ended_request(&self) -> Option<u64> {
        match self.what {
            EventKind::Client(
                ClientEvent::Answered { published, .. } | ClientEvent::GaveUp { published, .. },
            ) => published.map(|PublishId(number)| number),
            _ => None,
        }
    }

    /// An upper estimate of the memory that keeping this event takes.
    pub fn bytes(&self) -> usize {
        let matches = match self.in_broker() {
            Some(broker::Event::Routed { matches, .. }) => matches.len(),
            _ => 0,
        };
        EVENT_BYTES
            + matches * Match::BYTES
            + self.message().map_or(0, |message| message.extra_bytes())
    }

    pub fn in_broker(&self) -> Option<&broker::Event> {
        match &self.what {
            EventKind::Broker(event) => Some(event),
            _ => None,
        }
    }

    pub fn wire(&self) -> Option<&broker::Wire> {
        match self.in_broker()? {
            broker::Event::Wire(_, wire) => Some(wire),
            _ => None,
        }
    }

    /// True if a message or a copy was lost.
    pub fn is_loss(&self) -> bool {
        self.in_broker().is_some_and(broker::Event::is_loss)
            || matches!(self.what, EventKind::Client(ClientEvent::Dropped(_)))
    }

    pub(super) fn is_setup(&self) -> bool {
        matches!(self.what, EventKind::Broker(broker::Event::Changed(_)))
    }
}
