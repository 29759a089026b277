//! The frames that the broker sends to clients.

use crate::amqp::{AmqpError, Content, Method, Name, ReplyCode, Value};
use crate::{Message, MessageCopy};

/// A method that the broker sends, together with its content if it has any.
/// Those of the class `connection` are sent on channel 0.
#[derive(Clone, Debug, PartialEq, Snapshot)]
pub enum Frame {
    ConnectionOpenOk,
    /// The broker refuses or closes the connection, and all its channels with it.
    ConnectionClose(AmqpError),
    ConnectionCloseOk,
    /// The broker is low on memory, and reads nothing more from the connection.
    ConnectionBlocked,
    ConnectionUnblocked,
    ChannelOpenOk,
    ChannelClose(AmqpError),
    ChannelCloseOk,
    ExchangeDeclareOk,
    ExchangeDeleteOk,
    ExchangeBindOk,
    ExchangeUnbindOk,
    QueueDeclareOk {
        queue: Name,
        message_count: usize,
        consumer_count: usize,
    },
    QueueBindOk,
    QueueUnbindOk,
    QueuePurgeOk {
        message_count: usize,
    },
    QueueDeleteOk {
        message_count: usize,
    },
    QosOk,
    ConsumeOk {
        consumer_tag: Name,
    },
    /// The broker ends a subscription, because its queue is gone.
    Cancel {
        consumer_tag: Name,
    },
    CancelOk {
        consumer_tag: Name,
    },
    /// A mandatory message that reached no queue.
    Return(Message),
    Deliver {
        consumer_tag: Name,
        delivery: Delivery,
    },
    GetOk {
        message_count: usize,
        delivery: Delivery,
    },
    GetEmpty,
    /// A publisher confirm. With `multiple`, it also covers all earlier unconfirmed publishes.
    Ack {
        delivery_tag: u64,
        multiple: bool,
    },
    Nack {
        delivery_tag: u64,
        multiple: bool,
    },
    RecoverOk,
    ConfirmSelectOk,
    TxSelectOk,
    TxCommitOk,
    TxRollbackOk,
}

/// A message as a consumer gets it, with the tag by which it is acknowledged.
#[derive(Clone, Debug, PartialEq, Snapshot)]
pub struct Delivery {
    pub delivery_tag: u64,
    pub copy: MessageCopy,
}

/// What passes on a channel: a client's method, or the broker's frame.
#[derive(Clone, Debug, PartialEq)]
pub enum Wire {
    Method(Method),
    Frame(Frame),
}

impl Frame {
    /// The text in `connection.blocked`.
    pub const BLOCKED_REASON: &str = "low on memory";

