//! The summary for a page that cannot replay the run: its totals, its bounds and its reuse.

use std::rc::Rc;

use amq_protocol::protocol::basic::{AMQPMethod, Consume, Qos};
use hopscope_broker::amqp::method::QueueDeclare;
use hopscope_broker::time::Span;
use hopscope_engine::scenario::{NodeId, Scenario};
use hopscope_engine::timeline::SNAPSHOT_MESSAGES;
use hopscope_formats::summary::{ConnectionState, LeftOut, NodeTotals, Summary};
use hopscope_server::{Options, SocketId, limits};

use crate::network::{Network, basic, text};

fn start(scenario: &str) -> Network {
    Network::with(Scenario::read(scenario).unwrap(), Options::default())
}

fn summary_after(network: &mut Network, seconds: u64) -> Rc<Summary> {
    network.wait(seconds * 1000);
    network.server.summary()
}

fn connect(network: &mut Network, name: &str) -> SocketId {
    network.connect_with(&[("connection_name", text(name))], 0)
}

fn publish(network: &mut Network, id: SocketId, exchange: &str, key: &str, count: usize) {
    (0..count).for_each(|_| network.publish_to(id, exchange, key, "m"));
}

/// The consumer never acknowledges.
fn consume(network: &mut Network, id: SocketId, queue: &str, prefetch_count: u16) {
    network.send(id, basic(AMQPMethod::Qos(Qos { prefetch_count, global: false })));
    let consume = Consume { queue: queue.into(), ..Default::default() };
    network.send(id, basic(AMQPMethod::Consume(consume)));
}

/// A line for each edge, in alphabetical order.
fn edges(summary: &Summary) -> Vec<String> {
    let lines = summary.edges.iter().map(|edge| {
        let (from, to, kind) = (edge.id.from.name(), edge.id.to.name(), edge.id.kind.name());
        let labels: String = edge.labels.iter().map(|label| format!(" {label}")).collect();
        format!("{from}>{to} {kind}{labels}: {}", edge.messages)
    });
    let mut lines: Vec<_> = lines.collect();
    lines.sort();
    lines
}

fn totals(summary: &Summary, name: &str) -> Option<NodeTotals> {
    summary.nodes.iter().find(|node| &**node.id.name() == name).map(|node| node.totals)
}

fn client(sent: u64, received: u64, state: ConnectionState) -> Option<NodeTotals> {
    Some(NodeTotals::Client { sent, received, state })
}

#[test]
fn each_kind_of_edge_counts_the_messages_that_take_it() {
    let mut network = start(
        "exchange=[{name='in',type='topic',arguments={alternate-exchange='rest'}},
                   {name='rest',type='fanout'},{name='dead',type='fanout'}]
         queue=[{name='work'},{name='idle'},{name='parked'},
                {name='tiny',arguments={x-max-length=1,x-dead-letter-exchange='dead'}}]
         binding=[{source='in',queue='work',key='a.*'},{source='in',queue='work',key='*.b'},
                  {source='in',queue='idle',key='z'},{source='rest',queue='tiny'},
                  {source='dead',queue='parked'}]",
    );
    let (shop, worker) = (connect(&mut network, "shop"), connect(&mut network, "worker"));
    consume(&mut network, worker, "work", 4);
    consume(&mut network, worker, "idle", 4);
    // Two bindings match these, but the queue gets one copy.
    publish(&mut network, shop, "in", "a.b", 10);
    publish(&mut network, shop, "in", "other", 3);
    publish(&mut network, shop, "", "work", 5);

    let summary = network.server.summary();
    let expected = [
        ">work by-name: 5",
        "dead>parked binding: 2",
        "idle>worker consume: 0",
        "in>idle binding z: 0",
        "in>rest alternate: 3",
        "in>work binding a.* *.b: 10",
        "rest>tiny binding: 3",
        "shop> publish: 5",
        "shop>in publish: 13",
        "tiny>dead dead-letter: 2",
        "work>worker consume: 4",
    ];
    assert_eq!(edges(&summary), expected);
    let work = NodeTotals::Queue { ready: 11, unacked: 4, delayed: 0, is_stream: false };
    assert_eq!(totals(&summary, "work"), Some(work));
    assert_eq!(totals(&summary, "shop"), client(18, 0, ConnectionState::Open));
    assert_eq!(totals(&summary, "worker"), client(0, 4, ConnectionState::Open));
    assert_eq!((totals(&summary, "amq.topic"), summary.left_out), (None, LeftOut::default()));

    network.server.set_alarm(true);
    publish(&mut network, shop, "", "work", 1);
    network.server.disconnect(worker);
    let summary = summary_after(&mut network, 1);
    let is_blocked = |it| matches!(it, NodeTotals::Client { state: ConnectionState::Blocked, .. });
    assert!(totals(&summary, "shop").is_some_and(is_blocked));
    assert!(totals(&summary, "worker").is_none() && !edges(&summary).concat().contains("worker"));
}

