//! The examples, and the learner's own drawings.

use hopscope_engine::examples::{self, EXAMPLES, Example};
use hopscope_studio::Same;
use hopscope_studio::session::{FileAction, Route, SavedDrawing, shown_title, translated};
use hopscope_studio::storage::Slot;
use yew::prelude::*;

use super::search::heading;
use crate::web::controls::Ui;
use crate::web::stage::thumbnail;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub ui: Ui,
    pub drawings: Same<Vec<SavedDrawing>>,
}

#[component]
pub fn Gallery(Props { ui, drawings }: &Props) -> Html {
    let chapters = EXAMPLES.chunk_by(|a, b| a.chapter == b.chapter).map(|chapter| {
        html! {
            <section>
                <h2>{ui.say(&format!("chapter-{}", chapter[0].chapter))}</h2>
                <ul class="cards">
                    {for chapter.iter().map(|it| example(ui, it))}
                    if chapter.contains(examples::showcase()[0]) { {showcase(ui)} }
                </ul>
            </section>
        }
    });
    html! {
        <main class="gallery">
            {heading(ui, "nav-examples")}
            <p class="lead">{ui.say("gallery-lead")}{" "}<a href={Route::Code.href()}>{ui.say("code-link")}</a></p>
            if !drawings.is_empty() {
                <section>
                    <h2>{ui.say("your-drawings")}</h2>
                    <ul class="cards">{for drawings.iter().map(|it| drawing(ui, it))}</ul>
                </section>
            }
            {for chapters}
        </main>
    }
}

fn example(ui: &Ui, example: &'static Example) -> Html {
    let scenario = example.scenario();
    html! {
        <li class="card">
            {thumbnail(&scenario)}
            <h3><a href={Route::Example(example).href()}>{translated(&ui.words, &scenario.title)}</a></h3>
            <p>{translated(&ui.words, &scenario.description)}</p>
        </li>
    }
}

fn showcase(ui: &Ui) -> Html {
    let [first, second] = examples::showcase();
    html! {
        <li class="card">
            <div class="pair">{thumbnail(&first.scenario())}{thumbnail(&second.scenario())}</div>
            <h3><a href={Route::Comparison(first, second).href()}>{ui.say("compare-showcase")}</a></h3>
            <p>{ui.say("compare-showcase-lead")}</p>
        </li>
    }
}

fn drawing(ui: &Ui, drawing: &SavedDrawing) -> Html {
    let SavedDrawing { slot, scenario, has_thumbnail } = drawing;
    let open = ui.with({
        let slot = slot.clone();
        move |ui, event: MouseEvent| {
            event.prevent_default();
            ui.dispatch(FileAction::OpenSaved(slot.clone()));
        }
    });
    let discard = FileAction::Discard { slot: slot.clone(), is_confirmed: false };
    html! {
        <li class="card">
            {match scenario {
                Ok(scenario) => html! {
                    <>
                        if *has_thumbnail { {thumbnail(scenario)} }
                        <h3><a href={Route::Sandbox.href()} onclick={open}>{shown_title(&ui.words, drawing.title())}</a></h3>
                    </>
                },
                Err(error) => html! { <><h3>{ui.say("unreadable")}</h3><p>{ui.words.error(error)}</p></> },
            }}
            // The number tells copies with the same title apart.
            if let &Slot::Drawing(number) = slot { <p>{ui.words.with("drawing-number", [("number", number.into())])}</p> }
            <div class="buttons">
                <button onclick={ui.on(FileAction::DownloadSaved(slot.clone()))}>{ui.say("download")}</button>
                <button onclick={ui.on(discard)}>{ui.say("discard")}</button>
            </div>
        </li>
    }
}
