//! What no recording of RabbitMQ can show: Hopscope's own limits, and replies that come late.

use std::rc::Rc;

use amq_protocol::frame::AMQPFrame;
use amq_protocol::protocol::basic::AMQPProperties;
use amq_protocol::types::{AMQPValue, FieldTable};
use hopscope_broker::amqp::method::Cancel;
use hopscope_broker::amqp::{Method, ReplyCode};
use hopscope_broker::{Frame, Version};
use hopscope_wire::{Connection, Ending, MAX_NESTING, Request, Settings};

use crate::client::{Client, FRAME_MAX, encode, header, publish, theirs};

fn refusal(requests: &[Request]) -> Option<ReplyCode> {
    match requests {
        [Request::Refuse(_, error)] => Some(error.code),
        _ => None,
    }
}

#[test]
fn another_protocol_is_named() {
    for (bytes, ending) in [
        (&b"\x16\x03\x01\x02\x00\x01\x00\x01"[..], Ending::Tls),
        (b"AMQP\x03\x01\x00\x00", Ending::Amqp1),
        (b"AMQP\x00\x01\x00\x00", Ending::Amqp1),
        (b"POST / HTTP/1.1", Ending::Http),
        (b"CONNECT\n\n\0", Ending::OtherProtocol),
    ] {
        let mut connection = Connection::new(Settings::of(Version::NEWEST));
        connection.receive(bytes);
        assert_eq!(connection.next_request(), Some(Request::End(ending)));
        assert_eq!(connection.next_request(), None);
    }
}

#[test]
fn each_side_learns_who_the_other_is() {
    let client = Client::with(Settings::of(Version::V4_2), &[]);
    let property = |name: &str| client.start.server_properties.inner()[name].clone();
    assert_eq!(property("product"), AMQPValue::LongString("RabbitMQ".into()));
    assert_eq!(property("version"), AMQPValue::LongString("4.2.5".into()));
    assert!(property("platform").as_long_string().unwrap().to_string().starts_with("Hopscope"));
    assert!(property("capabilities").as_field_table().unwrap().contains_key("publisher_confirms"));

    let peer = client.connection.peer();
    assert_eq!(peer.connection_name().map(|name| &**name), Some("shop"));
    assert_eq!((&*peer.mechanism, peer.heartbeat, peer.channel_max), ("PLAIN", 7, 99));
}

#[test]
fn bad_tuning_is_explained_to_the_caller() {
    let mut connection = Connection::new(Settings::of(Version::NEWEST));
    let login = theirs!(Connection connection StartOk { mechanism: "ANONYMOUS".into(), ..Default::default() });
    let tuning =
        theirs!(Connection connection TuneOk { channel_max: 1, frame_max: 4096, heartbeat: 0 });
    connection.receive(b"AMQP\0\0\x09\x01");
    connection.receive(&encode(&[login, tuning].map(|it| AMQPFrame::Method(0, it))));
    assert!(matches!(connection.next_request(), Some(Request::Authenticate { .. })));
    connection.accept_login();
    let Some(Request::End(Ending::Handshake(error))) = connection.next_request() else { panic!() };
    assert!(
        error.text.ends_with("frame_max = 4096 is lower than the minimum allowed value (8192)")
    );
}

#[test]
fn a_clients_cancel_ok_cancels_its_consumer_without_a_reply() {
    let mut client = Client::new();
    let requests = client.call(1, theirs!(Basic basic CancelOk { consumer_tag: "c".into() }));
    assert_eq!(requests, [Request::Method(1, Cancel { consumer_tag: "c".into() }.into())]);
    client.connection.send(1, Frame::CancelOk { consumer_tag: "c".into() });
    assert_eq!(client.answers(), []);
}

#[test]
fn a_client_without_the_capability_is_not_told_that_it_is_blocked() {
    let mut client = Client::with(Settings::of(Version::NEWEST), &[]);
    client.connection.send(0, Frame::ConnectionBlocked);
    client.connection.send(0, Frame::ConnectionUnblocked);
    client.connection.send_heartbeat();
    assert_eq!(client.answers(), [AMQPFrame::Heartbeat]);
}

#[test]
fn only_the_declined_replies_are_dropped_when_all_come_late() {
    let mut client = Client::new();
    for nowait in [false, true, true, false] {
        client.call(1, theirs!(Queue queue Purge { queue: "q".into(), nowait }));
    }
    (0..4)
        .for_each(|message_count| client.connection.send(1, Frame::QueuePurgeOk { message_count }));
    let reply =
        |message_count| AMQPFrame::Method(1, theirs!(Queue queue PurgeOk { message_count }));
    assert_eq!(client.answers(), [reply(0), reply(3)]);
}

#[test]
fn headers_may_be_nested_up_to_the_limit() {
    for (depth, expected) in
        [(MAX_NESTING, None), (MAX_NESTING + 1, Some(ReplyCode::PreconditionFailed))]
    {
        let nest = |value, _| AMQPValue::FieldArray(vec![value].into());
        let mut headers = FieldTable::default();
        headers.insert("h".into(), (1..depth).fold(AMQPValue::Void, nest));
        let properties = AMQPProperties::default().with_headers(headers);
        let requests = Client::new().send(&[publish(1), header(1, 0, properties)]);
        assert_eq!((requests.len(), refusal(&requests)), (1, expected));
    }
}

#[test]
fn unfinished_messages_on_many_channels_close_the_connection() {
    let size = FRAME_MAX + 1;
    let settings = Settings {
        max_message_size: size,
        frame_max: FRAME_MAX as u32,
        ..Settings::of(Version::NEWEST)
    };
    let limit = settings.max_unfinished_bytes();
    let mut client = Client::with(settings, &[]);
    let requests = (2..50).find_map(|channel| {
        assert!(client.connection.unread_bytes() <= limit);
        client.open_channel(channel);
        let part = AMQPFrame::Body(channel, vec![0; FRAME_MAX]);
        let frames = [publish(channel), header(channel, size, Default::default()), part];
        Some(client.send(&frames)).filter(|requests| !requests.is_empty())
    });
    assert_eq!(refusal(&requests.unwrap()), Some(ReplyCode::ResourceError));
}

#[test]
fn a_body_that_is_too_large_is_not_kept() {
    let mut client = Client::new();
    let part = AMQPFrame::Body(1, vec![0; FRAME_MAX]);
    assert_eq!(client.send(&[publish(1), header(1, 1 << 28, Default::default()), part]), []);
    assert!(client.connection.unread_bytes() < 10);
}

#[test]
fn publishes_to_one_exchange_share_its_name() {
    let empty = || header(1, 0, Default::default());
    let requests = Client::new().send(&[publish(1), empty(), publish(1), empty()]);
    let [Request::Method(_, Method::Publish(first)), Request::Method(_, Method::Publish(second))] =
        &requests[..]
    else {
        panic!("{requests:?}")
    };
    assert!(Rc::ptr_eq(&first.exchange, &second.exchange));
}
