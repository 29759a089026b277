//! Opening and closing connections and channels.

use std::collections::BTreeMap;

use crate::amqp::AmqpError;
use crate::channel::{Channel, Connection, Mode, Unacked};
use crate::delivery::timer::Timer;
use crate::queue::QueueId;
use crate::time::Time;
use crate::{
    AmqpResult, Broker, ChannelId, Closing, ConnectionId, Event, Frame, Login, Removal,
    RequeueReason,
};

impl Broker {
    pub fn connect(&mut self, login: Login) -> AmqpResult<ConnectionId> {
        self.authenticate(&login)?;
        let id = ConnectionId(self.next_serial());
        self.connections.insert(id, Connection { login, exclusive_queues: Vec::new() });
        Ok(id)
    }

    pub fn disconnect(&mut self, now: Time, connection: ConnectionId, why: &Closing) {
        self.now = now;
        self.close_connection(connection, why);
        self.route_dead_letters();
    }

    pub fn is_connected(&self, connection: ConnectionId) -> bool {
        self.connections.contains_key(&connection)
    }

    pub fn is_open(&self, channel: ChannelId) -> bool {
        self.channels.contains_key(&channel)
    }

    /// In order of their numbers.
    pub fn open_channels(&self, of: ConnectionId) -> impl Iterator<Item = ChannelId> {
        self.channels.range(of.channel(0)..=of.channel(u16::MAX)).map(|(&id, _)| id)
    }

    pub(crate) fn open_channel(&mut self, id: ChannelId) {
        let Some(Connection { login, .. }) = self.connections.get(&id.connection) else { return };
        self.channels.entry(id).or_insert_with(|| Channel {
            user: login.user.clone(),
            vhost: login.vhost.clone(),
            opened: self.now,
            ..Channel::default()
        });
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
        }
        self.remove_channels(&[id], &why);
    }

    pub(crate) fn close_connection(&mut self, id: ConnectionId, why: &Closing) {
        let Some(connection) = self.connections.remove(&id) else { return };
        if let Closing::Error(error) = why {
            self.send(id.channel(0), Frame::ConnectionClose(error.clone()));
        }
        self.remove_channels(&self.open_channels(id).collect::<Vec<_>>(), why);
        for queue in connection.exclusive_queues {
            self.remove_queue(queue, Removal::OwnerLeft);
        }
    }

    /// All their consumers go first, so that none is handed what a sibling held.
    fn remove_channels(&mut self, ids: &[ChannelId], why: &Closing) {
        let mut affected: BTreeMap<QueueId, Vec<(ChannelId, Unacked)>> = BTreeMap::new();
        for &id in ids {
            let Some(mut channel) = self.channels.remove(&id) else { continue };
            self.events.push(Event::ChannelClosed { channel: id, why: why.clone() });
            self.timers.set(Timer::AckTimeout(id), None);
            self.timers.set(Timer::DiskWrite(id), None);
            channel.writing.iter().for_each(|(_, confirm)| self.release_confirm(confirm));
            if let Mode::Transactions(transaction) = &mut channel.mode {
                channel.unacked.extend(transaction.take_back());
            }
            for (tag, queue) in std::mem::take(&mut channel.consumers) {
                self.queue_mut(queue).consumers.remove(id, &tag);
                affected.entry(queue).or_default();
            }
            for unacked in channel.take_unacked(..).into_iter().filter(|unacked| !unacked.is_spent)
            {
                affected.entry(unacked.queue).or_default().push((id, unacked));
            }
        }
        for (queue, mut held) in affected {
            // A quorum queue takes back what was pushed before what was pulled.
            held.sort_by_cached_key(|(_, unacked)| {
                unacked.consumer_tag.is_none().then(|| unacked.delivery_tag.to_string())
            });
            for (channel, unacked) in held {
                self.requeue(channel, unacked, RequeueReason::ChannelClosed);
            }
            self.consumer_left(queue);
        }
    }
}
