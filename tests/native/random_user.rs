//! A user who does anything at all: gestures, edits, undos and rewinds.

use hopscope_engine::examples::{self, EXAMPLES};
use hopscope_engine::scenario::{ActionKind, Fault, Pace, Scenario};
use hopscope_studio::editor::forms::{Control, FieldChange, FieldInput, FormPart};
use hopscope_studio::editor::{Editor, NodeKind, Pointer};
use hopscope_studio::project::Project;
use hopscope_view::explain::Words;
use hopscope_view::picture::Picture;
use hopscope_view::scene::geometry::{Point, point};

use crate::playback::assert_display_matches_broker;
use crate::random_scenario::Dice;
use hopscope_studio::english;

/// With more nodes than this, the user deletes instead of adding, which keeps the test quick.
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
    project: Project,
    dice: Dice,
    words: Words,
}

impl User {
    fn any<T>(&mut self, mut items: Vec<T>) -> Option<T> {
        (!items.is_empty()).then(|| items.swap_remove(self.dice.below(items.len() as u32) as usize))
    }

    /// A pointer on a random node, port or edge, or on the background.
    fn somewhere(&mut self) -> Pointer {
        let (diagram, camera) =
            (self.project.editor().diagram().clone(), self.project.editor().camera);
        let nodes = diagram.nodes.values().flat_map(|node| {
            [Some(node.centre), Some(node.centre), node.port(), node.alternate_port()]
        });
        let places: Vec<Point> =
            nodes.flatten().chain(diagram.edges.values().map(|edge| edge.curve.at(0.5))).collect();
        let background = point(self.dice.below(800).into(), self.dice.below(560).into());
        let at = self
            .any(places)
            .filter(|_| self.dice.below(6) > 0)
            .map_or(background, |at| camera.to_screen(at));
        Pointer { at, with_shift: self.dice.below(8) == 0, ..Pointer::default() }
    }

    fn gesture(&mut self) {
        let (from, to, second) =
            (self.somewhere(), self.somewhere(), Pointer { id: 1, ..self.somewhere() });
        self.project.press(0, from, &self.words);
        match self.dice.below(12) {
            0..4 => return drop(self.project.release(from)),
            4 => self.project.press(0, second, &self.words),
            _ => {}
        }
        self.project.edit(|editor| editor.drag(to));
        self.project.advance(0.1);
        // Now and then a key interrupts the drag.
        if self.dice.below(10) > 0 {
            self.project.release(to).ok();
        }
    }

    fn fill_in(&mut self) {
        let mut form = self.project.editor().form(&self.words);
        let Some(field) = self.any(FormPart::fields_mut(&mut form)).cloned() else { return };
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
        self.project
            .edit(|editor| editor.change_field(&self.words, &FieldChange { key: field.key, input }))
            .ok();
    }

    fn cause_fault(&mut self) {
        let node = self.any(self.project.editor().diagram().nodes.keys().cloned().collect());
        let verbs = node.as_ref().map_or(vec![ActionKind::RestartBroker], |node| {
            self.project.player().display().applicable_actions(node)
        });
        if let Some(verb) = self.any(verbs) {
            self.project.inject(&Fault {
                kind: verb,
                target: node,
                duration: "2s".parse().ok().filter(|_| verb.can_last()),
            });
        }
    }

    fn act(&mut self) {
        let is_crowded = self.project.editor().diagram().nodes.len() > USUAL_NODES;
        let (kind, number) = (self.dice.pick(&NodeKind::ALL), self.dice.below(400));
        match self.dice.below(40) {
            0..10 => self.gesture(),
            10..17 => self.fill_in(),
            17..20 if !is_crowded => drop(self.project.edit(|editor| editor.add(kind))),
            17..21 => drop(self.project.edit(Editor::delete_selection)),
            21..24 => self.project.edit(Editor::undo),
            24 => self.project.edit(Editor::redo),
            25 => self.project.edit(crate::support::tidy),
            26 => drop(self.project.apply_fix(0)),
            27 | 28 => drop(self.project.send()),
            29 => self.cause_fault(),
            30 | 31 => self.project.back(),
            32 => self.project.scrub(number.into()),
            33 => self.project.restart(),
            34 => self.project.step(),
            35 => self.project.playback.set_pace(self.dice.pick(&[Pace::Teaching, Pace::Flow])),
            36 => self.project.follow(u64::from(number % 8)),
            _ => self.project.play(),
        }
        self.project.advance(self.dice.pick(&[0.0, 0.3, 2.0]));
    }

    /// Draws all that a page would show, and checks that the ledger adds up.
    fn look(&self) {
        let picture = Picture::new(&self.project, 0, self.project.highlights(0), &self.words);
        drop((picture.topology(), picture.sprites(), self.project.list(10)));
        let it = self.project.player().ledger();
        assert_eq!(
            it.copies,
            it.moving + it.ready + it.held + it.unacked + it.auto_acked + it.done + it.lost
        );
    }
}

/// Returns how many edits there were to undo.
fn act_at_random(start: Scenario, seed: u32, inputs: u32) -> usize {
    let project = Project::new(Scenario { speed: None, ..start });
    let mut user = User { project, dice: Dice::new(seed), words: english() };
    let start = user.project.editor().scenario().clone();
    for _ in 0..inputs {
        user.act();
        user.look();
    }
    let mut project = user.project;
    project.playback.flush();
    assert_display_matches_broker(project.player());
    let end = project.editor().scenario().clone();
    assert_eq!(Scenario::read(&end.to_toml()).as_ref(), Ok(&*end));
    let mut undos = 0;
    while project.editor().can_undo() {
        project.edit(Editor::undo);
        undos += 1;
    }
    assert_eq!(project.editor().scenario(), &start);
    undos
}

#[test]
fn ten_thousand_random_actions_break_nothing_and_undo_restores_the_start() {
    assert!(act_at_random(examples::starter(), 1, 10_000) > 500);
}

#[test]
fn random_actions_break_no_example() {
    for (seed, example) in (2..).zip(EXAMPLES) {
        act_at_random(example.scenario(), seed, 170);
    }
}
