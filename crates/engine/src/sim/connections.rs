//! The clients' side of their connections: what a client library knows, which is only what it has
//! sent and the frames that it has received. This file has no access to the broker.

use std::collections::{BTreeMap, VecDeque};

use hopscope_broker::amqp::{AmqpError, Name};
use hopscope_broker::collections::{ChannelMap, OrderedMap};
use hopscope_broker::time::Time;
use hopscope_broker::{ChannelId, ConnectionId, Frame};

use crate::scenario::NodeId;

/// Identifies a client for a whole run, even if the client is renamed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Snapshot)]
pub(crate) struct ClientId(pub u32);

/// The client that uses a connection or a channel.
#[derive(Clone, Snapshot)]
pub(crate) struct Owner {
    pub id: ClientId,
    pub node: NodeId,
}

/// Where and as whom a scripted client connects.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Snapshot)]
pub(crate) struct Endpoint {
    pub vhost: Name,
    pub user: Name,
    /// Clients with equal endpoints share one connection if this is set.
    pub shared_as: Option<Name>,
}

/// What a client reads from its connection.
#[derive(Clone, Snapshot)]
pub(crate) enum Incoming {
    /// A frame on the channel with this number.
    Frame(u16, Frame),
    /// A scripted client's channel is closed: by the broker with this error, or else because the socket died.
    Closed(Option<AmqpError>),
}

/// What an external client reads from its socket.
#[derive(Clone, Debug, PartialEq)]
pub enum Received {
    /// A frame on the channel with this number.
    Frame(u16, Frame),
    /// The socket has ended, or could not be opened. Nothing more comes on it.
    SocketClosed,
}

#[derive(Clone, Snapshot)]
struct Connection {
    /// The client that opened it or, if it is shared, that last closed a channel on it.
    owner: Owner,
    /// An external client gets every frame, and manages its channels itself.
    is_external: bool,
    /// Counted from 1 in the order of opening. `None` until the broker has accepted the login.
    number: Option<u32>,
    /// When the broker began to check its heartbeats: at its opening, or when it was last unblocked.
    checked_since: Time,
    is_blocked: bool,
}

#[derive(Clone, Default, Snapshot)]
pub(crate) struct Connections {
    sockets: BTreeMap<ConnectionId, Connection>,
    opened: u32,
    shared: OrderedMap<Endpoint, ConnectionId>,
    /// The channels of scripted clients.
    channels: ChannelMap<Owner>,
    /// The channels that were closed on a blocked connection. The broker has yet to read the close
    /// or its answer, and all that their clients sent before.
    left_unread: ChannelMap<Owner>,
    /// The closes that the broker has sent and that are not yet answered. Channel 0 stands for
    /// the whole connection.
    closes: VecDeque<(ChannelId, AmqpError)>,
    /// Why the broker refused the latest login of a scripted client.
    refusal: Option<AmqpError>,
    inbox: VecDeque<(ClientId, Incoming)>,
}

impl Connections {
    /// Adds a socket. One without an endpoint is an external client's.
    pub(crate) fn add(
        &mut self,
        connection: ConnectionId,
        owner: Owner,
        endpoint: Option<&Endpoint>,
        opened: Time,
    ) {
        let is_external = endpoint.is_none();
        self.sockets.insert(
            connection,
            Connection {
                owner,
                is_external,
                number: None,
                checked_since: opened,
                is_blocked: false,
            },
        );
        if let Some(endpoint) = endpoint.filter(|it| it.shared_as.is_some()) {
            self.shared.insert(endpoint.clone(), connection);
        }
    }

    pub(crate) fn take_refusal(&mut self) -> Option<AmqpError> {
        self.refusal.take()
    }

    /// The open connection that a client should use: the shared one, or else its `own`.
    pub(crate) fn find(
        &self,
        endpoint: &Endpoint,
        own: Option<ConnectionId>,
    ) -> Option<ConnectionId> {
        let known = match endpoint.shared_as {
            Some(_) => self.shared.get(endpoint).copied(),
            None => own,
        };
        known.filter(|&connection| self.number(connection).is_some())
    }

    /// `None` if the connection is not open.
    pub(crate) fn number(&self, connection: ConnectionId) -> Option<u32> {
        self.sockets.get(&connection)?.number
    }

    pub(crate) fn checked_since(&self, connection: ConnectionId) -> Option<Time> {
        self.sockets.get(&connection).map(|socket| socket.checked_since)
    }

    pub(crate) fn is_blocked(&self, connection: ConnectionId) -> bool {
        self.sockets.get(&connection).is_some_and(|socket| socket.is_blocked)
    }

    /// The open channels of a connection, in the order of their numbers.
    pub(crate) fn channels(&self, connection: ConnectionId) -> impl Iterator<Item = ChannelId> {
        self.channels.of(connection)
    }

    /// Gives the lowest free channel number to a client.
    pub(crate) fn allocate_channel(&mut self, connection: ConnectionId, owner: Owner) -> ChannelId {
        let used = self.channels(connection).zip(1..).take_while(|(it, next)| it.number == *next);
        let mut channel = connection.channel(used.count() as u16 + 1);
        while self.left_unread.contains_key(&channel) || self.channels.contains_key(&channel) {
            channel.number = channel.number.wrapping_add(1);
        }
        self.channels.add(channel, owner);
        channel
    }

