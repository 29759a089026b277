//! Fires the broker's timers.

use crate::Broker;
use crate::ids::Timer;
use crate::queue::Trigger;
use crate::time::Time;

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
            Timer::DelayedRetry(queue) => self.release_delayed(queue),
            Timer::DelayedMessage => self.end_delay(),
            Timer::DeadLetterRetry(queue) => return self.retry_dead_letters(queue),
            Timer::QueueExpiry(queue) => self.expire_queue(queue),
            Timer::AckTimeout(channel) => self.time_out(channel),
            Timer::Shovel(index) => self.run_shovel(index),
            Timer::DiskWrite(channel) => self.confirm_written(channel),
        }
        self.route_dead_letters();
    }
}
