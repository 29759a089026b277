//! The state that is on screen. It is built from events alone, as their hops begin and land,
//! so the counts never run ahead of the picture.

mod client;

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

pub use client::{Call, ClientState};

use crate::amqp::Name;
use crate::broker::queue::Rank;
use crate::broker::routing::Binding;
use crate::broker::{self, Address, Change, Message, MessageCopy, Place};
use crate::scenario::{NodeId, Verb};
use crate::sim::{ClientEvent, Event, Happening, Status};
use crate::time::Time;

/// How many colours there are for routing keys.
pub const COLOURS: usize = 8;

#[derive(Clone, Default)]
pub struct Board {
    pub queues: BTreeMap<NodeId, QueueState>,
    pub clients: BTreeMap<NodeId, ClientState>,
    /// Messages that have landed on a node, and leave it with their next hop.
    pub resting: BTreeMap<(NodeId, u64), Vec<Rc<Message>>>,
    /// Exchanges and queues that are drawn, but do not exist in the broker now.
    pub gone: BTreeSet<NodeId>,
    /// For each exchange that the message in view has met, the bindings that matched.
    pub verdicts: BTreeMap<Address, Vec<Rc<Binding>>>,
    /// Consumers that share a queue and are next in turn.
    pub next_in_turn: BTreeSet<NodeId>,
    pub is_broker_down: bool,
    pub is_overloaded: bool,
    reply_queues: BTreeMap<Address, Name>,
    colours: BTreeMap<Name, usize>,
    done: u64,
    lost: u64,
}

#[derive(Clone, Default)]
pub struct QueueState {
    /// The head first, each with the time that it came.
    pub ready: BTreeMap<(Rank, u64), (MessageCopy, Time)>,
    pub unacked: BTreeSet<u64>,
}

/// Where all copies are.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ledger {
    pub done: u64,
    /// With a consumer, acknowledged automatically or not yet.
    pub held: u64,
    pub ready: u64,
    pub moving: u64,
    pub lost: u64,
}

impl Board {
    pub fn queue_node(&self, queue: &Address) -> NodeId {
        self.reply_queues
            .get(queue)
            .map_or_else(|| NodeId::Queue(queue.clone()), |owner| NodeId::ReplyQueue(owner.clone()))
    }

    pub fn node(&self, kind: broker::Kind, address: Address) -> NodeId {
        if kind == broker::Kind::Queue {
            self.queue_node(&address)
        } else {
            NodeId::Exchange(address)
        }
    }

    /// The broker's name for a producer's reply queue.
    pub fn reply_queue_name(&self, owner: &Name) -> Option<&Name> {
        self.clients.get(&NodeId::Producer(owner.clone()))?.reply_queue.as_ref()
    }

    /// The faults that would make a difference to the node now.
    pub fn fitting_verbs(&self, node: &NodeId) -> Vec<Verb> {
        let client = self.clients.get(node);
        let is_connected = client.is_some_and(|client| client.line.is_some());
        let (is_hung, is_failing) =
            client.map_or((false, false), |client| (client.is_hung, client.is_failing));
        let is_halted = client.is_some_and(|client| {
            matches!(
                client.status,
                Status::Stopped | Status::Killed | Status::Crashed | Status::Waiting
            )
        });
        let fits = |verb: &Verb| match verb {
            Verb::Start => {
                is_hung
                    || is_failing
                    || client.is_none_or(|client| client.status != Status::Running)
            }
            Verb::Stop | Verb::Kill => client.is_some() && !is_halted,
            Verb::Hang => is_connected && !is_hung,
            Verb::Fail => is_connected && !is_failing,
            Verb::Disconnect => is_connected,
            Verb::Declare => self.gone.contains(node),
            Verb::Purge | Verb::Delete | Verb::RestartBroker => !self.gone.contains(node),
        };
        Verb::ALL.into_iter().filter(|verb| verb.applies_to(Some(node))).filter(fits).collect()
    }

    /// The first keys get a colour each, and later ones share.
    pub fn colour(&self, key: &str) -> usize {
        self.colours
            .get(key)
            .copied()
            .unwrap_or_else(|| key.bytes().map(usize::from).sum::<usize>() % COLOURS)
    }

    /// `moving` counts only those between hops; the player adds those in flight.
    pub fn ledger(&self) -> Ledger {
        Ledger {
            done: self.done,
            held: self.clients.values().map(|client| client.held.len() as u64).sum(),
            ready: self.queues.values().map(|queue| queue.ready.len() as u64).sum(),
            moving: self.resting.values().map(|messages| messages.len() as u64).sum(),
            lost: self.lost,
        }
    }

