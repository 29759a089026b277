//! The pages. They live in the URL's fragment, so that any static host can serve them.

use crate::lesson::LessonDrawing;
use crate::lesson::course::{self, CourseLesson};
use crate::teaching::CourseKey;
use hopscope_engine::examples::{self, Example};
use hopscope_engine::link;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Route {
    /// `site/front.js` shows this page, so that a first visit does not wait for the app.
    Front,
    Learn,
    Lesson(&'static CourseLesson),
    Glossary,
    /// The choice of what to present.
    Playlist,
    /// The rest of the fragment holds the query.
    Search,
    Sandbox,
    /// A drawing of its own for programs, with the workspace.
    Code,
    Examples,
    Example(&'static Example),
    Comparison(&'static Example, &'static Example),
    /// The rest of the fragment holds a run or a lesson.
    Link,
    /// The run of the `hopscope serve` that the page came from.
    Live,
    /// A course that the learner has opened.
    Course(CourseKey),
    /// Its lesson with this index.
    CourseLesson(CourseKey, usize),
    /// The fragment's query has the address of a course's file.
    CourseAtUrl,
    /// The teacher's drafts of courses.
    Teach,
    /// The chapters and lessons of the draft with this number.
    Outline(u32),
    Author {
        draft: u32,
        lesson: usize,
        step: Step,
    },
    Marks(u32),
    /// One learner's run, by its place in the table of marks.
    Answer {
        draft: u32,
        row: usize,
        lesson: usize,
    },
}

/// A part of writing a lesson.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Start,
    Solution,
    WrongAnswer(usize),
    Goals,
    Predictions,
    Text,
    Story,
    /// The lesson as a learner gets it.
    Try,
}

impl Step {
    /// Those that have a tab, in their order.
    pub const TABS: [Step; 6] =
        [Step::Start, Step::Solution, Step::Goals, Step::Predictions, Step::Text, Step::Story];

    /// Its name in an address, and in the ids of its messages.
    pub fn name(self) -> &'static str {
        match self {
            Step::Start => "start",
            Step::Solution => "solution",
            Step::WrongAnswer(_) => "wrong",
            Step::Goals => "goals",
            Step::Predictions => "predictions",
            Step::Text => "text",
            Step::Story => "story",
            Step::Try => "try",
        }
    }

    /// The drawing that is on screen, and that edits go to.
    pub fn drawing(self) -> LessonDrawing {
        match self {
            Step::Solution | Step::Goals => LessonDrawing::Solution,
            Step::WrongAnswer(index) => LessonDrawing::WrongAnswer(index),
            _ => LessonDrawing::Start,
        }
    }
}

/// An address counts from 1.
fn index(number: &str) -> Option<usize> {
    number.parse::<usize>().ok()?.checked_sub(1)
}

impl Route {
    /// `None` if the fragment names no page.
    pub(super) fn parse(fragment: &str) -> Option<Route> {
        match fragment.trim_matches(['#', '/']).split('/').collect::<Vec<_>>()[..] {
            [""] => Some(Route::Front),
            ["sandbox"] => Some(Route::Sandbox),
            ["code"] => Some(Route::Code),
            ["learn"] => Some(Route::Learn),
            ["lesson", id] => course::find(id).map(Route::Lesson),
            ["glossary"] => Some(Route::Glossary),
            ["playlist"] => Some(Route::Playlist),
            ["search", ..] => Some(Route::Search),
            ["examples"] => Some(Route::Examples),
            ["example", id] => examples::find(id).map(Route::Example),
            ["compare", first, second] => {
                Some(Route::Comparison(examples::find(first)?, examples::find(second)?))
            }
            ["link", ..] => Some(Route::Link),
            ["live"] => Some(Route::Live),
            ["course"] => Some(Route::CourseAtUrl),
            ["course", key] => CourseKey::parse(key).map(Route::Course),
            ["course", key, lesson] => {
                Some(Route::CourseLesson(CourseKey::parse(key)?, index(lesson)?))
            }
            ["teach"] => Some(Route::Teach),
            ["teach", draft, ref rest @ ..] => Route::within_draft(draft.parse().ok()?, rest),
            _ => None,
        }
    }

