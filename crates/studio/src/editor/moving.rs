//! Edits of the layout alone: moving nodes, bending edges, and Tidy.

use std::rc::Rc;

use hopscope_engine::scenario::{Bend, Bends, Layout, NodeId, Position, Scenario, TextNote};
use hopscope_view::scene::geometry::{Direction, GRID, Point};
use hopscope_view::scene::{EdgeId, Graph, arrange};

use super::{Editor, Selected, add};

impl Editor {
    /// True if the visible layout is the one from top to bottom, which is saved beside the other.
    pub(super) fn shows_down_layout(&self) -> bool {
        self.scope().focus.is_none() && self.shown.graph.direction() == Direction::Down
    }

    /// Replaces the visible layout and the notes, as one undo step if the scenario keeps them.
    fn set_layout(&mut self, layout: Layout, notes: Vec<TextNote>) {
        if layout == *self.layout() && notes == self.scenario().notes {
            self.redraw();
        } else if self.scope().focus.is_some() {
            self.shown.layout = Some(layout);
            self.redraw();
        } else if self.shows_down_layout() {
            // Moving a note alone leaves an automatic layout automatic.
            let moved = (layout != *self.layout()).then(|| layout.into());
            self.save_down_layout(moved.or(self.scenario().layout.down.clone()), notes);
        } else {
            let scenario = Scenario { layout, notes, ..Scenario::clone(self.scenario()) };
            self.commit(scenario, self.graph().clone());
        }
    }

    fn save_down_layout(&mut self, down: Option<Box<Layout>>, notes: Vec<TextNote>) {
        if down != self.scenario().layout.down || notes != self.scenario().notes {
            let mut scenario = Scenario { notes, ..Scenario::clone(self.scenario()) };
            scenario.layout.down = down;
            self.commit(scenario, self.graph().clone());
        }
    }

    /// Brings the layout of an edited scenario up to date with its new graph.
    pub(super) fn update_layout(&self, graph: &Graph, layout: &mut Layout, near: Option<Point>) {
        let is_drawn = |bend: &Bend| graph.joins(&bend.from, &bend.to);
        layout.bends.retain(is_drawn);
        layout.down.iter_mut().for_each(|down| down.bends.retain(is_drawn));
        if !self.shows_down_layout() {
            return add::place_new_nodes(graph, layout, near);
        }
        // The user cannot see the layout from left to right. If it is automatic, it stays so.
        let mut automatic = Layout::default();
        arrange(self.graph(), &mut automatic);
        if automatic.positions == layout.positions {
            layout.positions.clear();
            arrange(graph, layout);
        }
        add::place_new_nodes(graph, layout, None);
    }

    /// The selected nodes, each with its position after a move by this offset.
    pub(super) fn moved_nodes(&self, by: Point) -> impl Iterator<Item = (&NodeId, Position)> {
        self.selected_nodes()
            .filter_map(move |node| Some((node, moved(*self.layout().positions.get(node)?, by))))
    }

    /// The bends after the selected nodes have moved. A bend moves if both its ends do.
    pub(super) fn moved_bends(&self, by: Point) -> Bends {
        let moves = |node: &NodeId| self.selection.contains(&Selected::Node(node.clone()));
        let mut bends = self.layout().bends.clone();
        for bend in bends.iter_mut().filter(|bend| moves(&bend.from) && moves(&bend.to)) {
            bend.at = moved(bend.at, by);
        }
        bends
    }

    pub(super) fn move_selection(&mut self, by: Point) {
        let mut layout = Layout { bends: self.moved_bends(by), ..self.layout().clone() };
        layout.positions.extend(self.moved_nodes(by).map(|(node, at)| (node.clone(), at)));
        self.set_layout(layout, self.notes_after_move(by));
    }

    /// Moves the selected nodes and notes by this many grid cells, or bends the selected edge that far.
    pub fn nudge_selection(&mut self, by: Point) {
        if let Some(Selected::Node(node)) = self.external_selection().cloned() {
            return self.move_external(&node, |centre| centre + by * GRID);
        }
        let Some(edge) = self.selected_line().cloned() else {
            return self.move_selection(by * GRID);
        };
        let middle = self.diagram.edges[&edge].curve.at(0.5);
        self.bend(&edge, Some(self.bend_of(&edge).unwrap_or(middle) + by * GRID));
    }

    /// True if the edge can be bent. A stub cannot.
    pub(super) fn is_line(&self, edge: &EdgeId) -> bool {
        self.diagram.edges.get(edge).is_some_and(|edge| edge.stub.is_none())
    }

    /// The edge that alone is selected, if it can be bent.
    pub(crate) fn selected_line(&self) -> Option<&EdgeId> {
        match self.single_selection() {
            Some(Selected::Edge(edge)) if self.is_line(edge) => Some(edge),
            _ => None,
        }
    }

    fn bend_of(&self, edge: &EdgeId) -> Option<Point> {
        let mut bends = self.layout().bends.iter();
        bends.find(|bend| bend.joins(&edge.from, &edge.to)).map(|bend| bend.at.into())
    }

    /// The visible layout's bends, with this edge's replaced or removed.
    pub(super) fn bends_with(&self, EdgeId { from, to, .. }: &EdgeId, at: Option<Point>) -> Bends {
        let mut bends = self.layout().bends.clone();
        bends.retain(|bend| !bend.joins(from, to));
        bends.extend(at.map(|at| Bend {
            from: from.clone(),
            to: to.clone(),
            at: at.snapped(GRID),
        }));
        bends
    }

    pub(super) fn bend(&mut self, edge: &EdgeId, at: Option<Point>) {
        let layout = Layout { bends: self.bends_with(edge, at), ..self.layout().clone() };
        self.set_layout(layout, self.scenario().notes.clone());
    }

    pub fn can_straighten(&self) -> bool {
        self.selected_line().is_some_and(|edge| self.bend_of(edge).is_some())
    }

    /// Removes the bend of the selected edge.
    pub fn straighten(&mut self) {
        if let Some(edge) = self.selected_line().cloned() {
            self.bend(&edge, None);
        }
    }

    /// The graph that Tidy lays out anew, for [`Editor::take_layout`].
    pub(crate) fn graph_to_tidy(&self) -> &Rc<Graph> {
        // Virtual hosts are tidied together, or one could grow into another.
        if self.scope().focus.is_some() { &self.shown.graph } else { self.graph() }
    }

    /// The notes go back under the diagram, as nodes may now be where they were.
    pub fn take_layout(&mut self, layout: Layout) {
        let mut notes = self.scenario().notes.clone();
        notes.iter_mut().for_each(|note| *self.visible_position(note) = None);
        if self.shows_down_layout() {
            // What is not saved of this layout is automatic.
            self.save_down_layout(None, notes);
        } else {
            self.set_layout(layout, notes);
        }
        self.reframe();
    }
}

fn moved(position: Position, by: Point) -> Position {
    (Point::from(position) + by).snapped(GRID)
}
