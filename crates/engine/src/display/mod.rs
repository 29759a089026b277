//! The state that is on screen. It is built from events alone, as their hops begin and end, so the
//! counts never run ahead of the picture. A hop is one animated move of a message between nodes.

mod client;
mod effects;
mod external;
mod ledger;
mod slots;

use std::rc::Rc;

use hopscope_broker::SharedMap;
use hopscope_broker::collections::{OrderedMap, OrderedSet};

pub use client::{Call, ClientState};
pub use external::{ExternalNode, ExternalTopology};
pub use ledger::{Counts, Ledger};
pub use slots::{Slots, WorkItem};

use crate::scenario::{ActionKind, Caption, NodeId};
use crate::sim::Status;
use hopscope_broker::Rank;
use hopscope_broker::amqp::Name;
use hopscope_broker::routing::{Binding, Bucket};
use hopscope_broker::time::Time;
use hopscope_broker::{Address, Event, Message, MessageCopy, ResourceKind};

/// How many colours there are for routing keys.
pub const COLOURS: usize = 8;

/// For each exchange that a message meets, the bindings that match.
pub type MatchedBindings = OrderedMap<Address, Vec<Rc<Binding>>>;

/// For a routing event, its exchange and the bindings that matched.
pub fn bindings_matched_by(event: &Event) -> Option<(Address, Vec<Rc<Binding>>)> {
    match event {
        Event::Routed { exchange, matches, .. } => Some((
            exchange.as_ref().clone(),
            matches.iter().filter_map(|found| found.binding.clone()).collect(),
        )),
        Event::SentToAlternate { exchange, .. } | Event::Unmatched { exchange, .. } => {
            Some((exchange.as_ref().clone(), Vec::new()))
        }
        _ => None,
    }
}

