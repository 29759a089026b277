//! A slider over the run's events, with marks where something went wrong.
//!
//! It runs over events and not over time, as a whole lesson can happen in one instant.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::web::desk::Desk;
use hopscope_studio::project::Project;

/// Each of so many stretches has at most one mark.
const STRETCHES: u64 = 80;

pub fn scrubber(desk: &Desk, project: &Project) -> Html {
    let (player, index) = (project.player(), project.player().timeline().index());
    let (range, place) = project.scrubber();
    let (start, length) = (range.start, range.end.saturating_sub(range.start));
    let edge = |stretch| start + length * stretch / STRETCHES;
    let share = |count: u64| count.saturating_sub(start) as f64 / length.max(1) as f64 * 100.0;
    let marks = (0..STRETCHES).filter_map(|stretch| {
        let (topic, serial) = index.mark_in(edge(stretch)..edge(stretch + 1))?;
        let details = [("topic", desk.say(&format!("mark-{}", topic.name())).into()), ("time", index.row(serial)?.at.to_string().into())];
        let label = desk.words.with("scrubber-mark", details);
        Some(html! {
            <button key={stretch} class={topic.name()} ~style={format!("left:{:.2}%", share(serial + 1))} tabindex="-1" aria-label={label.clone()} title={label}
                onclick={desk.on(move |project| project.go_to(serial + 1))} />
        })
    });
    let oninput = desk.with(|desk, event: InputEvent| {
        let count = event.target_unchecked_into::<HtmlInputElement>().value_as_number();
        desk.act(|project| project.scrub(count as u64));
    });
    // One event less is often still the same tick, so the arrows go by ticks.
    let onkeydown = desk.with(|desk, event: KeyboardEvent| {
        match event.key().as_str() {
            "ArrowLeft" | "ArrowDown" => desk.act(|project: &mut Project| project.back()),
            "ArrowRight" | "ArrowUp" => desk.act(|project: &mut Project| project.step()),
            _ => return,
        }
        event.prevent_default();
    });
    html! {
        <div class="scrubber">
            <div class="marks">{for marks}</div>
            <input type="range" aria-label={desk.say("scrubber")} aria-valuetext={player.now().to_string()} disabled={length == 0}
                min={start.to_string()} max={(start + length).to_string()} value={place.to_string()}
                ~style={format!("--played:{:.2}%", share(place))} {oninput} {onkeydown} />
        </div>
    }
}
