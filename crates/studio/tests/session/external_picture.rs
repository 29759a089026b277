//! Where external clients and what they declare are drawn, and how they are inspected.

use std::collections::BTreeMap;

use hopscope_broker::amqp::Value;
use hopscope_broker::time::{Span, Time};
use hopscope_engine::scenario::{NodeId, Pace};
use hopscope_engine::timeline::Timeline;
use hopscope_studio::editor::Pointer;
use hopscope_studio::session::*;
use hopscope_view::explain::plain;
use hopscope_view::picture::latest_event;
use hopscope_view::scene::geometry::{Point, point};
use hopscope_view::scene::{Diagram, node_status};
use hopscope_view::{Drawing, Viewer, ViewerSetup};
use serde_json::json;

use crate::programs::*;
use crate::tab::Tab;

fn centres(diagram: &Diagram) -> BTreeMap<String, Point> {
    diagram.nodes.values().map(|node| (node.id.name().to_string(), node.centre)).collect()
}

pub fn shown(tab: &Tab) -> BTreeMap<String, Point> {
    centres(&tab.session.project().diagram(0))
}

#[track_caller]
fn assert_flows_right(centres: &BTreeMap<String, Point>, names: &[&str]) {
    let xs: Vec<_> = names.iter().map(|name| centres[*name].x).collect();
    assert!(xs.is_sorted_by(|a, b| a < b), "{names:?}: {centres:?}");
}

#[track_caller]
pub fn assert_no_overlap(diagram: &Diagram) {
    let nodes: Vec<_> = diagram.nodes.values().collect();
    for (index, a) in nodes.iter().enumerate() {
        for b in &nodes[..index] {
            assert!(!a.footprint().overlaps(b.footprint()), "{:?} and {:?}", a.id, b.id);
        }
    }
}

pub fn status(tab: &Tab, name: &str) -> Vec<String> {
    let project = tab.session.project();
    let node = project.diagram(0).nodes[&tab.node(name).unwrap()].clone();
    let lines = node_status::status(&node, project.player(), tab.session.words()).lines;
    lines.into_iter().map(|(text, _)| text).collect()
}

/// A viewer that gets the journal as it grows, and so cannot look ahead.
struct Follower(Viewer);

impl Follower {
    fn of(programs: &Programs) -> Follower {
        let drawing = Drawing::new(programs.scenario.as_ref().clone());
        let timeline = Timeline::new(drawing.scenario.clone(), 1);
        Follower(ViewerSetup::follow(timeline, drawing, None).start())
    }

    fn look(&mut self, Programs { run, .. }: &Programs) -> BTreeMap<String, Point> {
        let known = self.0.player().timeline().journal().1.len();
        self.0.take_entries(run.journal()[known..].to_vec(), run.position());
        self.0.go_to_present();
        assert_no_overlap(&self.0.diagram(0));
        centres(&self.0.diagram(0))
    }
}

#[test]
fn a_client_goes_to_its_side_once_its_role_is_known_and_no_other_node_moves() {
    let mut programs = Programs::new();
    let mut follower = Follower::of(&programs);
    programs
        .start("worker", &[exchange("work", "direct"), queue("jobs"), bind("work", "jobs", "")]);
    let mut before = follower.look(&programs);
    programs.wait(Span::seconds(1));
    programs.send("worker", &[consume("jobs")]);
    before.insert("worker".into(), follower.look(&programs)["worker"]);

    for (client, methods) in [
        ("sender", vec![publish("work", "", "x")]),
        ("worker 2", vec![consume("jobs")]),
        ("auditor", vec![queue("audit"), bind("work", "audit", ""), consume("audit")]),
        ("idle", vec![]),
    ] {
        programs.wait(Span::seconds(1));
        programs.start(client, &methods);
        let now = follower.look(&programs);
        assert!(before.iter().all(|(name, centre)| now[name] == *centre), "{client}");
        before = now;
    }
    assert_flows_right(&before, &["sender", "work", "jobs", "worker"]);
    assert_flows_right(&before, &["work", "audit", "auditor"]);
    assert_eq!(before["worker"].x, before["worker 2"].x);
}

#[test]
fn a_name_that_a_consumer_takes_over_from_a_publisher_moves_behind_the_queue() {
    let mut programs = Programs::new();
    let mut follower = Follower::of(&programs);
    programs.start("pika", &[queue("hello"), publish("", "hello", "x")]);
    programs.exit("pika");
    assert_flows_right(&follower.look(&programs), &["pika", "", "hello"]);
    programs.wait(Span::seconds(1));
    programs.start("pika", &[consume("hello")]);
    assert_flows_right(&follower.look(&programs), &["", "hello", "pika"]);
    assert_eq!(follower.0.diagram(0).edges.len(), 2);
}

