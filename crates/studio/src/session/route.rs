//! The pages. They live in the URL's fragment, so that any static host can serve them.

use crate::lesson::course::{self, CourseLesson};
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
            _ => None,
        }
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
        )
    }

    /// The page in the header that this one belongs under.
    pub fn section(self) -> Route {
        match self {
            Route::Learn | Route::Lesson(_) | Route::Glossary | Route::Playlist => Route::Learn,
            Route::Examples | Route::Example(_) | Route::Comparison(..) => Route::Examples,
            Route::Sandbox | Route::Code | Route::Link => Route::Sandbox,
            Route::Front | Route::Search | Route::Live => self,
        }
    }
}
