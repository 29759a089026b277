//! Queues: their waiting messages, their consumers and their settings.
//!
//! What differs between classic queues, quorum queues and streams is in one file for each.

mod arguments;
mod backlog;
mod classic;
mod consumers;
mod kind;
mod names;
mod quorum;
mod settings;
mod stream;

use std::cell::Cell;
use std::rc::Rc;

pub(crate) use arguments::{consumer_priority, validate_declaration};
pub(crate) use consumers::ConsumerId;
pub use consumers::{Consumer, Consumers};
pub use kind::QueueKind;
pub(crate) use kind::{Admission, DispatchStep, Request, Trigger};
pub(crate) use names::{QueueNames, VhostIndex};
pub use settings::{Overflow, Settings};

use crate::address::{Address, ResourceKind};
use crate::amqp::method::QueueDeclare;
use crate::amqp::{AmqpResult, Name, Value};
use crate::ids::{ChannelId, ConnectionId, ExchangeId};
use crate::message::{Message, MessageCopy, Rank};
use crate::policy::Policy;
use crate::time::Time;
use backlog::Backlog;
use kind::Behaviour;

/// A queue in the broker. Only the broker can change one.
#[derive(Clone)]
pub struct Queue {
    /// The queue's address, which all its events share.
    pub address: Rc<Address>,
    pub kind: QueueKind,
    pub declared: Rc<QueueDeclare>,
    /// The connection of an exclusive queue.
    pub owner: Option<ConnectionId>,
    pub policy: Option<Policy>,
    pub settings: Settings,
    pub consumers: Consumers,
    pub unacked: usize,
    /// When the timer for the head's TTL is due.
    pub(crate) head_expires: Option<Time>,
    /// The exchange that `settings.dead_letter_exchange` named when it was last looked up.
    pub(crate) dead_letter_exchange: Cell<Option<ExchangeId>>,
    /// True while the queue is in the broker's list of changed queues.
    pub(crate) is_changed: bool,
    backlog: Backlog,
    behaviour: Box<dyn Behaviour>,
}

/// Who gets a delivery.
pub(crate) struct Recipient {
    pub channel: ChannelId,
    /// `None` for `basic.get`.
    pub consumer: Option<(ConsumerId, Name)>,
    pub no_ack: bool,
}

impl Queue {
    pub(crate) fn new(
        address: Address,
        kind: QueueKind,
        declared: Rc<QueueDeclare>,
        owner: Option<ConnectionId>,
    ) -> Queue {
        let single_active =
            declared.arguments.get("x-single-active-consumer") == Some(&Value::Bool(true));
        Queue {
            address: Rc::new(address),
            consumers: Consumers::new(kind.capabilities().consumers, single_active),
            behaviour: (kind.capabilities().new)(&declared.arguments),
            backlog: Backlog::default(),
            settings: Settings::default(),
            policy: None,
            head_expires: None,
            dead_letter_exchange: Cell::new(None),
            is_changed: false,
            unacked: 0,
            kind,
            declared,
            owner,
        }
    }

    /// How many messages wait.
    pub fn ready(&self) -> usize {
        self.backlog.len()
    }

    /// The messages that wait, by rank.
    pub fn messages(&self) -> impl Iterator<Item = &MessageCopy> {
        self.backlog.iter()
    }

    pub fn is_durable(&self) -> bool {
        self.declared.durable
    }

    /// True if a message's priority makes a difference in this queue.
    pub fn has_priorities(&self) -> bool {
        self.behaviour.has_priorities()
    }

    /// The queue as RabbitMQ's error texts name it.
    pub(crate) fn describe(&self) -> String {
        self.address.describe(ResourceKind::Queue)
    }

    /// Recomputes the settings. Returns true if the policy has changed.
    pub(crate) fn apply_policy(&mut self, policy: Option<&Policy>) -> bool {
        let definition = policy.map(|policy| &policy.definition);
        self.settings = self.kind.settings(&self.declared.arguments, definition);
        self.dead_letter_exchange.set(None);
        std::mem::replace(&mut self.policy, policy.cloned()) != self.policy
    }

    /// Refuses what this kind of queue does not allow.
    pub(crate) fn check(&self, request: Request) -> AmqpResult {
        self.behaviour.check(self, request)
    }

    pub(crate) fn admit(&self, message: &Message) -> Admission {
        self.behaviour.admit(message, &self.backlog, &self.settings)
    }

    /// Makes this queue's copy of a new message. Pass it to `insert`, or its rank to `reuse`.
    pub(crate) fn make_copy(&mut self, id: u64, now: Time, message: Rc<Message>) -> MessageCopy {
        let properties = &message.content.properties;
        let ttl = match (self.settings.ttl, message.ttl) {
            (Some(first), Some(second)) => Some(first.min(second)),
            (first, second) => first.or(second),
        };
        MessageCopy {
            id,
            rank: self.behaviour.rank(properties.priority.unwrap_or(0)),
            expires: ttl.map(|ttl| now + ttl),
            returns: 0,
            survives_restart: self.is_durable()
                && (self.kind.is_replicated() || properties.is_persistent()),
            message,
        }
    }

    pub(crate) fn insert(&mut self, copy: MessageCopy) {
        self.backlog.insert(copy);
    }

    /// Takes back the newest rank, whose message did not stay, so that the next message gets it.
    pub(crate) fn reuse(&mut self, rank: Rank) {
        self.behaviour.reuse(rank);
    }

    pub(crate) fn rank_on_requeue(&mut self, before: Rank, was_asked: bool) -> Rank {
        self.behaviour.rank_on_requeue(before, was_asked, &self.settings)
    }

    pub(crate) fn head(&self) -> Option<&MessageCopy> {
        self.behaviour.head(&self.backlog)
    }

    pub(crate) fn pop(&mut self) -> Option<MessageCopy> {
        self.behaviour.pop(&mut self.backlog)
    }

    /// Takes the next message for the next consumer, if there are both.
    pub(crate) fn check_out(
        &mut self,
        is_channel_full: impl Fn(ChannelId) -> bool,
    ) -> Option<(Recipient, MessageCopy)> {
        if self.ready() == 0 {
            return None;
        }
        let (id, &Consumer { channel, ref tag, no_ack, .. }) =
            self.consumers.take_turn(is_channel_full)?;
        let recipient = Recipient { channel, consumer: Some((id, tag.clone())), no_ack };
        Some((recipient, self.pop()?))
    }

    pub(crate) fn delivery_count_header(&self) -> Option<&'static str> {
        self.behaviour.delivery_count_header()
    }

    pub(crate) fn steps(&self, trigger: Trigger) -> &'static [DispatchStep] {
        self.behaviour.steps(trigger, self.ready())
    }

    pub(crate) fn after_dispatch(&mut self) {
        self.behaviour.after_dispatch(&self.backlog, &self.settings);
    }

    pub(crate) fn is_over_limit(&self) -> bool {
        self.settings.is_exceeded_by(self.backlog.len(), self.backlog.bytes())
    }

    pub(crate) fn take_all(&mut self) -> Vec<MessageCopy> {
        self.take_where(|_| true)
    }

    /// Removes the messages that a restart loses.
    pub(crate) fn take_transient(&mut self) -> Vec<MessageCopy> {
        self.take_where(|copy| !copy.survives_restart)
    }

    fn take_where(&mut self, is_taken: fn(&MessageCopy) -> bool) -> Vec<MessageCopy> {
        let taken = self.backlog.take_where(is_taken);
        if self.ready() == 0 {
            self.behaviour.after_purge();
        }
        taken
    }
}
