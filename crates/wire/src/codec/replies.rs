//! The bytes of the broker's frames.

use hopscope_broker::amqp::{Content, ReplyCode};
use hopscope_broker::{Frame, Message};

use super::frames::{BODY, HEADER, OVERHEAD};
use super::{BASIC, MethodId, Writer};

/// AMQP's numbers for a frame's method.
pub fn id(frame: &Frame) -> MethodId {
    match frame {
        Frame::ConnectionOpenOk => (10, 41),
        Frame::ConnectionClose(_) => (10, 50),
        Frame::ConnectionCloseOk => (10, 51),
        Frame::ConnectionBlocked => (10, 60),
        Frame::ConnectionUnblocked => (10, 61),
        Frame::ChannelOpenOk => (20, 11),
        Frame::ChannelClose(_) => (20, 40),
        Frame::ChannelCloseOk => (20, 41),
        Frame::ExchangeDeclareOk => (40, 11),
        Frame::ExchangeDeleteOk => (40, 21),
        Frame::ExchangeBindOk => (40, 31),
        Frame::ExchangeUnbindOk => (40, 51),
        Frame::QueueDeclareOk { .. } => (50, 11),
        Frame::QueueBindOk => (50, 21),
        Frame::QueuePurgeOk { .. } => (50, 31),
        Frame::QueueDeleteOk { .. } => (50, 41),
        Frame::QueueUnbindOk => (50, 51),
        Frame::QosOk => (60, 11),
        Frame::ConsumeOk { .. } => (60, 21),
        Frame::Cancel { .. } => (60, 30),
        Frame::CancelOk { .. } => (60, 31),
        Frame::Return(_) => (60, 50),
        Frame::Deliver { .. } => (60, 60),
        Frame::GetOk { .. } => (60, 71),
        Frame::GetEmpty => (60, 72),
        Frame::Ack { .. } => (60, 80),
        Frame::RecoverOk => (60, 111),
        Frame::Nack { .. } => (60, 120),
        Frame::ConfirmSelectOk => (85, 11),
        Frame::TxSelectOk => (90, 11),
        Frame::TxCommitOk => (90, 21),
        Frame::TxRollbackOk => (90, 31),
    }
}

/// The numbers of the reply to a method.
pub fn id_of_reply_to(method: MethodId) -> MethodId {
    match method {
        (40, 40) => id(&Frame::ExchangeUnbindOk),
        (class, method) => (class, method + 1),
    }
}

impl Writer<'_> {
    /// Writes the frame's method and, if it has a content, the header and the body.
    pub fn broker_frame(&mut self, channel: u16, frame: &Frame, frame_max: u32) {
        self.method(channel, id(frame), |out| out.fields(frame));
        if let Frame::Deliver { delivery, .. } = frame {
            self.content(channel, &delivery.copy.content(), frame_max);
        } else if let Some(message) = frame.message() {
            self.content(channel, &message.content, frame_max);
        }
    }

    fn fields(&mut self, frame: &Frame) -> &mut Self {
        match frame {
            Frame::ConnectionOpenOk | Frame::GetEmpty => self.short_string(""),
            Frame::ConnectionClose(error) | Frame::ChannelClose(error) => {
                let (class, method) = error.method_id;
                self.u16(error.code as u16).short_string(&error.text).u16(class).u16(method)
            }
            Frame::ConnectionBlocked => self.short_string(Frame::BLOCKED_REASON),
            Frame::ChannelOpenOk => self.long_bytes(b""),
            Frame::QueueDeclareOk { queue, message_count, consumer_count } => {
                self.short_string(queue).count(*message_count).count(*consumer_count)
            }
            Frame::QueuePurgeOk { message_count } | Frame::QueueDeleteOk { message_count } => {
                self.count(*message_count)
            }
            Frame::ConsumeOk { consumer_tag } | Frame::CancelOk { consumer_tag } => {
                self.short_string(consumer_tag)
            }
            // The flag is `nowait`.
            Frame::Cancel { consumer_tag } => self.short_string(consumer_tag).u8(1),
            Frame::Return(message) => {
                let code = ReplyCode::NoRoute;
                self.u16(code as u16).short_string(code.name()).address(message)
            }
            Frame::Deliver { consumer_tag, delivery } => self
                .short_string(consumer_tag)
                .u64(delivery.delivery_tag)
                .u8(delivery.copy.is_redelivered().into())
                .address(&delivery.copy.message),
            Frame::GetOk { message_count, delivery } => self
                .u64(delivery.delivery_tag)
                .u8(delivery.copy.is_redelivered().into())
                .address(&delivery.copy.message)
                .count(*message_count),
            Frame::Ack { delivery_tag, multiple } => self.u64(*delivery_tag).u8((*multiple).into()),
            // RabbitMQ leaves the flag `requeue` on, although it means nothing to a publisher.
            Frame::Nack { delivery_tag, multiple } => {
                self.u64(*delivery_tag).u8(u8::from(*multiple) | 0b10)
            }
            _ => self,
        }
    }

    fn address(&mut self, message: &Message) -> &mut Self {
        self.short_string(&message.exchange).short_string(&message.key)
    }

    /// A header cannot be split. Like RabbitMQ, this sends it even if it exceeds `frame_max`.
    fn content(&mut self, channel: u16, Content { properties, body }: &Content, frame_max: u32) {
        self.frame(HEADER, channel, |out| {
            out.u16(BASIC).u16(0).u64(body.len() as u64).properties(properties)
        });
        let most = if frame_max == 0 { usize::MAX } else { frame_max as usize - OVERHEAD };
        for part in body.as_bytes().chunks(most) {
            self.frame(BODY, channel, |out| out.bytes(part));
        }
    }
}
