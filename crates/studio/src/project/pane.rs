//! One drawing's editor, with the advice on it.

use std::cell::OnceCell;

use crate::editor::Editor;
use crate::lint::{self, Finding};

/// A project has one pane, or two while it compares. A pane's index is called its side.
pub struct Pane {
    pub editor: Editor,
    findings: OnceCell<Vec<Finding>>,
}

impl Pane {
    pub(super) fn new(editor: Editor) -> Pane {
        Pane { editor, findings: OnceCell::new() }
    }

    pub fn findings(&self) -> &[Finding] {
        self.findings.get_or_init(|| lint::findings(self.editor.scenario(), self.editor.broker()))
    }

    /// Must be called after each edit that is more than a move.
    pub(super) fn forget_findings(&mut self) {
        self.findings.take();
    }
}
