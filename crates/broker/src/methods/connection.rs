//! Opening and closing connections and channels.

use crate::amqp::{AmqpError, Method, ReplyCode};
use crate::channel::{Channel, Connection, PublishMode, Unacked};
use crate::collections::OrderedMap;
use crate::ids::{QueueId, Timer};
use crate::time::{Span, Time};
use crate::{
    AmqpResult, Broker, ChannelId, Closing, ConnectionId, Event, Frame, Login, Removal,
    RequeueReason,
};

impl Broker {
    /// Accepts a client's socket. The client's first method must be [`Method::ConnectionOpen`].
    pub fn accept(&mut self) -> ConnectionId {
        self.connection_ids.add(())
    }

    /// Accepts a connection and handles its `connection.open`, in one call.
    pub fn connect(&mut self, login: Login) -> AmqpResult<ConnectionId> {
        let id = self.accept();
        self.handle(self.now, id.channel(0), login.into()).and(Ok(id))
    }

    /// Ends a connection whose socket has died. No frame is sent to it.
    pub fn drop_connection(&mut self, now: Time, connection: ConnectionId) {
        self.end_socket(now, connection, &Closing::Dropped);
    }

    /// Ends a connection whose client has missed heartbeats with this timeout. RabbitMQ closes the
    /// socket, and sends no frame. [`Time::heartbeat_deadline`] says when.
    pub fn time_out_connection(&mut self, now: Time, connection: ConnectionId, timeout: Span) {
        self.end_socket(now, connection, &Closing::MissedHeartbeats(timeout));
    }

    fn end_socket(&mut self, now: Time, connection: ConnectionId, why: &Closing) {
        self.now = now;
        self.close_connection(connection, why);
        self.route_dead_letters();
    }

    /// Closes a channel with an error that no method has caused, such as a malformed frame. On
    /// channel 0, or if the error's code says so, it closes the connection.
    pub fn close(&mut self, now: Time, on: ChannelId, error: AmqpError) {
        self.now = now;
        if on.number == 0 || error.code.closes_connection() {
            self.close_connection(on.connection, &Closing::Error(error));
        } else if self.is_open(on) {
            self.close_channel(on, Closing::Error(error));
        }
        self.route_dead_letters();
    }

    pub fn is_connected(&self, connection: ConnectionId) -> bool {
        self.connections.contains_key(&connection)
    }

    pub fn is_open(&self, channel: ChannelId) -> bool {
        self.channels.contains_key(&channel)
    }

    /// The open channels of a connection, in the order of their numbers.
    pub(crate) fn open_channels(&self, of: ConnectionId) -> impl Iterator<Item = ChannelId> {
        self.channels.of(of)
    }

    /// True for what a client has sent before it learned that the broker had closed its channel
    /// or its connection.
    pub(super) fn is_ignored(&self, on: ChannelId, method: &Method) -> bool {
        match (self.connections.get(&on.connection), method) {
            (None, Method::ConnectionOpen(_)) => !self.connection_ids.contains_key(&on.connection),
            (None, method) => *method != Method::ConnectionCloseOk,
            (Some(_), Method::ChannelOpen | Method::ChannelClose | Method::ChannelCloseOk) => false,
            (Some(connection), _) => connection.closing.contains(&on.number),
        }
    }

    pub(super) fn open_connection(&mut self, id: ConnectionId, login: Login) -> AmqpResult {
        if let Err(mut error) = self.authenticate(&login) {
            // A wrong password fails the handshake, which comes before `connection.open`.
            if error.code != ReplyCode::AccessRefused {
                error.method_id = Method::ConnectionOpen(login).id();
            }
            self.connection_ids.remove(&id);
            self.send(id.channel(0), Frame::ConnectionClose(error.clone()));
            return Err(error);
        }
        // Generated names such as `amq.gen-7` count connections too, and stored links rely on them.
        self.next_serial();
        let connection =
            Connection { login, exclusive_queues: Vec::new(), closing: Vec::new(), unread: None };
        self.connections.insert(id, connection);
        self.send(id.channel(0), Frame::ConnectionOpenOk);
        Ok(())
    }

