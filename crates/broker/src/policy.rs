//! Policies: settings that an operator gives to every queue or exchange whose name matches.

use serde::{Deserialize, Serialize};

use crate::amqp::{Name, Table};
use crate::{Address, DEFAULT_VHOST, Pattern};

/// Settings for every queue or exchange whose name matches a pattern.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Policy {
    pub name: Name,
    #[serde(default = "default_vhost")]
    pub vhost: Name,
    #[serde(serialize_with = "Pattern::save")]
    pub pattern: Pattern,
    #[serde(default)]
    pub apply_to: ApplyTo,
    #[serde(default)]
    pub priority: i64,
    pub definition: Table,
    /// An operator policy applies to queues beside their ordinary one, and caps its limits.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub operator: bool,
}

pub(crate) fn default_vhost() -> Name {
    DEFAULT_VHOST.into()
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum ApplyTo {
    #[default]
    All,
    Exchanges,
    Queues,
    ClassicQueues,
    QuorumQueues,
    Streams,
}

impl Policy {
    pub fn address(&self) -> Address {
        Address::new(&self.vhost, &self.name)
    }
}
