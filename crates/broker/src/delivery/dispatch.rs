//! The one step that every change to a queue ends in: hand out, trim and expire.

use std::rc::Rc;

use crate::amqp::{Name, Value};
use crate::channel::Unacked;
use crate::delivery::timer::Timer;
use crate::queue::{Overflow, QueueId, QueueKind};
use crate::{Broker, ChannelId, DeathReason, Delivery, Event, Frame, MessageCopy};

/// What made a queue look at its messages. A classic queue checks its head only at some of these.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Trigger {
    Arrival,
    /// A consumer can take more.
    Room,
    /// Messages came back or left, a setting changed, or the head's time is up.
    Review,
}

impl Broker {
    /// Does all that the queue can do now.
    pub(crate) fn dispatch(&mut self, id: QueueId, trigger: Trigger) {
        let Some(queue) = self.queues.get(&id) else { return };
        let is_classic = queue.kind == QueueKind::Classic;
        if is_classic && trigger == Trigger::Room && queue.ready() == 0 {
            return;
        }
        if trigger == Trigger::Review {
            if is_classic {
                self.trim(id);
            }
            self.expire(id);
        }
        // An arrival is offered first, so a TTL or a length limit of zero means "now or never".
        self.hand_out(id, trigger);
        let trimmed = self.trim(id);
        // In a classic queue, a priority that overtakes a backlog becomes the head unchecked.
        if !is_classic || trimmed || (trigger == Trigger::Arrival && self.queues[&id].ready() == 1)
        {
            self.expire(id);
        }
        self.queue_mut(id).review_refusing();
    }

    fn hand_out(&mut self, id: QueueId, trigger: Trigger) {
        while let Some(queue) = self.queues.get_mut(&id).filter(|queue| queue.ready() > 0) {
            let channels = &self.channels;
            let Some(consumer) = queue.consumers.take_turn(|id| channels[&id].is_full()) else {
                return;
            };
            let Some(copy) = queue.store.pop() else { return };
            if trigger == Trigger::Arrival && consumer.no_ack {
                queue.store.reuse(copy.rank);
            }
            let delivery =
                self.deliver(consumer.channel, id, copy, Some(&consumer.tag), consumer.no_ack);
            self.send(consumer.channel, Frame::Deliver { consumer_tag: consumer.tag, delivery });
            self.expire(id);
        }
    }

    /// True if it dropped a message.
    pub(crate) fn trim(&mut self, id: QueueId) -> bool {
        let mut trimmed = false;
        loop {
            let queue = self.queue_mut(id);
            let must_drop = queue.settings.overflow == Overflow::DropHead && queue.is_over_limit();
            let Some(copy) = must_drop.then(|| queue.store.pop()).flatten() else { return trimmed };
            self.dead_letter(id, copy, DeathReason::MaxLength);
            trimmed = true;
        }
    }

    /// Only the head can expire: a message behind it waits, however old it is.
    fn expire(&mut self, id: QueueId) {
        let now = self.now;
        loop {
            let queue = self.queue_mut(id);
            let expires = queue.store.head().and_then(|head| head.expires);
            let Some(copy) = expires.filter(|&at| at <= now).and_then(|_| queue.store.pop()) else {
                if std::mem::replace(&mut queue.head_expires, expires) != expires {
                    self.timers.set(Timer::MessageExpiry(id), expires);
                }
                return;
            };
            self.dead_letter(id, copy, DeathReason::Expired);
        }
    }

    /// Pushed to the consumer with this tag or, without one, pulled.
    pub(crate) fn deliver(
        &mut self,
        on: ChannelId,
        id: QueueId,
        mut copy: MessageCopy,
        consumer_tag: Option<&Name>,
        no_ack: bool,
    ) -> Delivery {
        let now = self.now;
        let queue = self.queue_mut(id);
        queue.unacked += usize::from(!no_ack);
        let (address, kind) = (queue.address.clone(), queue.kind);
        let channel = self.channel_mut(on);
        let delivery_tag = channel.next_delivery_tag();
        let mut ack_deadline = None;
        if no_ack {
            self.load.release(&copy.message);
        } else {
            if let (Some(shared), Some(_)) = (&mut channel.shared_prefetch, consumer_tag) {
                shared.used += 1;
            }
            let unacked = Unacked {
                delivery_tag,
                queue: id,
                address: address.clone(),
                consumer_tag: consumer_tag.cloned(),
                delivered: now,
                copy: copy.clone(),
                is_spent: false,
            };
            channel.unacked.insert(delivery_tag, unacked);
            let is_oldest = channel.unacked.len() == 1;
            ack_deadline = Some(self.ack_deadline(on, id, now));
            if is_oldest {
                self.timers.set(Timer::AckTimeout(on), ack_deadline);
            } else {
                self.watch_acks(on);
            }
        }
        if kind == QueueKind::Quorum && copy.is_redelivered() && !self.is_overloaded() {
            self.load.add_to_step(copy.message.extra_bytes());
            let content = Rc::make_mut(&mut Rc::make_mut(&mut copy.message).content);
            content
                .properties
                .headers
                .insert("x-delivery-count".into(), Value::long(copy.returns.into()));
        }
        let pulled = consumer_tag.is_none();
        self.note_hop(|| Event::Delivered {
            channel: on,
            queue: address,
            copy: copy.clone(),
            pulled,
            ack_deadline,
        });
        Delivery { delivery_tag, copy }
    }
}
