//! Removes the policy keys that a version of RabbitMQ refuses, as one of them fails a whole import.

use std::collections::BTreeSet;

use super::notes::{Notes, quoted};
use crate::version::Release;
use hopscope_broker::amqp::{Table, Value};
use hopscope_broker::queue::QueueKind;
use hopscope_broker::{Address, ApplyTo, Policy};
use hopscope_engine::scenario::Scenario;

const PLUGIN_KEYS: [(&str, &str); 5] = [
    ("federation-upstream-pattern", "rabbitmq_federation"),
    ("federation-upstream", "rabbitmq_federation"),
    ("federation-upstream-set", "rabbitmq_federation"),
    ("routing-key", "rabbitmq_sharding"),
    ("shards-per-node", "rabbitmq_sharding"),
];

/// A setting that changes nothing for any kind of queue. RabbitMQ refuses a policy with no keys.
const NO_EFFECT: (&str, i64) = ("queue-version", 2);

/// An exchange, or a queue with its kind.
type PolicyTarget = (Address, Option<QueueKind>);

/// The plugins without which RabbitMQ refuses these policies.
pub(super) fn plugins(scenario: &Scenario) -> BTreeSet<&'static str> {
    let is_used = |key: &str| scenario.policies.iter().any(|it| it.definition.contains_key(key));
    PLUGIN_KEYS.into_iter().filter(|(key, _)| is_used(key)).map(|(_, plugin)| plugin).collect()
}

pub(super) fn accepted(scenario: &Scenario, release: Release, notes: &mut Notes) -> Vec<Policy> {
    let exchanges = scenario.exchanges.iter().map(|exchange| (exchange.address(), None));
    let queues = scenario.queues.iter().map(|it| (it.address(), scenario.queue_kind(it)));
    let targets: Vec<PolicyTarget> = exchanges.chain(queues).collect();
    let all = &scenario.policies;
    let kept = all.iter().filter_map(|policy| accept(policy, all, &targets, release, notes));
    let kept: Vec<_> = kept.collect();
    let simulated = Release::simulated(scenario.version());
    let foreign: BTreeSet<_> = (kept.iter())
        .flat_map(|it| it.definition.keys().filter(|key| !is_accepted(simulated, it, key)))
        .map(|key| &**key)
        .collect();
    if !foreign.is_empty() {
        let keys = Vec::from_iter(foreign).join(", ");
        notes.add(
            "export-needs-version",
            &[("release", &scenario.imported.version), ("keys", &keys)],
        );
    }
    kept
}

fn accept(
    policy: &Policy,
    all: &[Policy],
    targets: &[PolicyTarget],
    release: Release,
    notes: &mut Notes,
) -> Option<Policy> {
    let (definition, refused): (Table, Table) = policy
        .definition
        .clone()
        .into_iter()
        .partition(|(key, _)| is_accepted(release, policy, key));
    let mut kept = Policy { definition, ..policy.clone() };
    let name = quoted(&policy.name);
    if !refused.is_empty() {
        let keys = refused.keys().map(|key| &**key).collect::<Vec<_>>().join(", ");
        notes.add("export-no-policy-keys", &[("policy", &name), ("keys", &keys)]);
    }
    if kept.definition.is_empty() {
        if !targets.iter().any(|target| overrides(policy, all, target, release)) {
            notes.add("export-no-empty-policy", &[("policy", &name)]);
            return None;
        }
        notes.add("export-placeholder-policy", &[("policy", &name)]);
        kept.definition.insert(NO_EFFECT.0.into(), Value::Int(NO_EFFECT.1));
    }
    // An `ha-` key keeps a whole policy off quorum queues.
    let is_gained = |target: &PolicyTarget| applies(&kept, target) && !applies(policy, target);
    if !refused.is_empty() && targets.iter().any(is_gained) {
        let mut reached = targets.iter().filter(|target| applies(policy, target));
        if reached.all(|(_, kind)| kind.is_some_and(|kind| !kind.is_replicated())) {
            kept.apply_to = ApplyTo::ClassicQueues;
            notes.add("export-narrowed-policy", &[("policy", &name)]);
        } else {
            notes.add("export-widened-policy", &[("policy", &name)]);
        }
    }
    Some(kept)
}

/// The deduplication plugin's keys start with `x-`. They are left out, as it does not come with
/// RabbitMQ.
fn is_accepted(release: Release, policy: &Policy, key: &str) -> bool {
    !key.starts_with("x-") && release.refused_keys(policy).iter().all(|refused| &**refused != key)
}

fn applies(policy: &Policy, (address, kind): &PolicyTarget) -> bool {
    policy.applies(address, *kind)
}

/// True if another policy might take effect on the target if this one were removed.
fn overrides(policy: &Policy, all: &[Policy], target: &PolicyTarget, release: Release) -> bool {
    let mut weaker = all.iter().filter(|it| {
        it.priority <= policy.priority && it.name != policy.name && it.operator == policy.operator
    });
    applies(policy, target)
        && weaker.any(|it| {
            it.definition.keys().any(|key| is_accepted(release, it, key)) && applies(it, target)
        })
}
