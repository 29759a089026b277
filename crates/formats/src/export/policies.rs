//! Removes the policy keys that a version of RabbitMQ refuses, as one of them fails a whole import.

use std::collections::BTreeSet;

use super::notes::{Notes, quoted};
use crate::version::Version;
use hopscope_broker::amqp::{Table, Value};
use hopscope_broker::queue::QueueKind;
use hopscope_broker::{Address, ApplyTo, Policy};
use hopscope_engine::scenario::Scenario;

const PLUGIN_KEYS: [(&str, &str); 4] = [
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

pub(super) fn accepted(scenario: &Scenario, version: Version, notes: &mut Notes) -> Vec<Policy> {
    let exchanges = scenario.exchanges.iter().map(|exchange| (exchange.address(), None));
    let queues = scenario.queues.iter().map(|it| (it.address(), QueueKind::of(&it.arguments)));
    let targets: Vec<PolicyTarget> = exchanges.chain(queues).collect();
    let all = &scenario.policies;
    all.iter().filter_map(|policy| accept(policy, all, &targets, version, notes)).collect()
}

fn accept(
    policy: &Policy,
    all: &[Policy],
    targets: &[PolicyTarget],
    version: Version,
    notes: &mut Notes,
) -> Option<Policy> {
    let (definition, refused): (Table, Table) = policy
        .definition
        .clone()
        .into_iter()
        .partition(|(key, _)| is_accepted(version, policy, key));
    let mut kept = Policy { definition, ..policy.clone() };
    let name = quoted(&policy.name);
    if !refused.is_empty() {
        let keys = refused.keys().map(|key| &**key).collect::<Vec<_>>().join(", ");
        notes.add("export-no-policy-keys", &[("policy", &name), ("keys", &keys)]);
    }
    if kept.definition.is_empty() {
        if !targets.iter().any(|target| overrides(policy, all, target, version)) {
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

/// The keys of these policies that RabbitMQ 4.2 would refuse.
pub(super) fn keys_refused_by_4_2(policies: &[Policy]) -> BTreeSet<&str> {
    let entries = policies.iter().flat_map(|policy| &policy.definition);
    entries.filter(|(key, value)| !is_accepted_by_4_2(key, value)).map(|(key, _)| &**key).collect()
}

fn is_accepted(version: Version, policy: &Policy, key: &str) -> bool {
    is_accepted_by_4_2(key, &policy.definition[key])
        || version.also_accepts(key, &policy.definition)
}

/// The keys are those of `rabbit_registry:lookup_all(policy_validator)` on 4.2.5.
fn is_accepted_by_4_2(key: &str, value: &Value) -> bool {
    let text = value.as_text().map_or("", |text| text);
    let is_within = |least, most| value.as_int().is_some_and(|it| (least..=most).contains(&it));
    match key {
        // These are simulated, so their values have been checked.
        "alternate-exchange" | "consumer-timeout" | "dead-letter-exchange" => true,
        "dead-letter-routing-key" | "delivery-limit" | "expires" | "max-length" => true,
        "max-length-bytes" | "message-ttl" | "overflow" => true,
        "dead-letter-strategy" => matches!(text, "at-most-once" | "at-least-once"),
        "initial-cluster-size" | "max-in-memory-bytes" | "max-in-memory-length" => {
            is_within(0, i64::MAX)
        }
        "max-age" => text
            .strip_suffix(['Y', 'M', 'D', 'h', 'm', 's'])
            .is_some_and(|amount| amount.parse::<u64>().is_ok()),
        "queue-leader-locator" => {
            matches!(text, "client-local" | "balanced" | "random" | "least-leaders")
        }
        "queue-master-locator" => matches!(text, "client-local" | "min-masters" | "random"),
        "queue-mode" => matches!(text, "default" | "lazy"),
        "queue-version" => is_within(1, 2),
        "stream-filter-size-bytes" => is_within(16, 255),
        "stream-max-segment-size-bytes" => is_within(0, 3_000_000_000),
        "target-group-size" => is_within(1, i64::MAX),
        _ => PLUGIN_KEYS.iter().any(|(known, _)| *known == key),
    }
}

fn applies(policy: &Policy, (address, kind): &PolicyTarget) -> bool {
    policy.applies(address, *kind)
}

/// True if another policy might take effect on the target if this one were removed.
fn overrides(policy: &Policy, all: &[Policy], target: &PolicyTarget, version: Version) -> bool {
    let mut weaker =
        all.iter().filter(|it| it.priority <= policy.priority && it.name != policy.name);
    applies(policy, target)
        && weaker.any(|it| {
            it.definition.keys().any(|key| is_accepted(version, it, key)) && applies(it, target)
        })
}
