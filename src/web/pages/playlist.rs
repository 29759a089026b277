//! The page on which a teacher chooses the examples and lessons for a class.

use hopscope_engine::examples::EXAMPLES;
use hopscope_studio::lesson::course::COURSE;
use hopscope_studio::session::{PlaylistAction, Route, translated};
use yew::prelude::*;

use crate::web::controls::Ui;
use crate::web::controls::icons::{CROSS, UP, icon};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub ui: Ui,
    pub chosen: Vec<Route>,
}

#[component]
pub fn Playlist(Props { ui, chosen }: &Props) -> Html {
    // Reading a title takes parsing its file.
    let titled = use_memo(ui.clone(), |ui| {
        let lessons = COURSE.iter().map(|it| (Route::Lesson(it), it.title(&ui.words)));
        let examples = EXAMPLES
            .iter()
            .map(|it| (Route::Example(it), translated(&ui.words, &it.scenario().title)));
        [("playlist-lessons", Vec::from_iter(lessons)), ("nav-examples", examples.collect())]
    });
    let offered = titled.iter().map(|(heading, items)| html! {
        <fieldset class="chapter">
            <legend><h2>{ui.say(heading)}</h2></legend>
            {for items.iter().map(|(item, title)| html! {
                <label><input type="checkbox" checked={chosen.contains(item)} onchange={ui.on(PlaylistAction::Toggle(*item))} />{title.clone()}</label>
            })}
        </fieldset>
    });
    let title = |item: &Route| titled.iter().flat_map(|(_, items)| items).find(|it| it.0 == *item);
    let items = chosen.iter().filter_map(title).enumerate().map(|(index, (item, title))| html! {
        <li key={item.href()}>
            <span>{title.clone()}</span>
            <button class="quiet" aria-label={ui.say("playlist-up")} title={ui.say("playlist-up")} disabled={index == 0}
                onclick={ui.on(PlaylistAction::MoveUp(index))}>{icon(UP)}</button>
            {ui.icon_button(CROSS, "playlist-remove", PlaylistAction::Toggle(*item))}
        </li>
    });
    html! {
        <main class="gallery playlist">
            <h1>{ui.say("playlist")}</h1>
            <p class="lead">{ui.say("playlist-lead")}</p>
            <div class="chapters">
                <section class="chapter chosen">
                    <h2>{ui.say("playlist-yours")}</h2>
                    if chosen.is_empty() { <p>{ui.say("playlist-empty")}</p> } else { <ol>{for items}</ol> }
                    <button class="primary" disabled={chosen.is_empty()} onclick={ui.on(PlaylistAction::Present(0))}>{ui.say("present")}</button>
                </section>
                {for offered}
            </div>
        </main>
    }
}
