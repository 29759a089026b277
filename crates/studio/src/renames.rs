//! Tells which nodes an edit has renamed.

use std::collections::BTreeSet;

use hopscope_engine::scenario::{NodeId, Scenario};

/// The nodes of each kind, in the file's order.
pub(crate) fn nodes_by_kind(scenario: &Scenario) -> [Vec<NodeId>; 4] {
    [
        scenario.producers.iter().map(|it| NodeId::Producer(it.name.clone())).collect(),
        scenario.exchanges.iter().map(|it| NodeId::Exchange(it.address())).collect(),
        scenario.queues.iter().map(|it| NodeId::Queue(it.address())).collect(),
        scenario.consumers.iter().map(|it| NodeId::Consumer(it.name.clone())).collect(),
    ]
}

/// A node was renamed if a new name stands in its place, in a list that is as long as before.
pub(crate) fn renames(before: &Scenario, after: &Scenario) -> Vec<[NodeId; 2]> {
    let mut renames = Vec::new();
    for (before, after) in nodes_by_kind(before).iter().zip(&nodes_by_kind(after)) {
        if before.len() == after.len() {
            let [old_names, new_names] = [before, after].map(BTreeSet::from_iter);
            let replaced = (before.iter().zip(after))
                .filter(|(old, new)| !new_names.contains(old) && !old_names.contains(new));
            renames.extend(replaced.map(|(old, new)| [old.clone(), new.clone()]));
        }
    }
    renames
}
