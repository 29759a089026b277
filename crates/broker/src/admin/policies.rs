//! Checks policies, finds the policy of each exchange and queue, and applies it.

use crate::amqp::{Table, Value};
use crate::queue::Trigger;
use crate::queue::{Overflow, QueueKind};
use crate::{Address, ApplyTo, Broker, CommandError, Policy};

impl Policy {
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

impl Broker {
    /// The matching policy with the highest priority. RabbitMQ does not merge policies.
    pub(crate) fn policy_for(&self, to: &Address, queue: Option<QueueKind>) -> Option<&Policy> {
        let matching = self.policies.values().filter(|policy| policy.applies(to, queue));
        matching.min_by_key(|policy| std::cmp::Reverse(policy.priority))
    }

    pub(crate) fn apply_policy_to_exchange(&mut self, address: &Address) {
        let policy = self.policy_for(address, None).cloned();
        let Some(exchange) = self.exchanges.get_mut(address) else { return };
        let alternate =
            |table: &Table| table.get("alternate-exchange").and_then(Value::as_text).cloned();
        let chosen = alternate(&exchange.declared.arguments)
            .or_else(|| alternate(&policy.as_ref()?.definition));
        exchange.set_alternate(chosen);
        exchange.policy = policy.map(|policy| policy.name);
    }

    pub(crate) fn apply_policies(&mut self) {
        // The default exchange takes no policy.
        let named = self
            .exchanges
            .iter()
            .map(|(address, _)| address)
            .filter(|address| !address.name.is_empty());
        for address in named.cloned().collect::<Vec<_>>() {
            self.apply_policy_to_exchange(&address);
        }
        for id in self.queues.keys().copied().collect::<Vec<_>>() {
            let queue = &self.queues[&id];
            let policy = self.policy_for(&queue.address, Some(queue.kind)).cloned();
            let queue = self.queue_mut(id);
            let dropped_head = queue.settings.overflow == Overflow::DropHead;
            if queue.apply_policy(policy.as_ref()) {
                self.restart_expiry(id);
                self.dispatch(id, Trigger::Policy { dropped_head });
            }
        }
    }
}
