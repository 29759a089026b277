//! How each binding compares with a message, word by word or header by header.

use hopscope_view::explain::{BindingCheck, PartCheck, outer_spaces_shown};
use yew::prelude::*;

use crate::web::controls::{Ui, sentence};

pub fn binding_checks(ui: &Ui, checks: &[BindingCheck]) -> Html {
    let part = |PartCheck { wanted, found, holds }: &PartCheck| {
        let text = |part: &Option<String>| match part.as_deref() {
            None => "–".to_owned(),
            Some("") => "\"\"".to_owned(),
            Some(text) => outer_spaces_shown(text).collect(),
        };
        html! { <span class={if *holds { "holds" } else { "fails" }}><bdi>{text(wanted)}</bdi><bdi>{text(found)}</bdi></span> }
    };
    let item = |check: &BindingCheck| {
        html! {
            <li class={if check.matches { "holds" } else { "fails" }}>
                <p><span class="mark">{if check.matches { "✓" } else { "✕" }}</span><bdi>{check.binding.destination.to_string()}</bdi></p>
                if !check.parts.is_empty() {
                    <div class="pieces">
                        <span class="legend"><span>{ui.say("trial-wants")}</span><span>{ui.say("trial-has")}</span></span>
                        {for check.parts.iter().map(part)}
                    </div>
                }
                <p class="note">{sentence(&check.summary)}</p>
            </li>
        }
    };
    html! { if !checks.is_empty() { <ul class="trials">{for checks.iter().map(item)}</ul> } }
}