    pub(crate) fn release_channel(&mut self, channel: ChannelId) {
        if let Some(owner) = self.channels.remove(&channel) {
            if self.is_blocked(channel.connection) {
                self.left_unread.add(channel, owner.clone());
            }
            self.sockets.entry(channel.connection).and_modify(|socket| socket.owner = owner);
        }
    }

    /// The client on a channel. Channel 0 belongs to the first client on the connection.
    #[inline]
    pub(crate) fn owner(&self, channel: ChannelId) -> Option<&Owner> {
        self.channels.get(&channel).or_else(|| self.owner_by_connection(channel))
    }

    #[inline(never)]
    fn owner_by_connection(&self, channel: ChannelId) -> Option<&Owner> {
        let socket = self.sockets.get(&channel.connection)?;
        let first = self.channels(channel.connection).next().map(|it| &self.channels[&it]);
        (socket.is_external || channel.number == 0).then(|| first.unwrap_or(&socket.owner))
    }

    /// Like [`Connections::owner`], but also for a channel whose close the broker has not read.
    pub(crate) fn sender(&self, channel: ChannelId) -> Option<&Owner> {
        self.owner(channel).or_else(|| self.left_unread.get(&channel))
    }

    /// Call it when the broker has read all that was sent during an alarm.
    pub(crate) fn forget_unread(&mut self) {
        self.left_unread = ChannelMap::default();
    }

    pub(crate) fn rename(&mut self, client: ClientId, node: &NodeId) {
        let sockets = self.sockets.values_mut().map(|socket| &mut socket.owner);
        let channels = self.channels.iter_mut().map(|(_, owner)| owner);
        for owner in channels.chain(sockets).filter(|it| it.id == client) {
            owner.node = node.clone();
        }
    }

    /// Takes in a frame from the broker. Unless it is for an external client, a close is held back
    /// for [`Connections::next_close`].
    pub(crate) fn receive(&mut self, channel: ChannelId, frame: Frame, now: Time) {
        let mut client = self.channels.get(&channel).map(|owner| owner.id);
        let mut is_external = false;
        if client.is_none()
            && let Some(socket) = self.sockets.get_mut(&channel.connection)
        {
            match frame {
                Frame::ConnectionOpenOk => {
                    self.opened += 1;
                    socket.number = Some(self.opened);
                }
                Frame::ConnectionBlocked => socket.is_blocked = true,
                Frame::ConnectionUnblocked => {
                    (socket.is_blocked, socket.checked_since) = (false, now)
                }
                _ => {}
            }
            is_external = socket.is_external;
            client = is_external.then_some(socket.owner.id);
        }
        match (frame, client) {
            (Frame::ChannelClose(error) | Frame::ConnectionClose(error), _) if !is_external => {
                self.closes.push_back((channel, error))
            }
            (frame, Some(client)) => {
                self.inbox.push_back((client, Incoming::Frame(channel.number, frame)))
            }
            (Frame::ConnectionUnblocked, None) => {
                for owner in self.channels.of(channel.connection).map(|it| self.channels[&it].id) {
                    self.inbox.push_back((owner, Incoming::Frame(0, Frame::ConnectionUnblocked)));
                }
            }
            (_, None) => {}
        }
    }

    pub(crate) fn next_close(&mut self) -> Option<(ChannelId, AmqpError)> {
        self.closes.pop_front()
    }

    /// Forgets a channel or, for channel 0, a whole connection, and tells the clients on it.
    pub(crate) fn close(&mut self, closed: ChannelId, error: Option<AmqpError>) {
        let channels = match closed.number {
            0 => {
                if self
                    .sockets
                    .remove(&closed.connection)
                    .is_some_and(|it| it.number.is_none() && !it.is_external)
                {
                    self.refusal = error.clone();
                }
                self.channels(closed.connection).collect()
            }
            _ => vec![closed],
        };
        for channel in channels {
            let Some(owner) = self.channels.remove(&channel) else { continue };
            if self.is_blocked(channel.connection) {
                self.left_unread.add(channel, owner.clone());
            }
            self.inbox.push_back((owner.id, Incoming::Closed(error.clone())));
        }
    }

    /// Drops the unread closes of a client that has closed its channel itself.
    pub(crate) fn discard_closes(&mut self, client: ClientId) {
        self.inbox.retain(|(id, it)| *id != client || !matches!(it, Incoming::Closed(_)));
    }

    /// The frame that arrived last, if it is for this client and still unread.
    pub(crate) fn latest_frame(&self, client: ClientId) -> Option<&Frame> {
        match self.inbox.back()? {
            (id, Incoming::Frame(_, frame)) if *id == client => Some(frame),
            _ => None,
        }
    }

    pub(crate) fn next_incoming(&mut self) -> Option<(ClientId, Incoming)> {
        self.inbox.pop_front()
    }

    pub(crate) fn unread(&self) -> usize {
        self.inbox.len()
    }
}
