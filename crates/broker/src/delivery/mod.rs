//! A message's way through the broker, and the timers that move it on.

mod dead_letter;
mod dispatch;
pub(crate) mod enqueue;
mod timer;
