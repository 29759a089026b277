//! Finds the policies of each exchange and queue, and applies them.

use std::cmp::Reverse;

use crate::amqp::{Name, Table, Value};
use crate::collections::OrderedMap;
use crate::ids::QueueId;
use crate::queue::{Overflow, QueueKind, Trigger};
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

/// The policies of one sort: the users' or the operators'.
#[derive(Clone, Default, Snapshot)]
pub(crate) struct Policies {
    all: OrderedMap<Address, Policy>,
    /// The policies by how every name that they match begins, so that a name is tested against few.
    by_prefix: OrderedMap<Name, OrderedMap<Address, Policy>>,
}

impl Policies {
    /// Sorted by name.
    pub(super) fn iter(&self) -> impl Iterator<Item = &Policy> {
        self.all.values()
    }

    pub(super) fn set(&mut self, policy: Policy) {
        self.clear(&policy.address());
        self.by_prefix
            .entry(policy.pattern.prefix().into())
            .or_default()
            .insert(policy.address(), policy.clone());
        self.all.insert(policy.address(), policy);
    }

    pub(super) fn clear(&mut self, address: &Address) {
        let Some(policy) = self.all.remove(address) else { return };
        if let Some(alike) = self.by_prefix.get_mut(policy.pattern.prefix()) {
            alike.remove(address);
            if alike.is_empty() {
                self.by_prefix.remove(policy.pattern.prefix());
            }
        }
    }

    pub(super) fn clear_vhost(&mut self, vhost: &Name) {
        let own: Vec<_> = self.all.keys().filter(|it| it.vhost == *vhost).cloned().collect();
        own.iter().for_each(|address| self.clear(address));
    }

    fn matching(&self, to: &Address, queue: Option<QueueKind>) -> impl Iterator<Item = &Policy> {
        let prefixes = (0..=to.name.len()).filter_map(|end| to.name.get(..end));
        let candidates = prefixes.filter_map(|prefix| self.by_prefix.get(prefix));
        let candidates = candidates.flat_map(|alike| alike.values());
        candidates.filter(move |policy| policy.applies(to, queue))
    }

    /// The matching policy with the highest priority. RabbitMQ does not merge policies of one sort.
    fn best(&self, to: &Address, queue: Option<QueueKind>) -> Option<Policy> {
        let matching = self.matching(to, queue);
        matching.min_by_key(|policy| (Reverse(policy.priority), &policy.name)).cloned()
    }
}

impl Broker {
    /// The users' or the operators' policies that [apply](Policy::applies) to a resource, in no
    /// particular order.
    pub fn matching_policies(
        &self,
        operator: bool,
        to: &Address,
        queue: Option<QueueKind>,
    ) -> impl Iterator<Item = &Policy> {
        if operator { &self.operator_policies } else { &self.policies }.matching(to, queue)
    }

    pub(super) fn policies_mut(&mut self, operator: bool) -> &mut Policies {
        if operator { &mut self.operator_policies } else { &mut self.policies }
    }

    /// Gives a queue its policy and its operator policy. Returns true if either has changed.
    pub(crate) fn apply_policies_to_queue(&mut self, id: QueueId) -> bool {
        let (queue, rules) = (&self.queues[&id], self.rules());
        let policies = [&self.policies, &self.operator_policies]
            .map(|all| all.best(&queue.address, Some(queue.kind)));
        self.queue_mut(id).apply_policies(policies, rules)
    }

    pub(crate) fn apply_policy_to_exchange(&mut self, address: &Address) {
        let policy = self.policies.best(address, None);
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
