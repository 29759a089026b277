//! Queues: their waiting messages, their consumers and their settings.
//!
//! What differs between classic queues, quorum queues and streams is in one file for each.

pub(crate) mod arguments;
mod backlog;
mod classic;
mod consumers;
mod held;
mod kind;
mod log;
mod names;
mod quorum;
mod reader;
mod settings;
mod snapshot;
mod stream;

use std::cell::Cell;
use std::rc::Rc;

pub(crate) use arguments::{check_consume, validate_declaration};
pub(crate) use consumers::ConsumerId;
pub use consumers::{Consumer, Consumers};
pub(crate) use held::{Held, HeldDeadLetter};
pub use kind::QueueKind;
pub(crate) use kind::{Admission, DispatchStep, PublisherId, Request, Trigger};
pub(crate) use names::{QueueNames, VhostIndex};
pub use reader::OFFSET_NAMES;
pub use settings::{DelayedRetry, Overflow, Retention, Settings};

use crate::address::{Address, ResourceKind};
use crate::amqp::method::QueueDeclare;
use crate::amqp::{AmqpResult, Name, Value};
use crate::ids::{ChannelId, ConnectionId, ExchangeId};
use crate::message::{Message, MessageCopy, Rank};
use crate::policy::Policy;
use crate::time::{Histogram, Span, Time};
use crate::version::Rules;
use backlog::Backlog;
use kind::Behaviour;
use settings::Size;

/// A queue in the broker. Only the broker can change one.
#[derive(Clone, Snapshot)]
pub struct Queue {
    /// The queue's address, which all its events share.
    pub address: Rc<Address>,
    pub kind: QueueKind,
    pub declared: Rc<QueueDeclare>,
    /// The connection of an exclusive queue.
    pub owner: Option<ConnectionId>,
    pub policy: Option<Policy>,
    pub operator_policy: Option<Policy>,
    pub settings: Settings,
    pub consumers: Consumers,
    pub unacked: usize,
    /// The time from entering the queue to the first delivery, of each message so far.
    pub waits: Histogram,
    /// When the timer for the head's TTL is due.
    pub(crate) head_expires: Option<Time>,
    /// The exchange that `settings.dead_letter_exchange` named when it was last looked up.
    pub(crate) dead_letter_exchange: Cell<Option<ExchangeId>>,
    /// True while the queue is in the broker's list of changed queues.
    pub(crate) is_changed: bool,
    pub(crate) created: Time,
    /// When `x-expires` started to count. `None` if it does not count.
    pub(crate) last_used: Option<Time>,
    /// Who the queue is to the queues that it dead-letters to at least once.
    pub(crate) publisher: PublisherId,
    pub(crate) held: Held,
    backlog: Backlog,
    behaviour: Box<dyn Behaviour>,
}

/// Who gets a delivery.
pub(crate) struct Recipient {
    pub channel: ChannelId,
    /// `None` for `basic.get`.
    pub consumer: Option<(ConsumerId, Name)>,
    pub no_ack: bool,
    /// See [`Consumer::timeout`].
    pub timeout: Option<Span>,
}

impl Queue {
    pub(crate) fn new(
        address: Address,
        kind: QueueKind,
        declared: Rc<QueueDeclare>,
        owner: Option<ConnectionId>,
        rules: &'static Rules,
        now: Time,
        publisher: PublisherId,
    ) -> Queue {
        let single_active =
            declared.arguments.get("x-single-active-consumer") == Some(&Value::Bool(true));
        Queue {
            address: Rc::new(address),
            consumers: Consumers::new(kind.capabilities().consumers, single_active),
            behaviour: (kind.capabilities().new)(&declared.arguments, rules),
            backlog: Backlog::default(),
            settings: Settings::default(),
            policy: None,
            operator_policy: None,
            created: now,
            last_used: Some(now),
            publisher,
            held: Held::default(),
            head_expires: None,
            dead_letter_exchange: Cell::new(None),
            is_changed: false,
            unacked: 0,
            waits: Histogram::default(),
            kind,
            declared,
            owner,
        }
    }

    /// How many messages wait, or how many a stream keeps.
    pub fn ready(&self) -> usize {
        self.backlog.len()
    }

    /// How many messages wait for a delayed retry.
    pub fn delayed(&self) -> usize {
        self.held.delayed_len()
    }

