//! Policies: settings that an operator gives to every queue or exchange whose name matches.

use serde::{Deserialize, Serialize};

use crate::CommandError;
use crate::amqp::{Name, Table};
use crate::queue::{Overflow, QueueKind};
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

    /// True if the policy matches this resource. `queue` is the kind of queue, or `None` for an
    /// exchange.
    pub fn applies(&self, to: &Address, queue: Option<QueueKind>) -> bool {
        let is_for_it = match self.apply_to {
            ApplyTo::All => true,
            ApplyTo::Exchanges => queue.is_none(),
            ApplyTo::Queues => queue.is_some(),
            one_kind => queue.is_some_and(|kind| kind.capabilities().apply_to == one_kind),
        };
        // One key that the kind of queue does not support rules out the whole policy.
        let unsupported = queue.map_or(&[][..], |kind| kind.capabilities().unsupported_policy_keys);
        is_for_it
            && self.vhost == to.vhost
            && !unsupported.iter().any(|key| self.definition.contains_key(*key))
            && self.pattern.matches(&to.name)
    }

    /// Checks the keys that are simulated. Others, such as those of plugins, are left alone.
    pub(crate) fn validate(&self) -> Result<(), CommandError> {
        for (key, value) in &self.definition {
            let at_least = |least| value.as_int().is_some_and(|number| number >= least);
            let (is_valid, meaning) = match &**key {
                "message-ttl" => (at_least(0), "message TTL"),
                "expires" => (at_least(1), "queue expiry"),
                "max-length" => (at_least(0), "maximum length"),
                "max-length-bytes" => (at_least(0), "maximum length in bytes"),
                "delivery-limit" => (at_least(i64::MIN), "delivery limit"),
                "consumer-timeout" => (at_least(0), "consumer timeout"),
                "overflow" => (Overflow::of(value).is_some(), "overflow value"),
                "alternate-exchange" => (value.as_text().is_some(), "alternate exchange name"),
                "dead-letter-exchange" => (value.as_text().is_some(), "dead letter exchange name"),
                "dead-letter-routing-key" => (value.as_text().is_some(), "dead letter routing key"),
                _ => continue,
            };
            if !is_valid {
                return Err(CommandError::invalid_policy_value(key, value, meaning));
            }
        }
        Ok(())
    }
}
