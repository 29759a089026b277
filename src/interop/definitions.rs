//! Imports RabbitMQ's definitions files. Users, and so passwords, are never read.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::Opened;
use crate::amqp::{Name, Table};
use crate::broker::queue::QueueKind;
use crate::broker::routing::{ExchangeKind, is_built_in};
use crate::broker::{Address, ApplyTo, Kind, Policy};
use crate::scenario::setup::Item;
use crate::scenario::{self, FileError, Scenario, Segment, default_vhost, is_json};

const SECTIONS: [&str; 9] = [
    "rabbit_version",
    "rabbitmq_version",
    "vhosts",
    "users",
    "permissions",
    "policies",
    "exchanges",
    "queues",
    "bindings",
];

#[derive(Default, Deserialize)]
#[serde(default)]
struct Definitions {
    vhosts: Vec<Vhost>,
    permissions: Vec<Permission>,
    parameters: Vec<Parameter>,
    policies: Vec<RawPolicy>,
    exchanges: Vec<Exchange>,
    queues: Vec<Queue>,
    bindings: Vec<Binding>,
}

#[derive(Deserialize)]
struct Vhost {
    name: Name,
}

#[derive(Deserialize)]
struct Permission {
    user: Name,
    #[serde(default = "default_vhost")]
    vhost: Name,
    configure: String,
    write: String,
    read: String,
}

/// A shovel or a federation link. Its value, which holds URIs, is not read.
#[derive(Deserialize)]
struct Parameter {
    component: Option<Name>,
    name: Option<Name>,
}

#[derive(Deserialize)]
struct RawPolicy {
    name: Name,
    #[serde(default = "default_vhost")]
    vhost: Name,
    pattern: String,
    #[serde(default, rename = "apply-to")]
    apply_to: ApplyTo,
    #[serde(default)]
    priority: i64,
    definition: Arguments,
}

#[derive(Deserialize)]
struct Exchange {
    name: Name,
    #[serde(default = "default_vhost")]
    vhost: Name,
    #[serde(rename = "type")]
    kind: Name,
    durable: Option<bool>,
    #[serde(default)]
    auto_delete: bool,
    #[serde(default)]
    internal: bool,
    #[serde(default)]
    arguments: Arguments,
}

#[derive(Deserialize)]
struct Queue {
    name: Name,
    #[serde(default = "default_vhost")]
    vhost: Name,
    #[serde(rename = "type")]
    kind: Option<Name>,
    durable: Option<bool>,
    #[serde(default)]
    auto_delete: bool,
    #[serde(default)]
    arguments: Arguments,
}

#[derive(Deserialize)]
struct Binding {
    source: Name,
    #[serde(default = "default_vhost")]
    vhost: Name,
    destination: Name,
    destination_type: Destination,
    routing_key: Option<Name>,
    #[serde(default)]
    arguments: Arguments,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Destination {
    Queue,
    Exchange,
}

/// Erlang's JSON writers spell an empty table `[]`, and other tools `null`.
#[derive(Default, Deserialize)]
#[serde(untagged, expecting = "expected a table such as {\"x-message-ttl\": 60000}")]
enum Arguments {
    Table(Table),
    Empty([(); 0]),
    #[default]
    Null,
}

impl From<Arguments> for Table {
    fn from(arguments: Arguments) -> Table {
        match arguments {
            Arguments::Table(table) => table,
            Arguments::Empty([]) | Arguments::Null => Table::new(),
        }
    }
}

/// A scenario's sections are singular, and those of a definitions file are plural.
pub fn is_definitions(text: &str) -> bool {
    let top =
        is_json(text).then(|| serde_json::from_str::<BTreeMap<String, IgnoredAny>>(text).ok());
    match top {
        Some(Some(top)) => {
            !top.contains_key("format") && SECTIONS.iter().any(|key| top.contains_key(*key))
        }
        // Broken JSON: this reader passes over unknown keys, so it reaches the real fault.
        Some(None) => true,
        None => false,
    }
}

pub fn read(text: &str) -> Result<Opened, FileError> {
    let definitions =
        serde_json::from_str(text).map_err(|error| FileError::from_json(text, &error))?;
    let mut opened =
        Opened { scenario: Scenario::default(), notes: Vec::new(), origins: Some(BTreeMap::new()) };
    opened.take_administration(&definitions);
    opened.take_topology(definitions);
    let whole = |problem: scenario::Problem| FileError::whole(problem.message);
    opened.scenario.check_size().map_err(whole)?;
    opened.leave_out_refused();
    opened.notes.dedup();
    opened.scenario.check().map_err(whole)?;
    Ok(opened)
}

/// The same path in the words and the indexes of the definitions file.
pub(super) fn path_in_file(
    origins: &BTreeMap<&str, Vec<usize>>,
    path: &[Segment],
) -> Option<Vec<Segment>> {
    let [Segment::Key(section), Segment::Index(index), Segment::Key(key), ..] = *path else {
        return None;
    };
    let plural =
        SECTIONS.into_iter().find(|plural| plural.starts_with(section.trim_end_matches('y')))?;
    let key = if key == "key" { "routing_key" } else { key };
    Some(vec![
        Segment::Key(plural),
        Segment::Index(*origins.get(section)?.get(index)?),
        Segment::Key(key),
    ])
}

impl Opened {
    fn note_origin(&mut self, section: &'static str, index: usize) {
        self.origins.get_or_insert_default().entry(section).or_default().push(index);
    }
    fn take_administration(&mut self, definitions: &Definitions) {
        self.scenario.vhosts = definitions
            .vhosts
            .iter()
            .map(|vhost| scenario::Vhost { name: vhost.name.clone() })
            .collect();
        for Permission { user, vhost, configure, write, read } in &definitions.permissions {
            match (configure.parse(), write.parse(), read.parse()) {
                (Ok(configure), Ok(write), Ok(read)) => {
                    let (user, vhost) = (user.clone(), vhost.clone());
                    self.scenario.permissions.push(scenario::Permission {
                        user,
                        vhost,
                        configure,
                        write,
                        read,
                    });
                }
                (Err(why), ..) | (_, Err(why), _) | (.., Err(why)) => {
                    self.notes.push(format!("Left out the permission of '{user}': {why}"));
                }
            }
        }
        for Parameter { component, name } in &definitions.parameters {
            let [component, name] =
                [component, name].map(|text| text.as_deref().unwrap_or_default());
            self.notes.push(format!("The {component} parameter '{name}' is not simulated"));
        }
    }

