//! Lessons: their files, and the judging of goals and predictions. `docs/lessons.md` is the reference.

pub mod course;
mod draft;
mod error;
mod file;
pub mod glossary;
mod goals;
mod locked;
mod patch;
pub mod progress;
pub mod prose;

use serde::Deserialize;

pub(crate) use error::OptionResult;
pub use error::{LessonError, Unsolved};
pub use file::is_lesson;
pub(crate) use goals::GoalChecker;
pub use goals::GoalState;
pub use locked::LockedPart;
pub(crate) use locked::has_same_programs;
pub(crate) use patch::replace_in_source;

use hopscope_broker::time::Span;
use hopscope_engine::scenario::{Expectation, Scenario};
use hopscope_view::explain::Words;
use patch::Patch;

/// A lesson, as its file has it. The texts are Markdown, which [`prose`] reads.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    #[serde(default = "file::newest_format")]
    format: u32,
    pub title: String,
    pub text: String,
    /// What the learner should do. It is hidden until the predictions are settled.
    #[serde(default)]
    pub task: String,
    #[serde(default)]
    pub hints: Vec<String>,
    /// The closing "what you saw".
    pub saw: String,
    /// How an older RabbitMQ differs.
    #[serde(default)]
    pub older: String,
    /// How a newer RabbitMQ differs.
    #[serde(default)]
    pub newer: String,
    /// A page to read next.
    pub link: Option<String>,
    /// The run is judged at this time, if it has not ended before.
    pub(crate) until: Option<Span>,
    /// The parts that the learner may change, although they are locked by default.
    #[serde(default)]
    pub free: Vec<LockedPart>,
    #[serde(default, rename = "prediction")]
    pub predictions: Vec<Prediction>,
    #[serde(rename = "goal")]
    pub goals: Vec<Assertion>,
    pub start: Scenario,
    solution: Patch,
    /// Plausible answers that must fail.
    #[serde(default, rename = "wrong")]
    wrong_answers: Vec<Patch>,
}

/// A question about the starting scenario.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prediction {
    pub question: String,
    #[serde(rename = "option")]
    pub options: Vec<Assertion>,
    /// Shown with the answer.
    pub because: String,
    /// The index of the one option that comes true in the simulation. With programs, only the run on
    /// screen tells: see [`ActiveLesson::answer`](crate::project::ActiveLesson::answer).
    #[serde(skip)]
    pub answer: usize,
}

/// A sentence, and what must happen in a run for it to be true.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Assertion {
    pub text: String,
    pub(crate) expect: Vec<Expectation>,
    /// If set, the assertion is checked on a separate run, of the drawing with this patch applied.
    variation: Option<Patch>,
}

impl Lesson {
    /// Such a lesson is not simulated when it is read, as only its reader may start a program.
    pub fn has_programs(&self) -> bool {
        !self.start.programs.is_empty() || !self.solution.program.is_empty()
    }

    pub fn solution(&self) -> Scenario {
        self.solution.applied_to(&self.start, &[]).expect("reading a lesson checks its solution")
    }

    pub fn wrong_answers(&self) -> impl Iterator<Item = Scenario> {
        self.wrong_answers.iter().filter_map(|wrong| wrong.applied_to(&self.start, &[]).ok())
    }

    /// Each text but the title, with the name of its attribute in a translation.
    pub fn texts_mut(&mut self) -> Vec<(String, &mut String)> {
        let named = [
            ("text", &mut self.text),
            ("task", &mut self.task),
            ("saw", &mut self.saw),
            ("older", &mut self.older),
            ("newer", &mut self.newer),
        ];
        let mut texts: Vec<_> =
            named.into_iter().map(|(name, text)| (name.to_owned(), text)).collect();
        texts.extend((1..).zip(&mut self.hints).map(|(n, hint)| (format!("hint-{n}"), hint)));
        texts.extend(
            (1..).zip(&mut self.goals).map(|(n, goal)| (format!("goal-{n}"), &mut goal.text)),
        );
        for (n, Prediction { question, options, because, .. }) in (1..).zip(&mut self.predictions) {
            texts.extend([(format!("question-{n}"), question), (format!("because-{n}"), because)]);
            texts.extend(
                (1..).zip(options).map(|(m, option)| (format!("option-{n}-{m}"), &mut option.text)),
            );
        }
        texts.retain(|(_, text)| !text.is_empty());
        texts
    }

    /// Replaces each text with its translation from the Fluent message `id`, if there is one.
    fn translate(&mut self, words: &Words, id: &str) {
        self.title = words.find(id, None).unwrap_or(std::mem::take(&mut self.title));
        for (attribute, text) in self.texts_mut() {
            *text = words.find(id, Some(&attribute)).unwrap_or(std::mem::take(text));
        }
    }
}
