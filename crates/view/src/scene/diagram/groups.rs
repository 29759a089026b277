//! Splits a large system into groups of nodes that can be read one at a time.
//!
//! No group spans virtual hosts. A small connected part is one group. In a larger part, each
//! exchange is a group with the queues that it feeds and their clients, so groups may share nodes.
//! The remaining nodes are grouped by the first word of their names.

use super::{Graph, stubs};
use hopscope_broker::amqp::Name;
use hopscope_broker::collections::{FastMap, OrderedMap};
use hopscope_engine::scenario::NodeId;

/// A connected part with more nodes than this is split by exchange.
const LARGEST_PART: usize = 12;
/// A prefix that fewer nodes share makes no group.
const FEWEST_WITH_PREFIX: usize = 3;

/// What a group is named by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum NamedBy {
    Exchange,
    Prefix,
    Nothing,
}

pub(crate) struct Group {
    pub(crate) named_by: NamedBy,
    pub(crate) name: Name,
    /// Indexes into the graph's nodes. The first is the main node, which is main in no other group.
    pub(crate) members: Vec<usize>,
}

/// A graph's edges by the indexes of their nodes.
struct Neighbours {
    pairs: Vec<(usize, usize)>,
    targets: Vec<Vec<usize>>,
    sources: Vec<Vec<usize>>,
}

impl Neighbours {
    fn of(graph: &Graph) -> Neighbours {
        let index: FastMap<_, _> =
            graph.nodes.iter().enumerate().map(|(index, (id, _))| (id, index)).collect();
        let none = vec![Vec::new(); graph.nodes.len()];
        let mut all = Neighbours { pairs: Vec::new(), targets: none.clone(), sources: none };
        for edge in graph.edges.keys() {
            if let (Some(&from), Some(&to)) = (index.get(&edge.from), index.get(&edge.to)) {
                all.pairs.push((from, to));
                all.targets[from].push(to);
                all.sources[to].push(from);
            }
        }
        all
    }
}

/// The nodes of each group while they are gathered, by virtual host and name.
type Members<'a> = OrderedMap<(&'a str, NamedBy, &'a str), Vec<usize>>;

impl Graph {
    /// The groups by virtual host, and in each the largest first. Every node is in at least one.
    pub(crate) fn groups(&self) -> Vec<Group> {
        self.groups_with(&Neighbours::of(self))
    }

    fn groups_with(&self, neighbours: &Neighbours) -> Vec<Group> {
        let mut members = Members::new();
        self.group_by_exchange(neighbours, &mut members);
        self.group_the_rest(neighbours, &mut members);
        let (mut groups, mut last_group) =
            (Vec::<Group>::new(), vec![usize::MAX; self.nodes.len()]);
        let (mut last_vhost, mut first_of_vhost) = (None, 0);
        for ((vhost, named_by, name), mut members) in members {
            let index = groups.len();
            members.retain(|&node| std::mem::replace(&mut last_group[node], index) != index);
            if last_vhost.replace(vhost) != Some(vhost) {
                first_of_vhost = index;
            }
            let larger =
                groups[first_of_vhost..].partition_point(|it| it.members.len() >= members.len());
            groups.insert(first_of_vhost + larger, Group { named_by, name: name.into(), members });
        }
        groups
    }

    fn is_exchange(&self, node: usize) -> bool {
        matches!(self.nodes[node].0, NodeId::Exchange(_))
    }

    /// Adds the node, and its consumers if it is a queue.
    fn add_with_consumers(&self, node: usize, neighbours: &Neighbours, group: &mut Vec<usize>) {
        group.push(node);
        let consumes = |&&it: &&usize| matches!(self.nodes[it].0, NodeId::Consumer(_));
        group.extend(neighbours.targets[node].iter().filter(consumes));
    }

    fn group_by_exchange<'a>(&'a self, neighbours: &Neighbours, members: &mut Members<'a>) {
        let Neighbours { pairs, targets, sources } = neighbours;
        let key = |exchange: usize| {
            let (id, look) = &self.nodes[exchange];
            (&*look.vhost, NamedBy::Exchange, &**id.name())
        };
        let mut is_seen = vec![false; self.nodes.len()];
        for edges in stubs::connected(self.nodes.len(), pairs, (0..pairs.len()).collect()) {
            let ends = edges.iter().flat_map(|&edge| [pairs[edge].0, pairs[edge].1]);
            let part: Vec<_> =
                ends.filter(|&it| !std::mem::replace(&mut is_seen[it], true)).collect();
            let exchanges = part.iter().copied().filter(|&it| self.is_exchange(it));
            let exchanges = exchanges.filter(|&it| !targets[it].is_empty());
            if part.len() <= LARGEST_PART {
                // The main exchange feeds the most nodes, and among equals is fed by the fewest.
                let rank = |&it: &usize| (targets[it].len(), usize::MAX - sources[it].len());
                if let Some(main) = exchanges.max_by_key(rank) {
                    members.entry(key(main)).or_default().extend([main].iter().chain(&part));
                }
                continue;
            }
            for exchange in exchanges {
                let group = members.entry(key(exchange)).or_default();
                group.push(exchange);
                for &target in targets[exchange].iter().filter(|&&it| !self.is_exchange(it)) {
                    self.add_with_consumers(target, neighbours, group);
                }
                group.extend(sources[exchange].iter().filter(|&&it| self.nodes[it].0.is_client()));
            }
        }
    }

    fn group_the_rest<'a>(&'a self, neighbours: &Neighbours, members: &mut Members<'a>) {
        let mut is_grouped = vec![false; self.nodes.len()];
        members.values().flatten().for_each(|&node| is_grouped[node] = true);
        let mut by_prefix = Members::new();
        for (node, (id, look)) in self.nodes.iter().enumerate() {
            // A consumer goes with its queue.
            let has_queue = id.is_client() && !neighbours.sources[node].is_empty();
            if !is_grouped[node] && !has_queue {
                let prefix =
                    id.name().split(|it: char| it.is_ascii() && !it.is_ascii_alphabetic()).next();
                let key = (&*look.vhost, NamedBy::Prefix, prefix.unwrap_or_default());
                by_prefix.entry(key).or_default().push(node);
            }
        }
        for (key @ (vhost, _, prefix), nodes) in by_prefix {
            let is_common = nodes.len() >= FEWEST_WITH_PREFIX && !prefix.is_empty();
            let key = if is_common { key } else { (vhost, NamedBy::Nothing, "") };
            let group = members.entry(key).or_default();
            nodes.into_iter().for_each(|node| self.add_with_consumers(node, neighbours, group));
        }
    }

    /// The node's group, with the exchanges that lead to its main node or that it passes messages
    /// to. A node that is in several groups gets the one whose main node it is, or else the smallest.
    pub(crate) fn group_of(&self, node: &NodeId) -> Graph {
        let neighbours = Neighbours::of(self);
        let (groups, Neighbours { targets, sources, .. }) =
            (self.groups_with(&neighbours), neighbours);
        let is_node = |&member: &usize| self.nodes[member].0 == *node;
        let own = groups.iter().find(|group| is_node(&group.members[0]));
        let group = own.or_else(|| groups.iter().rfind(|group| group.members.iter().any(is_node)));
        let members = group.map_or(&[][..], |group| &group.members);
        let mut drawn = members.to_vec();
        let linked = members.iter().flat_map(|&member| &targets[member]);
        let feeding = members.first().map_or(&[][..], |&main| &sources[main]);
        drawn.extend(linked.chain(feeding).filter(|&&it| self.is_exchange(it)));
        self.only(&drawn.into_iter().map(|index| &self.nodes[index].0).collect())
    }
}
