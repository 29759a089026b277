//! The broker's state, and what a caller can read of it.

use std::collections::{BTreeMap, VecDeque};

use crate::admin::access::User;
use crate::admin::policies::Policies;
use crate::amqp::Name;
use crate::channel::{Channel, Connection};
use crate::collections::{ChannelMap, IdMap, OrderedMap, OrderedSet};
use crate::delivery::at_least_once::Forwarding;
use crate::delivery::delay::DelayedMessages;
use crate::flows::FlowCounts;
use crate::ids::{QueueId, Timer};
use crate::message::DeadLetter;
use crate::queue::{PublisherId, Queue, QueueKind, QueueNames};
use crate::routing::{Exchange, Exchanges, RouteBuffers};
use crate::shovel::{RunningShovel, ShovelIndex};
use crate::time::{Schedule, Span, Time, UnixTime};
use crate::{
    Address, ChannelId, ConnectionId, DEFAULT_VHOST, Detail, Event, Frame, GUEST, Load, Rules,
    Version, Wire,
};

/// The broker's settings, as in `rabbitmq.conf`.
#[derive(Clone, Copy, Debug, PartialEq, Snapshot)]
pub struct Config {
    /// It cannot change once the broker is made.
    pub version: Version,
    /// How long a delivery may stay unacknowledged: RabbitMQ's `consumer_timeout`.
    pub ack_timeout: Span,
    /// How often a channel of 4.2 checks that timeout: RabbitMQ's `channel_tick_interval`.
    pub ack_check_every: Span,
    /// How long a confirm waits for a message to reach the disk.
    pub disk_write: Span,
}

impl Default for Config {
    fn default() -> Config {
        Config {
            version: Version::default(),
            ack_timeout: Span::seconds(30 * 60),
            ack_check_every: Span::seconds(60),
            disk_write: Span::ZERO,
        }
    }
}

/// One RabbitMQ node. The [crate's documentation](crate) shows how to drive it.
///
/// A clone is an independent broker that shares its messages with this one, so it is cheap.
#[derive(Clone, Default, Snapshot)]
pub struct Broker {
    pub(crate) config: Config,
    pub(crate) now: Time,
    /// When the run began, for the timestamps in `x-death` and `x-stream-offset`. In a simulation it
    /// is 1970.
    pub started: UnixTime,
    pub(crate) vhosts: OrderedSet<Name>,
    /// The virtual hosts whose default type of queue has been set.
    pub(crate) default_queue_types: Vec<(Name, QueueKind)>,
    pub(crate) users: OrderedMap<Name, User>,
    /// False if no user has ever had one, which saves each publish a lookup.
    pub(crate) has_topic_permissions: bool,
    pub(crate) policies: Policies,
    pub(crate) operator_policies: Policies,
    /// The exchange types whose plugins an operator has enabled.
    pub(crate) plugins: OrderedSet<Name>,
    pub(crate) exchanges: Exchanges,
    pub(crate) queue_ids: QueueNames,
    pub(crate) queues: IdMap<QueueId, Queue>,
    /// Hands out the id of each connection, from its acceptance to its end.
    pub(crate) connection_ids: IdMap<ConnectionId, ()>,
    /// The connections that have sent `connection.open`.
    pub(crate) connections: BTreeMap<ConnectionId, Connection>,
    pub(crate) has_memory_alarm: bool,
    pub(crate) channels: ChannelMap<Box<Channel>>,
    pub(crate) timers: Schedule<Timer>,
    pub(crate) dead_letters: VecDeque<DeadLetter>,
    pub(crate) forwarding: Forwarding,
    pub(crate) delayed: DelayedMessages,
    /// A shovel keeps its index after it has ended, for as long as its virtual host exists.
    pub(crate) shovels: Vec<RunningShovel>,
    pub(crate) shovel_index: ShovelIndex,
    #[not_in_snapshot]
    pub(crate) route_buffers: RouteBuffers,
    #[not_in_snapshot]
    pub(crate) flows: FlowCounts,
    /// The queues that the message being routed has entered.
    pub(crate) arrivals: Vec<QueueId>,
    /// See [`Broker::take_changed_queues`].
    pub(crate) changed_queues: Vec<QueueId>,
    /// A counter for ids of copies and for generated names, such as `amq.gen-7`.
    pub(crate) last_serial: u64,
    pub(crate) last_message: u64,
    last_publisher: PublisherId,
    /// The memory in use. A caller may add what its clients hold, to have one limit for both.
    pub load: Load,
    /// Which events are recorded from now on.
    pub detail: Detail,
    pub(crate) frames: VecDeque<(ChannelId, Frame)>,
    #[not_in_snapshot]
    pub(crate) events: Vec<Event>,
}

