//! The topology as a list, for a screen reader.

use yew::prelude::*;

use crate::web::desk::Desk;
use crate::web::same::Same;
use crate::web::text::node_label;
use hopscope_engine::scenario::NodeId;
use hopscope_view::explain::plain;
use hopscope_view::scene::{Edge, EdgeKind, Graph};

/// Nobody listens to more nodes and links. A big system has the navigator to narrow it down.
const MOST_LISTED: usize = 400;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub desk: Desk,
    pub graph: Same<Graph>,
    /// How many are shown, which the navigator changes.
    pub nodes: usize,
}

#[component]
pub fn Outline(Props { desk, .. }: &Props) -> Html {
    let diagram = desk.project().editor().diagram().clone();
    let mut room = MOST_LISTED;
    let entries = diagram.nodes.keys().map_while(|node| {
        room = room.checked_sub(1)?;
        let links: Vec<_> = diagram.edges_from(node).take(room).collect();
        room -= links.len();
        Some(entry(desk, node, &links))
    });
    let entries: Vec<_> = entries.collect();
    let more = diagram.nodes.len() - entries.len();
    html! {
        <ul class="unseen" aria-label={desk.say("topology")}>
            {for entries}
            if more > 0 { <li>{plain(&desk.words.with("list-others", [("count", more.into())]))}</li> }
        </ul>
    }
}

fn entry(desk: &Desk, node: &NodeId, links: &[&Edge]) -> Html {
    let project = desk.project();
    let kind = match node {
        NodeId::Exchange(at) => project.editor().scenario().exchange_type(at),
        _ => None,
    };
    html! {
        <li>
            {node_label(desk, node)}{kind.map(|kind| format!(" ({kind})"))}
            if !links.is_empty() { <ul>{for links.iter().map(|edge| html! { <li>{link(desk, edge)}</li> })}</ul> }
        </li>
    }
}

fn link(desk: &Desk, edge: &Edge) -> String {
    let keys: Vec<_> = edge.labels.iter().map(|label| label.text.as_str()).collect();
    let line = desk.words.with(
        &format!("outline-{}", edge.id.kind.name()),
        [("node", node_label(desk, &edge.id.to).into())],
    );
    if edge.id.kind == EdgeKind::Binding && !keys.is_empty() {
        format!("{line}: {}", keys.join(", "))
    } else {
        line
    }
}
