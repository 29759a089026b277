//! The events that the broker records, each with its cause.

use std::rc::Rc;

use crate::amqp::{AmqpError, Body, Name};
use crate::routing::{Binding, Bucket, Matches};
use crate::time::{Span, Time};
use crate::{
    Address, ChannelId, ConnectionId, DeathReason, Message, MessageCopy, Rank, ResourceKind, Wire,
};

/// Something that happened inside the broker. Clients never see events, only frames.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Published {
        channel: ChannelId,
        exchange: Rc<Address>,
        message: Message,
    },
    Routed {
        exchange: Rc<Address>,
        message: Message,
        matches: Matches,
        /// Where the message fell, at a hash exchange.
        bucket: Option<Bucket>,
    },
    /// A delayed-message exchange holds a message back.
    Delayed {
        exchange: Rc<Address>,
        copy: MessageCopy,
        until: Time,
    },
    /// The exchange routes the message next.
    DelayEnded {
        exchange: Rc<Address>,
        copy: MessageCopy,
    },
    /// No binding matched, so the message goes to the alternate exchange.
    SentToAlternate {
        exchange: Rc<Address>,
        message: Message,
        alternate: Name,
    },
    /// No binding matched, and there is no alternate exchange to try.
    Unmatched {
        exchange: Rc<Address>,
        message: Message,
    },
    Returned {
        channel: ChannelId,
        exchange: Rc<Address>,
        message: Message,
    },
    /// A publisher confirm: `basic.ack` when accepted, and `basic.nack` otherwise.
    Confirmed {
        channel: ChannelId,
        exchange: Rc<Address>,
        message: Message,
        accepted: bool,
    },
    Enqueued {
        queue: Rc<Address>,
        copy: MessageCopy,
    },
    Delivered {
        channel: ChannelId,
        queue: Rc<Address>,
        copy: MessageCopy,
        /// True for `basic.get`.
        pulled: bool,
        /// When the delivery times out, which may be [`Time::NEVER`]. `None` with auto-ack.
        ack_deadline: Option<Time>,
    },
    /// A message was delivered by direct reply-to, without a queue.
    Replied {
        channel: ChannelId,
        exchange: Rc<Address>,
        copy: MessageCopy,
    },
    /// A `basic.get` found no message.
    FoundEmpty {
        channel: ChannelId,
        queue: Rc<Address>,
    },
    Acked {
        channel: ChannelId,
        queue: Rc<Address>,
        copy: MessageCopy,
    },
    /// A consumer rejected a message without requeue. It is dead-lettered or lost next, unless it
    /// is from a stream.
    Rejected {
        channel: ChannelId,
        queue: Rc<Address>,
        copy: MessageCopy,
    },
    /// A delivery went back to its queue. One from a stream just ends.
    Requeued {
        channel: ChannelId,
        queue: Rc<Address>,
        copy: MessageCopy,
        why: RequeueReason,
    },
    /// A consumer settled a delivery that had timed out, which no longer affects the copy.
    SettledLate {
        channel: ChannelId,
        queue: Rc<Address>,
        copy: MessageCopy,
    },
    /// A quorum queue keeps a copy that is not ready for delivery.
    Held {
        queue: Rc<Address>,
        copy: MessageCopy,
        why: Hold,
    },
    /// A delayed copy is ready again. `from` is the rank that it was held with.
    Released {
        queue: Rc<Address>,
        copy: MessageCopy,
        from: Rank,
    },
    DeadLettered {
        queue: Rc<Address>,
        copy: MessageCopy,
        exchange: Name,
        why: DeathReason,
    },
    Lost {
        place: LostAt,
        why: Loss,
    },
    Subscribed {
        channel: ChannelId,
        queue: Rc<Address>,
        /// Where the consumer of a stream starts.
        offset: Option<u64>,
    },
    /// The broker ended a subscription, as its queue is gone.
    Cancelled {
        channel: ChannelId,
        queue: Rc<Address>,
    },
    /// A quorum queue cancelled a consumer that did not acknowledge in time.
    TimedOut {
        channel: ChannelId,
        queue: Rc<Address>,
    },
    ChannelClosed {
        channel: ChannelId,
        why: Closing,
    },
    /// The memory alarm has been set or cleared.
    MemoryAlarm(bool),
    /// The alarm has an effect on this channel.
    Blocking {
        channel: ChannelId,
        what: Blocking,
    },
    Shovel {
        shovel: Rc<Address>,
        what: ShovelEvent,
    },
    Changed(Change),
    Restarted,
    /// A method or a frame. Recorded only with [`Detail::WIRE`](crate::Detail::WIRE).
    Wire(ChannelId, Rc<Wire>),
}

