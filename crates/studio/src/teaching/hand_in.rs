//! The file that a learner hands in. It holds their work, and no verdict.

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use crate::lesson::Lesson;
use hopscope_engine::scenario::{
    FileError, ProgramLanguage, Scenario, check_format, parse_as, to_sparse_json,
};

const FORMAT: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct HandIn {
    format: u32,
    pub learner: String,
    /// The course's key, unless the work is for a lesson alone.
    pub course: Option<String>,
    /// One for each lesson that the learner has begun.
    pub answers: Vec<Answer>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Answer {
    /// The lesson's id.
    pub lesson: String,
    /// A hash of what the learner's copy judged the drawing by.
    pub version: String,
    /// For each prediction, the option that was chosen, counted from 0.
    #[serde(default)]
    pub guesses: Vec<Option<usize>>,
    /// True if the learner has pressed "Show me".
    #[serde(default)]
    pub saw_solution: bool,
    /// Which programs to run, in a lesson that has them in both languages.
    pub language: Option<ProgramLanguage>,
    /// It is read on its own, so that a broken one costs only its lesson.
    #[cfg_attr(feature = "schema", schemars(with = "Scenario"))]
    pub drawing: Json,
}

impl Answer {
    /// `chosen` is the learner's language at present. If they have written only in the other, that counts.
    pub(crate) fn new(lesson: &Lesson, drawing: &Scenario, chosen: ProgramLanguage) -> Answer {
        let written =
            drawing.programs.iter().filter(|it| lesson.start.program(&it.name) != Some(it));
        let written: Vec<_> = written.map(|program| program.language).collect();
        let language =
            written.first().filter(|_| !written.contains(&chosen)).copied().unwrap_or(chosen);
        Answer {
            lesson: lesson.id.clone().unwrap_or_else(|| super::DEFAULT_LESSON_ID.into()),
            version: lesson.version(),
            guesses: Vec::new(),
            saw_solution: false,
            language: lesson.has_programs().then_some(language),
            drawing: to_sparse_json(drawing),
        }
    }
}

impl HandIn {
    pub(crate) fn new(course: Option<String>, answers: Vec<Answer>) -> HandIn {
        HandIn { format: FORMAT, learner: String::new(), course, answers }
    }

    /// True if the text is meant as a hand-in.
    pub fn recognises(text: &str) -> bool {
        #[derive(Deserialize)]
        struct HandInKeys {
            answers: Option<IgnoredAny>,
        }
        text.contains("answers")
            && parse_as(text, FORMAT).is_ok_and(|HandInKeys { answers }| answers.is_some())
    }

    pub fn read(text: &str) -> Result<HandIn, FileError> {
        let read: HandIn = parse_as(text, FORMAT)?;
        check_format(read.format, FORMAT).map_err(|problem| problem.in_text(text))?;
        Ok(read)
    }

    pub fn to_json(&self) -> String {
        format!("{:#}\n", to_sparse_json(self))
    }
}
