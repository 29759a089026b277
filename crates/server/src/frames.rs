//! Hands the broker's frames to their sockets, and keeps deliveries to what a socket can take.

use hopscope_broker::{DELIVERY_CREDIT, Frame};
use hopscope_engine::sim::{ClientInput, Received};
use hopscope_engine::timeline::Input;

use crate::names::MANAGEMENT;
use crate::socket::{Socket, SocketId, Stage};
use crate::{Notice, Server, limits};

impl Server {
    pub(crate) fn hand_out_frames(&mut self) {
        while let Some((name, received)) = self.run.next_received() {
            match (self.ids.get(&name), received) {
                (Some(&id), Received::Frame(channel, frame)) => self.on_frame(id, channel, frame),
                (Some(&id), Received::SocketClosed) => self.mark_ended(id),
                (None, Received::Frame(_, frame)) if &*name == MANAGEMENT => {
                    self.replies.push(frame)
                }
                (None, _) => {}
            }
        }
    }

    pub(crate) fn on_frame(&mut self, id: SocketId, channel: u16, frame: Frame) {
        if frame.message().is_none() {
            self.follow_state(id, channel, &frame);
        }
        let Some(socket) = self.sockets.get_mut(&id) else { return };
        let mut needs_credit = false;
        if let (Frame::Deliver { .. } | Frame::GetOk { .. }, Some(client)) =
            (&frame, &mut socket.client)
        {
            client.delivered += 1;
        }
        if let (Frame::Deliver { .. }, Some(credit)) = (&frame, socket.credit.get_mut(&channel)) {
            *credit = credit.saturating_sub(1);
            needs_credit = is_low(*credit) && socket.takes_more();
        }
        self.send_or_hold(id, channel, frame);
        if needs_credit {
            self.grant_credit(id, channel);
        }
    }

    /// Notes what a frame says about its channel or its connection.
    fn follow_state(&mut self, id: SocketId, channel: u16, frame: &Frame) {
        let Some(socket) = self.sockets.get_mut(&id) else { return };
        match frame {
            Frame::ConnectionOpenOk => socket.stage = Stage::Open,
            Frame::ConnectionBlocked => socket.set_blocked(true),
            Frame::ConnectionUnblocked => {
                socket.set_blocked(false);
                self.resumed.push(id);
            }
            Frame::ConnectionClose(error) => {
                socket.set_blocked(false);
                if socket.stage != Stage::Disconnected {
                    socket.stage = Stage::Closing { deadline: self.clock.real + limits::CLOSING };
                }
                let client = socket.label();
                self.notify(Notice::ConnectionClosed { client, reason: error.text.clone() });
                self.hint_at_older_version(id, error);
                self.discard_held(id);
                self.resumed.push(id);
            }
            Frame::ConnectionCloseOk => self.discard_held(id),
            Frame::ChannelOpenOk | Frame::ChannelClose(_) | Frame::ChannelCloseOk => {
                socket.credit.remove(&channel);
                self.memory.uncommitted_bytes -= socket.uncommitted.remove(&channel).unwrap_or(0);
                if let Frame::ChannelClose(error) = frame {
                    let (client, reason) = (socket.label(), error.text.clone());
                    self.notify(Notice::ChannelClosed { client, channel: channel.into(), reason });
                    self.hint_at_older_version(id, error);
                }
            }
            _ => {}
        }
    }

    /// Queues a frame for writing.
    pub(crate) fn send(&mut self, id: SocketId, channel: u16, frame: Frame) {
        let Some(socket) = self.sockets.get_mut(&id) else { return };
        let bytes = limits::METHOD_BYTES + frame.message().map_or(0, |it| it.content.body.len());
        let is_delivery = matches!(frame, Frame::Deliver { .. });
        socket.wire.send(channel, frame);
        // The reply to a `nowait` method is dropped, and must not count.
        if socket.wire.has_output() {
            socket.unsent_bytes += bytes;
            socket.unsent_delivery_bytes += if is_delivery { bytes } else { 0 };
        }
        self.mark_changed(id);
    }

    /// The deliveries that follow wait in the run for [`Server::hand_out_frames`].
    pub(crate) fn grant_credit(&mut self, id: SocketId, channel: u16) {
        let Some(socket) = self.sockets.get_mut(&id) else { return };
        let Some(name) = socket.client.as_ref().map(|client| client.name.clone()) else { return };
        socket.credit.insert(channel, DELIVERY_CREDIT);
        self.record(Input::Client(name, ClientInput::Credit(channel))).ok();
    }

    /// Gives credit to the channels that were denied it while the socket was full.
    pub(crate) fn renew_credit(&mut self, id: SocketId) {
        let Some(socket) = self.sockets.get_mut(&id).filter(|it| it.takes_more()) else { return };
        let low = socket.credit.iter().filter(|(_, credit)| is_low(**credit));
        for channel in low.map(|(&channel, _)| channel).collect::<Vec<_>>() {
            self.grant_credit(id, channel);
        }
        self.finish_step();
    }
}

fn is_low(credit: u32) -> bool {
    credit <= DELIVERY_CREDIT / 2
}

impl Socket {
    fn takes_more(&self) -> bool {
        self.unsent_bytes <= limits::UNSENT_BYTES_FOR_CREDIT && self.held_frames.is_empty()
    }

    fn set_blocked(&mut self, is_blocked: bool) {
        if let Some(client) = &mut self.client {
            client.is_blocked = is_blocked;
        }
    }
}
