//! The interface between the broker and a kind of queue.
//!
//! Each kind has one file, with a constant [`Capabilities`] and a type that implements
//! [`Behaviour`]. No other code asks which kind a queue is.

use std::any::Any;
use std::fmt;

use dyn_clone::DynClone;

use super::backlog::Backlog;
use super::consumers::ConsumerRules;
use super::log::Log;
use super::settings::Size;
use super::{Queue, Settings, classic, quorum, stream};
use crate::amqp::{AmqpResult, Table};
use crate::message::{Message, MessageCopy, Rank};
use crate::time::{Span, Time};
use crate::version::Rules;

/// A value of `x-queue-type`.
#[derive(Clone, Copy)]
pub struct QueueKind(pub(super) &'static Capabilities);

impl QueueKind {
    /// The kind of a queue that names none.
    pub const DEFAULT: QueueKind = QueueKind(&classic::CAPABILITIES);

    pub const ALL: &[QueueKind] = &[
        QueueKind(&classic::CAPABILITIES),
        QueueKind(&quorum::CAPABILITIES),
        QueueKind(&stream::CAPABILITIES),
    ];

    pub fn named(name: &str) -> Option<QueueKind> {
        QueueKind::ALL.iter().copied().find(|kind| kind.name() == name)
    }

    /// The kind that a declaration asks for, or `None` if its `x-queue-type` is unknown. This does
    /// not know the virtual host's default.
    pub fn of(arguments: &Table) -> Option<QueueKind> {
        match arguments.get("x-queue-type") {
            Some(name) => QueueKind::named(name.as_text()?),
            None => Some(QueueKind::DEFAULT),
        }
    }

    pub fn name(self) -> &'static str {
        self.0.name
    }

    /// A replicated queue must be durable and named, and keeps every message over a restart.
    pub fn is_replicated(self) -> bool {
        self.0.is_replicated
    }

    /// True for a stream, which keeps a message when it is read.
    pub fn is_log(self) -> bool {
        self.0.is_log
    }

    /// True if a declaration may have this argument, in some version.
    pub fn accepts(self, argument: &str) -> bool {
        self.0.arguments.contains(&argument)
    }

    /// The settings of such a queue with these arguments and this policy definition.
    pub fn settings(self, arguments: &Table, policy: Option<&Table>) -> Settings {
        (self.0.settings)(arguments, policy)
    }

    pub(crate) fn capabilities(self) -> &'static Capabilities {
        self.0
    }

    /// The name of its Erlang module, which RabbitMQ's error texts use.
    pub(crate) fn module(self) -> String {
        format!("rabbit_{}_queue", self.name())
    }
}

impl PartialEq for QueueKind {
    fn eq(&self, other: &QueueKind) -> bool {
        self.name() == other.name()
    }
}

impl Eq for QueueKind {}

impl fmt::Debug for QueueKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// What is true of every queue of one kind.
pub(crate) struct Capabilities {
    pub name: &'static str,
    /// The `apply-to` of a policy for this kind alone.
    pub apply_to: crate::policy::ApplyTo,
    pub is_replicated: bool,
    pub is_log: bool,
    /// The arguments that the kind accepts, in the order in which a redeclaration compares them.
    pub arguments: &'static [&'static str],
    /// The arguments of `basic.consume` that the kind accepts.
    pub consumer_arguments: &'static [&'static str],
    /// A policy with one of these keys does not apply at all.
    pub unsupported_policy_keys: &'static [&'static str],
    /// The queue identifies a delivery by its rank. A multiple ack then settles one band after
    /// another, and an ack that outlives its queue can hit a message of the next queue with that
    /// name.
    pub settles_by_rank: bool,
    /// After a `basic.get` with manual ack, `basic.get-ok` counts the messages before any expire.
    pub counts_get_before_expiry: bool,
    /// A queue that has this looks at its `x-expires` only so often. It counts as used while it has
    /// unacknowledged deliveries, and not when it is declared again.
    pub checks_expiry_every: Option<Span>,
    pub consumers: ConsumerRules,
    /// Combines a queue's arguments with its policy's definition.
    pub settings: fn(&Table, Option<&Table>) -> Settings,
    /// Makes the state of a new queue from its arguments.
    pub new: fn(&Table, &'static Rules) -> Box<dyn Behaviour>,
}

/// The decisions of one queue, with the state that they need.
pub(crate) trait Behaviour: Any + DynClone {
    /// Refuses what this kind of queue does not allow.
    fn check(&self, queue: &Queue, request: Request) -> AmqpResult;

