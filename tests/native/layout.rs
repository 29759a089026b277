//! Automatic layout, edges that go round nodes, and text that stays readable.

use hopscope_engine::examples::{self, EXAMPLES};
use hopscope_engine::scenario::{Layout, Scenario};
use hopscope_studio::editor::Editor;
use hopscope_studio::english;
use hopscope_studio::lesson::Lesson;
use hopscope_studio::lesson::course::COURSE;
use hopscope_view::Viewer;
use hopscope_view::scene::geometry::{Direction, Point, Rect, point};
use hopscope_view::scene::sprites::{Sprite, sprites};
use hopscope_view::scene::{Diagram, Edge, Node};

use crate::random_scenario::random_scenario;
use crate::support::{consumer, exchange, producer, queue, scenario};

/// The sizes of views that nothing covers.
pub const LAPTOP: Point = point(1280.0, 566.0);
const LAPTOP_LESSON: Point = point(932.0, 566.0);
const PROJECTOR: Point = point(1920.0, 838.0);
pub const PHONE: Point = point(390.0, 546.0);

const TWO_LOOPS: &str = r#"
exchange = [{ name = "mail", type = "topic" }, { name = "mail.later", type = "direct" }]
queue = [
  { name = "outbox", arguments = { x-dead-letter-exchange = "mail.later" } },
  { name = "soon", arguments = { x-message-ttl = 1000, x-dead-letter-exchange = "mail" } },
  { name = "in-a-while", arguments = { x-message-ttl = 60000, x-dead-letter-exchange = "mail" } },
  { name = "given-up" },
  { name = "receipts" },
]
binding = [
  { source = "mail", queue = "outbox", key = "mail.to-send.#" },
  { source = "mail", queue = "receipts", key = "mail.sent" },
  { source = "mail.later", queue = "soon", key = "first" },
  { source = "mail.later", queue = "in-a-while", key = "second" },
  { source = "mail.later", queue = "given-up", key = "third" },
]
producer = [{ name = "site", exchange = "mail" }]
consumer = [
  { name = "sender", queue = "outbox", publish = [{ exchange = "mail", key = "mail.sent" }] },
  { name = "archive", queue = "receipts" },
]"#;

pub fn shown(scenario: Scenario, view: Point) -> Editor {
    let mut editor = Editor::new(scenario);
    editor.resize(view);
    editor
}

fn overlap(rects: &[Rect]) -> bool {
    rects
        .iter()
        .enumerate()
        .any(|(index, rect)| rects[..index].iter().any(|other| other.overlaps(*rect)))
}

/// Each edge through a node, and each label that covers something or has left its edge.
pub fn flaws(diagram: &Diagram) -> Vec<String> {
    let name = |edge: &Edge| format!("{} → {}", edge.id.from.name(), edge.id.to.name());
    let crosses =
        |edge: &Edge, rect: Rect| edge.curve.segments().iter().any(|&it| rect.is_crossed_by(it));
    let mut flaws = Vec::new();
    for node in diagram.nodes.values() {
        let parts = [node.body(), node.title_bounds(), node.caption_bounds()];
        for other in diagram.nodes.values().filter(|other| other.id < node.id) {
            if other.footprint().overlaps(node.footprint()) {
                flaws.push(format!("{} overlaps {}", node.id.name(), other.id.name()));
            }
        }
        for edge in diagram.edges.values() {
            if parts.iter().any(|&part| crosses(edge, part)) {
                flaws.push(format!("{} crosses {}", name(edge), node.id.name()));
            }
            if edge.labels.iter().any(|it| parts.iter().any(|part| part.overlaps(it.bounds))) {
                flaws.push(format!("a label of {} covers {}", name(edge), node.id.name()));
            }
        }
    }
    for edge in diagram.edges.values() {
        let Some(labels) = edge.labels.iter().map(|it| it.bounds).reduce(Rect::union) else {
            continue;
        };
        if edge.curve.distance(labels.centre()) > 2.0 {
            flaws.push(format!("the labels of {} are not on it", name(edge)));
        }
        for other in diagram.edges.values().filter(|other| other.id != edge.id) {
            let covers = |label: Rect| {
                crosses(other, label) || other.labels.iter().any(|it| it.bounds.overlaps(label))
            };
            if edge.labels.iter().any(|label| covers(label.bounds)) {
                flaws.push(format!("a label of {} covers {}", name(edge), name(other)));
            }
        }
    }
    for line in diagram.connections.iter().flat_map(|it| it.lines()) {
        let nodes = diagram.nodes.values();
        let parts = nodes.flat_map(|it| [it.body(), it.title_bounds(), it.caption_bounds()]);
        let labels = diagram.edges.values().flat_map(|it| &it.labels).map(|it| it.bounds);
        if parts.chain(labels).any(|part| line.segments().iter().any(|&it| part.is_crossed_by(it)))
        {
            flaws.push("a channel crosses a node or a label".into());
        }
    }
    flaws
}

