//! Chooses the language, and loads it only then.

use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Element, Url, UrlSearchParams};
use yew::prelude::*;

use super::desk::Desk;
use super::icons::{GLOBE, icon};
use super::route::Route;
use super::storage::BrowserStore;
use super::{offline, rescue, site, window};
use hopscope_studio::storage::Store;
use hopscope_view::explain::{Language, Words};

const CHOSEN: &str = "hopscope/language";
const PARAMETER: &str = "lang";

fn in_query(query: &str) -> Option<String> {
    UrlSearchParams::new_with_str(query).ok()?.get(PARAMETER)
}

fn in_fragment() -> Option<String> {
    in_query(window().location().hash().ok()?.split_once('?')?.1)
}

/// That of the URL, or else the one that was chosen here before, or else the browser's.
pub fn wanted() -> Language {
    let in_search = window().location().search().ok().and_then(|query| in_query(&query));
    let in_url = in_fragment().into_iter().chain(in_search);
    let of_browser = window().navigator().languages().into_iter().filter_map(|tag| tag.as_string());
    let mut tags = in_url.chain(BrowserStore::new().get(CHOSEN)).chain(of_browser);
    tags.find_map(|tag| Language::find(&tag)).unwrap_or(Language::ENGLISH)
}

pub async fn load(language: Language) -> Result<Words, JsValue> {
    let mut translation = String::new();
    if language != Language::ENGLISH {
        let paths = ["", "-course"].map(|part| format!("locales/{}{part}.ftl", language.tag));
        for request in paths.map(|path| site::fetch(&path)) {
            translation += &String::from_utf8_lossy(&request.await?);
        }
    }
    Ok(hopscope_studio::words(language, translation))
}

pub fn report_failure(desk: &Desk, language: Language) {
    desk.complain(
        desk.words.with("language-unavailable", [("language", language.name.into())]),
        Vec::new(),
    );
}

/// Brings all that is not rendered into the desk's language.
pub fn adopt(desk: &Desk) {
    desk.frames.rest();
    desk.act(|project| {
        if let (Route::Lesson(unit), Some(study)) = (desk.route(), &mut project.lesson) {
            study.content = unit.lesson(&desk.words).into();
        }
    });
    if let Some(document) = window().document().filter(|_| !desk.is_guest()) {
        document.set_title(&desk.say("page-title"));
        document.document_element().map(|root| root.set_attribute("lang", desk.words.language.tag));
        rescue::speak(&desk.words);
        offline::keep_copy(desk.words.language);
    }
}

/// A new fragment does not load the page again, and may name another language.
pub fn follow_url(desk: &Desk) {
    let named = || Language::find(&in_fragment()?);
    let Some(language) = named().filter(|named| *named != desk.words.language) else { return };
    let desk = desk.clone();
    spawn_local(async move {
        match load(language).await {
            Ok(_) if named().is_some_and(|later| later != language) => {}
            Ok(words) => desk.change_words(words),
            Err(_) => report_failure(&desk, language),
        }
    });
}

fn choose(desk: &Desk, language: Language) {
    let desk = desk.clone();
    spawn_local(async move {
        let Ok(words) = load(language).await else { return report_failure(&desk, language) };
        BrowserStore::new().set(CHOSEN, language.tag);
        note_in_url(language).ok();
        desk.tell(None);
        desk.change_words(words);
    });
}

/// So that a reload, and a link that is passed on, keep it.
fn note_in_url(language: Language) -> Result<(), JsValue> {
    let url = Url::new(&window().location().href()?)?;
    url.search_params().set(PARAMETER, language.tag);
    url.set_hash(&Route::fragment());
    window().history()?.replace_state_with_url(&JsValue::NULL, "", Some(&url.href()))
}

pub fn menu(desk: &Desk) -> Html {
    let choices = Language::ALL.map(|language| {
        let onclick = desk.with(move |desk, event: MouseEvent| {
            let menu = event.target_unchecked_into::<Element>().closest("details");
            menu.ok().flatten().map(|menu| menu.remove_attribute("open"));
            choose(desk, language);
        });
        html! { <button class="quiet" lang={language.tag} aria-pressed={(language == desk.words.language).to_string()} {onclick}>{language.name}</button> }
    });
    html! {
        <details class="more languages">
            <summary title={desk.say("language")}>{icon(GLOBE)}<span>{desk.words.language.name}</span></summary>
            <div class="popover" role="group" aria-label={desk.say("language")}>
                {for choices}
                <p class="note">{super::prose::inline(desk, &desk.say("language-note"))}</p>
            </div>
        </details>
    }
}
