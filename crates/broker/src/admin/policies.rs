//! Finds the policies of each exchange and queue, and applies them.

use crate::amqp::{Name, Table, Value};
use crate::collections::OrderedMap;
use crate::ids::QueueId;
use crate::queue::Trigger;
use crate::queue::{Overflow, QueueKind};
use crate::{Address, ApplyTo, Broker, Policy};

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
            && self.pattern.matches(&to.name)
            && !unsupported.iter().any(|key| self.definition.contains_key(*key))
    }
}

/// The matching policy with the highest priority. RabbitMQ does not merge policies of one sort.
fn best(
    all: &OrderedMap<Address, Policy>,
    to: &Address,
    queue: Option<QueueKind>,
) -> Option<Policy> {
    let matching = all.values().filter(|policy| policy.applies(to, queue));
    matching.min_by_key(|policy| std::cmp::Reverse(policy.priority)).cloned()
}

impl Broker {
    pub(super) fn policies_mut(&mut self, operator: bool) -> &mut OrderedMap<Address, Policy> {
        if operator { &mut self.operator_policies } else { &mut self.policies }
    }

    /// Gives a queue its policy and its operator policy. Returns true if either has changed.
    pub(crate) fn apply_policies_to_queue(&mut self, id: QueueId) -> bool {
        let (queue, rules) = (&self.queues[&id], self.rules());
        let policies = [&self.policies, &self.operator_policies]
            .map(|all| best(all, &queue.address, Some(queue.kind)));
        self.queue_mut(id).apply_policies(policies, rules)
    }

    pub(crate) fn apply_policy_to_exchange(&mut self, address: &Address) {
        let policy = best(&self.policies, address, None);
        let Some(exchange) = self.exchanges.get_mut(address) else { return };
        let alternate =
            |table: &Table| table.get("alternate-exchange").and_then(Value::as_text).cloned();
        let chosen = alternate(&exchange.declared.arguments)
            .or_else(|| alternate(&policy.as_ref()?.definition));
        exchange.set_alternate(chosen);
        exchange.policy = policy.map(|policy| policy.name);
    }

    pub(crate) fn apply_policies(&mut self, vhost: &Name) {
        // The default exchange takes no policy.
        for address in self.exchange_addresses(vhost).iter().filter(|it| !it.name.is_empty()) {
            self.apply_policy_to_exchange(address);
        }
        for id in self.queue_ids.in_vhost(vhost) {
            let dropped_head = self.queues[&id].settings.overflow == Overflow::DropHead;
            if self.apply_policies_to_queue(id) {
                self.apply_policy_to_expiry(id);
                self.apply_policy_to_dead_letters(id);
                self.dispatch(id, Trigger::Policy { dropped_head });
            }
        }
    }
}