    /// What the queue does after a change, in order. It has `ready` messages waiting.
    fn steps(&self, trigger: Trigger, ready: usize) -> &'static [DispatchStep];

    /// `from` is `None` for a dead letter whose queue does not wait for an answer.
    fn admit(
        &mut self,
        message: &Message,
        from: Option<PublisherId>,
        backlog: &Backlog,
        settings: &Settings,
    ) -> Admission;

    /// The place of a new message with this priority.
    fn rank(&mut self, priority: Option<u8>) -> Rank;

    /// Takes back the newest rank, whose message did not stay, so that the next message gets it.
    fn reuse(&mut self, rank: Rank);

    /// The place of a requeued message. `_was_asked` is false if its channel closed.
    fn rank_on_requeue(&mut self, before: Rank, _was_asked: bool, _: &Settings) -> Rank {
        before
    }

    /// True if the queue orders its messages by their priority.
    fn has_priorities(&self) -> bool;

    /// The message that leaves next.
    fn head<'a>(&self, backlog: &'a Backlog) -> Option<&'a MessageCopy> {
        backlog.first()
    }

    /// Takes the head, for a consumer or to drop it.
    fn pop(&mut self, backlog: &mut Backlog) -> Option<MessageCopy> {
        backlog.pop_from(backlog.first()?.rank.band)
    }

    /// The message whose TTL is looked at: one that has expired by now, or else the next to.
    fn next_to_expire<'a>(&self, backlog: &'a Backlog, _now: Time) -> Option<&'a MessageCopy> {
        self.head(backlog)
    }

    /// Takes the message with this rank, which is the [next to expire](Behaviour::next_to_expire).
    fn pop_expired(&mut self, backlog: &mut Backlog, _: Rank) -> Option<MessageCopy> {
        self.pop(backlog)
    }

    /// True if the queue counts failed deliveries, and flags a message that has had one.
    fn counts_failures(&self) -> bool {
        false
    }

    /// True if `max-length-bytes` counts the properties as well as the bodies.
    fn counts_properties(&self) -> bool {
        false
    }

    /// The headers in which a redelivered copy says how often it came back. A zero is left out.
    fn count_headers(&self, _: &MessageCopy) -> [(&'static str, u32); 2] {
        [("", 0); 2]
    }

    /// The step [`DispatchStep::CheckLimits`], with all that counts towards the limits.
    fn check_limits(&mut self, _: Size, _: &Settings) {}

    /// Called when a purge or a restart has left no message.
    fn after_purge(&mut self) {}

    fn log(&mut self) -> Option<&mut Log> {
        None
    }
}

dyn_clone::clone_trait_object!(Behaviour);

/// Tells apart the channels, and the queues that dead-letter at least once. It is never reused.
pub(crate) type PublisherId = u64;

/// What a client asks of a queue.
#[derive(Clone, Copy)]
pub(crate) enum Request {
    Consume { exclusive: bool, no_ack: bool, prefetch: u16, has_global_prefetch: bool },
    Get,
    Purge,
    Delete { if_unused: bool, if_empty: bool },
}

/// What a queue does with a new message.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Admission {
    Accept,
    /// The queue is full, and the publisher gets a nack.
    Refuse,
    /// The message counts as expired without joining the backlog.
    Expire,
}

/// The change that makes a queue look at its messages.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Trigger {
    Arrival,
    /// A consumer can take more.
    Capacity,
    /// Messages were requeued or removed, or the head's TTL ran out.
    BacklogChanged,
    /// A `basic.get` is about to take the head.
    Get,
    /// The policy has changed. `dropped_head` is true if the overflow mode was `drop-head` before.
    Policy {
        dropped_head: bool,
    },
}

/// One of the things that a queue does after a change.
#[derive(Clone, Copy)]
pub(crate) enum DispatchStep {
    /// Delivers until no message is ready or no consumer has room.
    Deliver,
    /// Serves the readers of a stream, and applies its retention.
    Read,
    /// Drops messages from the head until the length limits are met, if the overflow mode says so.
    Trim,
    /// Like `Trim`, whatever the overflow mode.
    ForceTrim,
    /// Notes whether the queue is over a length limit, or well below.
    CheckLimits,
    /// Drops expired messages from the head, and sets the timer for the next.
    Expire,
    /// `Expire`, if the last `Trim` dropped a message.
    ExpireIfTrimmed,
    /// `Expire`, if exactly one message waits.
    ExpireIfAlone,
}
