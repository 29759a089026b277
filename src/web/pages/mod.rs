//! The header, and a page for each route.

mod course;
mod gallery;
mod glossary;
mod header;
mod marks;
mod no_server;
mod outline;
mod own_course;
mod playlist;
mod project;
mod search;
mod teach;

use hopscope_studio::Same;
use hopscope_studio::session::{Route, ServerStatus, Session};
use yew::prelude::*;

pub use header::header;

use crate::web::controls::Ui;
use gallery::Gallery;
use playlist::Playlist;
use search::Search;

pub fn page(ui: &Ui, session: &Session) -> Html {
    match session.route() {
        Route::Examples => {
            html! { <Gallery ui={ui.clone()} drawings={Same(session.saved_drawings().clone())} /> }
        }
        Route::Learn => {
            course::page(ui, &session.opened_courses(), |lesson| session.solved(lesson))
        }
        Route::Course(_) => own_course::page(ui, session),
        Route::CourseAtUrl => html! { <main /> },
        Route::Teach => teach::page(ui, &session.drafts()),
        Route::Outline(draft) => outline::page(ui, session, draft),
        Route::Marks(draft) => marks::page(ui, session, draft),
        Route::Glossary => glossary::page(ui),
        Route::Playlist => {
            html! { <Playlist ui={ui.clone()} chosen={session.playlist().to_vec()} /> }
        }
        Route::Search => html! { <Search ui={ui.clone()} query={session.search_query()} /> },
        _ => match session.live().map(|live| live.status) {
            Some(ServerStatus::Awaited) => html! { <main /> },
            Some(ServerStatus::Missing) => no_server::page(ui),
            _ => project::page(ui, session),
        },
    }
}