    /// Handles a method of the connection, or one on a channel that is not open.
    pub(super) fn handle_without_channel(&mut self, on: ChannelId, method: &Method) -> AmqpResult {
        let Some(connection) = self.connections.get_mut(&on.connection) else { return Ok(()) };
        let refuse = |reason| Err(ReplyCode::ChannelError.because(reason));
        match method {
            Method::ConnectionClose => {
                self.close_connection(on.connection, &Closing::ByClient);
                self.send(on.connection.channel(0), Frame::ConnectionCloseOk);
            }
            _ if on.number == 0 => return refuse("unexpected method in connection state running"),
            Method::ChannelCloseOk => connection.closing.retain(|&number| number != on.number),
            // Both sides have closed the channel at the same time.
            Method::ChannelClose if connection.closing.contains(&on.number) => {
                self.send(on, Frame::ChannelCloseOk);
            }
            Method::ChannelOpen => {
                connection.closing.retain(|&number| number != on.number);
                self.open_channel(on);
                self.send(on, Frame::ChannelOpenOk);
            }
            _ => return refuse("expected 'channel.open'"),
        }
        Ok(())
    }

    fn open_channel(&mut self, id: ChannelId) {
        let publisher = self.next_publisher();
        let Some(Connection { login, .. }) = self.connections.get(&id.connection) else { return };
        self.channels.add(
            id,
            Box::new(Channel {
                user: login.user.clone(),
                vhost: login.vhost.clone(),
                publisher,
                opened: self.now,
                ..Channel::default()
            }),
        );
    }

    pub(crate) fn close_with_error(&mut self, id: ChannelId, error: AmqpError) {
        if error.code.closes_connection() {
            self.close_connection(id.connection, &Closing::Error(error));
        } else {
            self.close_channel(id, Closing::Error(error));
        }
    }

    pub(crate) fn close_channel(&mut self, id: ChannelId, why: Closing) {
        if let Closing::Error(error) | Closing::AckTimeout(error) = &why {
            self.send(id, Frame::ChannelClose(error.clone()));
            if let Some(connection) = self.connections.get_mut(&id.connection) {
                connection.closing.push(id.number);
            }
        }
        self.remove_channels(&[id], &why);
    }

    pub(crate) fn close_connection(&mut self, id: ConnectionId, why: &Closing) {
        self.connection_ids.remove(&id);
        let Some(connection) = self.connections.remove(&id) else { return };
        self.discard_unread(id, connection.unread.unwrap_or_default());
        if let Closing::Error(error) = why {
            self.send(id.channel(0), Frame::ConnectionClose(error.clone()));
        }
        self.remove_channels(&self.open_channels(id).collect::<Vec<_>>(), why);
        for queue in connection.exclusive_queues {
            self.remove_queue(queue, Removal::OwnerLeft);
        }
    }

    /// Removes the channels and requeues their deliveries. All consumers go first, so that a
    /// requeued message is not delivered to another of these channels.
    fn remove_channels(&mut self, ids: &[ChannelId], why: &Closing) {
        let mut affected: OrderedMap<QueueId, Vec<(ChannelId, Unacked)>> = OrderedMap::new();
        for &id in ids {
            let Some(mut channel) = self.channels.remove(&id) else { continue };
            self.events.push(Event::ChannelClosed { channel: id, why: why.clone() });
            self.timers.set(Timer::AckTimeout(id), None);
            self.timers.set(Timer::DiskWrite(id), None);
            channel.awaiting_disk.iter().for_each(|(_, confirm)| self.release_confirm(confirm));
            if let PublishMode::Transactions(transaction) = &mut channel.mode {
                channel.unacked.extend(transaction.roll_back_deliveries());
            }
            for (tag, queue) in std::mem::take(&mut channel.consumers) {
                self.queue_mut(queue).consumers.remove(id, &tag);
                affected.entry(queue).or_default();
            }
            for unacked in channel.take_unacked(..).into_iter().filter(Unacked::is_open) {
                affected.entry(unacked.queue).or_default().push((id, unacked));
            }
        }
        for (queue, mut held) in affected {
            // A quorum queue requeues consumers' deliveries before those of `basic.get`.
            held.sort_by_cached_key(|(_, unacked)| {
                unacked.consumer_tag.is_none().then(|| unacked.delivery_tag.to_string())
            });
            for (channel, unacked) in held {
                self.requeue(channel, unacked, RequeueReason::ChannelClosed, true);
            }
            self.consumer_left(queue);
        }
    }
}
