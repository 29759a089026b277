//! What all clients share: the broker, the clock, the agenda, chance and the record of events.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use rand::SeedableRng;
use rand_pcg::Pcg32;

use super::loops::Loops;
use super::{Event, EventKind};
use crate::scenario::{NodeId, Scenario};
use hopscope_broker::amqp::{Method, Name};
use hopscope_broker::time::{Agenda, Time};
use hopscope_broker::{self as broker, Broker, ChannelId, Closing, ConnectionId, Frame};

/// Stays the same when a client is renamed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ClientId(pub u32);

/// Things that are due together happen in the order of these variants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Task {
    BrokerBack,
    Script,
    Client(Job, ClientId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Job {
    /// The end of a fault that lasts for a time.
    Recover,
    Connect,
    FinishWork,
    /// The next message of this line of the script.
    Send(usize),
    Poll,
    GiveUpCall,
}

/// What a client learns from its socket.
#[derive(Clone)]
pub enum Notice {
    Frame(Frame),
    Closed(Closing),
}

#[derive(Clone)]
pub struct World {
    pub broker: Broker,
    pub is_broker_down: bool,
    pub now: Time,
    pub agenda: Agenda<Task>,
    pub random: Pcg32,
    pub loops: Loops,
    pub events: Vec<Event>,
    pub notices: VecDeque<(ClientId, Notice)>,
    pub channel_owners: BTreeMap<ChannelId, (ClientId, NodeId)>,
    /// By their name in the scenario, their virtual host and their user, with their number.
    pub shared_connections: BTreeMap<[Name; 3], (ConnectionId, u32)>,
    pub connections_opened: u32,
    pub clients_made: u32,
    pub lost: u64,
    /// Every body that a consumer has computed. There are no more than the scenario has bodies.
    replies: BTreeSet<Name>,
}

impl World {
    pub fn new(scenario: &Scenario) -> World {
        World {
            broker: Broker::new(scenario.broker.config()),
            is_broker_down: false,
            now: Time::START,
            agenda: Agenda::default(),
            random: Pcg32::seed_from_u64(scenario.seed.into()),
            loops: Loops::default(),
            events: Vec::new(),
            notices: VecDeque::new(),
            channel_owners: BTreeMap::new(),
            shared_connections: BTreeMap::new(),
            connections_opened: 0,
            clients_made: 0,
            lost: 0,
            replies: BTreeSet::new(),
        }
    }

    pub fn set_clock(&mut self, time: Time) {
        if time > self.now {
            self.now = time;
            self.loops.forget(&mut self.broker.load);
        }
    }

    /// False if the broker refused. The client hears why once it is done with its present step.
    pub fn speak(&mut self, channel: ChannelId, method: Method) -> bool {
        let accepted =
            self.broker.is_open(channel) && self.broker.handle(self.now, channel, method).is_ok();
        self.collect();
        accepted
    }

    pub fn disconnect(&mut self, connection: ConnectionId, why: &Closing) {
        self.broker.disconnect(self.now, connection, why);
        self.collect();
    }

    /// Takes the broker's frames to their clients, and its events to the record.
    pub fn collect(&mut self) {
        while let Some((channel, frame)) = self.broker.next_frame() {
            if let Some((id, _)) = self.channel_owners.get(&channel) {
                self.notices.push_back((*id, Notice::Frame(frame)));
            }
        }
        if self.broker.has_events() {
            self.record_broker_events();
        }
        self.broker.load.check_step(self.events.len().max(self.notices.len()));
    }

    /// Equal replies share one body, so that a large one takes its memory only once.
    pub fn reply_body(&mut self, body: &str) -> Name {
        self.replies.get(body).cloned().unwrap_or_else(|| {
            let body = Name::from(body);
            self.replies.insert(body.clone());
            body
        })
    }

    fn record_broker_events(&mut self) {
        let mut closed = Vec::new();
        for event in self.broker.drain_events() {
            self.lost += u64::from(matches!(event, broker::Event::Lost { .. }));
            let owner = event.channel().and_then(|channel| match channel.number {
                // Channel 0 speaks for the connection, and so to the first client on it.
                0 => Some(
                    self.channel_owners
                        .range(channel..=channel.connection.channel(u16::MAX))
                        .next()?
                        .1,
                ),
                _ => self.channel_owners.get(&channel),
            });
            if let broker::Event::ChannelClosed { channel, why } = &event {
                // The operator's channel is of no interest.
                let Some((id, _)) = owner else { continue };
                closed.push(*channel);
                self.notices.push_back((*id, Notice::Closed(why.clone())));
            }
            let client = owner.map(|(_, node)| node.clone());
            self.events.push(Event { at: self.now, client, what: EventKind::Broker(event) });
        }
        for channel in closed {
            self.channel_owners.remove(&channel);
        }
    }

    pub fn announce(&mut self, what: EventKind) {
        self.events.push(Event { at: self.now, client: None, what });
    }

    pub fn bring_broker_back(&mut self) {
        self.is_broker_down = false;
        self.announce(EventKind::BrokerUp);
    }
}