impl Broker {
    /// A fresh broker, with the user `guest` and the virtual host `/`.
    pub fn new(config: Config) -> Broker {
        let mut broker = Broker { config, ..Broker::default() };
        broker.users.insert(GUEST.into(), User::with_password(GUEST.into()));
        broker.add_vhost(DEFAULT_VHOST.into());
        broker
    }

    pub fn version(&self) -> Version {
        self.config.version
    }

    /// A copy that follows the rules of another version, to try what that would answer.
    pub fn as_version(&self, version: Version) -> Broker {
        Broker { config: Config { version, ..self.config }, ..self.clone() }
    }

    pub(crate) fn rules(&self) -> &'static Rules {
        self.config.version.rules()
    }

    /// Takes the oldest frame that the broker has sent, with the channel that it is for.
    pub fn next_frame(&mut self) -> Option<(ChannelId, Frame)> {
        self.frames.pop_front()
    }

    pub fn has_frames(&self) -> bool {
        !self.frames.is_empty()
    }

    pub fn has_events(&self) -> bool {
        !self.events.is_empty()
    }

    /// Takes the events that have been recorded since the last call, oldest first.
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

    /// The kind of a queue that names none in this virtual host, unless it is temporary.
    pub fn default_queue_type(&self, vhost: &Name) -> QueueKind {
        self.stated_queue_type(vhost).unwrap_or(QueueKind::DEFAULT)
    }

    /// All queues, in the order of their declaration.
    pub fn queues(&self) -> impl Iterator<Item = &Queue> {
        self.queues.values()
    }

    /// Visits each queue whose messages or consumers may have changed since the last call.
    pub fn take_changed_queues(&mut self, mut visit: impl FnMut(&Queue)) {
        for id in self.changed_queues.drain(..) {
            if let Some(queue) = self.queues.get_mut(&id) {
                queue.is_changed = false;
                visit(queue);
            }
        }
    }

    pub fn queue_count(&self) -> usize {
        self.queues.len()
    }

    /// All exchanges, sorted by name.
    pub fn exchanges(&self) -> impl Iterator<Item = (&Address, &Exchange)> {
        self.exchanges.iter()
    }

    pub(crate) fn exchanges_in(&self, vhost: &Name) -> Vec<&Exchange> {
        self.exchanges.in_vhost(self.queue_ids.vhost_index(vhost))
    }

    /// The addresses of a virtual host's exchanges, for a caller that changes them.
    pub(crate) fn exchange_addresses(&self, vhost: &Name) -> Vec<Address> {
        self.exchanges_in(vhost).iter().map(|it| Address::clone(&it.address)).collect()
    }

    pub fn exchange(&self, address: &Address) -> Option<&Exchange> {
        self.exchanges.get(address)
    }

    /// The number of the message that was published last.
    pub fn last_message(&self) -> u64 {
        self.last_message
    }

    pub(crate) fn next_serial(&mut self) -> u64 {
        self.last_serial += 1;
        self.last_serial
    }

    pub(crate) fn next_publisher(&mut self) -> PublisherId {
        self.last_publisher += 1;
        self.last_publisher
    }

    #[inline]
    pub(crate) fn send(&mut self, channel: ChannelId, frame: Frame) {
        if self.detail.wire {
            self.events.push(Event::Wire(channel, Wire::Frame(frame.clone()).into()));
        }
        match self.shovel_on(channel.connection) {
            Some(shovel) => self.send_to_shovel(shovel, frame),
            None => self.frames.push_back((channel, frame)),
        }
    }

    /// Panics if the channel is closed. The channel of the method being handled is always open.
    #[inline]
    pub(crate) fn channel_mut(&mut self, id: ChannelId) -> &mut Channel {
        self.channels.get_mut(&id).expect("the channel is open")
    }

    /// Panics if the queue is gone, so the id must be fresh from a lookup.
    #[inline]
    pub(crate) fn queue_mut(&mut self, id: QueueId) -> &mut Queue {
        self.queues.get_mut(&id).expect("the queue exists")
    }

    /// The address of a name in this channel's virtual host.
    pub(crate) fn address(&self, on: ChannelId, name: &Name) -> Address {
        Address { vhost: self.channels[&on].vhost.clone(), name: name.clone() }
    }
}
