//! Hold lets messages through one at a time.

use amq_protocol::frame::AMQPFrame;
use amq_protocol::protocol::connection;
use amq_protocol::types::AMQPValue;
use hopscope_server::SocketState;

use crate::network::{Network, on_connection};

fn waiting(net: &Network) -> (usize, usize) {
    net.server.hold().map(|hold| (hold.publishes, hold.deliveries)).unwrap()
}

#[test]
fn each_step_takes_one_publish_to_its_consumer() {
    let mut net = Network::new();
    let (sender, receiver) = (net.connect("send"), net.connect("receive"));
    net.consume(receiver, "q");
    net.server.set_hold(true);
    ["a", "b", "c", "d"].iter().for_each(|body| net.publish(sender, "q", body));
    assert_eq!((waiting(&net), net.read_bodies(receiver).len()), ((4, 0), 0));
    for body in ["a", "b"] {
        net.server.step_held();
        assert_eq!(net.read_bodies(receiver), [body]);
    }
    net.server.set_hold(false);
    assert_eq!(net.read_bodies(receiver), ["c", "d"]);
    assert_eq!(net.server.hold(), None);
}

#[test]
fn a_backlog_reaches_its_consumer_one_message_a_step_and_in_order() {
    let mut net = Network::new();
    let id = net.connect("app");
    let bodies: Vec<_> = (0..1000).map(|number| number.to_string()).collect();
    bodies.iter().for_each(|body| net.publish(id, "q", body));
    net.server.set_hold(true);
    net.consume(id, "q");
    assert!(net.read_bodies(id).is_empty());
    net.server.step_held();
    assert_eq!(net.read_bodies(id), bodies[..1]);
    net.server.set_hold(false);
    assert_eq!(net.read_bodies(id), bodies[1..]);
}

#[test]
fn a_close_waits_behind_the_publish_before_it() {
    let mut net = Network::new();
    let id = net.connect("send");
    net.server.set_hold(true);
    net.publish(id, "q", "a");
    net.send(id, on_connection(connection::AMQPMethod::Close(Default::default())));
    assert_eq!((net.read(id), net.server.state(id)), (vec![], SocketState::Open));
    net.server.step_held();
    assert_eq!((net.ready("q"), net.read(id).len()), (1, 1));
    assert_eq!(net.server.state(id), SocketState::Ended);
}

#[test]
fn the_publishes_of_a_program_that_has_exited_still_arrive() {
    let mut net = Network::new();
    let id = net.connect("send");
    net.server.set_hold(true);
    ["a", "b"].iter().for_each(|body| net.publish(id, "q", body));
    net.server.disconnect(id);
    net.server.set_hold(false);
    assert_eq!(net.ready("q"), 2);
    assert!(!net.server.has_sockets());
}

#[test]
fn a_restart_loses_the_publishes_that_were_held() {
    let mut net = Network::new();
    let (connected, gone) = (net.connect("a"), net.connect("b"));
    net.server.set_hold(true);
    [connected, gone].iter().for_each(|id| net.publish(*id, "q", "a"));
    net.server.disconnect(gone);
    net.server.restart();
    net.server.disconnect(connected);
    assert_eq!(waiting(&net), (0, 0));
    assert!(!net.server.has_sockets());
}

#[test]
fn the_clock_stands_still_and_heartbeats_go_on() {
    let mut net = Network::new();
    let id = net.connect_with(&[], 1);
    net.declare(id, "q", &[("x-message-ttl", AMQPValue::LongInt(1000))]);
    net.publish(id, "q", "a");
    net.server.set_hold(true);
    net.publish(id, "nowhere", "b");
    for _ in 0..10 {
        net.send(id, AMQPFrame::Heartbeat);
        net.wait(1000);
        assert_eq!(net.read(id), [AMQPFrame::Heartbeat]);
    }
    net.server.step_held();
    assert_eq!((net.ready("q"), net.server.state(id)), (1, SocketState::Open));
    net.server.step_held();
    assert_eq!(net.ready("q"), 0, "with nothing held, a step goes to the next timer");
}

#[test]
fn no_publish_is_lost_to_missed_heartbeats_or_to_the_limit_on_reading_ahead() {
    let mut net = Network::new();
    let (silent, gone) = (net.connect_with(&[], 1), net.connect("gone"));
    net.server.set_hold(true);
    net.publish(silent, "q", "a");
    (0..15).for_each(|_| net.publish(gone, "q", &"x".repeat(100_000)));
    assert_eq!(net.server.state(gone), SocketState::Paused);
    net.server.disconnect(gone);
    net.wait(10_000);
    net.server.set_hold(false);
    assert_eq!(net.ready("q"), 16);
}
