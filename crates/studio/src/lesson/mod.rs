//! Lessons: their files, and the judging of goals and predictions. `docs/lessons.md` is the reference.

mod copies;
pub mod course;
mod difference;
mod draft;
mod drawings;
mod error;
mod file;
pub mod glossary;
mod goals;
mod locked;
mod merge;
mod patch;
pub mod progress;
pub mod prose;
mod sentence;
mod text;

use serde::{Deserialize, Serialize};

pub(crate) use difference::is_alike;
pub use drawings::LessonDrawing;
pub(crate) use error::OptionResult;
pub use error::{LessonError, Unsolved};
pub use file::is_lesson;
pub(crate) use file::{LONGEST_LIST, Trial, file_text};
pub(crate) use goals::GoalChecker;
pub use goals::GoalState;
pub use locked::LockedPart;
pub(crate) use locked::has_same_programs;
pub(crate) use patch::replace_in_source;
pub use sentence::sentence_of;
pub use text::LessonText;

use hopscope_broker::time::Span;
use hopscope_engine::scenario::{Expectation, Scenario};
use hopscope_view::explain::{Language, Words};
use patch::Patch;

/// A lesson, as its file has it. The texts are Markdown.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    /// Where an editor finds the schema, for a file in JSON.
    #[serde(rename = "$schema")]
    schema: Option<String>,
    #[serde(default = "file::newest_format")]
    format: u32,
    /// What a course's chapters and a learner's answers call it.
    pub id: Option<String>,
    /// True for a copy that needs no solution.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub for_learners: bool,
    pub title: LessonText,
    pub text: LessonText,
    /// What the learner should do. It is hidden until the predictions are settled.
    #[serde(default, skip_serializing_if = "LessonText::is_empty")]
    pub task: LessonText,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hints: Vec<LessonText>,
    /// The closing "what you saw".
    #[serde(default, skip_serializing_if = "LessonText::is_empty")]
    pub saw: LessonText,
    /// How an older RabbitMQ differs.
    #[serde(default, skip_serializing_if = "LessonText::is_empty")]
    pub older: LessonText,
    /// How a newer RabbitMQ differs.
    #[serde(default, skip_serializing_if = "LessonText::is_empty")]
    pub newer: LessonText,
    /// A page to read next.
    pub link: Option<String>,
    /// The run is judged at this time, if it has not ended before.
    pub until: Option<Span>,
    /// The parts that the learner may change, although they are locked by default.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub free: Vec<LockedPart>,
    #[serde(default, rename = "prediction", skip_serializing_if = "Vec::is_empty")]
    pub predictions: Vec<Prediction>,
    #[serde(rename = "goal")]
    pub goals: Vec<Assertion>,
    pub start: Scenario,
    solution: Option<Patch>,
    /// Plausible answers that must fail.
    #[serde(default, rename = "wrong", skip_serializing_if = "Vec::is_empty")]
    wrong_answers: Vec<Patch>,
}

/// A question about the starting scenario.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Prediction {
    /// Without it, the page asks what will happen.
    #[serde(default, skip_serializing_if = "LessonText::is_empty")]
    pub question: LessonText,
    #[serde(rename = "option")]
    pub options: Vec<Assertion>,
    /// Shown with the answer.
    #[serde(default, skip_serializing_if = "LessonText::is_empty")]
    pub because: LessonText,
    /// The index of the one option that comes true in the simulation. With programs, only the run on
    /// screen tells: see [`ActiveLesson::answer`](crate::project::ActiveLesson::answer).
    #[serde(skip)]
    pub answer: usize,
}

/// A sentence, and what must happen in a run for it to be true.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Assertion {
    /// Without it, the page words the expectations.
    #[serde(default, skip_serializing_if = "LessonText::is_empty")]
    pub text: LessonText,
    pub expect: Vec<Expectation>,
    /// If set, the assertion is checked on a separate run, of the drawing with this patch applied.
    variation: Option<Patch>,
}

impl Assertion {
    pub fn of(expectation: Expectation) -> Assertion {
        Assertion { text: LessonText::default(), expect: vec![expectation], variation: None }
    }
}

impl Lesson {
    /// A lesson that has no texts and no goals yet, and whose solution is its start.
    pub(crate) fn new(title: String, start: Scenario) -> Lesson {
        Lesson {
            schema: None,
            format: file::newest_format(),
            id: None,
            for_learners: false,
            title: title.into(),
            text: LessonText::default(),
            task: LessonText::default(),
            hints: Vec::new(),
            saw: LessonText::default(),
            older: LessonText::default(),
            newer: LessonText::default(),
            link: None,
            until: None,
            free: Vec::new(),
            predictions: Vec::new(),
            goals: Vec::new(),
            start,
            solution: Some(Patch::default()),
            wrong_answers: Vec::new(),
        }
    }

    /// Such a lesson is not simulated when it is read, as only its reader may start a program.
    pub fn has_programs(&self) -> bool {
        !self.start.programs.is_empty() || self.solution.as_ref().is_some_and(Patch::has_programs)
    }

    pub fn has_solution(&self) -> bool {
        self.solution.is_some()
    }

    /// The start, if the lesson has no solution.
    pub fn solution(&self) -> Scenario {
        self.drawing(LessonDrawing::Solution).expect("reading a lesson checks its solution")
    }

    pub fn wrong_answers(&self) -> impl Iterator<Item = Scenario> {
        self.wrong_answers.iter().filter_map(|wrong| wrong.applied_to(&self.start, &[]).ok())
    }

    /// Each text but the title, with the name of its attribute in a translation.
    pub fn texts_mut(&mut self) -> Vec<(String, &mut LessonText)> {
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

    /// Shows each text in this language, where the lesson has it.
    pub fn in_language(mut self, reader: Language) -> Lesson {
        self.title.show_in(reader);
        self.texts_mut().into_iter().for_each(|(_, text)| text.show_in(reader));
        self
    }

    /// Replaces each text with its translation from the Fluent message `id`, if there is one.
    fn translate(&mut self, words: &Words, id: &str) {
        words.find(id, None).into_iter().for_each(|title| self.title = title.into());
        for (attribute, text) in self.texts_mut() {
            words.find(id, Some(&attribute)).into_iter().for_each(|it| *text = it.into());
        }
    }
}
