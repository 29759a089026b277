//! Applies an edit in mid-run as an operator would: what cannot be changed in place is
//! deleted and declared again.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::Sim;
use super::client::Client;
use super::consumer::{Consumer, Declarations};
use super::producer::Producer;
use super::session::Session;
use super::world::{ClientId, Task};
use crate::scenario::setup::{Definition, Identity};
use crate::scenario::{self, Binding, NodeId, Scenario};
use hopscope_broker::Address;
use hopscope_broker::amqp::Method;
use hopscope_broker::routing::is_built_in;

impl Sim {
    pub fn reconfigure(&mut self, scenario: Rc<Scenario>) {
        let (old, new) = (std::mem::replace(&mut self.scenario, scenario.clone()), scenario);
        self.operator.prepare(&mut self.world.broker, self.world.now, &new);
        self.follow_client_names(&old, &new);
        if old.captions != new.captions {
            self.narrator = super::captions::narrator(&new);
        }
        let (before, after) = (by_identity(&old), by_identity(&new));
        let mut renewed = BTreeSet::new();
        for (_, item) in old.topology() {
            let successor = after.get(&item.identity());
            let changes_hands = matches!(item, Definition::Queue(queue) if old.owner_of(queue).is_some() != new.owner_of(queue).is_some());
            if successor != Some(&item) || changes_hands {
                self.retire(&old, item, successor.is_some(), &mut renewed);
            }
        }
        for (_, item) in new.topology() {
            let is_new = before.get(&item.identity()) != Some(&item);
            self.introduce(item, is_new, &mut renewed);
        }
        self.brief_producers();
        self.brief_consumers(&renewed);
        let is_script_due = self.world.agenda.due(Task::Script) == Some(self.now());
        if !is_script_due {
            self.plan_script(Some(self.now()));
        }
    }

    /// Exchanges and queues come before bindings, so a binding that went with its end is known.
    fn retire(
        &mut self,
        old: &Scenario,
        item: Definition,
        is_replaced: bool,
        renewed: &mut BTreeSet<NodeId>,
    ) {
        let removal = match item {
            Definition::Permission(_) | Definition::Policy(_) if is_replaced => return,
            Definition::Exchange(exchange) if is_built_in(&exchange.name) => return,
            Definition::Binding(binding)
                if renewed.contains(&binding.from()) || renewed.contains(&binding.to()) =>
            {
                return;
            }
            Definition::Binding(binding) => Some((binding.to(), binding.removal())),
            Definition::Queue(queue) => Some((NodeId::Queue(queue.address()), queue.removal())),
            _ => None,
        };
        renewed.extend(node_of(item));
        match removal {
            Some((node, method)) if self.speak_as_owner(old, &node, &method) => {}
            _ => self.operate(|operator, broker, now| operator.take_down(broker, now, item)),
        }
    }

    fn introduce(&mut self, item: Definition, is_new: bool, renewed: &mut BTreeSet<NodeId>) {
        let is_renewed = |node: NodeId| renewed.contains(&node);
        match item {
            Definition::Binding(binding)
                if is_new || is_renewed(binding.from()) || is_renewed(binding.to()) =>
            {
                self.bind(binding)
            }
            _ if !is_new && !node_of(item).is_some_and(is_renewed) => {}
            _ => {
                renewed.extend(node_of(item));
                if !matches!(item, Definition::Queue(queue) if self.scenario.owner_of(queue).is_some())
                {
                    self.set_up(item);
                }
            }
        }
    }

    /// Does nothing for a binding whose time has not come.
    pub(super) fn bind(&mut self, binding: &Binding) {
        let scenario = self.scenario.clone();
        if binding.at > self.now().elapsed() {
            return;
        }
        let source = Address::new(&binding.vhost, &binding.source);
        if let Some(auto_deleted) =
            self.broker().exchange(&source).map_or_else(|| scenario.exchange(&source), |_| None)
        {
            self.set_up(Definition::Exchange(auto_deleted));
        }
        if !self.speak_as_owner(&scenario, &binding.to(), &binding.declaration()) {
            self.set_up(Definition::Binding(binding));
        }
    }

    /// Only its owner may touch an exclusive queue. False if the node has no owner.
    fn speak_as_owner(&mut self, scenario: &Scenario, node: &NodeId, method: &Method) -> bool {
        let NodeId::Queue(address) = node else { return false };
        let exists = match self.broker().queue(address) {
            Some(queue) if queue.owner.is_none() => return false,
            queue => queue.is_some(),
        };
        let Some(owner) = scenario.queue(address).and_then(|queue| scenario.owner_of(queue)) else {
            return false;
        };
        if let Some(&id) = self.ids.get(&NodeId::Consumer(owner.name.clone())).filter(|_| exists) {
            self.with_client(id, |client, world| {
                client.session().speak(world, method.clone());
            });
        }
        true
    }