/// Every example, and every lesson's start and solution, each with its view on a laptop.
fn content() -> Vec<(String, Scenario, Point)> {
    let examples = EXAMPLES.iter().map(|it| (format!("example {}", it.id), it.scenario(), LAPTOP));
    let lessons = COURSE.iter().flat_map(|unit| {
        let lesson = Lesson::read(unit.text).unwrap();
        [("start", lesson.start.clone()), ("solution", lesson.solution())]
            .map(|(part, scenario)| (format!("{part} of {}", unit.id), scenario, LAPTOP_LESSON))
    });
    examples.chain(lessons).chain([("starter".into(), examples::starter(), LAPTOP)]).collect()
}

fn assert_no_flaws(scenarios: impl IntoIterator<Item = (String, Scenario)>) {
    let mut found = Vec::new();
    for (id, scenario) in scenarios {
        for view in [LAPTOP, PHONE] {
            let flaws = flaws(shown(scenario.clone(), view).diagram());
            found.extend(flaws.iter().map(|flaw| format!("{id}, {} wide: {flaw}", view.x)));
        }
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn messages_flow_to_the_right_or_on_a_phone_down_in_the_order_of_the_file() {
    for (view, turn) in [(LAPTOP, (|at| at) as fn(_) -> _), (PHONE, |at: Point| point(at.y, at.x))]
    {
        let editor = shown(examples::find("fanout").unwrap().scenario(), view);
        let centre = |node| turn(editor.diagram().nodes[&node].centre);
        let chain = [producer("newsroom"), exchange("news"), queue("web"), consumer("website")];
        assert!(chain.map(|node| centre(node).x).is_sorted_by(|a, b| a < b));
        assert!(["web", "radio", "print"].map(|name| centre(queue(name)).y).is_sorted());
    }
}

#[test]
fn nothing_is_covered_or_crossed_in_an_example_or_a_lesson() {
    assert_no_flaws(content().into_iter().map(|(id, scenario, _)| (id, scenario)));
}

#[test]
fn nothing_is_covered_or_crossed_in_an_automatic_layout() {
    let by_hand = content().into_iter().filter(|(_, it, _)| it.layout != Layout::default());
    let tidied = by_hand.map(|(id, it, _)| (id, Scenario { layout: Layout::default(), ..it }));
    let random = (0..100).map(|seed| (format!("seed {seed}"), random_scenario(seed)));
    assert_no_flaws(tidied.chain(random).chain([("two loops".into(), scenario(TWO_LOOPS))]));
}

#[test]
fn a_layout_is_the_same_every_time() {
    for seed in 0..20 {
        let [first, second] = [seed; 2].map(|seed| Editor::new(random_scenario(seed)));
        assert_eq!(first.diagram(), second.diagram(), "seed {seed}");
    }
}

#[test]
fn a_way_back_goes_round_the_outside() {
    let editor = Editor::new(scenario(TWO_LOOPS));
    let diagram = editor.diagram();
    let between = diagram.nodes[&exchange("mail.later")].footprint();
    let column = diagram.nodes[&queue("outbox")].footprint();
    let column = column.union(diagram.nodes[&queue("receipts")].footprint());
    for from in [queue("soon"), queue("in-a-while")] {
        let back = diagram.edges_from(&from).next().unwrap();
        let reach = back.curve.bounds();
        assert!(reach.min.y < column.min.y || reach.max.y > column.max.y, "{from:?}");
        assert!(!back.curve.segments().iter().any(|&it| between.is_crossed_by(it)));
    }
}

#[test]
fn an_edge_goes_round_a_node_that_was_put_in_its_way() {
    let editor = Editor::new(scenario(
        "queue = [{ name = 'a' }, { name = 'in-the-way' }]
        consumer = [{ name = 'c', queue = 'a' }]
        layout = { queue = { a = [0, 0], in-the-way = [300, 0] }, consumer = { c = [600, 0] } }",
    ));
    assert_eq!(flaws(editor.diagram()), [""; 0]);
}

#[test]
fn an_edge_goes_round_a_note() {
    let editor = Editor::new(scenario(
        "queue = [{ name = 'a' }]
        consumer = [{ name = 'c', queue = 'a' }]
        note = [{ text = 'In the way', position = [250, -20] }]
        layout = { queue = { a = [0, 0] }, consumer = { c = [600, 0] } }",
    ));
    let (diagram, note) = (editor.diagram(), editor.diagram().notes[0].bounds);
    let line = diagram.edges_from(&queue("a")).next().unwrap().curve.segments();
    assert!(!line.into_iter().any(|it| note.is_crossed_by(it)));
}

#[test]
fn a_moving_chip_leaves_every_label_readable() {
    for (view, reduces_motion) in [(LAPTOP, false), (PHONE, false), (PHONE, true)] {
        let mut viewer = Viewer::new(examples::find("topic").unwrap().scenario());
        viewer.turn_for_view(view);
        viewer.playback.set_reduced_motion(reduces_motion);
        let (diagram, words, mut passing) = (viewer.diagram(0), english(), 0);
        let labels: Vec<_> = diagram.edges.values().flat_map(|it| &it.labels).collect();
        for _ in 0..300 {
            viewer.advance(0.02);
            for sprite in sprites(viewer.player(), &diagram, &words, diagram.bounds().unwrap()) {
                let Sprite::Chip(chip) = sprite else { continue };
                let is_within =
                    |gap| labels.iter().any(|it| it.bounds.grown(gap).contains(chip.at));
                assert!(!is_within(5.0) || chip.opacity <= 0.25, "{view:?} {:?}", chip.at);
                passing += usize::from(is_within(30.0) && chip.opacity == 1.0);
            }
        }
        assert!(passing > 10, "{view:?} {reduces_motion}");
    }
}

#[test]
fn every_example_and_lesson_fits_a_laptop_with_text_of_12_px() {
    let too_large = content().into_iter().filter_map(|(id, scenario, view)| {
        let mut editor = shown(scenario, view);
        editor.fit();
        (editor.camera.zoom * Node::SMALLEST_FONT < 12.0).then_some(id)
    });
    assert_eq!(Vec::from_iter(too_large), [""; 0]);
}

#[test]
fn every_example_and_lesson_fits_a_projector_with_text_of_20_px() {
    let too_large = content().into_iter().filter_map(|(id, scenario, _)| {
        let editor = shown(scenario, PROJECTOR);
        let needed = editor.diagram().bounds()?.size() * (20.0 / Node::SMALLEST_FONT);
        let room = editor.camera.clear_area().size();
        (needed.x > room.x || needed.y > room.y).then_some(id)
    });
    assert_eq!(Vec::from_iter(too_large), [""; 0]);
}

#[test]
fn a_diagram_that_does_not_fit_stays_readable_and_starts_at_its_producer_until_fit_is_pressed() {
    let mut editor = shown(scenario(TWO_LOOPS), point(390.0, 326.0));
    let shows =
        |editor: &Editor, node| editor.camera.view().contains(editor.diagram().nodes[&node].centre);
    assert!(editor.camera.zoom * Node::SMALLEST_FONT >= 12.0);
    assert!(shows(&editor, producer("site")) && !shows(&editor, queue("soon")));
    editor.fit();
    assert!(editor.diagram().nodes.keys().all(|node| shows(&editor, node.clone())));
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

#[test]
fn moving_chips_never_cover_each_other_in_a_busy_loop() {
    let mut viewer = Viewer::new(examples::find("retry").unwrap().scenario());
    let (diagram, mut most) = (viewer.diagram(0), 0);
    let is_on_its_way = |at: &Point| diagram.nodes.values().all(|it| !it.body().contains(*at));
    for _ in 0..60 {
        viewer.advance(0.05);
        let sprites = sprites(viewer.player(), &diagram, &english(), diagram.bounds().unwrap());
        let chips = sprites.iter().filter_map(|sprite| match sprite {
            Sprite::Chip(chip) => Some(chip.at).filter(is_on_its_way),
            _ => None,
        });
        let chips: Vec<_> = chips.map(|at| Rect::around(at, point(20.0, 20.0))).collect();
        assert!(!overlap(&chips));
        most = most.max(chips.len());
    }
    assert!(most > 6, "{most}");
}

#[test]
fn a_narrow_widget_runs_down_unless_it_is_too_low_for_that() {
    let mut viewer = Viewer::new(examples::find("hello-world").unwrap().scenario());
    let directions =
        [(360.0, 500.0), (360.0, 280.0), (360.0, 120.0), (900.0, 500.0)].map(|(x, y)| {
            viewer.turn_for_view(point(x, y));
            viewer.diagram(0).nodes[&producer("sender")].direction()
        });
    assert_eq!(directions, [Direction::Down, Direction::Down, Direction::Right, Direction::Right]);
}
