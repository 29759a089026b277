//! What a stream does after a change: it serves its readers, and deletes old segments.

use crate::ids::{QueueId, Timer};
use crate::queue::Trigger;
use crate::{Broker, Frame, Loss};

impl Broker {
    pub(super) fn serve_readers(&mut self, id: QueueId, trigger: Trigger) {
        let now = self.now;
        if trigger == Trigger::Arrival {
            self.queue_mut(id).append_to_log(now);
        }
        while !self.is_overloaded()
            && let Some((recipient, mut copy)) = self.queue_mut(id).read_next()
        {
            // The stream keeps its own copy, so each reader gets a new one.
            copy.id = self.next_serial();
            self.load.hold(&copy.message);
            let delivery = self.deliver(id, copy, &recipient);
            if let Some((_, consumer_tag)) = recipient.consumer {
                self.send(recipient.channel, Frame::Deliver { consumer_tag, delivery });
            }
        }
        if let Some((deleted, next_check)) = self.queue_mut(id).apply_retention(now) {
            self.timers.set(Timer::MessageExpiry(id), next_check);
            for copy in deleted {
                self.lose(id, copy, Loss::Retention);
            }
        }
    }
}
