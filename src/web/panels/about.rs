//! What this scenario is about, what to try, and how to draw.

use yew::prelude::*;

use crate::web::desk::Desk;
use crate::web::route::Route;
use crate::web::text::{shown_title, translated};
use hopscope_engine::examples::{self, EXAMPLES};
use hopscope_studio::storage::Slot;

const TIPS: [&str; 4] = ["tip-add", "tip-connect", "tip-edit", "tip-step"];

pub fn about(desk: &Desk) -> Html {
    let scenario = desk.project().editor().scenario().clone();
    let example = match desk.route() {
        Route::Example(example) => Some(example),
        _ => None,
    };
    let next =
        example.and_then(|example| EXAMPLES.iter().skip_while(|other| *other != example).nth(1));
    let reset = example.filter(|_| desk.shelf.borrow().has_saved()).map(|example| {
        desk.with(move |desk, _| {
            if desk.confirm("example-reset-question") {
                let slot = Slot::Example(example.id.to_owned());
                desk.shelf.borrow_mut().discard(&slot);
                desk.retry_storage();
                desk.load(slot, || example.scenario());
            }
        })
    });

    let title = shown_title(desk, &scenario.title);
    let pair @ [first, second] = examples::showcase();
    html! {
        <aside class="about" aria-label={title.clone()} tabindex="0">
            <p class="eyebrow">{desk.say(&example.map_or("nav-sandbox".to_owned(), |example| format!("chapter-{}", example.chapter)))}</p>
            <h1>{title}</h1>
            if !scenario.description.is_empty() {
                <p class="plain">{translated(desk, &scenario.description)}</p>
            }
            if !scenario.suggestion.is_empty() {
                <div class="try"><h2>{desk.say("try-this")}</h2><p class="plain">{translated(desk, &scenario.suggestion)}</p></div>
            }
            if example.is_some_and(|example| pair.contains(&example)) {
                <a class="aside" href={Route::Comparison(first, second).href()}>{desk.say("compare-with-example")}</a>
            }
            if let Some(onclick) = reset {
                <p class="changed">{desk.say("example-changed")}<button {onclick}>{desk.say("example-reset")}</button></p>
            }
            <div class="tips">
                <h2>{desk.say("how-to")}</h2>
                <ul>{for TIPS.iter().map(|tip| html! { <li>{desk.say(tip)}</li> })}</ul>
            </div>
            {match next {
                Some(next) => html! { <a class="onward" href={Route::Example(next).href()}>{desk.say("next-example")}</a> },
                None if example.is_some() => html! { <a class="onward" href={Route::Examples.href()}>{desk.say("all-examples")}</a> },
                None => html! { <a class="onward" href={Route::Learn.href()}>{desk.say("to-the-course")}</a> },
            }}
        </aside>
    }
}
