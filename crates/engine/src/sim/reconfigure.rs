//! Applies an edit in mid-run as an operator would: what cannot be changed in place is
//! deleted and declared again.

use std::rc::Rc;

use super::Sim;
use super::client::{Client, Consumer, Declarations, Producer};
use super::connections::ClientId;
use super::environment::Task;
use super::event::ClientEvent;
use crate::scenario::setup::{Definition, Identity};
use crate::scenario::{self, Binding, NodeId, Parameter, QueueIndex, Scenario};
use hopscope_broker::amqp::Method;
use hopscope_broker::collections::{FastMap, OrderedSet};
use hopscope_broker::routing::is_built_in;
use hopscope_broker::{Address, Command};

impl Sim {
    pub fn reconfigure(&mut self, scenario: Rc<Scenario>) {
        let (old, new) = (std::mem::replace(&mut self.scenario, scenario.clone()), scenario);
        self.operator.prepare(&mut self.environment.broker, self.environment.now, &new);
        self.rename_and_remove_clients(&old, &new);
        if old.captions != new.captions {
            self.caption_triggers = super::captions::triggers(&new);
        }
        let (before, after) = (by_identity(&old), by_identity(&new));
        let (old_queues, queues) = (QueueIndex::new(&old), QueueIndex::new(&new));
        let mut recreated = OrderedSet::new();
        for (_, definition) in old.topology() {
            let successor = after.get(&definition.identity());
            let changes_owner = matches!(definition, Definition::Queue(queue) if old_queues.owner_of(queue).is_some() != queues.owner_of(queue).is_some());
            if successor != Some(&definition) || changes_owner {
                self.remove_definition(
                    &old_queues,
                    definition,
                    successor.is_some(),
                    &mut recreated,
                );
            }
        }
        for (_, definition) in new.topology() {
            let is_new = before.get(&definition.identity()) != Some(&definition);
            self.add_definition(&queues, definition, is_new, &mut recreated);
        }
        self.configure_shovels(&old, &new);
        self.configure_producers();
        self.configure_consumers(&queues, &recreated);
        let is_script_due = self.environment.schedule.due(Task::Script) == Some(self.now());
        if !is_script_due {
            self.schedule_script(Some(self.now()));
        }
    }

    /// Exchanges and queues are removed before bindings, so `recreated` tells whether a binding
    /// has already gone with one of its ends.
    fn remove_definition(
        &mut self,
        old: &QueueIndex,
        definition: Definition,
        is_replaced: bool,
        recreated: &mut OrderedSet<NodeId>,
    ) {
        let removal = match definition {
            Definition::Permission(_) | Definition::TopicPermission(_) | Definition::Policy(_)
                if is_replaced =>
            {
                return;
            }
            Definition::Exchange(exchange) if is_built_in(&exchange.name) => return,
            Definition::Binding(binding)
                if recreated.contains(&binding.from()) || recreated.contains(&binding.to()) =>
            {
                return;
            }
            Definition::Binding(binding) => Some((binding.to(), binding.removal())),
            Definition::Queue(queue) => Some((NodeId::Queue(queue.address()), queue.removal())),
            _ => None,
        };
        recreated.extend(definition.node());
        match removal {
            Some((node, method)) if self.send_as_owner(old, &node, &method) => {}
            _ => self.operate(|operator, broker, now| operator.take_down(broker, now, definition)),
        }
    }

    fn add_definition(
        &mut self,
        queues: &QueueIndex,
        definition: Definition,
        is_new: bool,
        recreated: &mut OrderedSet<NodeId>,
    ) {
        let is_recreated = |node: NodeId| recreated.contains(&node);
        match definition {
            Definition::Binding(binding)
                if is_new || is_recreated(binding.from()) || is_recreated(binding.to()) =>
            {
                self.bind(queues, binding)
            }
            _ if !is_new && !definition.node().is_some_and(is_recreated) => {}
            _ => {
                recreated.extend(definition.node());
                if !matches!(definition, Definition::Queue(queue) if queues.owner_of(queue).is_some())
                {
                    self.set_up(definition);
                }
            }
        }
    }

    /// Declares a binding, unless its `at` lies in the future.
    pub(super) fn bind(&mut self, queues: &QueueIndex, binding: &Binding) {
        if binding.at > self.now().elapsed() {
            return;
        }
        let source = Address::new(&binding.vhost, &binding.source);
        if let Some(auto_deleted) = self
            .broker()
            .exchange(&source)
            .map_or_else(|| queues.scenario.exchange(&source), |_| None)
        {
            self.set_up(Definition::Exchange(auto_deleted));
        }
        if !self.send_as_owner(queues, &binding.to(), &binding.declaration()) {
            self.set_up(Definition::Binding(binding));
        }
    }

    /// Sends a method about an exclusive queue on its owner's channel, as no other may use it.
    /// Returns false if the node has no owner.
    fn send_as_owner(&mut self, queues: &QueueIndex, node: &NodeId, method: &Method) -> bool {
        let NodeId::Queue(address) = node else { return false };
        let exists = match self.broker().queue(address) {
            Some(queue) if queue.owner.is_none() => return false,
            queue => queue.is_some(),
        };
        let Some(owner) = queues.queue(address).and_then(|queue| queues.owner_of(queue)) else {
            return false;
        };
        if let Some(&id) = self.ids.get(&NodeId::Consumer(owner.name.clone())).filter(|_| exists) {
            self.with_client(id, |client, context| client.send(context, method.clone()));
        }
        true
    }

