//! Queues that the next RabbitMQ refuses.

use super::{Finding, Subject};
use hopscope_engine::scenario::NodeId;

pub(super) fn find(subject: &Subject) -> Vec<Finding> {
    let transient = subject
        .scenario
        .queues
        .iter()
        .enumerate()
        .filter(|(_, queue)| !queue.durable && !queue.exclusive);
    let finding = |(index, queue): (usize, &hopscope_engine::scenario::Queue)| {
        Finding::new("transient-queue", NodeId::Queue(queue.address()), ("queue", index, "durable"))
            .fixed_by(move |scenario| scenario.queues[index].durable = true)
    };
    transient.map(finding).collect()
}
