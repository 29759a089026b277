//! The teacher's first page: their courses, and how to begin one.

use hopscope_studio::session::{FileAction, FilePurpose, Route, TeachAction};
use yew::prelude::*;

use crate::web::controls::Ui;

pub fn page(ui: &Ui, drafts: &[(u32, String)]) -> Html {
    let new = |is_sample| {
        ui.with(move |ui, _| {
            ui.dispatch(TeachAction::NewCourse { unix_ms: js_sys::Date::now() as u64, is_sample })
        })
    };
    let cards = drafts.iter().map(|&(draft, ref title)| html! {
        <li key={draft} class="card">
            <h3><a href={Route::Outline(draft).href()}><bdi>{if title.is_empty() { ui.say("untitled") } else { title.clone() }}</bdi></a></h3>
            <div class="buttons">
                {ui.button("", "course-save", TeachAction::Save(draft))}
                {ui.button("quiet", "course-discard", TeachAction::Discard { draft, is_confirmed: false })}
            </div>
        </li>
    });
    let stages = (1..).zip(["teach-write", "teach-hand-out", "teach-mark"]).map(|(number, id)| html! {
        <li class="chapter"><h2><span class="ordinal">{number}</span>{ui.say(id)}</h2><p>{ui.words.help(id)}</p></li>
    });
    html! {
        <main class="gallery course teach">
            <h1>{ui.say("teach-title")}</h1>
            <p class="lead">{ui.say("teach-lead")}</p>
            <div class="standing">
                <button class="primary" onclick={new(false)}>{ui.say("course-new")}</button>
                {ui.button("", "course-open", FileAction::Pick(FilePurpose::Anything))}
                <button onclick={new(true)}>{ui.say("course-sample")}</button>
            </div>
            <ol class="chapters">{for stages}</ol>
            if !drafts.is_empty() {
                <section>
                    <h2>{ui.say("your-courses")}</h2>
                    <ul class="cards">{for cards}</ul>
                </section>
            }
            <div class="standing">
                <a href="docs/teaching.html" hreflang="en">{ui.say("teach-guide")}</a>
                <a href={Route::Playlist.href()}>{ui.say("playlist")}</a>
                <span class="soft">{ui.say("teach-note")}</span>
            </div>
        </main>
    }
}
