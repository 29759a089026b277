//! Big systems: their layout, search, focus and sample traffic.

#[path = "../support/big_system.rs"]
mod big_system;

use std::collections::BTreeSet;

use big_system::big_system;
use hopscope_broker::Address;
use hopscope_engine::scenario::{NodeId, Scenario};
use hopscope_engine::sim::dry_run;
use hopscope_studio::editor::{Editor, NodeKind, Selected, with_sample_traffic};
use hopscope_studio::job::{self, Job};
use hopscope_view::scene::Diagram;
use hopscope_view::scene::geometry::{Rect, point};
use serde_json::json;

use crate::importing::import;
use crate::support::{Run, exchange, queue, scenario, time};

const RETRY_LOOPS: &str = include_str!("../fixtures/retry-loops.json");
const TWO_VHOSTS: &str = include_str!("../fixtures/definitions.json");

/// The first two rectangles that overlap, among the nodes' bodies and texts and the edges' labels.
fn first_overlap(diagram: &Diagram) -> Option<(Rect, Rect)> {
    let nodes =
        diagram.nodes.values().flat_map(|it| [it.body(), it.title_bounds(), it.caption_bounds()]);
    let labels = diagram.edges.values().flat_map(|edge| &edge.labels).map(|label| label.bounds);
    let mut rects: Vec<_> = nodes.chain(labels).map(|rect| rect.grown(-0.1)).collect();
    rects.sort_by(|a, b| a.min.y.total_cmp(&b.min.y));
    rects.iter().enumerate().find_map(|(index, &rect)| {
        let mut level = rects[index + 1..].iter().take_while(|other| other.min.y < rect.max.y);
        Some((rect, *level.find(|other| other.overlaps(rect))?))
    })
}

/// Long names and keys, several sources for a queue, and one delay queue that all dead letters share.
fn irregular_system(queues: usize) -> Scenario {
    let name = |n: usize| format!("warehouse.{}{n}", "picking.".repeat(n % 4));
    let bindings = (0..queues * 2).map(|n| {
        json!({
            "source": (["amq.topic", "amq.topic", "amq.direct"][n % 3]), "destination": name(n * n % queues),
            "destination_type": "queue", "routing_key": format!("stock.{}{n}", "reserved.".repeat(n % 3)),
        })
    });
    let delayed =
        json!({"source": "amq.fanout", "destination": "delay", "destination_type": "queue"});
    let delay =
        json!({"name": "delay", "arguments": {"x-message-ttl": 9, "x-dead-letter-exchange": ""}});
    let file = json!({
        "policies": [{"name": "dead-letters-of-the-whole-warehouse", "pattern": "^w", "definition": {"dead-letter-exchange": "amq.fanout"}}],
        "queues": Vec::from_iter((0..queues).map(|n| json!({"name": name(n)})).chain([delay])),
        "bindings": Vec::from_iter(bindings.chain([delayed])),
    });
    import(file).scenario
}

#[test]
fn no_node_or_label_overlaps_another_with_traffic_or_without() {
    let large_systems =
        [(1, 60), (7, 120), (90, 120)].map(|(x, q)| import(big_system(x, q)).scenario);
    for (index, scenario) in
        [7, 19, 31, 37, 83].map(irregular_system).into_iter().chain(large_systems).enumerate()
    {
        let mut editor = Editor::new(scenario);
        assert_eq!(first_overlap(editor.diagram()), None, "system {index}");
        editor.replace(Job::new(job::add_traffic(&editor)).finish()).unwrap();
        assert_eq!(first_overlap(editor.diagram()), None, "system {index} with traffic");
    }
}

#[test]
fn a_thousand_queues_on_one_exchange_make_a_block_in_which_each_names_its_source() {
    let editor = Editor::new(import(big_system(1, 1000)).scenario);
    let (diagram, size) = (editor.diagram(), editor.diagram().bounds().unwrap().size());
    assert!((0.5..2.0).contains(&(size.x / size.y)), "{size:?}");
    let into = diagram.edges.values().find(|edge| edge.id.to == queue("service-7")).unwrap();
    assert_eq!(into.labels[0].text, "events-0 › item7.step0.*");
    assert!(into.curve.rough_length() < 100.0);
    assert_eq!(&*diagram.nodes[&exchange("events-0")].look.badges[0].1, "1000");
}

#[test]
fn a_large_diagram_opens_at_a_readable_zoom_and_stays_fitted_after_fit() {
    let mut editor = Editor::new(import(big_system(3, 200)).scenario);
    editor.resize(point(800.0, 600.0));
    let first = editor.diagram().nodes[&exchange("events-0")].centre;
    assert!(!editor.is_far() && editor.camera.clear_view().contains(first));
    editor.fit();
    editor.resize(point(810.0, 600.0));
    assert!(editor.is_far());
}

fn names(editor: &Editor) -> Vec<&str> {
    editor.diagram().nodes.keys().map(|node| &**node.name()).collect()
}

