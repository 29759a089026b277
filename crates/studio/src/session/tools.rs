//! Which controls the page shows. A lesson shows only those that it needs, and the course
//! introduces the others one at a time.

use super::{Route, Session};
use crate::lesson::LockedPart;
use crate::lesson::course::{COURSE, CourseLesson};
use crate::project::Phase;

/// A control, or a group of them, that a lesson may leave out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    /// Adding nodes, and tidying them.
    Add,
    Send,
    Faults,
    Speed,
    /// The link from the sentence under the diagram to the message's journey.
    Why,
    /// The event list, the ledger and the charts.
    Events,
    Advice,
}

/// The lesson from which on the course shows each tool.
const INTRODUCTIONS: [(Tool, &str, &str); 4] = [
    (Tool::Speed, "fifo", "introduce-speed"),
    (Tool::Why, "direct", "introduce-why"),
    (Tool::Events, "topic", "introduce-events"),
    (Tool::Advice, "acks", "introduce-advice"),
];

impl Session {
    pub fn shows(&self, tool: Tool) -> bool {
        let is_read_only = self.project.editor().is_read_only;
        if tool == Tool::Add && is_read_only || self.project.counts().is_some() {
            return false;
        }
        let Some(active) = self.project.lesson.as_ref().filter(|_| !self.shows_all_tools) else {
            return true;
        };
        if self.presentation.is_some() {
            return self.open_question().is_none();
        }
        if active.phase() < Phase::Working {
            return false;
        }
        let lesson = self.course_lesson();
        match tool {
            // An Add button that only some incidents have would be a hint.
            Tool::Add => active.adds_nodes || lesson.is_none_or(CourseLesson::is_incident),
            Tool::Send => active.content.free.contains(&LockedPart::Messages),
            Tool::Faults => active.content.free.contains(&LockedPart::Faults),
            _ => lesson.is_none_or(|lesson| is_introduced(tool, lesson)),
        }
    }

    /// True if the user has asked for every control, in lessons too.
    pub fn shows_all_tools(&self) -> bool {
        self.shows_all_tools
    }

    /// The id of the message that introduces the tool that is new in this lesson.
    pub fn introduction(&self) -> Option<&'static str> {
        let lesson = self.course_lesson()?;
        INTRODUCTIONS.iter().find(|(_, first, _)| *first == lesson.id).map(|(.., id)| *id)
    }

    fn course_lesson(&self) -> Option<&'static CourseLesson> {
        match self.route() {
            Route::Lesson(lesson) => Some(lesson),
            _ => None,
        }
    }
}

fn is_introduced(tool: Tool, lesson: &CourseLesson) -> bool {
    let mut so_far = COURSE.iter().rev().skip_while(|it| *it != lesson);
    so_far.any(|it| INTRODUCTIONS.iter().any(|&(of, first, _)| of == tool && first == it.id))
}
