//! Matches the nodes of two compared drawings, even after they are renamed.

use std::collections::BTreeSet;
use std::rc::Rc;

use crate::renames::{nodes_by_kind, renames};
use hopscope_broker::Address;
use hopscope_broker::amqp::Name;
use hopscope_engine::scenario::{Fault, NodeId, Outgoing, Scenario, Text};
use hopscope_engine::sim::Sender;
use hopscope_engine::timeline::Input;

pub(super) struct Pairing {
    /// The two drawings, as last seen.
    scenarios: [Rc<Scenario>; 2],
    nodes: [BTreeSet<NodeId>; 2],
    /// A pair is kept when a node is deleted, as Undo may bring it back. No node is in two pairs.
    pairs: Vec<[NodeId; 2]>,
}

impl Pairing {
    pub(crate) fn new(scenarios: [Rc<Scenario>; 2]) -> Pairing {
        let pairs = renames(&scenarios[0], &scenarios[1]);
        let mut pairing = Pairing { scenarios, nodes: Default::default(), pairs };
        pairing.pair_by_name();
        pairing
    }

    /// Updates the pairs after one edit of a side.
    pub(crate) fn update(&mut self, side: usize, edited: &Rc<Scenario>) {
        if Rc::ptr_eq(&self.scenarios[side], edited) {
            return;
        }
        // The names are swapped, so that undoing a rename restores every pair.
        for [old, new] in renames(&self.scenarios[side], edited) {
            for node in self.pairs.iter_mut().map(|pair| &mut pair[side]) {
                if *node == old {
                    *node = new.clone();
                } else if *node == new {
                    *node = old.clone();
                }
            }
        }
        self.scenarios[side] = edited.clone();
        self.pair_by_name();
    }

    /// Pairs the nodes that have the same name, and no counterpart yet.
    fn pair_by_name(&mut self) {
        self.nodes =
            self.scenarios.each_ref().map(|it| nodes_by_kind(it).into_iter().flatten().collect());
        let paired: BTreeSet<_> = self.pairs().flatten().collect();
        let common = self.nodes[0].intersection(&self.nodes[1]);
        let fresh: BTreeSet<_> = common.filter(|node| !paired.contains(node)).cloned().collect();
        self.pairs.retain(|pair| !pair.iter().any(|node| fresh.contains(node)));
        self.pairs.extend(fresh.into_iter().map(|node| [node.clone(), node]));
    }

    pub(crate) fn scenarios(&self) -> &[Rc<Scenario>; 2] {
        &self.scenarios
    }

    /// The pairs of which both nodes exist.
    pub(crate) fn pairs(&self) -> impl Iterator<Item = &[NodeId; 2]> {
        self.pairs.iter().filter(|[a, b]| self.nodes[0].contains(a) && self.nodes[1].contains(b))
    }

    /// The other side's node for a node of this side.
    pub(crate) fn counterpart(&self, side: usize, node: &NodeId) -> Option<&NodeId> {
        self.pairs().find(|pair| pair[side] == *node).map(|pair| &pair[1 - side])
    }

    /// Translates an input on this side into the other side's names. `None` for a fault of a node
    /// that only this side has.
    pub(crate) fn translate(&self, side: usize, input: &Input) -> Option<Input> {
        match input {
            Input::Send(sender, message) => self.translate_send(side, sender, message),
            Input::Inject(fault @ Fault { target: Some(node), .. }) => {
                let target = Some(self.counterpart(side, node)?.clone());
                Some(Input::Inject(Fault { target, ..fault.clone() }))
            }
            _ => Some(input.clone()),
        }
    }

    fn translate_send(&self, side: usize, sender: &Sender, message: &Outgoing) -> Option<Input> {
        let exchange = destination(&self.scenarios[side], sender, message)?;
        let other_exchange = match self.counterpart(side, &NodeId::Exchange(exchange.clone())) {
            Some(NodeId::Exchange(address)) => address.clone(),
            _ => exchange.clone(),
        };
        let producer = match sender {
            Sender::Producer(name) => self.counterpart(side, &NodeId::Producer(name.clone())),
            Sender::User(_) => None,
        };
        let mut message = message.clone();
        message.exchange = message.exchange.map(|_| other_exchange.name.clone());
        // Where the other side lacks the producer, the message goes straight to the exchange.
        let sender =
            producer.map_or(Sender::User(other_exchange), |it| Sender::Producer(it.name().clone()));
        let rename_queue = |name: &mut Name| {
            if let Some(queue) = self.counterpart(side, &NodeId::Queue(exchange.with_name(name))) {
                *name = queue.name().clone();
            }
        };
        message.reply_to.iter_mut().for_each(rename_queue);
        // At the default exchange, a routing key is a queue's name.
        if destination(&self.scenarios[1 - side], &sender, &message)
            .is_some_and(|exchange| exchange.name.is_empty())
        {
            let Outgoing { key, cc, bcc, .. } = &mut message;
            let key = key
                .iter_mut()
                .filter_map(|key| if let Text::Plain(key) = key { Some(key) } else { None });
            key.chain(cc).chain(bcc).for_each(rename_queue);
        }
        Some(Input::Send(sender, message.into()))
    }
}

/// The exchange that the message is published to.
fn destination(scenario: &Scenario, sender: &Sender, message: &Outgoing) -> Option<Address> {
    match sender {
        Sender::User(exchange) => Some(exchange.clone()),
        Sender::Producer(name) => {
            let producer = scenario.producer(name)?;
            Some(Address::new(&producer.vhost, producer.exchange_for(message)?))
        }
    }
}
