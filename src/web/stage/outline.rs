//! The topology as a list, for a screen reader.

use std::rc::Rc;

use hopscope_studio::Same;
use hopscope_studio::editor::Editor;
use hopscope_view::explain::plain;
use hopscope_view::scene::{Diagram, Edge, EdgeKind, Graph, Node};
use yew::prelude::*;

use crate::web::controls::{Ui, node_label};

/// A longer list is of no use to a listener. In a big system, the navigator narrows it down.
const MOST_LISTED: usize = 400;

pub fn outline(ui: &Ui, editor: &Editor) -> Html {
    html! { <Outline ui={ui.clone()} graph={Same(editor.all_nodes().clone())} diagram={editor.diagram().clone()} /> }
}

#[derive(Properties)]
struct Props {
    ui: Ui,
    graph: Same<Graph>,
    diagram: Rc<Diagram>,
}

/// Dragging a node changes the diagram, but not the list.
impl PartialEq for Props {
    fn eq(&self, other: &Props) -> bool {
        self.ui == other.ui
            && self.graph == other.graph
            && self.diagram.nodes.keys().eq(other.diagram.nodes.keys())
    }
}

#[component]
fn Outline(Props { ui, diagram, .. }: &Props) -> Html {
    let mut room = MOST_LISTED;
    let entries = diagram.nodes.values().map_while(|node| {
        room = room.checked_sub(1)?;
        let edges: Vec<_> = diagram.edges_from(&node.id).take(room).collect();
        room -= edges.len();
        Some(entry(ui, node, &edges))
    });
    let entries: Vec<_> = entries.collect();
    let more = diagram.nodes.len() - entries.len();
    html! {
        <ul class="unseen" aria-label={ui.say("topology")}>
            {for entries}
            if more > 0 { <li>{plain(&ui.words.with("list-others", [("count", more.into())]))}</li> }
        </ul>
    }
}

fn entry(ui: &Ui, node: &Node, edges: &[&Edge]) -> Html {
    let kind = node.look.exchange_type();
    html! {
        <li>
            {node_label(ui, &node.id)}{kind.map(|kind| format!(" ({kind})"))}
            if !edges.is_empty() { <ul>{for edges.iter().map(|edge| html! { <li>{edge_text(ui, edge)}</li> })}</ul> }
        </li>
    }
}

fn edge_text(ui: &Ui, edge: &Edge) -> String {
    let keys: Vec<_> = edge.labels.iter().map(|label| label.text.as_str()).collect();
    let line = ui.words.with(
        &format!("outline-{}", edge.id.kind.name()),
        [("node", node_label(ui, &edge.id.to).into())],
    );
    if edge.id.kind == EdgeKind::Binding && !keys.is_empty() {
        format!("{line}: {}", keys.join(", "))
    } else {
        line
    }
}
