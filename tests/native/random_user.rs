//! A user who does anything at all: gestures, edits, undos and rewinds.

use hopscope::editor::forms::{Answer, Control, Input};
use hopscope::editor::{Editor, NodeKind, Pointer};
use hopscope::examples::{self, EXAMPLES};
use hopscope::explain::Words;
use hopscope::picture::Subject;
use hopscope::scenario::{Fault, Pace, Scenario, Verb};
use hopscope::scene::geometry::{Point, point};
use hopscope::workbench::Workbench;

use crate::forms::fields;
use crate::playback::assert_in_step;
use crate::random_scenario::Dice;

/// The user deletes more eagerly past this, which keeps the test quick.
const USUAL_NODES: usize = 14;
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

    /// Returns how many edits there were to undo.
fn roam(start: Scenario, seed: u32, deeds: u32) -> usize {
    let bench = Workbench::new(Scenario { speed: None, ..start });
    let mut user = User { bench, dice: Dice::new(seed), words: Words::english() };
    let start = user.bench.editor().scenario().clone();
    for _ in 0..deeds {
        user.act();
        user.look();
    }
    let mut bench = user.bench;
    bench.playback.flush();
    assert_in_step(bench.player());
    let end = bench.editor().scenario().clone();
    assert_eq!(Scenario::read(&end.to_toml()).as_ref(), Ok(&*end));
    let mut undos = 0;
    while bench.editor().can_undo() {
        bench.edit(Editor::undo);
        undos += 1;
    }
    assert_eq!(bench.editor().scenario(), &start);
    undos
}

#[test]
fn ten_thousand_deeds_break_nothing_and_undo_restores_the_start() {
    assert!(roam(examples::starter(), 1, 10_000) > 500);
}

#[test]
fn neither_do_a_few_in_each_example() {
    for (seed, example) in (2..).zip(EXAMPLES) {
        roam(example.scenario(), seed, 170);
    }
}
