//! The simulation: a broker and its clients on a virtual clock.
//!
//! Every message goes one way: client, method, broker, frames. A client knows only its frames.

mod captions;
mod client;
mod connections;
mod context;
mod environment;
mod error;
mod event;
mod expectations;
mod faults;
mod loops;
mod outside;
mod present;
mod queues;
mod reconfigure;
mod run;
mod totals;

use std::collections::BTreeMap;
use std::rc::Rc;

pub use client::{ClientInput, RECONNECT_AFTER};
pub use connections::Received;
pub use error::RunError;
pub use event::{ChannelNumbers, ClientEvent, ClientRole, Event, EventKind, PublishId, Status};
pub use expectations::{DurationCheck, ExpectationResult, ExpectationStatus, ExpectationTracker};
pub(crate) use outside::command_name;
pub(crate) use queues::QueueSummary;
pub use run::{Ending, WholeRun};
pub use totals::{ClientTotals, QueueTotals, Totals};

use crate::scenario::SetupError;
use crate::scenario::setup::{Definition, Operator};
use crate::scenario::{NodeId, Outgoing, Scenario};
use client::Client;
use hopscope_broker::amqp::Name;
use hopscope_broker::collections::OrderedMap;

use connections::{ClientId, Owner};
use context::Context;
use environment::{ClientTimer, Environment, Task};
use hopscope_broker::routing::Route;
use hopscope_broker::snapshot::{Reader, Writer};
use hopscope_broker::time::Time;
use hopscope_broker::{Address, Broker, ChannelId, Detail, Limit, Limits, Message};

/// One run of a scenario. A clone continues independently, which is how checkpoints work.
#[derive(Clone, Snapshot)]
pub struct Sim {
    scenario: Rc<Scenario>,
    environment: Environment,
    operator: Operator,
    clients: BTreeMap<ClientId, (Owner, Client)>,
    clients_made: u32,
    ids: OrderedMap<NodeId, ClientId>,
    /// Counts the events that trigger captions.
    caption_triggers: ExpectationTracker,
    has_recorded_limit: bool,
}

/// The sender of a message that the user sends by hand.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Sender {
    Producer(Name),
    /// The user, straight to this exchange.
    User(Address),
}

impl Sim {
    /// A run at time zero, with the topology declared and the clients about to connect.
    pub fn new(scenario: Rc<Scenario>) -> Sim {
        Sim::with_limits(scenario, Limits::default())
    }

    /// Like [`Sim::new`], for a caller that wants only the totals and the results of the scenario's
    /// expectations. It records few events, and so is faster.
    pub fn for_totals(scenario: Rc<Scenario>) -> Sim {
        let detail = ExpectationTracker::detail_for(&scenario.expectations);
        Sim::with_detail(scenario, detail, Limits::default())
    }

    /// Like [`Sim::new`], for a run that is shown: every method and frame is among its events.
    pub fn with_wire_events(scenario: Rc<Scenario>, limits: Limits) -> Sim {
        Sim::with_detail(scenario, Detail::WIRE, limits)
    }

    /// Like [`Sim::new`], with the lower limits of a run in a browser.
    pub fn with_page_limits(scenario: Rc<Scenario>) -> Sim {
        Sim::with_limits(scenario, Limits::PAGE)
    }

    pub fn with_limits(scenario: Rc<Scenario>, limits: Limits) -> Sim {
        Sim::with_detail(scenario, Detail::default(), limits)
    }

    pub(crate) fn with_detail(scenario: Rc<Scenario>, detail: Detail, limits: Limits) -> Sim {
        let mut environment = Environment::new(&scenario);
        (environment.broker.detail, environment.broker.load.limits) = (detail, limits);
        let mut sim = Sim {
            environment,
            scenario: Rc::default(),
            operator: Operator::default(),
            clients: BTreeMap::new(),
            clients_made: 0,
            ids: OrderedMap::new(),
            caption_triggers: ExpectationTracker::default(),
            has_recorded_limit: false,
        };
        sim.reconfigure(scenario);
        sim.environment.events.retain(|event| !event.is_setup());
        sim.record_timed_captions();
        sim.schedule_script(None);
        sim
    }

