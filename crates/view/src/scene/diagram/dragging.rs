//! The diagram during a drag. For speed, only the edges that change are laid out again.

use std::rc::Rc;

use super::{Diagram, EdgeId, Graph, Node, wiring};
use hopscope_broker::collections::OrderedMap;
use hopscope_engine::scenario::{Bends, NodeId, Position};

/// How many grid crossings may be searched for one move of the pointer.
const SEARCH_BUDGET: usize = 50_000;

impl Diagram {
    pub fn with_moved<'a>(
        &self,
        graph: &Graph,
        moved: impl Iterator<Item = (&'a NodeId, Position)>,
        bends: &Bends,
    ) -> Diagram {
        let (mut diagram, moved) = (self.clone(), moved.collect::<OrderedMap<_, _>>());
        for (&id, &position) in &moved {
            if let Some(node) = diagram.nodes.get_mut(id) {
                Rc::<Node>::make_mut(node).centre = position.into();
            }
        }
        diagram
            .rewired(graph, bends, |id| moved.contains_key(&id.from) || moved.contains_key(&id.to))
    }

    pub fn with_bent(&self, graph: &Graph, edge: &EdgeId, bends: &Bends) -> Diagram {
        self.clone().rewired(graph, bends, |id| id == edge)
    }

    fn rewired(mut self, graph: &Graph, bends: &Bends, changes: impl Fn(&EdgeId) -> bool) -> Self {
        let edges = graph.edges.iter().filter(|(id, _)| changes(id));
        let edges = edges.map(|(id, edge)| (id.clone(), edge.clone())).collect();
        let part = Graph { edges, ..Graph::default() };
        for id in part.edges.keys() {
            self.edges.remove(id);
        }
        let wired =
            wiring::wire(&part, &self.nodes, &self.notes, bends, &self.edges, SEARCH_BUDGET);
        self.edges.extend(wired);
        self
    }
}
