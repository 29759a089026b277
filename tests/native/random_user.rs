//! A user who does anything at all: gestures, edits, undos and rewinds.

use hopscope_engine::examples::{self, EXAMPLES};
use hopscope_engine::scenario::{ActionKind, Fault, Pace, Scenario};
use hopscope_studio::editor::forms::{Answer, Control, FieldInput};
use hopscope_studio::editor::{Editor, NodeKind, Pointer};
use hopscope_studio::workbench::Workbench;
use hopscope_view::explain::Words;
use hopscope_view::picture::Snapshot;
use hopscope_view::scene::geometry::{Point, point};

use crate::forms::fields;
use crate::playback::assert_in_step;
use crate::random_scenario::Dice;
use hopscope_studio::english;

/// The user deletes more eagerly past this, which keeps the test quick.
const USUAL_NODES: usize = 14;
const TYPED: [&str; 16] = [
    "",
    "0",
    "1",
    "3",
    "-1",
    "99999999999",
    "0.5",
    "300ms",
    "2s",
    "1s..3s",
    "body",
    "#",
    "a.*",
    "jobs",
    "amq.topic",
    "</b>\"\n",
];

struct User {
    bench: Workbench,
    dice: Dice,
    words: Words,
}

impl User {
    fn any<T>(&mut self, mut items: Vec<T>) -> Option<T> {
        (!items.is_empty()).then(|| items.swap_remove(self.dice.below(items.len() as u32) as usize))
    }

    /// On a node, a port, a link or the paper.
    fn somewhere(&mut self) -> Pointer {
        let (diagram, camera) = (self.bench.editor().diagram().clone(), self.bench.editor().camera);
        let nodes = diagram.nodes.values().flat_map(|node| {
            [Some(node.centre), Some(node.centre), node.port(), node.alternate_port()]
        });
        let places: Vec<Point> =
            nodes.flatten().chain(diagram.edges.values().map(|edge| edge.curve.at(0.5))).collect();
        let paper = point(self.dice.below(800).into(), self.dice.below(560).into());
        let at = self
            .any(places)
            .filter(|_| self.dice.below(6) > 0)
            .map_or(paper, |at| camera.to_screen(at));
        Pointer { at, with_shift: self.dice.below(8) == 0, ..Pointer::default() }
    }

    fn gesture(&mut self) {
        let (from, to, second) =
            (self.somewhere(), self.somewhere(), Pointer { id: 1, ..self.somewhere() });
        self.bench.press(0, from, &self.words);
        match self.dice.below(12) {
            0..4 => return drop(self.bench.release(from)),
            4 => self.bench.press(0, second, &self.words),
            _ => {}
        }
        self.bench.edit(|editor| editor.drag(to));
        self.bench.advance(0.1);
        // Now and then a key interrupts the drag.
        if self.dice.below(10) > 0 {
            self.bench.release(to).ok();
        }
    }

    fn fill_in(&mut self) {
        let Some(field) = self.any(fields(self.bench.editor().form(&self.words))) else { return };
        let input = match field.control {
            Control::Text(_) | Control::Paragraph(_) => {
                FieldInput::Text(self.dice.pick(&TYPED).into())
            }
            Control::Choice { options, .. } => {
                FieldInput::Choice(self.dice.below(options.len() as u32) as usize)
            }
            Control::Toggle(is_on) => FieldInput::Toggle(!is_on),
            Control::Button => FieldInput::Press,
        };
        self.bench
            .edit(|editor| editor.answer(&self.words, &Answer { key: field.key, input }))
            .ok();
    }

    fn cause_fault(&mut self) {
        let node = self.any(self.bench.editor().diagram().nodes.keys().cloned().collect());
        let verbs = node.as_ref().map_or(vec![ActionKind::RestartBroker], |node| {
            self.bench.player().display().fitting_verbs(node)
        });
        if let Some(verb) = self.any(verbs) {
            self.bench.inject(&Fault {
                verb,
                target: node,
                lasts: "2s".parse().ok().filter(|_| verb.can_last()),
            });
        }
    }

    fn act(&mut self) {
        let is_crowded = self.bench.editor().diagram().nodes.len() > USUAL_NODES;
        let (kind, number) = (self.dice.pick(&NodeKind::ALL), self.dice.below(400));
        match self.dice.below(40) {
            0..10 => self.gesture(),
            10..17 => self.fill_in(),
            17..20 if !is_crowded => drop(self.bench.edit(|editor| editor.add(kind))),
            17..21 => drop(self.bench.edit(Editor::delete_selection)),
            21..24 => self.bench.edit(Editor::undo),
            24 => self.bench.edit(Editor::redo),
            25 => self.bench.edit(crate::support::tidy),
            26 => drop(self.bench.apply_fix(0)),
            27 | 28 => drop(self.bench.send()),
            29 => self.cause_fault(),
            30 | 31 => self.bench.back(),
            32 => self.bench.scrub(number.into()),
            33 => self.bench.restart(),
            34 => self.bench.step(),
            35 => self.bench.playback.set_pace(self.dice.pick(&[Pace::Teaching, Pace::Flow])),
            36 => self.bench.follow(u64::from(number % 8)),
            _ => self.bench.play(),
        }
        self.bench.advance(self.dice.pick(&[0.0, 0.3, 2.0]));
    }

    /// All that a page would show.
    fn look(&self) {
        let subject = Snapshot::new(&self.bench, 0, self.bench.highlights(0), &self.words);
        drop((subject.topology(), subject.sprites(), self.bench.list(10)));
        let it = self.bench.player().ledger();
        assert_eq!(
            it.copies,
            it.moving + it.ready + it.unacked + it.auto_acked + it.done + it.lost
        );
    }
}

/// Returns how many edits there were to undo.
fn roam(start: Scenario, seed: u32, inputs: u32) -> usize {
    let bench = Workbench::new(Scenario { speed: None, ..start });
    let mut user = User { bench, dice: Dice::new(seed), words: english() };
    let start = user.bench.editor().scenario().clone();
    for _ in 0..inputs {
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
fn a_few_deeds_break_no_example() {
    for (seed, example) in (2..).zip(EXAMPLES) {
        roam(example.scenario(), seed, 170);
    }
}
