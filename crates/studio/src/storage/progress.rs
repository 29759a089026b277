//! Keeps the progress in the course. Each lesson has a key of its own, so tabs do not collide.

use serde::{Deserialize, Serialize};

use super::store::Store;
use crate::lesson::progress::{CourseProgress, LessonProgress, Solved};

const RECORD: &str = "hopscope/progress/";
const ATTEMPT: &str = "hopscope/attempt/";

/// What is stored about the learner's current try at a lesson. Reset starts a new try.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Attempt {
    pub(crate) has_seen_solution: bool,
    /// An earlier try has solved the lesson, and this one has not yet.
    pub(crate) is_repeat: bool,
}

/// Reads and writes each lesson's record and attempt.
pub struct ProgressStore<S>(pub S);

impl<S: Store> ProgressStore<S> {
    pub fn get(&self, lesson: &str) -> LessonProgress {
        self.read(lesson).flatten().unwrap_or_default()
    }

    /// `None` if nothing is stored, and `Some(None)` if what is stored cannot be read.
    fn read(&self, lesson: &str) -> Option<Option<LessonProgress>> {
        Some(serde_json::from_str(&self.0.get(&format!("{RECORD}{lesson}"))?).ok())
    }

    /// False if the storage is full or blocked. A lesson that another tab has solved stays solved,
    /// and a record that cannot be read, such as a newer version's, is left as it is.
    pub fn put(&mut self, lesson: &str, mut record: LessonProgress) -> bool {
        let Some(stored) = self.read(lesson).unwrap_or(Some(LessonProgress::default())) else {
            return true;
        };
        record.solved = record.solved.max(stored.solved);
        self.0.set(
            &format!("{RECORD}{lesson}"),
            &serde_json::to_string(&record).expect("a record is plain data"),
        )
    }

    /// If none is stored, a lesson that was solved with "Show me" counts as still showing that solution.
    pub(crate) fn attempt(&self, lesson: &str) -> Attempt {
        let stored = self.0.get(&format!("{ATTEMPT}{lesson}"));
        stored.and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_else(|| Attempt {
            has_seen_solution: self.get(lesson).solved == Some(Solved::Shown),
            is_repeat: false,
        })
    }

    /// False if the storage is full or blocked.
    pub fn put_attempt(&mut self, lesson: &str, attempt: Attempt) -> bool {
        let text = serde_json::to_string(&attempt).expect("an attempt is plain data");
        self.0.set(&format!("{ATTEMPT}{lesson}"), &text)
    }

    pub fn export(&self) -> CourseProgress {
        let keys = self.0.keys();
        let lessons = keys.iter().filter_map(|key| key.strip_prefix(RECORD));
        CourseProgress::new(
            lessons.filter_map(|id| Some((id.to_owned(), self.read(id)??))).collect(),
        )
    }

    /// Merges the progress into what is stored. False if the storage is full or blocked.
    pub fn import(&mut self, imported: CourseProgress) -> bool {
        imported.progress.into_iter().all(|(lesson, theirs)| {
            let mut record = self.get(&lesson);
            record.merge(theirs);
            self.put(&lesson, record)
        })
    }
}
