//! Finds the queues whose dead letters come back to them.

use std::collections::{BTreeMap, BTreeSet};
use std::iter::successors;

use petgraph::algo::kosaraju_scc;
use petgraph::graph::DiGraph;

use super::LintContext;
use super::routes::{Key, dead_letter_exchange};
use hopscope_broker::Address;
use hopscope_broker::queue::Queue;

pub(super) struct Cycles<'c, 'a> {
    context: &'c LintContext<'a>,
    possible: BTreeSet<Address>,
    /// The queues of the cycles found so far, each with the key that leaves it. So a ring is
    /// followed once, and not once for each of its queues.
    known: BTreeSet<(&'a Address, Key)>,
}

impl<'c, 'a> Cycles<'c, 'a> {
    pub(super) fn new(context: &'c LintContext<'a>) -> Self {
        Cycles { context, possible: possible_cycles(context), known: BTreeSet::new() }
    }

    /// True if the queue's dead letters come back to it without a consumer's help, by TTLs or a
    /// length limit.
    pub(super) fn comes_back(&mut self, start: &'a Queue, key: Key) -> bool {
        let LintContext { broker, routes, .. } = self.context;
        let leaving = |queue: &Queue, key| queue.settings.dead_letter_key.clone().or(key);
        let first_key = leaving(start, key);
        if !self.possible.contains(&*start.address) {
            return false;
        }
        if self.known.contains(&(&start.address, first_key.clone())) {
            return true;
        }
        // Each step is a queue, the key that leaves it, and the index of the step before.
        let (mut steps, mut waiting) = (vec![(start, first_key.clone(), None)], vec![0]);
        let mut seen = BTreeSet::new();
        while let Some(at) = waiting.pop() {
            let (queue, key, _) = steps[at].clone();
            let Some(exchange) = dead_letter_exchange(queue) else { continue };
            for name in routes.certain(&exchange, &key).iter().cloned() {
                if name == start.address.name {
                    if start.settings.ttl.is_some() && leaving(start, key) == first_key {
                        let ring = successors(Some(&steps[at]), |step| Some(&steps[step.2?]));
                        self.known.extend(ring.map(|(it, key, _)| (&*it.address, key.clone())));
                    }
                    return true;
                }
                let next = broker.queue(&start.address.with_name(&name));
                if let Some(next) = next.filter(|it| it.settings.ttl.is_some() && seen.insert(name))
                {
                    waiting.push(steps.len());
                    steps.push((next, leaving(next, key.clone()), Some(at)));
                }
            }
        }
        false
    }
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    Queue(Address),
    Exchange(Address, Key),
    /// Where a message goes that may reach any queue.
    Anywhere,
}

/// The queues that drop messages by themselves, and might get them back with some key. It takes
/// one pass over the system, where [`Cycles::comes_back`] may take one for each queue.
fn possible_cycles(LintContext { broker, routes, .. }: &LintContext) -> BTreeSet<Address> {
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
