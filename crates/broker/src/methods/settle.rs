//! `basic.ack`, `basic.nack`, `basic.reject` and `basic.recover`.

use crate::amqp::ReplyCode;
use crate::amqp::method::{Ack, Nack, Reject};
use crate::channel::{DeliveryState, PublishMode, Unacked};
use crate::ids::QueueId;
use crate::queue::Trigger;
use crate::transaction::SettleKind;
use crate::{
    AmqpResult, Broker, ChannelId, DeathReason, Event, Frame, Loss, LostAt, MessageCopy,
    RequeueReason, Rules,
};

/// What `basic.ack`, `basic.nack` and `basic.reject` have in common.
pub(crate) struct Settlement {
    tag: u64,
    multiple: bool,
    /// `None` for an ack.
    requeue: Option<bool>,
    is_basic_reject: bool,
}

impl From<Ack> for Settlement {
    fn from(Ack { delivery_tag: tag, multiple }: Ack) -> Settlement {
        Settlement { tag, multiple, requeue: None, is_basic_reject: false }
    }
}

impl From<Nack> for Settlement {
    fn from(Nack { delivery_tag: tag, multiple, requeue }: Nack) -> Settlement {
        Settlement { tag, multiple, requeue: Some(requeue), is_basic_reject: false }
    }
}

impl From<Reject> for Settlement {
    fn from(Reject { delivery_tag: tag, requeue }: Reject) -> Settlement {
        Settlement { tag, multiple: false, requeue: Some(requeue), is_basic_reject: true }
    }
}

impl Settlement {
    fn kind(&self, rules: &Rules) -> SettleKind {
        let Some(requeue) = self.requeue else { return SettleKind::Ack };
        let is_failure = if rules.counts_every_requeue { !requeue } else { self.is_basic_reject };
        if requeue { SettleKind::Requeue { is_failure } } else { SettleKind::Reject { is_failure } }
    }
}

impl Broker {
    pub(crate) fn settle(&mut self, on: ChannelId, settlement: Settlement) -> AmqpResult {
        let (tag, multiple) = (settlement.tag, settlement.multiple);
        let kind = settlement.kind(self.rules());
        let channel = self.channel_mut(on);
        let unknown =
            || ReplyCode::PreconditionFailed.because(format!("unknown delivery tag {tag}"));
        let settled = if !multiple {
            let unacked = channel.unacked.remove(&tag).ok_or_else(unknown)?;
            if !matches!(channel.mode, PublishMode::Transactions(_)) {
                // The usual case is settled directly, to save allocating a list.
                let pushed = usize::from(unacked.consumer_tag.is_some());
                let is_shared = channel.shared_prefetch.is_some();
                self.settle_in_queue(on, kind, unacked, true);
                if is_shared {
                    self.release_shared_prefetch(on, pushed);
                }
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
        let (mut unacked, kind) =
            (self.channel_mut(on).take_unacked(..), SettleKind::Requeue { is_failure: false });
        self.settle_reads(on, kind, &mut unacked);
        self.send(on, Frame::RecoverOk);
        self.settle_all(on, kind, unacked);
        self.set_ack_timer(on);
        Ok(())
    }

    /// Settles the deliveries that came from streams, and takes them off the list. A channel reads a
    /// stream itself, so the next deliveries come before its reply.
    pub(super) fn settle_reads(&mut self, on: ChannelId, kind: SettleKind, all: &mut Vec<Unacked>) {
        let reads: Vec<_> = all.iter().filter(|it| it.copy.in_stream).cloned().collect();
        if !reads.is_empty() {
            all.retain(|it| !it.copy.in_stream);
            self.settle_all(on, kind, reads);
        }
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
                None if matches!(kind, SettleKind::Reject { .. }) => self.crash_on_unknown_tag(id),
                None => {}
            }
        }
        self.settle_one(on, kind, unacked);
        let trigger = if kind.is_requeue() { Trigger::BacklogChanged } else { Trigger::Capacity };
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
        if unacked.state == DeliveryState::TimedOut {
            return self.settle_late(holder, unacked, kind.is_requeue());
        }
        if let (Some(queue), Some(tag)) =
            (self.queues.get_mut(&unacked.queue), &unacked.consumer_tag)
        {
            queue.consumers.release(unacked.consumer, holder, tag, 1);
        }
        match kind {
            _ if !unacked.is_open() => {}
            SettleKind::Ack => self.acknowledge(holder, unacked),
            SettleKind::Reject { is_failure } => self.reject(holder, unacked, is_failure),
            SettleKind::Requeue { is_failure } => {
                let is_counted = is_failure || self.rules().counts_every_requeue;
                let why = if is_counted { RequeueReason::Asked } else { RequeueReason::Nacked };
                self.requeue(holder, unacked, why, is_failure)
            }
        }
    }

    fn acknowledge(&mut self, channel: ChannelId, Unacked { queue, address, copy, .. }: Unacked) {
        self.decrement_unacked(queue);
        self.load.release(&copy.message);
        if self.detail.ends {
            self.events.push(Event::Acked { channel, queue: address, copy });
        }
    }

    fn reject(&mut self, channel: ChannelId, unacked: Unacked, is_failure: bool) {
        let Unacked { queue, address, mut copy, .. } = unacked;
        self.events.push(Event::Rejected { channel, queue: address.clone(), copy: copy.clone() });
        if copy.in_stream {
            self.end_read(queue, &copy);
        } else if self.decrement_unacked(queue) {
            if is_failure {
                self.queues[&queue].count_failure(&mut copy);
            }
            self.dead_letter(queue, copy, DeathReason::Rejected);
        } else {
            self.lose_at(LostAt::Queue(address, copy), Loss::QueueDeleted);
        }
    }

    /// Ends a delivery from a stream that was not acknowledged. Nothing comes back or is lost.
    pub(super) fn end_read(&mut self, stream: QueueId, copy: &MessageCopy) {
        self.decrement_unacked(stream);
        self.load.release(&copy.message);
    }

    /// Lowers the queue's unacked count. Returns false if the queue has been deleted.
    pub(super) fn decrement_unacked(&mut self, id: QueueId) -> bool {
        let Some(queue) = self.queues.get_mut(&id) else { return false };
        queue.unacked -= 1;
        if queue.unacked == 0 && queue.consumers.is_empty() {
            self.renew_expiry_on_settle(id);
        }
        true
    }
}
