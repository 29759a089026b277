//! Aims the camera until the user does: at the whole diagram if that can be read, and otherwise at
//! what is happening in it.

use hopscope_view::scene::geometry::{Direction, Point, Rect};

use super::camera::READABLE_ZOOM;
use super::{Editor, Gesture};

/// In a diagram with more nodes, the camera would travel too far to follow a run.
const MOST_FOLLOWED_NODES: usize = 60;
/// The camera has arrived once it is this near, in screen pixels.
const NEAR: f64 = 0.5;

impl Editor {
    /// Shows the whole diagram, however small.
    pub fn fit(&mut self) {
        self.camera.wants_whole = true;
        self.frame();
    }

    /// Frames the diagram anew, even if the user has pressed Fit before.
    pub(crate) fn reframe(&mut self) {
        (self.camera.wants_whole, self.followed_to) = (false, None);
        self.frame();
    }

    /// Fits the diagram into the view. If that would make it too small to read, shows the part
    /// where its messages start instead, or where they were followed to.
    pub(crate) fn frame(&mut self) {
        // A diagram of counts may leave out most of the drawing.
        let own = self.diagram.bounds().filter(|_| !self.shows_counts);
        let bounds = own.into_iter().chain(self.external_bounds).reduce(Rect::union);
        self.camera.fit(bounds);
        // External nodes come and go anywhere, so no part can be chosen for them.
        let wants_whole = self.camera.wants_whole || self.external_bounds.is_some();
        if self.camera.zoom < READABLE_ZOOM && !wants_whole {
            let direction = self.shown.graph.direction();
            // The corner of the bounds may be empty, so start at a node. Being early in the flow
            // counts more than being near the side.
            let rank = |at: Point| 4.0 * direction.turn(at).x + direction.turn(at).y;
            let nodes = self.diagram.nodes.values();
            let first = nodes.min_by(|a, b| rank(a.centre).total_cmp(&rank(b.centre)));
            let centre = self.followed_to.or(first.map(|node| node.footprint().centre()));
            self.camera.zoom = READABLE_ZOOM;
            self.camera.centre_on(centre.unwrap_or_default(), bounds.unwrap_or_default());
        }
    }

    /// True if the whole diagram is in view and nothing covers it, as after Fit.
    pub fn is_whole_in_view(&self) -> bool {
        let view = self.camera.clear_view().grown(1.0);
        self.camera.is_fitted
            && self
                .diagram()
                .bounds()
                .is_none_or(|it| view.contains(it.min) && view.contains(it.max))
    }

    /// True if a part of the diagram is out of view, and the user has neither moved the view nor
    /// picked something to look at.
    pub(crate) fn follows_run(&self) -> bool {
        self.camera.is_fitted
            && self.diagram.nodes.len() <= MOST_FOLLOWED_NODES
            && self.external_bounds.is_none()
            && self.selection.is_empty()
            && self.next_node.is_none()
            && self.gesture == Gesture::Idle
            && !self.is_whole_in_view()
    }

    /// Goes this share of the way to a view of these parts. If not all fit, the later ones do.
    /// Returns true if the camera has moved.
    pub(crate) fn follow(&mut self, parts: &[Rect], share: f64) -> bool {
        let (mut goal, before) = (self.camera, self.camera.offset);
        parts.iter().for_each(|&part| goal.bring_into_view(part));
        goal.centre_on(goal.clear_view().centre(), self.diagram.bounds().unwrap_or_default());
        let has_to_move = before.distance(goal.offset) > NEAR;
        if has_to_move {
            self.camera.offset = before.towards(goal.offset, share);
            self.followed_to = Some(self.camera.clear_view().centre());
        }
        has_to_move
    }

    /// Goes back to where the messages start, if the camera has followed them away from there.
    pub(crate) fn return_to_start(&mut self) {
        if self.followed_to.take().is_some() {
            self.frame();
        }
    }

    /// Widens the area that is fitted. It never shrinks, so that the view does not move back and
    /// forth as external nodes come and go.
    pub(crate) fn include_in_frame(&mut self, bounds: Rect) {
        let wider = Some(self.external_bounds.map_or(bounds, |known| known.union(bounds)));
        if std::mem::replace(&mut self.external_bounds, wider) != wider && self.camera.is_fitted {
            self.frame();
        }
    }

    /// Sets the view's size. The diagram is fitted again, unless the user has panned or zoomed.
    /// What is selected stays in view, so a sheet never covers what it edits.
    pub fn resize(&mut self, size: Point) {
        self.camera.size = size;
        self.set_direction(Direction::for_view(size));
        if self.camera.is_fitted {
            self.frame();
        }
        if let Some(bounds) = self.single_selection().and_then(|it| self.bounds_of(it)) {
            self.camera.bring_into_view(bounds);
        }
    }
}
