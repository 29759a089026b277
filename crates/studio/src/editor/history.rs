//! Undo and redo, by keeping a copy of each version.

use std::collections::VecDeque;

#[derive(Clone)]
pub(crate) struct History<T> {
    past: VecDeque<T>,
    present: T,
    future: Vec<T>,
}

impl<T> History<T> {
    pub(crate) fn new(present: T) -> History<T> {
        History { past: VecDeque::new(), present, future: Vec::new() }
    }

    pub(crate) fn present(&self) -> &T {
        &self.present
    }

    /// The latest first.
    pub(crate) fn past(&self) -> impl Iterator<Item = &T> {
        self.past.iter().rev()
    }

    pub(crate) fn with_present(self, present: T) -> History<T> {
        History { present, ..self }
    }

    pub(crate) fn push(&mut self, next: T, most_undos: usize) {
        self.past.push_back(std::mem::replace(&mut self.present, next));
        self.past.drain(..self.past.len().saturating_sub(most_undos));
        self.future.clear();
    }

    /// Makes one step of the last two.
    pub(crate) fn merge_last_steps(&mut self) {
        if self.past.len() > 1 {
            self.past.pop_back();
        }
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub(crate) fn undo(&mut self) {
        if let Some(earlier) = self.past.pop_back() {
            self.future.push(std::mem::replace(&mut self.present, earlier));
        }
    }

    pub(crate) fn redo(&mut self) {
        if let Some(later) = self.future.pop() {
            self.past.push_back(std::mem::replace(&mut self.present, later));
        }
    }
}
