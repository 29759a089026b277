//! What becomes of a definition that the broker refuses.
//!
//! One that another version accepts is missing from the run, and the rest runs. One that every
//! version refuses is an error, unless the fault is in a setting that a run can do without.

use super::setup::{Definition, Operator};
use super::{NodeId, Queue, Scenario, SetupError};
use hopscope_broker::amqp::{ReplyCause, ReplyCode};
use hopscope_broker::collections::OrderedSet;
use hopscope_broker::time::Time;
use hopscope_broker::{Address, Broker, Command, Policy, Version};

/// A fault in one of these is an error. A fault in any other argument or policy key only costs it
/// its effect, because files that are in use have such faults.
const ESSENTIAL_ARGUMENTS: &str = "x-queue-type x-expires x-message-ttl x-dead-letter-routing-key \
    x-dead-letter-strategy x-max-length x-max-length-bytes x-max-priority x-overflow \
    x-delivery-limit x-single-active-consumer x-queue-mode x-queue-version x-max-in-memory-length \
    x-max-in-memory-bytes x-quorum-initial-group-size";
const ESSENTIAL_POLICY_KEYS: &str = "message-ttl expires max-length max-length-bytes delivery-limit \
    consumer-timeout overflow alternate-exchange dead-letter-exchange dead-letter-routing-key";

/// A scenario's topology on a broker: all of it, late bindings too, and no clients.
#[derive(Clone)]
pub struct Setup {
    pub broker: Broker,
    /// In the order of [`Scenario::topology`].
    pub refusals: Vec<Refusal>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Refusal {
    /// The definition's position in [`Scenario::topology`].
    position: usize,
    pub reason: SetupError,
    /// The other version, if it accepts the definition.
    pub accepted_by: Option<Version>,
    pub consequence: Consequence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Consequence {
    /// The scenario does not pass its check.
    Error,
    /// The run lacks the definition, and the diagram shows it as refused.
    Missing,
    /// The run has the definition, but the keys that the reason names have no effect.
    KeysIgnored,
}

impl Setup {
    /// Each refusal, after the definition and its index in its section.
    pub fn refused<'a>(
        &'a self,
        scenario: &'a Scenario,
    ) -> Vec<(usize, Definition<'a>, &'a Refusal)> {
        let (mut refusals, mut refused) = (self.refusals.iter().peekable(), Vec::new());
        for (position, (index, definition)) in scenario.topology().enumerate() {
            while let Some(refusal) = refusals.next_if(|it| it.position == position) {
                refused.push((index, definition, refusal));
            }
        }
        refused
    }
}

impl Scenario {
    pub fn declared(&self) -> Setup {
        let (mut broker, mut operator) = (Broker::new(self.config()), Operator::default());
        operator.prepare(&mut broker, Time::START, self);
        let (mut refusals, mut missing) = (Vec::new(), OrderedSet::new());
        for (position, (_, definition)) in self.topology().enumerate() {
            let mut ignored = Vec::new();
            let result =
                operator.set_up_leniently(&mut broker, Time::START, self, definition, &mut ignored);
            for reason in ignored {
                let is_policy = matches!(definition, Definition::Policy(_));
                let accepted_by = is_policy.then(|| self.accepting_version(definition)).flatten();
                let consequence = Consequence::KeysIgnored;
                refusals.push(Refusal { position, reason, accepted_by, consequence });
            }
            if let Err(reason) = result {
                let (accepted_by, is_tolerated) = match definition {
                    // A binding may be missing because one of its ends is.
                    Definition::Binding(it) if reason.code() == Some(ReplyCode::NotFound) => {
                        let is_known =
                            |end: &NodeId| missing.contains(end) || end.exists_in(&broker);
                        (None, [it.from(), it.to()].iter().all(is_known))
                    }
                    _ => match self.accepting_version(definition) {
                        None => (None, self.tolerates(&broker, definition, &reason)),
                        other => (other, true),
                    },
                };
                missing.extend(definition.node().filter(|_| is_tolerated));
                let consequence =
                    if is_tolerated { Consequence::Missing } else { Consequence::Error };
                refusals.push(Refusal { position, reason, accepted_by, consequence });
            }
        }
        // A shovel declares the queues that it lacks when it starts. If it cannot, the run says why.
        for (_, shovel) in self.shovels() {
            for end in [shovel.destination, shovel.source] {
                let is_missing = end.queue_address().is_some_and(|at| self.queue(&at).is_none());
                if let Some(method) = end.declaration().filter(|_| is_missing) {
                    operator.send(&mut broker, Time::START, &end.vhost, method.into()).ok();
                }
            }
        }
        broker.drain_events().for_each(drop);
        while broker.next_frame().is_some() {}
        Setup { broker, refusals }
    }

