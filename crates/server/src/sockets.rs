//! The calls by which the owner of the sockets passes bytes in and out.

use std::net::SocketAddr;

use hopscope_broker::amqp::Name;
use hopscope_engine::sim::ClientInput;
use hopscope_engine::timeline::Input;
use hopscope_wire::{Connection, Settings};

use crate::socket::{Socket, SocketId, SocketState, Stage};
use crate::{ClientInfo, Notice, Server, limits};

/// About this many bytes are encoded at a time.
const OUTPUT_BYTES: usize = 128 << 10;

impl Server {
    /// Takes a new socket, from the client's `address` to the server's.
    pub fn accept(&mut self, address: SocketAddr, server_address: SocketAddr) -> SocketId {
        self.sockets_accepted += 1;
        let id = SocketId(self.sockets_accepted);
        let wire = Connection::new(Settings::of(self.broker().version()));
        self.sockets.insert(id, Socket::new(wire, address, server_address, self.clock.real).into());
        if self.sim().is_broker_down() {
            self.notify(Notice::BrokerIsDown { client: address.to_string().into() });
            self.mark_ended(id);
        }
        id
    }

    /// Names the socket's client, whatever that calls itself. It takes a number if the name is in use.
    pub fn name_socket(&mut self, id: SocketId, name: Name) {
        self.sockets.entry(id).and_modify(|socket| socket.given_name = Some(name));
    }

    pub fn state(&self, id: SocketId) -> SocketState {
        self.sockets.get(&id).map_or(SocketState::Ended, |socket| socket.state())
    }

    /// Carries out all that the client has sent with these bytes.
    pub fn receive(&mut self, id: SocketId, bytes: &[u8]) {
        let Some(socket) = self.sockets.get_mut(&id) else { return };
        socket.heartbeats.last_received = self.clock.real;
        socket.wire.receive(bytes);
        self.resumed.push(id);
        self.read_resumed();
    }

    /// Adds the next part of the socket's output to `out`. It adds nothing if there is none.
    pub fn write_output(&mut self, id: SocketId, out: &mut Vec<u8>) {
        let Some(socket) = self.sockets.get_mut(&id).filter(|it| it.wire.has_output()) else {
            return;
        };
        socket.wire.write_output(out, OUTPUT_BYTES);
        socket.heartbeats.last_sent = self.clock.real;
        if socket.wire.has_output() {
            return;
        }
        socket.unsent_delivery_bytes = 0;
        if std::mem::take(&mut socket.unsent_bytes) > limits::UNSENT_BYTES_FOR_CREDIT {
            self.resumed.push(id);
            self.read_resumed();
        }
    }

    /// Forgets a socket that is closed, by either side.
    pub fn disconnect(&mut self, id: SocketId) {
        self.hold_the_rest(id);
        self.sockets.entry(id).and_modify(|socket| socket.stage = Stage::Disconnected);
        self.resumed.push(id);
        self.read_resumed();
    }

    /// Says that a socket has taken no bytes for [`limits::SEND_TIMEOUT`], before it is disconnected.
    pub fn report_send_timeout(&mut self, id: SocketId) {
        if let Some(client) = self.sockets.get(&id).map(|socket| socket.label()) {
            self.notify(Notice::StoppedReading { client, timeout: limits::SEND_TIMEOUT });
        }
    }

    /// The sockets that may have new output or a new state, since the last call.
    pub fn take_changed(&mut self) -> impl Iterator<Item = SocketId> {
        self.changed.drain(..).inspect(|id| {
            if let Some(socket) = self.sockets.get_mut(id) {
                socket.is_changed = false;
            }
        })
    }

    /// The clients whose connections are open, oldest first.
    pub fn clients(&self) -> impl Iterator<Item = &ClientInfo> {
        let open = self.sockets.values().filter(|socket| socket.stage == Stage::Open);
        open.filter_map(|socket| socket.client.as_ref())
    }

    pub fn has_sockets(&self) -> bool {
        !self.sockets.is_empty()
    }

    pub(crate) fn mark_changed(&mut self, id: SocketId) {
        if let Some(socket) = self.sockets.get_mut(&id)
            && !std::mem::replace(&mut socket.is_changed, true)
        {
            self.changed.push(id);
        }
    }

    /// Carries out what a socket's client does. Does nothing if the run has no client for it.
    pub(crate) fn act(&mut self, id: SocketId, input: ClientInput) {
        if let Some(client) = self.sockets.get(&id).and_then(|socket| socket.client.as_ref()) {
            self.carry_out(Input::Client(client.name.clone(), input)).ok();
        }
    }

    /// Ends a connection without `connection.close`.
    pub(crate) fn end(&mut self, id: SocketId) {
        self.act(id, ClientInput::Drop);
        self.mark_ended(id);
    }

    /// Lets go of a socket that the run has no client for any more.
    pub(crate) fn mark_ended(&mut self, id: SocketId) {
        self.discard_held(id);
        let Some(socket) = self.sockets.get_mut(&id) else { return };
        if let Some(client) = socket.client.take() {
            self.ids.remove(&client.name);
        }
        self.memory.uncommitted_bytes -=
            std::mem::take(&mut socket.uncommitted).values().sum::<usize>();
        if std::mem::replace(&mut socket.stage, Stage::Ended) == Stage::Disconnected {
            self.sockets.remove(&id);
        }
        self.mark_changed(id);
    }
}