    /// A client counts as renamed if a new name has its index in the list. Other missing clients
    /// are removed.
    fn rename_and_remove_clients(&mut self, old: &Scenario, new: &Scenario) {
        let (before, after) = (client_nodes(old), client_nodes(new));
        let remaining: OrderedSet<_> = after.iter().collect();
        for (index, node) in before.iter().enumerate().filter(|(_, node)| !remaining.contains(node))
        {
            let Some(id) = self.ids.remove(node) else { continue };
            let successor = after.get(index).filter(|next| {
                before.len() == after.len()
                    && next.kind() == node.kind()
                    && !self.ids.contains_key(next)
            });
            if let Some(successor) = successor {
                self.rename_client(id, successor);
            } else {
                self.with_client(id, Client::remove);
                self.clients.remove(&id);
            }
        }
    }

    fn rename_client(&mut self, id: ClientId, node: &NodeId) {
        let Some((owner, _)) = self.clients.get_mut(&id) else { return };
        let from = std::mem::replace(&mut owner.node, node.clone());
        self.ids.insert(node.clone(), id);
        self.environment.connections.rename(id, node);
        self.with_client(id, |_, context| context.report(ClientEvent::Renamed { from }));
    }

    fn configure_shovels(&mut self, old: &Scenario, new: &Scenario) {
        let is_missing = |from: &Scenario, it: &Parameter| from.shovel(&it.address()) != Some(it);
        for (Parameter { name, vhost, .. }, _) in old.shovels().filter(|it| is_missing(new, it.0)) {
            let command = Command::ClearShovel { name: name.clone(), vhost: vhost.clone() };
            self.operate(|_, broker, now| Ok(broker.operate(now, command)?));
        }
        for (parameter, _) in new.shovels().filter(|it| is_missing(old, it.0)) {
            let Parameter { name, vhost, value, .. } = parameter.clone();
            let command = Command::SetShovel { name, vhost, value };
            self.operate(|_, broker, now| Ok(broker.operate(now, command)?));
        }
    }

    fn configure_producers(&mut self) {
        for config in &self.scenario.clone().producers {
            let node = NodeId::Producer(config.name.clone());
            let id = self.ids.get(&node).copied().unwrap_or_else(|| {
                self.add_client(node, |context| {
                    Client::Producer(Producer::new(context, config).into())
                })
            });
            self.with_client(id, |client, context| match client {
                Client::Producer(it) if *it.config != *config => it.reconfigure(context, config),
                _ => {}
            });
        }
    }

    /// A consumer subscribes again if one of its queues is among the `recreated` nodes.
    pub(super) fn configure_consumers(
        &mut self,
        queues: &QueueIndex,
        recreated: &OrderedSet<NodeId>,
    ) {
        for config in &queues.scenario.consumers {
            let node = NodeId::Consumer(config.name.clone());
            let declarations = self.declarations_for(queues, config);
            let Some(&id) = self.ids.get(&node) else {
                self.add_client(node, |context| {
                    Client::Consumer(Consumer::new(context, config, declarations).into())
                });
                continue;
            };
            let is_queue_new =
                config.sources().any(|queue| recreated.contains(&NodeId::Queue(queue)));
            self.with_client(id, |client, context| {
                if let Client::Consumer(consumer) = client {
                    consumer.reconfigure(context, config, declarations, is_queue_new);
                }
            });
        }
    }

    /// What a consumer declares when it connects: like a real client, all that may have been
    /// deleted while it was away.
    fn declarations_for(&self, queues: &QueueIndex, config: &scenario::Consumer) -> Declarations {
        let sources = config.sources().filter_map(|address| queues.queue(&address));
        let mut all = Declarations::default();
        for queue in sources.filter(|queue| queue.is_temporary() || config.declare.is_some()) {
            all.methods.extend(self.declarations_of(queues, queue, config));
            all.is_owner |= queues.owner_of(queue) == Some(config);
        }
        all
    }

    fn declarations_of(
        &self,
        queues: &QueueIndex,
        queue: &scenario::Queue,
        config: &scenario::Consumer,
    ) -> Vec<Method> {
        let declared = config.declared_queue(queue);
        let declared = self.scenario.without_ignored_arguments(&declared, &mut Vec::new());
        let mut methods = vec![declared.declaration()];
        let is_made = |it: &&&Binding| queue.is_temporary() && it.at <= self.now().elapsed();
        for binding in queues.bindings_to(queue).iter().filter(is_made) {
            let source = self.scenario.exchange(&Address::new(&binding.vhost, &binding.source));
            methods.extend(
                source.filter(|source| source.auto_delete).map(scenario::Exchange::declaration),
            );
            methods.push(binding.declaration());
        }
        methods
    }
}

fn by_identity(scenario: &Scenario) -> FastMap<Identity<'_>, Definition<'_>> {
    scenario.topology().map(|(_, definition)| (definition.identity(), definition)).collect()
}

fn client_nodes(scenario: &Scenario) -> Vec<NodeId> {
    let producers =
        scenario.producers.iter().map(|producer| NodeId::Producer(producer.name.clone()));
    producers
        .chain(scenario.consumers.iter().map(|consumer| NodeId::Consumer(consumer.name.clone())))
        .collect()
}
