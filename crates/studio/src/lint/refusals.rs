//! Reports what the broker has refused of a scenario that still runs, in the broker's own words.

use super::arguments::declarations_of;
use super::{Finding, queues};
use hopscope_broker::amqp::{Name, ReplyCode, Table};
use hopscope_broker::{Policy, Version};
use hopscope_engine::scenario::limitations::NoteSubject;
use hopscope_engine::scenario::setup::Definition;
use hopscope_engine::scenario::{
    Binding, Consequence, NodeId, Queue, Refusal, Scenario, Segment, Setup, SetupError,
};

pub(super) fn find(scenario: &Scenario, setup: &Setup) -> Vec<Finding> {
    let (version, mut findings) = (scenario.version(), Vec::new());
    for (index, definition, refusal) in setup.refused(scenario) {
        let Refusal { reason, accepted_by, consequence, .. } = refusal;
        let older = accepted_by.filter(|other| *other < version);
        let found = match definition {
            // The finding on the missing queue or exchange covers its bindings.
            Definition::Binding(_) if reason.code() == Some(ReplyCode::NotFound) => continue,
            Definition::Queue(queue) if *consequence == Consequence::KeysIgnored => {
                let keys = reason.refused_keys().iter();
                keys.map(|key| argument("ignored-argument", index, queue, key, reason)).collect()
            }
            Definition::Policy(policy) if *consequence == Consequence::KeysIgnored => {
                vec![policy_keys(index, policy, refusal, version)]
            }
            Definition::Queue(queue) if older.is_some() => each_fault(scenario, index, queue),
            Definition::Binding(binding) if older.is_some() => {
                Vec::from_iter(wildcards(index, binding, reason, version))
            }
            Definition::TopicPermission(it) => {
                let path = vec![Segment::Key("topic_permission"), Segment::Index(index)];
                let finding = Finding::at("refused-topic-permission", path).with("name", &it.user);
                let finding = finding.with("reply", reason.text());
                vec![
                    finding
                        .fixed_by(move |scenario| drop(scenario.topic_permissions.remove(index))),
                ]
            }
            _ => Vec::new(),
        };
        let whole = found.is_empty().then(|| whole(index, definition, refusal, version));
        findings.extend(found.into_iter().chain(whole).map(|finding| Finding {
            is_about_upgrade: older.is_some(),
            ..finding.with("version", version)
        }));
    }
    findings
}

/// The finding for a definition of which no part can be blamed.
fn whole(index: usize, definition: Definition, refusal: &Refusal, version: Version) -> Finding {
    let at = |key| (definition.section(), index, key);
    let finding = match definition {
        Definition::Queue(it) => Finding::new("refused", NodeId::Queue(it.address()), at("name")),
        Definition::Exchange(it) => {
            let is_archived = &*it.kind == "x-delayed-message"
                && refusal.accepted_by.is_some_and(|other| other < version);
            let rule = if is_archived { "delayed-message-plugin" } else { "refused" };
            Finding::new(rule, NodeId::Exchange(it.address()), at("type"))
        }
        Definition::Binding(it) => {
            Finding::new("refused-binding", it.from(), at("key")).with("other", it.to().name())
        }
        _ => {
            Finding::at("refused", vec![Segment::Key(definition.section()), Segment::Index(index)])
                .with("name", &NoteSubject::of(definition).at.name)
        }
    };
    let finding = finding.with("reply", refusal.reason.text());
    match refusal.accepted_by {
        Some(other) if finding.rule != "delayed-message-plugin" => finding.fixed_by_version(other),
        _ => finding,
    }
}

/// The broker names only the first fault of a queue, so this tries each part of it alone.
fn each_fault(scenario: &Scenario, index: usize, queue: &Queue) -> Vec<Finding> {
    let refusal = |durable, key: &str| {
        let is_tried = |name: &Name| [key, "x-queue-type"].contains(&&**name);
        let arguments: Table =
            queue.arguments.clone().into_iter().filter(|(name, _)| is_tried(name)).collect();
        let part = Queue { durable, arguments, ..queue.clone() };
        let declare = |version| scenario.declare_alone(version, Definition::Queue(&part));
        let is_accepted = || Version::ALL.into_iter().any(|version| declare(version).is_ok());
        declare(scenario.version()).err().filter(|_| is_accepted())
    };
    let transient = queues::transient_queue(index, queue).and_then(|finding| {
        let finding = Finding { reason_name: "refused-transient-queue", ..finding };
        Some(finding.with("reply", refusal(false, "")?.text()))
    });
    let arguments = queue.arguments.keys().filter_map(|key| {
        let is_timeout = &**key == "x-consumer-timeout";
        let rule = if is_timeout { "refused-ack-timeout" } else { "refused-argument" };
        Some(argument(rule, index, queue, key, &refusal(true, key)?))
    });
    transient.into_iter().chain(arguments).collect()
}

fn argument(
    rule: &'static str,
    index: usize,
    queue: &Queue,
    key: &Name,
    reason: &SetupError,
) -> Finding {
    let finding = Finding::new(rule, NodeId::Queue(queue.address()), ("queue", index, "arguments"));
    let key = key.clone();
    Finding { fix_name: "remove-argument", ..finding }
        .with("argument", &key)
        .with("reply", reason.text())
        .fixed_by(move |scenario| {
            for table in declarations_of(scenario, index) {
                table.shift_remove(&key);
            }
        })
}

fn policy_keys(index: usize, policy: &Policy, refusal: &Refusal, version: Version) -> Finding {
    let path = vec![Segment::Key("policy"), Segment::Index(index), Segment::Key("definition")];
    let keys = refusal.reason.refused_keys().to_vec();
    let finding = Finding::at("refused-policy", path)
        .with("name", &policy.name)
        .with("reply", refusal.reason.text());
    if let Some(newer) = refusal.accepted_by.filter(|other| *other > version) {
        return finding.fixed_by_version(newer);
    }
    let finding = finding.with("keys", keys.join(", "));
    if keys.is_empty() {
        return finding;
    }
    finding.fixed_by(move |scenario| {
        scenario.policies[index].definition.retain(|key, _| !keys.contains(key));
        // RabbitMQ refuses a policy with no keys.
        if scenario.policies[index].definition.is_empty() {
            scenario.policies.remove(index);
        }
    })
}

/// `#.#` matches what `#` does, so such a key can be shortened. Any other needs a person's choice.
fn wildcards(
    index: usize,
    binding: &Binding,
    reason: &SetupError,
    version: Version,
) -> Option<Finding> {
    let mut words: Vec<_> = binding.key.split('.').collect();
    let has_too_many = |words: &[&str]| {
        words.iter().filter(|word| **word == "#").count() > version.rules().max_topic_wildcards
    };
    if !has_too_many(&words) {
        return None;
    }
    let finding = Finding::new("too-many-hashes", binding.from(), ("binding", index, "key"));
    let finding = Finding { reason_name: "refused-binding", ..finding }
        .with("other", binding.to().name())
        .with("reply", reason.text());
    words.dedup_by(|a, b| *a == "#" && *b == "#");
    if has_too_many(&words) {
        return Some(finding);
    }
    let key = words.join(".");
    let finding = Finding { fix_name: "wildcard-in-word", ..finding }.with("better", &key);
    Some(finding.fixed_by(move |scenario| {
        scenario.bindings[index].key = key.as_str().into();
        super::arguments::drop_if_repeated(&mut scenario.bindings, index);
    }))
}