    pub(crate) fn write_snapshot(&self, to: &mut Writer) {
        to.write(self);
        self.broker().load.write_holders(to);
    }

    pub(crate) fn read_snapshot(from: &mut Reader) -> Sim {
        let mut sim: Sim = from.read();
        sim.environment.broker.load.read_holders(from);
        sim
    }

    pub(crate) fn set_detail(&mut self, detail: Detail, limits: Limits) {
        (self.environment.broker.detail, self.environment.broker.load.limits) = (detail, limits);
    }

    pub fn now(&self) -> Time {
        self.environment.now
    }

    pub fn scenario(&self) -> &Rc<Scenario> {
        &self.scenario
    }

    pub fn broker(&self) -> &Broker {
        &self.environment.broker
    }

    pub fn is_broker_down(&self) -> bool {
        self.environment.is_broker_down
    }

    /// The bytes that a clone has to copy besides the nodes, as they are not in persistent collections.
    pub(crate) fn unshared_bytes(&self) -> usize {
        let waits: usize = self.broker().queues().map(|queue| queue.waits.unshared_bytes()).sum();
        self.broker().load.unshared_bytes() + self.environment.loops.bytes() + waits
    }

    /// When the next step is due. An overloaded simulation has none.
    #[inline]
    pub fn next_due(&self) -> Option<Time> {
        let due = match (self.broker().next_deadline(), self.environment.schedule.next()) {
            (Some(brokers), Some(clients)) => Some(brokers.min(clients)),
            (brokers, clients) => brokers.or(clients),
        };
        due.filter(|_| !self.environment.broker.is_overloaded()).map(|due| due.max(self.now()))
    }

    /// Moves the clock towards `time`, but not past the next step. An overloaded simulation keeps
    /// its time, as its later states are unknown.
    pub fn wait_until(&mut self, time: Time) {
        if !self.broker().is_overloaded() {
            self.environment.set_clock(self.next_due().map_or(time, |due| due.min(time)));
        }
    }

    /// Runs the next timer and all that follows from it at once. Returns false if there is none.
    pub fn step(&mut self) -> bool {
        let Some(due) = self.next_due() else { return false };
        if due > Time::END {
            self.environment.broker.load.exceed(Limit::Clock);
            return true;
        }
        self.environment.set_clock(due);
        if self.environment.broker.next_deadline().is_some_and(|deadline| deadline <= due) {
            self.environment.broker.fire_timer();
        } else if let Some((_, task)) = self.environment.schedule.pop() {
            self.run_task(task);
        }
        self.deliver_frames();
        true
    }

    /// True if the next step is at this time, and all connecting and working of that instant is done.
    pub fn only_sends_at(&self, time: Time) -> bool {
        self.broker().next_deadline().is_none_or(|deadline| deadline > time)
            && matches!(self.environment.schedule.peek(), Some((due, Task::Client(timer, _))) if due == time && timer >= ClientTimer::Resend)
    }

    /// Lets clients that are due to connect now do so, and does nothing else.
    pub(crate) fn connect_clients(&mut self) {
        while matches!(self.environment.schedule.peek(), Some((due, Task::Client(ClientTimer::Connect, _))) if due <= self.now() && self.next_due().is_some())
        {
            self.step();
        }
    }

    pub fn client_on(&self, channel: ChannelId) -> Option<&NodeId> {
        self.environment.connections.owner(channel).map(|owner| &owner.node)
    }

    fn run_task(&mut self, task: Task) {
        match task {
            Task::Client(timer, id) => {
                // All due work runs before a send, so no loop can be under way here.
                if matches!(timer, ClientTimer::Send(_) | ClientTimer::Resend) {
                    self.environment.loops.reset(&mut self.environment.broker.load);
                }
                self.with_client(id, |client, context| client.on_timer(context, timer))
            }
            Task::Script => self.run_script(),
            Task::ClearAlarm => self.clear_alarm(),
            Task::BrokerUp => {
                self.environment.is_broker_down = false;
                self.environment.record(EventKind::BrokerUp);
            }
        }
    }

