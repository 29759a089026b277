//! The step that every change to a queue ends in: deliver, trim and expire.

use crate::amqp::Value;
use crate::broker::Broker;
use crate::channel::{DeliveryState, Unacked};
use crate::death::DeathReason;
use crate::event::Event;
use crate::flows::Passage;
use crate::frame::{Delivery, Frame};
use crate::ids::{QueueId, Timer};
use crate::message::MessageCopy;
use crate::queue::{DispatchStep, Overflow, Recipient, Trigger};
use crate::time::Time;

impl Broker {
    /// Delivers, trims and expires what the queue can, in the order that its kind prescribes.
    #[inline]
    pub(crate) fn dispatch(&mut self, id: QueueId, trigger: Trigger) {
        let Some(queue) = self.queues.get_mut(&id) else { return };
        if !std::mem::replace(&mut queue.is_changed, true) {
            self.changed_queues.push(id);
        }
        let steps = queue.steps(trigger);
        if !steps.is_empty() {
            self.take_steps(id, trigger, steps);
        }
    }

    fn take_steps(&mut self, id: QueueId, trigger: Trigger, steps: &[DispatchStep]) {
        let (mut queue, mut trimmed) = (&self.queues[&id], false);
        for step in steps {
            if let DispatchStep::Trim = step {
                trimmed = queue.is_over_limit() && queue.settings.overflow == Overflow::DropHead;
            }
            match step {
                DispatchStep::Trim | DispatchStep::ExpireIfTrimmed if !trimmed => continue,
                DispatchStep::ExpireIfAlone if queue.ready() != 1 => continue,
                DispatchStep::Deliver => self.deliver_ready(id, trigger),
                DispatchStep::Read => self.serve_readers(id, trigger),
                DispatchStep::Trim | DispatchStep::ForceTrim => self.trim(id),
                DispatchStep::CheckLimits => self.queue_mut(id).check_limits(),
                DispatchStep::Expire
                | DispatchStep::ExpireIfTrimmed
                | DispatchStep::ExpireIfAlone => self.expire(id),
            }
            queue = &self.queues[&id];
        }
    }

    /// Hands messages to consumers until either runs out.
    fn deliver_ready(&mut self, id: QueueId, trigger: Trigger) {
        while let Some(queue) = self.queues.get_mut(&id)
            && let Some((recipient, mut copy)) = queue.check_out(|on| self.channels[&on].is_full())
        {
            if trigger == Trigger::Arrival {
                queue.pass_through(&mut copy, &recipient);
            }
            let is_last = queue.ready() == 0 && queue.head_expires.is_none();
            let delivery = self.deliver(id, copy, &recipient);
            if let Some((_, consumer_tag)) = recipient.consumer {
                self.send(recipient.channel, Frame::Deliver { consumer_tag, delivery });
            }
            if !is_last {
                self.expire(id);
            }
        }
    }

    /// Drops messages from the head until the queue is within its length limits.
    fn trim(&mut self, id: QueueId) {
        while let Some(queue) = self.queues.get_mut(&id).filter(|queue| queue.is_over_limit())
            && let Some(copy) = queue.pop()
        {
            self.dead_letter(id, copy, DeathReason::MaxLength);
        }
    }

    /// Dead-letters expired messages at the head. An expired message behind a live one waits.
    fn expire(&mut self, id: QueueId) {
        let now = self.now;
        loop {
            let queue = self.queue_mut(id);
            match queue.pop_expired(now) {
                Ok(copy) => self.dead_letter(id, copy, DeathReason::Expired),
                Err(next) => {
                    if std::mem::replace(&mut queue.head_expires, next) != next {
                        self.timers.set(Timer::MessageExpiry(id), next);
                    }
                    return;
                }
            }
        }
    }

    /// Gives a copy that has left the backlog its delivery tag. The caller sends the frame.
    #[inline]
    pub(crate) fn deliver(
        &mut self,
        id: QueueId,
        mut copy: MessageCopy,
        to: &Recipient,
    ) -> Delivery {
        let (on, now) = (to.channel, self.now);
        self.count_passage(Passage::Delivered(id, on));
        let queue = self.queues.get_mut(&id).expect("the queue exists");
        let channel = self.channels.get_mut(&on).expect("the channel is open");
        let delivery_tag = channel.next_delivery_tag();
        if let Some(wait) = copy.first_wait(now) {
            queue.waits.record(wait);
        }
        if let (Some(credit), Some(_)) = (&mut channel.credit, &to.consumer) {
            *credit = credit.saturating_sub(1);
        }
        let mut ack_deadline = None;
        if to.no_ack {
            self.load.release(&copy.message);
        } else {
            queue.unacked += 1;
            if let (Some(shared), Some(_)) = (&mut channel.shared_prefetch, &to.consumer) {
                shared.used += 1;
            }
            let (consumer, consumer_tag) = to.consumer.clone().unzip();
            let deadline = to.timeout.map_or(Time::NEVER, |timeout| now + timeout);
            let unacked = Unacked {
                delivery_tag,
                queue: id,
                address: queue.address.clone(),
                consumer,
                consumer_tag,
                delivered: now,
                deadline,
                copy: copy.clone(),
                state: DeliveryState::Open,
            };
            channel.unacked.insert(delivery_tag, unacked);
            ack_deadline = Some(self.watch_delivery(on, id, deadline));
        }
        if copy.is_redelivered() && !self.is_overloaded() {
            self.add_count_headers(id, &mut copy);
        }
        if self.detail.deliveries {
            self.events.push(Event::Delivered {
                channel: on,
                queue: self.queues[&id].address.clone(),
                copy: copy.clone(),
                pulled: to.consumer.is_none(),
                ack_deadline,
            });
        }
        Delivery { delivery_tag, copy }
    }

    fn add_count_headers(&mut self, id: QueueId, copy: &mut MessageCopy) {
        let headers = self.queues[&id].count_headers(copy);
        for (header, count) in headers.into_iter().filter(|(_, count)| *count > 0) {
            self.load.add_to_step(copy.message.extra_bytes());
            copy.message.headers_mut().insert(header.into(), Value::long(count.into()));
        }
    }
}