    /// A client in the same place of its list under a new name was renamed. Others that are gone, go.
    fn follow_client_names(&mut self, old: &Scenario, new: &Scenario) {
        let (before, after) = (client_nodes(old), client_nodes(new));
        let remaining: BTreeSet<_> = after.iter().collect();
        for (index, node) in before.iter().enumerate().filter(|(_, node)| !remaining.contains(node))
        {
            let Some(id) = self.ids.remove(node) else { continue };
            let successor = after.get(index).filter(|next| {
                before.len() == after.len()
                    && next.kind() == node.kind()
                    && !self.ids.contains_key(next)
            });
            if let Some(successor) = successor {
                self.ids.insert(successor.clone(), id);
                self.with_client(id, |client, world| {
                    client.session().rename(world, successor.clone())
                });
            } else {
                self.with_client(id, Client::remove);
                self.clients.remove(&id);
            }
        }
    }

    fn new_session(&mut self, node: NodeId) -> Session {
        self.world.clients_made += 1;
        let id = ClientId(self.world.clients_made);
        self.ids.insert(node.clone(), id);
        Session::new(id, node)
    }

    fn brief_producers(&mut self) {
        for plan in &self.scenario.clone().producers {
            let node = NodeId::Producer(plan.name.clone());
            match self.ids.get(&node).and_then(|id| self.clients.get_mut(id)) {
                Some(Client::Producer(producer)) if *producer.plan == *plan => {}
                Some(Client::Producer(producer)) => producer.reconfigure(&mut self.world, plan),
                _ => {
                    let session = self.new_session(node);
                    self.clients.insert(
                        session.id,
                        Client::Producer(Producer::new(&mut self.world, session, plan).into()),
                    );
                }
            }
            self.settle();
        }
    }

    pub(super) fn brief_consumers(&mut self, renewed: &BTreeSet<NodeId>) {
        for plan in &self.scenario.clone().consumers {
            let (node, declarations) =
                (NodeId::Consumer(plan.name.clone()), self.declarations_for(plan));
            if let Some(Client::Consumer(consumer)) =
                self.ids.get(&node).and_then(|id| self.clients.get_mut(id))
            {
                let is_queue_new =
                    plan.source().is_some_and(|queue| renewed.contains(&NodeId::Queue(queue)));
                consumer.reconfigure(&mut self.world, plan, declarations, is_queue_new);
            } else {
                let session = self.new_session(node);
                self.clients.insert(
                    session.id,
                    Client::Consumer(
                        Consumer::new(&mut self.world, session, plan, declarations).into(),
                    ),
                );
            }
            self.settle();
        }
    }

    /// Like a real client, a consumer declares again what may be gone when it comes back.
    fn declarations_for(&self, plan: &scenario::Consumer) -> Declarations {
        let queue = plan.source().and_then(|address| self.scenario.queue(&address));
        let Some(queue) = queue.filter(|queue| queue.is_temporary() || plan.declare.is_some())
        else {
            return Declarations::default();
        };
        let (node, mut methods) =
            (NodeId::Queue(queue.address()), vec![plan.view_of(queue).declaration()]);
        let is_made = |binding: &&Binding| {
            queue.is_temporary() && binding.to() == node && binding.at <= self.now().elapsed()
        };
        for binding in self.scenario.bindings.iter().filter(is_made) {
            let source = self.scenario.exchange(&Address::new(&binding.vhost, &binding.source));
            methods.extend(
                source.filter(|source| source.auto_delete).map(scenario::Exchange::declaration),
            );
            methods.push(binding.declaration());
        }
        Declarations { methods, is_owner: self.scenario.owner_of(queue) == Some(plan) }
    }
}

fn by_identity(scenario: &Scenario) -> BTreeMap<Identity<'_>, Definition<'_>> {
    scenario.topology().map(|(_, item)| (item.identity(), item)).collect()
}

fn node_of(item: Definition) -> Option<NodeId> {
    match item {
        Definition::Exchange(exchange) => Some(NodeId::Exchange(exchange.address())),
        Definition::Queue(queue) => Some(NodeId::Queue(queue.address())),
        _ => None,
    }
}

fn client_nodes(scenario: &Scenario) -> Vec<NodeId> {
    let producers =
        scenario.producers.iter().map(|producer| NodeId::Producer(producer.name.clone()));
    producers
        .chain(scenario.consumers.iter().map(|consumer| NodeId::Consumer(consumer.name.clone())))
        .collect()
}
