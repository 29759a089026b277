//! A client's connection and channel, and the state that producers and consumers have in common.

use super::world::{ClientId, Job, Notice, Task, World};
use super::{ChannelNumbers, ClientEvent, Event, EventKind, Status};
use crate::scenario::NodeId;
use hopscope_broker::amqp::{Method, Name, ReplyCode};
use hopscope_broker::time::{Span, Time};
use hopscope_broker::{ChannelId, Closing, ConnectionId, Login};

/// As in RabbitMQ's Java and .NET clients.
pub const RECONNECT_AFTER: Span = Span::seconds(5);

/// Where and as whom a client connects.
#[derive(Clone, PartialEq)]
pub struct Endpoint {
    pub vhost: Name,
    pub user: Name,
    pub shared_as: Option<Name>,
}

#[derive(Clone)]
pub struct Session {
    pub id: ClientId,
    pub node: NodeId,
    pub status: Status,
    /// With its number. It outlives a channel that an error closed.
    connection: Option<(ConnectionId, u32)>,
    channel: Option<ChannelId>,
}

impl Session {
    pub fn new(id: ClientId, node: NodeId) -> Session {
        Session { id, node, status: Status::Waiting, connection: None, channel: None }
    }

    pub fn is_open(&self) -> bool {
        self.channel.is_some()
    }

    pub fn report(&self, world: &mut World, event: ClientEvent) {
        world.lost += u64::from(matches!(event, ClientEvent::Dropped(_)));
        world.events.push(Event {
            at: world.now,
            client: Some(self.node.clone()),
            what: EventKind::Client(event),
        });
    }

    pub fn set_status(&mut self, world: &mut World, status: Status) {
        if self.status != status {
            self.status = status.clone();
            self.report(world, ClientEvent::Became(status));
        }
    }

    /// Returns when the job was due before.
    pub fn plan(&self, world: &mut World, job: Job, due: Option<Time>) -> Option<Time> {
        world.agenda.set(Task::Client(job, self.id), due)
    }

    pub fn plan_in(&self, world: &mut World, job: Job, delay: Span) {
        self.plan(world, job, Some(world.now + delay));
    }

    pub fn rename(&mut self, world: &mut World, node: NodeId) {
        let from = std::mem::replace(&mut self.node, node);
        if let Some(channel) = self.channel {
            world.channel_owners.insert(channel, (self.id, self.node.clone()));
        }
        self.report(world, ClientEvent::Renamed { from });
    }

    /// Opens a channel, and a connection if need be. On failure, the status tells why.
    pub fn open(&mut self, world: &mut World, endpoint: &Endpoint) -> bool {
        if world.is_broker_down {
            self.go_offline(world, RECONNECT_AFTER);
            return false;
        }
        let (connection, number) = match self.connect(world, endpoint) {
            Ok(connection) => *self.connection.insert(connection),
            Err(reason) => {
                self.set_status(world, Status::Refused(reason));
                return false;
            }
        };
        let taken =
            world.broker.open_channels(connection).zip(1..).take_while(|(id, n)| id.number == *n);
        let channel = connection.channel(taken.count() as u16 + 1);
        world.channel_owners.insert(channel, (self.id, self.node.clone()));
        world.broker.handle(world.now, channel, Method::ChannelOpen).expect("a free channel opens");
        world.collect();
        self.channel = Some(channel);
        self.plan(world, Job::Connect, None);
        self.report(
            world,
            ClientEvent::Opened(ChannelNumbers { connection: number, channel: channel.number }),
        );
        self.set_status(world, Status::Running);
        true
    }

    fn connect(
        &self,
        world: &mut World,
        endpoint: &Endpoint,
    ) -> Result<(ConnectionId, u32), String> {
        let Endpoint { vhost, user, shared_as } = endpoint.clone();
        let key = shared_as.map(|name| [name, vhost.clone(), user.clone()]);
        let known =
            key.as_ref().map_or(self.connection, |key| world.shared_connections.get(key).copied());
        if let Some(connection) = known.filter(|&(id, _)| world.broker.is_connected(id)) {
            return Ok(connection);
        }
        let id = world
            .broker
            .connect(Login { user, vhost, ..Login::default() })
            .map_err(|error| error.text)?;
        world.connections_opened += 1;
        world.shared_connections.extend(key.map(|key| (key, (id, world.connections_opened))));
        Ok((id, world.connections_opened))
    }

    /// False if there is no channel, or the broker refused.
    pub fn speak(&self, world: &mut World, method: impl Into<Method>) -> bool {
        self.channel.is_some_and(|channel| world.speak(channel, method.into()))
    }

    /// Closes the channel in good order, and the connection if nobody else uses it.
    pub fn close(&mut self, world: &mut World) {
        self.speak(world, Method::ChannelClose);
        if let Some((connection, _)) =
            self.connection.filter(|&(id, _)| world.broker.open_channels(id).next().is_none())
        {
            world.disconnect(connection, &Closing::ByClient);
        }
        self.forget_line(world);
    }

    /// The socket dies, also for the clients that share it.
    pub fn drop_connection(&mut self, world: &mut World) {
        if let Some((connection, _)) = self.connection {
            world.disconnect(connection, &Closing::Dropped);
        }
        self.forget_line(world);
    }

    /// A client needs no telling of a close that it made itself.
    fn forget_line(&mut self, world: &mut World) {
        (self.connection, self.channel) = (None, None);
        self.plan(world, Job::Connect, None);
        world.notices.retain(|(id, notice)| *id != self.id || !matches!(notice, Notice::Closed(_)));
    }

    pub fn go_offline(&mut self, world: &mut World, retry_after: Span) {
        self.set_status(world, Status::Offline);
        self.plan_in(world, Job::Connect, retry_after);
    }

    /// Like real clients, it recovers from a lost connection by itself, but not from an error.
    pub fn on_closed(&mut self, world: &mut World, why: &Closing) {
        self.channel = None;
        match why {
            _ if self.status == Status::Stopping => self.set_status(world, Status::Stopped),
            Closing::Error(error) | Closing::AckTimeout(error)
                if error.code != ReplyCode::ConnectionForced =>
            {
                // The closing of the channel has told the story.
                self.status = Status::Refused(error.text.clone());
            }
            _ => self.go_offline(world, RECONNECT_AFTER),
        }
    }
}
