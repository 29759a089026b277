//! A slider over the run's events, with marks where something went wrong.
//!
//! It runs over events and not over time, as a whole lesson can happen in one instant.

use hopscope_studio::project::Project;
use hopscope_studio::session::RunAction;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::web::controls::Ui;

/// The slider is divided into this many segments, each with at most one mark.
const SEGMENTS: u64 = 80;

pub fn scrubber(ui: &Ui, project: &Project) -> Html {
    let (player, index) = (project.player(), project.player().timeline().index());
    let (range, place) = project.scrubber();
    let (start, length) = (range.start, range.end.saturating_sub(range.start));
    let edge = |segment| start + length * segment / SEGMENTS;
    let share = |count: u64| count.saturating_sub(start) as f64 / length.max(1) as f64 * 100.0;
    let marks = (0..SEGMENTS).filter_map(|segment| {
        let (category, serial) = index.mark_in(edge(segment)..edge(segment + 1))?;
        let details = [("topic", ui.say(&format!("mark-{}", category.name())).into()), ("time", index.row(serial)?.at.to_string().into())];
        let label = ui.words.with("scrubber-mark", details);
        Some(html! {
            <span key={segment} class={category.name()} ~style={format!("left:{:.2}%", (segment as f64 + 0.5) * 100.0 / SEGMENTS as f64)} title={label}
                onclick={ui.on(RunAction::GoToEvent(serial))} />
        })
    });
    let oninput = ui.with(|ui, event: InputEvent| {
        let count = event.target_unchecked_into::<HtmlInputElement>().value_as_number();
        ui.dispatch(RunAction::Scrub(count as u64));
    });
    // One event less is often still the same tick, so the arrows go by ticks.
    let onkeydown = ui.with(|ui, event: KeyboardEvent| {
        match event.key().as_str() {
            "ArrowLeft" | "ArrowDown" => ui.dispatch(RunAction::Back),
            "ArrowRight" | "ArrowUp" => ui.dispatch(RunAction::Step),
            _ => return,
        }
        event.prevent_default();
    });
    html! {
        <div class="scrubber">
            // The event list, filtered by kind, has the same moments for a keyboard.
            <div class="marks" aria-hidden="true">{for marks}</div>
            <input type="range" aria-label={ui.say("scrubber")} aria-valuetext={player.now().to_string()} disabled={length == 0}
                min={start.to_string()} max={(start + length).to_string()} value={place.to_string()}
                ~style={format!("--played:{:.2}%", share(place))} {oninput} {onkeydown} />
        </div>
    }
}