#[test]
fn a_focus_shows_upstream_and_downstream_with_lines_and_leaves_the_drawing_alone() {
    let mut editor = Editor::new(import(big_system(3, 100)).scenario);
    let (before, whole) = (editor.scenario().clone(), editor.diagram().clone());
    editor.focus(Some(queue("service-3")));
    assert_eq!(
        names(&editor),
        ["amq.fanout", "events-0", "events-1", "events-2", "dead", "service-3"]
    );
    assert!(editor.diagram().edges.values().all(|edge| edge.stub.is_none()));
    assert_eq!(editor.drawing().diagram_of(&before), **editor.diagram());
    let place = |editor: &Editor| editor.diagram().nodes[&queue("dead")].centre;
    let start = place(&editor);
    editor.select([Selected::Node(queue("dead"))]);
    editor.nudge_selection(point(1.0, 0.0));
    assert_eq!(place(&editor), start + point(10.0, 0.0));
    editor.focus(None);
    assert_eq!((editor.scenario(), editor.diagram()), (&before, &whole));
}

#[test]
fn a_focus_ends_when_its_node_is_deleted_or_a_node_is_added() {
    let mut editor = Editor::new(import(TWO_VHOSTS).scenario);
    editor.focus(Some(queue("pager")));
    editor.select([Selected::Node(queue("pager"))]);
    editor.delete_selection().unwrap();
    assert!(editor.scope().focus.is_none() && names(&editor).contains(&"billing"));
    editor.focus(Some(queue("billing")));
    editor.add(NodeKind::Queue).unwrap();
    assert!(names(&editor).contains(&"queue-1"));
}

#[test]
fn a_search_lists_the_chosen_vhost_first_and_a_result_can_switch_to_another() {
    let mut editor = Editor::new(import(TWO_VHOSTS).scenario);
    editor.show_vhost(Some("staging".into()));
    assert_eq!(names(&editor), ["orders", "billing"]);
    let staged = NodeId::Queue(Address::new(&"staging".into(), &"billing".into()));
    assert_eq!(editor.search(" ING bill").0, [&staged, &queue("billing")]);
    assert!(editor.search(" ").0.is_empty());
    editor.reveal_node(&queue("billing"));
    assert_eq!(editor.scope().vhost.as_deref(), Some("/"));
    assert_eq!(editor.single_selection(), Some(&Selected::Node(queue("billing"))));
}

#[test]
fn sample_traffic_matches_bindings_of_every_type_even_behind_an_internal_exchange() {
    let bare = scenario(
        r##"
        exchange = [
            { name = "inner", type = "topic", internal = true },
            { name = "front", type = "direct", arguments = { alternate-exchange = "spare" } },
            { name = "spare", type = "fanout", internal = true },
        ]
        queue = [{ name = "d" }, { name = "f" }, { name = "t" }, { name = "h" }, { name = "any" }, { name = "i" }, { name = "s" }, { name = "alone" }]
        binding = [
            { source = "front", queue = "d", key = "a.*" },
            { source = "amq.fanout", queue = "f" },
            { source = "amq.topic", queue = "t", key = "#.x.*" },
            { source = "amq.headers", queue = "h", arguments = { n = 1, there = { "$type" = "void" } } },
            { source = "amq.headers", queue = "any", arguments = { x-match = "any-with-x", x-n = "1" } },
            { source = "amq.topic", exchange = "inner", key = "order.*" },
            { source = "inner", queue = "i", key = "*.eu" },
            { source = "spare", queue = "s" },
        ]"##,
    );
    let with_traffic = with_sample_traffic(&bare, |_| true);
    assert_eq!((with_traffic.check(), with_traffic.consumers.len()), (Ok(()), bare.queues.len()));
    let totals = Run::of(with_traffic).totals();
    assert!(totals.lost == 0 && totals.consumers.values().all(|it| it.done > 0), "{totals:?}");
}

#[test]
fn sample_traffic_sends_one_message_round_a_retry_loop_that_policies_make() {
    let with_traffic = with_sample_traffic(&import(RETRY_LOOPS).scenario, |_| true);
    assert_eq!((with_traffic.producers.len(), with_traffic.consumers.len()), (1, 1));
    let run = Run::of(with_traffic);
    assert_eq!(run.delivery_seconds("consumer-1"), [0.0, 60.5]);
    assert_eq!((run.sim.now(), run.totals().consumers["consumer-1"].done), (time("61s"), 1));
}

#[test]
fn sample_traffic_is_for_the_part_that_is_shown_and_can_be_undone() {
    let mut editor = Editor::new(import(big_system(3, 100)).scenario);
    editor.focus(Some(queue("service-3")));
    editor.replace(Job::new(job::add_traffic(&editor)).finish()).unwrap();
    let (scenario, broker) = (editor.scenario(), editor.scenario().declared().broker);
    let routes = scenario.producers.iter().flat_map(|producer| {
        let from = Address::new(&producer.vhost, producer.exchange.0.as_ref().unwrap());
        Vec::from_iter(producer.send.iter().map(|line| dry_run(&broker, &from, line).unwrap()))
    });
    let reached: BTreeSet<_> = routes.flat_map(|it| Vec::from_iter(it.queues().cloned())).collect();
    assert_eq!(reached, ["service-3".into()].into());
    assert!(!editor.lacks_traffic());
    editor.undo();
    assert!(editor.lacks_traffic());
}
