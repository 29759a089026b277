//! The legend, and the tooltip that names what the pointer rests on, a finger taps or the keyboard
//! reaches.

use super::{Action, LiveAction, PointerAction, Session, ViewAction};
use crate::editor::Selected;
use hopscope_view::picture::{LegendEntry, Picture};
use hopscope_view::scene::geometry::Point;

#[derive(Clone, Debug, PartialEq)]
pub struct Tooltip {
    pub side: usize,
    /// The point of the diagram that it is about.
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

    /// Names what is at this point of the screen.
    pub(super) fn show_tooltip_at(&mut self, side: usize, on_screen: Point) {
        let Some(pane) = self.project.panes().get(side) else { return };
        let at = pane.editor.camera.to_diagram(on_screen);
        self.show_tooltip(Tooltip { side, at, lines: self.revealed_picture(side).tooltip(at) });
    }

    pub(super) fn describe(&mut self, side: usize, part: &Selected) {
        let Some(pane) = self.project.panes().get(side) else { return };
        let Some(bounds) = pane.editor.bounds_of(part) else { return };
        let (picture, diagram) = (self.revealed_picture(side), pane.editor.diagram_with(part));
        let (at, lines) = match part {
            Selected::Node(id) => {
                (diagram.nodes[id].centre, picture.about_node(&diagram.nodes[id]))
            }
            Selected::Edge(id) => (bounds.centre(), vec![picture.about_edge(id.kind)]),
            Selected::Note(_) => (bounds.centre(), Vec::new()),
        };
        self.project.view(side, |editor| editor.camera.pan_to(bounds));
        self.show_tooltip(Tooltip { side, at, lines });
    }

    fn show_tooltip(&mut self, tooltip: Tooltip) {
        if !tooltip.lines.is_empty() && self.open_overview().is_none() {
            self.tooltip = Some(tooltip);
            self.request_render();
        }
    }

    /// Whatever the user does next ends a tooltip. It outlasts the resize by a sheet that a tap opens.
    pub(super) fn end_tooltip_before(&mut self, action: &Action) {
        let is_users = !matches!(
            action,
            Action::Browser(_)
                | Action::Job(_)
                | Action::Live(LiveAction::Poll(_) | LiveAction::Answered { .. })
                | Action::Pointer(PointerAction::Move(_))
                | Action::View(ViewAction::Resize { .. })
        );
        if is_users && self.tooltip.take().is_some() {
            self.request_render();
        }
    }
}
