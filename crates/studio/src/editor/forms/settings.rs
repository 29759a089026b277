//! The form of the whole scenario: its texts, broker settings, actions, policies and permissions.

use super::builder::FormBuilder;
use hopscope_broker::amqp::{Name, Table, Value};
use hopscope_broker::time::Span;
use hopscope_broker::{ApplyTo, Pattern, Policy, TopicPermission, Version};
use hopscope_engine::scenario::{
    ActionKind, NodeId, Pace, Permission, Scenario, ScriptedAction, default_vhost,
};
use hopscope_view::explain::{Words, name};

pub(crate) const VERSION_FIELD: &str = "rabbitmq-version";

pub(super) fn describe(form: &mut FormBuilder, scenario: &mut Scenario) {
    let mut version = scenario.version();
    if form.choice(VERSION_FIELD, &mut version, Version::ALL.map(|it| (it, it.to_string()))) {
        hopscope_formats::set_version(scenario, version);
    }
    form.group("group-about", false, |form| {
        form.text("title", &mut scenario.title);
        form.paragraph("description", &mut scenario.description);
        form.paragraph("suggestion", &mut scenario.suggestion);
        form.translated_choice(
            "pace",
            &mut scenario.pace,
            [(Pace::Teaching, "teaching"), (Pace::Flow, "flow")],
        );
        form.text("seed", &mut scenario.seed);
    });
    form.group("group-broker", false, |form| {
        form.text("ack-timeout", &mut scenario.broker.ack_timeout);
        if version.rules().channel_checks_ack_timeout {
            form.text("ack-check-every", &mut scenario.broker.ack_check_every);
        }
        form.text("disk-write", &mut scenario.broker.disk_write);
    });
    let consumers = scenario.consumers.iter().map(|it| NodeId::Consumer(it.name.clone()));
    let producers = scenario.producers.iter().map(|it| NodeId::Producer(it.name.clone()));
    let nodes: Vec<_> = consumers
        .chain(producers)
        .chain(scenario.queues.iter().map(|it| NodeId::Queue(it.address())))
        .collect();
    form.group("group-actions", !scenario.actions.is_empty(), |form| {
        form.note("about-actions");
        form.list(
            "action",
            &mut scenario.actions,
            |_| ScriptedAction::new(Span::seconds(10), ActionKind::RestartBroker),
            |form, it| action(form, it, &nodes),
        );
    });
    form.group("group-policies", false, |form| {
        form.note("about-policies");
        form.list("policy", &mut scenario.policies, new_policy, policy);
    });
    form.group("group-permissions", false, |form| {
        form.note("about-permissions");
        form.list("permission", &mut scenario.permissions, new_permission, permission);
        form.list(
            "topic-permission",
            &mut scenario.topic_permissions,
            new_topic_permission,
            topic_permission,
        );
    });
}

pub(super) fn node_label(words: &Words, node: &NodeId) -> String {
    words.with("kind-and-name", [("kind", node.kind().into()), ("name", name(node.name()))])
}

fn action(form: &mut FormBuilder, action: &mut ScriptedAction, nodes: &[NodeId]) {
    let fitting = |kind: ActionKind| nodes.iter().filter(move |node| kind.applies_to(Some(node)));
    let possible = ActionKind::ALL
        .into_iter()
        .filter(|&kind| kind.applies_to(None) || fitting(kind).next().is_some());
    form.text("action-at", &mut action.at);
    let mut target = action.targets().next();
    if form.translated_choice("verb", &mut action.kind, possible.map(|kind| (kind, kind.name()))) {
        target = target
            .filter(|node| action.kind.applies_to(Some(node)))
            .or_else(|| fitting(action.kind).next().cloned());
        action.duration.take_if(|_| !action.kind.can_last());
    }
    if target.is_some() {
        let words = form.words;
        form.choice(
            "action-target",
            &mut target,
            fitting(action.kind).map(|node| (Some(node.clone()), node_label(words, node))),
        );
    }
    if target != action.targets().next() {
        action.set_target(target.as_ref());
    }
    if action.kind.can_last() {
        form.text("action-lasts", &mut action.duration);
    }
}

fn unused(stem: &str, is_taken: impl Fn(&Name) -> bool) -> Name {
    (1..)
        .map(|number| Name::from(format!("{stem}-{number}")))
        .find(|name| !is_taken(name))
        .unwrap_or_default()
}

/// A new policy matches nothing until its pattern is filled in, so adding one drops no message.
fn new_policy(others: &[Policy]) -> Policy {
    Policy {
        operator: false,
        name: unused("policy", |name| others.iter().any(|other| other.name == *name)),
        vhost: others.last().map_or_else(default_vhost, |other| other.vhost.clone()),
        pattern: "^$".parse().expect("a valid pattern"),
        apply_to: ApplyTo::Queues,
        priority: 0,
        definition: Table::from([("max-length".into(), Value::Int(10))]),
    }
}

fn policy(form: &mut FormBuilder, policy: &mut Policy) {
    form.text("name", &mut policy.name);
    form.text("policy-pattern", &mut policy.pattern);
    let targets = [
        (ApplyTo::All, "all"),
        (ApplyTo::Exchanges, "exchanges"),
        (ApplyTo::Queues, "queues"),
        (ApplyTo::ClassicQueues, "classic"),
        (ApplyTo::QuorumQueues, "quorum"),
        (ApplyTo::Streams, "streams"),
    ];
    form.translated_choice("apply-to", &mut policy.apply_to, targets);
    form.text("policy-priority", &mut policy.priority);
    form.toggle("policy-operator", &mut policy.operator);
    form.text("within-vhost", &mut policy.vhost);
    form.table("add-setting", &mut policy.definition, &[]);
}

fn new_permission(others: &[Permission]) -> Permission {
    let user = unused("user", |name| others.iter().any(|other| other.user == *name));
    let all = Pattern::everything;
    Permission { user, vhost: default_vhost(), configure: all(), write: all(), read: all() }
}

fn permission(form: &mut FormBuilder, permission: &mut Permission) {
    form.text("permission-user", &mut permission.user);
    form.text("within-vhost", &mut permission.vhost);
    form.text("permission-configure", &mut permission.configure);
    form.text("permission-write", &mut permission.write);
    form.text("permission-read", &mut permission.read);
}

fn new_topic_permission(others: &[TopicPermission]) -> TopicPermission {
    let user = unused("user", |name| others.iter().any(|other| other.user == *name));
    let (exchange, write, read) = ("amq.topic".into(), ".*".into(), ".*".into());
    TopicPermission { user, vhost: default_vhost(), exchange, write, read }
}

fn topic_permission(form: &mut FormBuilder, permission: &mut TopicPermission) {
    form.text("permission-user", &mut permission.user);
    form.text("within-vhost", &mut permission.vhost);
    form.text("topic-permission-exchange", &mut permission.exchange);
    form.text("topic-permission-write", &mut permission.write);
    form.text("topic-permission-read", &mut permission.read);
}
