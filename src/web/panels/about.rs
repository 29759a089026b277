//! What this scenario is about, what to try, and how to draw.

use hopscope_engine::examples::{self, EXAMPLES};
use hopscope_studio::session::{FileAction, Route, Session, shown_title, translated};
use yew::prelude::*;

use crate::web::controls::Ui;

const TIPS: [&str; 4] = ["tip-add", "tip-connect", "tip-edit", "tip-step"];

pub fn about(ui: &Ui, session: &Session) -> Html {
    let scenario = session.project().editor().scenario();
    let example = match session.route() {
        Route::Example(example) => Some(example),
        _ => None,
    };
    let next =
        example.and_then(|example| EXAMPLES.iter().skip_while(|other| *other != example).nth(1));
    let title = shown_title(&ui.words, &scenario.title);
    let pair @ [first, second] = examples::showcase();
    html! {
        <aside class="about" aria-label={title.clone()} tabindex="0">
            <p class="eyebrow">{ui.say(&example.map_or("nav-sandbox".to_owned(), |example| format!("chapter-{}", example.chapter)))}</p>
            <h1>{title}</h1>
            if !scenario.description.is_empty() {
                <p class="plain">{translated(&ui.words, &scenario.description)}</p>
            }
            if !scenario.suggestion.is_empty() {
                <div class="try"><h2>{ui.say("try-this")}</h2><p class="plain">{translated(&ui.words, &scenario.suggestion)}</p></div>
            }
            if example.is_some_and(|example| pair.contains(&example)) {
                <a class="aside" href={Route::Comparison(first, second).href()}>{ui.say("compare-with-example")}</a>
            }
            if example.is_some() && session.is_drawing_saved() {
                <p class="changed">{ui.say("example-changed")}<button onclick={ui.on(FileAction::ResetExample { is_confirmed: false })}>{ui.say("example-reset")}</button></p>
            }
            <div class="tips">
                <h2>{ui.say("how-to")}</h2>
                <ul>{for TIPS.iter().map(|tip| html! { <li>{ui.say(tip)}</li> })}</ul>
            </div>
            {match next {
                Some(next) => html! { <a class="onward" href={Route::Example(next).href()}>{ui.say("next-example")}</a> },
                None if example.is_some() => html! { <a class="onward" href={Route::Examples.href()}>{ui.say("all-examples")}</a> },
                None => html! { <a class="onward" href={Route::Learn.href()}>{ui.say("to-the-course")}</a> },
            }}
        </aside>
    }
}