    /// The event's hop begins.
    pub(super) fn depart(&mut self, event: &Event) {
        if let Some(message) = event.message().filter(|_| self.colours.len() < COLOURS) {
            let next = self.colours.len();
            self.colours.entry(message.key.clone()).or_insert(next);
        }
        self.lost += u64::from(event.is_loss());
        if let Some(client) = &event.client {
            self.clients.entry(client.clone()).or_default().depart(event);
        }
        let Happening::Broker(happened) = &event.what else { return };
        match happened {
            broker::Event::Routed { exchange, message, matches } => {
                self.verdicts.insert(
                    exchange.clone(),
                    matches.iter().filter_map(|found| found.binding.clone()).collect(),
                );
                self.lift(NodeId::Exchange(exchange.clone()), message);
            }
            broker::Event::FellBack { exchange, message, .. }
            | broker::Event::Unmatched { exchange, message } => {
                self.verdicts.insert(exchange.clone(), Vec::new());
                self.lift(NodeId::Exchange(exchange.clone()), message);
            }
            broker::Event::Replied { exchange, copy, .. } => {
                self.lift(NodeId::Exchange(exchange.clone()), &copy.message)
            }
            broker::Event::Lost { place: Place::Exchange(exchange, message), .. } => {
                self.lift(NodeId::Exchange(exchange.clone()), message)
            }
            broker::Event::Delivered { queue, copy, ack_deadline, .. } => {
                let state = self.queue(queue);
                state.ready.remove(&(copy.rank, copy.id));
                state.unacked.extend(ack_deadline.map(|_| copy.id));
            }
            broker::Event::DeadLettered { queue, copy, .. }
            | broker::Event::Lost { place: Place::Queue(queue, copy), .. } => {
                let was_ready = self.queue(queue).ready.remove(&(copy.rank, copy.id)).is_some();
                if !was_ready {
                    self.lift(self.queue_node(queue), &copy.message);
                }
            }
            _ => {}
        }
    }

    /// The event's hop lands.
    pub(super) fn arrive(&mut self, event: &Event) {
        if let Some(client) = &event.client {
            self.clients.entry(client.clone()).or_default().arrive(event);
        }
        match (&event.what, &event.client) {
            (Happening::Broker(happened), _) => self.arrive_in_broker(happened, event.at),
            (Happening::Client(happened), Some(client)) => self.arrive_in_client(happened, client),
            (Happening::BrokerDown | Happening::BrokerUp, _) => {
                self.is_broker_down = event.what == Happening::BrokerDown
            }
            (Happening::Overloaded, _) => self.is_overloaded = true,
            _ => {}
        }
    }

    fn arrive_in_broker(&mut self, event: &broker::Event, now: Time) {
        match event {
            broker::Event::Published { exchange, message, .. } => {
                self.rest(NodeId::Exchange(exchange.clone()), message)
            }
            broker::Event::Routed { exchange, message, matches } => {
                for found in matches.iter().filter(|found| !found.is_repeat) {
                    self.rest(self.node(found.kind, exchange.beside(&found.destination)), message);
                }
            }
            broker::Event::FellBack { exchange, message, alternate } => {
                self.rest(NodeId::Exchange(exchange.beside(alternate)), message)
            }
            broker::Event::DeadLettered { queue, copy, exchange, .. } => {
                self.rest(NodeId::Exchange(queue.beside(exchange)), &copy.message)
            }
            broker::Event::Enqueued { queue, copy } => {
                self.lift(self.queue_node(queue), &copy.message);
                self.queue(queue).ready.insert((copy.rank, copy.id), (copy.clone(), now));
            }
            broker::Event::Requeued { queue, copy, .. } => {
                let state = self.queue(queue);
                state.unacked.remove(&copy.id);
                state.ready.insert((copy.rank, copy.id), (copy.clone(), now));
            }
            broker::Event::Rejected { queue, copy, .. } => {
                self.queue(queue).unacked.remove(&copy.id);
                self.rest(self.queue_node(queue), &copy.message);
            }
            broker::Event::Acked { queue, copy, .. } => {
                self.queue(queue).unacked.remove(&copy.id);
                self.done += 1;
            }
            broker::Event::Changed(Change::Declared(kind, at)) => {
                self.gone.remove(&self.node(*kind, at.clone()));
            }
            broker::Event::Changed(Change::Deleted(kind, at, _)) => {
                let node = self.node(*kind, at.clone());
                self.queues.entry(node.clone()).and_modify(|queue| queue.unacked.clear());
                self.gone.insert(node);
            }
            _ => {}
        }
    }

    fn arrive_in_client(&mut self, event: &ClientEvent, client: &NodeId) {
        match event {
            ClientEvent::Finished(_) | ClientEvent::Answered { .. } | ClientEvent::Ignored(_) => {
                self.done += 1
            }
            ClientEvent::ReplyQueueNamed(queue) => {
                self.reply_queues.insert(queue.clone(), client.name().clone());
                self.gone.remove(&NodeId::ReplyQueue(client.name().clone()));
            }
            ClientEvent::Renamed { from } => {
                let state = self.clients.remove(from).unwrap_or_default();
                self.clients.insert(client.clone(), state);
                let owned = self
                    .reply_queues
                    .values_mut()
                    .filter(|owner| *from == NodeId::Producer((*owner).clone()));
                owned.for_each(|owner| *owner = client.name().clone());
            }
            ClientEvent::Removed => drop(self.clients.remove(client)),
            _ => {}
        }
    }

    fn queue(&mut self, queue: &Address) -> &mut QueueState {
        self.queues.entry(self.queue_node(queue)).or_default()
    }

    fn rest(&mut self, on: NodeId, message: &Rc<Message>) {
        self.resting.entry((on, message.number)).or_default().push(message.clone());
    }

    fn lift(&mut self, from: NodeId, message: &Message) {
        let key = (from, message.number);
        if self
            .resting
            .get_mut(&key)
            .is_some_and(|copies| copies.pop().is_some() && copies.is_empty())
        {
            self.resting.remove(&key);
        }
    }
}
