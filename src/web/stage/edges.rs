//! An edge that can be focused and selected.

use hopscope_studio::editor::Selected;
use hopscope_studio::session::DrawnEdge;
use hopscope_view::explain::{name, plain};
use yew::prelude::*;

use super::nodes::{describe_on_focus, select_on_enter};
use super::svg::svg;
use crate::web::controls::Ui;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub ui: Ui,
    pub side: usize,
    pub edge: DrawnEdge,
}

#[component]
pub fn EdgeView(Props { ui, side, edge: DrawnEdge { figure, is_selected } }: &Props) -> Html {
    let (edge, drawn) = (&figure.edge, figure.draw(&ui.words).class_if(*is_selected, "selected"));
    let ends = [("from", name(edge.id.from.name())), ("to", name(edge.id.to.name()))];
    let selected = Selected::Edge(edge.id.clone());
    html! {
        <g class={drawn.class} tabindex="0" role="button" aria-label={plain(&ui.words.with("link-from-to", ends))}
            onfocus={describe_on_focus(ui, *side, selected.clone())} onkeydown={select_on_enter(ui, selected)}>
            <path class="reach" d={edge.curve.to_svg()} />
            {for drawn.children.into_iter().map(svg)}
        </g>
    }
}
