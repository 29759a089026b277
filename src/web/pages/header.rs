//! The bar at the top: the pages, undo, files, the language and sharing.

use hopscope_studio::session::{
    CompareAction, DialogAction, FileAction, FilePurpose, PresentAction, Route, Session,
    SettingsAction,
};
use hopscope_view::explain::Language;
use web_sys::Element;
use yew::prelude::*;

use crate::web::controls::icons::{GLOBE, MENU, icon};
use crate::web::controls::{Ui, prose};
use crate::web::stage::undo_and_redo;

const PAGES: [(Route, &str); 3] = [
    (Route::Learn, "nav-learn"),
    (Route::Examples, "nav-examples"),
    (Route::Sandbox, "nav-sandbox"),
];

pub fn header(ui: &Ui, session: &Session) -> Html {
    let (route, project) = (session.route(), session.project());
    let links = PAGES.map(|(page, id)| html! { <a href={page.href()} aria-current={(page == route.section()).then_some("page")}>{ui.say(id)}</a> });
    html! {
        <header class="top">
            <a class="brand" href={Route::Sandbox.href()}><span class="logo" /><span class="name">{"Hopscope"}</span></a>
            <nav>{for links}</nav>
            <Menu ui={ui.clone()}>
                if route.shows_project() {
                    <div class="history">{undo_and_redo(ui, project.editor())}</div>
                    if project.is_comparing() {
                        <button class="quiet compare" aria-pressed="true" onclick={ui.on(CompareAction::End)}>{ui.say("compare-end")}</button>
                    } else if project.lesson.is_none() {
                        {ui.button("quiet", "compare", CompareAction::Start)}
                    }
                }
                {ui.button("quiet", "new", FileAction::New)}
                {ui.button("quiet open", "open", FileAction::Pick(FilePurpose::Anything))}
                if route.shows_project() {
                    {ui.button("quiet", "save", FileAction::Save)}
                    {ui.button("quiet", "export", DialogAction::OpenExport)}
                    {ui.button("quiet", "present", PresentAction::Start)}
                }
                {language_menu(ui)}
                if route.shows_project() { {ui.button("sharing", "share", DialogAction::OpenShare)} }
            </Menu>
        </header>
    }
}

#[derive(Properties, PartialEq)]
struct MenuProps {
    ui: Ui,
    children: Html,
}

/// The tools. On a phone, most of them are behind a button.
#[component]
fn Menu(MenuProps { ui, children }: &MenuProps) -> Html {
    let is_open = use_state_eq(|| false);
    let (toggle, close) = (is_open.clone(), is_open.clone());
    let onclick = move |event: MouseEvent| {
        let target: Element = event.target_unchecked_into();
        if matches!(target.closest(".tools > button, .languages button"), Ok(Some(_))) {
            close.set(false);
        }
    };
    html! {
        <>
            <button class="quiet menu" aria-label={ui.say("menu")} aria-expanded={is_open.to_string()} onclick={move |_| toggle.set(!*toggle)}>{icon(MENU)}</button>
            <div class="tools" {onclick}>{children.clone()}</div>
        </>
    }
}

fn language_menu(ui: &Ui) -> Html {
    let choices = Language::ALL.map(|language| {
        let onclick = ui.with(move |ui, event: MouseEvent| {
            let menu = event.target_unchecked_into::<Element>().closest("details");
            menu.ok().flatten().map(|menu| menu.remove_attribute("open"));
            ui.dispatch(SettingsAction::Language(language));
        });
        html! { <button class="quiet" lang={language.tag} aria-pressed={(language == ui.words.language).to_string()} {onclick}>{language.name}</button> }
    });
    html! {
        <details class="more languages">
            <summary title={ui.say("language")}>{icon(GLOBE)}<span>{ui.words.language.name}</span></summary>
            <div class="popover" role="group" aria-label={ui.say("language")}>
                {for choices}
                <p class="note">{prose::inline(ui, &ui.say("language-note"))}</p>
            </div>
        </details>
    }
}
