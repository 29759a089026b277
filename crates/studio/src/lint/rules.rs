//! The names of the rules, and the grouping of findings by rule.

use super::Finding;

/// Every rule. Teams name them in `hopscope check --fail-on`, so a name must never change.
pub const RULES: &[&str] = &[
    "ack-timeout-cancels",
    "ack-timeout-gone",
    "argument-of-exchange",
    "argument-of-other-type",
    "argument-of-queue",
    "at-least-once-ignored",
    "auto-ack-reject",
    "auto-ack-slow",
    "binding-argument",
    "dead-end",
    "dead-letter-cycle",
    "definitions-version",
    "delayed-message-plugin",
    "delivery-limit-drops",
    "direct-alternate",
    "endless-requeue",
    "expires-on-delay-queue",
    "global-prefetch",
    "ignored-argument",
    "ignored-condition",
    "ignored-overflow",
    "missing-alternate",
    "missing-dead-letter-exchange",
    "misspelt-argument",
    "nack-not-counted",
    "needs-version",
    "nothing-matches",
    "only-x-keys",
    "passive-declare",
    "persistent-into-transient",
    "policies-tie",
    "policy-hidden",
    "prefetch-below-concurrency",
    "priorities-without-prefetch",
    "priority-on-plain-queue",
    "purge-drops-dead-letters",
    "refused",
    "refused-ack-timeout",
    "refused-argument",
    "refused-binding",
    "refused-policy",
    "refused-topic-permission",
    "requeue-to-front",
    "retry-reaches-others",
    "short-ttl-behind-long",
    "skip-without-ids",
    "slower-than-heartbeats",
    "slower-than-timeout",
    "stream-consumer",
    "strict-priorities",
    "too-many-hashes",
    "transient-queue",
    "unbound-exchange",
    "unknown-argument",
    "unreachable-rule",
    "wildcard-in-word",
    "wildcard-on-direct",
    "x-match-on-message",
];

/// The further rules for what external clients do in a run. No file can break one.
pub const RUN_RULES: &[&str] = &[
    "auto-ack",
    "channel-error",
    "channel-per-message",
    "connection-per-message",
    "missed-heartbeats",
    "never-acks",
    "no-prefetch",
    "persistent-without-confirms",
    "polling",
    "transient-into-durable",
    "unroutable-dropped",
];

/// Groups findings by rule, in the order of each rule's first finding. What an upgrade changes is
/// kept apart from other advice. Each finding comes with a value of the caller's, such as its index.
pub fn grouped<'a, T>(
    findings: impl IntoIterator<Item = (T, &'a Finding)>,
) -> Vec<Vec<(T, &'a Finding)>> {
    let kind = |finding: &Finding| (finding.rule, finding.is_about_upgrade);
    let mut groups: Vec<Vec<(T, &Finding)>> = Vec::new();
    for entry in findings {
        match groups.iter_mut().find(|group| kind(group[0].1) == kind(entry.1)) {
            Some(group) => group.push(entry),
            None => groups.push(vec![entry]),
        }
    }
    groups
}
