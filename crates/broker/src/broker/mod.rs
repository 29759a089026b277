//! RabbitMQ 4.2 as a state machine without I/O.
//!
//! The caller supplies the time and a method, then takes the frames for clients and the events
//! for onlookers. [`Broker::next_deadline`] says when to call [`Broker::fire_timer`].

mod access;
mod address;
mod bind;
mod channel;
mod command_error;
mod consume;
mod dead_letter;
mod declare;
mod dispatch;
mod equivalence;
mod event;
mod frame;
mod load;
mod message;
mod operator;
mod pattern;
mod policy;
mod publish;
pub mod queue;
pub mod routing;
mod session;
mod settle;
mod stale_tags;
mod timer;
mod transaction;

use std::collections::{BTreeMap, BTreeSet, VecDeque};

pub use access::{GUEST, Login, Permission};
pub use address::{Address, DEFAULT_VHOST, Kind};
pub use channel::{ChannelId, ConnectionId};
pub use command_error::{CommandCause, CommandError};
pub use event::{Change, Closing, Event, Loss, Place, Removal, Return};
pub use frame::{Delivery, Frame, Wire};
pub use load::{Limit, Limits, Load};
pub use message::{DeathReason, Message, MessageCopy};
pub use operator::Command;
pub use pattern::Pattern;
pub use policy::{ApplyTo, Policy};

use crate::amqp::{AmqpError, Method, Name};
use crate::time::{Agenda, Span, Time};
use access::User;
use channel::{Channel, Connection};
use dead_letter::DeadLetter;

use queue::{Queue, QueueId};
use routing::Exchange;
use timer::Timer;

type Outcome<T = ()> = Result<T, AmqpError>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Config {
    /// `consumer_timeout`
    pub ack_timeout: Span,
    /// `channel_tick_interval`
    pub ack_check_every: Span,
    /// How long a confirm waits for a message to reach the disk.
    pub disk_write: Span,
}

impl Default for Config {
    fn default() -> Config {
        Config {
            ack_timeout: Span::seconds(30 * 60),
            ack_check_every: Span::seconds(60),
            disk_write: Span::ZERO,
        }
    }
}

/// How much the events tell.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub enum Detail {
    /// Nothing of a message that is published, delivered and acknowledged, which is much quicker.
    Exceptions,
    #[default]
    Hops,
    /// Every method and frame too.
    Wire,
}

#[derive(Clone, Default)]
pub struct Broker {
    config: Config,
    now: Time,
    vhosts: BTreeSet<Name>,
    users: BTreeMap<Name, User>,
    policies: BTreeMap<Address, Policy>,
    /// Exchange types that may be declared, although they are not simulated.
    plugins: BTreeSet<Name>,
    exchanges: BTreeMap<Address, Exchange>,
    queue_ids: BTreeMap<Address, QueueId>,
    queues: BTreeMap<QueueId, Queue>,
    connections: BTreeMap<ConnectionId, Connection>,
    channels: BTreeMap<ChannelId, Channel>,
    timers: Agenda<Timer>,
    dead_letters: VecDeque<DeadLetter>,
    last_serial: u64,
    last_message: u64,
    /// Clients add what they hold.
    pub load: Load,
    pub detail: Detail,
    frames: VecDeque<(ChannelId, Frame)>,
    events: Vec<Event>,
}

impl Broker {
    /// A fresh broker, with the user `guest` and the virtual host `/`.
    pub fn new(config: Config) -> Broker {
        let mut broker = Broker { config, ..Broker::default() };
        broker.users.insert(GUEST.into(), User::with_password(GUEST.into()));
        broker.add_vhost(DEFAULT_VHOST.into());
        broker
    }

    /// An error also closes the channel or the connection, and is sent as a frame.
    pub fn handle(&mut self, now: Time, channel: ChannelId, method: Method) -> Outcome {
        self.now = now;
        // Like a real broker, ignore what was sent before the client learned of a close.
        if self.is_open(channel) == matches!(method, Method::ChannelOpen) {
            return Ok(());
        }
        let bare_reply =
            (self.detail == Detail::Wire).then(|| self.trace(channel, &method)).flatten();
        let outcome = self.perform(channel, method);
        match (&outcome, bare_reply) {
            (Err(error), _) => self.close_with_error(channel, error.clone()),
            (Ok(()), Some(to)) => self.events.push(Event::Wire(channel, Wire::Ok(to).into())),
            (Ok(()), None) => {}
        }
        self.route_dead_letters();
        outcome
    }

