//! Hold, which lets messages through one at a time.
//!
//! It acts as a slow network, so the broker does what it always does. Publishes wait before the broker
//! and deliveries after it, with all that follows them on their connection. The run's clock stands
//! still, and heartbeats go on.

use hopscope_broker::Frame;
use hopscope_broker::amqp::Method;
use hopscope_formats::live::HoldState;
use hopscope_wire::Request;

use crate::history::method_bytes;
use crate::socket::{SocketId, Stage};
use crate::{Server, limits};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Held {
    Publish,
    Delivery,
}

fn is_publish(request: &Request) -> bool {
    matches!(request, Request::Method(_, Method::Publish(_)))
}

fn is_delivery(frame: &Frame) -> bool {
    matches!(frame, Frame::Deliver { .. } | Frame::GetOk { .. })
}

fn request_bytes(request: &Request) -> usize {
    match request {
        Request::Method(_, method) => method_bytes(method),
        _ => limits::METHOD_BYTES,
    }
}

impl Server {
    /// `None` unless Hold is on.
    pub fn hold(&self) -> Option<HoldState> {
        let publishes = self.held.iter().filter(|(_, held)| *held == Held::Publish).count();
        let next = self.held.front();
        self.clock.is_stopped.then(|| HoldState {
            publishes,
            deliveries: self.held.len() - publishes,
            next_client: next.and_then(|(id, _)| Some(self.sockets.get(id)?.label())),
            is_next_a_publish: next.is_some_and(|(_, held)| *held == Held::Publish),
        })
    }

    /// Turning Hold off lets all that waits through, in the order in which it came.
    pub fn set_hold(&mut self, is_held: bool) {
        self.clock.is_stopped = is_held;
        if is_held {
            self.clock.run = self.now();
        }
        while !is_held && self.release_oldest() {}
        self.read_resumed();
    }

    /// Lets the oldest message through: a publish goes all the way to its consumers. If none waits,
    /// the run's clock goes to its next timer.
    pub fn step_held(&mut self) {
        if self.clock.is_stopped
            && !self.release_oldest()
            && let Some(due) = self.sim().next_due()
        {
            self.clock.run = self.clock.run.max(due);
            self.stepping(Server::catch_up);
        }
        self.read_resumed();
    }

    fn stepping(&mut self, step: impl FnOnce(&mut Server)) {
        self.is_stepping = true;
        step(self);
        self.is_stepping = false;
    }

    /// Returns false if nothing waits.
    fn release_oldest(&mut self) -> bool {
        let Some((id, held)) = self.held.pop_front() else { return false };
        match held {
            Held::Publish => self.release_publish(id),
            Held::Delivery => self.release_delivery(id),
        }
        self.resumed.push(id);
        true
    }

    fn release_publish(&mut self, id: SocketId) {
        if let Some(publish) = self.take_held_request(id, |_| true) {
            self.stepping(|server| server.handle(id, publish));
        }
        while let Some(request) = self.take_held_request(id, |request| !is_publish(request)) {
            self.handle(id, request);
        }
    }

    fn take_held_request(&mut self, id: SocketId, is_due: fn(&Request) -> bool) -> Option<Request> {
        let socket = self.sockets.get_mut(&id)?;
        let request = socket.held_requests.pop_front_if(|request| is_due(request))?;
        socket.held_bytes -= request_bytes(&request);
        Some(request)
    }

    fn release_delivery(&mut self, id: SocketId) {
        let mut is_first = true;
        while let Some(socket) = self.sockets.get_mut(&id)
            && let Some((channel, frame)) =
                socket.held_frames.pop_front_if(|(_, frame)| is_first || !is_delivery(frame))
        {
            self.send(id, channel, frame);
            is_first = false;
        }
    }

    /// Keeps a request back, or returns it to be handled now.
    pub(crate) fn unless_held(&mut self, id: SocketId, request: Request) -> Option<Request> {
        if !self.clock.is_stopped {
            return Some(request);
        }
        let socket = self.sockets.get_mut(&id)?;
        if is_publish(&request) && socket.stage == Stage::Open {
            self.held.push_back((id, Held::Publish));
        } else if socket.held_requests.is_empty() {
            return Some(request);
        }
        socket.held_bytes += request_bytes(&request);
        socket.held_requests.push_back(request);
        None
    }

    /// For a socket that is gone: all that it has sent waits behind its held publish, even past the limit.
    pub(crate) fn hold_the_rest(&mut self, id: SocketId) {
        while let Some(socket) = self.sockets.get_mut(&id).filter(|it| !it.held_requests.is_empty())
            && let Some(request) = socket.wire.next_request()
        {
            self.unless_held(id, request);
        }
    }

    pub(crate) fn send_or_hold(&mut self, id: SocketId, channel: u16, frame: Frame) {
        let may_wait = self.clock.is_stopped || !self.held.is_empty();
        match may_wait.then(|| self.sockets.get_mut(&id)).flatten() {
            Some(socket)
                if !socket.held_frames.is_empty() || is_delivery(&frame) && !self.is_stepping =>
            {
                if is_delivery(&frame) {
                    self.held.push_back((id, Held::Delivery));
                }
                socket.held_frames.push_back((channel, frame));
            }
            _ => self.send(id, channel, frame),
        }
    }

    /// For a connection that ends: its deliveries go out, as they were sent before its end, and its
    /// publishes are lost, as they come after it.
    pub(crate) fn discard_held(&mut self, id: SocketId) {
        let Some(socket) = self.sockets.get_mut(&id) else { return };
        self.held.retain(|(other, _)| *other != id);
        socket.held_requests.clear();
        socket.held_bytes = 0;
        for (channel, frame) in std::mem::take(&mut socket.held_frames) {
            self.send(id, channel, frame);
        }
    }
}
