//! Logins, names, heartbeats, errors and the end of a connection.

use amq_protocol::frame::AMQPFrame;
use amq_protocol::protocol::{connection, queue};
use amq_protocol::types::AMQPValue;
use hopscope_broker::time::{Span, UnixTime};
use hopscope_engine::scenario::Scenario;
use hopscope_server::{Options, SocketState};

use crate::network::{Network, basic, close_text, declare, on_connection, table, text};

#[test]
fn a_client_is_named_by_its_connection_name_or_else_by_its_library() {
    let mut net = Network::new();
    let pika = [("product", text("Pika Python Client Library")), ("platform", text("Python 3"))];
    let first = net.connect_with(&pika, 0);
    net.connect_with(&pika, 0);
    net.connect_with(&[("product", text("RabbitMQ")), ("platform", text("Java"))], 0);
    net.connect_with(&[("connection_name", text("order\nworker")), pika[0].clone()], 0);
    net.connect_with(&[("connection_name", text("management"))], 0);
    net.connect_with(&[("connection_name", text(" "))], 0);
    assert_eq!(net.names(), ["Pika", "Pika 2", "Java", "order worker", "management 2", "client"]);

    net.server.disconnect(first);
    net.connect_with(&pika, 0);
    assert_eq!(net.names().last(), Some(&"Pika"));
}

#[test]
fn guest_needs_its_password_and_a_loopback_address() {
    for (from, password, is_refused) in [
        ("127.0.0.1:1", "guest", false),
        ("[::ffff:127.0.0.1]:1", "guest", false),
        ("127.0.0.1:1", "other", true),
        ("192.0.2.1:1", "guest", true),
    ] {
        let mut net = Network::new();
        let id = net.accept(from);
        net.log_in(id, &[], password);
        let refusal = close_text(&net.read(id));
        assert_eq!(
            refusal.is_some_and(|it| it.starts_with("ACCESS_REFUSED")),
            is_refused,
            "{from}"
        );
    }
}

#[test]
fn a_silent_client_is_dropped_after_two_to_three_timeouts() {
    let mut net = Network::new();
    let (silent, beating) = (net.connect_with(&[], 2), net.connect_with(&[], 2));
    for second in 1..=7 {
        net.wait(1000);
        net.send(beating, AMQPFrame::Heartbeat);
        assert!(net.read(beating).iter().all(|frame| *frame == AMQPFrame::Heartbeat));
        assert_eq!(net.server.state(silent) == SocketState::Ended, second >= 6, "{second}");
    }
    assert_eq!(net.server.state(beating), SocketState::Open);
    assert_eq!(net.read(silent), [AMQPFrame::Heartbeat]);
    assert_eq!(net.notices(), ["serve-missed-heartbeats"]);
}

#[test]
fn skipping_the_clock_expires_messages_and_keeps_heartbeats() {
    let mut net = Network::new();
    let id = net.connect_with(&[], 1);
    net.declare(id, "q", &[("x-message-ttl", AMQPValue::LongInt(3_600_000))]);
    net.publish(id, "q", "a");
    net.server.skip(Span::seconds(3599));
    net.wait(900);
    assert_eq!(net.ready("q"), 1);
    net.wait(200);
    assert_eq!((net.ready("q"), net.server.state(id)), (0, SocketState::Open));
}

#[test]
fn a_socket_that_never_opens_a_connection_is_closed() {
    let mut net = Network::new();
    let id = net.accept("127.0.0.1:1");
    net.wait(9000);
    assert_eq!(net.server.state(id), SocketState::Open);
    net.wait(2000);
    assert_eq!(net.server.state(id), SocketState::Ended);
}

#[test]
fn another_protocol_is_named() {
    for (bytes, notice) in [
        (&b"\x16\x03\x01\x02\x00\x01\x00\x01"[..], "serve-speaks-tls"),
        (b"AMQP\x03\x01\x00\x00", "serve-speaks-amqp-1"),
        (b"GET / HTTP/1.1", "serve-speaks-http"),
    ] {
        let mut net = Network::new();
        let id = net.accept("127.0.0.1:1");
        net.server.receive(id, bytes);
        assert_eq!((net.notices(), net.server.state(id)), (vec![notice], SocketState::Ended));
    }
}

#[test]
fn malformed_bytes_end_only_their_connection_and_requeue_its_messages() {
    let mut net = Network::new();
    let (bad, good) = (net.connect("bad"), net.connect("good"));
    net.publish(good, "q", "a");
    let get = amq_protocol::protocol::basic::Get { queue: "q".into(), no_ack: false };
    net.send(bad, basic(amq_protocol::protocol::basic::AMQPMethod::Get(get)));
    net.server.receive(bad, b"\x01\x00\x01\x00\x00\x00\x01ab");
    assert!(close_text(&net.read(bad)).unwrap().starts_with("FRAME_ERROR"));
    assert_eq!((net.names(), net.ready("q")), (vec!["good"], 1));
}

