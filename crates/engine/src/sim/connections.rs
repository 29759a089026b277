//! The clients' side of their connections: what a client library knows, which is only what it has
//! sent and the frames that it has received. This file has no access to the broker.

use std::collections::{BTreeMap, VecDeque};

use hopscope_broker::amqp::{AmqpError, Name};
use hopscope_broker::{ChannelId, ConnectionId, Frame};

use crate::scenario::NodeId;

/// Identifies a client for a whole run, even if the client is renamed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ClientId(pub u32);

/// The client that uses a connection or a channel.
#[derive(Clone)]
pub struct Owner {
    pub id: ClientId,
    pub node: NodeId,
}

/// Where and as whom a scripted client connects.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Endpoint {
    pub vhost: Name,
    pub user: Name,
    /// Clients with equal endpoints share one connection if this is set.
    pub shared_as: Option<Name>,
}

/// What a client reads from its connection.
#[derive(Clone)]
pub enum Incoming {
    Frame(Frame),
    /// The channel is closed: by the broker with this error, or else because the socket died.
    Closed(Option<AmqpError>),
}

#[derive(Clone, Default)]
pub struct Connections {
    /// The number of each open connection, counted from 1 in the order of opening.
    numbers: BTreeMap<ConnectionId, u32>,
    opened: u32,
    shared: BTreeMap<Endpoint, ConnectionId>,
    channels: BTreeMap<ChannelId, Owner>,
    /// The closes that the broker has sent and that are not yet passed on. Channel 0 stands for
    /// the whole connection.
    closes: VecDeque<(ChannelId, AmqpError)>,
    inbox: VecDeque<(ClientId, Incoming)>,
}

impl Connections {
    pub fn add(&mut self, connection: ConnectionId, endpoint: &Endpoint) {
        self.opened += 1;
        self.numbers.insert(connection, self.opened);
        if endpoint.shared_as.is_some() {
            self.shared.insert(endpoint.clone(), connection);
        }
    }

    /// The open connection that a client should use: the shared one, or else its `own`.
    pub fn find(&self, endpoint: &Endpoint, own: Option<ConnectionId>) -> Option<ConnectionId> {
        let known = match endpoint.shared_as {
            Some(_) => self.shared.get(endpoint).copied(),
            None => own,
        };
        known.filter(|&connection| self.number(connection).is_some())
    }

    /// `None` if the connection is not open.
    pub fn number(&self, connection: ConnectionId) -> Option<u32> {
        self.numbers.get(&connection).copied()
    }

    /// The open channels of a connection, in the order of their numbers.
    pub fn channels(&self, connection: ConnectionId) -> impl Iterator<Item = ChannelId> {
        let all = connection.channel(1)..=connection.channel(u16::MAX);
        self.channels.range(all).map(|(&channel, _)| channel)
    }

    /// Gives the lowest free channel number to a client.
    pub fn allocate_channel(&mut self, connection: ConnectionId, owner: Owner) -> ChannelId {
        let used = self.channels(connection).zip(1..).take_while(|(it, next)| it.number == *next);
        let channel = connection.channel(used.count() as u16 + 1);
        self.channels.insert(channel, owner);
        channel
    }

    pub fn release_channel(&mut self, channel: ChannelId) {
        self.channels.remove(&channel);
    }

    /// The client on a channel. Channel 0 belongs to the first client on the connection.
    pub fn owner(&self, channel: ChannelId) -> Option<&Owner> {
        match channel.number {
            0 => self.channels.get(&self.channels(channel.connection).next()?),
            _ => self.channels.get(&channel),
        }
    }

    pub fn rename(&mut self, client: ClientId, node: &NodeId) {
        for owner in self.channels.values_mut().filter(|owner| owner.id == client) {
            owner.node = node.clone();
        }
    }

    /// Takes in a frame from the broker. A close is held back for [`Connections::next_close`].
    pub fn receive(&mut self, channel: ChannelId, frame: Frame) {
        match frame {
            Frame::ChannelClose(error) | Frame::ConnectionClose(error) => {
                self.closes.push_back((channel, error))
            }
            frame => {
                if let Some(owner) = self.channels.get(&channel) {
                    self.inbox.push_back((owner.id, Incoming::Frame(frame)));
                }
            }
        }
    }

    pub fn next_close(&mut self) -> Option<(ChannelId, AmqpError)> {
        self.closes.pop_front()
    }

    /// Forgets a channel or, for channel 0, a whole connection, and tells the clients on it.
    pub fn close(&mut self, closed: ChannelId, error: Option<AmqpError>) {
        let channels = match closed.number {
            0 => {
                self.numbers.remove(&closed.connection);
                self.channels(closed.connection).collect()
            }
            _ => vec![closed],
        };
        for owner in channels.iter().filter_map(|channel| self.channels.remove(channel)) {
            self.inbox.push_back((owner.id, Incoming::Closed(error.clone())));
        }
    }

    /// For a client that has closed its channel itself, and so need not be told of a close.
    pub fn discard_closes(&mut self, client: ClientId) {
        self.inbox.retain(|(id, it)| *id != client || !matches!(it, Incoming::Closed(_)));
    }

    /// The frame that arrived last, if it is for this client and still unread.
    pub fn latest_frame(&self, client: ClientId) -> Option<&Frame> {
        match self.inbox.back()? {
            (id, Incoming::Frame(frame)) if *id == client => Some(frame),
            _ => None,
        }
    }

    pub fn next_incoming(&mut self) -> Option<(ClientId, Incoming)> {
        self.inbox.pop_front()
    }

    pub fn unread(&self) -> usize {
        self.inbox.len()
    }
}
