//! Parts of a graph: one virtual host, or what lies upstream and downstream of a node.

use std::collections::{BTreeMap, BTreeSet};

use super::{EdgeId, End, Graph, GraphEdge, Look, stubs};
use hopscope_broker::amqp::Name;
use hopscope_engine::scenario::NodeId;

impl Graph {
    pub fn look(&self, node: &NodeId) -> Option<&Look> {
        self.nodes.iter().find(|(id, _)| id == node).map(|(_, look)| look)
    }

    pub(super) fn edges_from(&self, from: &NodeId) -> impl Iterator<Item = (&EdgeId, &GraphEdge)> {
        self.edges.range(EdgeId::first_from(from)..).take_while(move |(id, _)| id.from == *from)
    }

    pub(crate) fn within(&self, vhost: &Name) -> Graph {
        let inside = self.nodes.iter().filter(|(_, look)| look.vhost == *vhost);
        self.only(&inside.map(|(id, _)| id).collect())
    }

    /// The node, with every node upstream and downstream of it.
    pub(crate) fn around(&self, node: &NodeId) -> Graph {
        let reached = |end: End| {
            let mut onward = BTreeMap::<_, Vec<_>>::new();
            for (here, there) in self.edges.keys().map(|edge| end.split(edge)) {
                onward.entry(here).or_default().push(there);
            }
            let (mut reached, mut waiting) = (Vec::new(), vec![node]);
            while let Some(next) = waiting.pop() {
                reached.push(next);
                waiting.extend(onward.remove(next).unwrap_or_default());
            }
            reached
        };
        self.only(&[End::From, End::To].into_iter().flat_map(reached).collect())
    }

    fn only(&self, kept: &BTreeSet<&NodeId>) -> Graph {
        let edges = kept.iter().flat_map(|node| self.edges_from(node));
        let edges = edges.filter(|(id, _)| kept.contains(&id.to));
        let mut part = Graph {
            nodes: self.nodes.iter().filter(|(id, _)| kept.contains(id)).cloned().collect(),
            edges: edges.map(|(id, edge)| (id.clone(), edge.clone())).collect(),
            limitations: Vec::new(),
        };
        stubs::choose(&mut part);
        part
    }
}
