//! The page with a diagram: the sandbox, an example, a lesson that is taken or written, a comparison or a server's run.

use hopscope_studio::project::Phase;
use hopscope_studio::session::{Session, Step};
use yew::prelude::*;

use crate::web::controls::Ui;
use crate::web::stage::stage;
use crate::web::workspace::workspace;
use crate::web::{author, panels};

pub fn page(ui: &Ui, session: &Session) -> Html {
    let (project, phase) = (session.project(), session.project().phase());
    let authoring = session.authoring().filter(|it| it.step != Step::Try);
    let is_answer = session.shown_answer().is_some();
    let class = classes!(
        "project",
        session.live().map(|_| "live"),
        project.editor().is_read_only.then_some("read-only"),
        session.is_workspace_open().then_some("with-workspace"),
        phase.map(|_| "in-lesson"),
        phase
            .filter(|&phase| phase < Phase::Working || session.open_question().is_some())
            .map(|_| "predicting")
    );
    // A page that embeds the app has its own `main`.
    html! {
        <@{if session.is_embedded() { "div" } else { "main" }} {class}>
            if let Some(authoring) = authoring {
                {author::panel(ui, session, authoring)}
            } else if is_answer {
                {panels::answer(ui, session)}
            } else if phase.is_some() {
                {panels::lesson(ui, session)}
            } else if project.is_comparing() {
                {panels::comparison(ui, project)}
            }
            {workspace(ui, session)}
            {stage(ui, session, panels::card(ui, session))}
            {panels::side_panel(ui, session)}
            {panels::transport(ui, session)}
            if session.is_events_open() { {panels::drawer(ui, project)} }
        </@>
    }
}
