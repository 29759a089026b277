//! Finds a scenario's queues, their owners and their bindings without going through its lists.

use std::cell::OnceCell;

use super::{Binding, Consumer, NodeId, Queue, Scenario};
use hopscope_broker::Address;
use hopscope_broker::collections::FastMap;

/// It costs nothing until the first lookup, which takes one pass over the scenario.
pub struct QueueIndex<'a> {
    pub scenario: &'a Scenario,
    entries: OnceCell<FastMap<Address, Entry<'a>>>,
}

struct Entry<'a> {
    queue: &'a Queue,
    first_reader: Option<&'a Consumer>,
    bindings: Vec<&'a Binding>,
}

impl<'a> QueueIndex<'a> {
    pub fn new(scenario: &'a Scenario) -> QueueIndex<'a> {
        QueueIndex { scenario, entries: OnceCell::new() }
    }

    pub fn queue(&self, at: &Address) -> Option<&'a Queue> {
        Some(self.entry(at)?.queue)
    }

    /// The consumer that declares an exclusive queue: the first that reads from it.
    pub fn owner_of(&self, queue: &Queue) -> Option<&'a Consumer> {
        queue.exclusive.then(|| self.entry(&queue.address())?.first_reader)?
    }

    /// In the scenario's order.
    pub fn bindings_to(&self, queue: &Queue) -> &[&'a Binding] {
        self.entry(&queue.address()).map_or(&[], |entry| &entry.bindings)
    }

    fn entry(&self, at: &Address) -> Option<&Entry<'a>> {
        self.entries.get_or_init(|| entries(self.scenario)).get(at)
    }
}

fn entries(scenario: &Scenario) -> FastMap<Address, Entry<'_>> {
    let mut entries = FastMap::default();
    for queue in &scenario.queues {
        entries.insert(queue.address(), Entry { queue, first_reader: None, bindings: Vec::new() });
    }
    for consumer in &scenario.consumers {
        for at in consumer.sources() {
            if let Some(entry) = entries.get_mut(&at) {
                entry.first_reader.get_or_insert(consumer);
            }
        }
    }
    for binding in &scenario.bindings {
        if let NodeId::Queue(at) = binding.to()
            && let Some(entry) = entries.get_mut(&at)
        {
            entry.bindings.push(binding);
        }
    }
    entries
}
