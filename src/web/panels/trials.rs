//! Bindings held against a message, piece by piece.

use yew::prelude::*;

use crate::web::desk::Desk;
use crate::web::text::sentence;
use hopscope_view::explain::{BindingCheck, PartCheck, outer_spaces_shown};

pub fn trials(desk: &Desk, trials: &[BindingCheck]) -> Html {
    let piece = |PartCheck { wanted, found, holds }: &PartCheck| {
        let text = |part: &Option<String>| match part.as_deref() {
            None => "–".to_owned(),
            Some("") => "\"\"".to_owned(),
            Some(text) => outer_spaces_shown(text).collect(),
        };
        html! { <span class={if *holds { "holds" } else { "fails" }}><bdi>{text(wanted)}</bdi><bdi>{text(found)}</bdi></span> }
    };
    let trial = |trial: &BindingCheck| {
        html! {
            <li class={if trial.matches { "holds" } else { "fails" }}>
                <p><span class="mark">{if trial.matches { "✓" } else { "✕" }}</span><bdi>{trial.binding.destination.to_string()}</bdi></p>
                if !trial.parts.is_empty() {
                    <div class="pieces">
                        <span class="legend"><span>{desk.say("trial-wants")}</span><span>{desk.say("trial-has")}</span></span>
                        {for trial.parts.iter().map(piece)}
                    </div>
                }
                <p class="note">{sentence(&trial.summary)}</p>
            </li>
        }
    };
    html! { if !trials.is_empty() { <ul class="trials">{for trials.iter().map(trial)}</ul> } }
}
