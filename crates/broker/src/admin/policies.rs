//! Finds the policy of each exchange and queue, and applies it.

use crate::amqp::{Table, Value};
use crate::queue::Trigger;
use crate::queue::{Overflow, QueueKind};
use crate::{Address, Broker, Policy};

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
