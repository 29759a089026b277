//! `Viewer` on its own, as the lean widget uses it: with no editor and no page.

use hopscope_broker::time::{Span, Time};
use hopscope_broker::{Address, DEFAULT_VHOST};
use hopscope_engine::link::Link;
use hopscope_engine::scenario::{NodeId, Outgoing, Scenario};
use hopscope_view::explain::{Language, Words};
use hopscope_view::picture::{Highlights, still};
use hopscope_view::{Drawing, EventFeed, PlayState, SeekTarget, SendError, Viewer};

/// A message each second, and a worker that needs `work` for each.
fn work_queue(count: u32, work: &str) -> Scenario {
    let text = format!(
        "[[queue]]\nname = 'jobs'\n\
         [[producer]]\nname = 'boss'\nexchange = ''\n\
         send = [{{ key = 'jobs', every = '1s', count = {count} }}]\n\
         [[consumer]]\nname = 'worker'\nqueue = 'jobs'\nprefetch = 1\nwork = '{work}'"
    );
    Scenario::read(&text).unwrap()
}

fn seconds(count: u64) -> Time {
    Time::START + Span::seconds(count)
}

fn exchange(name: &str) -> Address {
    Address::new(&DEFAULT_VHOST.into(), &name.into())
}

fn with_key(key: &str) -> Outgoing {
    Outgoing { key: Some(key.into()), ..Outgoing::default() }
}

/// Runs frames until nothing moves.
fn settle(viewer: &mut Viewer) {
    for _ in 0..100_000 {
        if !viewer.is_moving() {
            return;
        }
        viewer.advance(0.1);
    }
    panic!("it is still {:?}", viewer.play_state());
}

fn svg(viewer: &Viewer) -> String {
    still(viewer, Highlights::default(), &Words::new(Language::ENGLISH, String::new(), &[]))
}

fn reopened(viewer: &Viewer) -> Viewer {
    let Ok(Link::Run(recording)) = Link::read(&viewer.link().unwrap()) else { panic!("no run") };
    let mut other = Viewer::replay(*recording);
    settle(&mut other);
    other
}

#[test]
fn it_lays_a_scenario_out_plays_it_to_the_end_and_restarts() {
    let mut viewer = Viewer::new(work_queue(3, "2s"));
    let diagram = viewer.diagram(0);
    let x = |node: NodeId| diagram.nodes[&node].centre.x;
    assert!(x(NodeId::Producer("boss".into())) < x(NodeId::Queue(exchange("jobs"))));
    assert!(x(NodeId::Queue(exchange("jobs"))) < x(NodeId::Consumer("worker".into())));

    settle(&mut viewer);
    assert!(viewer.has_played_to_end());
    assert_eq!((viewer.player().ledger().done, viewer.playback.now()), (3, seconds(6)));

    let generation = viewer.generation();
    viewer.restart();
    assert_eq!((viewer.player().ledger().done, viewer.playback.now()), (0, Time::START));
    assert_ne!(viewer.generation(), generation);
}

#[test]
fn back_undoes_a_step() {
    let mut viewer = Viewer::new(work_queue(3, "2s"));
    viewer.step();
    settle(&mut viewer);
    let (shown, before) = (viewer.player().shown(), svg(&viewer));
    viewer.step();
    settle(&mut viewer);
    assert!(viewer.player().shown() > shown);
    viewer.back();
    settle(&mut viewer);
    assert_eq!((viewer.player().shown(), svg(&viewer)), (shown, before));
}

#[test]
fn a_message_to_an_unused_built_in_exchange_adds_it_to_the_diagram_from_then_on() {
    let mut viewer = Viewer::new(work_queue(3, "2s"));
    let node = NodeId::Exchange(exchange("amq.topic"));
    viewer.seek(seconds(3));
    assert!(!viewer.diagram(0).nodes.contains_key(&node));

    viewer.publish(viewer.check_message(exchange("amq.topic"), with_key("a.b")).unwrap());
    viewer.seek(seconds(4));
    assert!(viewer.diagram(0).nodes.contains_key(&node));
    assert_eq!(viewer.player().ledger().lost, 1);
    assert_eq!(svg(&reopened(&viewer)), svg(&viewer));

    viewer.seek(seconds(1));
    assert!(viewer.is_before_edit() && !viewer.diagram(0).nodes.contains_key(&node));
}

