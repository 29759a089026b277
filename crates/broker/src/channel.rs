//! What the broker remembers of each connection and channel.

use std::collections::VecDeque;
use std::rc::Rc;

use crate::amqp::{Method, Name};
use crate::collections::OrderedMap;
use crate::collections::SharedMap;
use crate::ids::{ExchangeId, QueueId};
use crate::message::LastPublish;
use crate::queue::{ConsumerId, PublisherId};
use crate::time::Time;
use crate::transaction::Transaction;
use crate::{Address, Login, Message, MessageCopy};

#[derive(Clone, Snapshot)]
pub(crate) struct Connection {
    pub login: Login,
    pub exclusive_queues: Vec<QueueId>,
    /// The channels that the broker has closed, and whose `channel.close-ok` has not come.
    pub closing: Vec<u16>,
    /// While an alarm blocks the connection: what the client has sent since, with the channel numbers.
    pub unread: Option<SharedMap<u64, (u16, Method)>>,
}

#[derive(Clone, Default, Snapshot)]
pub(crate) struct Channel {
    pub user: Name,
    pub vhost: Name,
    pub publisher: PublisherId,
    /// The ack timeout is checked at intervals counted from here.
    pub opened: Time,
    pub last_declared_queue: Option<Name>,
    /// The prefetch of each consumer that starts from now on.
    pub prefetch: u16,
    pub shared_prefetch: Option<SharedPrefetch>,
    /// How many more deliveries its socket takes. `None` for a client that reads all at once.
    pub credit: Option<u32>,
    pub consumers: OrderedMap<Name, QueueId>,
    pub direct_reply: Option<DirectReply>,
    pub last_delivery_tag: u64,
    pub unacked: SharedMap<u64, Unacked>,
    pub mode: PublishMode,
    /// The exchanges that the channel last published to. Later publishes to them skip the lookup
    /// and the permission check.
    pub recent_exchanges: VecDeque<(Name, ExchangeId)>,
    #[not_in_snapshot]
    pub last_publish: LastPublish,
    /// Confirms that wait for the disk, oldest first.
    pub awaiting_disk: VecDeque<(Time, Confirm)>,
}

/// `basic.qos` with `global`: one limit for all consumers of the channel.
#[derive(Clone, Snapshot)]
pub(crate) struct SharedPrefetch {
    pub limit: usize,
    pub used: usize,
}

#[derive(Clone, Snapshot)]
pub(crate) struct DirectReply {
    pub consumer_tag: Name,
    pub address: Name,
}

/// How a channel's publishes are answered.
#[derive(Clone, Default, Snapshot)]
pub(crate) enum PublishMode {
    #[default]
    Plain,
    Confirms {
        last_tag: u64,
    },
    Transactions(Transaction),
}

/// A publisher confirm that has not been sent yet.
#[derive(Clone, Snapshot)]
pub(crate) struct Confirm {
    pub delivery_tag: u64,
    pub exchange: Rc<Address>,
    pub message: Message,
}

/// A delivery that awaits its ack.
#[derive(Clone, Snapshot)]
pub(crate) struct Unacked {
    pub delivery_tag: u64,
    pub queue: QueueId,
    pub address: Rc<Address>,
    /// `None` for `basic.get`.
    pub consumer: Option<ConsumerId>,
    /// `None` for `basic.get`.
    pub consumer_tag: Option<Name>,
    pub delivered: Time,
    /// When the queue takes the copy back. [`Time::NEVER`] where the channel checks the timeout.
    pub deadline: Time,
    pub copy: MessageCopy,
    pub state: DeliveryState,
}

/// A delivery tag stays valid until it is settled, even if its copy has gone.
#[derive(Clone, Copy, PartialEq, Snapshot)]
pub(crate) enum DeliveryState {
    Open,
    /// A stale tag has settled the copy. See `stale_tags.rs`.
    SettledByOther,
    /// The queue has taken the copy back.
    TimedOut,
}

impl Unacked {
    pub(crate) fn is_open(&self) -> bool {
        self.state == DeliveryState::Open
    }
}

impl Channel {
    pub(crate) fn is_full(&self) -> bool {
        self.credit == Some(0)
            || self.shared_prefetch.as_ref().is_some_and(|shared| shared.used >= shared.limit)
    }

    /// Removes the deliveries with these tags, oldest first. The range must have no lower bound.
    pub(crate) fn take_unacked(&mut self, tags: impl std::ops::RangeBounds<u64>) -> Vec<Unacked> {
        let mut taken = Vec::new();
        while self.unacked.first().is_some_and(|(tag, _)| tags.contains(tag)) {
            taken.extend(self.unacked.pop_first().map(|(_, unacked)| unacked));
        }
        taken
    }

    /// The deliveries that the client has settled in a transaction, and not committed.
    pub(crate) fn uncommitted(&self) -> impl Iterator<Item = &Unacked> + Clone {
        let settlements = match &self.mode {
            PublishMode::Transactions(transaction) => &transaction.settlements[..],
            _ => &[],
        };
        settlements.iter().flat_map(|(_, settled)| settled)
    }

    /// A delivery that is unacknowledged or uncommitted.
    pub(crate) fn delivery_mut(&mut self, tag: u64) -> Option<&mut Unacked> {
        self.unacked.get_mut(&tag).or_else(|| {
            let PublishMode::Transactions(transaction) = &mut self.mode else { return None };
            let mut settled = transaction.settlements.iter_mut().flat_map(|(_, settled)| settled);
            settled.find(|unacked| unacked.delivery_tag == tag)
        })
    }

    pub(crate) fn next_delivery_tag(&mut self) -> u64 {
        self.last_delivery_tag += 1;
        self.last_delivery_tag
    }
}
