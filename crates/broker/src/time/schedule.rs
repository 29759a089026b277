//! A set of tasks, each of which is due at one time.

use std::cmp::Reverse;
use std::hash::Hash;

use priority_queue::PriorityQueue;
use rustc_hash::FxBuildHasher;

use super::Time;
use crate::snapshot::{Reader, Snapshot, Writer};

/// Up to this many tasks, a sorted list is faster than a heap with its index. Most runs have fewer.
const MOST_LISTED: usize = 16;

type Heap<T> = PriorityQueue<T, Reverse<(Time, T)>, FxBuildHasher>;

/// Tasks ordered by when they are due. Of tasks that are due together, the lesser comes first.
#[derive(Clone)]
pub struct Schedule<T> {
    /// All tasks while they are few, with the next one last. Otherwise empty.
    list: Vec<(Time, T)>,
    /// All tasks while they are many. Otherwise empty.
    heap: Heap<T>,
    /// When the first task is due. It is asked for several times in each step.
    next: Option<Time>,
}

impl<T: Copy + Ord + Hash> Default for Schedule<T> {
    fn default() -> Schedule<T> {
        Schedule { list: Vec::new(), heap: Heap::with_default_hasher(), next: None }
    }
}

impl<T: Copy + Ord + Hash> Schedule<T> {
    /// Schedules, moves or, without a time, cancels a task. Returns when it was due before.
    #[inline]
    pub fn set(&mut self, task: T, due: Option<Time>) -> Option<Time> {
        if !self.heap.is_empty() || self.list.len() == MOST_LISTED {
            return self.set_in_heap(task, due);
        }
        let index = self.list.iter().position(|(_, listed)| *listed == task);
        let before = index.map(|index| self.remove_listed(index));
        if let Some(due) = due {
            self.insert_listed((due, task));
        }
        self.next = self.list.last().map(|(due, _)| *due);
        before
    }

    /// Moves the entries one by one, which for so few is faster than a call to `memmove`.
    #[inline]
    fn remove_listed(&mut self, index: usize) -> Time {
        let (due, _) = self.list[index];
        (index + 1..self.list.len()).for_each(|later| self.list.swap(later - 1, later));
        self.list.pop();
        due
    }

    #[inline]
    fn insert_listed(&mut self, entry: (Time, T)) {
        let mut index = self.list.len();
        self.list.push(entry);
        while index > 0 && self.list[index - 1] < entry {
            self.list[index] = self.list[index - 1];
            index -= 1;
        }
        self.list[index] = entry;
    }

    #[inline(never)]
    fn set_in_heap(&mut self, task: T, due: Option<Time>) -> Option<Time> {
        while let Some(entry) = self.list.pop() {
            self.heap.push(entry.1, Reverse(entry));
        }
        let before = match due {
            Some(due) => self.heap.push(task, Reverse((due, task))),
            None => self.heap.remove(&task).map(|(_, before)| before),
        };
        self.after_heap_change();
        before.map(|Reverse((due, _))| due)
    }

    /// Goes back to the list only at half its size, so that the tasks do not move at every change.
    fn after_heap_change(&mut self) {
        if self.heap.len() <= MOST_LISTED / 2 {
            while let Some((_, Reverse(entry))) = self.heap.pop() {
                self.insert_listed(entry);
            }
        }
        self.next = self.peek().map(|(due, _)| due);
    }

    pub fn due(&self, task: T) -> Option<Time> {
        if self.heap.is_empty() {
            return self.list.iter().find(|(_, listed)| *listed == task).map(|(due, _)| *due);
        }
        self.heap.get_priority(&task).map(|Reverse((due, _))| *due)
    }

    pub fn peek(&self) -> Option<(Time, T)> {
        self.list.last().or_else(|| Some(&self.heap.peek()?.1.0)).copied()
    }

    #[inline]
    pub fn next(&self) -> Option<Time> {
        self.next
    }

    #[inline]
    pub fn pop(&mut self) -> Option<(Time, T)> {
        let Some(entry) = self.list.pop() else { return self.pop_from_heap() };
        self.next = self.list.last().map(|(due, _)| *due);
        Some(entry)
    }

    #[inline(never)]
    fn pop_from_heap(&mut self) -> Option<(Time, T)> {
        let (_, Reverse(entry)) = self.heap.pop()?;
        self.after_heap_change();
        Some(entry)
    }

    /// The scheduled tasks, in no particular order.
    pub fn tasks(&self) -> impl Iterator<Item = T> {
        let listed = self.list.iter().map(|(_, task)| *task);
        listed.chain(self.heap.iter().map(|(task, _)| *task))
    }
}

impl<T: Snapshot + Copy + Ord + Hash> Snapshot for Schedule<T> {
    fn write_to(&self, to: &mut Writer) {
        let mut rest = self.clone();
        to.write(&Vec::from_iter(std::iter::from_fn(|| rest.pop())));
    }

    fn read_from(from: &mut Reader) -> Self {
        from.items(|schedule: &mut Self, (due, task)| schedule.set(task, Some(due)))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use rand::{RngExt, SeedableRng};
    use rand_pcg::Pcg32;

    use super::*;
    use crate::time::Span;

    #[test]
    fn it_keeps_its_order_while_it_grows_and_shrinks() {
        let mut random = Pcg32::seed_from_u64(1);
        let (mut schedule, mut model) = (Schedule::default(), BTreeMap::new());
        let mut moves = 0;
        for step in 0..20_000 {
            let was_listed = schedule.heap.is_empty();
            let task = random.random_range(0..4 * MOST_LISTED);
            let due = Time::START + Span::micros(random.random_range(0..10));
            // The schedule grows and drains by turns.
            match random.random_range(0..6) + step / 100 % 2 * 4 {
                0..5 => assert_eq!(schedule.set(task, Some(due)), model.insert(task, due)),
                5 => assert_eq!(schedule.set(task, None), model.remove(&task)),
                _ => {
                    if let Some((due, task)) = schedule.pop() {
                        assert!(model.iter().all(|(&other, &at)| (due, task) <= (at, other)));
                        assert_eq!(model.remove(&task), Some(due));
                    }
                }
            }
            let first = model.iter().map(|(&task, &due)| (due, task)).min();
            assert_eq!((schedule.peek(), schedule.next()), (first, first.map(|(due, _)| due)));
            assert_eq!(schedule.due(task), model.get(&task).copied());
            assert_eq!(schedule.tasks().count(), model.len());
            moves += usize::from(was_listed != schedule.heap.is_empty());
        }
        assert!(moves > 10, "{moves}");
    }
}