#[test]
fn a_message_that_cannot_be_published_is_refused() {
    let viewer = Viewer::new(work_queue(1, "1s"));
    assert_eq!(
        viewer.check_message(exchange("missing"), with_key("jobs")),
        Err(SendError::NoSuchExchange { name: "missing".into(), vhost: DEFAULT_VHOST.into() })
    );
    let too_long = viewer.check_message(exchange(""), with_key(&"k".repeat(256)));
    assert!(matches!(too_long, Err(SendError::InvalidMessage(_))));

    let unconnected =
        Viewer::new(Scenario::read("[[producer]]\nname = 'p'\nexchange = false").unwrap());
    assert_eq!(unconnected.check_draft(), Err(SendError::UnconnectedProducer));
}

#[test]
fn a_link_made_in_mid_hop_opens_to_the_same_picture() {
    let mut viewer = Viewer::new(work_queue(3, "2s"));
    viewer.seek(seconds(3));
    viewer.publish(viewer.check_draft().unwrap());
    viewer.advance(0.3);
    assert_eq!(viewer.player().movements().count(), 1);
    let other = reopened(&viewer);
    assert_eq!((other.play_state(), svg(&other)), (PlayState::Paused, svg(&viewer)));
}

#[test]
fn two_runs_share_one_clock_and_both_get_a_message() {
    let mut viewer = Viewer::new(work_queue(3, "2s"));
    viewer.set_second_run(Some(Drawing::new(work_queue(3, "500ms"))));
    let done = |viewer: &Viewer| [0, 1].map(|run| viewer.playback.players[run].ledger().done);
    viewer.seek(seconds(3));
    assert_eq!(done(&viewer), [1, 3]);
    assert!(viewer.playback.players.iter().all(|player| player.now() == seconds(3)));

    viewer.publish(viewer.check_draft().unwrap());
    viewer.seek(seconds(60));
    assert_eq!(done(&viewer), [4, 4]);

    viewer.set_second_run(None);
    assert_eq!((viewer.playback.players.len(), viewer.active()), (1, 0));
}

#[test]
fn a_seek_to_the_end_stops_at_its_time_limit() {
    let mut viewer = Viewer::new(work_queue(5000, "100ms"));
    viewer.start_seeking(SeekTarget::End { until: Some(Span::seconds(3000)) });
    assert_eq!(viewer.seeking_time(), Some(seconds(3000)));
    while viewer.play_state() != PlayState::Playing {
        viewer.advance(0.0);
    }
    assert_eq!((viewer.playback.now(), viewer.player().ledger().done), (seconds(3000), 3000));
}

#[test]
fn a_speed_has_a_scenarios_limits_and_can_be_reset() {
    let mut viewer = Viewer::new(Scenario { speed: Some(4.0), ..work_queue(1, "1s") });
    viewer.set_speed(Some(10.0)).unwrap();
    assert!(viewer.set_speed(Some(0.0)).is_err());
    assert_eq!(viewer.playback.speed, 10.0);
    viewer.set_speed(None).unwrap();
    assert_eq!(viewer.playback.speed, 4.0);
}

#[test]
fn a_feed_hands_each_event_out_once_and_only_the_last_of_a_long_jump() {
    let (mut viewer, mut feed) = (Viewer::new(work_queue(4000, "100ms")), EventFeed::default());
    viewer.seek(seconds(2));
    let first = feed.take(viewer.player());
    assert!(!first.has_gap && first.events.iter().all(|event| event.wire().is_none()));
    assert_eq!(first.events.back().unwrap().at, seconds(2));
    assert!(feed.take(viewer.player()).events.is_empty());

    viewer.seek(seconds(3900));
    let jump = feed.take(viewer.player());
    assert_eq!((jump.has_gap, jump.events.len()), (true, 10_000));
    assert_eq!(jump.events.back().unwrap().at, seconds(3900));
}
