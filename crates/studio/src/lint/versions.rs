//! Finds signs that a scenario is meant for another version of RabbitMQ, though nothing is refused.

use super::{Finding, LintContext};
use hopscope_broker::Version;
use hopscope_engine::scenario::{NodeId, Segment};
use hopscope_formats::version_of_definitions;

pub(super) fn find(LintContext { scenario, .. }: &LintContext) -> Vec<Finding> {
    let (version, mut findings) = (scenario.version(), Vec::new());
    if let Some(other) = version_of_definitions(scenario).filter(|other| *other != version) {
        let finding = Finding::at("definitions-version", vec![Segment::Key("rabbitmq")]);
        findings.push(finding.with("release", &scenario.imported.version).fixed_by_version(other));
    }
    let needs_newer = |node, at, feature: &str| {
        let finding = Finding::new("needs-version", node, at).with("feature", feature);
        finding.fixed_by_version(Version::NEWEST)
    };
    // A version refuses a later one's setting in a policy, but ignores it as an argument.
    let later_settings = version.rules().later_policy_keys;
    let is_later =
        |key: &str| key.strip_prefix("x-").is_some_and(|it| later_settings.contains(&it));
    for (index, queue) in scenario.queues.iter().enumerate() {
        findings.extend(queue.arguments.keys().find(|key| is_later(key)).map(|key| {
            needs_newer(NodeId::Queue(queue.address()), ("queue", index, "arguments"), key)
        }));
    }
    for (index, it) in scenario.exchanges.iter().enumerate() {
        if &*it.kind == "x-modulus-hash" && !version.rules().has_modulus_hash {
            let node = NodeId::Exchange(it.address());
            findings.push(needs_newer(node, ("exchange", index, "type"), &it.kind));
        }
    }
    findings.into_iter().map(|finding| finding.with("version", version)).collect()
}
