//! Automatic layout, and labels that stay readable.

use hopscope_engine::examples::{self, EXAMPLES};
use hopscope_studio::editor::Editor;
use hopscope_view::scene::Diagram;
use hopscope_view::scene::geometry::Rect;

use crate::random_scenario::random_scenario;
use crate::support::{consumer, exchange, producer, queue, scenario};

fn overlap(rects: &[Rect]) -> bool {
    rects
        .iter()
        .enumerate()
        .any(|(index, rect)| rects[..index].iter().any(|other| other.overlaps(*rect)))
}

fn footprints(diagram: &Diagram) -> Vec<Rect> {
    diagram.nodes.values().map(|node| node.footprint()).collect()
}

#[test]
fn messages_flow_from_left_to_right_in_the_order_of_the_file() {
    let editor = Editor::new(examples::find("fanout").unwrap().scenario());
    let centre = |node| editor.diagram().nodes[&node].centre;
    assert!(
        [producer("newsroom"), exchange("news"), queue("web"), consumer("website")]
            .map(|node| centre(node).x)
            .is_sorted()
    );
    assert!(["web", "radio", "print"].map(|name| centre(queue(name)).y).is_sorted());
}

#[test]
fn nothing_overlaps_in_an_example() {
    for (id, scenario) in EXAMPLES
        .iter()
        .map(|example| (example.id, example.scenario()))
        .chain([("starter", examples::starter())])
    {
        let editor = Editor::new(scenario);
        let diagram = editor.diagram();
        let labels = diagram.edges.values().flat_map(|edge| &edge.labels).map(|label| label.bounds);
        assert!(!overlap(&footprints(diagram)), "{id}");
        assert!(
            !overlap(
                &labels.chain(diagram.nodes.values().map(|node| node.body())).collect::<Vec<_>>()
            ),
            "{id}"
        );
    }
}

#[test]
fn random_systems_are_laid_out_without_overlap_and_the_same_every_time() {
    for seed in 0..60 {
        let editor = Editor::new(random_scenario(seed));
        assert!(!overlap(&footprints(editor.diagram())), "seed {seed}");
        assert_eq!(
            editor.scenario().layout,
            Editor::new(random_scenario(seed)).scenario().layout,
            "seed {seed}"
        );
    }
}

#[test]
fn several_keys_between_one_pair_are_stacked() {
    let bindings: String = (0..6)
        .map(|n| format!("[[binding]]\nsource='amq.direct'\nqueue='q'\nkey='k{n}'\n"))
        .collect();
    let editor = Editor::new(scenario(&format!("[[queue]]\nname='q'\n{bindings}")));
    let labels = &editor.diagram().edges.values().next().unwrap().labels;
    assert_eq!(
        labels.iter().map(|label| &*label.text).collect::<Vec<_>>(),
        ["k0", "k1", "k2", "+3"]
    );
    assert!(!overlap(&labels.iter().map(|label| label.bounds).collect::<Vec<_>>()));
}
