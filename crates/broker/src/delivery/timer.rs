//! Everything that the broker waits for.

use crate::delivery::dispatch::Trigger;
use crate::queue::QueueId;
use crate::time::Time;
use crate::{Broker, ChannelId, Removal};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Timer {
    DiskWrite(ChannelId),
    MessageExpiry(QueueId),
    QueueExpiry(QueueId),
    AckTimeout(ChannelId),
}

impl Broker {
    pub fn next_deadline(&self) -> Option<Time> {
        self.timers.next()
    }

    /// Moves to the next deadline and does the one thing that is due first.
    pub fn fire_timer(&mut self) {
        let Some((due, timer)) = self.timers.pop() else { return };
        self.now = self.now.max(due);
        match timer {
            Timer::MessageExpiry(queue) => self.dispatch(queue, Trigger::Review),
            Timer::QueueExpiry(queue) => self.remove_queue(queue, Removal::Expired),
            Timer::AckTimeout(channel) => self.time_out(channel),
            Timer::DiskWrite(channel) => self.confirm_written(channel),
        }
        self.route_dead_letters();
    }
}
