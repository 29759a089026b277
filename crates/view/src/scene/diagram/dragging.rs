//! The diagram while nodes are dragged. For speed, only the edges of those nodes are laid out again.

use std::rc::Rc;

use super::{Diagram, Graph, Node, wiring};
use hopscope_engine::scenario::{NodeId, Position};

impl Diagram {
    pub fn with_moved<'a>(
        &self,
        graph: &Graph,
        moved: impl Iterator<Item = (&'a NodeId, Position)>,
    ) -> Diagram {
        let (mut diagram, moved) =
            (self.clone(), moved.collect::<std::collections::BTreeMap<_, _>>());
        for (&id, &position) in &moved {
            diagram
                .nodes
                .entry(id.clone())
                .and_modify(|node| Rc::<Node>::make_mut(node).centre = position.into());
        }
        let edges = graph
            .edges
            .iter()
            .filter(|(id, _)| moved.contains_key(&id.from) || moved.contains_key(&id.to));
        let part = Graph {
            edges: edges.map(|(id, edge)| (id.clone(), edge.clone())).collect(),
            nodes: Vec::new(),
            limitations: Vec::new(),
        };
        diagram.edges.extend(wiring::wire(&part, &diagram.nodes));
        diagram
    }
}
