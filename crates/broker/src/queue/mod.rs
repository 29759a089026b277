//! A queue: its waiting messages, its consumers and its settings.

mod arguments;
mod consumers;
mod kind;
mod settings;
mod store;

use std::rc::Rc;

pub(crate) use arguments::{consumer_priority, validate_declaration};
pub use consumers::{Consumer, Consumers};
pub use kind::QueueKind;
pub use settings::{Overflow, Settings};
pub use store::Rank;

use crate::amqp::Value;
use crate::amqp::method::QueueDeclare;
use crate::time::{Span, Time};
use crate::{Address, ConnectionId, Message, MessageCopy, Policy};
use store::Store;

/// A queue that is deleted and declared again has a new id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct QueueId(pub u64);

#[derive(Clone)]
pub struct Queue {
    pub address: Address,
    pub kind: QueueKind,
    pub declared: QueueDeclare,
    /// The connection of an exclusive queue.
    pub owner: Option<ConnectionId>,
    pub policy: Option<Policy>,
    pub settings: Settings,
    pub consumers: Consumers,
    pub unacked: usize,
    pub(crate) store: Store,
    /// What its timer was last set to.
    pub(crate) head_expires: Option<Time>,
    /// A quorum queue with `reject-publish` that went over its limit and has not yet drained.
    refusing: bool,
}

impl Queue {
    pub(crate) fn new(
        address: Address,
        kind: QueueKind,
        declared: QueueDeclare,
        owner: Option<ConnectionId>,
    ) -> Queue {
        let single_active =
            declared.arguments.get("x-single-active-consumer") == Some(&Value::Bool(true));
        let max_priority = declared.arguments.get("x-max-priority").and_then(Value::as_int);
        Queue {
            consumers: Consumers::new(kind, single_active),
            store: Store::new(kind, max_priority.unwrap_or(0) as u8),
            settings: Settings::default(),
            policy: None,
            head_expires: None,
            unacked: 0,
            refusing: false,
            address,
            kind,
            declared,
            owner,
        }
    }

    /// True if it is another policy than before.
    pub(crate) fn apply_policy(&mut self, policy: Option<&Policy>) -> bool {
        let definition = policy.map(|policy| &policy.definition);
        self.settings = Settings::resolve(self.kind, &self.declared.arguments, definition);
        std::mem::replace(&mut self.policy, policy.cloned()) != self.policy
    }

    pub fn ready(&self) -> usize {
        self.store.len()
    }

    pub fn messages(&self) -> impl Iterator<Item = &MessageCopy> {
        self.store.iter()
    }

    pub fn is_durable(&self) -> bool {
        self.declared.durable
    }

    pub(crate) fn make_copy(&mut self, id: u64, now: Time, message: Rc<Message>) -> MessageCopy {
        let properties = &message.content.properties;
        let ttl = [self.settings.ttl, message.ttl].into_iter().flatten().min();
        MessageCopy {
            id,
            rank: self.store.next_rank(properties.priority.unwrap_or(0)),
            expires: ttl.map(|ttl| now + ttl),
            returns: 0,
            survives_restart: self.is_durable()
                && (self.kind != QueueKind::Classic || properties.is_persistent()),
            message,
        }
    }

    pub(crate) fn is_over_limit(&self) -> bool {
        self.settings.is_exceeded_by(self.store.len(), self.store.bytes())
    }

    pub(crate) fn refuses(&self, message: &Message) -> bool {
        match (self.settings.overflow, self.kind) {
            (Overflow::DropHead, _) => false,
            (_, QueueKind::Quorum) => self.refusing,
            _ => {
                let bytes = self.store.bytes() + message.content.body.len();
                self.settings.is_exceeded_by(self.store.len() + 1, bytes)
            }
        }
    }

    /// With a TTL of zero and no dead-letter exchange, nothing joins a classic queue's backlog.
    pub(crate) fn discards_arrivals(&self) -> bool {
        let Settings { ttl, dead_letter_exchange, .. } = &self.settings;
        self.kind == QueueKind::Classic
            && *ttl == Some(Span::ZERO)
            && dead_letter_exchange.is_none()
            && self.ready() > 0
    }

    /// A quorum queue refuses once it is over its limit, and until it is back down to 80% of it.
    pub(crate) fn review_refusing(&mut self) {
        let is_low = |limit: Option<usize>, now| {
            limit.is_none_or(|limit| now * 5 <= limit.saturating_mul(4))
        };
        let drained = is_low(self.settings.max_length, self.store.len())
            && is_low(self.settings.max_bytes, self.store.bytes());
        self.refusing = self.is_over_limit() || (self.refusing && !drained);
    }

    pub(crate) fn take_all(&mut self) -> Vec<MessageCopy> {
        self.store.take_where(|_| true)
    }

    pub(crate) fn take_transient(&mut self) -> Vec<MessageCopy> {
        self.store.take_where(|copy| !copy.survives_restart)
    }
}
