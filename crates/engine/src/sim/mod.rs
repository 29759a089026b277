//! Simulated producers and consumers on an agenda. They reach the broker only through AMQP.

mod captions;
mod client;
mod consumer;
mod event;
mod expectations;
mod faults;
mod loops;
mod producer;
mod reconfigure;
mod rpc;
mod run;
mod session;
mod totals;
mod world;

use std::collections::BTreeMap;
use std::rc::Rc;

pub use event::{ChannelNumbers, ClientEvent, Event, EventKind, Status};
pub use expectations::{ExpectationResult, ExpectationStatus, ExpectationTracker};
pub use run::Ending;
pub use totals::Totals;

use crate::scenario::SetupError;
use crate::scenario::setup::{Definition, Operator};
use crate::scenario::{NodeId, Outgoing, Scenario};
use client::Client;
use hopscope_broker::amqp::Name;
use hopscope_broker::amqp::method::Publish;
use hopscope_broker::routing::Route;
use hopscope_broker::time::Time;
use hopscope_broker::{Address, Broker, ChannelId, Detail, Limit, Limits, Message};
use world::{ClientId, Job, Task, World};

#[derive(Clone)]
pub struct Sim {
    scenario: Rc<Scenario>,
    world: World,
    operator: Operator,
    clients: BTreeMap<ClientId, Client>,
    ids: BTreeMap<NodeId, ClientId>,
    /// Watches for the events that bring captions.
    narrator: ExpectationTracker,
    has_told_limit: bool,
}

/// Who sends a message by hand.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Sender {
    Producer(Name),
    /// The user, straight to this exchange.
    User(Address),
}

impl Sim {
    /// At time zero, with the topology in place and the clients about to connect.
    pub fn new(scenario: Rc<Scenario>) -> Sim {
        Sim::start(World::new(&scenario), scenario)
    }

    /// For a run of which only the totals are wanted. It is quicker, as it records few events.
    pub fn unwatched(scenario: Rc<Scenario>) -> Sim {
        let mut world = World::new(&scenario);
        world.broker.detail = Detail::Exceptions;
        Sim::start(world, scenario)
    }

    /// For a run that is watched: what passes on the wire is among its events.
    pub fn watched(scenario: Rc<Scenario>, limits: Limits) -> Sim {
        let mut world = World::new(&scenario);
        (world.broker.detail, world.broker.load.limits) = (Detail::Wire, limits);
        Sim::start(world, scenario)
    }

    /// For a run that is tried out aside, which a page must have room for.
    pub fn trial(scenario: Rc<Scenario>) -> Sim {
        let mut world = World::new(&scenario);
        world.broker.load.limits = Limits::PAGE;
        Sim::start(world, scenario)
    }

    fn start(world: World, scenario: Rc<Scenario>) -> Sim {
        let mut sim = Sim {
            world,
            scenario: Rc::default(),
            operator: Operator::default(),
            clients: BTreeMap::new(),
            ids: BTreeMap::new(),
            narrator: ExpectationTracker::default(),
            has_told_limit: false,
        };
        sim.reconfigure(scenario);
        sim.world.events.retain(|event| !event.is_setup());
        sim.tell_timed_captions();
        sim.plan_script(None);
        sim
    }

    pub fn now(&self) -> Time {
        self.world.now
    }

    pub fn scenario(&self) -> &Rc<Scenario> {
        &self.scenario
    }

    pub fn broker(&self) -> &Broker {
        &self.world.broker
    }

    /// What a clone has to copy, besides the nodes, as it is not in a persistent collection.
    pub fn unshared_bytes(&self) -> usize {
        self.broker().load.unshared_bytes() + self.world.loops.bytes()
    }

    /// When something happens next. An overloaded simulation goes no further.
    pub fn next_due(&self) -> Option<Time> {
        let due = [self.world.broker.next_deadline(), self.world.agenda.next()]
            .into_iter()
            .flatten()
            .min();
        due.filter(|_| !self.world.broker.is_overloaded()).map(|due| due.max(self.now()))
    }

    /// Moves the clock on, but no further than to the next thing that is due.
    /// An overloaded simulation keeps its time, as nobody knows what a later one would show.
    pub fn wait_until(&mut self, time: Time) {
        if !self.broker().is_overloaded() {
            self.world.set_clock(self.next_due().map_or(time, |due| due.min(time)));
        }
    }