/// The edges of a summary must be those that the page draws when it replays the run.
#[test]
fn the_examples_scripted_clients_have_their_usual_nodes_and_edges() {
    for id in ["retry", "rpc", "topic"] {
        let example = hopscope_engine::examples::find(id).unwrap();
        let scenario = example.scenario();
        let graph = hopscope_view::scene::Graph::of(&scenario);
        let mut network = Network::with(scenario, Options::default());
        let summary = summary_after(&mut network, 60);

        let mut nodes: Vec<_> = summary.nodes.iter().map(|node| &node.id).collect();
        let mut drawn: Vec<_> = graph.nodes.iter().map(|(id, _)| id).collect();
        nodes.sort();
        drawn.sort();
        assert_eq!(nodes, drawn, "{id}");
        let edges: Vec<_> = summary.edges.iter().map(|edge| &edge.id).collect();
        assert_eq!(edges, Vec::from_iter(graph.edges.keys()), "{id}");
        for (name, counts) in &network.server.sim().totals().consumers {
            let node = NodeId::Consumer(name.as_str().into());
            let incoming = summary.edges.iter().filter(|edge| edge.id.to == node);
            assert_eq!(incoming.map(|edge| edge.messages).sum::<u64>(), counts.received, "{name}");
            assert_eq!(totals(&summary, name), client(0, counts.received, ConnectionState::Open));
        }
    }
}

#[test]
fn a_shovel_has_the_messages_that_it_moves() {
    let mut network = start(
        "queue=[{name='a'},{name='b'}]
         parameter=[{component='shovel',name='s',value={src-uri='amqp://',src-queue='a',dest-uri='amqp://',dest-queue='b'}}]",
    );
    let shop = connect(&mut network, "shop");
    publish(&mut network, shop, "", "a", 7);
    let summary = summary_after(&mut network, 1);
    let expected =
        [">a by-name: 7", ">b by-name: 7", "a>s consume: 7", "s> publish: 7", "shop> publish: 7"];
    assert_eq!(edges(&summary), expected);
    assert_eq!(totals(&summary, "s"), client(7, 0, ConnectionState::Open));
}

#[test]
fn of_ten_thousand_queues_and_a_thousand_connections_it_has_the_busiest() {
    let mut network = Network::new();
    let declare = |number| QueueDeclare {
        queue: format!("q{number}").into(),
        durable: true,
        ..Default::default()
    };
    let methods = (0..10_000).map(|number| declare(number).into()).collect();
    network.server.call(&"/".into(), &"guest".into(), methods).unwrap();
    for number in 0..1000 {
        let id = connect(&mut network, &format!("c{number}"));
        let count = if number == 900 { 50 } else { 1 };
        publish(&mut network, id, "", &format!("q{}", 10 * number), count);
    }
    let summary = network.server.summary();
    let (clients, queues) = (1000 - limits::SUMMARY_CLIENTS, 10_000 - limits::SUMMARY_QUEUES);
    assert_eq!(summary.left_out, LeftOut { clients, queues, ..LeftOut::default() });
    assert!(edges(&summary).contains(&"c900> publish: 50".into()));
    assert!(edges(&summary).contains(&">q9000 by-name: 50".into()));
    assert!(totals(&summary, "q10").is_some() && totals(&summary, "q1").is_none());
    let json = serde_json::to_string(&summary).unwrap();
    assert!(json.len() < 30_000, "{}", json.len());
    assert_eq!(serde_json::from_str::<Summary>(&json).unwrap(), *summary);
}

#[test]
fn pages_share_a_summary_which_is_renewed_by_real_time_even_on_hold() {
    let mut network = Network::new();
    let first = network.server.summary();
    network.server.set_hold(true);
    network.server.advance(Span::millis(240));
    assert!(Rc::ptr_eq(&first, &network.server.summary()));
    network.server.advance(Span::millis(300));
    network.server.skip(Span::seconds(60));
    assert_eq!(network.server.summary().uptime_ms, 300);
}

#[test]
fn a_backlog_is_large_once_no_page_could_join_the_run() {
    let mut network = start("queue=[{name='q'}]");
    let shop = connect(&mut network, "shop");
    publish(&mut network, shop, "", "q", SNAPSHOT_MESSAGES);
    assert!(!network.server.summary().has_large_backlog);
    publish(&mut network, shop, "", "q", 1);
    assert!(summary_after(&mut network, 1).has_large_backlog);
}
