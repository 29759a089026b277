//! A message's way through the broker, and the timers that move it on.

pub(crate) mod dead_letter;
pub(crate) mod dispatch;
pub(crate) mod timer;
