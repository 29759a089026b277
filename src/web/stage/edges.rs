//! An edge that can be focused and selected.

use yew::prelude::*;

use super::nodes::select_by_key;
use super::topology::svg;
use crate::web::desk::Desk;
use hopscope_studio::editor::Selected;
use hopscope_view::explain::{name, plain};
use hopscope_view::picture::EdgeFigure;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub desk: Desk,
    pub figure: EdgeFigure,
    pub is_selected: bool,
}

#[component]
pub fn EdgeView(Props { desk, figure, is_selected }: &Props) -> Html {
    let (edge, drawn) = (&figure.edge, figure.draw(&desk.words).class_if(*is_selected, "selected"));
    let ends = [("from", name(edge.id.from.name())), ("to", name(edge.id.to.name()))];
    let link = Selected::Edge(edge.id.clone());
    html! {
        <g class={drawn.class} tabindex="0" role="button" aria-label={plain(&desk.words.with("link-from-to", ends))} onkeydown={select_by_key(desk, link)}>
            <path class="reach" d={edge.curve.to_svg()} />
            {for drawn.children.into_iter().map(svg)}
        </g>
    }
}
