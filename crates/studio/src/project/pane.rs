//! One drawing's editor, with the advice on it and its sweep.

use std::cell::{OnceCell, RefCell};
use std::rc::{Rc, Weak};

use crate::editor::Editor;
use crate::lint::{self, Finding, RunAdvice};
use crate::sweep::SweepState;
use hopscope_broker::Version;
use hopscope_view::scene::{Graph, Player};

type Findings = Rc<[Finding]>;

/// A project has one pane, or two while it compares. A pane's index is called its side.
pub struct Pane {
    pub editor: Editor,
    pub sweep: SweepState,
    findings: OnceCell<Findings>,
    /// The findings on each graph that the undo history still has, so that Undo need not find them
    /// again.
    known_findings: RefCell<Vec<(Weak<Graph>, Findings)>>,
    run_advice: RunAdvice,
    /// In a run with external clients: the findings on the drawing, and then those on the run.
    with_run_findings: Option<Vec<Finding>>,
    /// The version of the drawing that it is compared with, if that is older.
    upgraded_from: Option<Version>,
}

impl Pane {
    pub(super) fn new(editor: Editor) -> Pane {
        Pane {
            editor,
            sweep: SweepState::default(),
            findings: OnceCell::new(),
            known_findings: RefCell::default(),
            run_advice: RunAdvice::default(),
            with_run_findings: None,
            upgraded_from: None,
        }
    }

    pub fn findings(&self) -> &[Finding] {
        self.with_run_findings.as_deref().unwrap_or_else(|| self.drawing_findings())
    }

    /// The editor must have the player's diagram.
    pub(super) fn update_run_findings(&mut self, player: &Player) {
        if player.display().external().is_none() {
            self.with_run_findings = None;
        } else if self.run_advice.update(player, self.editor.diagram())
            || self.with_run_findings.is_none()
        {
            let all = self.drawing_findings().iter().chain(self.run_advice.findings());
            self.with_run_findings = Some(all.cloned().collect());
        }
    }

    fn drawing_findings(&self) -> &[Finding] {
        self.findings.get_or_init(|| {
            let (scenario, graph) = (self.editor.scenario(), Rc::downgrade(self.editor.graph()));
            let mut known = self.known_findings.borrow_mut();
            known.retain(|(graph, _)| graph.strong_count() > 0);
            if let Some((_, findings)) = known.iter().find(|(other, _)| other.ptr_eq(&graph)) {
                return findings.clone();
            }
            let findings = Findings::from(match self.upgraded_from {
                Some(older) => lint::findings_after_upgrade(scenario, self.editor.setup(), older),
                None => lint::findings(scenario, self.editor.setup()),
            });
            known.push((graph, findings.clone()));
            findings
        })
    }

    pub(super) fn is_upgrade(&self) -> bool {
        self.upgraded_from.is_some()
    }

    /// Takes the oldest version of the drawings that are shown.
    pub(super) fn compare_with_version(&mut self, oldest: Version) {
        let older = Some(oldest).filter(|it| *it < self.editor.scenario().version());
        if std::mem::replace(&mut self.upgraded_from, older) != older {
            self.known_findings.take();
            self.forget_findings();
        }
    }

    /// Must be called after each edit that is more than a move.
    pub(super) fn forget_findings(&mut self) {
        self.findings.take();
        self.with_run_findings = None;
    }
}
