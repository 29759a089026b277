//! The nodes and edges that a run has beside the drawing's. They can be selected, found and moved,
//! but not edited.

use std::rc::Rc;

use hopscope_engine::scenario::{NodeId, Position};
use hopscope_view::scene::geometry::{Direction, GRID, Point};
use hopscope_view::scene::{Diagram, Graph};

use super::{Editor, Selected};

pub(super) struct ExternalPart {
    /// The drawing's diagram, with the external nodes and edges.
    pub(super) diagram: Rc<Diagram>,
    /// The drawing's nodes and the external ones, without edges.
    nodes: Rc<Graph>,
}

/// A move of an external node. It is no edit: the run keeps such a node's place.
pub(crate) struct ExternalMove {
    pub(crate) node: NodeId,
    pub(crate) direction: Direction,
    pub(crate) position: Position,
}

impl Editor {
    /// Takes the run's diagram, or `None` if it has no external clients. True if that is a new one.
    pub(crate) fn show_external(&mut self, diagram: Option<Rc<Diagram>>) -> bool {
        let before = self.external.as_ref().map(|it| Rc::as_ptr(&it.diagram));
        if before == diagram.as_ref().map(Rc::as_ptr) {
            return false;
        }
        self.external = diagram.map(|diagram| {
            let external = diagram.nodes.values().filter(|node| node.look.is_external);
            let external = external.map(|node| (node.id.clone(), node.look.clone()));
            let nodes = self.graph().nodes.iter().cloned().chain(external).collect();
            ExternalPart { nodes: Graph { nodes, ..Graph::default() }.into(), diagram }
        });
        self.deselect_missing();
        true
    }

    /// From now on, the diagram from [`Editor::show_external`] is one of counts.
    pub(crate) fn begin_counts(&mut self, keeps_places: bool) {
        self.cancel_gesture();
        self.select([]);
        (self.shows_counts, self.wants_overview, self.selects_many) = (true, false, false);
        if !keeps_places {
            (self.external_bounds, self.camera.is_fitted) = (None, true);
        }
    }

    /// A graph with every node that can be searched for, external ones too.
    pub fn all_nodes(&self) -> &Rc<Graph> {
        self.external.as_ref().map_or(self.graph(), |it| &it.nodes)
    }

    /// True if the run shows this node or edge, and the drawing does not have it.
    pub fn is_external(&self, part: &Selected) -> bool {
        self.external.as_ref().is_some_and(|it| part.is_in(&it.diagram))
            && !part.is_in(&self.diagram)
    }

    /// The external node or edge that alone is selected.
    pub fn external_selection(&self) -> Option<&Selected> {
        self.single_selection().filter(|it| self.is_external(it))
    }

    pub(super) fn move_external(&mut self, node: &NodeId, to: impl FnOnce(Point) -> Point) {
        self.external_move = self.diagram().nodes.get(node).map(|it| ExternalMove {
            node: node.clone(),
            direction: it.direction(),
            position: to(it.centre).snapped(GRID),
        });
    }

    /// The move that the last call has asked for, which the run must now make.
    pub(crate) fn take_external_move(&mut self) -> Option<ExternalMove> {
        self.external_move.take()
    }
}
