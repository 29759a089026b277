//! The memory alarm. While it is set, the broker stops reading from each connection that publishes.
//! It goes on writing to it, so deliveries and confirms still arrive.

use crate::amqp::Method;
use crate::amqp::method::{Ack, Nack, Reject};
use crate::{AmqpResult, Blocking, Broker, ChannelId, ConnectionId, Event, Frame, Load, SharedMap};

impl Broker {
    pub fn has_memory_alarm(&self) -> bool {
        self.has_memory_alarm
    }

    /// True if the broker reads nothing from the connection, because of an alarm.
    pub fn is_blocked(&self, connection: ConnectionId) -> bool {
        self.connections.get(&connection).is_some_and(|it| it.unread.is_some())
    }

    pub(super) fn set_memory_alarm(&mut self, is_set: bool) {
        if std::mem::replace(&mut self.has_memory_alarm, is_set) == is_set {
            return;
        }
        self.events.push(Event::MemoryAlarm(is_set));
        for id in self.connections.keys().copied().collect::<Vec<_>>() {
            let unread = self.connections.get_mut(&id).and_then(|it| it.unread.take());
            let Some(mut unread) = unread else { continue };
            self.send(id.channel(0), Frame::ConnectionUnblocked);
            self.record_on_channels(id, |_| Blocking::Ended);
            while let Some((_, (number, method))) = unread.pop_first() {
                self.load.release_record(Load::PENDING_BYTES);
                if !self.is_open(id.channel(number)) {
                    self.discard(id.channel(number), &method);
                }
                // The client learns of an error from the frame that closes its channel.
                self.carry_out(id.channel(number), method).ok();
            }
        }
    }

    pub(crate) fn handle_during_alarm(&mut self, on: ChannelId, method: Method) -> AmqpResult {
        let Some(connection) = self.connections.get_mut(&on.connection) else {
            return self.carry_out(on, method);
        };
        match (&connection.unread, &method) {
            (Some(_), _) => {}
            (None, Method::Publish(publish)) if !connection.login.is_direct => {
                connection.unread = Some(SharedMap::default());
                self.send(on.connection.channel(0), Frame::ConnectionBlocked);
                self.record_on_channels(on.connection, |channel| {
                    if channel == on { Blocking::Began } else { Blocking::BeganElsewhere }
                });
                // RabbitMQ stops reading after the content header, which ends an empty message.
                if publish.content.body.is_empty() {
                    return self.carry_out(on, method);
                }
            }
            (None, _) => return self.carry_out(on, method),
        }
        self.leave_unread(on, method);
        Ok(())
    }

    /// The event for a method that the broker leaves unread, if that is about a message.
    pub(crate) fn unread_event(&self, channel: ChannelId, method: &Method) -> Option<Event> {
        let what = match method {
            Method::Publish(publish) => Some(Blocking::PublishWaits(publish.content.body.clone())),
            Method::Ack(Ack { delivery_tag, .. })
            | Method::Nack(Nack { delivery_tag, .. })
            | Method::Reject(Reject { delivery_tag, .. }) => (self.channels.get(&channel))
                .and_then(|it| it.unacked.get(delivery_tag))
                .map(|unacked| Blocking::AnswerWaits(unacked.copy.clone())),
            _ => None,
        };
        what.map(|what| Event::Blocking { channel, what })
    }

    fn leave_unread(&mut self, channel: ChannelId, method: Method) {
        self.events.extend(self.unread_event(channel, &method));
        let connection = self.connections.get_mut(&channel.connection);
        if let Some(unread) = connection.and_then(|it| it.unread.as_mut()) {
            unread.push_back((channel.number, method));
            self.load.hold_record(Load::PENDING_BYTES);
        }
    }

    /// Drops what a connection that ends had sent while it was blocked.
    pub(crate) fn discard_unread(
        &mut self,
        id: ConnectionId,
        unread: SharedMap<u64, (u16, Method)>,
    ) {
        self.load.release_record(unread.len() * Load::PENDING_BYTES);
        unread.values().for_each(|(number, method)| self.discard(id.channel(*number), method));
    }

    fn discard(&mut self, channel: ChannelId, method: &Method) {
        if let Method::Publish(publish) = method {
            let what = Blocking::Discarded(publish.content.body.clone());
            self.events.push(Event::Blocking { channel, what });
        }
    }

    fn record_on_channels(&mut self, of: ConnectionId, what: impl Fn(ChannelId) -> Blocking) {
        for channel in self.open_channels(of).collect::<Vec<_>>() {
            self.events.push(Event::Blocking { channel, what: what(channel) });
        }
    }
}