#[test]
fn exchange_bindings_and_dead_letters_run_forward_in_whichever_order_they_are_declared() {
    let mut programs = Programs::new();
    let declarations = [
        exchange("dlx", "fanout"),
        queue("dead"),
        bind("dlx", "dead", ""),
        queue_with("jobs", json!({"x-dead-letter-exchange": "dlx"})),
        exchange("inner", "topic"),
        bind("inner", "jobs", "#"),
        exchange("outer", "topic"),
        json!({"do": "exchange.bind", "source": "outer", "destination": "inner", "routing_key": "#"}),
        publish("outer", "a", "x"),
    ];
    programs.start("app", &declarations);
    programs.start("worker", &[consume("jobs")]);
    let mut tab = programs.open();
    assert_flows_right(&shown(&tab), &["app", "outer", "inner", "jobs", "dlx", "dead"]);
    assert_no_overlap(&tab.session.project().diagram(0));

    tab.resize(390.0, 800.0);
    let turned = shown(&tab).into_iter().map(|(name, at)| (name, point(at.y, at.x))).collect();
    assert_flows_right(&turned, &["app", "outer", "inner", "jobs", "dlx", "dead"]);
    assert_no_overlap(&tab.session.project().diagram(0));
}

#[test]
fn a_caller_stands_before_the_exchange_and_its_server_after_the_queue() {
    let (programs, replies) = remote_procedure_call();
    let centres = shown(&programs.open());
    assert_flows_right(&centres, &["caller", "", "rpc", "server"]);
    assert_eq!(centres[&*replies].x, centres["caller"].x);
}

#[test]
fn a_page_that_gets_a_programs_declarations_one_by_one_lays_them_out_as_a_whole() {
    let mut programs = Programs::new();
    let mut follower = Follower::of(&programs);
    programs.start("worker", &[]);
    for method in [
        exchange("retry", "direct"),
        queue_with("wait", json!({"x-dead-letter-exchange": "work"})),
        bind("retry", "wait", ""),
        exchange("work", "direct"),
        queue_with("jobs", json!({"x-dead-letter-exchange": "retry"})),
        bind("work", "jobs", ""),
        consume("jobs"),
    ] {
        programs.wait(Span::millis(5));
        programs.send("worker", &[method]);
        follower.look(&programs);
    }
    let before = follower.look(&programs);
    assert_flows_right(&before, &["work", "jobs", "retry", "wait"]);

    programs.wait(Span::seconds(1));
    programs.start("late", &[publish("retry", "", "x")]);
    let now = follower.look(&programs);
    assert!(before.iter().all(|(name, centre)| now[name] == *centre));
}

#[test]
fn the_sentence_stays_with_a_lost_message_when_its_program_exits() {
    let mut programs = Programs::new();
    programs.start("pika", &[publish("", "nowhere", "x")]);
    programs.start("idle", &[]);
    programs.wait(Span::millis(10));
    programs.exit("pika");
    let latest = |tab: Tab| latest_event(tab.session.project(), tab.session.words()).unwrap().0;
    assert!(latest(programs.open()).is_loss());
    programs.wait(Span::seconds(5));
    programs.exit("idle");
    assert_eq!(latest(programs.open()).client, Some(NodeId::External("idle".into())));
}

#[test]
fn external_nodes_join_a_scenarios_nodes_without_moving_them() {
    let mut programs = Programs::beside(
        "exchange=[{name='shop',type='fanout'}]\nqueue=[{name='orders',durable=true}]\n\
         binding=[{source='shop',queue='orders'}]\nconsumer=[{name='packer',queue='orders'}]",
    );
    let mut follower = Follower::of(&programs);
    let before = follower.look(&programs);
    programs.start("web", &[publish("shop", "", "x")]);
    programs.start("helper", &[consume("orders")]);
    let now = follower.look(&programs);
    assert!(before.iter().all(|(name, centre)| now[name] == *centre));
    assert_flows_right(&now, &["web", "shop", "orders", "helper"]);
}

#[test]
fn a_program_that_exits_at_once_stays_on_screen_once_however_often_it_runs() {
    for (pace, has_own_name) in [(Pace::Teaching, false), (Pace::Flow, false), (Pace::Flow, true)] {
        let (mut programs, mut name) = (Programs::new(), String::new());
        for run in 0..10 {
            name = if has_own_name { format!("sender-{run}") } else { "pika".into() };
            programs.start(&name, &[queue("hello"), publish("", "hello", "Hello")]);
            programs.exit(&name);
        }
        programs.start("set-up", &[queue("hello")]);
        programs.exit("set-up");
        let mut tab = programs.open();
        tab.apply(RunAction::Restart);
        tab.apply(RunAction::SetPace(pace));
        tab.apply(RunAction::Play);
        tab.play_until_still();
        assert_eq!(Vec::from_iter(shown(&tab).into_keys()), ["", "hello", &name]);
        assert_eq!(tab.session.project().diagram(0).edges.len(), 2);
        assert_eq!(status(&tab, &name).last().unwrap(), "disconnected");
        assert_eq!(status(&tab, "hello"), ["10 ready"]);
    }
}