    /// What a new broker of this version says to one definition, with no more of the scenario than
    /// that needs.
    pub fn declare_alone(&self, version: Version, it: Definition) -> Result<(), SetupError> {
        let plugin_types = self.plugin_types.clone();
        let mut alone = Scenario { rabbitmq: Some(version), plugin_types, ..Scenario::default() };
        match it {
            Definition::Policy(policy) => alone.policies.push(policy.clone()),
            Definition::TopicPermission(permission) => {
                alone.exchanges.extend(self.exchange(&permission.exchange_address()).cloned());
                alone.topic_permissions.push(permission.clone());
            }
            Definition::Exchange(exchange) => alone.exchanges.push(exchange.clone()),
            Definition::Queue(queue) => {
                let own = self.vhosts.iter().filter(|vhost| vhost.name == queue.vhost);
                alone.vhosts.extend(own.cloned());
                alone.queues.push(queue.clone());
            }
            Definition::Binding(binding) => {
                for end in [binding.from(), binding.to()] {
                    match end {
                        NodeId::Exchange(at) => alone.exchanges.extend(self.exchange(&at).cloned()),
                        NodeId::Queue(at) => alone.queues.push(Queue::new(at)),
                        _ => {}
                    }
                }
                alone.bindings.push(binding.clone());
            }
            _ => {}
        }
        let (mut broker, mut operator) = (Broker::new(alone.config()), Operator::default());
        operator.prepare(&mut broker, Time::START, &alone);
        alone.topology().try_for_each(|(_, it)| operator.set_up(&mut broker, Time::START, it))
    }

    /// Another version that accepts the definition, if it is the version that stands in its way.
    fn accepting_version(&self, definition: Definition) -> Option<Version> {
        let queue;
        let definition = match definition {
            Definition::Queue(written) => {
                queue = self.without_ignored_arguments(written, &mut Vec::new());
                Definition::Queue(&queue)
            }
            other => other,
        };
        let accepts = |version: &Version| self.declare_alone(*version, definition).is_ok();
        if accepts(&self.version()) { None } else { Version::ALL.into_iter().find(accepts) }
    }

    /// True if the scenario can run without this definition, although every version refuses it.
    fn tolerates(&self, broker: &Broker, definition: Definition, reason: &SetupError) -> bool {
        match definition {
            // The checks on these are a plugin's, and say nothing against the rest of the system.
            Definition::Binding(binding) => broker
                .exchange(&Address::new(&binding.vhost, &binding.source))
                .is_some_and(|source| source.declared.kind.starts_with("x-")),
            Definition::Exchange(exchange) => {
                let is_unknown = reason.cause() == Some(&ReplyCause::UnknownExchangeType);
                exchange.kind.starts_with("x-") && (is_unknown || !reason.refused_keys().is_empty())
            }
            // The queue is right in itself, and does not suit its virtual host's default type.
            Definition::Queue(_) => {
                !reason.refused_keys().is_empty()
                    && Scenario::default().declare_alone(self.version(), definition).is_ok()
            }
            _ => false,
        }
    }

    /// The queue as it is declared in a run. Why each argument is left out is added to `ignored`.
    pub fn without_ignored_arguments(&self, queue: &Queue, ignored: &mut Vec<SetupError>) -> Queue {
        let mut queue = queue.clone();
        while let Some(reason) = self.fault_to_ignore(&queue) {
            queue.arguments.retain(|key, _| !reason.refused_keys().contains(key));
            ignored.push(reason);
        }
        queue
    }

    fn fault_to_ignore(&self, queue: &Queue) -> Option<SetupError> {
        if queue.arguments.keys().all(|key| is_among(ESSENTIAL_ARGUMENTS, key)) {
            return None;
        }
        let mut fault = None;
        for version in Version::ALL {
            let reason = self.declare_alone(version, Definition::Queue(queue)).err()?;
            let can_go = reason.refused_keys().iter().any(|key| {
                queue.arguments.contains_key(key) && !is_among(ESSENTIAL_ARGUMENTS, key)
            });
            fault = fault.or(can_go.then_some(reason));
        }
        fault
    }
}

impl Operator {
    /// Like [`Operator::set_up`], but a fault that a run can do without is added to `ignored`.
    pub(crate) fn set_up_leniently(
        &mut self,
        broker: &mut Broker,
        now: Time,
        scenario: &Scenario,
        definition: Definition,
        ignored: &mut Vec<SetupError>,
    ) -> Result<(), SetupError> {
        let Err(reason) = self.set_up(broker, now, definition) else { return Ok(()) };
        match definition {
            Definition::Policy(policy) if can_be_kept(policy, &reason) => {
                ignored.push(reason);
                Ok(broker.operate(now, Command::KeepPolicy(policy.clone()))?)
            }
            Definition::Queue(written) => {
                let queue = scenario.without_ignored_arguments(written, ignored);
                if queue == *written {
                    return Err(reason);
                }
                self.set_up(broker, now, Definition::Queue(&queue))
            }
            _ => Err(reason),
        }
    }
}

/// An operator policy cannot be kept, as a key that it may not have would take effect.
fn can_be_kept(policy: &Policy, reason: &SetupError) -> bool {
    !policy.operator
        && !reason.refused_keys().iter().any(|key| is_among(ESSENTIAL_POLICY_KEYS, key))
}

fn is_among(keys: &str, key: &str) -> bool {
    keys.split(' ').any(|known| known == key)
}
