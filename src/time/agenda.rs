//! Things to do, each at one time.

use std::collections::{BTreeMap, BTreeSet};

use super::Time;

/// Of tasks that are due together, the lesser comes first.
#[derive(Clone)]
pub struct Agenda<T> {
    due: BTreeMap<T, Time>,
    in_order: BTreeSet<(Time, T)>,
}

impl<T> Default for Agenda<T> {
    fn default() -> Agenda<T> {
        Agenda { due: BTreeMap::new(), in_order: BTreeSet::new() }
    }
}

impl<T: Copy + Ord> Agenda<T> {
    /// Plans, moves or, without a time, cancels a task. Returns when it was due before.
    pub fn set(&mut self, task: T, due: Option<Time>) -> Option<Time> {
        let before = match due {
            Some(due) => self.due.insert(task, due),
            None => self.due.remove(&task),
        };
        if before != due {
            if let Some(before) = before {
                self.in_order.remove(&(before, task));
            }
            self.in_order.extend(due.map(|due| (due, task)));
        }
        before
    }

    pub fn due(&self, task: T) -> Option<Time> {
        self.due.get(&task).copied()
    }

    pub fn peek(&self) -> Option<(Time, T)> {
        self.in_order.first().copied()
    }

    pub fn next(&self) -> Option<Time> {
        self.peek().map(|(due, _)| due)
    }

    pub fn pop(&mut self) -> Option<(Time, T)> {
        let (due, task) = self.in_order.pop_first()?;
        self.due.remove(&task);
        Some((due, task))
    }

    pub fn tasks(&self) -> impl Iterator<Item = T> {
        self.due.keys().copied()
    }
}
