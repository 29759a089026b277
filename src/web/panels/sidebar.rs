//! The column on the right: one of four panels, and the ledger below it.

use yew::prelude::*;

use super::{advice, charts, inspector, journey, ledger};
use crate::web::desk::Desk;
use hopscope_studio::project::{Panel, Phase};

const TABS: [(Panel, &str); 4] = [
    (Panel::Inspector, "tab-inspector"),
    (Panel::Journey, "tab-journey"),
    (Panel::Charts, "tab-charts"),
    (Panel::Advice, "tab-advice"),
];

pub fn sidebar(desk: &Desk) -> Html {
    let project = desk.project();
    let (shown, findings) = (project.debugger.panel, project.pane().findings().len());
    let is_predicting = project.phase().is_some_and(|phase| phase < Phase::Working);
    let tabs = TABS.map(|(panel, id)| html! {
        <button class="quiet" aria-pressed={(panel == shown).to_string()} onclick={desk.on(move |project| project.debugger.panel = panel)}>
            {desk.say(id)}
            if panel == Panel::Advice && findings > 0 { <span class="count">{findings}</span> }
        </button>
    });
    let (label, content) = match shown {
        Panel::Inspector => ("inspector", inspector::inspector(desk)),
        Panel::Journey => ("journey", journey::journey(desk)),
        Panel::Charts | Panel::Advice if is_predicting => {
            ("predict", html! { <p class="note">{desk.say("guess-first")}</p> })
        }
        Panel::Charts => ("tab-charts", charts::charts(desk)),
        Panel::Advice => ("tab-advice", advice::all(desk)),
    };
    html! {
        <div class="sidebar">
            <div class="tabs">{for tabs}</div>
            {for [html! { <aside key={label} class="inspector" aria-label={desk.say(label)} tabindex="0">{content}</aside> }]}
            {ledger::ledger(desk)}
        </div>
    }
}
