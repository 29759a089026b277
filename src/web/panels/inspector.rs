//! The selected node or edge: its advice, its state in the run, and its form.

use hopscope_studio::Same;
use hopscope_studio::editor::Selected;
use hopscope_studio::project::Form;
use hopscope_studio::session::{EditAction, Session};
use hopscope_view::explain::name;
use hopscope_view::scene::node_status;
use yew::prelude::*;

use super::code::NodeCode;
use super::{advice, run_state};
use crate::web::controls::form::Fields;
use crate::web::controls::{Ui, sentence};

pub fn inspector(ui: &Ui, session: &Session) -> Html {
    let (project, form) = (session.project(), session.form(Form::Inspector));
    let (editor, count) = (project.editor(), project.editor().selection().len());
    let title = |id| {
        editor
            .diagram()
            .nodes
            .get(id)
            .map(|node| node_status::title(node, project.player(), &ui.words))
            .unwrap_or_default()
    };
    let (eyebrow, heading, state) = match editor.single_selection() {
        Some(Selected::Node(node)) => (
            format!("kind-{}", node.kind()),
            title(node),
            html! { <>{advice::on_node(ui, project.pane().findings(), node)}{run_state::of_node(ui, project.player().display(), node)}</> },
        ),
        Some(Selected::Edge(edge)) => {
            let ends = [("from", name(&title(&edge.from))), ("to", name(&title(&edge.to)))];
            (
                format!("kind-link-{}", edge.kind.name()),
                ui.words.with("link-from-to", ends),
                Html::default(),
            )
        }
        None if count > 1 => (
            "selection".to_owned(),
            ui.words.with("selected-count", [("count", count.into())]),
            Html::default(),
        ),
        None => (
            "nothing-selected".to_owned(),
            ui.say("whole-scenario"),
            run_state::of_broker(ui, project),
        ),
    };
    html! {
        <>
            <div class="heading">
                <div><p class="eyebrow">{ui.say(&eyebrow)}</p><h2>{sentence(&heading)}</h2></div>
                if count > 0 {
                    <button class="danger" onclick={ui.on(EditAction::DeleteSelection)}>{ui.say("delete")}</button>
                }
            </div>
            {for [html! {
                <div key={form.version} class="subject">
                    {state}
                    <div class="fields"><Fields ui={ui.clone()} content={Same(form.clone())} /></div>
                    if let Some(Selected::Node(node)) = editor.single_selection() {
                        <NodeCode ui={ui.clone()} scenario={Same(editor.scenario().clone())} node={node.clone()} language={session.inspector_code()} />
                    }
                </div>
            }]}
        </>
    }
}