/// What the diagram shows of a run at one moment.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct DisplayState {
    pub queues: OrderedMap<NodeId, QueueState>,
    /// Only hash and delayed-message exchanges have an entry.
    pub exchanges: Vec<(Rc<Address>, ExchangeState)>,
    pub clients: OrderedMap<NodeId, ClientState>,
    /// Messages that have reached a node and leave it with their next hop, by node and message
    /// number.
    pub between_hops: OrderedMap<(NodeId, u64), Vec<Message>>,
    /// Exchanges, queues and external clients that are drawn, but that the broker does not have now.
    pub deleted: OrderedSet<NodeId>,
    /// The bindings that matched the message in view.
    pub matched_bindings: MatchedBindings,
    /// Consumers that share a queue and are next in turn.
    pub next_in_turn: OrderedSet<NodeId>,
    pub is_broker_down: bool,
    pub has_memory_alarm: bool,
    pub is_overloaded: bool,
    /// The latest caption.
    pub caption: Option<Rc<Caption>>,
    pub counts: Counts,
    /// The node that stands for each queue that the broker has named: a reply queue, or a shovel.
    named_queues: SharedMap<Address, NodeId>,
    external: Option<Rc<ExternalTopology>>,
    colours: OrderedMap<Name, usize>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct QueueState {
    /// The ready copies from the head on, each with the time of its arrival.
    pub ready: SharedMap<(Rank, u64), (MessageCopy, Time)>,
    pub unacked: SharedMap<u64, ()>,
    /// The copies that wait for a delayed retry, each with the end of its delay.
    pub delayed: SharedMap<(Rank, u64), (MessageCopy, Time)>,
    /// The dead letters that the queue has yet to pass on, each with the time since when.
    pub dead_letters: SharedMap<(Rank, u64), (MessageCopy, Time)>,
    /// When a queue of this name was last deleted.
    deleted_at: Time,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ExchangeState {
    /// Where the last message fell.
    pub last_bucket: Option<Bucket>,
    /// The messages that the exchange holds back, each with the end of its delay.
    pub delayed: SharedMap<(Rank, u64), (MessageCopy, Time)>,
}

impl QueueState {
    /// The copies that the queue keeps, but cannot deliver.
    pub fn held(&self) -> impl Iterator<Item = &MessageCopy> {
        self.delayed.values().chain(self.dead_letters.values()).map(|(copy, _)| copy)
    }

    pub fn held_count(&self) -> usize {
        self.delayed.len() + self.dead_letters.len()
    }
}

impl DisplayState {
    /// The display after events that describe a moment in mid-run. Its counts begin there, with the
    /// copies that are unfinished.
    pub(crate) fn starting_with(events: &[crate::sim::Event]) -> DisplayState {
        let mut display = DisplayState::default();
        events.iter().for_each(|event| display.apply(event));
        let Ledger { ready, held, unacked, auto_acked, .. } = display.ledger(0);
        let (copies, begun) = ((ready + held + unacked + auto_acked) as i64, display.counts.begun);
        display.counts = Counts { copies, auto_acked, begun, ..Counts::default() };
        display
    }

    pub fn exchange(&self, node: &NodeId) -> Option<&ExchangeState> {
        let NodeId::Exchange(address) = node else { return None };
        self.exchanges.iter().find(|(at, _)| **at == *address).map(|(_, state)| state)
    }

    pub fn queue_node(&self, queue: &Address) -> NodeId {
        self.named_queues.get(queue).cloned().unwrap_or_else(|| NodeId::Queue(queue.clone()))
    }

    pub fn node(&self, kind: ResourceKind, address: Address) -> NodeId {
        if kind == ResourceKind::Queue {
            self.queue_node(&address)
        } else {
            NodeId::Exchange(address)
        }
    }

    /// The broker's name for a producer's reply queue.
    pub fn reply_queue_name(&self, owner: &Name) -> Option<&Name> {
        self.clients.get(&NodeId::Producer(owner.clone()))?.reply_queue.as_ref()
    }

    /// The actions that would have an effect on the node now.
    pub fn applicable_actions(&self, node: &NodeId) -> Vec<ActionKind> {
        let client = self.clients.get(node);
        let is_connected = client.is_some_and(|client| client.channel.is_some());
        let (is_hung, is_failing) =
            client.map_or((false, false), |client| (client.slots.is_hung(), client.is_failing));
        let is_halted = client.is_some_and(|it| it.is_halted() || it.status == Status::Waiting);
        let fits = |kind: &ActionKind| match kind {
            ActionKind::Start => {
                is_hung
                    || client.is_some_and(|client| client.slots.iter().any(|it| it.until.is_none()))
                    || is_failing
                    || client.is_none_or(|client| client.status != Status::Running)
            }
            ActionKind::Stop | ActionKind::Kill => client.is_some() && !is_halted,
            ActionKind::Hang => is_connected && !is_hung,
            ActionKind::Fail => is_connected && !is_failing,
            ActionKind::Disconnect if matches!(node, NodeId::External(_)) => {
                !self.deleted.contains(node)
            }
            ActionKind::Disconnect => is_connected,
            ActionKind::Declare => self.deleted.contains(node),
            ActionKind::Purge | ActionKind::Delete => !self.deleted.contains(node),
            ActionKind::RestartBroker | ActionKind::MemoryAlarm | ActionKind::ClearAlarm => false,
        };
        ActionKind::ALL
            .into_iter()
            .filter(|kind| kind.applies_to(Some(node)))
            .filter(fits)
            .collect()
    }

    /// The actions that would have an effect on the broker now.
    pub fn broker_actions(&self) -> Vec<ActionKind> {
        let alarm =
            if self.has_memory_alarm { ActionKind::ClearAlarm } else { ActionKind::MemoryAlarm };
        vec![ActionKind::RestartBroker, alarm]
    }

    /// The index of a routing key's colour. The first keys get a colour each, and later ones share.
    pub fn colour(&self, key: &str) -> usize {
        self.own_colour(key)
            .unwrap_or_else(|| key.bytes().map(usize::from).sum::<usize>() % COLOURS)
    }

    /// The colour of a key that is among the first in the run so far.
    pub fn own_colour(&self, key: &str) -> Option<usize> {
        self.colours.get(key).copied()
    }

    /// Counts where all copies are. `in_flight` is how many are in mid-hop, which only the caller
    /// knows.
    pub fn ledger(&self, in_flight: u64) -> Ledger {
        let counts = &self.counts;
        let held: u64 = self.clients.values().map(|client| client.held.len() as u64).sum();
        Ledger {
            copies: counts.copies.max(0) as u64,
            moving: in_flight
                + self.between_hops.values().map(|messages| messages.len() as u64).sum::<u64>(),
            ready: self.queues.values().map(|queue| queue.ready.len() as u64).sum(),
            held: (self.queues.values().map(|queue| queue.held_count() as u64))
                .chain(self.exchanges.iter().map(|(_, it)| it.delayed.len() as u64))
                .sum(),
            unacked: held.saturating_sub(counts.auto_acked),
            auto_acked: counts.auto_acked,
            done: counts.done,
            lost: counts.lost(),
            repeats: counts.repeats,
        }
    }
}
