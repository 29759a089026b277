//! Properties of a message that will have no effect where it goes.

use std::collections::BTreeSet;

use super::{Finding, Subject, Traffic};
use hopscope_broker::amqp::Value;
use hopscope_broker::routing::headers::X_MATCH;
use hopscope_engine::scenario::{NodeId, Segment};

pub(super) fn find(subject: &Subject) -> Vec<Finding> {
    let mut findings = Vec::new();
    for traffic in &subject.traffic {
        let Traffic { producer, line, message, .. } = *traffic;
        let sender = &subject.scenario.producers[producer].name;
        let finding = |rule, node, key| {
            let mut finding =
                Finding::new(rule, node, ("producer", producer, "send")).with("other", sender);
            finding.path.extend([Segment::Index(line), Segment::Key(key)]);
            finding
        };
        if message.headers.contains_key(X_MATCH) {
            let finding =
                finding("x-match-on-message", NodeId::Producer(sender.clone()), "headers");
            findings.push(finding.fixed_by(move |scenario| {
                drop(scenario.producers[producer].send[line].headers.shift_remove(X_MATCH))
            }));
        }
        let queues: Vec<_> =
            traffic.queues.iter().filter_map(|address| subject.broker.queue(address)).collect();
        // Where one queue has the use of it, a property is no mistake.
        let priority = message
            .priority
            .filter(|&priority| priority > 0 && !queues.iter().any(|queue| queue.has_priorities()));
        let is_wasted = message.persistent && !queues.iter().any(|queue| queue.is_durable());
        for queue in queues {
            let (address, node) =
                (queue.address.clone(), NodeId::Queue(queue.address.as_ref().clone()));
            if priority.is_some() {
                let (address, highest) = (
                    address.clone(),
                    subject
                        .traffic
                        .iter()
                        .filter_map(|other| other.message.priority)
                        .max()
                        .unwrap_or(1),
                );
                findings.push(
                    finding("priority-on-plain-queue", node.clone(), "priority")
                        .with("better", highest)
                        .fixed_by(move |scenario| {
                            scenario.queue_mut(&address).into_iter().for_each(|it| {
                                drop(
                                    it.arguments.insert(
                                        "x-max-priority".into(),
                                        Value::Int(highest.into()),
                                    ),
                                )
                            });
                        }),
                );
            }
            if is_wasted && queue.owner.is_none() {
                let finding = finding("persistent-into-transient", node, "persistent");
                findings.push(finding.fixed_by(move |scenario| {
                    scenario.queue_mut(&address).into_iter().for_each(|it| it.durable = true)
                }));
            }
        }
    }
    let mut told = BTreeSet::new();
    findings.retain(|finding| {
        finding.node.is_client() || told.insert((finding.rule, finding.node.clone()))
    });
    findings
}
