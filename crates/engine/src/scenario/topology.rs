//! What an operator declares: exchanges, queues, bindings, virtual hosts and permissions.

use serde::{Deserialize, Deserializer, Serialize};

use super::{NodeId, default_vhost, is_default, is_default_vhost, is_true};
use hopscope_broker::amqp::{Name, Table};
use hopscope_broker::collections::OrderedMap;
use hopscope_broker::routing::ExchangeKind;
use hopscope_broker::time::Span;
use hopscope_broker::{Address, Pattern, ResourceKind};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Exchange {
    pub name: Name,
    #[serde(default = "default_vhost", skip_serializing_if = "is_default_vhost")]
    pub vhost: Name,
    #[serde(rename = "type", default = "direct", deserialize_with = "exchange_type")]
    #[cfg_attr(feature = "schema", schemars(extend("examples" = ExchangeKind::NAMES)))]
    pub kind: Name,
    #[serde(default = "yes", skip_serializing_if = "is_true")]
    pub durable: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub auto_delete: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub internal: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub arguments: Table,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Queue {
    pub name: Name,
    #[serde(default = "default_vhost", skip_serializing_if = "is_default_vhost")]
    pub vhost: Name,
    #[serde(default = "yes", skip_serializing_if = "is_true")]
    pub durable: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub exclusive: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub auto_delete: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub arguments: Table,
}

/// A binding from an exchange to either a queue or an exchange.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Binding {
    pub source: Name,
    #[serde(default = "default_vhost", skip_serializing_if = "is_default_vhost")]
    pub vhost: Name,
    pub queue: Option<Name>,
    pub exchange: Option<Name>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub key: Name,
    #[serde(default, skip_serializing_if = "is_default")]
    pub arguments: Table,
    /// When the binding is made.
    #[serde(default, skip_serializing_if = "is_default")]
    pub at: Span,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Vhost {
    pub name: Name,
    /// The type of a queue that names none: `classic`, `quorum` or `stream`.
    pub default_queue_type: Option<Name>,
    /// The metadata as in a definitions file. It is exported, and has no effect in a run.
    #[serde(default, skip_serializing_if = "is_default")]
    pub metadata: Table,
    /// `max-connections` and `max-queues`. They are exported, and have no effect in a run.
    #[serde(default, skip_serializing_if = "is_default")]
    pub limits: Table,
    /// Whether tracing is on. It is exported, and has no effect in a run.
    pub tracing: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Permission {
    pub user: Name,
    #[serde(default = "default_vhost", skip_serializing_if = "is_default_vhost")]
    pub vhost: Name,
    #[serde(serialize_with = "Pattern::save")]
    pub configure: Pattern,
    #[serde(serialize_with = "Pattern::save")]
    pub write: Pattern,
    #[serde(serialize_with = "Pattern::save")]
    pub read: Pattern,
}

fn yes() -> bool {
    true
}

fn direct() -> Name {
    "direct".into()
}

/// Reads an exchange type, and corrects the case of a known one: `Topic` becomes `topic`.
fn exchange_type<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Name, D::Error> {
    let written = Name::deserialize(deserializer)?;
    let known = ExchangeKind::NAMES.into_iter().find(|name| name.eq_ignore_ascii_case(&written));
    Ok(known.map_or(written, Name::from))
}

impl Vhost {
    pub fn new(name: Name) -> Vhost {
        let (metadata, limits) = (Table::new(), Table::new());
        Vhost { name, default_queue_type: None, metadata, limits, tracing: None }
    }
}

impl Exchange {
    pub fn new(Address { name, vhost }: Address) -> Exchange {
        Exchange {
            name,
            vhost,
            kind: direct(),
            durable: true,
            auto_delete: false,
            internal: false,
            arguments: Table::new(),
        }
    }

    pub fn address(&self) -> Address {
        Address::new(&self.vhost, &self.name)
    }
}

impl Queue {
    pub fn new(Address { name, vhost }: Address) -> Queue {
        Queue {
            name,
            vhost,
            durable: true,
            exclusive: false,
            auto_delete: false,
            arguments: Table::new(),
        }
    }

    pub fn address(&self) -> Address {
        Address::new(&self.vhost, &self.name)
    }

    /// True if the queue may be gone when its consumer reconnects.
    pub fn is_temporary(&self) -> bool {
        !self.durable
            || self.exclusive
            || self.auto_delete
            || self.arguments.contains_key("x-expires")
    }
}

impl Binding {
    pub fn new(source: &Address, kind: ResourceKind, destination: Name) -> Binding {
        Binding {
            source: source.name.clone(),
            vhost: source.vhost.clone(),
            queue: (kind == ResourceKind::Queue).then(|| destination.clone()),
            exchange: (kind == ResourceKind::Exchange).then_some(destination),
            key: Name::default(),
            arguments: Table::new(),
            at: Span::ZERO,
        }
    }

    pub fn from(&self) -> NodeId {
        NodeId::Exchange(Address::new(&self.vhost, &self.source))
    }

    pub fn to(&self) -> NodeId {
        match &self.queue {
            Some(queue) => NodeId::Queue(Address::new(&self.vhost, queue)),
            None => NodeId::Exchange(Address::new(
                &self.vhost,
                &self.exchange.clone().unwrap_or_default(),
            )),
        }
    }

    /// True if the broker's binding, from the same exchange, is this one.
    pub fn is(&self, real: &hopscope_broker::routing::Binding) -> bool {
        let destination =
            if real.kind == ResourceKind::Queue { &self.queue } else { &self.exchange };
        destination.as_ref() == Some(&real.destination)
            && self.key == real.key
            && self.arguments == real.arguments
    }

    /// The values by which the broker tells one binding from another.
    pub fn identity(&self) -> (NodeId, NodeId, Name, String) {
        (self.from(), self.to(), self.key.clone(), self.sorted_arguments())
    }

    pub(super) fn sorted_arguments(&self) -> String {
        let sorted: OrderedMap<_, _> = self.arguments.iter().collect();
        sorted.iter().map(|entry| format!("{entry:?}")).collect()
    }
}
