//! Parts of a graph: the matches of a search, one virtual host, or what lies upstream and downstream of a node.

use super::{EdgeId, End, Graph, GraphEdge, Look, stubs};
use hopscope_broker::amqp::Name;
use hopscope_broker::collections::{OrderedMap, OrderedSet};
use hopscope_engine::scenario::NodeId;

/// With this many nodes, a diagram may not fit its view at a readable size.
const LARGE_NODE_COUNT: usize = 20;
const MOST_MATCHES: usize = 8;

impl Graph {
    /// True if a reader needs a search to find their way in it.
    pub fn is_large(&self) -> bool {
        self.nodes.len() >= LARGE_NODE_COUNT
    }

    /// Finds the nodes whose names contain every word, ignoring case. Returns the indexes of the
    /// best, and the number of the others. Those of `vhost` come first, then the shortest names, so
    /// that an exact match comes before longer names.
    pub fn search(&self, text: &str, vhost: Option<&Name>) -> (Vec<usize>, usize) {
        let (text, mut best, mut others) = (text.to_lowercase(), Vec::new(), 0);
        let rank = |index: usize| {
            let (id, look) = &self.nodes[index];
            (vhost != Some(&look.vhost), id.name().len())
        };
        for (index, (id, _)) in self.nodes.iter().enumerate().filter(|_| !text.trim().is_empty()) {
            let name = id.name().to_lowercase();
            let is_named = !matches!(id, NodeId::ReplyQueue(_));
            if is_named && text.split_whitespace().all(|word| name.contains(word)) {
                best.insert(best.partition_point(|&other| rank(other) <= rank(index)), index);
                others += best.len().saturating_sub(MOST_MATCHES);
                best.truncate(MOST_MATCHES);
            }
        }
        (best, others)
    }

    pub fn look(&self, node: &NodeId) -> Option<&Look> {
        self.nodes.iter().find(|(id, _)| id == node).map(|(_, look)| look)
    }

    pub(super) fn edges_from(&self, from: &NodeId) -> impl Iterator<Item = (&EdgeId, &GraphEdge)> {
        self.edges.range(EdgeId::first_from(from)..).take_while(move |(id, _)| id.from == *from)
    }

    /// True if an edge leads from the one node to the other.
    pub fn joins(&self, from: &NodeId, to: &NodeId) -> bool {
        let first = EdgeId { to: to.clone(), ..EdgeId::first_from(from) };
        self.edges.range(first..).next().is_some_and(|(id, _)| id.from == *from && id.to == *to)
    }

    pub(crate) fn within(&self, vhost: &Name) -> Graph {
        let inside = self.nodes.iter().filter(|(_, look)| look.vhost == *vhost);
        self.only(&inside.map(|(id, _)| id).collect())
    }

    /// The node, with every node upstream and downstream of it.
    pub(crate) fn around(&self, node: &NodeId) -> Graph {
        let reached = |end: End| {
            let mut onward = OrderedMap::<_, Vec<_>>::new();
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

    pub(super) fn only(&self, kept: &OrderedSet<&NodeId>) -> Graph {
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
