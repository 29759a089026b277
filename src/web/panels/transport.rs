//! The bar at the bottom: the controls of the run, its clock and its counts.

use hopscope_broker::time::Time;
use hopscope_formats::live::Control;
use hopscope_studio::project::{Phase, Project};
use hopscope_studio::session::{DebugAction, Live, LiveAction, RunAction, Session, Tool};
use hopscope_view::PlayState;
use yew::prelude::*;

use super::scrubber::scrubber;
use crate::web::controls::icons::{BACK, LIST, PAUSE, PLAY, RESTART, STEP, icon};
use crate::web::controls::{Ui, choice};

const SPEEDS: [f64; 9] = [0.25, 0.5, 1.0, 2.0, 4.0, 10.0, 60.0, 600.0, 3600.0];

pub fn transport(ui: &Ui, session: &Session) -> Html {
    let (project, is_open) = (session.project(), session.is_events_open());
    let button = |class, id, path, action: RunAction| {
        let disabled = action == RunAction::Back && !project.playback.can_go_back();
        html! {
            <button {class} title={ui.words.help(id)} {disabled} onclick={ui.on(action)}>{icon(path)}<span class="text">{ui.say(id)}</span></button>
        }
    };
    // Counts have no past.
    let has_run = project.counts().is_none();
    let can_step = has_run || session.live().and_then(Live::hold).is_some();
    html! {
        <footer class="transport">
            <div class="controls">
                // Answering the question starts the run again anyway.
                if !project.is_live() && (project.phase() != Some(Phase::Predicting) || project.playback.can_go_back()) {
                    {button("restart", "restart", RESTART, RunAction::Restart)}
                }
                if has_run {
                    {button("back", "back", BACK, RunAction::Back)}
                    {match project.play_state() {
                        PlayState::Playing | PlayState::Following => button("primary play", "pause", PAUSE, RunAction::Pause),
                        _ => button("primary play", "play", PLAY, RunAction::Play),
                    }}
                }
                if can_step { {button("step", "step", STEP, RunAction::Step)} }
            </div>
            <div class="moments">
                if has_run { {scrubber(ui, project)} }
                <span class="clock" role="timer" aria-label={ui.say("clock")}>{clock(session)}</span>
            </div>
            if let Some(live) = session.live() { {live_controls(ui, project, live)} }
            if session.shows(Tool::Speed) { <div class="speed">{speed(ui, project)}</div> }
            if session.shows(Tool::Events) {
                {counts(ui, project)}
                <button class="events-button" title={ui.words.help("events")} aria-expanded={is_open.to_string()} onclick={ui.on(DebugAction::SetEventsOpen(!is_open))}>
                    {icon(LIST)}<span class="text">{ui.say("events")}</span>
                </button>
            }
        </footer>
    }
}

/// At the present it is the server's clock, in whole seconds, as an idle page is drawn only that often.
fn clock(session: &Session) -> String {
    let project = session.project();
    match session.live().and_then(Live::running).filter(|_| !project.is_looking_back()) {
        Some(server) => {
            let time = (Time::START + server.now).to_string();
            time.split('.').next().unwrap_or_default().to_owned()
        }
        None => project.playback.now().to_string(),
    }
}

fn live_controls(ui: &Ui, project: &Project, live: &Live) -> Html {
    let (disabled, is_held) = (live.running().is_none(), live.hold().is_some());
    let is_live = !disabled && !project.is_looking_back();
    html! {
        <div class="controls live-controls">
            <button title={ui.words.help("live")} {disabled} aria-pressed={is_live.to_string()} onclick={ui.on(LiveAction::GoToPresent)}>
                <span class="dot" />{ui.say("live")}
            </button>
            <button title={ui.words.help("hold")} {disabled} aria-pressed={is_held.to_string()} onclick={ui.on(LiveAction::Control(Control::Hold(!is_held)))}>
                {ui.say("hold")}
            </button>
        </div>
    }
}

fn speed(ui: &Ui, project: &Project) -> Html {
    // The scenario's own speed may be none of the usual ones.
    let own = project.editor().scenario().speed.into_iter().chain([project.playback.speed]);
    let mut speeds: Vec<_> = SPEEDS.into_iter().chain(own).collect();
    speeds.sort_by(f64::total_cmp);
    speeds.dedup();
    let options = speeds.into_iter().map(|speed| (speed, format!("{speed}×")));
    choice(ui, "speed", options, &project.playback.speed, RunAction::SetSpeed)
}

fn counts(ui: &Ui, project: &Project) -> Html {
    let ledger = project.player().ledger();
    let counted = |id, count: u64| ui.words.with(id, [("count", count.into())]);
    html! {
        <p class="counts">
            {counted("ledger-done", ledger.done)}{" · "}
            <span class={classes!((ledger.lost > 0).then_some("lost"))}>{counted("ledger-lost", ledger.lost)}</span>
        </p>
    }
}
