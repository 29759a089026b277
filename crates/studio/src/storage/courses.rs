//! Keeps courses as the texts of their files: a teacher's drafts, and those that a learner has opened.

use super::store::Store;
use crate::teaching::CourseKey;

const DRAFT: &str = "hopscope/teaching/";
const OPENED: &str = "hopscope/course/";
const ADDRESS: &str = "hopscope/course-address/";
const VERSION: &str = "hopscope/lesson-version/";

/// A `put` returns false if the storage is full or blocked.
pub(crate) struct CourseStore<S>(pub S);

impl<S: Store> CourseStore<S> {
    fn names_under<T>(&self, prefix: &str, parse: fn(&str) -> Option<T>) -> Vec<T> {
        self.0.keys().iter().filter_map(|key| parse(key.strip_prefix(prefix)?)).collect()
    }

    /// The numbers of the drafts, newest first.
    pub(crate) fn drafts(&self) -> Vec<u32> {
        let mut numbers = self.names_under(DRAFT, |number| number.parse::<u32>().ok());
        numbers.sort_unstable_by(|a, b| b.cmp(a));
        numbers
    }

    pub(crate) fn free_number(&self) -> u32 {
        self.drafts().first().map_or(1, |newest| newest.saturating_add(1))
    }

    pub(crate) fn draft(&self, number: u32) -> Option<String> {
        self.0.get(&format!("{DRAFT}{number}"))
    }

    pub(crate) fn put_draft(&mut self, number: u32, text: &str) -> bool {
        self.0.set(&format!("{DRAFT}{number}"), text)
    }

    pub(crate) fn remove_draft(&mut self, number: u32) {
        self.0.remove(&format!("{DRAFT}{number}"));
    }

    pub(crate) fn opened(&self) -> Vec<CourseKey> {
        self.names_under(OPENED, CourseKey::parse)
    }

    pub(crate) fn get(&self, key: CourseKey) -> Option<String> {
        self.0.get(&format!("{OPENED}{key}"))
    }

    pub(crate) fn put(&mut self, key: CourseKey, text: &str) -> bool {
        self.0.set(&format!("{OPENED}{key}"), text)
    }

    /// The course that was last fetched from this address.
    pub(crate) fn at_address(&self, address: &str) -> Option<CourseKey> {
        CourseKey::parse(&self.0.get(&format!("{ADDRESS}{address}"))?)
            .filter(|key| self.get(*key).is_some())
    }

    pub(crate) fn put_address(&mut self, address: &str, key: CourseKey) -> bool {
        self.0.set(&format!("{ADDRESS}{address}"), &key.to_string())
    }

    /// The version of the lesson with this progress id that the learner last opened.
    pub(crate) fn lesson_version(&self, lesson: &str) -> Option<String> {
        self.0.get(&format!("{VERSION}{lesson}"))
    }

    pub(crate) fn put_lesson_version(&mut self, lesson: &str, version: &str) -> bool {
        self.0.set(&format!("{VERSION}{lesson}"), version)
    }

    pub(crate) fn remove(&mut self, key: CourseKey) {
        self.0.remove(&format!("{OPENED}{key}"));
    }
}
