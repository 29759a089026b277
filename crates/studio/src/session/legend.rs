//! The legend, and the tooltip that names what the pointer rests on.

use super::{Action, PointerAction, Session};
use hopscope_view::picture::{LegendEntry, Picture};
use hopscope_view::scene::geometry::Point;

#[derive(Clone, Debug, PartialEq)]
pub struct Tooltip {
    pub side: usize,
    /// Where the pointer is on screen.
    pub at: Point,
    pub lines: Vec<String>,
}

impl Session {
    /// `None` while the legend is closed.
    pub fn legend(&self) -> Option<Vec<LegendEntry>> {
        self.is_legend_open
            .then(|| self.project.picture(self.project.active(), &self.words).legend())
    }

    pub fn tooltip(&self) -> Option<&Tooltip> {
        self.tooltip.as_ref()
    }

    /// A side's picture, with nothing of the run while the outcome is hidden.
    pub(super) fn revealed_picture(&self, side: usize) -> Picture<'_> {
        let picture = self.project.picture(side, &self.words);
        if self.hides_outcome() { picture.without_run() } else { picture }
    }

    pub(super) fn show_tooltip(&mut self, side: usize, at: Point) {
        let is_wanted = self.is_pointer_idle() && self.open_overview().is_none();
        let Some(pane) = self.project.panes().get(side).filter(|_| is_wanted) else {
            return;
        };
        let lines = self.revealed_picture(side).tooltip(pane.editor.camera.to_diagram(at));
        if !lines.is_empty() {
            self.tooltip = Some(Tooltip { side, at, lines });
            self.request_render();
        }
    }

    /// Whatever the user does next ends a tooltip.
    pub(super) fn end_tooltip_before(&mut self, action: &Action) {
        let is_users = !matches!(
            action,
            Action::Browser(_) | Action::Job(_) | Action::Pointer(PointerAction::Move(_))
        );
        if is_users && self.tooltip.take().is_some() {
            self.request_render();
        }
    }
}
