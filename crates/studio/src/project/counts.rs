//! A live project while it shows counts in place of its run, which is then out of date.

use std::rc::Rc;

use hopscope_formats::summary::Summary;
use hopscope_view::scene::{CountedDiagram, Diagram};

use super::{Panel, Project};
use crate::counts::Counts;

impl Project {
    /// `None` while the run itself is shown. A project that shows counts never goes back to it.
    pub fn counts(&self) -> Option<&Counts> {
        self.counts.as_ref()
    }

    pub(crate) fn show_counts(&mut self, summary: Rc<Summary>) {
        if self.counts.is_none() {
            let layout = CountedDiagram::after(&self.viewer.diagram(0));
            self.edit(|editor| editor.begin_counts(layout.keeps_places()));
            self.debugger.panel = Panel::Inspector;
            self.counts = Some(Counts::new(layout));
        }
        if let Some(counts) = &mut self.counts {
            counts.update(summary);
        }
        self.update_external_nodes();
    }

    /// The diagram that a side shows now.
    pub fn diagram(&self, side: usize) -> Rc<Diagram> {
        self.counts().map_or_else(|| self.viewer.diagram(side), |it| it.diagram().clone())
    }

    /// Counts are always those of the present.
    pub fn is_looking_back(&self) -> bool {
        self.counts.is_none() && self.viewer.is_looking_back()
    }

    /// [`Viewer::is_moving`](hopscope_view::Viewer::is_moving), unless counts are shown.
    pub fn is_moving(&self) -> bool {
        self.counts.is_none() && self.viewer.is_moving()
    }
}