#[test]
fn only_a_refusal_that_an_older_version_would_not_make_has_a_hint() {
    let transient = || queue::Declare { queue: "t".into(), ..Default::default() };
    let arguments = table(&[("x-max-length", text("many"))]);
    let invalid = queue::Declare { durable: true, arguments, ..transient() };
    for (method, may_hint, has_hint) in
        [(transient(), true, true), (transient(), false, false), (invalid, true, false)]
    {
        let options = Options { hints_at_older_version: may_hint, ..Options::default() };
        let mut net = Network::with(Scenario::blank(), options);
        let id = net.connect("app");
        net.send(id, declare(method));
        assert!(close_text(&net.read(id)).is_some());
        assert_eq!(net.notices().contains(&"serve-older-version-accepts"), has_hint);
    }
}

#[test]
fn timestamps_are_on_the_calendar() {
    let started = 1_800_000_000;
    let options = Options { started: UnixTime(started * 1000), ..Options::default() };
    let mut net = Network::with(Scenario::blank(), options);
    let id = net.connect("app");
    let dead_letters = [
        ("x-message-ttl", AMQPValue::LongInt(5000)),
        ("x-dead-letter-exchange", text("")),
        ("x-dead-letter-routing-key", text("q")),
    ];
    net.declare(id, "wait", &dead_letters);
    net.declare(id, "log", &[("x-queue-type", text("stream"))]);
    net.consume(id, "q");
    net.publish(id, "wait", "a");
    net.publish(id, "log", "early");
    net.wait(6000);
    net.publish(id, "log", "late");
    let deaths = net.read(id).into_iter().find_map(|frame| match frame {
        AMQPFrame::Header(_, it) => {
            it.properties.headers().as_ref()?.inner().get("x-death").cloned()
        }
        _ => None,
    });
    let death = deaths.unwrap().as_array().unwrap().as_slice()[0].clone();
    assert_eq!(death.as_field_table().unwrap().inner()["time"], AMQPValue::Timestamp(started + 5));

    use amq_protocol::protocol::basic::{AMQPMethod, Consume, Qos};
    let arguments = table(&[("x-stream-offset", AMQPValue::Timestamp(started + 3))]);
    net.send(id, basic(AMQPMethod::Qos(Qos { prefetch_count: 10, global: false })));
    net.send(
        id,
        basic(AMQPMethod::Consume(Consume {
            queue: "log".into(),
            arguments,
            ..Default::default()
        })),
    );
    assert_eq!(net.read_bodies(id), ["late"]);
}

#[test]
fn shutting_down_closes_connections_and_waits_for_their_answers() {
    let mut net = Network::new();
    let (open, unopened) = (net.connect("app"), net.accept("127.0.0.1:1"));
    net.server.shut_down();
    let reason = "CONNECTION_FORCED - broker forced connection closure with reason 'shutdown'";
    assert_eq!(close_text(&net.read(open)).unwrap(), reason);
    assert_eq!(
        [open, unopened].map(|id| net.server.state(id)),
        [SocketState::Open, SocketState::Ended]
    );
    net.send(open, on_connection(connection::AMQPMethod::CloseOk(connection::CloseOk {})));
    assert_eq!(net.server.state(open), SocketState::Ended);
}

#[test]
fn no_socket_is_taken_while_a_scenario_has_the_broker_down() {
    let scenario = Scenario::read("[[action]]\nat = '1s'\ndo = 'restart-broker'\nfor = '2s'");
    let mut net = Network::with(scenario.unwrap(), Options::default());
    net.wait(2000);
    let id = net.accept("127.0.0.1:1");
    assert_eq!(
        (net.server.state(id), net.notices()),
        (SocketState::Ended, vec!["serve-broker-is-down"])
    );
    net.wait(2000);
    net.connect("app");
}

#[test]
fn a_user_that_a_file_describes_badly_has_no_password_at_all() {
    let permission = "[[permission]]\nuser = 'app'\nconfigure = ''\nwrite = ''\nread = ''";
    let mut net = Network::with(Scenario::read(permission).unwrap(), Options::default());
    assert!(net.server.accounts.check("app", b"guest", true));
    net.server.import_users(r#"{"users": [{"name": "app", "password": "own"}]}"#);
    assert!(!net.server.accounts.check("app", b"guest", true));
}