/// What happens on a channel whose connection an alarm blocks.
#[derive(Clone, Debug, PartialEq)]
pub enum Blocking {
    /// A publish on this channel has blocked the connection.
    Began,
    /// A publish on another channel has.
    BeganElsewhere,
    /// The broker has not read a publish, which has this body.
    PublishWaits(Body),
    /// The broker has not read the ack, nack or reject for this delivery.
    AnswerWaits(MessageCopy),
    /// The channel has ended, and an unread publish with this body is lost.
    Discarded(Body),
    Ended,
}

/// A step in a shovel's life. What it does with messages has the events of any client.
#[derive(Clone, Debug, PartialEq)]
pub enum ShovelEvent {
    /// The events of these connections are the shovel's from now on.
    Started([ConnectionId; 2]),
    LoginRefused(AmqpError),
    /// It has declared this source or destination, which was missing.
    QueueDeclared(Address),
    /// It has declared this exclusive queue, to bind to its source exchange.
    QueueNamed(Address),
    /// It has moved as many messages as `delete-after` says.
    Finished,
    /// An operator has deleted or replaced it.
    Cleared,
}

/// Why a quorum queue holds a copy.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hold {
    /// Delayed retry, until this time.
    Delay(Time),
    /// At-least-once dead-lettering: some queue has yet to take the dead letter.
    DeadLetter(DeathReason),
}

/// Where a message was when it was lost.
#[derive(Clone, Debug, PartialEq)]
pub enum LostAt {
    Exchange(Rc<Address>, Message),
    Queue(Rc<Address>, MessageCopy),
}

/// Why a message or a copy was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    Unroutable,
    /// The message reached an exchange of a plugin's type.
    NotSimulated,
    /// The message died in a queue that has no dead-letter exchange.
    Died(DeathReason),
    /// The message died in a queue whose dead-letter exchange does not exist.
    MissingDeadLetterExchange,
    /// A full queue refused the message.
    QueueFull,
    /// The message would go round dead-letter exchanges for ever.
    Cycle,
    /// The queue held the dead letter, and a policy ended its at-least-once dead-lettering.
    StrategyChanged,
    /// A stream deleted the message with its segment.
    Retention,
    Purged,
    QueueDeleted,
    Restart,
}

/// Why a delivery went back to its queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RequeueReason {
    Asked,
    /// The consumer asked with `basic.nack` or `basic.recover`, on a version that does not count those.
    Nacked,
    ChannelClosed,
    TimedOut,
}

/// Why a channel or a connection was closed.
#[derive(Clone, Debug, PartialEq)]
pub enum Closing {
    ByClient,
    /// The socket died.
    Dropped,
    /// The client was silent for too long, with this heartbeat timeout.
    MissedHeartbeats(Span),
    Error(AmqpError),
    AckTimeout(AmqpError),
}

/// A change to the topology.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Declared(ResourceKind, Address),
    Deleted(ResourceKind, Address, Removal),
    Bound(Rc<Binding>),
    Unbound(Rc<Binding>),
    Purged(Rc<Address>, usize),
    PolicySet(Name),
    PolicyCleared(Name),
}

/// Why an exchange or a queue was deleted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Removal {
    Asked,
    /// It was auto-delete, and its last consumer or binding went.
    Unused,
    /// It was exclusive, and its connection closed.
    OwnerLeft,
    Expired,
    Restart,
    VhostDeleted,
    /// A classic queue crashed, because a tag from a deleted queue of the same name was rejected.
    Crash,
}

impl From<Change> for Event {
    fn from(change: Change) -> Event {
        Event::Changed(change)
    }
}

impl Blocking {
    /// The name of the cause for which a [discarded](Blocking::Discarded) publish is lost.
    pub const LOSS: &str = "unread";
}

