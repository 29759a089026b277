//! The inspector's forms, and a random user who tries everything.

use hopscope::amqp::Value;
use hopscope::editor::forms::{Answer, Control, Field, Input, Item};
use hopscope::editor::{Editor, NodeKind, Pointer, Selected};
use hopscope::examples::{self, EXAMPLES};
use hopscope::explain::Words;
use hopscope::scenario::{Fault, NodeId, Pace};
use hopscope::scene::{LinkId, LinkKind};
use hopscope::workbench::Workbench;
use proptest::prelude::*;

use crate::editing::drag;
use crate::playback::assert_in_step;
use crate::random_scenario::Dice;
use crate::support::{consumer, exchange, queue, scenario, seeded};

fn fields(items: Vec<Item>) -> Vec<Field> {
    let flatten = |item| match item {
        Item::Field(field) => vec![field],
        Item::Row(items) | Item::Group { items, .. } => fields(items),
        Item::Note(_) => Vec::new(),
    };
    items.into_iter().flat_map(flatten).collect()
}

/// Fills in the last field with this label, as a user would. A choice is named by its text.
fn fill(editor: &mut Editor, label: &str, text: &str) -> Result<(), String> {
    let words = Words::english();
    let Field { key, control, .. } =
        fields(editor.form(&words)).into_iter().rfind(|field| field.label == label).expect(label);
    let input = match control {
        Control::Text(_) | Control::Paragraph(_) => Input::Text(text.into()),
        Control::Choice { options, .. } => {
            Input::Choice(options.iter().position(|option| option == text).expect(text))
        }
        Control::Toggle(is_on) => Input::Toggle(!is_on),
        Control::Button => Input::Press,
    };
    editor.answer(&words, &Answer { key, input }).map_err(|refusal| refusal.text(&words))
}

fn inspecting(node: NodeId) -> Editor {
    let mut editor = Editor::new(examples::starter());
    editor.select([Selected::Node(node)]);
    editor
}

#[test]
fn a_rename_reaches_all_that_names_the_node() {
    let mut editor = inspecting(exchange("fallback"));
    fill(&mut editor, "Name", "rest").unwrap();
    let scenario = editor.scenario();
    assert_eq!(
        (&*scenario.bindings[2].source, &scenario.exchanges[0].arguments["alternate-exchange"]),
        ("rest", &"rest".into())
    );
    assert_eq!(
        (editor.subject(), scenario.layout.0[&exchange("rest")]),
        (Some(&Selected::Node(exchange("rest"))), [130, 400])
    );
}

#[test]
fn an_invalid_edit_gives_its_cause_and_changes_nothing() {
    let cases = [
        (queue("audit"), "Name", "billing", "there is already a queue named `billing`"),
        (
            queue("audit"),
            "Name",
            "amq.audit",
            "ACCESS_REFUSED - queue name 'amq.audit' contains reserved prefix 'amq.*'",
        ),
        (queue("audit"), "Name", " ", "`name` cannot be empty"),
        (queue("audit"), "Highest priority", "256", "{max_value_exceeded,256}"),
        (queue("audit"), "Message TTL", "5", "\"5\" is not a time with its unit"),
        (
            exchange("orders"),
            "Internal",
            "",
            "ACCESS_REFUSED - cannot publish to internal exchange 'orders'",
        ),
        (
            consumer("archiver"),
            "Prefetch",
            "many",
            "\"many\" is not a whole number from 0 to 65535",
        ),
    ];
    for (node, label, text, cause) in cases {
        let mut editor = inspecting(node);
        assert!(fill(&mut editor, label, text).unwrap_err().contains(cause), "{label} = {text}");
        assert!(!editor.can_undo());
    }
}

#[test]
fn times_become_milliseconds_and_an_emptied_field_removes_its_argument() {
    let mut editor = inspecting(queue("audit"));
    fill(&mut editor, "Message TTL", "1.5s").unwrap();
    assert_eq!(editor.scenario().queues[1].arguments["x-message-ttl"], Value::Int(1500));
    fill(&mut editor, "Message TTL", "").unwrap();
    assert!(editor.scenario().queues[1].arguments.is_empty());
}

