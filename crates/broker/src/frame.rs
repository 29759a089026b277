//! What the broker sends to clients. Replies that say only "ok" are left out.

use std::rc::Rc;

use crate::amqp::{AmqpError, Method, Name, ReplyCode, Value};
use crate::{Message, MessageCopy};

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

/// What passes on a channel, in either direction.
#[derive(Clone, Debug, PartialEq)]
pub enum Wire {
    Method(Method),
    Frame(Frame),
    /// The reply to the method with this name.
    Ok(&'static str),
}

impl Frame {
    pub fn name(&self) -> &'static str {
        match self {
            Frame::QueueDeclareOk { .. } => "queue.declare-ok",
            Frame::QueuePurgeOk { .. } => "queue.purge-ok",
            Frame::QueueDeleteOk { .. } => "queue.delete-ok",
            Frame::Deliver { .. } => "basic.deliver",
            Frame::GetOk { .. } => "basic.get-ok",
            Frame::GetEmpty => "basic.get-empty",
            Frame::Return(_) => "basic.return",
            Frame::Ack { .. } => "basic.ack",
            Frame::Nack { .. } => "basic.nack",
            Frame::Cancel { .. } => "basic.cancel",
            Frame::ChannelClose(_) => "channel.close",
            Frame::ConnectionClose(_) => "connection.close",
        }
    }

    /// The message that it carries.
    pub fn message(&self) -> Option<&Rc<Message>> {
        match self {
            Frame::Deliver { delivery, .. } | Frame::GetOk { delivery, .. } => {
                Some(&delivery.copy.message)
            }
            Frame::Return(message) => Some(message),
            _ => None,
        }
    }

    /// Its fields, without the message's content.
    pub fn arguments(&self) -> Vec<(&'static str, Value)> {
        let text = |text: &Name| Value::Text(text.clone());
        let count = |name, count: &usize| (name, Value::Int(*count as i64));
        let tag = |tag: &u64| ("delivery_tag", Value::Int(*tag as i64));
        let reply = |code: ReplyCode, text: &str| {
            vec![("reply_code", Value::Int(code as i64)), ("reply_text", text.into())]
        };
        let delivered = |first, it: &Delivery| {
            vec![
                first,
                tag(&it.delivery_tag),
                ("redelivered", Value::Bool(it.copy.is_redelivered())),
            ]
        };
        let mut arguments = match self {
            Frame::QueueDeclareOk { queue, message_count, consumer_count } => {
                vec![
                    ("queue", text(queue)),
                    count("message_count", message_count),
                    count("consumer_count", consumer_count),
                ]
            }
            Frame::QueuePurgeOk { message_count } | Frame::QueueDeleteOk { message_count } => {
                vec![count("message_count", message_count)]
            }
            Frame::Deliver { consumer_tag, delivery } => {
                delivered(("consumer_tag", text(consumer_tag)), delivery)
            }
            Frame::GetOk { message_count, delivery } => {
                delivered(count("message_count", message_count), delivery)
            }
            Frame::GetEmpty => Vec::new(),
            Frame::Return(_) => reply(ReplyCode::NoRoute, ReplyCode::NoRoute.name()),
            Frame::Ack { delivery_tag } | Frame::Nack { delivery_tag } => vec![tag(delivery_tag)],
            Frame::Cancel { consumer_tag } => vec![("consumer_tag", text(consumer_tag))],
            Frame::ChannelClose(error) | Frame::ConnectionClose(error) => {
                reply(error.code, &error.text)
            }
        };
        if let Some(message) = self.message() {
            arguments.extend([
                ("exchange", text(&message.exchange)),
                ("routing_key", text(&message.key)),
            ]);
        }
        arguments
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Delivery {
    pub delivery_tag: u64,
    pub copy: MessageCopy,
}