#[test]
fn a_client_that_was_refused_stays_with_its_error() {
    let mut programs = Programs::new();
    programs.start("pika", &[consume("missing")]);
    programs.exit("pika");
    let lines = status(&programs.open(), "pika");
    assert!(lines[0].contains("NOT_FOUND") && lines[1] == "disconnected", "{lines:?}");
}

#[test]
fn two_hundred_queues_fill_several_columns_and_can_be_searched() {
    let mut programs = Programs::new();
    programs.start("app", &[exchange("events", "topic")]);
    for name in (0..200).map(|index| format!("queue-{index}")) {
        programs.send("app", &[queue(&name), bind("events", &name, &name)]);
    }
    let mut tab = programs.open();
    let diagram = tab.session.project().diagram(0);
    assert_no_overlap(&diagram);
    let size = diagram.bounds().unwrap().size();
    assert!((0.5..3.0).contains(&(size.x / size.y)), "{size:?}");

    assert!(tab.session.navigator().unwrap().is_large);
    tab.apply(NavigatorAction::Search("queue-137".into()));
    tab.apply(NavigatorAction::RevealMarked);
    let camera = tab.session.project().editor().camera;
    assert!(camera.zoom > 0.5 && camera.view().contains(shown(&tab)["queue-137"]));
    assert!(tab.session.card_place().is_some());
}

pub fn pointer_at(tab: &Tab, at: Point) -> Pointer {
    Pointer { at: tab.session.project().editor().camera.to_screen(at), ..Pointer::default() }
}

fn shop() -> Programs {
    let mut programs = Programs::new();
    programs.start("shop", &[exchange("orders", "direct"), queue("eu"), queue("us")]);
    programs.send("shop", &[bind("orders", "eu", "eu"), bind("orders", "us", "us")]);
    programs.start("packer", &[prefetch(5), consume("eu")]);
    programs.wait(Span::seconds(1));
    programs.send("shop", &[publish("orders", "eu", "tea")]);
    programs
}

#[test]
fn an_external_node_has_a_card_and_can_be_moved_but_not_deleted() {
    let mut tab = shop().open();
    let start = shown(&tab)["packer"];
    let pointer = pointer_at(&tab, start);
    tab.apply(PointerAction::Press { side: 0, pointer });
    tab.apply(PointerAction::Release(pointer));
    assert!(tab.session.card_place().is_some());
    let details = Value::Table(tab.session.project().external_details()).to_string();
    assert!(details.contains("prefetch_count") && details.contains("guest"), "{details}");
    tab.apply(EditAction::DeleteSelection);
    assert!(tab.has_node("packer") && !tab.session.project().editor().can_undo());

    let (from, goal) = (start + point(0.0, 22.0), start + point(40.0, 200.0));
    let to = pointer_at(&tab, goal + point(0.0, 22.0));
    tab.apply(PointerAction::Press { side: 0, pointer: pointer_at(&tab, from) });
    tab.apply(PointerAction::Move(to));
    tab.apply(PointerAction::Release(to));
    tab.apply(EditAction::Nudge(point(1.0, 0.0)));
    let goal = goal + point(10.0, 0.0);
    assert_eq!(shown(&tab)["packer"], goal);

    let mut other = Tab::open("learn");
    other.visit_url(&tab.share_link());
    other.play_until_still();
    assert_eq!(shown(&other), shown(&tab));

    tab.seek(Time::START);
    assert!(tab.session.card_place().is_none());
    tab.seek(Time::START + Span::seconds(2));
    assert_eq!(shown(&tab)["packer"], goal);
}

#[test]
fn why_not_and_the_message_form_know_external_queues_and_exchanges() {
    let mut tab = shop().open();
    tab.apply(DebugAction::Follow(1));
    let Some(NodeId::Queue(us)) = tab.node("us") else { panic!() };
    tab.apply(DebugAction::AskWhyNot(Some(us.clone())));
    let question = tab.session.why_not(&tab.session.project().journey().unwrap());
    assert_eq!(question.queues, [us]);
    let answer = question.answer.as_ref().unwrap();
    assert!(plain(&answer.reason).contains("orders") && answer.checks.len() == 1);

    tab.select("orders");
    tab.apply(SendAction::Type(MessageField::RoutingKey, "us".into()));
    tab.apply(SendAction::Send);
    tab.seek(Time::START + Span::seconds(2));
    assert_eq!(status(&tab, "us"), ["1 ready"]);
    assert!(!tab.session.project().editor().can_undo());
}

#[test]
fn the_ledger_counts_a_second_delivery_to_an_external_client_as_a_repeat() {
    let mut programs = shop();
    programs.exit("packer");
    programs.start("packer", &[consume("eu"), ack(1)]);
    let ledger = programs.open().session.project().player().ledger();
    assert_eq!((ledger.copies, ledger.done, ledger.unacked, ledger.repeats), (1, 1, 0, 1));
}
