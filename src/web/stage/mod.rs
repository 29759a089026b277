//! The diagram: an SVG for the topology, a canvas for what moves, and the little that floats over them.

mod banner;
mod counts;
mod edges;
mod intro;
mod legend;
mod live;
mod menu;
mod narration;
mod navigator;
mod nodes;
mod notes;
mod outline;
mod overview;
mod pane;
mod presenter;
mod report;
mod suggestions;
mod surface;
mod svg;
mod toolbar;
mod topology;

use hopscope_studio::session::Session;
use yew::prelude::*;

pub use menu::{docs_link, language_menu, main_menu};
pub use svg::thumbnail;
pub use toolbar::undo_and_redo;

use crate::web::controls::Ui;

/// The panes fill the stage. `.room` is the part that the rows above and below it leave clear.
pub fn stage(ui: &Ui, session: &Session, card: Html) -> Html {
    let (project, editor) = (session.project(), session.project().editor());
    let class = classes!(
        "stage",
        project.is_comparing().then_some("comparing"),
        session.open_overview().map(|_| "at-overview"),
        project.counts().map(|_| "counting"),
        editor.is_dragging().then_some("dragging")
    );
    html! {
        <section {class} aria-label={ui.say("diagram")}>
            <div class="stage-top">
                <div class="intro">{intro::intro(ui, session)}</div>
                if let Some(live) = session.live() { {live::banners(ui, project, live)} }
                if let Some(presentation) = session.presentation() {
                    {presenter::toolbar(ui, session, presentation)}
                } else {
                    {toolbar::toolbar(ui, session)}
                }
            </div>
            {navigator::navigator(ui, session)}
            // Counted nodes and edges describe themselves.
            if project.counts().is_none() { {outline::outline(ui, editor)} }
            <div class="panes">{for (0..project.panes().len()).map(|side| pane::pane(ui, session, side))}</div>
            <div class="room">
                {overview::overview(ui, session)}
                if let Some(live) = session.live() {
                    {live::first_steps(ui, project, live)}
                } else {
                    {banner::banner(ui, project)}
                    if project.diagram(project.active()).nodes.is_empty() {
                        if !project.has_programs() && !session.is_workspace_open() {
                            {suggestions::first_steps(ui, session.is_embedded() || session.authoring().is_some())}
                        } else if project.programs().is_none() {
                            <p class="before-run">{ui.say("code-before-run")}</p>
                        }
                    }
                }
            </div>
            {card}
            {narration::narration(ui, session)}
            if let Some(presentation) = session.presentation() { {presenter::overlay(ui, presentation)} }
        </section>
    }
}