    /// Does the next thing that is due, and all that follows from it at once.
    pub fn step(&mut self) -> bool {
        let Some(due) = self.next_due() else { return false };
        if due > Time::END {
            self.world.broker.load.exceed(Limit::Clock);
            return true;
        }
        self.world.set_clock(due);
        if self.world.broker.next_deadline().is_some_and(|deadline| deadline <= due) {
            self.world.broker.fire_timer();
        } else if let Some((_, task)) = self.world.agenda.pop() {
            self.perform(task);
        }
        self.settle();
        true
    }

    /// Lets clients that are due to connect now do so, and does nothing else.
    pub fn connect_clients(&mut self) {
        while matches!(self.world.agenda.peek(), Some((due, Task::Client(Job::Connect, _))) if due <= self.now() && self.next_due().is_some())
        {
            self.step();
        }
    }

    /// For each queue with several consumers, the one that its next message would go to.
    pub fn next_in_turn(&self) -> impl Iterator<Item = &NodeId> {
        let shared = self.broker().queues().filter(|queue| queue.consumers.len() > 1);
        shared.filter_map(|queue| self.client_on(queue.consumers.next_in_turn()?.channel))
    }

    pub fn client_on(&self, channel: ChannelId) -> Option<&NodeId> {
        self.world.channel_owners.get(&channel).map(|(_, client)| client)
    }

    fn perform(&mut self, task: Task) {
        match task {
            Task::Client(job, id) => {
                // All work that is due comes before a send, so a loop would never get here.
                if matches!(job, Job::Send(_)) {
                    self.world.loops.forget(&mut self.world.broker.load);
                }
                self.with_client(id, |client, world| client.perform(world, job))
            }
            Task::Script => self.play_script(),
            Task::BrokerBack => self.world.bring_broker_back(),
        }
    }

    pub fn send(&mut self, sender: &Sender, message: &Outgoing) {
        match sender {
            Sender::Producer(name) => {
                let Some(&id) = self.ids.get(&NodeId::Producer(name.clone())) else { return };
                self.with_client(id, |client, world| client.send_now(world, message));
            }
            Sender::User(exchange) => {
                let publish = publication(exchange.name.clone(), message, message.content().into());
                self.speak_as_operator(&exchange.vhost, publish.into());
            }
        }
    }

    pub fn drain_events(&mut self) -> impl Iterator<Item = Event> {
        self.tell_caused_captions();
        self.world.broker.load.end_step();
        if let Some(limit) = self.broker().load.exceeded()
            && !std::mem::replace(&mut self.has_told_limit, true)
        {
            self.world.announce(EventKind::Overloaded(limit));
        }
        self.world.events.drain(..)
    }

    fn with_client(&mut self, id: ClientId, act: impl FnOnce(&mut Client, &mut World)) {
        if let Some(client) = self.clients.get_mut(&id) {
            act(client, &mut self.world);
        }
        self.settle();
    }

    /// Lets clients react to what the broker told them, until it has nothing more to say.
    fn settle(&mut self) {
        self.world.collect();
        while let Some((id, notice)) = self.world.notices.pop_front() {
            if let Some(client) = self.clients.get_mut(&id) {
                client.hear(&mut self.world, notice);
            }
        }
    }

    fn operate(
        &mut self,
        act: impl FnOnce(&mut Operator, &mut Broker, Time) -> Result<(), SetupError>,
    ) {
        let outcome = act(&mut self.operator, &mut self.world.broker, self.world.now);
        self.settle();
        if let Err(reason) = outcome {
            self.world.announce(EventKind::Refused(reason));
        }
    }

    fn set_up(&mut self, item: Definition) {
        self.operate(|operator, broker, now| operator.set_up(broker, now, item));
    }
}

/// Where the message would go, without sending it. Nothing if the broker would refuse it.
pub fn dry_run(broker: &Broker, exchange: &Address, message: &Outgoing) -> Option<Route> {
    let publish = publication(exchange.name.clone(), message, message.content().into());
    Some(broker.route(exchange, &Message::new(0, Time::START, publish).ok()?))
}

fn publication(
    exchange: Name,
    message: &Outgoing,
    content: Rc<hopscope_broker::amqp::Content>,
) -> Publish {
    let routing_key = message.key.clone().unwrap_or_default();
    Publish { exchange, routing_key, mandatory: message.mandatory, immediate: false, content }
}
