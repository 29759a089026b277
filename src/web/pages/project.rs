//! The page with a diagram: the sandbox, an example, a lesson or a comparison.

use hopscope_studio::project::Phase;
use hopscope_studio::session::Session;
use yew::prelude::*;

use super::presenting;
use crate::web::controls::Ui;
use crate::web::panels;
use crate::web::stage::stage;

pub fn page(ui: &Ui, session: &Session) -> Html {
    let (project, phase) = (session.project(), session.project().phase());
    let about = match phase {
        Some(_) => panels::lesson(ui, session),
        None if project.is_comparing() => panels::comparison(ui, project),
        None if session.is_embedded() => Html::default(),
        None => panels::about(ui, session),
    };
    let class = classes!(
        "workbench",
        phase.map(|_| "studying"),
        phase.filter(|&phase| phase < Phase::Working).map(|_| "predicting")
    );
    // A page that embeds the app has its own `main`.
    html! {
        <@{if session.is_embedded() { "div" } else { "main" }} {class}>
            {about}
            {stage(ui, session)}
            {panels::sidebar(ui, session)}
            {panels::transport(ui, project)}
            if let Some(presentation) = session.presentation() { {presenting::overlay(ui, presentation)} }
        </@>
    }
}
