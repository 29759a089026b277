//! Everything in a run but its clients: the broker, the clock, the schedule and the recorded
//! events. Clients never see this type; they get a [`Context`](super::context::Context).

use std::collections::VecDeque;

use hopscope_broker::amqp::{Method, Name};
use hopscope_broker::collections::OrderedSet;
use hopscope_broker::snapshot::{Reader, Snapshot, Writer};
use hopscope_broker::time::{Schedule, Span, Time};
use hopscope_broker::{self as broker, Broker, ChannelId, ConnectionId, ShovelEvent};
use rand::SeedableRng;
use rand_pcg::Pcg32;

use super::connections::{ClientId, Connections, Received};
use super::event::{ClientEvent, Event, EventKind};
use super::loops::LoopDetector;
use crate::scenario::{NodeId, Scenario};

/// An entry of the schedule. Tasks that are due together run in the order of these variants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Snapshot)]
pub(crate) enum Task {
    BrokerUp,
    ClearAlarm,
    /// The scenario's next actions, late bindings and timed captions.
    Script,
    Client(ClientTimer, ClientId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Snapshot)]
pub(crate) enum ClientTimer {
    /// Ends a fault that has a duration.
    Recover,
    Connect,
    /// The broker ends the connection of a blocking consumer.
    MissHeartbeats,
    /// Ends the work in the slot with this index.
    FinishWork(u16),
    Resend,
    /// Sends the next message of the producer's `send` entry with this index.
    Send(usize),
    Poll,
    CallTimeout,
}

#[derive(Clone, Snapshot)]
pub(crate) struct Environment {
    pub broker: Broker,
    pub is_broker_down: bool,
    pub now: Time,
    pub schedule: Schedule<Task>,
    pub random: Random,
    pub loops: LoopDetector,
    pub connections: Connections,
    /// Each shovel, with its latest connections.
    shovels: Vec<(NodeId, [ConnectionId; 2])>,
    /// What external clients were sent, with their names. `None` in a replay, which has no readers.
    #[not_in_snapshot]
    pub received: Option<VecDeque<(Name, Received)>>,
    /// The events of the current step.
    #[not_in_snapshot]
    pub events: Vec<Event>,
    /// How many copies were lost, in the broker or in a consumer.
    pub lost: u64,
    /// Every long reply that a consumer has computed: at most one for each body in the scenario.
    pub reply_bodies: OrderedSet<Name>,
}

#[derive(Clone)]
pub(crate) struct Random(pub Pcg32);

impl Snapshot for Random {
    fn write_to(&self, to: &mut Writer) {
        to.write(&(self.0.state(), self.0.stream()));
    }

    fn read_from(from: &mut Reader) -> Self {
        Random(Pcg32::from_state(from.read(), from.read()))
    }
}

impl Environment {
    pub(crate) fn new(scenario: &Scenario) -> Environment {
        Environment {
            broker: Broker::new(scenario.config()),
            is_broker_down: false,
            now: Time::START,
            schedule: Schedule::default(),
            random: Random(Pcg32::seed_from_u64(scenario.seed.into())),
            loops: LoopDetector::default(),
            connections: Connections::default(),
            shovels: Vec::new(),
            received: None,
            events: Vec::new(),
            lost: 0,
            reply_bodies: OrderedSet::new(),
        }
    }

    pub(crate) fn set_clock(&mut self, time: Time) {
        if time > self.now {
            self.now = time;
            self.loops.reset(&mut self.broker.load);
        }
    }

    /// Carries a method to the broker, and the frames that follow to their clients.
    #[inline]
    pub(crate) fn send(&mut self, channel: ChannelId, method: Method) {
        // A client learns of an error from the frame that closes its channel.
        self.broker.handle(self.now, channel, method).ok();
        self.collect();
    }

