//! Finds policies that have the same priority or hide each other. Each pair is reported once.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::{Finding, LintContext};
use hopscope_broker::Policy;
use hopscope_broker::amqp::Table;
use hopscope_engine::scenario::NodeId;

pub(super) fn find(LintContext { scenario, broker, .. }: &LintContext) -> Vec<Finding> {
    let exchanges = scenario
        .exchanges
        .iter()
        .map(|exchange| (NodeId::Exchange(exchange.address()), exchange.address(), None));
    let queues = broker.queues().map(|queue| {
        (
            NodeId::Queue(queue.address.as_ref().clone()),
            queue.address.as_ref().clone(),
            Some(queue.kind),
        )
    });
    let indexes: BTreeMap<_, _> =
        scenario.policies.iter().map(|it| (it.operator, it.address())).zip(0..).collect();
    let (mut reported, mut findings) = (BTreeSet::new(), Vec::new());
    // Operator policies compete only with each other.
    let targets = exchanges.chain(queues).flat_map(|it| [(it.clone(), false), (it, true)]);
    for ((node, address, kind), operator) in targets {
        let matching = broker.matching_policies(operator, &address, kind);
        let mut matching: Vec<_> = matching
            .filter_map(|it| Some((*indexes.get(&(operator, it.address()))?, it)))
            .collect();
        matching.sort_by_key(|(_, policy)| (Reverse(policy.priority), &policy.name));
        let Some((&(winner_index, winner), losers)) = matching.split_first() else { continue };
        let winning = relevant(winner, kind.is_some());
        for &(index, loser) in losers {
            let losing = relevant(loser, kind.is_some());
            let hidden: Table =
                losing.clone().into_iter().filter(|(key, _)| !winning.contains_key(key)).collect();
            let finding = |rule| {
                Finding::new(rule, node.clone(), ("policy", index, "priority"))
                    .with("winner", &winner.name)
                    .with("other", &loser.name)
            };
            if loser.priority == winner.priority
                && losing != winning
                && reported.insert((winner_index, index))
            {
                findings.push(finding("policies-tie").fixed_by(move |scenario| {
                    scenario.policies[winner_index].priority =
                        scenario.policies[winner_index].priority.saturating_add(1);
                }));
            } else if loser.priority < winner.priority
                && !hidden.is_empty()
                && reported.insert((winner_index, index))
            {
                let finding = finding("policy-hidden")
                    .with("keys", hidden.keys().cloned().collect::<Vec<_>>().join(", "));
                findings.push(finding.fixed_by(move |scenario| {
                    scenario.policies[winner_index].definition.extend(hidden.clone())
                }));
            }
        }
    }
    findings
}

/// The policy's keys that affect a queue, or else an exchange. RabbitMQ 4 ignores the `ha-` keys.
fn relevant(policy: &Policy, is_queue: bool) -> Table {
    let counts = |key: &str| {
        !key.starts_with("ha-")
            && (key.starts_with("federation") || (key == "alternate-exchange") != is_queue)
    };
    policy.definition.clone().into_iter().filter(|(key, _)| counts(key)).collect()
}
