//! A client outside the scenario acts through the journal, and is drawn, rewound and shared.

use std::collections::BTreeSet;

use hopscope_broker::amqp::method::{
    Ack, Cancel, Consume, ExchangeDeclare, Publish, QueueBind, QueueDeclare, QueueDelete,
};
use hopscope_broker::amqp::{Content, Method, Properties, Table, Value};
use hopscope_broker::routing::is_built_in;
use hopscope_broker::time::Span;
use hopscope_broker::{Frame, Login};
use hopscope_engine::link::{Link, Recording, pack};
use hopscope_engine::scenario::{NodeId, Scenario};
use hopscope_engine::sim::{ClientInput, ClientRole, Received};
use hopscope_engine::timeline::{Input, LiveRun, Timeline};
use hopscope_formats::CaseFile;
use hopscope_view::{Drawing, PlayState, Viewer, ViewerSetup};

use crate::architecture::sources;
use crate::playback::assert_display_matches_broker;
use crate::support::{scenario, time};

/// A run with test clients, and a viewer that follows it.
struct Test {
    run: LiveRun,
    viewer: Viewer,
}

impl Test {
    fn new(scenario: Scenario) -> Test {
        let drawing = Drawing::new(scenario);
        let run = LiveRun::new(drawing.scenario.clone());
        let timeline = Timeline::new(drawing.scenario.clone(), 1);
        Test { run, viewer: ViewerSetup::follow(timeline, drawing, None).start() }
    }

    fn connect(&mut self, client: &str, role: ClientRole) {
        self.run.apply(Input::Client(client.into(), ClientInput::Connect(role))).unwrap();
        self.run.send(client, 0, Login::default()).unwrap();
        let frames = self.send(client, Method::ChannelOpen);
        assert_eq!(frames, [Frame::ConnectionOpenOk, Frame::ChannelOpenOk]);
    }

    /// Sends a method on channel 1, and returns the frames that any client has been sent since.
    fn send(&mut self, client: &str, method: impl Into<Method>) -> Vec<Frame> {
        self.run.send(client, 1, method).unwrap();
        let frames = std::iter::from_fn(|| self.run.next_received()).filter_map(|it| match it.1 {
            Received::Frame(_, frame) => Some(frame),
            Received::SocketClosed => None,
        });
        frames.collect()
    }

    /// Shows the present, returns its picture, and lets a second pass.
    fn show(&mut self) -> Vec<String> {
        let known = self.viewer.player().timeline().journal().1.len();
        self.viewer.take_entries(self.run.journal()[known..].to_vec(), self.run.position());
        self.viewer.seek(self.run.now());
        assert_display_matches_broker(self.viewer.player());
        let next = self.run.now() + Span::seconds(1);
        while self.run.step_towards(next) {}
        picture(&self.viewer)
    }
}

/// The names of the diagram's nodes, and then its edges.
fn picture(viewer: &Viewer) -> Vec<String> {
    let diagram = viewer.diagram(0);
    let nodes: BTreeSet<_> = diagram.nodes.keys().map(|node| node.name().to_string()).collect();
    let edges = diagram.edges.keys().map(|it| format!("{}>{}", it.from.name(), it.to.name()));
    nodes.into_iter().chain(edges.collect::<BTreeSet<_>>()).collect()
}

fn opened(viewer: &Viewer) -> Viewer {
    let with_bodies = pack(&viewer.recording().shared_json().0).unwrap();
    let Ok(Link::Run(recording)) = Link::read(&with_bodies) else { panic!() };
    let mut opened = Viewer::replay(*recording);
    while matches!(opened.play_state(), PlayState::Seeking(_)) {
        opened.advance(0.016);
    }
    opened
}

fn order() -> Content {
    let headers = Table::from([("size".into(), Value::U8(2)), ("at".into(), Value::Timestamp(7))]);
    let properties = Properties { headers, ..Properties::default() };
    Content { properties, body: [0xff, 0, 1].as_slice().into() }
}

