//! Policies: settings that an operator gives to every queue or exchange whose name matches.

use serde::{Deserialize, Serialize};

use super::CommandError;
use super::dispatch::Trigger;
use super::queue::{Overflow, QueueKind};
use super::{Address, Broker, DEFAULT_VHOST, Pattern};
use crate::amqp::{Name, Table, Value};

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

pub(super) fn default_vhost() -> Name {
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

    /// `queue` is the kind of queue, or nothing for an exchange.
    pub fn applies(&self, to: &Address, queue: Option<QueueKind>) -> bool {
        let is_for_it = match self.apply_to {
            ApplyTo::All => true,
            ApplyTo::Exchanges => queue.is_none(),
            ApplyTo::Queues => queue.is_some(),
            ApplyTo::ClassicQueues => queue == Some(QueueKind::Classic),
            ApplyTo::QuorumQueues => queue == Some(QueueKind::Quorum),
            ApplyTo::Streams => queue == Some(QueueKind::Stream),
        };
        // One key that the kind of queue does not support rules out the whole policy.
        let unsupported = queue.map_or(&[][..], QueueKind::unsupported_policy_keys);
        is_for_it
            && self.vhost == to.vhost
            && !unsupported.iter().any(|key| self.definition.contains_key(*key))
            && self.pattern.matches(&to.name)
    }

    /// Checks the keys that are simulated. Others, such as those of plugins, are left alone.
    pub(super) fn validate(&self) -> Result<(), CommandError> {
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

impl Broker {
    /// Policies do not add up: the one with the highest priority applies alone.
    pub(super) fn policy_for(&self, to: &Address, queue: Option<QueueKind>) -> Option<&Policy> {
        let matching = self.policies.values().filter(|policy| policy.applies(to, queue));
        matching.min_by_key(|policy| std::cmp::Reverse(policy.priority))
    }

    pub(super) fn apply_policy_to_exchange(&mut self, address: &Address) {
        let policy = self.policy_for(address, None).cloned();
        let Some(exchange) = self.exchanges.get_mut(address) else { return };
        let alternate =
            |table: &Table| table.get("alternate-exchange").and_then(Value::as_text).cloned();
        exchange.alternate = alternate(&exchange.declared.arguments)
            .or_else(|| alternate(&policy.as_ref()?.definition));
        exchange.policy = policy.map(|policy| policy.name);
    }

    pub(super) fn apply_policies(&mut self) {
        // The default exchange takes no policy.
        let named = self.exchanges.keys().filter(|address| !address.name.is_empty());
        for address in named.cloned().collect::<Vec<_>>() {
            self.apply_policy_to_exchange(&address);
        }
        for id in self.queues.keys().copied().collect::<Vec<_>>() {
            let queue = &self.queues[&id];
            let policy = self.policy_for(&queue.address, Some(queue.kind)).cloned();
            let queue = self.queue_mut(id);
            let old_overflow = queue.settings.overflow;
            if !queue.apply_policy(policy.as_ref()) {
                continue;
            }
            // A classic queue meets its new limits before it learns its new overflow mode, so a
            // policy that brings both a limit and `reject-publish` first drops from the head.
            if queue.kind == QueueKind::Classic {
                let new_overflow = std::mem::replace(&mut queue.settings.overflow, old_overflow);
                self.trim(id);
                self.queue_mut(id).settings.overflow = new_overflow;
            }
            self.note_use(id);
            self.tend(id, Trigger::Review);
        }
    }
}
