//! The system as another format, or as a program: in a dialog, and node by node in the inspector.

mod listing;

use std::cell::Cell;

use hopscope_studio::job;
use yew::prelude::*;

use super::choice::Choice;
use super::desk::Desk;
use super::same::Same;
use super::text::more_than_listed;
use super::{dialog, files};
use hopscope_broker::amqp::Name;
use hopscope_engine::scenario::{NodeId, Scenario};
use hopscope_formats::export::{self, Export, Format};
use listing::Listing;

/// An import may have skipped thousands of entries, each of which is a note.
const MOST_NOTES: usize = 200;

thread_local! {
    /// The last choices hold for the next node and the next dialog, until the page is closed.
    static LANGUAGE: Cell<Format> = const { Cell::new(Format::Python) };
    static IS_UNFOLDED: Cell<bool> = const { Cell::new(false) };
}

pub fn dialog_body(desk: &Desk) -> Html {
    html! { <Whole desk={desk.clone()} scenario={scenario_of(desk)} /> }
}

pub fn node_code(desk: &Desk, node: &NodeId) -> Html {
    html! { <Excerpt desk={desk.clone()} scenario={scenario_of(desk)} node={node.clone()} /> }
}

fn scenario_of(desk: &Desk) -> Same<Scenario> {
    Same(desk.project().editor().scenario().clone())
}

fn message_of(format: Format) -> String {
    format!("export-as-{}", format.name())
}

/// The format that is asked for, and a way to choose another.
#[hook]
fn use_format() -> (Format, Callback<Format>) {
    let format = use_state(|| LANGUAGE.get());
    let choose = use_callback(format.setter(), |chosen, format| {
        if Format::languages().any(|language| language == chosen) {
            LANGUAGE.set(chosen);
        }
        format.set(chosen);
    });
    (*format, choose)
}

#[derive(Properties, PartialEq)]
struct WholeProps {
    desk: Desk,
    scenario: Same<Scenario>,
}

#[component]
fn Whole(WholeProps { desk, scenario: Same(scenario) }: &WholeProps) -> Html {
    let (format, choose) = use_format();
    let made = use_state(|| None::<(Format, Html)>);
    use_effect_with(format, {
        let (desk, scenario, made) = (desk.clone(), scenario.clone(), made.setter());
        move |&format| {
            dialog::fill(&desk, "job-export", async move |desk, progress| {
                let export = job::export(&scenario, format, &desk.words, progress).await;
                progress.report(1.0).await;
                made.set(Some((format, result(desk, scenario.title.clone(), format, export))));
            })
        }
    });
    let tab = |it: Format| {
        let (onclick, pressed) = (choose.reform(move |_| it), (it == format).to_string());
        html! { <button dir="auto" aria-pressed={pressed} {onclick}>{desk.say(&message_of(it))}</button> }
    };
    let others = Format::ALL.into_iter().filter(|it| Format::languages().all(|known| known != *it));

    html! {
        <div class="export">
            <div class="formats" role="group" aria-label={desk.say("export-format")}>
                <div>{for Format::languages().map(tab)}</div>
                <div>{for others.map(tab)}</div>
            </div>
            if let Some((_, result)) = made.as_ref().filter(|(made, _)| *made == format) { {result.clone()} }
        </div>
    }
}

fn result(desk: &Desk, title: Name, format: Format, Export { text, notes }: Export) -> Html {
    let text = AttrValue::from(text);
    let download = {
        let text = text.clone();
        move |_| files::download(&title, format.extension(), &text)
    };
    html! {
        <>
            <div class="purpose">
                <p>{desk.words.help(&message_of(format))}</p>
                {copy_button(desk, &text)}
                <button class="primary" onclick={download}>{desk.say("download")}</button>
            </div>
            {for [html! { <Listing key={format.name()} desk={desk.clone()} {format} {text} /> }]}
            if !notes.is_empty() {
                <section class="notes" tabindex="0" aria-label={desk.say("export-notes")}>
                    <h3>{desk.say("export-notes")}</h3>
                    <ul>{for notes.iter().take(MOST_NOTES).map(|note| html! { <li>{note.clone()}</li> })}</ul>
                    {more_than_listed(desk, notes.len().saturating_sub(MOST_NOTES))}
                </section>
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct ExcerptProps {
    desk: Desk,
    scenario: Same<Scenario>,
    node: NodeId,
}

#[component]
fn Excerpt(ExcerptProps { desk, scenario: Same(scenario), node }: &ExcerptProps) -> Html {
    let (format, on_choose) = use_format();
    let is_open = use_state(|| IS_UNFOLDED.get());
    // The state folds it, not the browser, so that nothing is written while it is folded.
    let toggle = {
        let is_open = is_open.clone();
        move |event: MouseEvent| {
            event.prevent_default();
            IS_UNFOLDED.set(!*is_open);
            is_open.set(!*is_open);
        }
    };
    let contents = is_open.then(|| {
        let text = AttrValue::from(export::excerpt(scenario, format, node));
        if text.is_empty() {
            return html! { <p class="soft">{desk.say("export-no-lines")}</p> };
        }
        let options: Vec<_> = Format::languages().map(|it| (it, desk.say(&message_of(it)))).collect();
        html! {
            <>
                <div class="excerpt-tools">
                    <Choice<Format> label={desk.say("export-language")} {options} chosen={format} {on_choose} />
                    {copy_button(desk, &text)}
                </div>
                <Listing desk={desk.clone()} {format} {text} />
            </>
        }
    });
    html! {
        <details class="group" open={*is_open}>
            <summary onclick={toggle}>{desk.say("export-code")}</summary>
            <div class="fields">{contents}</div>
        </details>
    }
}

fn copy_button(desk: &Desk, text: &AttrValue) -> Html {
    let text = text.clone();
    let onclick = desk.with(move |desk, _| files::copy(desk, &text));
    html! { <button {onclick}>{desk.say("copy-text")}</button> }
}