    /// AMQP's name, such as `basic.deliver`.
    pub fn name(&self) -> &'static str {
        match self {
            Frame::ConnectionOpenOk => "connection.open-ok",
            Frame::ConnectionClose(_) => "connection.close",
            Frame::ConnectionCloseOk => "connection.close-ok",
            Frame::ConnectionBlocked => "connection.blocked",
            Frame::ConnectionUnblocked => "connection.unblocked",
            Frame::ChannelOpenOk => "channel.open-ok",
            Frame::ChannelClose(_) => "channel.close",
            Frame::ChannelCloseOk => "channel.close-ok",
            Frame::ExchangeDeclareOk => "exchange.declare-ok",
            Frame::ExchangeDeleteOk => "exchange.delete-ok",
            Frame::ExchangeBindOk => "exchange.bind-ok",
            Frame::ExchangeUnbindOk => "exchange.unbind-ok",
            Frame::QueueDeclareOk { .. } => "queue.declare-ok",
            Frame::QueueBindOk => "queue.bind-ok",
            Frame::QueueUnbindOk => "queue.unbind-ok",
            Frame::QueuePurgeOk { .. } => "queue.purge-ok",
            Frame::QueueDeleteOk { .. } => "queue.delete-ok",
            Frame::QosOk => "basic.qos-ok",
            Frame::ConsumeOk { .. } => "basic.consume-ok",
            Frame::Cancel { .. } => "basic.cancel",
            Frame::CancelOk { .. } => "basic.cancel-ok",
            Frame::Return(_) => "basic.return",
            Frame::Deliver { .. } => "basic.deliver",
            Frame::GetOk { .. } => "basic.get-ok",
            Frame::GetEmpty => "basic.get-empty",
            Frame::Ack { .. } => "basic.ack",
            Frame::Nack { .. } => "basic.nack",
            Frame::RecoverOk => "basic.recover-ok",
            Frame::ConfirmSelectOk => "confirm.select-ok",
            Frame::TxSelectOk => "tx.select-ok",
            Frame::TxCommitOk => "tx.commit-ok",
            Frame::TxRollbackOk => "tx.rollback-ok",
        }
    }

    /// The message that the frame carries.
    pub fn message(&self) -> Option<&Message> {
        match self {
            Frame::Deliver { delivery, .. } | Frame::GetOk { delivery, .. } => {
                Some(&delivery.copy.message)
            }
            Frame::Return(message) => Some(message),
            _ => None,
        }
    }

    /// The properties and the body as they are sent: RabbitMQ sorts the headers by name.
    pub fn content(&self) -> Option<Content> {
        let mut content = match self {
            Frame::Deliver { delivery, .. } => delivery.copy.content().into_owned(),
            _ => Content::clone(&self.message()?.content),
        };
        content.properties.headers.sort_unstable_keys();
        Some(content)
    }

    /// The frame's fields by their AMQP names, without the content.
    pub fn arguments(&self) -> Vec<(&'static str, Value)> {
        let text = |name, text: &Name| (name, Value::Text(text.clone()));
        let number = |name, number: u64| (name, Value::Int(number as i64));
        let messages = |count: &usize| number("message_count", *count as u64);
        let reply = |code: ReplyCode, text: &str| {
            vec![number("reply_code", code as u64), ("reply_text", text.into())]
        };
        let delivered = |first, it: &Delivery| {
            let redelivered = ("redelivered", Value::Bool(it.copy.is_redelivered()));
            vec![first, number("delivery_tag", it.delivery_tag), redelivered]
        };
        let mut arguments = match self {
            Frame::QueueDeclareOk { queue, message_count, consumer_count } => vec![
                text("queue", queue),
                messages(message_count),
                number("consumer_count", *consumer_count as u64),
            ],
            Frame::QueuePurgeOk { message_count } | Frame::QueueDeleteOk { message_count } => {
                vec![messages(message_count)]
            }
            Frame::ConsumeOk { consumer_tag }
            | Frame::Cancel { consumer_tag }
            | Frame::CancelOk { consumer_tag } => vec![text("consumer_tag", consumer_tag)],
            Frame::Deliver { consumer_tag, delivery } => {
                delivered(text("consumer_tag", consumer_tag), delivery)
            }
            Frame::GetOk { message_count, delivery } => {
                delivered(messages(message_count), delivery)
            }
            Frame::ConnectionBlocked => vec![("reason", Frame::BLOCKED_REASON.into())],
            Frame::Return(_) => reply(ReplyCode::NoRoute, ReplyCode::NoRoute.name()),
            Frame::Ack { delivery_tag, multiple } | Frame::Nack { delivery_tag, multiple } => {
                vec![number("delivery_tag", *delivery_tag), ("multiple", Value::Bool(*multiple))]
            }
            Frame::ChannelClose(error) | Frame::ConnectionClose(error) => {
                let (class, method) = error.method_id;
                let failed = [number("class_id", class.into()), number("method_id", method.into())];
                reply(error.code, &error.text).into_iter().chain(failed).collect()
            }
            _ => Vec::new(),
        };
        if let Some(message) = self.message() {
            arguments
                .extend([text("exchange", &message.exchange), text("routing_key", &message.key)]);
        }
        arguments
    }
}
