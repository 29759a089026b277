//! What a server remembers of one socket.

use std::collections::{BTreeMap, VecDeque};
use std::net::SocketAddr;

use hopscope_broker::Frame;
use hopscope_broker::amqp::Name;
use hopscope_broker::time::Time;
use hopscope_wire::{Connection, Peer, Request};

use crate::heartbeats::Heartbeats;
use crate::limits;

/// Counts sockets from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SocketId(pub u64);

/// What the owner of a socket should do with it, besides writing its output.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SocketState {
    Open,
    /// Read nothing for now, so that TCP makes the client wait.
    Paused,
    /// Close it once the output is written.
    Ended,
}

/// A client that has logged in.
pub struct ClientInfo {
    pub id: SocketId,
    /// The name of its node in the diagram.
    pub name: Name,
    pub address: SocketAddr,
    /// The address of the server that it has connected to.
    pub server_address: SocketAddr,
    pub user: Name,
    pub vhost: Name,
    pub peer: Peer,
    /// The run's time at its login.
    pub connected: Time,
    /// True while a memory alarm keeps the broker from reading it.
    pub is_blocked: bool,
    /// How many messages it has published, and how many it was delivered.
    pub published: u64,
    pub delivered: u64,
}

pub(crate) struct Socket {
    pub wire: Connection,
    pub address: SocketAddr,
    pub server_address: SocketAddr,
    /// The name for its client, in place of one from the handshake.
    pub given_name: Option<Name>,
    /// The user whose password was right.
    pub user: Option<Name>,
    /// Set while the run has a client for this socket.
    pub client: Option<ClientInfo>,
    pub stage: Stage,
    pub heartbeats: Heartbeats,
    /// The deliveries that the broker may still make on each channel that has consumed.
    pub credit: BTreeMap<u16, u32>,
    /// For each channel with transactions, the size of the publishes that wait for a commit.
    pub uncommitted: BTreeMap<u16, usize>,
    /// The size of the frames that were queued since the output was last empty.
    pub unsent_bytes: usize,
    /// The part of those that is `basic.deliver`.
    pub unsent_delivery_bytes: usize,
    /// A publish that Hold keeps from the broker, and all that the client has sent after it.
    pub held_requests: VecDeque<Request>,
    pub held_bytes: usize,
    /// A delivery that Hold keeps from the client, and all that the broker has sent after it.
    pub held_frames: VecDeque<(u16, Frame)>,
    /// True while it is listed for [`Server::take_changed`](crate::Server::take_changed).
    pub is_changed: bool,
}

/// The times are real ones.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Stage {
    Handshake {
        deadline: Time,
    },
    Open,
    /// The broker has sent `connection.close`, and waits for the answer.
    Closing {
        deadline: Time,
    },
    /// Only the output is left to write.
    Ended,
    /// The socket is gone. It is remembered while Hold has messages that came through it.
    Disconnected,
}

impl Socket {
    pub(crate) fn new(
        wire: Connection,
        address: SocketAddr,
        server_address: SocketAddr,
        now: Time,
    ) -> Socket {
        Socket {
            wire,
            address,
            server_address,
            given_name: None,
            user: None,
            client: None,
            stage: Stage::Handshake { deadline: now + limits::HANDSHAKE },
            heartbeats: Heartbeats::new(now),
            credit: BTreeMap::new(),
            uncommitted: BTreeMap::new(),
            unsent_bytes: 0,
            unsent_delivery_bytes: 0,
            held_requests: VecDeque::new(),
            held_bytes: 0,
            held_frames: VecDeque::new(),
            is_changed: false,
        }
    }

    pub(crate) fn state(&self) -> SocketState {
        let is_paused = self.client.as_ref().is_some_and(|client| client.is_blocked)
            || self.unsent_bytes - self.unsent_delivery_bytes > limits::UNSENT_ANSWER_BYTES
            || self.held_bytes > limits::HELD_BYTES;
        match self.stage {
            Stage::Ended | Stage::Disconnected => SocketState::Ended,
            _ if is_paused => SocketState::Paused,
            _ => SocketState::Open,
        }
    }

    /// True if the socket is gone, and nothing of it waits any more.
    pub(crate) fn is_finished(&self) -> bool {
        self.stage == Stage::Disconnected && self.held_requests.is_empty()
    }

    /// How a notice refers to it.
    pub(crate) fn label(&self) -> Name {
        let name = self.client.as_ref().map(|client| client.name.clone());
        name.unwrap_or_else(|| self.address.to_string().into())
    }
}
