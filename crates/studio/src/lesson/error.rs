//! What can be wrong with a lesson or a course, and why an answer does not solve one.

use hopscope_broker::error_enum;
use hopscope_broker::wording::{Quoted, ToVariable, ToWording, Variable};
use hopscope_engine::scenario::{Hint, ScenarioError};
use hopscope_engine::sim::{ExpectationStatus, RunError};

use super::{GoalState, LockedPart};

error_enum! {
    pub enum LessonError {
        TooLarge { kilobytes: usize } = "error-lesson-too-large",
        ListLength { least: usize, most: usize } = "error-list-length",
        LinkNotWeb = "error-link-not-web",
        UnknownTerm { term: String } = "error-unknown-term",
        NothingToRemove { section: &'static str } = "error-nothing-to-remove",
        SolutionFails { why: Unsolved } = "error-solution-fails",
        StartSolves = "error-start-solves",
        WrongAnswerSolves = "error-wrong-answer-solves",
        NotOneOption { options: Vec<OptionResult> } = "error-not-one-option",
        RunTooLong { events: usize } = "error-lesson-run-too-long",
        VariationWithPrograms = "error-variation-with-programs",
        NotOnceInProgram { text: Quoted } = "error-not-once-in-program",
        FaultyReplace = "error-replace",
        FaultyUnset = "error-unset",
        NoSolution = "error-no-solution",
        CourseTooLarge { megabytes: usize, lessons: usize } = "error-course-too-large",
        NoId = "error-lesson-without-id",
        RepeatedId { id: Quoted } = "error-repeated-lesson",
        UnknownId { id: Quoted, hint: Option<Hint> } = "error-unknown-lesson-id",
        NotInChapter { id: Quoted } = "error-lesson-in-no-chapter",
        NoLessons = "error-no-lessons",
    }
    wraps {
        Scenario(ScenarioError),
        Run(RunError),
    }
}

error_enum! {
    /// Why a scenario does not solve a lesson.
    pub enum Unsolved {
        ChangesLockedPart { part: LockedPart } = "error-changes-locked-part",
        /// The first goal that is not met, counted from 1.
        Goal { number: usize, state: Box<GoalState> } = "error-goal",
    }
}

error_enum! {
    /// Whether an option of a prediction came true.
    pub(crate) enum OptionResult {
        Option { number: usize, state: GoalState } = "error-option",
    }
}

error_enum! {
    enum PlainState {
        Met = "error-assertion-true",
        VariationCannotRun = "error-variation-cannot-run",
    }
}

/// Worded to follow "goal 2" or "option 2".
impl ToVariable for GoalState {
    fn to_variable(&self) -> Variable {
        match (&self.obstacle, self.status) {
            (Some(result), _) => Variable::Message(result.to_wording()),
            (None, ExpectationStatus::Met) => PlainState::Met.to_variable(),
            (None, _) => PlainState::VariationCannotRun.to_variable(),
        }
    }
}

impl ToVariable for LockedPart {
    fn to_variable(&self) -> Variable {
        Variable::Text(self.to_string())
    }
}