/// The picture at each second of [`shop`].
const PICTURES: [&[&str]; 7] = [
    &["shop"],
    &["jobs", "orders", "shop", "orders>jobs"],
    &["jobs", "orders", "shop", "orders>jobs", "shop>orders"],
    &["jobs", "orders", "shop", "worker", "jobs>worker", "orders>jobs", "shop>orders"],
    &["jobs", "orders", "shop", "worker", "orders>jobs", "shop>orders"],
    &["orders", "shop", "worker", "shop>orders"],
    &["orders", "shop", "worker", "shop>orders"],
];

/// One client declares, binds and publishes, and another consumes. Returns each second's picture.
fn shop() -> (Test, Vec<Vec<String>>) {
    let (mut test, mut pictures) = (Test::new(Scenario::default()), Vec::new());
    let (exchange, queue) = (|| "orders".into(), || "jobs".into());
    test.connect("shop", ClientRole::Any);
    pictures.push(test.show());

    let fanout =
        ExchangeDeclare { exchange: exchange(), kind: "fanout".into(), ..Default::default() };
    assert_eq!(test.send("shop", fanout), [Frame::ExchangeDeclareOk]);
    let frames = test.send("shop", QueueDeclare { queue: queue(), ..Default::default() });
    assert_eq!(
        frames,
        [Frame::QueueDeclareOk { queue: queue(), message_count: 0, consumer_count: 0 }]
    );
    let bind = QueueBind { queue: queue(), exchange: exchange(), ..Default::default() };
    assert_eq!(test.send("shop", bind), [Frame::QueueBindOk]);
    pictures.push(test.show());

    let publish = Publish { exchange: exchange(), content: order().into(), ..Default::default() };
    assert_eq!(test.send("shop", publish), []);
    pictures.push(test.show());

    test.connect("worker", ClientRole::Consumer);
    let consume = Consume { queue: queue(), consumer_tag: "c".into(), ..Default::default() };
    let frames = test.send("worker", consume);
    let [Frame::ConsumeOk { .. }, Frame::Deliver { delivery, .. }] = &frames[..] else {
        panic!("{frames:?}")
    };
    assert_eq!(*delivery.copy.message.content, order());
    pictures.push(test.show());

    assert_eq!(
        test.send("worker", Ack { delivery_tag: delivery.delivery_tag, multiple: false }),
        []
    );
    test.send("worker", Cancel { consumer_tag: "c".into() });
    pictures.push(test.show());

    test.send("shop", QueueDelete { queue: queue(), ..Default::default() });
    pictures.push(test.show());

    test.run.apply(Input::Client("shop".into(), ClientInput::Drop)).unwrap();
    pictures.push(test.show());
    (test, pictures)
}

#[test]
fn a_deleted_virtual_host_leaves_the_picture_also_in_a_link() {
    let (mut test, vhost) = (Test::new(Scenario::default()), "/".into());
    test.connect("shop", ClientRole::Any);
    test.send("shop", QueueDeclare { queue: "jobs".into(), ..Default::default() });
    let bind = QueueBind { exchange: "amq.topic".into(), ..Default::default() };
    test.send("shop", bind);
    assert_eq!(test.show(), ["amq.topic", "jobs", "shop", "amq.topic>jobs"]);

    let delete = hopscope_broker::Command::DeleteVhost { vhost };
    test.run.apply(Input::Command(delete.into())).unwrap();
    // A client that the broker has closed stays, faded.
    assert_eq!(test.show(), ["shop"]);
    assert_eq!(picture(&opened(&test.viewer)), ["shop"]);
}

/// The ready, unacknowledged and finished copies.
fn counts(viewer: &Viewer) -> [u64; 3] {
    let ledger = viewer.player().ledger();
    [ledger.ready, ledger.unacked, ledger.done]
}

#[test]
fn the_diagram_gains_and_loses_nodes_as_the_broker_does() {
    assert_eq!(shop().1, PICTURES);
}

#[test]
fn rewinding_restores_each_picture_and_sends_no_frame_again() {
    let (mut test, _) = shop();
    assert_eq!(test.run.next_received(), Some(("shop".into(), Received::SocketClosed)));
    for (second, expected) in [(3, [0, 1, 0]), (0, [0; 3]), (6, [0, 0, 1]), (2, [1, 0, 0])] {
        test.viewer.seek(time(&format!("{second}s")));
        assert_eq!(picture(&test.viewer), PICTURES[second]);
        assert_eq!(counts(&test.viewer), expected, "at {second}s");
    }
    assert_eq!(test.run.next_received(), None);
}

