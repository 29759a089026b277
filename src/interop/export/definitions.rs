//! Writes RabbitMQ's definitions file, without what RabbitMQ 4.2 would refuse.

use std::collections::BTreeSet;

use serde::Serialize;

use super::notes::{Notes, is_unprintable, utf16_escape};
use super::policies;
use crate::amqp::{Name, Table, Value};
use crate::broker::ApplyTo;
use crate::broker::routing::{ExchangeKind, is_built_in};
use crate::scenario::{NodeId, Permission, Scenario, default_vhost};

#[derive(Serialize)]
pub struct Definitions {
    pub vhosts: Vec<Vhost>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub users: Vec<User>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub permissions: Vec<Grant>,
    policies: Vec<Policy>,
    exchanges: Vec<Exchange>,
    queues: Vec<Queue>,
    bindings: Vec<Binding>,
}

#[derive(Serialize)]
pub struct Vhost {
    pub name: Name,
}

#[derive(Serialize)]
pub struct User {
    pub name: Name,
    pub password: &'static str,
    pub tags: &'static [&'static str],
}

/// A permission with its virtual host, which a scenario leaves out when it is the default.
#[derive(Serialize)]
pub struct Grant {
    user: Name,
    vhost: Name,
    configure: String,
    write: String,
    read: String,
}

#[derive(Serialize)]
struct Policy {
    name: Name,
    vhost: Name,
    pattern: String,
    #[serde(rename = "apply-to")]
    apply_to: ApplyTo,
    priority: i64,
    definition: Table,
}

#[derive(Serialize)]
struct Exchange {
    name: Name,
    vhost: Name,
    #[serde(rename = "type")]
    kind: Name,
    durable: bool,
    auto_delete: bool,
    internal: bool,
    arguments: Table,
}

#[derive(Serialize)]
struct Queue {
    name: Name,
    vhost: Name,
    durable: bool,
    auto_delete: bool,
    arguments: Table,
}

#[derive(Serialize)]
struct Binding {
    source: Name,
    vhost: Name,
    destination: Name,
    destination_type: &'static str,
    routing_key: Name,
    arguments: Table,
}

impl From<Permission> for Grant {
    fn from(Permission { user, vhost, configure, write, read }: Permission) -> Grant {
        let [configure, write, read] = [configure, write, read].map(|it| it.to_string());
        Grant { user, vhost, configure, write, read }
    }
}

pub fn write(scenario: &Scenario, notes: &mut Notes) -> String {
    let definitions = Definitions::of(scenario, BTreeSet::new(), notes);
    // An import would set the passwords of real users, and refuses permissions without them.
    let users: BTreeSet<_> = scenario.permissions.iter().map(|it| &it.user).collect();
    notes.list("export-no-permissions", users);
    notes.list("export-needs-exchange-types", plugin_types(scenario));
    notes.list("export-needs-policy-plugins", policies::plugins(scenario));
    if scenario.broker != Default::default() {
        notes.add("export-no-broker-settings", &[]);
    }
    definitions.to_json() + "\n"
}

/// The exchange types that RabbitMQ does not have without a plugin.
pub fn plugin_types(scenario: &Scenario) -> BTreeSet<&str> {
    let kinds = scenario.exchanges.iter().map(|exchange| &*exchange.kind);
    let is_plugin = |kind: &&str| ExchangeKind::of(kind) == ExchangeKind::Plugin;
    kinds.filter(is_plugin).filter(|kind| *kind != "x-local-random").collect()
}

/// A scenario has a shovel's ends, but neither its credentials nor its other settings. To write
/// that over the real one would break it.
pub fn note_parameters(scenario: &Scenario, notes: &mut Notes) {
    notes.list("export-no-parameters", scenario.parameters.iter().map(|it| &it.name));
}

/// RabbitMQ refuses a whole import for one `null`.
fn has_void(value: &Value) -> bool {
    match value {
        Value::List(items) => items.iter().any(has_void),
        Value::Table(table) => table.values().any(has_void),
        _ => *value == Value::Void,
    }
}

