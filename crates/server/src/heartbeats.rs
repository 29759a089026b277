//! Sends heartbeats, and ends the connections that are silent or late. All of it is in real time.

use hopscope_broker::time::{Span, Time};
use hopscope_engine::sim::ClientInput;

use crate::socket::{SocketId, SocketState, Stage};
use crate::{Notice, Server, limits};

const CHECK_EVERY: Span = Span::millis(200);

pub(crate) struct Heartbeats {
    /// When the connection was opened, or was last paused.
    checked_since: Time,
    pub last_received: Time,
    pub last_sent: Time,
}

impl Heartbeats {
    pub(crate) fn new(now: Time) -> Heartbeats {
        Heartbeats { checked_since: now, last_received: now, last_sent: now }
    }
}

impl Server {
    pub(crate) fn check_sockets(&mut self) {
        self.next_check = self.clock.real + CHECK_EVERY;
        for id in self.sockets.keys().copied().collect::<Vec<_>>() {
            self.check_socket(id);
        }
    }

    fn check_socket(&mut self, id: SocketId) {
        let Some(socket) = self.sockets.get(&id) else { return };
        match socket.stage {
            Stage::Handshake { deadline } if deadline <= self.clock.real => {
                let client = socket.label();
                self.notify(Notice::HandshakeTimedOut { client, timeout: limits::HANDSHAKE });
                self.end(id);
            }
            Stage::Closing { deadline } if deadline <= self.clock.real => self.end(id),
            Stage::Open if socket.wire.peer().heartbeat > 0 => self.check_heartbeats(id),
            _ => {}
        }
    }

    fn check_heartbeats(&mut self, id: SocketId) {
        let (now, Some(socket)) = (self.clock.real, self.sockets.get_mut(&id)) else { return };
        let seconds = u64::from(socket.wire.peer().heartbeat);
        let timeout = Span::seconds(seconds);
        // A client is not judged while the broker has yet to read what it has sent.
        if socket.state() == SocketState::Paused || !socket.held_requests.is_empty() {
            (socket.heartbeats.checked_since, socket.heartbeats.last_received) = (now, now);
        }
        let Heartbeats { checked_since, last_received, last_sent } = socket.heartbeats;
        if checked_since.heartbeat_deadline(timeout, last_received) <= now {
            let client = socket.label();
            self.notify(Notice::MissedHeartbeats { client, timeout });
            self.act(id, ClientInput::MissHeartbeats(timeout));
        } else if last_sent + Span::millis(seconds * 500) <= now && !socket.wire.has_output() {
            socket.wire.send_heartbeat();
            self.mark_changed(id);
        }
    }
}
