//! What a teacher can do with a course, and what a learner can.

use hopscope_broker::amqp::Name;
use hopscope_engine::examples::Example;
use hopscope_view::explain::Language;

use crate::lesson::course::CourseLesson;
use crate::storage::Slot;
use crate::teaching::{AssertionPlace, CourseKey, LessonEdit, LessonField, OutlineEdit};

/// Unless it names one, an action is about the draft and the lesson that the URL names.
#[derive(Clone, Debug, PartialEq)]
pub enum TeachAction {
    /// The time makes its id.
    NewCourse {
        unix_ms: u64,
        is_sample: bool,
    },
    Discard {
        draft: u32,
        is_confirmed: bool,
    },
    /// Downloads a draft as it is stored, with its solutions.
    Save(u32),
    SaveLesson,
    /// Downloads the drawing on screen, with its captions.
    SaveDrawing,
    Outline(OutlineEdit),
    /// Opens the dialog that offers what a lesson in this chapter can begin with.
    ChooseLesson(usize),
    AddLesson(usize, LessonSource),
    /// Chooses the language of the texts that are typed. `None` is for readers who have no other.
    WriteIn(Option<Language>),
    Type(TeachField, String),
    Edit(LessonEdit),
    /// Chooses the goal or the option that what is on screen is added to.
    AddTo(Option<AssertionPlace>),
    Story(StoryEdit),
    /// Does the next step of the review with this serial number.
    Review(u32),
}

#[derive(Clone, Debug, PartialEq)]
pub enum LessonSource {
    Blank,
    Drawing(Slot),
    Example(&'static Example),
    /// The course refers to it, and so has its translations.
    BuiltIn(&'static CourseLesson),
    CopyOf(&'static CourseLesson),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TeachField {
    CourseTitle,
    CourseText,
    ChapterTitle(usize),
    Lesson(LessonField),
    Caption(usize),
}

/// A caption is named by its index in the lesson's start.
#[derive(Clone, Debug, PartialEq)]
pub enum StoryEdit {
    /// Adds a caption at the moment on screen.
    Add,
    Remove(usize),
    ToggleHighlight(usize, Name),
    ToggleWait(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub enum CourseAction {
    /// Opens the dialog with the link and the file for learners.
    HandOut {
        has_solutions: bool,
    },
    DownloadHandOut,
    /// Opens the dialog in which a learner gives their name.
    HandIn,
    TypeName(String),
    DownloadHandIn,
    Present,
    /// Takes a course off the learner's list. Their work on it is kept.
    Forget(CourseKey),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MarkAction {
    /// Runs the programs of each answer that has any. The time is where their clocks start.
    RunCode {
        unix_ms: u64,
    },
    StopCode,
    DownloadCsv,
    Clear,
}
