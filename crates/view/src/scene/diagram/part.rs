//! Parts of a graph: one virtual host, or what lies upstream and downstream of a node.

use std::collections::{BTreeMap, BTreeSet};

use super::{End, Graph, Link, LinkId, Look, stubs};
use hopscope_broker::amqp::Name;
use hopscope_engine::scenario::NodeId;

impl Graph {
    pub fn look(&self, node: &NodeId) -> Option<&Look> {
        self.nodes.iter().find(|(id, _)| id == node).map(|(_, look)| look)
    }

    pub(super) fn links_from(&self, from: &NodeId) -> impl Iterator<Item = (&LinkId, &Link)> {
        self.links.range(LinkId::first_from(from)..).take_while(move |(id, _)| id.from == *from)
    }

    pub fn within(&self, vhost: &Name) -> Graph {
        let inside = self.nodes.iter().filter(|(_, look)| look.vhost == *vhost);
        self.only(&inside.map(|(id, _)| id).collect())
    }

    /// The node, all from which a message can come to it, and all to which one can go on.
    pub fn around(&self, node: &NodeId) -> Graph {
        let reached = |end: End| {
            let mut onward = BTreeMap::<_, Vec<_>>::new();
            for (here, there) in self.links.keys().map(|link| end.split(link)) {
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
        let links = kept.iter().flat_map(|node| self.links_from(node));
        let links = links.filter(|(id, _)| kept.contains(&id.to));
        let mut part = Graph {
            nodes: self.nodes.iter().filter(|(id, _)| kept.contains(id)).cloned().collect(),
            links: links.map(|(id, link)| (id.clone(), link.clone())).collect(),
            gaps: Vec::new(),
        };
        stubs::choose(&mut part);
        part
    }
}
