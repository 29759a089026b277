//! The server's side of one connection.

mod channels;
mod confirms;
mod content;
mod errors;
mod handshake;
mod input;
mod output;
mod protocol;

use hopscope_broker::Frame;

use crate::codec::frames::{HEARTBEAT, OVERHEAD, RawFrame};
use crate::{Ending, Peer, Request, Settings};
use input::Input;
use protocol::{Phase, Protocol};

/// One client's bytes in, and the broker's frames out.
///
/// Call [`next_request`](Self::next_request) until it returns `None`: after bytes have come, and
/// after the answer to a login or a close. Then write the output.
pub struct Connection {
    input: Input,
    protocol: Protocol,
}

impl Connection {
    pub fn new(settings: Settings) -> Connection {
        Connection { input: Input::default(), protocol: Protocol::new(settings) }
    }

    /// Takes bytes from the socket. They may end anywhere, even within a frame.
    pub fn receive(&mut self, bytes: &[u8]) {
        if !self.protocol.has_lost_framing && self.protocol.phase != Phase::Ended {
            self.input.push(bytes);
        }
    }

    /// The bytes that have been received and are not yet part of a request.
    pub fn unread_bytes(&self) -> usize {
        self.input.unread().len() + self.protocol.channels.held_bytes()
    }

    /// Reads on until the caller has something to do. What needs no broker it answers itself.
    pub fn next_request(&mut self) -> Option<Request> {
        let Connection { input, protocol } = self;
        loop {
            match &protocol.phase {
                Phase::Greeting => {
                    let header = input.unread().first_chunk()?;
                    let result = handshake::greet(header, &protocol.settings, &mut protocol.output);
                    protocol.phase = result.map_or_else(Phase::Ending, |()| Phase::Starting);
                    input.advance(header.len());
                }
                Phase::Authenticating | Phase::Stopping | Phase::Ended => return None,
                Phase::Ending(ending) => {
                    let request = Request::End(ending.clone());
                    (protocol.phase, *input) = (Phase::Ended, Input::default());
                    return Some(request);
                }
                // The client's answer to the close cannot be found.
                _ if protocol.has_lost_framing => protocol.phase = Phase::Ending(Ending::Closed),
                _ => {
                    let (frame, error) = RawFrame::read(input.unread(), protocol.frame_max())?;
                    let length = if error.is_none() { frame.payload.len() + OVERHEAD } else { 0 };
                    let request = protocol.receive(frame, error);
                    input.advance(length);
                    if request.is_some() {
                        return request;
                    }
                }
            }
        }
    }

    /// Answers [`Request::Authenticate`] with `connection.tune`.
    pub fn accept_login(&mut self) {
        let protocol = &mut self.protocol;
        if protocol.phase == Phase::Authenticating {
            handshake::propose_tuning(&protocol.settings, &mut protocol.output);
            protocol.phase = Phase::Tuning;
        }
    }

    /// Queues a frame from the broker. It drops the reply to a method with `nowait`, what the
    /// client's capabilities exclude, and all that follows the connection's close. Confirms that
    /// wait side by side become one with `multiple`.
    pub fn send(&mut self, channel: u16, frame: Frame) {
        self.protocol.send(channel, frame);
    }

    pub fn send_heartbeat(&mut self) {
        self.protocol.output.push_encoded(|out| out.frame(HEARTBEAT, 0, |out| out));
    }

    /// True once a close has been sent. A client may never answer it, so the caller needs a timeout.
    pub fn is_closing(&self) -> bool {
        self.protocol.is_closing()
    }

    pub fn has_output(&self) -> bool {
        self.queued_frames() > 0
    }

    /// How many frames wait to be written. A method counts as one with its content.
    pub fn queued_frames(&self) -> usize {
        self.protocol.output.len()
    }

    /// Appends queued frames to `out`, until that has `enough` bytes or none is left.
    pub fn write_output(&mut self, out: &mut Vec<u8>, enough: usize) {
        self.protocol.output.write(out, enough, self.protocol.peer.frame_max);
    }

    pub fn peer(&self) -> &Peer {
        &self.protocol.peer
    }
}
