//! A definitions file as RabbitMQ 2.8 to 4.3 write it. Users, and so passwords, are never read.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::amqp::{Name, Table, Value};
use crate::broker::ApplyTo;
use crate::scenario::is_json;

pub(super) const SECTIONS: [&str; 10] = [
    "rabbit_version",
    "rabbitmq_version",
    "vhosts",
    "users",
    "permissions",
    "parameters",
    "policies",
    "exchanges",
    "queues",
    "bindings",
];

/// Unknown keys are passed over, as RabbitMQ does. A section may be missing or `null`.
#[derive(Deserialize)]
pub(super) struct Definitions {
    /// Of an export of one virtual host, whose entries name none.
    pub original_vhost_name: Option<Name>,
    pub metadata: Option<Arguments>,
    pub vhosts: Option<Vec<Vhost>>,
    pub permissions: Option<Vec<Permission>>,
    pub topic_permissions: Option<Vec<TopicPermission>>,
    pub parameters: Option<Vec<Parameter>>,
    pub policies: Option<Vec<Policy>>,
    pub exchanges: Option<Vec<Exchange>>,
    pub queues: Option<Vec<Queue>>,
    pub bindings: Option<Vec<Binding>>,
}

#[derive(Deserialize)]
pub(super) struct Vhost {
    pub name: Name,
    pub default_queue_type: Option<Value>,
    pub metadata: Option<Arguments>,
}

#[derive(Deserialize)]
pub(super) struct Permission {
    pub user: Name,
    pub vhost: Option<Name>,
    pub configure: Name,
    pub write: Name,
    pub read: Name,
}

#[derive(Deserialize)]
pub(super) struct TopicPermission {
    pub user: Name,
    pub vhost: Option<Name>,
}

#[derive(Deserialize)]
pub(super) struct Parameter {
    pub component: Option<Name>,
    pub name: Option<Name>,
    pub vhost: Option<Name>,
    pub value: Option<Value>,
}

#[derive(Deserialize)]
pub(super) struct Policy {
    pub name: Name,
    pub vhost: Option<Name>,
    pub pattern: Name,
    #[serde(rename = "apply-to", alias = "apply_to")]
    pub apply_to: Option<ApplyTo>,
    pub priority: Option<i64>,
    pub definition: Arguments,
}

#[derive(Deserialize)]
pub(super) struct Exchange {
    pub name: Name,
    pub vhost: Option<Name>,
    #[serde(rename = "type")]
    pub kind: Name,
    pub durable: Option<bool>,
    pub auto_delete: Option<bool>,
    pub internal: Option<bool>,
    pub arguments: Option<Arguments>,
}

#[derive(Deserialize)]
pub(super) struct Queue {
    pub name: Name,
    pub vhost: Option<Name>,
    #[serde(rename = "type")]
    pub kind: Option<Name>,
    pub durable: Option<bool>,
    pub auto_delete: Option<bool>,
    pub arguments: Option<Arguments>,
}

#[derive(Deserialize)]
pub(super) struct Binding {
    pub source: Name,
    pub vhost: Option<Name>,
    pub destination: Name,
    pub destination_type: Destination,
    pub routing_key: Option<Name>,
    pub arguments: Option<Arguments>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Destination {
    Queue,
    Exchange,
}

#[derive(Default, Deserialize)]
#[serde(try_from = "Value")]
pub(super) struct Arguments(pub Table);

impl TryFrom<Value> for Arguments {
    type Error = &'static str;

    fn try_from(value: Value) -> Result<Arguments, Self::Error> {
        match value {
            Value::Table(table) => Ok(Arguments(table)),
            // Erlang's JSON writers spell an empty table so.
            Value::List(items) if items.is_empty() => Ok(Arguments::default()),
            Value::Void => Ok(Arguments::default()),
            _ => Err("expected a table such as {\"x-message-ttl\": 60000}"),
        }
    }
}

/// The text as strict JSON, if it is a definitions file. Comments and trailing commas become
/// spaces, so every value keeps its place.
pub fn as_json(text: &str) -> Option<String> {
    text.trim_start().starts_with(['{', '/']).then_some(())?;
    let mut bytes = text.as_bytes().to_vec();
    let is_stripped = json_strip_comments::strip_slice(&mut bytes).is_ok();
    text.match_indices('\n').for_each(|(at, _)| bytes[at] = b'\n');
    let stripped = String::from_utf8(bytes).ok().filter(|_| is_stripped);
    let json = Some(stripped.unwrap_or_else(|| text.to_owned())).filter(|json| is_json(json))?;
    // A scenario's sections are singular, and those of a definitions file are plural. Broken JSON
    // counts too: this reader passes over unknown keys, so it reaches the real fault.
    let top = serde_json::from_str::<BTreeMap<String, IgnoredAny>>(&json).ok();
    let is_definitions = top.is_none_or(|top| {
        !top.contains_key("format") && SECTIONS.iter().any(|key| top.contains_key(*key))
    });
    is_definitions.then_some(json)
}
