//! Clients that read too little or publish too much.

use amq_protocol::frame::AMQPFrame;
use amq_protocol::protocol::{AMQPClass, connection, tx};
use hopscope_engine::scenario::Scenario;
use hopscope_server::{Options, SocketState};

use crate::network::{Network, on_connection};

fn with_one_megabyte() -> Network {
    Network::with(Scenario::blank(), Options { memory_limit: 1 << 20, ..Options::default() })
}

#[test]
fn messages_pass_a_consumer_that_does_not_read_and_none_is_lost() {
    let mut net = Network::new();
    let (stalled, reading) = (net.connect("stalled"), net.connect("reading"));
    [stalled, reading].iter().for_each(|id| net.consume(*id, "q"));
    let (body, mut read) = ("x".repeat(10_000), 0);
    for _ in 0..2000 {
        net.publish(reading, "q", &body);
        read += net.read_bodies(reading).len();
    }
    let unread = net.read_bodies(stalled).len();
    assert!((200..=310).contains(&unread), "{unread}");
    assert_eq!(read + unread, 2000);
}

#[test]
fn a_backlog_stays_in_its_queue_until_the_consumer_reads() {
    let mut net = Network::new();
    let id = net.connect("app");
    let bodies: Vec<_> = (0..3000).map(|number| format!("{number:2000}")).collect();
    bodies.iter().for_each(|body| net.publish(id, "q", body));
    net.consume(id, "q");
    assert!(net.ready("q") > 1500, "{}", net.ready("q"));
    assert!(net.read_bodies(id) == bodies);
}

#[test]
fn the_memory_limit_blocks_publishers_until_messages_are_consumed() {
    let mut net = with_one_megabyte();
    let (sender, receiver) = (net.connect("send"), net.connect("receive"));
    (0..30).for_each(|_| net.publish(sender, "q", &"x".repeat(100_000)));
    let blocked = connection::Blocked { reason: "low on memory".into() };
    assert_eq!(net.read(sender), [on_connection(connection::AMQPMethod::Blocked(blocked))]);
    assert_eq!((net.ready("q"), net.server.state(sender)), (11, SocketState::Paused));
    assert_eq!(net.notices(), ["serve-memory-full"]);
    net.server.set_alarm(false);
    assert_eq!(net.server.state(sender), SocketState::Paused);

    net.consume(receiver, "q");
    assert_eq!(net.read_bodies(receiver).len(), 30);
    assert_eq!((net.server.memory_used(), net.server.state(sender)), (0, SocketState::Open));
}

#[test]
fn an_open_transaction_counts_towards_the_memory_limit() {
    let mut net = with_one_megabyte();
    let id = net.connect("app");
    net.send(id, AMQPFrame::Method(1, AMQPClass::Tx(tx::AMQPMethod::Select(tx::Select {}))));
    (0..30).for_each(|_| net.publish(id, "q", &"x".repeat(100_000)));
    assert_eq!(net.server.state(id), SocketState::Paused);
    net.server.drop_client(&"app".into());
    assert!(!net.server.broker().has_memory_alarm());
}

#[test]
fn a_blocked_client_does_not_miss_heartbeats() {
    let mut net = Network::new();
    let id = net.connect_with(&[], 1);
    net.declare(id, "q", &[]);
    net.server.set_alarm(true);
    net.publish(id, "q", "a");
    net.wait(10_000);
    net.server.set_alarm(false);
    net.wait(1000);
    assert_eq!((net.ready("q"), net.server.state(id)), (1, SocketState::Open));
}

#[test]
fn a_consumer_with_large_deliveries_unread_can_still_publish() {
    let mut net = Network::new();
    let (id, body) = (net.connect("worker"), "x".repeat(130_000));
    net.declare(id, "results", &[]);
    (0..600).for_each(|_| net.publish(id, "q", &body));
    net.consume(id, "q");
    net.publish(id, "results", "a");
    assert_eq!((net.ready("results"), net.server.state(id)), (1, SocketState::Open));
}

#[test]
fn an_alarm_that_a_scenario_has_cleared_does_not_outlast_a_full_memory() {
    let scenario = Scenario::read("[[action]]\nat = '1s'\ndo = 'clear-alarm'").unwrap();
    let mut net = Network::with(scenario, Options { memory_limit: 1 << 20, ..Options::default() });
    net.server.set_alarm(true);
    net.wait(2000);
    let (sender, receiver) = (net.connect("send"), net.connect("receive"));
    (0..12).for_each(|_| net.publish(sender, "q", &"x".repeat(100_000)));
    net.consume(receiver, "q");
    assert_eq!(net.read_bodies(receiver).len(), 12);
}