#[test]
fn back_and_play_retrace_the_run() {
    let (Test { mut viewer, .. }, _) = shop();
    for _ in 0..30 {
        viewer.back();
        viewer.advance(60.0);
    }
    assert!(!viewer.playback.can_go_back());
    assert!(!picture(&viewer).contains(&"orders".to_owned()));
    viewer.play();
    let mut seen = Vec::new();
    while viewer.is_moving() {
        viewer.advance(0.1);
        seen.push(picture(&viewer));
    }
    let mut seen = seen.into_iter();
    for expected in PICTURES {
        assert!(seen.any(|picture| picture == expected), "{expected:?}");
    }
}

#[test]
fn a_link_opens_to_the_same_picture_and_keeps_bytes_and_types() {
    let (Test { mut viewer, .. }, _) = shop();
    for (second, expected) in PICTURES.into_iter().enumerate() {
        viewer.seek(time(&format!("{second}s")));
        let mut other = opened(&viewer);
        assert_eq!(picture(&other), expected);
        assert_eq!((counts(&other), other.diagram(0)), (counts(&viewer), viewer.diagram(0)));

        other.restart();
        other.seek(time("2s"));
        let waiting = other.player().sim().broker().queues().flat_map(|queue| queue.messages());
        assert_eq!(waiting.map(|copy| &*copy.message.content).collect::<Vec<_>>(), [&order()]);
    }
}

#[test]
fn a_viewer_plays_no_further_than_the_run_that_it_follows() {
    let mut test = Test::new(scenario(
        "queue=[{name='q'}]\nproducer=[{name='p',send=[{key='q',every='1s',count=5}]}]",
    ));
    test.viewer.seek(time("10s"));
    assert_eq!((counts(&test.viewer), test.viewer.playback.now()), ([0; 3], time("0s")));

    while test.run.step_towards(time("1500ms")) {}
    test.connect("app", ClientRole::Consumer);
    let frames =
        test.send("app", Consume { queue: "q".into(), no_ack: true, ..Default::default() });
    let names: Vec<_> = frames.iter().map(Frame::name).collect();
    assert_eq!(names, ["basic.consume-ok", "basic.deliver", "basic.deliver"]);
    assert!(test.show().contains(&"q>app".to_owned()));
    assert_eq!(counts(&test.viewer), [0, 0, 2]);
    test.viewer.seek(time("10s"));
    assert_eq!(counts(&test.viewer), [0, 0, 2]);

    while test.run.step_towards(time("10s")) {}
    test.show();
    assert_eq!(counts(&test.viewer), [0, 0, 5]);
}

fn conformance_runs() -> impl Iterator<Item = Recording> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/conformance/cases");
    sources(folder.as_ref()).into_iter().flat_map(|path| {
        let file = CaseFile::read(&std::fs::read_to_string(path).unwrap()).unwrap();
        (0..file.cases().len()).map(move |index| file.record(index).unwrap())
    })
}

#[test]
fn every_conformance_case_plays_from_a_link_and_ends_with_the_brokers_nodes() {
    for recording in conformance_runs() {
        let name = recording.drawing.title.clone();
        let mut viewer = opened(&Viewer::replay(recording));
        viewer.play();
        while viewer.is_moving() {
            viewer.advance(2.0);
            viewer.diagram(0);
        }
        let (broker, diagram) = (viewer.player().sim().broker(), viewer.diagram(0));
        let queues =
            broker.queues().map(|queue| viewer.player().display().queue_node(&queue.address));
        let exchanges = broker.exchanges().map(|(at, _)| NodeId::Exchange(at.clone()));
        let is_declared = |node: &NodeId| match node {
            NodeId::Exchange(at) => !is_built_in(&at.name),
            node => matches!(node, NodeId::Queue(_)),
        };
        let wanted: BTreeSet<_> = queues.chain(exchanges).filter(is_declared).collect();
        let drawn: BTreeSet<_> =
            diagram.nodes.keys().filter(|node| is_declared(node)).cloned().collect();
        assert_eq!(drawn, wanted, "{name}");
        assert_display_matches_broker(viewer.player());
    }
}
