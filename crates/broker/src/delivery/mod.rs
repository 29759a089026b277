//! A message's way through the broker, and the timers that move it on.

mod ack_timeout;
pub(crate) mod at_least_once;
mod dead_letter;
pub(crate) mod delay;
mod dispatch;
mod enqueue;
pub(crate) mod origin;
mod queue_expiry;
mod read;
mod timer;
