//! The event list, and its filters.

use hopscope_engine::sim::Event;
use hopscope_engine::timeline::{Category, Filter};
use hopscope_studio::Same;
use hopscope_studio::programs::SourceLine;
use hopscope_studio::project::Project;
use hopscope_studio::session::{DebugAction, RunAction};
use hopscope_view::explain;
use hopscope_view::scene::Graph;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::web::controls::{Ui, choice, coloured_chip, node_label, sentence, source_link};

/// At flow pace every line is new at each render, and nobody can read more than the last few.
const ROWS_IN_FLOW: usize = 12;
const ROWS_A_PAGE: usize = 40;

pub fn list(ui: &Ui, project: &Project) -> Html {
    let is_too_fast_to_read = project.is_too_fast_to_read();
    let (rows, has_earlier) = project.list(if is_too_fast_to_read {
        ROWS_IN_FLOW
    } else {
        ROWS_A_PAGE * (1 + project.debugger.earlier_pages)
    });
    let is_empty = rows.is_empty() && project.debugger.filter != Filter::default();
    let rows = rows.into_iter().map(|(serial, event)| {
        let chip = event.message().map(|it| (it.number, project.player().colour(it)));
        html! { <Row key={serial} ui={ui.clone()} {serial} event={Same(event)} {chip} cause={project.cause_of(serial).cloned()} /> }
    });
    html! {
        <div class="log" role="log" aria-label={ui.say("events")} aria-live={if is_too_fast_to_read { "off" } else { "polite" }} tabindex="0">
            <div>
                if has_earlier && !is_too_fast_to_read {
                    <button class="earlier" onclick={ui.on(DebugAction::ListEarlierEvents)}>{ui.say("list-earlier")}</button>
                }
                if is_empty { <span>{ui.say("list-empty")}</span> }
                <div>{for rows}</div>
            </div>
        </div>
    }
}

pub fn filters(ui: &Ui, project: &Project) -> Html {
    let (filter, graph) =
        (project.debugger.filter.clone(), Same(project.editor().all_nodes().clone()));
    html! { <Filters ui={ui.clone()} {filter} {graph} /> }
}

#[derive(Properties, PartialEq)]
struct RowProps {
    ui: Ui,
    serial: u64,
    event: Same<Event>,
    /// The number and the colour of the message that the event is about.
    chip: Option<(u64, usize)>,
    cause: Option<SourceLine>,
}

#[component]
fn Row(&RowProps { ref ui, serial, event: Same(ref event), chip, ref cause }: &RowProps) -> Html {
    let link =
        |before: &str| cause.as_ref().map(|it| source_link(ui, "code-line", it, before, true));
    let text = match explain::wire_line(&ui.words, event) {
        Some((who, method)) => {
            html! { <><span class="who">{sentence(&who)}</span><code title={method.clone()}>{method}</code>{link(&who)}</> }
        }
        None => {
            let text = explain::sentence(&ui.words, event).unwrap_or_default();
            html! { <><span>{sentence(&text)}</span>{link(&text)}</> }
        }
    };
    html! {
        <p class={classes!(event.is_loss().then_some("loss"))} onclick={ui.on(RunAction::GoToEvent(serial))}>
            <button class="moment" title={ui.say("list-go")}>{event.at.to_string()}</button>
            if event.wire().is_none() { <span class="number">{chip.map(|(number, colour)| coloured_chip(ui, number, colour))}</span> }
            {text}
        </p>
    }
}

#[derive(Properties, PartialEq)]
struct FiltersProps {
    ui: Ui,
    filter: Filter,
    graph: Same<Graph>,
}

#[component]
fn Filters(FiltersProps { ui, filter, graph: Same(graph) }: &FiltersProps) -> Html {
    let views = [(false, "list-sentences"), (true, "list-wire")].map(|(is_wire, id)| html! {
        <button aria-pressed={(filter.is_wire == is_wire).to_string()} title={ui.words.help(id)}
            onclick={ui.on(DebugAction::SetFilter(Filter { is_wire, ..filter.clone() }))}>{ui.say(id)}</button>
    });
    let drawn = || graph.nodes.iter().map(|(node, _)| node);
    // A deleted node stays in the list while the events are narrowed to it.
    let deleted = filter.node.iter().filter(|chosen| drawn().all(|node| node != *chosen));
    let nodes = drawn().chain(deleted).map(|node| (Some(node.clone()), node_label(ui, node)));
    let nodes = [(None, ui.say("filter-any-node"))].into_iter().chain(nodes);
    let categories = Category::LISTED.map(|it| (Some(it), ui.say(&format!("topic-{}", it.name()))));
    let categories = [(None, ui.say("filter-any-topic"))].into_iter().chain(categories);
    let oninput = ui.with({
        let filter = filter.clone();
        move |ui, event: InputEvent| {
            let message = event.target_unchecked_into::<HtmlInputElement>().value().parse().ok();
            ui.dispatch(DebugAction::SetFilter(Filter { message, ..filter.clone() }));
        }
    });
    html! {
        <div class="filters">
            <div class="segments">{for views}</div>
            {choice(ui, "filter-node", nodes, &filter.node, |node| DebugAction::SetFilter(Filter { node, ..filter.clone() }))}
            {choice(ui, "filter-topic", categories, &filter.category, |category| DebugAction::SetFilter(Filter { category, ..filter.clone() }))}
            <input type="number" min="1" aria-label={ui.say("filter-message")} title={ui.say("filter-message")} placeholder={ui.say("filter-message-example")}
                value={filter.message.map(|number| number.to_string()).unwrap_or_default()} {oninput} />
        </div>
    }
}
