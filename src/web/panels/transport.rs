//! The controls of the run, its clock and its event list.

use yew::prelude::*;

use super::log::log;
use super::scrubber::scrubber;
use crate::web::choice::Choice;
use crate::web::desk::Desk;
use crate::web::dialog::{Dialog, opener};
use crate::web::icons::{BACK, KEYBOARD, PAUSE, PLAY, RESTART, STEP, icon};
use hopscope_engine::scenario::Pace;
use hopscope_engine::timeline::Category;
use hopscope_studio::project::Project;
use hopscope_view::PlayState;

const SPEEDS: [f64; 9] = [0.25, 0.5, 1.0, 2.0, 4.0, 10.0, 60.0, 600.0, 3600.0];
const PAUSES: [Category; 4] =
    [Category::Loss, Category::DeadLetter, Category::Error, Category::Timeout];

pub fn transport(desk: &Desk) -> Html {
    let project = desk.project();
    let playback = &project.playback;
    let button = |class, id, path, press: fn(&mut Project)| {
        html! {
            <button {class} title={desk.words.help(id)} disabled={id == "back" && !playback.can_go_back()} onclick={desk.on(press)}>{icon(path)}<span>{desk.say(id)}</span></button>
        }
    };
    let paces = [(Pace::Teaching, "pace-teaching"), (Pace::Flow, "pace-flow")].map(|(pace, id)| html! {
        <button aria-pressed={(playback.pace() == pace).to_string()} title={desk.words.help(id)} onclick={desk.on(move |project| project.playback.set_pace(pace))}>{desk.say(id)}</button>
    });
    let has_begun = project.player().ledger() != Default::default();
    html! {
        <footer class="transport">
            <div class="controls">
                {button("", "restart", RESTART, |project: &mut Project| project.restart())}
                {button("", "back", BACK, |project: &mut Project| project.back())}
                {match project.play_state() {
                    PlayState::Playing => button("primary play", "pause", PAUSE, |project: &mut Project| project.pause()),
                    _ => button("primary play", "play", PLAY, |project: &mut Project| project.play()),
                }}
                {button("", "step", STEP, |project: &mut Project| project.step())}
                {speed(desk, &project)}
                <div class="segments" role="group" aria-label={desk.say("pace-now")}>{for paces}</div>
                {pauses(desk, &project)}
                <p class="status">
                    if playback.is_finished() { {desk.say(if has_begun { "run-finished" } else { "run-empty" })} }
                </p>
                <button class="quiet keys" aria-label={desk.say("shortcuts")} title={desk.say("shortcuts")} onclick={opener(desk, Dialog::Shortcuts)}>{icon(KEYBOARD)}</button>
            </div>
            <div class="moments">
                {scrubber(desk, &project)}
                <span class="clock" role="timer" aria-label={desk.say("clock")}>{playback.now().to_string()}</span>
            </div>
            {log(desk, &project)}
        </footer>
    }
}

fn speed(desk: &Desk, project: &Project) -> Html {
    // The scenario's own speed may be none of the usual ones.
    let mut speeds: Vec<_> = SPEEDS
        .into_iter()
        .chain(project.editor().scenario().speed)
        .chain([project.playback.speed])
        .collect();
    speeds.sort_by(f64::total_cmp);
    speeds.dedup();
    let options: Vec<_> = speeds.into_iter().map(|speed| (speed, format!("{speed}×"))).collect();
    let on_choose = desk.with(|desk, speed| desk.act(|project| project.playback.speed = speed));
    html! { <Choice<f64> label={desk.say("speed")} {options} chosen={project.playback.speed} {on_choose} /> }
}

fn pauses(desk: &Desk, project: &Project) -> Html {
    let set = &project.playback.breakpoints;
    let boxes = PAUSES.map(|category| {
        let onchange = desk.on(move |project| project.playback.breakpoints.toggle(category));
        html! { <label><input type="checkbox" checked={set.categories.contains(&category)} {onchange} />{desk.say(&format!("pause-on-{}", category.name()))}</label> }
    });
    let followed = set.message.map(|number| html! {
        <label>
            <input type="checkbox" checked=true onchange={desk.on(|project| project.playback.breakpoints.message = None)} />
            {desk.words.with("pause-on-number", [("number", number.to_string().into())])}
        </label>
    });
    html! {
        <details class={classes!("more", "pauses", (*set != Default::default()).then_some("set"))}>
            <summary>{desk.say("pause-on")}</summary>
            <div class="popover">{for boxes}{followed.unwrap_or_default()}</div>
        </details>
    }
}