fn without_voids(arguments: Table) -> Table {
    arguments.into_iter().filter(|(_, value)| !has_void(value)).collect()
}

/// A binding goes whole, as it would match other messages with one condition less.
fn note_voids(scenario: &Scenario, notes: &mut Notes) {
    let nodes = (scenario.exchanges.iter().map(|it| (&it.name, &it.arguments)))
        .chain(scenario.queues.iter().map(|it| (&it.name, &it.arguments)));
    let nodes = nodes.filter(|(_, arguments)| arguments.values().any(has_void));
    notes.list("export-no-void-arguments", nodes.map(|(name, _)| name));
    let bindings = scenario.bindings.iter().filter(|it| it.arguments.values().any(has_void));
    notes.list("export-no-void-bindings", bindings.map(|binding| binding.to().name().clone()));
}

impl Definitions {
    /// Leaves out the nodes in `omitted`, and their bindings.
    pub fn of(scenario: &Scenario, mut omitted: BTreeSet<NodeId>, notes: &mut Notes) -> Self {
        let exclusive = || scenario.queues.iter().filter(|queue| queue.exclusive);
        notes.list("export-no-exclusive-queues", exclusive().map(|queue| &queue.name));
        omitted.extend(exclusive().map(|queue| NodeId::Queue(queue.address())));
        let bindings = || {
            let all = scenario.bindings.iter();
            let all = all.filter(|it| !it.arguments.values().any(has_void));
            all.filter(|it| !omitted.contains(&it.from()) && !omitted.contains(&it.to()))
        };
        note_voids(scenario, notes);
        note_parameters(scenario, notes);
        let late = bindings().filter(|binding| !binding.at.is_zero());
        notes.list("export-bound-at-once", late.map(|binding| binding.to().name().clone()));

        let mut vhosts = scenario.vhost_names();
        if vhosts.is_empty() {
            vhosts.insert(default_vhost());
        }
        let exchanges = scenario.exchanges.iter().filter(|exchange| {
            !is_built_in(&exchange.name) && !omitted.contains(&NodeId::Exchange(exchange.address()))
        });
        let queues = scenario.queues.iter();
        let queues = queues.filter(|queue| !omitted.contains(&NodeId::Queue(queue.address())));
        Definitions {
            vhosts: vhosts.into_iter().map(|name| Vhost { name }).collect(),
            users: Vec::new(),
            permissions: Vec::new(),
            policies: (policies::accepted(scenario, notes).into_iter())
                .map(|it| Policy {
                    name: it.name,
                    vhost: it.vhost,
                    pattern: it.pattern.to_string(),
                    apply_to: it.apply_to,
                    priority: it.priority,
                    definition: it.definition,
                })
                .collect(),
            exchanges: (exchanges.cloned())
                .map(|it| Exchange {
                    name: it.name,
                    vhost: it.vhost,
                    kind: it.kind,
                    durable: it.durable,
                    auto_delete: it.auto_delete,
                    internal: it.internal,
                    arguments: without_voids(it.arguments),
                })
                .collect(),
            queues: (queues.cloned())
                .map(|it| Queue {
                    name: it.name,
                    vhost: it.vhost,
                    durable: it.durable,
                    auto_delete: it.auto_delete,
                    arguments: without_voids(it.arguments),
                })
                .collect(),
            bindings: (bindings().cloned())
                .map(|it| Binding {
                    destination: it.to().name().clone(),
                    destination_type: it.to().kind(),
                    source: it.source,
                    vhost: it.vhost,
                    routing_key: it.key,
                    arguments: it.arguments,
                })
                .collect(),
        }
    }

    /// With more escaped than JSON asks for, so that YAML can hold it too.
    pub fn to_json(&self) -> String {
        let json = serde_json::to_string_pretty(self).expect("every key is a text");
        let mut escaped = String::with_capacity(json.len());
        for character in json.chars() {
            if character != '\n' && is_unprintable(character) {
                escaped += &utf16_escape(character);
            } else {
                escaped.push(character);
            }
        }
        escaped
    }
}
