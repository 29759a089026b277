//! The event list.

use yew::prelude::*;

use crate::explain;
use crate::scenario::Pace;
use crate::scene::LogEntry;
use crate::web::desk::Desk;
use crate::web::text::{chip, sentence};
use crate::workbench::Workbench;

/// At flow pace every line is new at each render, and nobody can read more than the last few.
const EVENTS_IN_FLOW: usize = 12;

pub fn log(desk: &Desk, bench: &Workbench) -> Html {
    let entries = bench.player.log();
    let is_rushing =
        bench.is_moving() && (bench.player.pace() == Pace::Flow || bench.player.speed > 10.0);
    let skipped = if is_rushing { entries.len().saturating_sub(EVENTS_IN_FLOW) } else { 0 };
    let lines = entries.iter().skip(skipped).map(
        |entry| html! { <Line key={entry.serial} desk={desk.clone()} entry={entry.clone()} /> },
    );
    html! {
        <div class="log" role="log" aria-label={desk.say("events")} aria-live={if is_rushing { "off" } else { "polite" }} tabindex="0">
            <div>{for lines}</div>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct LineProps {
    desk: Desk,
    entry: LogEntry,
}

#[component]
fn Line(LineProps { desk, entry }: &LineProps) -> Html {
    let Some(text) = explain::sentence(&desk.words, &entry.event) else { return Html::default() };
    html! {
        <p class={classes!(entry.event.is_loss().then_some("loss"))}>
            <time>{entry.event.at.to_string()}</time>
            <span class="number">{entry.event.message().map(|message| chip(message, desk.bench().player.board()))}</span>
            <span>{sentence(&text)}</span>
        </p>
    }
}
