//! The live page while it shows counts and rates in place of single messages.

use hopscope_broker::amqp::method::QueuePurge;
use hopscope_broker::time::Span;
use hopscope_engine::scenario::NodeId;
use hopscope_engine::timeline::SNAPSHOT_MESSAGES;
use hopscope_formats::live::Control;
use hopscope_studio::editor::{Pointer, Selected};
use hopscope_studio::session::*;
use hopscope_view::scene::geometry::{Direction, Point, point};

use crate::live_tab::LiveTab;

/// From the second second on, `shop` sends 5,000 messages a second for ten seconds.
const FLOOD: &str = "
    exchange=[{name='orders',type='fanout'},{name='unused',type='fanout'}]
    queue=[{name='fast'},{name='slow',arguments={x-max-length=1000}},{name='idle'}]
    binding=[{source='orders',queue='fast'},{source='orders',queue='slow'},{source='unused',queue='idle'}]
    producer=[{name='shop',exchange='orders',send=[{at='2s',every='0.2ms',count=50000}]}]
    consumer=[{name='worker',queue='fast',auto_ack=true,work='0s'}]";

fn open(scenario: &str) -> LiveTab {
    let mut page = LiveTab::open(scenario);
    page.is_hidden = true;
    resize(&mut page, point(1280.0, 700.0));
    page
}

fn resize(page: &mut LiveTab, size: Point) {
    page.apply(ViewAction::Resize { side: 0, size, covered: Default::default() });
}

fn flooded() -> LiveTab {
    let mut page = open(FLOOD);
    page.pass(8.0);
    assert!(page.project().counts().is_some());
    page
}

/// What a screen reader is told of each node and edge.
fn labels(page: &LiveTab) -> Vec<String> {
    page.tab.session.layers(0)[0].counted.iter().map(|part| part.label.clone()).collect()
}

fn has(page: &LiveTab, label: &str) -> bool {
    labels(page).iter().any(|it| it == label)
}

fn reason(page: &LiveTab) -> String {
    page.project().counts().unwrap().reason(page.tab.session.words())
}

fn places(page: &LiveTab) -> Vec<(NodeId, Point)> {
    let diagram = page.project().diagram(0);
    let nodes = diagram.nodes.values().filter(|node| &**node.id.name() != "app");
    nodes.map(|node| (node.id.clone(), node.centre)).collect()
}

#[test]
fn a_flood_shows_true_rates_and_counts_with_the_nodes_where_they_were() {
    let mut page = open(FLOOD);
    page.connect("app");
    page.apply(LiveAction::GoToPresent);
    page.pass(1.0);
    let before = places(&page);
    assert!(page.draws("jobs"));
    page.pass(7.0);
    assert!(reason(&page).starts_with("Messages come too fast"));
    assert_eq!(places(&page), before);
    for label in [
        "shop → orders: 5,000 a second",
        "orders → slow: 5,000 a second",
        "fast → worker: 5,000 a second",
        "unused → idle: 0 a second",
        "queue slow: 1,000 ready, 0 unacked",
    ] {
        assert!(has(&page, label), "{label} in {:#?}", labels(&page));
    }
    let parts = &page.tab.session.layers(0)[0].counted;
    let markup: String = parts.iter().map(|part| part.element.to_string()).collect();
    assert_eq!([markup.matches(">5,000/s<").count(), markup.matches("/s<").count()], [4, 4]);
    assert!(!page.project().is_moving());

    page.pass(9.0);
    assert!(page.project().counts().is_none());
    assert_eq!((places(&page), page.ready_and_done().0), (before, 1000));
}

#[test]
fn a_skip_does_not_count_as_time_for_the_rates() {
    let mut page = open("queue=[{name='q'}]\nproducer=[{name='p',send=[{key='q',every='100ms'}]}]");
    backlog(&mut page);
    page.apply(LiveAction::Control(Control::Skip(Span::seconds(60))));
    page.pass(4.0);
    assert!(has(&page, "p → (default): 10 a second"), "{:#?}", labels(&page));
    page.apply(LiveAction::Control(Control::Hold(true)));
    page.pass(4.0);
    assert!(has(&page, "p → (default): 0 a second"), "{:#?}", labels(&page));
}

/// Leaves this many messages in `jobs` that the history has lost its start.
fn backlog(page: &mut LiveTab) {
    page.connect("app");
    page.publish("app", 6 * SNAPSHOT_MESSAGES);
    page.pass(2.0);
}

#[test]
fn a_backlog_is_counted_until_it_has_gone() {
    let mut page = open("title='Empty'");
    backlog(&mut page);
    page.reload();
    page.pass(10.0);
    assert!(reason(&page).ends_with("until the broker holds under 20,000 messages and 16 MB."));
    assert!(has(&page, "queue jobs: 120,000 ready, 0 unacked"), "{:#?}", labels(&page));
    let (before, view) = (places(&page), page.project().editor().camera.view());
    assert!(before.iter().all(|(_, centre)| view.contains(*centre)));

    page.send("app", QueuePurge { queue: "jobs".into() });
    page.pass(4.0);
    assert!(page.project().counts().is_none());
    let jobs = before.iter().find(|(id, _)| &**id.name() == "jobs").unwrap();
    assert!(places(&page).contains(jobs));
}

#[test]
fn counts_can_be_panned_zoomed_and_described_but_not_selected() {
    let mut page = flooded();
    let (before, camera) = (places(&page), page.project().editor().camera);
    let on_node = Pointer { at: camera.to_screen(before[0].1), ..Pointer::default() };
    page.apply(PointerAction::Press { side: 0, pointer: on_node });
    page.apply(PointerAction::Release(on_node));
    assert_eq!(page.tab.session.card_place(), None);

    let moved = Pointer { at: on_node.at + point(50.0, 0.0), ..on_node };
    page.apply(PointerAction::Press { side: 0, pointer: on_node });
    page.apply(PointerAction::Move(moved));
    page.apply(PointerAction::Release(moved));
    page.pass(1.0);
    assert_eq!(page.project().editor().camera.offset, camera.offset + point(50.0, 0.0));
    assert_eq!(places(&page), before);

    let shortcut = |key: &str| {
        page.tab.session.shortcut(&KeyPress { key: key.into(), ..KeyPress::default() }).is_some()
    };
    assert_eq!(
        ["+", "f", " ", ",", "m", "e"].map(shortcut),
        [true, true, false, false, false, false]
    );
    page.apply(ViewAction::Describe { side: 0, part: Selected::Node(before[0].0.clone()) });
    page.pass(1.0);
    assert!(page.tab.session.tooltip().is_some());
}

#[test]
fn counts_turn_with_the_view_and_stay_in_it() {
    let mut page = flooded();
    resize(&mut page, point(390.0, 700.0));
    let (diagram, view) = (page.project().diagram(0), page.project().editor().camera.view());
    assert_eq!(diagram.nodes.len(), 7);
    for node in diagram.nodes.values() {
        assert!(node.direction() == Direction::Down && view.contains(node.centre), "{:?}", node.id);
    }
}

#[test]
fn a_large_system_says_what_is_left_out() {
    let queues: Vec<_> = (0..300).map(|number| format!("{{name='q{number}'}}")).collect();
    let mut page = open(&format!("queue=[{}]", queues.join(",")));
    backlog(&mut page);
    let text = page.project().counts().unwrap().left_out(page.tab.session.words());
    assert_eq!(text.unwrap(), "Only the busiest are drawn. Left out: 300 queues.");
    assert!(has(&page, "queue jobs: 120,000 ready, 0 unacked"));
    assert!(page.project().editor().is_whole_in_view());
}
