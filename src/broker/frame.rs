//! What the broker sends to clients. Replies that say only "ok" are left out.

use std::rc::Rc;

use super::{Message, MessageCopy};
use crate::amqp::{AmqpError, Name};

#[derive(Clone, Debug, PartialEq)]
pub enum Frame {
    QueueDeclareOk {
        queue: Name,
        message_count: usize,
        consumer_count: usize,
    },
    QueuePurgeOk {
        message_count: usize,
    },
    QueueDeleteOk {
        message_count: usize,
    },
    Deliver {
        consumer_tag: Name,
        delivery: Delivery,
    },
    GetOk {
        message_count: usize,
        delivery: Delivery,
    },
    GetEmpty,
    /// A mandatory message that reached no queue.
    Return(Rc<Message>),
    Ack {
        delivery_tag: u64,
    },
    Nack {
        delivery_tag: u64,
    },
    Cancel {
        consumer_tag: Name,
    },
    ChannelClose(AmqpError),
    /// Sent on channel 0.
    ConnectionClose(AmqpError),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Delivery {
    pub delivery_tag: u64,
    pub copy: MessageCopy,
}
