//! Finds the queues whose dead letters come back to them.

use std::collections::{BTreeMap, BTreeSet};

use petgraph::algo::kosaraju_scc;
use petgraph::graph::DiGraph;

use super::LintContext;
use super::routes::{Key, dead_letter_exchange};
use hopscope_broker::Address;
use hopscope_broker::queue::Queue;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    Queue(Address),
    Exchange(Address, Key),
    /// Where a message goes that may reach any queue.
    Anywhere,
}

/// The queues that drop messages by themselves, and might get them back with some key. It takes
/// one pass over the system, where [`comes_back`] takes one for each queue.
pub(super) fn possible_cycles(
    LintContext { broker, routes, .. }: &LintContext,
) -> BTreeSet<Address> {
    let (mut graph, mut nodes) = (DiGraph::<Place, ()>::new(), BTreeMap::new());
    let mut link = |ends: [Place; 2]| {
        let [from, to] =
            ends.map(|it| *nodes.entry(it.clone()).or_insert_with(|| graph.add_node(it)));
        graph.add_edge(from, to, ());
    };
    let mut exits = BTreeSet::new();
    for queue in broker.queues() {
        let drops = queue.settings.ttl.is_some() || queue.settings.max_length.is_some();
        let Some(exchange) = dead_letter_exchange(queue).filter(|_| drops) else { continue };
        let (own, key) =
            (Place::Queue(Address::clone(&queue.address)), &queue.settings.dead_letter_key);
        link([Place::Anywhere, own.clone()]);
        link([own, Place::Exchange(exchange.clone(), key.clone())]);
        exits.insert((exchange, key));
    }
    for (exchange, key) in exits {
        let exit = || Place::Exchange(exchange.clone(), key.clone());
        match routes.possible(&exchange, key) {
            Some(names) => {
                names.iter().for_each(|it| link([exit(), Place::Queue(exchange.with_name(it))]))
            }
            None => link([exit(), Place::Anywhere]),
        }
    }
    let on_cycles = kosaraju_scc(&graph).into_iter().filter(|it| it.len() > 1).flatten();
    on_cycles
        .filter_map(
            |node| if let Place::Queue(at) = &graph[node] { Some(at.clone()) } else { None },
        )
        .collect()
}

/// True if the queue's dead letters come back to it without a consumer's help, by TTLs or a length
/// limit.
pub(super) fn comes_back(
    LintContext { broker, routes, .. }: &LintContext,
    start: &Queue,
    key: Key,
) -> bool {
    let (mut seen, mut waiting) = (BTreeSet::new(), Vec::from_iter([(start, key)]));
    while let Some((queue, key)) = waiting.pop() {
        let Some(exchange) = dead_letter_exchange(queue) else { continue };
        let key = queue.settings.dead_letter_key.clone().or(key);
        for name in routes.certain(&exchange, &key).iter().cloned() {
            if name == start.address.name {
                return true;
            }
            let next = broker
                .queue(&start.address.with_name(&name))
                .filter(|next| next.settings.ttl.is_some() && seen.insert(name));
            waiting.extend(next.map(|next| (next, key.clone())));
        }
    }
    false
}
