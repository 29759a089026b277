//! What a teacher makes and gets back: courses, help in writing a lesson, and marks.
//! `docs/teaching.md` is the guide.
//!
//! | file | its job |
//! | --- | --- |
//! | `course.rs`, `outline.rs` | The course file, and the edits of its chapters |
//! | `edits.rs` | The edits of a lesson's texts, goals and predictions |
//! | `review.rs` | Tries a lesson as it is written, with `dodges.rs`, and proposes goals from `tally.rs` |
//! | `facts.rs` | Turns what is on screen into expectations |
//! | `hand_in.rs`, `marks.rs`, `summary.rs`, `csv.rs` | A learner's file, its marks, and those of the class |

mod course;
mod csv;
mod dodges;
mod edits;
mod facts;
mod hand_in;
mod marks;
mod outline;
mod review;
mod summary;
mod tally;

pub use course::{Chapter, Course, CourseKey, FaultyLesson};
pub use dodges::Dodge;
pub use edits::{AssertionPlace, Bound, LessonEdit, LessonField};
pub use facts::Facts;
pub(crate) use facts::cue_on_screen;
pub use hand_in::{Answer, HandIn};
pub use marks::{Mark, MarkTable, MarkedLesson, Row, RowProblem, Submission, Verdict};
pub use outline::OutlineEdit;
pub use review::{Flaw, Review};
pub use summary::Missed;

/// The course that `#/teach` offers as a first look.
pub const SAMPLE_COURSE: &str = include_str!("../../../../content/sample-course.toml");

/// The id of a lesson that states none, in a course and in a hand-in.
const DEFAULT_LESSON_ID: &str = "lesson";
