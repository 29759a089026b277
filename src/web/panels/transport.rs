//! The controls of the run, its clock and its event list.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::log::log;
use crate::scenario::Pace;
use crate::web::desk::Desk;
use crate::web::icons::{PAUSE, PLAY, RESTART, STEP, icon};
use crate::workbench::{Transport, Workbench};

const SPEEDS: [f64; 9] = [0.25, 0.5, 1.0, 2.0, 4.0, 10.0, 60.0, 600.0, 3600.0];

pub fn transport(desk: &Desk) -> Html {
    let bench = desk.bench();
    let button = |class, id, path, press: fn(&mut Workbench)| {
        html! {
            <button {class} title={desk.words.help(id)} onclick={desk.on(press)}>{icon(path)}<span>{desk.say(id)}</span></button>
        }
    };
    let paces = [(Pace::Teaching, "pace-teaching"), (Pace::Flow, "pace-flow")].map(|(pace, id)| html! {
        <button aria-pressed={(bench.player.pace() == pace).to_string()} title={desk.words.help(id)} onclick={desk.on(move |bench| bench.player.set_pace(pace))}>{desk.say(id)}</button>
    });
    let has_begun = bench.player.ledger() != Default::default();
    html! {
        <footer class="transport">
            <div class="controls">
                {button("", "restart", RESTART, Workbench::restart)}
                {match bench.transport() {
                    Transport::Playing => button("primary play", "pause", PAUSE, Workbench::pause),
                    _ => button("primary play", "play", PLAY, Workbench::play),
                }}
                {button("", "step", STEP, Workbench::step)}
                <Speed desk={desk.clone()} speed={bench.player.speed} own={bench.editor().scenario().speed} />
                <div class="segments" role="group" aria-label={desk.say("pace-now")}>{for paces}</div>
                <p class="status">
                    if bench.player.is_finished() { {desk.say(if has_begun { "run-finished" } else { "run-empty" })} }
                </p>
                <span class="clock" role="timer" aria-label={desk.say("clock")}>{bench.player.now().to_string()}</span>
            </div>
            {log(desk, &bench)}
        </footer>
    }
}

#[derive(Properties, PartialEq)]
struct SpeedProps {
    desk: Desk,
    speed: f64,
    /// The scenario's, which may be none of the usual ones.
    own: Option<f64>,
}

#[component]
fn Speed(SpeedProps { desk, speed, own }: &SpeedProps) -> Html {
    let mut speeds: Vec<_> = SPEEDS.into_iter().chain(*own).collect();
    speeds.sort_by(f64::total_cmp);
    speeds.dedup();
    let select = use_node_ref();
    use_effect_with((select.clone(), *speed), |(select, speed)| {
        select
            .cast::<HtmlSelectElement>()
            .into_iter()
            .for_each(|select| select.set_value(&speed.to_string()));
    });
    let onchange = desk.with(|desk, event: Event| {
        let chosen = event.target_unchecked_into::<HtmlSelectElement>().value().parse();
        desk.act(|bench| bench.player.speed = chosen.unwrap_or(1.0));
    });
    html! {
        <select ref={select} aria-label={desk.say("speed")} title={desk.say("speed")} {onchange}>
            {for speeds.iter().map(|speed| html! { <option key={speed.to_string()} value={speed.to_string()}>{format!("{speed}×")}</option> })}
        </select>
    }
}