    fn within_draft(draft: u32, parts: &[&str]) -> Option<Route> {
        let (lesson, step) = match *parts {
            [] => return Some(Route::Outline(draft)),
            ["marks"] => return Some(Route::Marks(draft)),
            ["marks", row, lesson] => {
                return Some(Route::Answer { draft, row: index(row)?, lesson: index(lesson)? });
            }
            [lesson, "wrong", number] => (lesson, Step::WrongAnswer(index(number)?)),
            [lesson, name] => {
                (lesson, Step::TABS.into_iter().chain([Step::Try]).find(|it| it.name() == name)?)
            }
            _ => return None,
        };
        Some(Route::Author { draft, lesson: index(lesson)?, step })
    }

    /// The number of the teacher's draft that the page is about.
    pub fn draft(self) -> Option<u32> {
        match self {
            Route::Outline(draft)
            | Route::Marks(draft)
            | Route::Author { draft, .. }
            | Route::Answer { draft, .. } => Some(draft),
            _ => None,
        }
    }

    /// True if the page edits a draft, whose history Undo then goes back in.
    pub fn edits_course(self) -> bool {
        matches!(self, Route::Outline(_))
            || matches!(self, Route::Author { step, .. } if step != Step::Try)
    }

    pub fn href(self) -> String {
        match self {
            Route::Front => "#/".to_owned(),
            Route::Learn => "#/learn".to_owned(),
            Route::Lesson(unit) => format!("#/lesson/{}", unit.id),
            Route::Glossary => "#/glossary".to_owned(),
            Route::Playlist => "#/playlist".to_owned(),
            Route::Search => "#/search/".to_owned(),
            Route::Sandbox => "#/sandbox".to_owned(),
            Route::Code => "#/code".to_owned(),
            Route::Examples => "#/examples".to_owned(),
            Route::Example(example) => format!("#/example/{}", example.id),
            Route::Comparison(first, second) => format!("#/compare/{}/{}", first.id, second.id),
            Route::Link => link::PREFIX.to_owned(),
            Route::Live => "#/live".to_owned(),
            Route::Course(key) => format!("#/course/{key}"),
            Route::CourseLesson(key, index) => format!("#/course/{key}/{}", index + 1),
            Route::CourseAtUrl => "#/course".to_owned(),
            Route::Teach => "#/teach".to_owned(),
            Route::Outline(draft) => format!("#/teach/{draft}"),
            Route::Author { draft, lesson, step: Step::WrongAnswer(index) } => {
                format!("#/teach/{draft}/{}/wrong/{}", lesson + 1, index + 1)
            }
            Route::Author { draft, lesson, step } => {
                format!("#/teach/{draft}/{}/{}", lesson + 1, step.name())
            }
            Route::Marks(draft) => format!("#/teach/{draft}/marks"),
            Route::Answer { draft, row, lesson } => {
                format!("#/teach/{draft}/marks/{}/{}", row + 1, lesson + 1)
            }
        }
    }

    /// True if the page shows a diagram and its run.
    pub fn shows_project(self) -> bool {
        !matches!(
            self,
            Route::Front
                | Route::Learn
                | Route::Glossary
                | Route::Playlist
                | Route::Search
                | Route::Examples
                | Route::Course(_)
                | Route::CourseAtUrl
                | Route::Teach
                | Route::Outline(_)
                | Route::Marks(_)
        )
    }

    /// The page in the header that this one belongs under.
    pub fn section(self) -> Route {
        match self {
            Route::Learn | Route::Lesson(_) | Route::Glossary | Route::Playlist => Route::Learn,
            Route::Examples | Route::Example(_) | Route::Comparison(..) => Route::Examples,
            Route::Sandbox | Route::Code | Route::Link => Route::Sandbox,
            Route::Course(_) | Route::CourseLesson(..) | Route::CourseAtUrl => Route::Learn,
            Route::Teach
            | Route::Outline(_)
            | Route::Author { .. }
            | Route::Marks(_)
            | Route::Answer { .. } => Route::Teach,
            Route::Front | Route::Search | Route::Live => self,
        }
    }
}