impl Loss {
    pub fn name(self) -> &'static str {
        match self {
            Loss::Unroutable => "unroutable",
            Loss::NotSimulated => "not-simulated",
            Loss::Died(reason) => reason.name(),
            Loss::MissingDeadLetterExchange => "missing-exchange",
            Loss::QueueFull => "queue-full",
            Loss::Cycle => "cycle",
            Loss::StrategyChanged => "strategy-changed",
            Loss::Retention => "retention",
            Loss::Purged => "purged",
            Loss::QueueDeleted => "queue-deleted",
            Loss::Restart => "restart",
        }
    }
}

impl Event {
    /// The channel of the client that takes part.
    pub fn channel(&self) -> Option<ChannelId> {
        match self {
            Event::Published { channel, .. }
            | Event::Returned { channel, .. }
            | Event::Confirmed { channel, .. }
            | Event::Delivered { channel, .. }
            | Event::Replied { channel, .. }
            | Event::FoundEmpty { channel, .. }
            | Event::Acked { channel, .. }
            | Event::Rejected { channel, .. }
            | Event::Requeued { channel, .. }
            | Event::SettledLate { channel, .. }
            | Event::TimedOut { channel, .. }
            | Event::Subscribed { channel, .. }
            | Event::Cancelled { channel, .. }
            | Event::ChannelClosed { channel, .. }
            | Event::Blocking { channel, .. }
            | Event::Wire(channel, _) => Some(*channel),
            _ => None,
        }
    }

    /// True if a message or a copy was lost.
    pub fn is_loss(&self) -> bool {
        matches!(self, Event::Lost { .. } | Event::Blocking { what: Blocking::Discarded(_), .. })
    }

    /// The exchange or the queue at which the event happens.
    pub fn place(&self) -> Option<(ResourceKind, &Address)> {
        match self {
            Event::Published { exchange, .. }
            | Event::Routed { exchange, .. }
            | Event::Delayed { exchange, .. }
            | Event::DelayEnded { exchange, .. }
            | Event::SentToAlternate { exchange, .. }
            | Event::Unmatched { exchange, .. }
            | Event::Returned { exchange, .. }
            | Event::Confirmed { exchange, .. }
            | Event::Replied { exchange, .. }
            | Event::Lost { place: LostAt::Exchange(exchange, _), .. } => {
                Some((ResourceKind::Exchange, exchange))
            }
            Event::Enqueued { queue, .. }
            | Event::Delivered { queue, .. }
            | Event::FoundEmpty { queue, .. }
            | Event::Acked { queue, .. }
            | Event::Rejected { queue, .. }
            | Event::Requeued { queue, .. }
            | Event::DeadLettered { queue, .. }
            | Event::SettledLate { queue, .. }
            | Event::Held { queue, .. }
            | Event::Released { queue, .. }
            | Event::TimedOut { queue, .. }
            | Event::Subscribed { queue, .. }
            | Event::Cancelled { queue, .. }
            | Event::Changed(Change::Purged(queue, _))
            | Event::Lost { place: LostAt::Queue(queue, _), .. } => {
                Some((ResourceKind::Queue, queue))
            }
            Event::Changed(Change::Declared(kind, at) | Change::Deleted(kind, at, _)) => {
                Some((*kind, at))
            }
            _ => None,
        }
    }

    /// The copy, if it is one that a queue or a consumer has.
    pub fn copy(&self) -> Option<&MessageCopy> {
        match self {
            Event::Enqueued { copy, .. }
            | Event::Delivered { copy, .. }
            | Event::Replied { copy, .. }
            | Event::Acked { copy, .. }
            | Event::Rejected { copy, .. }
            | Event::Requeued { copy, .. }
            | Event::SettledLate { copy, .. }
            | Event::Held { copy, .. }
            | Event::Released { copy, .. }
            | Event::DeadLettered { copy, .. }
            | Event::Blocking { what: Blocking::AnswerWaits(copy), .. }
            | Event::Lost { place: LostAt::Queue(_, copy), .. } => Some(copy),
            _ => None,
        }
    }

    pub fn message(&self) -> Option<&Message> {
        match self {
            Event::Published { message, .. }
            | Event::Routed { message, .. }
            | Event::SentToAlternate { message, .. }
            | Event::Unmatched { message, .. }
            | Event::Returned { message, .. }
            | Event::Confirmed { message, .. }
            | Event::Lost { place: LostAt::Exchange(_, message), .. } => Some(message),
            Event::Delayed { copy, .. } | Event::DelayEnded { copy, .. } => Some(&copy.message),
            _ => self.copy().map(|copy| &copy.message),
        }
    }
}
