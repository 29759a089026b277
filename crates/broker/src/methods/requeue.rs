//! A delivery's way back into its queue: at once, after a delay, or not at all.

use crate::channel::Unacked;
use crate::ids::{QueueId, Timer};
use crate::queue::Trigger;
use crate::{Broker, ChannelId, DeathReason, Event, Hold, Loss, LostAt, Rank, RequeueReason};

impl Broker {
    /// Puts a delivery back in its queue. The caller must dispatch the queue afterwards.
    pub(crate) fn requeue(
        &mut self,
        channel: ChannelId,
        unacked: Unacked,
        why: RequeueReason,
        is_failure: bool,
    ) {
        let Unacked { queue: id, address, mut copy, .. } = unacked;
        if copy.in_stream {
            self.end_read(id, &copy);
            return self.events.push(Event::Requeued { channel, queue: address, copy, why });
        }
        (copy.returns, copy.redelivered) = (copy.returns.saturating_add(1), true);
        let requeued = |copy| Event::Requeued { channel, queue: address.clone(), copy, why };
        if !self.decrement_unacked(id) {
            self.events.push(requeued(copy.clone()));
            return self.lose_at(LostAt::Queue(address, copy), Loss::QueueDeleted);
        }
        let (now, rules, queue) = (self.now, self.rules(), self.queue_mut(id));
        if is_failure {
            queue.count_failure(&mut copy);
        }
        let count = if rules.counts_every_requeue { copy.returns } else { copy.failures };
        let is_past_limit = queue.settings.delivery_limit.is_some_and(|limit| count > limit);
        let delay = queue.settings.delayed_retry.and_then(|it| it.delay(is_failure, copy.failures));
        let until = delay.filter(|_| !is_past_limit).map(|delay| now + delay);
        copy.rank = match until {
            Some(until) => Rank::delayed(until),
            None => queue.rank_on_requeue(copy.rank, why == RequeueReason::Asked),
        };
        self.events.push(requeued(copy.clone()));
        if is_past_limit {
            self.dead_letter(id, copy, DeathReason::DeliveryLimit);
        } else if let Some(until) = until {
            let why = Hold::Delay(until);
            self.events.push(Event::Held { queue: address, copy: copy.clone(), why });
            self.queue_mut(id).held.delay(copy, until);
            self.set_retry_timer(id);
        } else {
            self.queue_mut(id).insert(copy);
        }
    }

    /// Makes the copies ready whose delay has ended.
    pub(crate) fn release_delayed(&mut self, id: QueueId) {
        while let Some(queue) = self.queues.get_mut(&id)
            && let Some(mut copy) = queue.held.release(self.now)
        {
            let from = copy.rank;
            copy.rank = queue.rank_on_requeue(from, false);
            self.events.push(Event::Released {
                queue: queue.address.clone(),
                copy: copy.clone(),
                from,
            });
            queue.insert(copy);
        }
        self.set_retry_timer(id);
        self.dispatch(id, Trigger::BacklogChanged);
    }

    fn set_retry_timer(&mut self, id: QueueId) {
        self.timers.set(Timer::DelayedRetry(id), self.queues[&id].held.next_release());
    }
}
