//! A text note that can be focused and selected.

use hopscope_studio::editor::Selected;
use hopscope_studio::session::DrawnNote;
use hopscope_view::picture::text_note;
use yew::prelude::*;

use super::nodes::{describe_on_focus, select_on_enter};
use super::svg::svg;
use crate::web::controls::Ui;

pub fn note(ui: &Ui, side: usize, DrawnNote { index, note, is_selected }: &DrawnNote) -> Html {
    let drawn = text_note(note).class_if(*is_selected, "selected");
    let label = format!("{}: {}", ui.say("kind-note"), note.lines.join(" "));
    html! {
        <g key={*index} class={drawn.class} tabindex="0" role="button" aria-label={label} aria-pressed={is_selected.to_string()}
            onfocus={describe_on_focus(ui, side, Selected::Note(*index))} onkeydown={select_on_enter(ui, Selected::Note(*index))}>
            {for drawn.children.into_iter().map(svg)}
        </g>
    }
}