    /// Returns the method's name if its reply says only "ok".
    fn trace(&mut self, channel: ChannelId, method: &Method) -> Option<&'static str> {
        use Method::{Ack, Get, Nack, Publish, QueueDeclare, QueueDelete, QueuePurge, Reject};
        self.events.push(Event::Wire(channel, Wire::Method(method.clone()).into()));
        let is_bare = !matches!(
            method,
            Publish(_)
                | Ack(_)
                | Nack(_)
                | Reject(_)
                | Get(_)
                | QueueDeclare(_)
                | QueuePurge(_)
                | QueueDelete(_)
        );
        is_bare.then(|| method.name())
    }

    fn perform(&mut self, on: ChannelId, method: Method) -> Outcome {
        match method {
            Method::ChannelOpen => self.open_channel(on),
            Method::ChannelClose => self.close_channel(on, Closing::ByClient),
            Method::ExchangeDeclare(method) => self.declare_exchange(on, method)?,
            Method::ExchangeDelete(method) => self.delete_exchange(on, &method)?,
            Method::ExchangeBind(method) => self.bind(on, method.into())?,
            Method::ExchangeUnbind(method) => self.unbind(on, method.into())?,
            Method::QueueDeclare(method) => self.declare_queue(on, method)?,
            Method::QueueBind(method) => self.bind(on, method.into())?,
            Method::QueueUnbind(method) => self.unbind(on, method.into())?,
            Method::QueuePurge(method) => self.purge_queue(on, &method.queue)?,
            Method::QueueDelete(method) => self.delete_queue(on, &method)?,
            Method::Qos(method) => self.set_prefetch(on, &method),
            Method::Consume(method) => self.consume(on, method)?,
            Method::Cancel(method) => self.cancel(on, &method.consumer_tag),
            Method::Publish(method) => self.publish(on, method)?,
            Method::Get(method) => self.get(on, &method)?,
            Method::Ack(method) => self.settle(on, method.into())?,
            Method::Nack(method) => self.settle(on, method.into())?,
            Method::Reject(method) => self.settle(on, method.into())?,
            Method::Recover(method) => self.recover(on, method.requeue)?,
            Method::ConfirmSelect => self.select_confirms(on)?,
            Method::TxSelect => self.select_transactions(on)?,
            Method::TxCommit => self.commit(on)?,
            Method::TxRollback => self.roll_back(on)?,
        }
        Ok(())
    }

    pub fn next_frame(&mut self) -> Option<(ChannelId, Frame)> {
        self.frames.pop_front()
    }

    pub fn has_events(&self) -> bool {
        !self.events.is_empty()
    }

    pub fn drain_events(&mut self) -> impl Iterator<Item = Event> {
        self.events.drain(..)
    }

    /// True once the run has passed a limit. From then on, no message is taken or dead-lettered.
    pub fn is_overloaded(&self) -> bool {
        self.load.exceeded().is_some()
    }

    pub fn queue(&self, address: &Address) -> Option<&Queue> {
        self.queues.get(self.queue_ids.get(address)?)
    }

    /// In the order of their declaration.
    pub fn queues(&self) -> impl Iterator<Item = &Queue> {
        self.queues.values()
    }

    pub fn queue_count(&self) -> usize {
        self.queues.len()
    }

    pub fn exchanges(&self) -> impl Iterator<Item = (&Address, &Exchange)> {
        self.exchanges.iter()
    }

    pub fn exchange(&self, address: &Address) -> Option<&Exchange> {
        self.exchanges.get(address)
    }

    /// The number of the message that was published last.
    pub fn last_message(&self) -> u64 {
        self.last_message
    }

    fn note_hop(&mut self, event: impl FnOnce() -> Event) {
        if self.detail >= Detail::Hops {
            self.events.push(event());
        }
    }

    fn next_serial(&mut self) -> u64 {
        self.last_serial += 1;
        self.last_serial
    }

    fn send(&mut self, channel: ChannelId, frame: Frame) {
        if self.detail == Detail::Wire {
            self.events.push(Event::Wire(channel, Wire::Frame(frame.clone()).into()));
        }
        self.frames.push_back((channel, frame));
    }

    /// Only for a channel that is open, as that of the method in hand is.
    fn channel_mut(&mut self, id: ChannelId) -> &mut Channel {
        self.channels.get_mut(&id).expect("the channel is open")
    }

    /// Only for a queue that was just looked up.
    fn queue_mut(&mut self, id: QueueId) -> &mut Queue {
        self.queues.get_mut(&id).expect("the queue exists")
    }

    /// Where a name points for a client on this channel.
    fn address(&self, on: ChannelId, name: &Name) -> Address {
        Address { vhost: self.channels[&on].vhost.clone(), name: name.clone() }
    }
}
