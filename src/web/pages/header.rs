//! The bar at the top: the pages, undo, the menu, Present and Share.

use hopscope_studio::session::{DialogAction, PresentAction, Route, Session};
use yew::prelude::*;

use crate::web::controls::Ui;
use crate::web::stage::{docs_link, language_menu, main_menu, undo_and_redo};

const PAGES: [(Route, &str); 3] = [
    (Route::Learn, "nav-learn"),
    (Route::Examples, "nav-examples"),
    (Route::Sandbox, "nav-sandbox"),
];

pub fn header(ui: &Ui, session: &Session) -> Html {
    let (route, project) = (session.route(), session.project());
    let live = session.has_found_server().then_some((Route::Live, "live"));
    let teach = (route.section() == Route::Teach).then_some((Route::Teach, "nav-teach"));
    let links = live.into_iter().chain(PAGES).chain(teach).map(|(page, id)| html! { <a href={page.href()} aria-current={(page == route.section()).then_some("page")}>{ui.say(id)}</a> });
    html! {
        <header class="top">
            <a class="brand" href={Route::Front.href()}><span class="logo" /><span class="text">{"Hopscope"}</span></a>
            <nav class={teach.as_ref().map(|_| "with-teach")}>{for links}</nav>
            <div class="tools">
                if route.shows_project() || route.edits_course() { {undo_and_redo(ui, session)} }
                if !route.shows_project() {
                    {docs_link(ui, Some("wide-only"))}
                    {language_menu(ui)}
                }
                {main_menu(ui, session)}
                if route.shows_project() && project.lesson.is_none() && project.counts().is_none() && teach.is_none() {
                    {ui.button("quiet wide-only present", "present", PresentAction::Start)}
                    {ui.button("wide-only sharing", "share", DialogAction::OpenShare)}
                }
            </div>
        </header>
    }
}
