//! The deadline for an ack.
//!
//! In 4.2 a channel looks at its oldest delivery now and then, and closes if that is overdue. In
//! 4.3 a quorum queue takes each delivery back at its deadline, and cancels the consumer.

use crate::amqp::ReplyCode;
use crate::channel::{DeliveryState, Unacked};
use crate::ids::{QueueId, Timer};
use crate::queue::{Queue, Trigger};
use crate::time::{Span, Time};
use crate::{Broker, ChannelId, Closing, Event, Frame, RequeueReason};

impl Broker {
    /// How long a delivery from the queue may stay unacknowledged, if it [can time
    /// out](Queue::can_time_out).
    pub fn ack_timeout(&self, queue: &Queue) -> Span {
        queue.settings.ack_timeout.unwrap_or(self.config.ack_timeout)
    }

    /// A delivery may outlast its queue, and then has the broker's timeout.
    fn ack_timeout_by_id(&self, id: QueueId) -> Span {
        self.queues.get(&id).map_or(self.config.ack_timeout, |queue| self.ack_timeout(queue))
    }

    /// After how long the queue itself takes a delivery back, if it does. `asked` is the consumer's
    /// own `x-consumer-timeout`.
    pub(crate) fn queue_timeout(&self, id: QueueId, asked: Option<i64>) -> Option<Span> {
        let rules = self.rules();
        let is_timed = !rules.channel_checks_ack_timeout && self.queues[&id].can_time_out(rules);
        let asked = asked.map(|millis| Span::millis(millis as u64).min(Span::MAX));
        is_timed.then(|| asked.unwrap_or_else(|| self.ack_timeout_by_id(id).min(Span::MAX)))
    }

    /// Sets the channel's timer for a new delivery, and returns when that delivery times out.
    pub(crate) fn watch_delivery(&mut self, on: ChannelId, queue: QueueId, deadline: Time) -> Time {
        let timer = Timer::AckTimeout(on);
        if !self.rules().channel_checks_ack_timeout {
            if deadline < Time::NEVER && self.timers.due(timer).is_none_or(|due| deadline < due) {
                self.timers.set(timer, Some(deadline));
            }
            return deadline;
        }
        let check = self.first_overdue_check(on, queue, self.now);
        if self.channels[&on].unacked.len() == 1 {
            self.timers.set(timer, Some(check));
        } else {
            self.set_ack_timer(on);
        }
        check
    }

    /// The time of the channel's first periodic check that will find the delivery overdue.
    pub(crate) fn first_overdue_check(
        &self,
        on: ChannelId,
        queue: QueueId,
        delivered: Time,
    ) -> Time {
        let overdue = (delivered + self.ack_timeout_by_id(queue)).max(self.now);
        self.channels[&on].opened.next_tick(self.config.ack_check_every, overdue)
    }

    /// Sets the channel's timer after deliveries were settled. A queue's deadline that is no longer
    /// needed may stay, as finding the next would take a search.
    #[inline]
    pub(crate) fn set_ack_timer(&mut self, on: ChannelId) {
        let is_checked = self.rules().channel_checks_ack_timeout;
        if is_checked || self.timers.next().is_some() {
            self.move_ack_timer(on, is_checked);
        }
    }

    fn move_ack_timer(&mut self, on: ChannelId, is_checked: bool) {
        let channel = &self.channels[&on];
        let due = match channel.unacked.first() {
            Some((_, oldest)) if is_checked => {
                Some(self.first_overdue_check(on, oldest.queue, oldest.delivered))
            }
            None if is_checked || channel.uncommitted().next().is_none() => None,
            _ => return,
        };
        self.timers.set(Timer::AckTimeout(on), due);
    }

    pub(super) fn time_out(&mut self, on: ChannelId) {
        if !self.rules().channel_checks_ack_timeout {
            return self.take_back_overdue(on);
        }
        let Some(oldest) = self.channels[&on].unacked.values().next() else { return };
        let timeout = self.ack_timeout_by_id(oldest.queue);
        if oldest.delivered + timeout > self.now {
            return self.set_ack_timer(on);
        }
        self.close_for_timeout(on, timeout.as_millis() as i64);
    }

    fn close_for_timeout(&mut self, on: ChannelId, millis: i64) {
        let error = ReplyCode::PreconditionFailed.because(format!(
            "delivery acknowledgement on channel {} timed out. Timeout value used: {millis} ms. \
             This timeout value can be configured, see consumers doc guide to learn more",
            on.number,
        ));
        self.close_channel(on, Closing::AckTimeout(error));
    }

    /// Requeues the channel's overdue deliveries, and cancels their consumers. The channel closes
    /// if one has no consumer to cancel.
    fn take_back_overdue(&mut self, on: ChannelId) {
        let overdue = self.mark_overdue(on);
        let (mut cancelled, mut queues, mut must_close) = (Vec::new(), Vec::new(), false);
        for unacked in overdue {
            let (id, consumers) = (unacked.queue, &self.channels[&on].consumers);
            match unacked.consumer_tag.clone().filter(|tag| consumers.contains_key(tag)) {
                None => must_close = true,
                Some(consumer_tag) => {
                    self.queue_mut(id).consumers.time_out(on, &consumer_tag);
                    if !cancelled.contains(&consumer_tag) {
                        cancelled.push(consumer_tag.clone());
                        let queue = unacked.address.clone();
                        self.events.push(Event::TimedOut { channel: on, queue });
                        self.send(on, Frame::Cancel { consumer_tag });
                    }
                }
            }
            self.requeue(on, unacked, RequeueReason::TimedOut, false);
            queues.extend((!queues.contains(&id)).then_some(id));
        }
        if must_close {
            self.close_for_timeout(on, -1);
        }
        for id in queues {
            self.dispatch(id, Trigger::BacklogChanged);
        }
    }

    /// Marks the overdue deliveries as timed out and returns them. Sets the timer for the others.
    fn mark_overdue(&mut self, on: ChannelId) -> Vec<Unacked> {
        let is_watched = |it: &&Unacked| {
            it.is_open() && it.deadline < Time::NEVER && self.queues.contains_key(&it.queue)
        };
        let channel = &self.channels[&on];
        let watched = channel.uncommitted().chain(channel.unacked.values()).filter(is_watched);
        let overdue: Vec<_> =
            watched.clone().filter(|it| it.deadline <= self.now).cloned().collect();
        let next = watched.map(|it| it.deadline).filter(|&deadline| deadline > self.now).min();
        self.timers.set(Timer::AckTimeout(on), next);
        for Unacked { delivery_tag, .. } in &overdue {
            if let Some(unacked) = self.channel_mut(on).delivery_mut(*delivery_tag) {
                unacked.state = DeliveryState::TimedOut;
            }
        }
        overdue
    }

    /// Settles a delivery whose copy the queue has taken back.
    pub(crate) fn settle_late(&mut self, channel: ChannelId, late: Unacked, was_requeued: bool) {
        if let (Some(queue), Some(consumer)) = (self.queues.get_mut(&late.queue), late.consumer) {
            queue.consumers.settle_late(consumer, was_requeued);
        }
        self.events.push(Event::SettledLate { channel, queue: late.address, copy: late.copy });
    }
}
