//! What Events opens under the diagram: the event list, the ledger and the charts.

use hopscope_engine::scenario::Pace;
use hopscope_engine::timeline::Category;
use hopscope_studio::project::{Phase, Project};
use hopscope_studio::session::{DebugAction, RunAction};
use hopscope_view::PlayState;
use yew::prelude::*;

use super::{charts, events, ledger};
use crate::web::controls::{Menu, Ui, choice};

const PAUSES: [Category; 4] =
    [Category::Loss, Category::DeadLetter, Category::Error, Category::Timeout];

pub fn drawer(ui: &Ui, project: &Project) -> Html {
    let paces = [(Pace::Teaching, ui.say("pace-teaching")), (Pace::Flow, ui.say("pace-flow"))];
    let is_predicting = project.phase().is_some_and(|phase| phase < Phase::Working);
    html! {
        <section class="drawer" aria-label={ui.say("events")}>
            <div class="drawer-tools">
                {events::filters(ui, project)}
                // At the present of a server's run, the traffic decides the pace.
                if project.play_state() != PlayState::Following {
                    {choice(ui, "pace-now", paces, &project.playback.pace(), RunAction::SetPace)}
                }
                {pauses(ui, project)}
            </div>
            {events::list(ui, project)}
            <div class="totals" role="group" aria-label={ui.say("charts")} tabindex="0">
                {ledger::ledger(ui, project)}
                if is_predicting { <p class="note">{ui.say("guess-first")}</p> } else { {charts::charts(ui, project)} }
            </div>
        </section>
    }
}

fn pauses(ui: &Ui, project: &Project) -> Html {
    let set = &project.playback.breakpoints;
    let boxes = PAUSES.map(|category| html! {
        <label>
            <input type="checkbox" checked={set.categories.contains(&category)} onchange={ui.on(DebugAction::TogglePauseOn(category))} />
            {ui.say(&format!("pause-on-{}", category.name()))}
        </label>
    });
    let class = classes!("pauses", (*set != Default::default()).then_some("set"));
    html! {
        <Menu {class} face={Html::from(ui.say("pause-on"))} label={ui.say("pause-on")}>
            {for boxes}
            if let Some(number) = set.message {
                <label>
                    <input type="checkbox" checked=true onchange={ui.on(DebugAction::PauseOnMessage(None))} />
                    {ui.words.with("pause-on-number", [("number", number.to_string().into())])}
                </label>
            }
        </Menu>
    }
}
