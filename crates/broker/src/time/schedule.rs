//! A set of tasks, each of which is due at one time.

use std::cmp::Reverse;
use std::hash::Hash;

use priority_queue::PriorityQueue;
use rustc_hash::FxBuildHasher;

use super::Time;

/// Tasks ordered by when they are due. Of tasks that are due together, the lesser comes first.
#[derive(Clone)]
pub struct Schedule<T>(PriorityQueue<T, Reverse<(Time, T)>, FxBuildHasher>);

impl<T: Copy + Ord + Hash> Default for Schedule<T> {
    fn default() -> Schedule<T> {
        Schedule(PriorityQueue::with_default_hasher())
    }
}

impl<T: Copy + Ord + Hash> Schedule<T> {
    /// Schedules, moves or, without a time, cancels a task. Returns when it was due before.
    pub fn set(&mut self, task: T, due: Option<Time>) -> Option<Time> {
        let before = match due {
            Some(due) => self.0.push(task, Reverse((due, task))),
            None => self.0.remove(&task).map(|(_, before)| before),
        };
        before.map(|Reverse((due, _))| due)
    }

    pub fn due(&self, task: T) -> Option<Time> {
        self.0.get_priority(&task).map(|Reverse((due, _))| *due)
    }

    pub fn peek(&self) -> Option<(Time, T)> {
        self.0.peek().map(|(_, Reverse(entry))| *entry)
    }

    pub fn next(&self) -> Option<Time> {
        self.peek().map(|(due, _)| due)
    }

    pub fn pop(&mut self) -> Option<(Time, T)> {
        self.0.pop().map(|(_, Reverse(entry))| entry)
    }

    /// The scheduled tasks, in no particular order.
    pub fn tasks(&self) -> impl Iterator<Item = T> {
        self.0.iter().map(|(task, _)| *task)
    }
}