#[test]
fn a_header_condition_has_a_typed_value() {
    let mut editor =
        Editor::new(scenario("queue=[{name='q'}]\nbinding=[{source='amq.headers',queue='q'}]"));
    editor.select([Selected::Link(LinkId {
        from: exchange("amq.headers"),
        to: queue("q"),
        kind: LinkKind::Binding,
    })]);
    let value = |editor: &Editor| editor.scenario().bindings[0].arguments["level"].clone();
    for (label, text) in [("Add header condition", ""), ("Name", "level"), ("Value", "3")] {
        fill(&mut editor, label, text).unwrap();
    }
    assert_eq!(value(&editor), "3".into());
    fill(&mut editor, "Type", "number").unwrap();
    assert_eq!(
        (value(&editor), fill(&mut editor, "Value", "high")),
        (Value::Int(3), Err("\"high\" is not a number".into()))
    );
    fill(&mut editor, "Type", "void").unwrap();
    assert_eq!(value(&editor), Value::Void);
}

#[test]
fn a_policy_made_in_the_form_shows_on_its_node() {
    let mut editor = Editor::new(examples::starter());
    fill(&mut editor, "Add policy", "").unwrap();
    fill(&mut editor, "Pattern", "^bill").unwrap();
    let policy = |name| editor.diagram().nodes[&queue(name)].look.policy.clone();
    assert_eq!((policy("billing"), policy("audit")), (Some("policy-1".into()), None));
}

const TYPED: [&str; 12] =
    ["", "0", "1", "2", "-1", "0.5", "1s", "300ms", "jobs", "other", "a.#", "<b>\"'"];

pub fn act_at_random(bench: &mut Workbench, dice: &mut Dice, words: &Words) {
    let diagram = bench.editor().diagram().clone();
    let nodes: Vec<_> = diagram.nodes.values().collect();
    let links = diagram.edges.keys().cloned().map(Selected::Link);
    let things: Vec<_> = diagram
        .nodes
        .keys()
        .cloned()
        .map(Selected::Node)
        .chain(links)
        .map(Some)
        .chain([None, None])
        .collect();
    match dice.below(20) {
        0 => drop(bench.edit(|editor| editor.add(dice.pick(&NodeKind::ALL)))),
        1..4 if !nodes.is_empty() => bench.edit(|editor| {
            let (from, to) = (dice.pick(&nodes), dice.pick(&nodes));
            let grip = dice
                .pick(&[from.port(), from.port(), from.alternate_port(), None])
                .unwrap_or(from.centre);
            let (from, to) = (editor.camera.to_screen(grip), editor.camera.to_screen(to.centre));
            drag(editor, Pointer { at: from, ..Pointer::default() }, to).ok();
        }),
        4 if dice.chance(40) => drop(bench.edit(Editor::delete_selection)),
        5 => bench.edit(dice.pick(&[Editor::undo, Editor::undo, Editor::redo, Editor::tidy])),
        6 => drop(bench.send()),
        7 if !nodes.is_empty() => {
            let node = dice.pick(&nodes).id.clone();
            let verbs = bench.player().board().fitting_verbs(&node);
            if !verbs.is_empty() {
                bench.inject(&Fault { verb: dice.pick(&verbs), target: Some(node), lasts: None });
            }
        }
        8 => bench.playback.set_pace(dice.pick(&[Pace::Teaching, Pace::Flow])),
        9..12 => bench.edit(|editor| editor.select(dice.pick(&things))),
        _ => {
            let fields = fields(bench.editor().form(words));
            let Some(Field { key, control, .. }) = (!fields.is_empty()).then(|| dice.pick(&fields))
            else {
                return;
            };
            let input = match control {
                Control::Text(_) | Control::Paragraph(_) => Input::Text(dice.pick(&TYPED).into()),
                Control::Choice { options, .. } => {
                    Input::Choice(dice.below(options.len() as u32) as usize)
                }
                Control::Toggle(is_on) => Input::Toggle(!is_on),
                Control::Button => Input::Press,
            };
            bench.edit(|editor| editor.answer(words, &Answer { key, input })).ok();
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_random_user_breaks_nothing_and_can_undo_it_all(seed: u32) {
        let (mut dice, words) = (Dice::new(seed), Words::english());
        let mut bench = Workbench::new(hopscope::scenario::Scenario { speed: None, ..dice.pick(EXAMPLES).scenario() });
        let start = bench.editor().scenario().clone();
        for _ in 0..170 {
            act_at_random(&mut bench, &mut dice, &words);
            bench.advance(0.2);
        }
        bench.playback.flush();
        assert_in_step(bench.player());
        prop_assert_eq!(&scenario(&bench.editor().scenario().to_toml()), &**bench.editor().scenario());
        while bench.editor().can_undo() {
            bench.edit(Editor::undo);
        }
        prop_assert_eq!(bench.editor().scenario(), &start);
    }
}
