//! The SVG of the whole diagram, and of the gesture in progress.

use std::collections::BTreeSet;

use yew::prelude::*;
use yew::virtual_dom::VTag;

use super::edges::EdgeView;
use super::nodes::NodeView;
use crate::web::desk::Desk;
use hopscope_engine::scenario::Scenario;
use hopscope_studio::editor::{Editor, Gesture, Port, Selected};
use hopscope_view::picture::{self, Element, Picture};
use hopscope_view::scene::geometry::{Curve, Rect, point};

/// A layer is rendered again when this changes.
#[derive(PartialEq)]
pub enum Stamp {
    Any(u32),
    /// Of the run's own renders.
    Run(u32),
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub desk: Desk,
    pub side: usize,
    /// In a drag, the nodes in hand and their links have a layer of their own, so that the rest
    /// is neither rendered nor painted again.
    pub is_in_hand: bool,
    pub stamp: Stamp,
}

#[component]
pub fn Layer(&Props { ref desk, side, is_in_hand, .. }: &Props) -> Html {
    let project = desk.project();
    if side >= project.panes().len() {
        return Html::default();
    }
    let (subject, side) = (
        Picture::new(&project, side, project.highlights(side), &desk.words),
        &project.panes()[side],
    );
    let (editor, camera) = (&side.editor, side.editor.camera);
    let (diagram, view) = (&subject.diagram, camera.view().grown(200.0));
    let advised: BTreeSet<_> = side.findings().iter().map(|finding| &finding.node).collect();
    let (is_dragging, is_far) =
        (matches!(editor.gesture(), Gesture::Moving { .. }), editor.is_far());
    let held: BTreeSet<_> = editor.selected_nodes().filter(|_| is_dragging).collect();
    let edges = diagram
        .edges
        .values()
        .filter(|edge| (held.contains(&edge.id.from) || held.contains(&edge.id.to)) == is_in_hand);
    let edges = edges.filter(|edge| edge.stub.is_none() || !is_far).filter(|edge| {
        Rect::spanning(edge.curve.0[0], edge.curve.0[3]).grown(150.0).overlaps(view)
    });
    let hides_outcome = desk.hides_outcome();
    let edges = edges.map(|edge| {
        let mut figure = subject.edge(edge);
        if hides_outcome {
            figure.conceal();
        }
        html! {
            <EdgeView
                key={format!("{:?}", edge.id)}
                desk={desk.clone()}
                {figure}
                is_selected={editor.selection().contains(&Selected::Edge(edge.id.clone()))}
            />
        }
    });
    let nodes = diagram.nodes.values().filter(|node| held.contains(&node.id) == is_in_hand);
    let figure = |node| {
        let mut figure = subject.node(node);
        if hides_outcome {
            figure.conceal();
        }
        figure
    };
    let nodes = nodes.filter(|node| node.footprint().overlaps(view)).map(|node| html! {
        <NodeView
            key={format!("{:?}", node.id)}
            desk={desk.clone()}
            figure={figure(node)}
            has_advice={advised.contains(&node.id)}
            is_selected={editor.selection().contains(&Selected::Node(node.id.clone()))}
            is_target={match editor.gesture() {
                Gesture::Connecting { from, targets, .. } if *from != node.id => Some(targets.contains(&node.id)),
                _ => None,
            }}
        />
    });
    html! {
        <svg class={classes!("topology", is_in_hand.then_some("in-hand"))}>
            <g transform={format!("translate({} {}) scale({})", camera.offset.x, camera.offset.y, camera.zoom)}>
                <g>{for diagram.areas.iter().filter(|_| !is_in_hand).map(|it| svg(picture::area(&desk.words, it)))}</g>
                <g>{for edges}</g>
                <g>{for nodes}</g>
                {gesture(editor)}
            </g>
        </svg>
    }
}

pub(super) fn svg(element: Element) -> Html {
    let mut tag = VTag::new(element.tag);
    let class = Some(("class", element.class)).filter(|(_, class)| !class.is_empty());
    for (name, value) in class.into_iter().chain(element.attributes) {
        tag.add_attribute(name, value);
    }
    tag.add_children((!element.text.is_empty()).then(|| element.text.into()));
    tag.add_children(element.children.into_iter().map(svg));
    tag.into()
}

fn gesture(editor: &Editor) -> Html {
    match editor.gesture() {
        Gesture::Selecting { from, to } => {
            svg(Element::rect("marquee", Rect::spanning(*from, *to), 2.0))
        }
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

pub fn thumbnail(scenario: &Scenario) -> Html {
    svg(picture::outline(Editor::new(scenario.clone()).diagram()))
}
