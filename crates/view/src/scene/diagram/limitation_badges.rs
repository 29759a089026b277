//! Badges for federation and for the shovels that are not simulated.

use super::{Badge, Graph};
use hopscope_broker::amqp::Name;
use hopscope_broker::collections::OrderedSet;
use hopscope_engine::scenario::NodeId;
use hopscope_engine::scenario::limitations::{Limitation, NoteCause};

pub(super) const BADGES: [&str; 3] = [SHOVEL_FROM, SHOVEL_TO, FEDERATED];
const SHOVEL_FROM: &str = "shovel-from";
const SHOVEL_TO: &str = "shovel-to";
const FEDERATED: &str = "federated";

fn caused_by(graph: &Graph, cause: NoteCause) -> impl Iterator<Item = &Limitation> {
    graph.limitations.iter().filter(move |limitation| limitation.note.cause == cause)
}

/// The nodes that a shovel reads from or writes to, each with its badge.
pub(super) fn shovel_ends(graph: &Graph) -> impl Iterator<Item = (&NodeId, &'static str)> {
    caused_by(graph, NoteCause::Shovel).flat_map(|limitation| {
        let sources = limitation.nodes.iter().map(|node| (node, SHOVEL_FROM));
        sources.chain(limitation.destination.iter().map(|node| (node, SHOVEL_TO)))
    })
}

pub(super) fn add(graph: &mut Graph) {
    let federated =
        caused_by(graph, NoteCause::Federation).flat_map(|limitation| &limitation.nodes);
    let badges = shovel_ends(graph).chain(federated.map(|node| (node, FEDERATED)));
    let badges: OrderedSet<_> = badges.map(|(node, badge)| (node.clone(), badge)).collect();
    for (node, look) in &mut graph.nodes {
        let own = BADGES.into_iter().filter(|badge| badges.contains(&(node.clone(), badge)));
        look.badges.extend(own.map(|badge| Badge(badge, Name::default())));
    }
}
