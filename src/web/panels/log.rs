//! The event list, and its filters.

use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::web::choice::Choice;
use crate::web::desk::Desk;
use crate::web::same::Same;
use crate::web::text::{chip, node_label, sentence};
use hopscope_engine::scenario::{NodeId, Pace};
use hopscope_engine::sim::Event;
use hopscope_engine::timeline::{Category, Filter};
use hopscope_studio::project::Project;
use hopscope_view::explain;
use hopscope_view::scene::Graph;

/// At flow pace every line is new at each render, and nobody can read more than the last few.
const ROWS_IN_FLOW: usize = 12;
const ROWS_A_PAGE: usize = 40;

pub fn log(desk: &Desk, project: &Project) -> Html {
    let is_rushing = project.is_moving()
        && (project.playback.pace() == Pace::Flow || project.playback.speed > 10.0);
    let (rows, has_earlier) = project.list(if is_rushing {
        ROWS_IN_FLOW
    } else {
        ROWS_A_PAGE * (1 + project.debugger.earlier_pages)
    });
    let is_empty = rows.is_empty() && project.debugger.filter != Filter::default();
    let lines = rows.into_iter().map(|(serial, event)| html! { <Line key={serial} desk={desk.clone()} {serial} event={Same(event)} /> });
    html! {
        <div class="events">
            <div class="log" role="log" aria-label={desk.say("events")} aria-live={if is_rushing { "off" } else { "polite" }} tabindex="0">
                <div>
                    if has_earlier && !is_rushing {
                        <button class="earlier" onclick={desk.on(|project| project.debugger.earlier_pages += 1)}>{desk.say("list-earlier")}</button>
                    }
                    if is_empty { <span>{desk.say("list-empty")}</span> }
                    <div>{for lines}</div>
                </div>
            </div>
            <Filters desk={desk.clone()} filter={project.debugger.filter.clone()} graph={Same(Rc::clone(project.editor().graph()))} />
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct LineProps {
    desk: Desk,
    serial: u64,
    event: Same<Event>,
}

#[component]
fn Line(&LineProps { ref desk, serial, event: Same(ref event) }: &LineProps) -> Html {
    let text = match explain::wire_line(&desk.words, event) {
        Some((who, method)) => {
            html! { <><span class="who">{sentence(&who)}</span><code title={method.clone()}>{method}</code></> }
        }
        None => {
            html! { <span>{explain::sentence(&desk.words, event).as_deref().map(sentence)}</span> }
        }
    };
    html! {
        <p class={classes!(event.is_loss().then_some("loss"))} onclick={desk.on(move |project| project.go_to(serial + 1))}>
            <button class="moment" title={desk.say("list-go")}>{event.at.to_string()}</button>
            if event.wire().is_none() { <span class="number">{event.message().map(|message| chip(desk, message))}</span> }
            {text}
        </p>
    }
}

#[derive(Properties, PartialEq)]
struct FiltersProps {
    desk: Desk,
    filter: Filter,
    graph: Same<Graph>,
}

#[component]
fn Filters(FiltersProps { desk, filter, graph: Same(graph) }: &FiltersProps) -> Html {
    fn change<T>(desk: &Desk, set: impl Fn(&mut Filter, T) + 'static) -> Callback<T> {
        desk.with(move |desk, value| {
            desk.act(|project| {
                set(&mut project.debugger.filter, value);
                project.debugger.earlier_pages = 0;
            })
        })
    }
    let views = [(false, "list-sentences"), (true, "list-wire")].map(|(is_wire, id)| html! {
        <button aria-pressed={(filter.is_wire == is_wire).to_string()} title={desk.words.help(id)} onclick={change(desk, move |filter, _| filter.is_wire = is_wire)}>{desk.say(id)}</button>
    });
    // A node that was deleted stays on offer while the list is narrowed to it.
    let gone =
        filter.node.iter().filter(|chosen| graph.nodes.iter().all(|(node, _)| node != *chosen));
    let mut nodes = vec![(None, desk.say("filter-any-node"))];
    nodes.extend(
        graph
            .nodes
            .iter()
            .map(|(node, _)| node)
            .chain(gone)
            .map(|node| (Some(node.clone()), node_label(desk, node))),
    );
    let mut categories = vec![(None, desk.say("filter-any-topic"))];
    categories.extend(
        Category::LISTED
            .map(|category| (Some(category), desk.say(&format!("topic-{}", category.name())))),
    );
    let number = change(desk, |filter, event: InputEvent| {
        filter.message = event.target_unchecked_into::<HtmlInputElement>().value().parse().ok()
    });
    html! {
        <div class="filters">
            <div class="segments">{for views}</div>
            <Choice<Option<NodeId>> label={desk.say("filter-node")} options={nodes} chosen={filter.node.clone()} on_choose={change(desk, |filter, node| filter.node = node)} />
            <Choice<Option<Category>> label={desk.say("filter-topic")} options={categories} chosen={filter.category} on_choose={change(desk, |filter, category| filter.category = category)} />
            <input type="number" min="1" aria-label={desk.say("filter-message")} title={desk.say("filter-message")} placeholder={desk.say("filter-message-example")}
                value={filter.message.map(|number| number.to_string()).unwrap_or_default()} oninput={number} />
        </div>
    }
}
