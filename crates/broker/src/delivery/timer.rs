//! Fires the broker's timers.

use crate::ids::Timer;
use crate::queue::Trigger;
use crate::time::Time;
use crate::{Broker, Removal};

impl Broker {
    /// When the next timer is due, if there is one.
    pub fn next_deadline(&self) -> Option<Time> {
        self.timers.next()
    }

    /// Moves the clock to the next deadline, and fires the one timer that is due first.
    pub fn fire_timer(&mut self) {
        let Some((due, timer)) = self.timers.pop() else { return };
        self.now = self.now.max(due);
        match timer {
            Timer::MessageExpiry(queue) => self.dispatch(queue, Trigger::BacklogChanged),
            Timer::QueueExpiry(queue) => self.remove_queue(queue, Removal::Expired),
            Timer::AckTimeout(channel) => self.time_out(channel),
            Timer::DiskWrite(channel) => self.confirm_written(channel),
        }
        self.route_dead_letters();
    }
}
