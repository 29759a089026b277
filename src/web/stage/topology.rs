//! One layer of the diagram as SVG, with the gesture in progress.

use hopscope_studio::Same;
use hopscope_studio::session::Layer;
use hopscope_view::picture::{self, Element};
use yew::prelude::*;

use super::counts::CountedView;
use super::edges::EdgeView;
use super::nodes::NodeView;
use super::notes::note;
use super::svg::svg;
use crate::web::controls::Ui;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub ui: Ui,
    pub side: usize,
    pub layer: Same<Layer>,
}

#[component]
pub fn LayerView(Props { ui, side, layer }: &Props) -> Html {
    let side = *side;
    let edges = layer.edges.iter().map(|it| {
        html! {
            <EdgeView key={format!("{:?}", it.figure.edge.id)} ui={ui.clone()} {side} edge={it.clone()} />
        }
    });
    let nodes = layer.nodes.iter().map(|it| {
        html! {
            <NodeView key={format!("{:?}", it.figure.node.id)} ui={ui.clone()} {side} node={it.clone()} />
        }
    });
    let counted = layer.counted.iter().map(|it| {
        html! { <CountedView key={format!("{:?}", it.part)} ui={ui.clone()} {side} counted={it.clone()} /> }
    });
    let camera = layer.camera;
    html! {
        <svg class={classes!("topology", layer.is_dragged.then_some("dragged"))}>
            <g transform={format!("translate({} {}) scale({})", camera.offset.x, camera.offset.y, camera.zoom)}>
                <g>{for layer.areas.iter().map(|it| svg(picture::area(&ui.words, it)))}</g>
                <g>{for layer.connections.iter().cloned().map(svg)}</g>
                <g>{for edges}</g>
                <g>{for nodes}</g>
                <g>{for counted}</g>
                <g>{for layer.notes.iter().map(|it| note(ui, side, it))}</g>
                if let Some(marquee) = layer.marquee { {svg(Element::rect("marquee", marquee, 2.0))} }
                if let Some(curve) = &layer.new_edge { <path class="rubber" d={curve.to_svg()} /> }
            </g>
        </svg>
    }
}
