//! Policies: settings that an operator gives to every queue or exchange whose name matches.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use crate::amqp::{Name, Table, Value};
use crate::{Address, DEFAULT_VHOST, Pattern};

/// Settings for every queue or exchange whose name matches a pattern.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Snapshot)]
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, Snapshot)]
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

    /// The definition that is in effect for a queue with this policy and this operator policy.
    pub fn combine<'a>(
        policy: Option<&'a Policy>,
        operator: Option<&'a Policy>,
    ) -> Option<Cow<'a, Table>> {
        let Some((policy, operator)) = policy.zip(operator) else {
            return Some(Cow::Borrowed(&policy.or(operator)?.definition));
        };
        let mut combined = policy.definition.clone();
        for (key, value) in &operator.definition {
            if !combined.get(key).is_some_and(|own| is_stricter(key, own, value)) {
                combined.insert(key.clone(), value.clone());
            }
        }
        Some(Cow::Owned(combined))
    }
}

/// True if the policy's value for a key wins over the operator's.
fn is_stricter(key: &str, own: &Value, operators: &Value) -> bool {
    let Some((own, operators)) = own.as_int().zip(operators.as_int()) else { return false };
    match key {
        "queue-version" => false,
        "delayed-retry-min" | "target-group-size" => own > operators,
        // A negative delivery limit means none, so any other limit is lower.
        _ => (own as u64) < operators as u64,
    }
}
