//! One drawing's editor, with the advice on it and its sweep.

use std::cell::OnceCell;

use crate::editor::Editor;
use crate::lint::{self, Finding, RunAdvice};
use crate::sweep::SweepState;
use hopscope_broker::Version;
use hopscope_view::scene::Player;

/// A project has one pane, or two while it compares. A pane's index is called its side.
pub struct Pane {
    pub editor: Editor,
    pub sweep: SweepState,
    findings: OnceCell<Vec<Finding>>,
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
        let scenario = self.editor.scenario();
        self.findings.get_or_init(|| match self.upgraded_from {
            Some(older) => lint::findings_after_upgrade(scenario, self.editor.setup(), older),
            None => lint::findings(scenario, self.editor.setup()),
        })
    }

    pub(super) fn is_upgrade(&self) -> bool {
        self.upgraded_from.is_some()
    }

    /// Takes the oldest version of the drawings that are shown.
    pub(super) fn compare_with_version(&mut self, oldest: Version) {
        let older = Some(oldest).filter(|it| *it < self.editor.scenario().version());
        if std::mem::replace(&mut self.upgraded_from, older) != older {
            self.forget_findings();
        }
    }

    /// Must be called after each edit that is more than a move.
    pub(super) fn forget_findings(&mut self) {
        self.findings.take();
        self.with_run_findings = None;
    }
}