    /// Ends a socket, which has died or else has missed heartbeats with this timeout.
    pub(crate) fn drop_connection(&mut self, connection: ConnectionId, timeout: Option<Span>) {
        match timeout {
            Some(timeout) => self.broker.time_out_connection(self.now, connection, timeout),
            None => self.broker.drop_connection(self.now, connection),
        }
        self.collect();
        self.connections.close(connection.channel(0), None);
    }

    /// Takes the broker's frames to their clients, and records its events.
    #[inline]
    pub(crate) fn collect(&mut self) {
        if self.broker.has_frames() || self.broker.has_events() {
            self.take_frames_and_events();
        }
        self.broker.load.check_step(self.events.len().max(self.connections.unread()));
    }

    #[inline(never)]
    fn take_frames_and_events(&mut self) {
        while let Some((channel, frame)) = self.broker.next_frame() {
            self.connections.receive(channel, frame, self.now);
        }
        if self.broker.has_events() {
            self.record_broker_events();
        }
        // Closes come last, so that the events above still know the client on each channel.
        while let Some((channel, error)) = self.connections.next_close() {
            let answer = if channel.number == 0 {
                Method::ConnectionCloseOk
            } else {
                Method::ChannelCloseOk
            };
            self.broker.handle(self.now, channel, answer).ok();
            self.record_broker_events();
            self.connections.close(channel, Some(error));
        }
    }

    fn record_broker_events(&mut self) {
        let mut finished = Vec::new();
        for event in self.broker.drain_events() {
            self.lost += u64::from(event.is_loss());
            let client = client_of(&event, &self.connections, &mut self.shovels);
            let is_operators_close =
                client.is_none() && matches!(event, broker::Event::ChannelClosed { .. });
            if !is_operators_close {
                // These clients do not report when they are done with an auto-acked message.
                if let Some(NodeId::External(_) | NodeId::Shovel(_)) = client
                    && let broker::Event::Delivered { copy, ack_deadline: None, .. }
                    | broker::Event::Replied { copy, .. } = &event
                {
                    let what = EventKind::Client(ClientEvent::Finished(copy.clone()));
                    finished.push(Event { at: self.now, client: client.clone(), what });
                }
                self.events.push(Event { at: self.now, client, what: EventKind::Broker(event) });
            }
        }
        self.events.append(&mut finished);
    }

    /// Records an event of the broker that stands for something that happened at this time.
    pub(crate) fn record_past(&mut self, at: Time, event: broker::Event) {
        let client = client_of(&event, &self.connections, &mut self.shovels);
        self.events.push(Event { at, client, what: EventKind::Broker(event) });
    }

    /// Records an event in which no client takes part.
    pub(crate) fn record(&mut self, what: EventKind) {
        self.events.push(Event { at: self.now, client: None, what });
    }
}

#[inline]
fn client_of(
    event: &broker::Event,
    connections: &Connections,
    shovels: &mut Vec<(NodeId, [ConnectionId; 2])>,
) -> Option<NodeId> {
    let owner = event.channel().and_then(|channel| connections.sender(channel));
    owner.map(|it| it.node.clone()).or_else(|| follow_shovels(shovels, event))
}

/// The shovel that takes part in an event. It notes the connections of one that starts.
fn follow_shovels(
    shovels: &mut Vec<(NodeId, [ConnectionId; 2])>,
    event: &broker::Event,
) -> Option<NodeId> {
    let broker::Event::Shovel { shovel, what } = event else {
        let connection = event.channel()?.connection;
        return shovels
            .iter()
            .find(|(_, own)| own.contains(&connection))
            .map(|(node, _)| node.clone());
    };
    let node = NodeId::Shovel(shovel.as_ref().clone());
    if matches!(what, ShovelEvent::Started(_) | ShovelEvent::Cleared) {
        shovels.retain(|(other, _)| *other != node);
    }
    if let ShovelEvent::Started(connections) = what {
        shovels.push((node.clone(), *connections));
    }
    Some(node)
}