    /// Publishes a message that the user sends by hand.
    pub fn send(&mut self, sender: &Sender, message: &Outgoing) {
        match sender {
            Sender::Producer(name) => {
                let Some(&id) = self.ids.get(&NodeId::Producer(name.clone())) else { return };
                self.with_client(id, |client, context| {
                    if let Client::Producer(producer) = client {
                        producer.send_by_hand(context, message);
                    }
                });
            }
            Sender::User(exchange) => {
                let publish = message.publish(exchange.name.clone());
                self.send_as_operator(&exchange.vhost, publish.into());
            }
        }
    }

    /// Takes the events since the last call. Call it after each step.
    #[inline]
    pub fn drain_events(&mut self) -> impl Iterator<Item = Event> {
        if !self.caption_triggers.is_empty() {
            self.record_triggered_captions();
        }
        self.environment.broker.load.end_step();
        if let Some(limit) = self.broker().load.exceeded()
            && !std::mem::replace(&mut self.has_recorded_limit, true)
        {
            self.environment.record(EventKind::Overloaded(limit));
        }
        self.environment.events.drain(..)
    }

    /// Lets a client act, and then all clients react to the frames that follow.
    fn with_client(&mut self, id: ClientId, act: impl FnOnce(&mut Client, &mut Context)) {
        if let Some((owner, client)) = self.clients.get_mut(&id) {
            act(client, &mut Context::new(&mut self.environment, owner));
        }
        self.deliver_frames();
    }

    fn add_client(&mut self, node: NodeId, make: impl FnOnce(&mut Context) -> Client) -> ClientId {
        let owner = self.new_owner(node);
        let client = make(&mut Context::new(&mut self.environment, &owner));
        self.insert_client(owner, client)
    }

    fn new_owner(&mut self, node: NodeId) -> Owner {
        self.clients_made += 1;
        Owner { id: ClientId(self.clients_made), node }
    }

    fn insert_client(&mut self, owner: Owner, client: Client) -> ClientId {
        let id = owner.id;
        self.ids.insert(owner.node.clone(), id);
        self.clients.insert(id, (owner, client));
        id
    }

    /// An external client exists only for as long as its socket does.
    fn remove_if_closed(&mut self, id: ClientId) {
        if let Some((owner, Client::External(client))) = self.clients.get(&id)
            && client.is_closed()
        {
            self.ids.remove(&owner.node);
            self.clients.remove(&id);
        }
    }

    /// Hands the clients their frames, until the broker sends no more.
    #[inline]
    fn deliver_frames(&mut self) {
        self.environment.collect();
        if self.environment.connections.unread() > 0 {
            self.deliver_unread();
        }
    }

    #[inline(never)]
    fn deliver_unread(&mut self) {
        while let Some((id, incoming)) = self.environment.connections.next_incoming() {
            if let Some((owner, client)) = self.clients.get_mut(&id) {
                client.on_incoming(&mut Context::new(&mut self.environment, owner), incoming);
            }
        }
    }

    /// Lets the operator act, and records the broker's refusal if there is one.
    fn operate(
        &mut self,
        act: impl FnOnce(&mut Operator, &mut Broker, Time) -> Result<(), SetupError>,
    ) {
        let result = act(&mut self.operator, &mut self.environment.broker, self.environment.now);
        self.deliver_frames();
        if let Err(reason) = result {
            self.environment.record(EventKind::Refused(reason));
        }
    }

    fn set_up(&mut self, definition: Definition) {
        let scenario = self.scenario.clone();
        self.operate(|operator, broker, now| {
            let result =
                operator.set_up_leniently(broker, now, &scenario, definition, &mut Vec::new());
            result.map_err(|reason| match (reason, definition.node()) {
                (SetupError::Amqp(error), Some(node))
                    if !error.text.contains(&format!("'{}'", node.name())) =>
                {
                    SetupError::Declaration(node.name().clone(), error.into())
                }
                (reason, _) => reason,
            })
        });
    }
}

/// The route that a message would take, without sending it. `None` if the broker would refuse it.
pub fn dry_run(broker: &Broker, exchange: &Address, message: &Outgoing) -> Option<Route> {
    let publish = message.publish(exchange.name.clone());
    Some(broker.route(exchange, &Message::new(0, Time::START, publish).ok()?))
}
