//! The ids by which the broker finds its connections, channels, exchanges, queues and timers.

use crate::collections::id_type;

id_type! {
    /// Identifies a connection. A client that connects again gets a new id.
    pub ConnectionId
}

id_type! {
    /// An exchange that is deleted and declared again has a new id.
    pub(crate) ExchangeId
}

id_type! {
    /// A queue that is deleted and declared again has a new id.
    pub(crate) QueueId
}

/// A channel number on one connection. Number 0 stands for the connection itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Snapshot)]
pub struct ChannelId {
    pub connection: ConnectionId,
    pub number: u16,
}

impl ConnectionId {
    pub fn channel(self, number: u16) -> ChannelId {
        ChannelId { connection: self, number }
    }
}

/// Something that the broker waits for. Timers that are due together fire in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Snapshot)]
pub(crate) enum Timer {
    DiskWrite(ChannelId),
    MessageExpiry(QueueId),
    DelayedRetry(QueueId),
    DelayedMessage,
    DeadLetterRetry(QueueId),
    QueueExpiry(QueueId),
    AckTimeout(ChannelId),
    /// The next step of the shovel with this index.
    Shovel(usize),
}
