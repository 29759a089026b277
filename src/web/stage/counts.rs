//! Counts and rates in place of single messages, and the sentence that says why.

use hopscope_studio::counts::{CountedPart, Counts};
use yew::prelude::*;

use super::nodes::describe_on_focus;
use super::svg::svg;
use crate::web::controls::Ui;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub ui: Ui,
    pub side: usize,
    pub counted: CountedPart,
}

/// A node or an edge. It can be focused, but has no card to open.
#[component]
pub fn CountedView(Props { ui, side, counted }: &Props) -> Html {
    let CountedPart { part, element, label } = counted.clone();
    let transform = element.attributes.into_iter().find(|(name, _)| *name == "transform");
    html! {
        <g class={element.class} transform={transform.map(|(_, value)| value)} tabindex="0" role="img" aria-label={label}
            onfocus={describe_on_focus(ui, *side, part)}>
            {for element.children.into_iter().map(svg)}
        </g>
    }
}

pub fn explanation(ui: &Ui, counts: &Counts) -> Html {
    html! {
        <>
            <p class="counts-reason">{counts.reason(&ui.words)}</p>
            // Its numbers may change often, so it is not read out.
            if let Some(text) = counts.left_out(&ui.words) { <p class="left-out" aria-live="off">{text}</p> }
        </>
    }
}