    /// How many dead letters the queue has yet to pass on.
    pub fn held_dead_letters(&self) -> usize {
        self.held.dead_letters().len()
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

    /// Recomputes the settings. Returns true if either policy has changed.
    pub(crate) fn apply_policies(&mut self, policies: [Option<Policy>; 2], rules: &Rules) -> bool {
        let [policy, operator_policy] = policies;
        let is_new = policy != self.policy || operator_policy != self.operator_policy;
        (self.policy, self.operator_policy) = (policy, operator_policy);
        let definition = Policy::combine(self.policy.as_ref(), self.operator_policy.as_ref());
        let before = self.settings.retention;
        self.settings = self.kind.settings(&self.declared.arguments, definition.as_deref());
        if let (Some(log), Some(retention)) = (self.behaviour.log(), self.settings.retention)
            && before != Some(retention)
        {
            log.configure(retention);
        }
        self.settings.delayed_retry.take_if(|_| !rules.has_delayed_retry);
        let can_time_out = self.can_time_out(rules);
        self.settings.ack_timeout.take_if(|_| !can_time_out);
        self.dead_letter_exchange.set(None);
        is_new
    }

    /// True if a delivery from this queue has a deadline for its ack.
    pub fn can_time_out(&self, rules: &Rules) -> bool {
        rules.channel_checks_ack_timeout || self.kind.accepts("x-consumer-timeout")
    }

    /// Refuses what this kind of queue does not allow.
    pub(crate) fn check(&self, request: Request) -> AmqpResult {
        self.behaviour.check(self, request)
    }

    pub(crate) fn admit(&mut self, message: &Message, from: Option<PublisherId>) -> Admission {
        self.behaviour.admit(message, from, &self.backlog, &self.settings)
    }

    /// Makes this queue's copy of a new message. Pass it to `insert`, or its rank to `reuse`.
    pub(crate) fn make_copy(&mut self, id: u64, now: Time, message: Message) -> MessageCopy {
        let properties = &message.content.properties;
        let in_stream = self.kind.is_log();
        let ttl = match (self.settings.ttl, message.ttl) {
            _ if in_stream => None,
            (Some(first), Some(second)) => Some(first.min(second)),
            (first, second) => first.or(second),
        };
        MessageCopy {
            id,
            rank: self.behaviour.rank(properties.priority),
            enqueued: now,
            expires: ttl.map_or(Time::NEVER, |ttl| now + ttl),
            in_stream,
            returns: 0,
            failures: message.failures,
            redelivered: message.failures > 0 && self.behaviour.counts_failures(),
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

    /// Called when a new copy goes straight to a consumer. A classic queue does not look at its
    /// failures then.
    pub(crate) fn pass_through(&mut self, copy: &mut MessageCopy, to: &Recipient) {
        if to.no_ack {
            self.reuse(copy.rank);
        }
        copy.redelivered &= copy.returns > 0 || self.kind.is_replicated();
    }

    pub(crate) fn rank_on_requeue(&mut self, before: Rank, was_asked: bool) -> Rank {
        self.behaviour.rank_on_requeue(before, was_asked, &self.settings)
    }

    /// Takes an expired message, or else tells when the next one expires.
    pub(crate) fn pop_expired(&mut self, now: Time) -> Result<MessageCopy, Option<Time>> {
        let next = self.behaviour.next_to_expire(&self.backlog, now).ok_or(None)?;
        let (rank, expires) = (next.rank, next.expires().ok_or(None)?);
        if expires > now {
            return Err(Some(expires));
        }
        self.behaviour.pop_expired(&mut self.backlog, rank).ok_or(None)
    }

    /// Counts a failed delivery, if this kind of queue does.
    pub(crate) fn count_failure(&self, copy: &mut MessageCopy) {
        copy.failures = copy.failures.saturating_add(self.behaviour.counts_failures().into());
    }

    pub(crate) fn pop(&mut self) -> Option<MessageCopy> {
        self.behaviour.pop(&mut self.backlog)
    }

    /// Takes the next message for the next consumer, if there are both.
    pub(crate) fn check_out(
        &mut self,
        is_channel_full: impl Fn(ChannelId) -> bool,
    ) -> Option<(Recipient, MessageCopy)> {
        let id = loop {
            let turn = (self.ready() > 0).then(|| self.consumers.take_turn(&is_channel_full));
            match turn.flatten() {
                Some(id) => break id,
                None if self.consumers.settle_auto_acked() => {}
                None => return None,
            }
        };
        Some((self.consumers.get(id).recipient(id), self.pop()?))
    }

    pub(crate) fn count_headers(&self, copy: &MessageCopy) -> [(&'static str, u32); 2] {
        self.behaviour.count_headers(copy)
    }

    pub(crate) fn steps(&self, trigger: Trigger) -> &'static [DispatchStep] {
        self.behaviour.steps(trigger, self.ready())
    }

    pub(crate) fn check_limits(&mut self) {
        self.behaviour.check_limits(self.size(), &self.settings);
    }

    /// All that counts towards the length limits.
    fn size(&self) -> Size {
        let size = self.backlog.size().plus(self.held.size());
        let properties = if self.behaviour.counts_properties() { size.property_bytes } else { 0 };
        Size { bytes: size.bytes + properties, ..size }
    }

    pub(crate) fn is_over_limit(&self) -> bool {
        self.settings.has_limit() && self.settings.is_exceeded_by(self.size())
    }

    /// Removes the ready and the delayed messages, and the held dead letters if wanted.
    pub(crate) fn take_all(&mut self, with_dead_letters: bool) -> Vec<MessageCopy> {
        let mut taken = self.take_where(|_| true);
        taken.extend(self.held.take_delayed());
        if with_dead_letters {
            taken.extend(self.held.take_dead_letters());
        }
        taken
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
