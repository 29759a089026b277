//! The column on the right: one of four panels, and the ledger below it.

use hopscope_studio::project::{Panel, Phase};
use hopscope_studio::session::{DebugAction, Session};
use yew::prelude::*;

use super::{advice, charts, inspector, journey, ledger};
use crate::web::controls::Ui;

const TABS: [(Panel, &str); 4] = [
    (Panel::Inspector, "tab-inspector"),
    (Panel::Journey, "tab-journey"),
    (Panel::Charts, "tab-charts"),
    (Panel::Advice, "tab-advice"),
];

pub fn sidebar(ui: &Ui, session: &Session) -> Html {
    let project = session.project();
    let (shown, findings) = (project.debugger.panel, project.pane().findings().len());
    let is_predicting = project.phase().is_some_and(|phase| phase < Phase::Working);
    let tabs = TABS.map(|(panel, id)| html! {
        <button class="quiet" aria-pressed={(panel == shown).to_string()} onclick={ui.on(DebugAction::ShowPanel(panel))}>
            {ui.say(id)}
            if panel == Panel::Advice && findings > 0 { <span class="count">{findings}</span> }
        </button>
    });
    let (label, content) = match shown {
        Panel::Inspector => ("inspector", inspector::inspector(ui, session)),
        Panel::Journey => ("journey", journey::journey(ui, session)),
        Panel::Charts | Panel::Advice if is_predicting => {
            ("predict", html! { <p class="note">{ui.say("guess-first")}</p> })
        }
        Panel::Charts => ("tab-charts", charts::charts(ui, project)),
        Panel::Advice => ("tab-advice", advice::all(ui, project.pane().findings())),
    };
    html! {
        <div class="sidebar">
            <div class="tabs">{for tabs}</div>
            {for [html! { <aside key={label} class="inspector" aria-label={ui.say(label)} tabindex="0">{content}</aside> }]}
            {ledger::ledger(ui, project)}
        </div>
    }
}
