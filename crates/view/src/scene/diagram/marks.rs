//! Badges for the shovels and the federation that a run leaves out.

use std::collections::BTreeSet;

use super::{Badge, Graph};
use hopscope_broker::amqp::Name;
use hopscope_engine::scenario::NodeId;
use hopscope_engine::scenario::gaps::Gap;

pub(super) const BADGES: [&str; 3] = [SHOVEL_FROM, SHOVEL_TO, FEDERATED];
const SHOVEL_FROM: &str = "shovel-from";
const SHOVEL_TO: &str = "shovel-to";
const FEDERATED: &str = "federated";

fn caused_by<'a>(graph: &'a Graph, cause: &'a str) -> impl Iterator<Item = &'a Gap> {
    graph.gaps.iter().filter(move |gap| gap.note.cause == cause)
}

/// Each with its badge.
pub(super) fn shovel_ends(graph: &Graph) -> impl Iterator<Item = (&NodeId, &'static str)> {
    caused_by(graph, "shovel").flat_map(|gap| {
        let sources = gap.nodes.iter().map(|node| (node, SHOVEL_FROM));
        sources.chain(gap.outlet.iter().map(|node| (node, SHOVEL_TO)))
    })
}

pub(super) fn add(graph: &mut Graph) {
    let federated = caused_by(graph, "federation").flat_map(|gap| &gap.nodes);
    let marks = shovel_ends(graph).chain(federated.map(|node| (node, FEDERATED)));
    let marks: BTreeSet<_> = marks.map(|(node, badge)| (node.clone(), badge)).collect();
    for (node, look) in &mut graph.nodes {
        let own = BADGES.into_iter().filter(|badge| marks.contains(&(node.clone(), badge)));
        look.badges.extend(own.map(|badge| Badge(badge, Name::default())));
    }
}
