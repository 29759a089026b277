//! The examples, and the learner's own drawings.

use yew::prelude::*;

use super::app::Props;
use super::desk::Desk;
use super::files;
use super::route::Route;
use super::stage::thumbnail;
use super::text::{shown_title, translated};
use hopscope_engine::examples::{self, EXAMPLES, Example};
use hopscope_engine::scenario::{FORMAT, Scenario, parse_as};
use hopscope_studio::storage::Slot;

/// A larger drawing would be slow to check and to lay out, and only dust in a thumbnail.
const MOST_BYTES_PICTURED: usize = 64 << 10;

#[component]
pub fn Gallery(Props { desk }: &Props) -> Html {
    let render = use_force_update();
    let shelf = desk.shelf.borrow();
    let broken = shelf
        .attempts()
        .into_iter()
        .filter(|slot| shelf.text(slot).is_some_and(|text| Scenario::read(&text).is_err()));
    let slots = shelf.drawings().into_iter().map(Slot::Drawing).chain(broken);
    let own: Vec<_> = slots
        .filter_map(|slot| Some(drawing(desk, shelf.text(&slot)?, slot, render.clone())))
        .collect();
    let chapters = EXAMPLES.chunk_by(|a, b| a.chapter == b.chapter).map(|chapter| {
        html! {
            <section>
                <h2>{desk.say(&format!("chapter-{}", chapter[0].chapter))}</h2>
                <ul class="cards">
                    {for chapter.iter().map(|it| example(desk, it))}
                    if chapter.contains(examples::showcase()[0]) { {showcase(desk)} }
                </ul>
            </section>
        }
    });
    html! {
        <main class="gallery">
            <h1>{desk.say("nav-examples")}</h1>
            <p class="lead">{desk.say("gallery-lead")}</p>
            if !own.is_empty() {
                <section>
                    <h2>{desk.say("your-drawings")}</h2>
                    <ul class="cards">{for own}</ul>
                </section>
            }
            {for chapters}
        </main>
    }
}

fn example(desk: &Desk, example: &'static Example) -> Html {
    let scenario = example.scenario();
    html! {
        <li class="card">
            {thumbnail(&scenario)}
            <h3><a href={Route::Example(example).href()}>{translated(desk, &scenario.title)}</a></h3>
            <p>{translated(desk, &scenario.description)}</p>
        </li>
    }
}

fn showcase(desk: &Desk) -> Html {
    let [first, second] = examples::showcase();
    html! {
        <li class="card">
            <div class="pair">{thumbnail(&first.scenario())}{thumbnail(&second.scenario())}</div>
            <h3><a href={Route::Comparison(first, second).href()}>{desk.say("compare-showcase")}</a></h3>
            <p>{desk.say("compare-showcase-lead")}</p>
        </li>
    }
}

fn drawing(desk: &Desk, text: String, slot: Slot, render: UseForceUpdateHandle) -> Html {
    let is_small = text.len() <= MOST_BYTES_PICTURED;
    let read = if is_small { Scenario::read(&text) } else { parse_as(&text, FORMAT) };
    let title = shown_title(desk, read.as_ref().map_or("", |scenario| &scenario.title));
    // Copies have the same title.
    let number = if let Slot::Drawing(number) = slot { Some(number) } else { None };
    let number =
        number.map(|number| desk.words.with("drawing-number", [("number", number.into())]));
    let show = desk.with({
        let slot = slot.clone();
        move |desk, event: MouseEvent| {
            event.prevent_default();
            desk.enter_sandbox();
            desk.load(slot.clone(), examples::starter);
        }
    });
    let discard = desk.with(move |desk, _| {
        if desk.confirm("discard-question") {
            desk.shelf.borrow_mut().discard(&slot);
            desk.retry_storage();
            render.force_update();
        }
    });
    let download = {
        let title = title.clone();
        move |_| files::download(&title, "toml", &text)
    };
    html! {
        <li class="card">
            {match &read {
                Ok(scenario) => html! { <>if is_small { {thumbnail(scenario)} }<h3><a href={Route::Sandbox.href()} onclick={show}>{title}</a></h3></> },
                Err(error) => html! { <><h3>{desk.say("unreadable")}</h3><p>{desk.words.error(error)}</p></> },
            }}
            if let Some(number) = number { <p>{number}</p> }
            <div class="buttons">
                <button onclick={download}>{desk.say("download")}</button>
                <button onclick={discard}>{desk.say("discard")}</button>
            </div>
        </li>
    }
}
