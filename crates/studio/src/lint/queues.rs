//! Finds transient queues that are not exclusive, which RabbitMQ 4.3 refuses by default.

use super::{Finding, LintContext};
use hopscope_engine::scenario::NodeId;

pub(super) fn find(context: &LintContext) -> Vec<Finding> {
    let transient = context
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
