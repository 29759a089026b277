//! The SVG of the whole diagram, and of the gesture in progress.

use std::collections::BTreeSet;

use yew::prelude::*;

use super::edges::EdgeView;
use super::lights::Lights;
use super::nodes::{self, NodeView};
use crate::editor::{Editor, Gesture, Port, Selected};
use crate::explain::{name, plain};
use crate::scenario::Scenario;
use crate::scene::geometry::{Curve, Rect, point};
use crate::scene::{Area, captions};
use crate::web::desk::Desk;
use crate::workbench::Workbench;

pub fn topology(desk: &Desk, bench: &Workbench, side: usize) -> Html {
    let (lights, player, side) =
        (Lights::of(bench, side), &bench.playback.players[side], &bench.sides()[side]);
    let (editor, camera) = (&side.editor, side.editor.camera);
    let (diagram, view) = (side.diagram(player), camera.view().grown(200.0));
    let advised: BTreeSet<_> = side.findings().iter().map(|finding| &finding.node).collect();
    let edges = diagram.edges.values().filter(|edge| {
        Rect::spanning(edge.curve.0[0], edge.curve.0[3]).grown(150.0).overlaps(view)
    });
    let edges = edges.map(|edge| html! {
        <EdgeView
            key={format!("{:?}", edge.id)}
            desk={desk.clone()}
            edge={edge.clone()}
            is_selected={editor.selection().contains(&Selected::Link(edge.id.clone()))}
            is_absent={lights.is_absent(edge)}
            is_lit={lights.is_lit(edge)}
            labels={edge.labels.iter().map(|label| lights.label(edge, label)).collect::<Vec<_>>()}
        />
    });
    let nodes = diagram.nodes.values().filter(|node| node.footprint().overlaps(view)).map(|node| html! {
        <NodeView
            key={format!("{:?}", node.id)}
            desk={desk.clone()}
            node={node.clone()}
            title={captions::title(node, player, &desk.words)}
            caption={captions::caption(node, player, &desk.words)}
            has_advice={advised.contains(&node.id)}
            is_selected={editor.selection().contains(&Selected::Node(node.id.clone()))}
            is_target={match editor.gesture() {
                Gesture::Connecting { from, targets, .. } if *from != node.id => Some(targets.contains(&node.id)),
                _ => None,
            }}
        />
    });
    html! {
        <svg class="topology">
            <g transform={format!("translate({} {}) scale({})", camera.offset.x, camera.offset.y, camera.zoom)}>
                <g>{for diagram.areas.iter().map(|it| area(desk, it))}</g>
                <g>{for edges}</g>
                <g>{for nodes}</g>
                {gesture(editor)}
            </g>
        </svg>
    }
}

pub(super) fn rect(class: &'static str, bounds: Rect, radius: f64) -> Html {
    let [x, y, width, height, rx] =
        [bounds.min.x, bounds.min.y, bounds.size().x, bounds.size().y, radius]
            .map(|value| format!("{value:.1}"));
    html! { <rect {class} {x} {y} {width} {height} {rx} /> }
}

fn area(desk: &Desk, Area { vhost, bounds }: &Area) -> Html {
    html! {
        <g class="area">
            {rect("", *bounds, 14.0)}
            <text x={(bounds.min.x + 14.0).to_string()} y={(bounds.min.y + 15.0).to_string()}>
                {plain(&desk.words.with("vhost-area", [("name", name(vhost))]))}
            </text>
        </g>
    }
}

fn gesture(editor: &Editor) -> Html {
    match editor.gesture() {
        Gesture::Selecting { from, to } => rect("marquee", Rect::spanning(*from, *to), 2.0),
        Gesture::Connecting { from, port, to, .. } => {
            let node = editor.diagram().nodes.get(from);
            let start = node
                .and_then(
                    |node| if *port == Port::Main { node.port() } else { node.alternate_port() },
                )
                .unwrap_or(*to);
            let pull = point(((to.x - start.x) / 2.0).abs(), 0.0);
            html! { <path class="rubber" d={Curve([start, start + pull, *to - pull, *to]).to_svg()} /> }
        }
        _ => Html::default(),
    }
}

/// Only the shapes and the lines.
pub fn thumbnail(scenario: &Scenario) -> Html {
    let editor = Editor::new(scenario.clone());
    let diagram = editor.diagram();
    let bounds = diagram.bounds().unwrap_or_default().grown(10.0);
    let edges = diagram.edges.values().map(|edge| html! {
        <g class={classes!("edge", edge.id.kind.name(), edge.id.kind.is_detour().then_some("detour"))}><path class="line" d={edge.curve.to_svg()} /></g>
    });
    let nodes = diagram.nodes.values().map(|node| html! {
        <g class={classes!("node", node.id.kind())} transform={nodes::placement(node)}>{nodes::shape(node)}</g>
    });
    html! {
        <svg class="thumbnail" aria-hidden="true" viewBox={format!("{} {} {} {}", bounds.min.x, bounds.min.y, bounds.size().x, bounds.size().y)}>
            {for edges}{for nodes}
        </svg>
    }
}
