//! The notes on what a program leaves out of its scenario, and on what the broker must have.

use std::collections::BTreeSet;

use super::clients::Clients;
use super::consumer::can_write;
use super::language::CodeLanguage;
use super::message::has_one_of;
use super::producer::{messages, resend_delay};
use super::summary::RunSummary;
use crate::export::definitions::{limited_users, note_parameters, plugin_types};
use crate::export::notes::{Notes, quoted};
use hopscope_broker::time::Span;
use hopscope_broker::{DEFAULT_VHOST, GUEST};
use hopscope_engine::scenario::{Consumer, Interval, NodeId, Outgoing, Producer};
use hopscope_engine::scenario::{QueueIndex, Scenario, ScriptedAction, Work};

const ALARM_COMMAND: &str = "rabbitmqctl set_vm_memory_high_watermark 0";

pub(super) fn add_all(
    scenario: &Scenario,
    clients: &Clients,
    summary: &RunSummary,
    notes: &mut Notes,
) {
    note_broker(scenario, notes);
    note_exclusive_queues(scenario, notes);
    note_clients(scenario, has_units(scenario), clients.lang, notes);
    notes.list("export-own-connections", &clients.unshared);
    notes.list("export-no-new-channel", &summary.reopening_producers);
    if let Some(at) = summary.stopped_early_at {
        notes.add("export-simulated-in-part", &[("at", &at.to_string())]);
    }
    scenario.actions.iter().for_each(|action| note_action(action, notes));
    if clients.has_alarm {
        notes.add("export-memory-alarm", &[("command", ALARM_COMMAND)]);
    }
}

pub(super) fn note_action(action: &ScriptedAction, notes: &mut Notes) {
    let target = action.targets().next().map(|target| quoted(target.name()));
    let duration = action.duration.map(|duration| format!("({duration})"));
    let what = [Some(action.kind.name().to_owned()), target, duration];
    let what = what.into_iter().flatten().collect::<Vec<_>>().join(" ");
    notes.add("export-no-action", &[("at", &action.at.to_string()), ("action", &what)]);
}

/// Notes what only an operator can set up.
fn note_broker(scenario: &Scenario, notes: &mut Notes) {
    let vhosts = scenario.vhost_names();
    notes.list("export-needs-vhosts", vhosts.iter().filter(|vhost| &***vhost != DEFAULT_VHOST));
    let users: BTreeSet<_> = (scenario.producers.iter().map(|producer| &producer.user))
        .chain(scenario.consumers.iter().map(|consumer| &consumer.user))
        .filter(|user| &***user != GUEST)
        .collect();
    notes.list("export-needs-users", users);
    notes.list("export-needs-permissions", limited_users(scenario));
    notes.list("export-needs-policies", scenario.policies.iter().map(|policy| &policy.name));
    let typed = vhosts.iter().filter(|vhost| {
        scenario.default_queue_type(vhost).is_some_and(|kind| kind.is_replicated())
    });
    notes.list("export-needs-default-type", typed);
    notes.list("export-needs-exchange-types", plugin_types(scenario));
    note_parameters(scenario.parameters.iter(), notes);
    if scenario.broker != Default::default() {
        notes.add("export-no-broker-settings", &[]);
    }
}

fn note_exclusive_queues(scenario: &Scenario, notes: &mut Notes) {
    let exclusive = scenario.queues.iter().filter(|queue| queue.exclusive);
    let queues = QueueIndex::new(scenario);
    let (owned, unowned): (Vec<_>, Vec<_>) =
        exclusive.partition(|queue| queues.owner_of(queue).is_some());
    notes.list("export-no-owner", unowned.iter().map(|queue| &queue.name));
    let owned: BTreeSet<_> = owned.iter().map(|queue| NodeId::Queue(queue.address())).collect();
    let late = scenario.bindings.iter().filter(|it| !it.at.is_zero() && owned.contains(&it.to()));
    notes.list("export-bound-at-once", late.map(|binding| binding.to().name().clone()));
}

/// True if some body is a time with a unit, which a program does not read as one.
pub(super) fn has_units(scenario: &Scenario) -> bool {
    let sent = (scenario.producers.iter().flat_map(|producer| &producer.send))
        .chain(scenario.consumers.iter().flat_map(Consumer::messages));
    sent.filter_map(|it| it.body.as_ref()).flat_map(|it| it.examples()).any(|body| {
        body.trim().parse::<f64>().is_err() && body.parse::<Span>().is_ok_and(|it| !it.is_zero())
    })
}

pub(super) fn note_clients(
    scenario: &Scenario,
    has_units: bool,
    lang: &CodeLanguage,
    notes: &mut Notes,
) {
    let mut producers = |id, test: fn(&Producer) -> bool| {
        notes.list(id, scenario.producers.iter().filter(|it| test(it)).map(|it| &it.name));
    };
    producers("export-no-idle-producers", |it| messages(it).next().is_none());
    producers("export-no-messages-without-exchange", |it| {
        messages(it).next().is_some()
            && it.send.iter().any(|message| it.exchange_for(message).is_none())
    });
    producers("export-fresh-correlation-ids", |it| {
        it.rpc.is_some() && it.send.iter().any(|call| call.correlation_id.is_some())
    });
    producers("export-no-resent-calls", |it| it.resend != resend_delay(it));

    let mut consumers = |id, test: &dyn Fn(&Consumer) -> bool| {
        notes.list(id, scenario.consumers.iter().filter(|it| test(it)).map(|it| &it.name));
    };
    consumers("export-no-idle-consumers", &|it| it.queues.is_empty());
    consumers("export-restart-after-crash", &|it| it.restart.is_some());
    consumers("export-no-nested-rules", &|it| !it.rules.iter().all(can_write));
    consumers("export-plain-seconds", &|it| has_units && it.work == Work::FromBody);
    consumers("export-no-concurrent-polls", &|it| it.poll.is_some() && it.concurrency > 1);
    consumers("export-never-blocking", &|it| it.blocking && !lang.can_miss_heartbeats);

    let is_random = |message: &Outgoing| {
        has_one_of(message) || matches!(message.every, Some(Interval::Exponential(_)))
    };
    let producers = scenario.producers.iter().filter(|it| it.send.iter().any(is_random));
    let consumers = scenario.consumers.iter().filter(|it| {
        matches!(it.work, Work::Random(..) | Work::Exponential(_))
            || it.rules.iter().any(|rule| rule.chance.is_some())
            || it.messages().any(is_random)
    });
    notes.list("export-no-seed", producers.map(|it| &it.name).chain(consumers.map(|it| &it.name)));
}
