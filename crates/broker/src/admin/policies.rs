//! Finds the policy of each exchange and queue, and applies it.

use crate::amqp::{Table, Value};
use crate::delivery::dispatch::Trigger;
use crate::queue::QueueKind;
use crate::{Address, Broker, Policy};

impl Broker {
    /// Policies do not add up: the one with the highest priority applies alone.
    pub(crate) fn policy_for(&self, to: &Address, queue: Option<QueueKind>) -> Option<&Policy> {
        let matching = self.policies.values().filter(|policy| policy.applies(to, queue));
        matching.min_by_key(|policy| std::cmp::Reverse(policy.priority))
    }

    pub(crate) fn apply_policy_to_exchange(&mut self, address: &Address) {
        let policy = self.policy_for(address, None).cloned();
        let Some(exchange) = self.exchanges.get_mut(address) else { return };
        let alternate =
            |table: &Table| table.get("alternate-exchange").and_then(Value::as_text).cloned();
        exchange.alternate = alternate(&exchange.declared.arguments)
            .or_else(|| alternate(&policy.as_ref()?.definition));
        exchange.policy = policy.map(|policy| policy.name);
    }

    pub(crate) fn apply_policies(&mut self) {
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
            self.dispatch(id, Trigger::Review);
        }
    }
}
