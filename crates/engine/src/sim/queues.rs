//! What a player shows of each queue that it cannot work out from the events.

use std::rc::Rc;

use hopscope_broker::Address;
use hopscope_broker::queue::Queue;

use super::Sim;
use super::connections::Connections;
use crate::scenario::NodeId;

pub(crate) struct QueueSummary {
    pub address: Rc<Address>,
    pub unacked: usize,
    /// The consumer that would get the next message, if the queue has several.
    pub next_in_turn: Option<NodeId>,
}

impl QueueSummary {
    fn new(queue: &Queue, connections: &Connections) -> QueueSummary {
        let next = queue.consumers.next_in_turn().filter(|_| queue.consumers.len() > 1);
        let owner = next.and_then(|consumer| connections.owner(consumer.channel));
        let next_in_turn = owner.map(|owner| owner.node.clone());
        QueueSummary { address: queue.address.clone(), unacked: queue.unacked, next_in_turn }
    }
}

impl Sim {
    pub(crate) fn queue_summaries(&self) -> impl Iterator<Item = QueueSummary> {
        self.broker().queues().map(|queue| QueueSummary::new(queue, &self.environment.connections))
    }

    /// The summaries that may have changed since the last call. A deleted queue has none.
    pub(crate) fn take_changed_queues(&mut self) -> Vec<QueueSummary> {
        let (connections, mut changed) = (&self.environment.connections, Vec::new());
        self.environment
            .broker
            .take_changed_queues(|queue| changed.push(QueueSummary::new(queue, connections)));
        changed
    }
}
