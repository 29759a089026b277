//! The card beside the selected node or edge: the few fields that matter, and the rest under More.

use hopscope_engine::scenario::{NodeId, SetupError};
use hopscope_studio::Same;
use hopscope_studio::editor::Selected;
use hopscope_studio::project::{Form, Project};
use hopscope_studio::session::{DebugAction, EditAction, FormContent, Session, Tool};
use hopscope_view::explain::{name, refusal_sentence};
use hopscope_view::scene::node_status;
use yew::prelude::*;

use super::code::NodeCode;
use super::send_form::send_form;
use super::{advice, run_state, table};
use crate::web::controls::form::{Fields, Group};
use crate::web::controls::icons::{CROSS, TRASH};
use crate::web::controls::{Ui, sentence};

pub fn card(ui: &Ui, session: &Session) -> Html {
    let Some(place) = session.card_place() else { return Html::default() };
    let (project, form) = (session.project(), Same(session.form(Form::Inspector)));
    let ((kind, heading), is_editable) = (heading(ui, project), !project.editor().is_read_only);
    let node = match project.editor().single_selection() {
        Some(Selected::Node(node)) => Some(node),
        _ => None,
    };
    let is_external = project.editor().external_selection().is_some();
    // The panes of a comparison are one above the other.
    let top = place.y + project.editor().camera.size.y * project.active() as f64;
    // The key resets the fields, and closes More, for each selection.
    let subject = html! {
        <div key={form.version} class="subject">
            if let Some(node) = node { <div class="findings">{advice::on_node(ui, project.pane().findings(), node)}</div> }
            if let Some(reason) = refused_binding(project) { <p class="refusal">{refusal_sentence(&ui.words, reason)}</p> }
            if is_editable { <div class="fields main"><Fields ui={ui.clone()} content={form.clone()} /></div> }
            if is_external { {external_details(ui, project)} }
            if project.editor().can_straighten() { <div>{ui.button("", "straighten", EditAction::Straighten)}</div> }
            if let Some(node) = node { {node_parts(ui, session, node, &form)} }
        </div>
    };
    html! {
        <div class="card-column" ~style={format!("--left:{:.0}px;--top:{top:.0}px", place.x)}>
            <aside class="floating inspector node-card" aria-label={ui.say("inspector")}>
                <div class="heading">
                    <h2><span class="name">{sentence(&heading)}</span>{" "}<span class="eyebrow">{ui.say(&kind)}</span></h2>
                    if is_editable && !is_external { {ui.icon_button(TRASH, "delete", EditAction::DeleteSelection)} }
                    {ui.icon_button(CROSS, "close", DebugAction::ClosePanel)}
                </div>
                {for [subject]}
            </aside>
        </div>
    }
}

/// A program has made the node or the edge, so the card has no fields for it.
fn external_details(ui: &Ui, project: &Project) -> Html {
    let details = project.external_details();
    html! {
        <>
            <p class="note">{ui.say("about-external")}</p>
            if !details.is_empty() { {table::pairs(table::entries(&details))} }
        </>
    }
}

/// Why the broker has refused a binding of the selected edge. A refused node has a finding instead.
fn refused_binding(project: &Project) -> Option<&SetupError> {
    let Selected::Edge(id) = project.editor().single_selection()? else { return None };
    project.editor().diagram().edges.get(id)?.refusal.as_deref()
}

/// The id of the message that names the selection's kind, and its heading.
fn heading(ui: &Ui, project: &Project) -> (String, String) {
    let editor = project.editor();
    let title = |id| {
        let node = editor.diagram().nodes.get(id);
        node.map(|node| node_status::title(node, project.player(), &ui.words)).unwrap_or_default()
    };
    match editor.single_selection() {
        Some(Selected::Node(node)) => (format!("kind-{}", node.kind()), title(node)),
        Some(Selected::Edge(edge)) => {
            let ends = [("from", name(&title(&edge.from))), ("to", name(&title(&edge.to)))];
            (format!("kind-link-{}", edge.kind.name()), ui.words.with("link-from-to", ends))
        }
        Some(Selected::Note(_)) => ("kind-note".into(), String::new()),
        None => {
            let count = editor.selection().len().into();
            ("selection".into(), ui.words.with("selected-count", [("count", count)]))
        }
    }
}

fn node_parts(ui: &Ui, session: &Session, node: &NodeId, form: &Same<FormContent>) -> Html {
    let (project, display) = (session.project(), session.project().player().display());
    let scenario = Same(project.editor().scenario().clone());
    html! {
        <>
            {run_state::refusal(display, node)}
            {for project.explain_node(&ui.words, node).iter().map(|reason| html! { <p class="note">{sentence(reason)}</p> })}
            {run_state::buckets(ui, project.player(), node)}
            if session.shows_send_form() { {send_form(ui, session, false)} }
            if session.shows(Tool::Faults) { {run_state::faults(ui, display, node)} }
            if project.editor().external_selection().is_some() {
                {run_state::messages(ui, project.player(), node)}
            } else {
                <div class="under-more">
                    <Group title={ui.say("more")} starts_open=false>
                        if !project.editor().is_read_only { <Fields ui={ui.clone()} content={form.clone()} is_under_more=true /> }
                        {run_state::messages(ui, project.player(), node)}
                        <NodeCode ui={ui.clone()} {scenario} node={node.clone()} language={session.inspector_code()}
                            offers_turn={session.offers_turn_into_code(node)} />
                    </Group>
                </div>
            }
        </>
    }
}
