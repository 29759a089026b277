//! A definitions file as RabbitMQ 2.8 to 4.3 write it. `users` is never read, as it has passwords.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;

use hopscope_broker::ApplyTo;
use hopscope_broker::amqp::{Name, Table, Value};
use hopscope_broker::wording::ForSerde;
use hopscope_engine::scenario::{Expected, ReadError};

/// The keys of an entry that are not read, such as the statistics that the management API adds.
pub type UnknownKeys = BTreeMap<Name, serde_json::Value>;

/// A section may be missing or `null`.
#[derive(Deserialize)]
pub struct Definitions {
    pub rabbit_version: Option<Value>,
    pub rabbitmq_version: Option<Value>,
    /// Set in an export of one virtual host, whose entries have no `vhost`.
    pub original_vhost_name: Option<Name>,
    pub metadata: Option<Arguments>,
    pub description: Option<Value>,
    pub limits: Option<Value>,
    pub vhosts: Option<Vec<Vhost>>,
    pub permissions: Option<Vec<Permission>>,
    pub topic_permissions: Option<Vec<TopicPermission>>,
    pub parameters: Option<Vec<Parameter>>,
    pub global_parameters: Option<Vec<GlobalParameter>>,
    pub policies: Option<Vec<Policy>>,
    pub exchanges: Option<Vec<Exchange>>,
    pub queues: Option<Vec<Queue>>,
    pub bindings: Option<Vec<Binding>>,
    #[serde(flatten)]
    pub others: BTreeMap<Name, IgnoredAny>,
}

#[derive(Default, Deserialize)]
pub struct Vhost {
    pub name: Name,
    pub description: Option<Value>,
    pub tags: Option<Value>,
    pub protected_from_deletion: Option<Value>,
    pub limits: Option<Value>,
    pub tracing: Option<Flag>,
    pub default_queue_type: Option<Value>,
    pub metadata: Option<Arguments>,
}

#[derive(Deserialize)]
pub struct Permission {
    pub user: Name,
    pub vhost: Option<Name>,
    pub configure: Name,
    pub write: Name,
    pub read: Name,
}

#[derive(Deserialize)]
pub struct TopicPermission {
    pub user: Name,
    pub vhost: Option<Name>,
}

#[derive(Deserialize)]
pub struct Parameter {
    pub component: Option<Name>,
    pub name: Option<Name>,
    pub vhost: Option<Name>,
    pub value: Option<Value>,
}

#[derive(Deserialize)]
pub struct GlobalParameter {
    pub name: Option<Name>,
}

#[derive(Deserialize)]
pub struct Policy {
    pub name: Name,
    pub vhost: Option<Name>,
    pub pattern: Name,
    #[serde(rename = "apply-to", alias = "apply_to")]
    pub apply_to: Option<ApplyTo>,
    pub priority: Option<Number>,
    pub definition: Arguments,
    #[serde(flatten)]
    pub others: UnknownKeys,
}

#[derive(Deserialize)]
pub struct Exchange {
    pub name: Name,
    pub vhost: Option<Name>,
    #[serde(rename = "type")]
    pub kind: Name,
    pub durable: Option<Flag>,
    pub auto_delete: Option<Flag>,
    pub internal: Option<Flag>,
    pub arguments: Option<Arguments>,
    #[serde(flatten)]
    pub others: UnknownKeys,
}

#[derive(Deserialize)]
pub struct Queue {
    pub name: Name,
    pub vhost: Option<Name>,
    #[serde(rename = "type")]
    pub kind: Option<Name>,
    pub durable: Option<Flag>,
    pub auto_delete: Option<Flag>,
    pub arguments: Option<Arguments>,
    #[serde(flatten)]
    pub others: UnknownKeys,
}

#[derive(Deserialize)]
pub struct Binding {
    pub source: Name,
    pub vhost: Option<Name>,
    pub destination: Name,
    pub destination_type: Destination,
    pub routing_key: Option<Name>,
    pub arguments: Option<Arguments>,
    #[serde(flatten)]
    pub others: UnknownKeys,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Destination {
    #[serde(alias = "Queue", alias = "QUEUE")]
    Queue,
    #[serde(alias = "Exchange", alias = "EXCHANGE")]
    Exchange,
}

#[derive(Default, Deserialize)]
#[serde(try_from = "Value")]
pub struct Arguments(pub Table);

impl TryFrom<Value> for Arguments {
    type Error = ForSerde<ReadError>;

    fn try_from(value: Value) -> Result<Arguments, Self::Error> {
        match value {
            Value::Table(table) => Ok(Arguments(table)),
            // Erlang's JSON writers write an empty table as an empty list.
            Value::List(items) if items.is_empty() => Ok(Arguments::default()),
            Value::Void => Ok(Arguments::default()),
            _ => Err(unusable(Expected::Arguments)),
        }
    }
}

/// A value that may have been written in another type, such as a number in quotes.
pub struct Lenient<T> {
    pub value: T,
    pub is_repaired: bool,
}

#[derive(Deserialize)]
#[serde(try_from = "Value")]
pub struct Flag(pub Lenient<bool>);

#[derive(Deserialize)]
#[serde(try_from = "Value")]
pub struct Number(pub Lenient<i64>);

impl TryFrom<Value> for Flag {
    type Error = ForSerde<ReadError>;

    fn try_from(written: Value) -> Result<Flag, Self::Error> {
        let value = lenient_flag(&written).ok_or_else(|| unusable(Expected::TrueOrFalse))?;
        Ok(Flag(Lenient { value, is_repaired: written != Value::Bool(value) }))
    }
}

impl TryFrom<Value> for Number {
    type Error = ForSerde<ReadError>;

    fn try_from(written: Value) -> Result<Number, Self::Error> {
        let value = lenient_number(&written).ok_or_else(|| unusable(Expected::Integer))?;
        Ok(Number(Lenient { value, is_repaired: written != Value::Int(value) }))
    }
}

pub fn lenient_flag(value: &Value) -> Option<bool> {
    match value {
        Value::Bool(flag) => Some(*flag),
        _ => value.as_text()?.trim().to_ascii_lowercase().parse().ok(),
    }
}

pub fn lenient_number(value: &Value) -> Option<i64> {
    match *value {
        Value::Int(number) => Some(number),
        Value::Text(ref text) => text.trim().parse().ok(),
        Value::Float(number) => Some(number as i64).filter(|&whole| whole as f64 == number),
        _ => None,
    }
}

fn unusable(expected: Expected) -> ForSerde<ReadError> {
    ForSerde(ReadError::Unusable { expected })
}
