//! What a learner has done in the course, and the file that carries it to another browser.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::stable_hash::stable_hash;
use hopscope_engine::scenario::{FileError, check_format, parse_as};

const FORMAT: u32 = 1;

/// The progress in each lesson, by the lesson's id. Ids that this version does not know are kept.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CourseProgress {
    format: u32,
    pub progress: BTreeMap<String, LessonProgress>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LessonProgress {
    pub solved: Option<Solved>,
    /// For each prediction, the option that was chosen, counted from 0.
    pub guesses: Vec<Option<usize>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Solved {
    /// The learner pressed "Show me".
    Shown,
    Alone,
}

impl LessonProgress {
    /// Merges imported progress into this. Nothing that was solved or guessed is lost.
    pub(crate) fn merge(&mut self, other: LessonProgress) {
        self.solved = self.solved.max(other.solved);
        if self.guesses.iter().all(Option::is_none) {
            self.guesses = other.guesses;
        }
    }
}

impl CourseProgress {
    pub(crate) fn new(progress: BTreeMap<String, LessonProgress>) -> CourseProgress {
        CourseProgress { format: FORMAT, progress }
    }

    pub(crate) fn is_progress(text: &str) -> bool {
        text.contains("\"progress\"")
            && serde_json::from_str::<BTreeMap<String, serde::de::IgnoredAny>>(text)
                .is_ok_and(|top| top.contains_key("progress"))
    }

    pub fn read(text: &str) -> Result<CourseProgress, FileError> {
        let read: CourseProgress = parse_as(text, FORMAT)?;
        check_format(read.format, FORMAT).map_err(|problem| problem.in_text(text))?;
        Ok(read)
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("progress is plain data")
    }
}

/// The id under which a lesson from a file or a link is stored: a hash of its text.
pub fn id_of_text(lesson: &str) -> String {
    format!("file-{:016x}", stable_hash(&lesson.replace("\r\n", "\n")))
}
