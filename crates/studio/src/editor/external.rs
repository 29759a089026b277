//! The nodes and edges that a run has beside the drawing's. They can be selected, found and moved,
//! but not edited. An exchange or a queue joins the drawing when the user connects something to it.

use std::rc::Rc;

use hopscope_engine::scenario::{NodeId, Position, Scenario};
use hopscope_view::scene::geometry::{Direction, GRID, Point, Rect, point};
use hopscope_view::scene::{Diagram, Graph};

use super::{Editor, Selected};

/// Enough for any node with its texts, around its centre.
const NEW_NODE_ROOM: Point = point(200.0, 170.0);

pub(super) struct ExternalPart {
    /// The drawing's diagram, with the external nodes and edges.
    pub(super) diagram: Rc<Diagram>,
    /// The drawing's nodes and the external ones, without edges.
    nodes: Rc<Graph>,
    /// The topology that the broker has.
    declared: Scenario,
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
            ExternalPart {
                nodes: Graph { nodes, ..Graph::default() }.into(),
                diagram,
                declared: Scenario::default(),
            }
        });
        self.deselect_missing();
        true
    }

    /// Takes the topology that goes with the diagram from [`Editor::show_external`].
    pub(crate) fn set_declared(&mut self, declared: Scenario) {
        if let Some(external) = &mut self.external {
            external.declared = declared;
        }
    }

    /// The drawing with these nodes in it, as they were declared and where they stand.
    pub(super) fn with_external<'a>(
        &self,
        nodes: impl IntoIterator<Item = &'a NodeId>,
    ) -> Scenario {
        let mut scenario = Scenario::clone(self.scenario());
        let Some(ExternalPart { diagram, declared, .. }) = &self.external else { return scenario };
        for node in nodes.into_iter().filter_map(|id| diagram.nodes.get(id)) {
            match &node.id {
                _ if !node.look.is_external || !node.can_be_connected() => continue,
                NodeId::Queue(at) => scenario.queues.extend(declared.queue(at).cloned()),
                NodeId::Exchange(at) => scenario.exchanges.extend(declared.exchange(at).cloned()),
                _ => continue,
            }
            if node.direction() == Direction::Right {
                scenario.layout.positions.insert(node.id.clone(), node.centre.snapped(GRID));
            }
        }
        scenario
    }

    /// The point, or the first below it at which a new node would cover no external one.
    pub(super) fn clear_of_external(&self, mut at: Point) -> Point {
        let external = || self.diagram().nodes.values().filter(|node| node.look.is_external);
        while external().any(|node| node.footprint().overlaps(Rect::around(at, NEW_NODE_ROOM))) {
            at.y += 2.0 * GRID;
        }
        at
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
