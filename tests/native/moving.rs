//! Bending edges by hand, and editing on a phone.

use hopscope_engine::examples;
use hopscope_engine::scenario::{NodeId, Scenario};
use hopscope_studio::editor::{Editor, NodeKind, Pointer, Selected};
use hopscope_view::scene::Edge;
use hopscope_view::scene::geometry::{Point, point};

use crate::layout::{LAPTOP, PHONE, flaws, shown};
use crate::support::{consumer, queue, scenario, tidy};

const PAIR: &str = "queue = [{ name = 'q' }]
    consumer = [{ name = 'c', queue = 'q' }]
    layout = { queue = { q = [0, 0] }, consumer = { c = [400, 0] } }";

fn drag(editor: &mut Editor, from: Point, to: Point, is_finger: bool) {
    let [from, to] = [from, to].map(|at| Pointer {
        at: editor.camera.to_screen(at),
        is_finger,
        ..Pointer::default()
    });
    editor.press(from);
    editor.drag(to);
    editor.release(to).unwrap();
}

fn edge(editor: &Editor) -> &Edge {
    editor.diagram().edges.values().next().unwrap()
}

fn passes(editor: &Editor, at: Point) -> bool {
    edge(editor).curve.distance(at) < 1.0
}

fn centre(editor: &Editor, node: &NodeId) -> Point {
    editor.diagram().nodes[node].centre
}

#[test]
fn a_dragged_edge_passes_through_that_point_and_round_its_nodes_until_it_is_undone() {
    for bend in [point(230.0, -120.0), point(-200.0, 150.0), point(600.0, 0.0)] {
        let mut editor = shown(scenario(PAIR), LAPTOP);
        drag(&mut editor, point(230.0, 0.0), bend, false);
        assert!(passes(&editor, bend), "{bend:?}");
        assert_eq!(flaws(editor.diagram()), [""; 0]);
        editor.undo();
        assert!(!passes(&editor, bend) && !editor.can_undo());
    }
}

#[test]
fn a_bend_is_saved_follows_a_rename_and_goes_with_its_node_or_with_tidy() {
    let (mut editor, bend) = (shown(scenario(PAIR), LAPTOP), point(230.0, 100.0));
    drag(&mut editor, point(230.0, 0.0), bend, false);
    let mut saved = Scenario::read(&editor.scenario().to_toml()).unwrap();
    saved.rename(&queue("q"), &"jobs".into());
    assert!(passes(&Editor::new(saved.clone()), bend));
    saved.remove(&consumer("c"));
    assert_eq!(saved.layout.bends, []);
    tidy(&mut editor);
    assert_eq!(editor.scenario().layout.bends, []);
}

#[test]
fn the_selected_edge_is_bent_by_nudges_and_can_be_straightened() {
    let mut editor = shown(scenario(PAIR), LAPTOP);
    let straight = edge(&editor).clone();
    editor.select([Selected::Edge(straight.id.clone())]);
    assert!(!editor.can_straighten());
    (0..3).for_each(|_| editor.nudge_selection(point(0.0, 1.0)));
    assert_eq!(edge(&editor).curve.bounds().max.y, 30.0);
    assert!(editor.can_straighten());
    editor.straighten();
    assert_eq!(*edge(&editor), straight);
}

#[test]
fn a_finger_pans_from_an_edge_unless_that_is_selected() {
    let mut editor = shown(scenario(PAIR), LAPTOP);
    drag(&mut editor, point(230.0, 0.0), point(230.0, 100.0), true);
    assert!(!editor.can_undo());
    editor.select([Selected::Edge(edge(&editor).id.clone())]);
    drag(&mut editor, point(230.0, 0.0), point(230.0, 100.0), true);
    assert!(passes(&editor, point(230.0, 100.0)));
}

#[test]
fn viewing_on_a_phone_changes_nothing_that_is_saved() {
    let mut editor = shown(examples::find("retry").unwrap().scenario(), LAPTOP);
    let (saved, diagram) = (editor.scenario().clone(), editor.diagram().clone());
    editor.resize(PHONE);
    assert_ne!(editor.diagram(), &diagram);
    editor.resize(LAPTOP);
    assert_eq!((editor.scenario(), editor.diagram(), editor.can_undo()), (&saved, &diagram, false));
}

#[test]
fn a_move_on_a_phone_is_saved_for_phones_alone_until_tidy() {
    let (mut editor, node) = (shown(scenario(PAIR), PHONE), consumer("c"));
    let start = centre(&editor, &node);
    drag(&mut editor, start, start + point(50.0, 30.0), true);
    let saved = Scenario::read(&editor.scenario().to_toml()).unwrap();
    assert_eq!(centre(&shown(saved.clone(), PHONE), &node), start + point(50.0, 30.0));
    assert_eq!(centre(&shown(saved, LAPTOP), &node), point(400.0, 0.0));
    tidy(&mut editor);
    assert_eq!((centre(&editor, &node), &**editor.scenario()), (start, &scenario(PAIR)));
}

#[test]
fn what_is_added_and_connected_on_a_phone_flows_down_there_and_to_the_right_on_a_laptop() {
    let mut editor = shown(Scenario::default(), PHONE);
    editor.add(NodeKind::Consumer).unwrap();
    editor.add(NodeKind::Queue).unwrap();
    let (from, to) = (queue("queue-1"), consumer("consumer-1"));
    let (port, target) = (editor.diagram().nodes[&from].port().unwrap(), centre(&editor, &to));
    drag(&mut editor, port, target, true);
    let way = |editor: &Editor| centre(editor, &to) - centre(editor, &from);
    assert!(way(&editor).x == 0.0 && way(&editor).y > 0.0, "{:?}", way(&editor));
    editor.resize(LAPTOP);
    assert!(way(&editor).y == 0.0 && way(&editor).x > 0.0, "{:?}", way(&editor));
}
