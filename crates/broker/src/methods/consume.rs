//! `basic.consume`, `basic.cancel`, `basic.get` and `basic.qos`.

use crate::amqp::method::{Consume, Get, Qos};
use crate::amqp::{DIRECT_REPLY_TO, Name, ReplyCode, Value};
use crate::channel::{DirectReply, SharedPrefetch};
use crate::collections::OrderedSet;
use crate::ids::QueueId;
use crate::queue::Trigger;
use crate::queue::{Consumer, Recipient, Request, check_consume};
use crate::time::Time;
use crate::{Address, AmqpResult, Broker, ChannelId, Event, Frame, Removal};

/// How many deliveries RabbitMQ lets wait for a channel's socket: its `UNSENT_MESSAGE_LIMIT`.
pub const DELIVERY_CREDIT: u32 = 200;

impl Broker {
    pub(crate) fn consume(&mut self, on: ChannelId, method: Consume) -> AmqpResult {
        let (mut tag, serial) = (method.consumer_tag, self.next_serial());
        if tag.is_empty() {
            tag = format!("amq.ctag-{serial}").into();
        }
        self.queue_or_last(on, &method.queue)?;
        if self.channels[&on].consumers.contains_key(&tag) {
            return Err(
                ReplyCode::NotAllowed.because(format!("attempt to reuse consumer tag '{tag}'"))
            );
        }
        if &*method.queue == DIRECT_REPLY_TO {
            self.consume_direct_replies(on, tag.clone(), method.no_ack)?;
            self.send(on, Frame::ConsumeOk { consumer_tag: tag });
            return Ok(());
        }
        let id = self.find_readable_queue(on, &method.queue)?;
        let (queue, channel) = (&self.queues[&id], &self.channels[&on]);
        check_consume(&queue.address, queue.kind, &method.arguments, self.rules())?;
        let number = |name| method.arguments.get(name).and_then(Value::as_int);
        let has_global_prefetch = channel.shared_prefetch.is_some();
        let (exclusive, no_ack, prefetch) = (method.exclusive, method.no_ack, channel.prefetch);
        queue.check(Request::Consume { exclusive, no_ack, prefetch, has_global_prefetch })?;
        // A quorum queue remembers what a cancelled consumer with the same tag still holds.
        let held_before = channel.unacked.values().filter(|unacked| {
            queue.consumers.tracks_deliveries()
                && unacked.is_open()
                && unacked.queue == id
                && unacked.consumer_tag.as_ref() == Some(&tag)
        });
        let (held, queue, now) = (held_before.count() as i64, queue.address.clone(), self.now);
        let started = self.started;
        let consumer = Consumer {
            reader: self.queue_mut(id).new_reader(&method.arguments, now, started)?.map(Box::new),
            channel: on,
            tag: tag.clone(),
            no_ack,
            exclusive,
            priority: number("x-priority").unwrap_or(0),
            timeout: self.queue_timeout(id, number("x-consumer-timeout")),
            timed_out: 0,
            prefetch,
            held,
            turn: None,
            serial,
        };
        self.events.push(Event::Subscribed { channel: on, queue, offset: consumer.next_offset() });
        self.send(on, Frame::ConsumeOk { consumer_tag: tag.clone() });
        self.channel_mut(on).consumers.insert(tag, id);
        self.queue_mut(id).consumers.add(consumer);
        self.renew_expiry(id);
        self.dispatch(id, Trigger::Capacity);
        Ok(())
    }

    fn consume_direct_replies(
        &mut self,
        on: ChannelId,
        consumer_tag: Name,
        no_ack: bool,
    ) -> AmqpResult {
        if !no_ack {
            return Err(ReplyCode::PreconditionFailed.because("reply consumer cannot acknowledge"));
        }
        let address = format!("{DIRECT_REPLY_TO}.g{}", self.next_serial()).into();
        match self.channel_mut(on).direct_reply.replace(DirectReply { consumer_tag, address }) {
            Some(_) => Err(ReplyCode::PreconditionFailed.because("reply consumer already set")),
            None => Ok(()),
        }
    }

    pub(crate) fn direct_reply_channel(&self, to: &Address) -> Option<(ChannelId, Name)> {
        self.channels.iter().find_map(|(&id, channel)| {
            let reply = channel.direct_reply.as_ref()?;
            (reply.address == to.name && channel.vhost == to.vhost)
                .then(|| (id, reply.consumer_tag.clone()))
        })
    }

    /// Cancels a consumer. Its deliveries stay unacknowledged.
    pub(crate) fn cancel(&mut self, on: ChannelId, tag: &Name) {
        self.send(on, Frame::CancelOk { consumer_tag: tag.clone() });
        let channel = self.channel_mut(on);
        if channel.direct_reply.take_if(|reply| reply.consumer_tag == *tag).is_none()
            && let Some(id) = channel.consumers.remove(tag)
        {
            self.queue_mut(id).consumers.remove(on, tag);
            self.consumer_left(id);
        }
    }

