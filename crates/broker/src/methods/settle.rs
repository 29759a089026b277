//! `basic.ack`, `basic.nack`, `basic.reject` and `basic.recover`, and the ack timeout.

use crate::amqp::ReplyCode;
use crate::amqp::method::{Ack, Nack, Reject};
use crate::channel::{PublishMode, Unacked};
use crate::ids::QueueId;
use crate::ids::Timer;
use crate::queue::Trigger;
use crate::time::{Span, Time};
use crate::transaction::SettleKind;
use crate::{
    AmqpResult, Broker, ChannelId, Closing, DeathReason, Event, Frame, Loss, LostAt, RequeueReason,
};

/// What `basic.ack`, `basic.nack` and `basic.reject` have in common.
pub(crate) struct Settlement {
    tag: u64,
    multiple: bool,
    kind: SettleKind,
}

impl From<Ack> for Settlement {
    fn from(ack: Ack) -> Settlement {
        Settlement { tag: ack.delivery_tag, multiple: ack.multiple, kind: SettleKind::Ack }
    }
}

impl From<Nack> for Settlement {
    fn from(nack: Nack) -> Settlement {
        let kind = if nack.requeue { SettleKind::Requeue } else { SettleKind::Reject };
        Settlement { tag: nack.delivery_tag, multiple: nack.multiple, kind }
    }
}

impl From<Reject> for Settlement {
    fn from(Reject { delivery_tag, requeue }: Reject) -> Settlement {
        Nack { delivery_tag, multiple: false, requeue }.into()
    }
}

impl Broker {
    pub(crate) fn settle(
        &mut self,
        on: ChannelId,
        Settlement { tag, multiple, kind }: Settlement,
    ) -> AmqpResult {
        let channel = self.channel_mut(on);
        let unknown =
            || ReplyCode::PreconditionFailed.because(format!("unknown delivery tag {tag}"));
        let settled = if !multiple {
            let unacked = channel.unacked.remove(&tag).ok_or_else(unknown)?;
            if !matches!(channel.mode, PublishMode::Transactions(_)) {
                // The usual case is settled directly, to save allocating a list.
                let pushed = usize::from(unacked.consumer_tag.is_some());
                self.settle_in_queue(on, kind, unacked, true);
                self.release_shared_prefetch(on, pushed);
                self.set_ack_timer(on);
                return Ok(());
            }
            vec![unacked]
        } else if tag == 0 {
            channel.take_unacked(..)
        } else if channel.unacked.contains_key(&tag) {
            channel.take_unacked(..=tag)
        } else {
            return Err(unknown());
        };
        match &mut channel.mode {
            PublishMode::Transactions(transaction) => transaction.add_settlement(kind, settled),
            _ => self.settle_all(on, kind, settled),
        }
        self.set_ack_timer(on);
        Ok(())
    }

    pub(crate) fn recover(&mut self, on: ChannelId, requeue: bool) -> AmqpResult {
        if !requeue {
            return Err(ReplyCode::NotImplemented.because("requeue=false"));
        }
        self.send(on, Frame::RecoverOk);
        let unacked = self.channel_mut(on).take_unacked(..);
        self.settle_all(on, SettleKind::Requeue, unacked);
        self.set_ack_timer(on);
        Ok(())
    }

    /// Settles several deliveries. Like RabbitMQ, it passes them to each queue consumer by
    /// consumer.
    pub(crate) fn settle_all(
        &mut self,
        on: ChannelId,
        kind: SettleKind,
        mut settled: Vec<Unacked>,
    ) {
        let pushed = settled.iter().filter(|unacked| unacked.consumer_tag.is_some()).count();
        settled.sort_by_key(|unacked| {
            let by_rank = self
                .queues
                .get(&unacked.queue)
                .is_some_and(|queue| queue.kind.capabilities().settles_by_rank);
            let pull = unacked.consumer_tag.is_none().then_some(unacked.delivery_tag);
            (
                unacked.queue,
                unacked.consumer_tag.clone(),
                pull,
                by_rank.then_some(unacked.copy.rank.band),
            )
        });
        let mut settled = settled.into_iter().peekable();
        while let Some(unacked) = settled.next() {
            let has_more = unacked.consumer_tag.is_some()
                && settled.peek().is_some_and(|next| {
                    (next.queue, &next.consumer_tag) == (unacked.queue, &unacked.consumer_tag)
                });
            self.settle_in_queue(on, kind, unacked, !has_more);
        }
        self.release_shared_prefetch(on, pushed);
    }

    /// Settles one delivery. If it is the last of its consumer's batch, the queue dispatches.
    fn settle_in_queue(
        &mut self,
        on: ChannelId,
        kind: SettleKind,
        unacked: Unacked,
        is_last: bool,
    ) {
        let queue = Some(unacked.queue).filter(|id| self.queues.contains_key(id));
        let queue = queue.or_else(|| self.queue_ids.get(&unacked.address).copied());
        if let Some(id) = self.queue_for_stale_tag(on, &unacked) {
            match self.take_same_rank(on, id, &unacked) {
                Some((holder, other)) => self.settle_one(holder, kind, other),
                None if kind == SettleKind::Reject => self.crash_on_unknown_tag(id),
                None => {}
            }
        }
        self.settle_one(on, kind, unacked);
        let trigger =
            if kind == SettleKind::Requeue { Trigger::BacklogChanged } else { Trigger::Capacity };
        if let Some(id) = queue.filter(|_| is_last) {
            self.dispatch(id, trigger);
        }
    }

