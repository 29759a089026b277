//! The controls of the run, its clock and its event list.

use hopscope_engine::scenario::Pace;
use hopscope_engine::timeline::Category;
use hopscope_studio::project::Project;
use hopscope_studio::session::{DebugAction, DialogAction, RunAction};
use hopscope_view::PlayState;
use yew::prelude::*;

use super::events::events;
use super::scrubber::scrubber;
use crate::web::controls::icons::{BACK, KEYBOARD, PAUSE, PLAY, RESTART, STEP, icon};
use crate::web::controls::{Ui, choice};

const SPEEDS: [f64; 9] = [0.25, 0.5, 1.0, 2.0, 4.0, 10.0, 60.0, 600.0, 3600.0];
const PAUSES: [Category; 4] =
    [Category::Loss, Category::DeadLetter, Category::Error, Category::Timeout];

pub fn transport(ui: &Ui, project: &Project) -> Html {
    let playback = &project.playback;
    let button = |class, id, path, action: RunAction| {
        html! {
            <button {class} title={ui.words.help(id)} disabled={id == "back" && !playback.can_go_back()} onclick={ui.on(action)}>{icon(path)}<span>{ui.say(id)}</span></button>
        }
    };
    let paces = [(Pace::Teaching, "pace-teaching"), (Pace::Flow, "pace-flow")].map(|(pace, id)| html! {
        <button aria-pressed={(playback.pace() == pace).to_string()} title={ui.words.help(id)} onclick={ui.on(RunAction::SetPace(pace))}>{ui.say(id)}</button>
    });
    let has_begun = project.player().ledger() != Default::default();
    html! {
        <footer class="transport">
            <div class="controls">
                {button("", "restart", RESTART, RunAction::Restart)}
                {button("", "back", BACK, RunAction::Back)}
                {match project.play_state() {
                    PlayState::Playing => button("primary play", "pause", PAUSE, RunAction::Pause),
                    _ => button("primary play", "play", PLAY, RunAction::Play),
                }}
                {button("", "step", STEP, RunAction::Step)}
                {speed(ui, project)}
                <div class="segments" role="group" aria-label={ui.say("pace-now")}>{for paces}</div>
                {pauses(ui, project)}
                <p class="status">
                    if playback.is_finished() { {ui.say(if has_begun { "run-finished" } else { "run-empty" })} }
                </p>
                <button class="quiet keys" aria-label={ui.say("shortcuts")} title={ui.say("shortcuts")} onclick={ui.on(DialogAction::OpenShortcuts)}>{icon(KEYBOARD)}</button>
            </div>
            <div class="moments">
                {scrubber(ui, project)}
                <span class="clock" role="timer" aria-label={ui.say("clock")}>{playback.now().to_string()}</span>
            </div>
            {events(ui, project)}
        </footer>
    }
}

fn speed(ui: &Ui, project: &Project) -> Html {
    // The scenario's own speed may be none of the usual ones.
    let mut speeds: Vec<_> = SPEEDS
        .into_iter()
        .chain(project.editor().scenario().speed)
        .chain([project.playback.speed])
        .collect();
    speeds.sort_by(f64::total_cmp);
    speeds.dedup();
    let options = speeds.into_iter().map(|speed| (speed, format!("{speed}×")));
    choice(ui, "speed", options, &project.playback.speed, RunAction::SetSpeed)
}

fn pauses(ui: &Ui, project: &Project) -> Html {
    let set = &project.playback.breakpoints;
    let boxes = PAUSES.map(|category| {
        let onchange = ui.on(DebugAction::TogglePauseOn(category));
        html! { <label><input type="checkbox" checked={set.categories.contains(&category)} {onchange} />{ui.say(&format!("pause-on-{}", category.name()))}</label> }
    });
    let followed = set.message.map(|number| html! {
        <label>
            <input type="checkbox" checked=true onchange={ui.on(DebugAction::PauseOnMessage(None))} />
            {ui.words.with("pause-on-number", [("number", number.to_string().into())])}
        </label>
    });
    html! {
        <details class={classes!("more", "pauses", (*set != Default::default()).then_some("set"))}>
            <summary>{ui.say("pause-on")}</summary>
            <div class="popover">{for boxes}{followed.unwrap_or_default()}</div>
        </details>
    }
}
