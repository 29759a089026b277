//! What is selected: its advice, its live state and its form.

use yew::prelude::*;

use super::{advice, form, live};
use crate::web::desk::Desk;
use crate::web::same::Same;
use crate::web::text::sentence;
use hopscope_studio::editor::forms::RefusedText;
use hopscope_studio::editor::{Editor, Selected};
use hopscope_studio::project;
use hopscope_view::explain::name;
use hopscope_view::scene::{Graph, node_status};

pub fn inspector(desk: &Desk) -> Html {
    let project = desk.project();
    let (editor, count) = (project.editor(), project.editor().selection().len());
    let title = |id| {
        editor
            .diagram()
            .nodes
            .get(id)
            .map(|node| node_status::title(node, project.player(), &desk.words))
            .unwrap_or_default()
    };
    let (eyebrow, heading, state) = match editor.single_selection() {
        Some(Selected::Node(node)) => (
            format!("kind-{}", node.kind()),
            title(node),
            html! { <>{advice::on_node(desk, node)}{live::node(desk, node)}</> },
        ),
        Some(Selected::Edge(link)) => {
            let ends = [("from", name(&title(&link.from))), ("to", name(&title(&link.to)))];
            (
                format!("kind-link-{}", link.kind.name()),
                desk.words.with("link-from-to", ends),
                Html::default(),
            )
        }
        None if count > 1 => (
            "selection".to_owned(),
            desk.words.with("selected-count", [("count", count.into())]),
            Html::default(),
        ),
        None => ("nothing-selected".to_owned(), desk.say("whole-scenario"), live::scenario(desk)),
    };
    html! {
        <>
            <div class="heading">
                <div><p class="eyebrow">{desk.say(&eyebrow)}</p><h2>{sentence(&heading)}</h2></div>
                if count > 0 {
                    <button class="danger" onclick={desk.with(|desk, _| desk.edit(Editor::delete_selection))}>{desk.say("delete")}</button>
                }
            </div>
            {for [html! {
                <div key={desk.subject_serial()} class="subject">
                    {state}
                    <Form desk={desk.clone()} graph={Same(editor.graph().clone())} subject={editor.single_selection().cloned()}
                        refused={project.refused(project::Form::Inspector, &desk.words)} />
                    if let Some(Selected::Node(node)) = editor.single_selection() { {crate::web::export::node_code(desk, node)} }
                </div>
            }]}
        </>
    }
}

#[derive(Properties, PartialEq)]
struct FormProps {
    desk: Desk,
    graph: Same<Graph>,
    subject: Option<Selected>,
    refused: Vec<(String, RefusedText)>,
}

#[component]
fn Form(FormProps { desk, .. }: &FormProps) -> Html {
    let (form, subject) = (project::Form::Inspector, Some(desk.subject_serial()));
    let items = desk.project().form(form, &desk.words);
    html! { <div class="fields">{form::items(&form::Target { desk: desk.clone(), form, subject }, &items, false)}</div> }
}