    fn take_topology(&mut self, definitions: Definitions) {
        for (index, RawPolicy { name, vhost, pattern, apply_to, priority, definition }) in
            definitions.policies.into_iter().enumerate()
        {
            match pattern.parse() {
                Ok(pattern) => {
                    self.scenario.policies.push(Policy {
                        name,
                        vhost,
                        pattern,
                        apply_to,
                        priority,
                        definition: definition.into(),
                    });
                    self.note_origin("policy", index);
                }
                Err(why) => self.notes.push(format!("Left out the policy '{name}': {why}")),
            }
        }
        for (index, exchange) in
            definitions.exchanges.into_iter().enumerate().filter(|(_, raw)| !is_built_in(&raw.name))
        {
            let Exchange { name, vhost, kind, durable, auto_delete, internal, arguments } =
                exchange;
            self.note_origin("exchange", index);
            if ExchangeKind::of(&kind) == ExchangeKind::Plugin && kind.starts_with("x-") {
                self.notes.push(format!("The exchange '{name}' has the type {kind}, which is not simulated: it routes nothing"));
            }
            let (durable, arguments) = (durable.unwrap_or(true), arguments.into());
            self.scenario.exchanges.push(scenario::Exchange {
                name,
                vhost,
                kind,
                durable,
                auto_delete,
                internal,
                arguments,
            });
        }
        for (index, Queue { name, vhost, kind, durable, auto_delete, arguments }) in
            definitions.queues.into_iter().enumerate()
        {
            self.note_origin("queue", index);
            let mut arguments = Table::from(arguments);
            if let Some(kind) = kind.filter(|kind| ["quorum", "stream"].contains(&&**kind)) {
                arguments.entry("x-queue-type".into()).or_insert_with(|| (*kind).into());
            }
            if QueueKind::of(&arguments) == Some(QueueKind::Stream) {
                self.notes.push(format!("The queue '{name}' is a stream: it takes messages, but reading them is not simulated"));
            }
            let durable = durable.unwrap_or(true);
            self.scenario.queues.push(scenario::Queue {
                name,
                vhost,
                durable,
                exclusive: false,
                auto_delete,
                arguments,
            });
        }
        // Those of the default exchange go without saying.
        for (index, raw) in
            definitions.bindings.into_iter().enumerate().filter(|(_, raw)| !raw.source.is_empty())
        {
            self.note_origin("binding", index);
            let kind = match raw.destination_type {
                Destination::Queue => Kind::Queue,
                Destination::Exchange => Kind::Exchange,
            };
            self.scenario.bindings.push(scenario::Binding {
                key: raw.routing_key.unwrap_or_default(),
                arguments: raw.arguments.into(),
                ..scenario::Binding::new(
                    &Address::new(&raw.vhost, &raw.source),
                    kind,
                    raw.destination,
                )
            });
        }
    }

    /// Drops what the broker refuses, with a note, and what the file says twice.
    fn leave_out_refused(&mut self) {
        let mut dropped = BTreeSet::new();
        for (index, item, reason) in self.scenario.declared().1 {
            let what = match item {
                Item::Permission(permission) => format!("of '{}'", permission.user),
                Item::Policy(policy) => format!("'{}'", policy.name),
                Item::Exchange(exchange) => format!("'{}'", exchange.name),
                Item::Queue(queue) => format!("'{}'", queue.name),
                Item::Binding(binding) => {
                    format!("from '{}' to '{}'", binding.source, binding.to().name())
                }
            };
            self.notes.push(format!("Left out the {} {what}: {reason}", item.section()));
            dropped.insert((item.section(), index));
        }
        let mut seen = BTreeSet::new();
        for (index, item) in self.scenario.items() {
            if !dropped.contains(&(item.section(), index)) && !seen.insert(item.identity()) {
                dropped.insert((item.section(), index));
            }
        }
        retain_kept(&mut self.scenario.permissions, "permission", &dropped);
        retain_kept(&mut self.scenario.policies, "policy", &dropped);
        retain_kept(&mut self.scenario.exchanges, "exchange", &dropped);
        retain_kept(&mut self.scenario.queues, "queue", &dropped);
        retain_kept(&mut self.scenario.bindings, "binding", &dropped);
        for (section, indexes) in self.origins.iter_mut().flatten() {
            retain_kept(indexes, section, &dropped);
        }
    }
}

fn retain_kept<T>(items: &mut Vec<T>, section: &'static str, dropped: &BTreeSet<(&str, usize)>) {
    let mut indexes = 0..;
    items.retain(|_| indexes.next().is_some_and(|index| !dropped.contains(&(section, index))));
}