    pub(crate) fn consumer_left(&mut self, id: QueueId) {
        let Some(queue) = self.queues.get(&id) else { return };
        if queue.declared.auto_delete && queue.consumers.has_had_any() && queue.consumers.is_empty()
        {
            self.remove_queue(id, Removal::Unused);
        } else {
            self.renew_expiry(id);
            self.dispatch(id, Trigger::BacklogChanged);
        }
    }

    /// The count in `queue.declare-ok`. A quorum queue also counts each unacknowledged `basic.get`
    /// and each cancelled consumer that holds messages, but not standby consumers. A stream counts
    /// none.
    pub(crate) fn consumer_count(&self, id: QueueId) -> usize {
        let queue = &self.queues[&id];
        if queue.kind.is_log() {
            return 0;
        }
        let mut former = OrderedSet::new();
        for (&on, channel) in self.channels.iter().filter(|_| queue.consumers.tracks_deliveries()) {
            for unacked in channel.unacked.values().filter(|it| it.queue == id && it.is_open()) {
                match &unacked.consumer_tag {
                    Some(tag) if channel.consumers.get(tag) == Some(&id) => {}
                    tag => drop(former.insert((on, tag.clone().ok_or(unacked.delivery_tag)))),
                }
            }
        }
        queue.consumers.reported_len() + former.len()
    }

    /// Lets a channel's consumers get [`DELIVERY_CREDIT`] more messages, and then none until the next
    /// call. So messages stay in their queues while a client does not read its socket.
    pub fn grant_credit(&mut self, now: Time, on: ChannelId) {
        self.now = now;
        let before = self.channels.get_mut(&on).and_then(|it| it.credit.replace(DELIVERY_CREDIT));
        if before == Some(0) {
            self.resume_consumers(on);
            self.route_dead_letters();
        }
    }

    /// True if the channel gets nothing until [`Broker::grant_credit`] is called.
    pub fn lacks_credit(&self, channel: ChannelId) -> bool {
        self.channels.get(&channel).is_some_and(|channel| channel.credit == Some(0))
    }

    /// True if the channel's global prefetch or its credit is used up.
    pub fn is_channel_full(&self, channel: ChannelId) -> bool {
        self.channels.get(&channel).is_some_and(|channel| channel.is_full())
    }

    /// True if one prefetch limits all the channel's consumers together.
    pub fn has_global_prefetch(&self, channel: ChannelId) -> bool {
        self.channels.get(&channel).is_some_and(|channel| channel.shared_prefetch.is_some())
    }

    pub(crate) fn get(&mut self, on: ChannelId, method: &Get) -> AmqpResult {
        let id = self.find_readable_queue(on, &method.queue)?;
        self.renew_expiry(id);
        self.dispatch(id, Trigger::Get);
        let queue = self.queue_mut(id);
        queue.check(Request::Get)?;
        let Some(copy) = queue.pop() else {
            let queue = queue.address.clone();
            self.events.push(Event::FoundEmpty { channel: on, queue });
            self.send(on, Frame::GetEmpty);
            return Ok(());
        };
        let timeout = self.queue_timeout(id, None);
        let recipient = Recipient { channel: on, consumer: None, no_ack: method.no_ack, timeout };
        let delivery = self.deliver(id, copy, &recipient);
        let before_expiry = self.queues[&id].ready();
        self.dispatch(id, Trigger::BacklogChanged);

        let queue = &self.queues[&id];
        let message_count = if queue.kind.capabilities().counts_get_before_expiry && !method.no_ack
        {
            before_expiry
        } else {
            queue.ready()
        };
        self.send(on, Frame::GetOk { message_count, delivery });
        Ok(())
    }

    pub(crate) fn set_prefetch(&mut self, on: ChannelId, method: &Qos) {
        self.send(on, Frame::QosOk);
        let has_global_prefetch = self.rules().has_global_prefetch;
        let channel = self.channel_mut(on);
        let used =
            channel.shared_prefetch.take().map_or(channel.unacked.len(), |shared| shared.used);
        if !method.global || !has_global_prefetch {
            channel.prefetch = method.prefetch_count;
        } else if method.prefetch_count > 0 {
            channel.shared_prefetch =
                Some(SharedPrefetch { limit: method.prefetch_count.into(), used });
        }
        self.resume_consumers(on);
    }

    /// Resumes deliveries to a channel's consumers, when it may no longer be full.
    pub(crate) fn resume_consumers(&mut self, on: ChannelId) {
        let consumers = self.channels[&on].consumers.clone();
        for (tag, &id) in &consumers {
            self.queue_mut(id).consumers.release(None, on, tag, 0);
        }
        for &id in consumers.values() {
            self.dispatch(id, Trigger::Capacity);
        }
    }
}
