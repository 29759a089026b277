//! One drawing, with what is worked out from it.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use crate::editor::Editor;
use crate::lint::{self, Finding};
use hopscope_engine::scenario::Scenario;
use hopscope_view::scene::{Diagram, Graph, Player};

pub struct Side {
    pub editor: Editor,
    /// The drawing as of its last edit that was more than a move.
    running: (Rc<Scenario>, Rc<Graph>),
    findings: OnceCell<Vec<Finding>>,
    past: RefCell<Option<Past>>,
}

/// The diagram of an earlier scenario of the run, and what it was made from.
struct Past {
    diagram: Rc<Diagram>,
    then: Rc<Scenario>,
    today: Rc<Diagram>,
}

/// True if they differ in nothing but where the nodes stand.
pub(super) fn is_same_system(a: &Scenario, b: &Scenario) -> bool {
    Scenario { layout: b.layout.clone(), ..a.clone() } == *b
}

impl Side {
    pub(super) fn new(editor: Editor) -> Side {
        Side {
            running: (editor.scenario().clone(), editor.graph().clone()),
            editor,
            findings: OnceCell::new(),
            past: RefCell::default(),
        }
    }

    pub(super) fn running(&self) -> &Rc<Scenario> {
        &self.running.0
    }

    /// If the editor has made an edit that the run must follow, tells whether it removed any node.
    pub(super) fn adopt_edit(&mut self) -> Option<bool> {
        if Rc::ptr_eq(&self.running.1, self.editor.graph()) {
            return None;
        }
        let (_, before) = std::mem::replace(
            &mut self.running,
            (self.editor.scenario().clone(), self.editor.graph().clone()),
        );
        self.findings.take();
        Some(before.nodes.iter().any(|(node, _)| !self.editor.diagram().nodes.contains_key(node)))
    }

    pub fn findings(&self) -> &[Finding] {
        self.findings.get_or_init(|| lint::findings(self.running(), self.editor.broker()))
    }

    /// True if the player has gone back to before an edit.
    pub fn is_before_edit(&self, player: &Player) -> bool {
        !Rc::ptr_eq(player.sim().scenario(), self.running())
    }

    /// The system as it was at the player's moment, with each node where it stands today.
    pub fn diagram(&self, player: &Player) -> Rc<Diagram> {
        let (then, today) = (player.sim().scenario(), self.editor.diagram());
        if !self.is_before_edit(player) {
            return today.clone();
        }
        let mut past = self.past.borrow_mut();
        past.take_if(|past| !Rc::ptr_eq(&past.then, then) || !Rc::ptr_eq(&past.today, today));
        let Past { diagram, .. } = past.get_or_insert_with(|| Past {
            diagram: self.editor.diagram_of(then).into(),
            then: then.clone(),
            today: today.clone(),
        });
        diagram.clone()
    }
}
