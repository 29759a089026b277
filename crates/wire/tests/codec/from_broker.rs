//! What Hopscope writes, `amq-protocol` reads.

use amq_protocol::frame::AMQPFrame;
use amq_protocol::protocol::AMQPClass;
use hopscope_broker::amqp::method::{Get, Publish, QueueDeclare};
use hopscope_broker::amqp::{Content, Method, ReplyCode};
use hopscope_broker::time::Time;
use hopscope_broker::{Broker, Config, Delivery, Frame, Login, Message, MessageCopy};
use rand::RngExt;

use crate::client::{Client, FRAME_MAX, header, theirs};
use crate::random::{Random, for_each_seed};

fn frames_without_content(random: &mut Random) -> Vec<(Frame, AMQPClass)> {
    let (name, (delivery_tag, multiple)) = (random.name(), random.0.random());
    let (message_count, consumer_count): (u32, u32) = random.0.random();
    let (messages, consumers) = (message_count as usize, consumer_count as usize);
    let (ours, theirs) = (|| name.0.clone(), || name.1.clone());
    let error = ReplyCode::NotFound.because(ours()).in_method((50, 10));
    let reply_text = error.text.as_str().into();
    vec![
        (Frame::ConnectionOpenOk, theirs!(Connection connection OpenOk {})),
        (
            Frame::ConnectionBlocked,
            theirs!(Connection connection Blocked { reason: "low on memory".into() }),
        ),
        (Frame::ConnectionUnblocked, theirs!(Connection connection Unblocked {})),
        (Frame::ChannelOpenOk, theirs!(Channel channel OpenOk {})),
        (Frame::ExchangeDeclareOk, theirs!(Exchange exchange DeclareOk {})),
        (Frame::ExchangeDeleteOk, theirs!(Exchange exchange DeleteOk {})),
        (Frame::ExchangeBindOk, theirs!(Exchange exchange BindOk {})),
        (Frame::ExchangeUnbindOk, theirs!(Exchange exchange UnbindOk {})),
        (
            Frame::QueueDeclareOk {
                queue: ours(),
                message_count: messages,
                consumer_count: consumers,
            },
            theirs!(Queue queue DeclareOk { queue: theirs(), message_count, consumer_count }),
        ),
        (Frame::QueueBindOk, theirs!(Queue queue BindOk {})),
        (Frame::QueueUnbindOk, theirs!(Queue queue UnbindOk {})),
        (
            Frame::QueuePurgeOk { message_count: messages },
            theirs!(Queue queue PurgeOk { message_count }),
        ),
        (
            Frame::QueueDeleteOk { message_count: messages },
            theirs!(Queue queue DeleteOk { message_count }),
        ),
        (Frame::QosOk, theirs!(Basic basic QosOk {})),
        (
            Frame::ConsumeOk { consumer_tag: ours() },
            theirs!(Basic basic ConsumeOk { consumer_tag: theirs() }),
        ),
        (
            Frame::Cancel { consumer_tag: ours() },
            theirs!(Basic basic Cancel { consumer_tag: theirs(), nowait: true }),
        ),
        (
            Frame::CancelOk { consumer_tag: ours() },
            theirs!(Basic basic CancelOk { consumer_tag: theirs() }),
        ),
        (Frame::GetEmpty, theirs!(Basic basic GetEmpty {})),
        (
            Frame::Ack { delivery_tag, multiple },
            theirs!(Basic basic Ack { delivery_tag, multiple }),
        ),
        (
            Frame::Nack { delivery_tag, multiple },
            theirs!(Basic basic Nack { delivery_tag, multiple, requeue: true }),
        ),
        (Frame::RecoverOk, theirs!(Basic basic RecoverOk {})),
        (Frame::ConfirmSelectOk, theirs!(Confirm confirm SelectOk {})),
        (Frame::TxSelectOk, theirs!(Tx tx SelectOk {})),
        (Frame::TxCommitOk, theirs!(Tx tx CommitOk {})),
        (Frame::TxRollbackOk, theirs!(Tx tx RollbackOk {})),
        (
            Frame::ChannelClose(error),
            theirs!(Channel channel Close { reply_code: 404, reply_text, class_id: 50, method_id: 10 }),
        ),
        (Frame::ChannelCloseOk, theirs!(Channel channel CloseOk {})),
        (Frame::ConnectionCloseOk, theirs!(Connection connection CloseOk {})),
    ]
}

/// Only a broker can make a copy of a message.
fn some_copy() -> MessageCopy {
    let mut broker = Broker::new(Config::default());
    let channel = broker.connect(Login::default()).unwrap().channel(1);
    for method in [
        Method::ChannelOpen,
        QueueDeclare { queue: "q".into(), durable: true, ..Default::default() }.into(),
        Publish { routing_key: "q".into(), ..Default::default() }.into(),
        Get { queue: "q".into(), no_ack: true }.into(),
    ] {
        broker.handle(Time::START, channel, method).unwrap();
    }
    match std::iter::from_fn(|| broker.next_frame()).last() {
        Some((_, Frame::GetOk { delivery, .. })) => delivery.copy,
        other => panic!("{other:?}"),
    }
}

#[test]
fn every_method_is_written() {
    for_each_seed(|random| {
        let mut client = Client::new();
        for (ours, theirs) in frames_without_content(random) {
            let channel = if ours.name().starts_with("connection") { 0 } else { 1 };
            client.connection.send(channel, ours);
            assert_eq!(client.answers(), [AMQPFrame::Method(channel, theirs)]);
        }
    });
}

#[test]
fn messages_are_written_in_frames_that_fit() {
    for_each_seed(|random| {
        let (exchange, key, tag) = (random.name(), random.name(), random.name());
        let (properties, body) = (random.properties(), random.bytes(3 * FRAME_MAX));
        let content = Content { properties: properties.0, body: body[..].into() }.into();
        let publish =
            Publish { exchange: exchange.0, routing_key: key.0, content, ..Default::default() };
        let (mut copy, delivery_tag) = (some_copy(), random.0.random());
        copy.message = Message::new(1, Time::START, publish).unwrap();
        let (exchange, routing_key, redelivered) = (exchange.1, key.1, false);
        let delivery = Delivery { delivery_tag, copy };
        let (ours, theirs) = match random.0.random_range(0..3) {
            0 => (
                Frame::Return(delivery.copy.message),
                theirs!(Basic basic Return { reply_code: 312, reply_text: "NO_ROUTE".into(), exchange, routing_key }),
            ),
            1 => (
                Frame::Deliver { consumer_tag: tag.0, delivery },
                theirs!(Basic basic Deliver { consumer_tag: tag.1, delivery_tag, redelivered, exchange, routing_key }),
            ),
            _ => (
                Frame::GetOk { message_count: 5, delivery },
                theirs!(Basic basic GetOk { delivery_tag, redelivered, exchange, routing_key, message_count: 5 }),
            ),
        };
        let mut expected = vec![AMQPFrame::Method(1, theirs), header(1, body.len(), properties.1)];
        expected.extend(body.chunks(FRAME_MAX - 8).map(|part| AMQPFrame::Body(1, part.to_vec())));

        let mut client = Client::new();
        client.connection.send(1, ours);
        assert_eq!(client.answers(), expected);
    });
}
