//! Everything that the broker waits for.

use std::collections::{BTreeMap, BTreeSet};

use super::ChannelId;
use super::queue::QueueId;
use crate::time::Time;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Timer {
    DiskWrite(ChannelId),
    MessageExpiry(QueueId),
    QueueExpiry(QueueId),
    AckTimeout(ChannelId),
}

#[derive(Clone, Default)]
pub(super) struct Timers {
    due: BTreeMap<Timer, Time>,
    in_order: BTreeSet<(Time, Timer)>,
}

impl Timers {
    /// Starts, moves or, without a time, stops a timer.
    pub fn set(&mut self, timer: Timer, due: Option<Time>) {
        let before = match due {
            Some(due) => self.due.insert(timer, due),
            None => self.due.remove(&timer),
        };
        if before != due {
            if let Some(before) = before {
                self.in_order.remove(&(before, timer));
            }
            self.in_order.extend(due.map(|due| (due, timer)));
        }
    }

    pub fn next(&self) -> Option<Time> {
        self.in_order.first().map(|&(due, _)| due)
    }

    pub fn pop(&mut self) -> Option<(Time, Timer)> {
        let (due, timer) = self.in_order.pop_first()?;
        self.due.remove(&timer);
        Some((due, timer))
    }
}