    fn release_shared_prefetch(&mut self, on: ChannelId, pushed: usize) {
        if let Some(shared) = &mut self.channel_mut(on).shared_prefetch {
            shared.used = shared.used.saturating_sub(pushed);
            self.resume_consumers(on);
        }
    }

    fn settle_one(&mut self, holder: ChannelId, kind: SettleKind, unacked: Unacked) {
        if let (Some(queue), Some(tag)) =
            (self.queues.get_mut(&unacked.queue), &unacked.consumer_tag)
        {
            queue.consumers.release(unacked.consumer, holder, tag, 1);
        }
        match kind {
            _ if unacked.is_settled => {}
            SettleKind::Ack => self.acknowledge(holder, unacked),
            SettleKind::Reject => self.reject(holder, unacked),
            SettleKind::Requeue => self.requeue(holder, unacked, RequeueReason::Asked),
        }
    }

    fn acknowledge(&mut self, channel: ChannelId, Unacked { queue, address, copy, .. }: Unacked) {
        self.decrement_unacked(queue);
        self.load.release(&copy.message);
        self.record_hop(|| Event::Acked { channel, queue: address, copy });
    }

    fn reject(&mut self, channel: ChannelId, Unacked { queue, address, copy, .. }: Unacked) {
        self.events.push(Event::Rejected { channel, queue: address.clone(), copy: copy.clone() });
        if self.decrement_unacked(queue) {
            self.dead_letter(queue, copy, DeathReason::Rejected);
        } else {
            self.lose_at(LostAt::Queue(address, copy), Loss::QueueDeleted);
        }
    }

    /// Puts a delivery back in its queue. The caller must dispatch the queue afterwards.
    pub(crate) fn requeue(&mut self, channel: ChannelId, unacked: Unacked, why: RequeueReason) {
        let Unacked { queue: id, address, mut copy, .. } = unacked;
        copy.returns = copy.returns.saturating_add(1);
        let exists = self.decrement_unacked(id);
        if exists {
            copy.rank = self.queue_mut(id).rank_on_requeue(copy.rank, why == RequeueReason::Asked);
        }
        self.events.push(Event::Requeued {
            channel,
            queue: address.clone(),
            copy: copy.clone(),
            why,
        });
        if !exists {
            self.lose_at(LostAt::Queue(address, copy), Loss::QueueDeleted);
        } else if self.queues[&id].settings.delivery_limit.is_some_and(|limit| copy.returns > limit)
        {
            self.dead_letter(id, copy, DeathReason::DeliveryLimit);
        } else {
            self.queue_mut(id).insert(copy);
        }
    }

    /// Lowers the queue's unacked count. Returns false if the queue has been deleted.
    fn decrement_unacked(&mut self, id: QueueId) -> bool {
        self.queues.get_mut(&id).map(|queue| queue.unacked -= 1).is_some()
    }

    fn ack_timeout(&self, queue: QueueId) -> Span {
        self.queues
            .get(&queue)
            .and_then(|queue| queue.settings.ack_timeout)
            .unwrap_or(self.config.ack_timeout)
    }

    /// The time of the channel's first periodic check that will find the delivery overdue.
    pub(crate) fn ack_deadline(&self, on: ChannelId, queue: QueueId, delivered: Time) -> Time {
        let opened = self.channels[&on].opened;
        let overdue = (delivered + self.ack_timeout(queue)).max(self.now);
        opened + (overdue - opened).max(Span::micros(1)).round_up_to(self.config.ack_check_every)
    }

    /// Sets the channel's ack timer. RabbitMQ checks only a channel's oldest delivery.
    pub(crate) fn set_ack_timer(&mut self, on: ChannelId) {
        let oldest = self.channels[&on].unacked.first();
        let deadline =
            oldest.map(|(_, oldest)| self.ack_deadline(on, oldest.queue, oldest.delivered));
        self.timers.set(Timer::AckTimeout(on), deadline);
    }

    pub(crate) fn time_out(&mut self, on: ChannelId) {
        let Some(oldest) = self.channels[&on].unacked.values().next() else { return };
        let timeout = self.ack_timeout(oldest.queue);
        if oldest.delivered + timeout > self.now {
            return self.set_ack_timer(on);
        }
        let error = ReplyCode::PreconditionFailed.because(format!(
            "delivery acknowledgement on channel {} timed out. Timeout value used: {} ms. \
             This timeout value can be configured, see consumers doc guide to learn more",
            on.number,
            timeout.as_millis()
        ));
        self.close_channel(on, Closing::AckTimeout(error));
    }
}
