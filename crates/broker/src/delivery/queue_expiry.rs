//! `x-expires`: deletes a queue that has gone unused.

use crate::ids::{QueueId, Timer};
use crate::{Broker, Removal};

impl Broker {
    /// Starts the countdown again, as the queue has been used.
    pub(crate) fn renew_expiry(&mut self, id: QueueId) {
        let now = self.now;
        self.queue_mut(id).last_used = Some(now);
        self.set_expiry_timer(id);
    }

    pub(crate) fn renew_expiry_on_declare(&mut self, id: QueueId) {
        if self.checks_expiry_now_and_then(id) {
            self.set_expiry_timer(id)
        } else {
            self.renew_expiry(id)
        }
    }

    /// Called when a queue without consumers has had its last delivery settled.
    pub(crate) fn renew_expiry_on_settle(&mut self, id: QueueId) {
        if self.checks_expiry_now_and_then(id) {
            self.renew_expiry(id);
        }
    }

    pub(crate) fn apply_policy_to_expiry(&mut self, id: QueueId) {
        if self.rules().policy_stops_expiry {
            self.queue_mut(id).last_used = None;
        }
        self.renew_expiry_on_declare(id);
    }

    pub(super) fn expire_queue(&mut self, id: QueueId) {
        if self.queues[&id].unacked == 0 || !self.checks_expiry_now_and_then(id) {
            self.remove_queue(id, Removal::Expired);
        }
    }

    fn checks_expiry_now_and_then(&self, id: QueueId) -> bool {
        self.queues[&id].kind.capabilities().checks_expiry_every.is_some()
    }

    /// The countdown runs only while there is no consumer.
    fn set_expiry_timer(&mut self, id: QueueId) {
        let queue = &self.queues[&id];
        let limit = queue.settings.expires.filter(|_| queue.consumers.is_empty());
        let due = queue.last_used.zip(limit).map(|(used, limit)| (used + limit).max(self.now));
        let due = match queue.kind.capabilities().checks_expiry_every {
            Some(step) => due.map(|due| queue.created.next_tick(step, due)),
            None => due,
        };
        self.timers.set(Timer::QueueExpiry(id), due);
    }
}
