//! The menu with all that is not on the first screen.

use hopscope_broker::Version;
use hopscope_studio::project::Panel;
use hopscope_studio::session::{
    Action, CompareAction, CourseAction, DebugAction, DialogAction, EditAction, FileAction,
    FilePurpose, PresentAction, Route, Session, SettingsAction, ViewAction, WorkspaceAction,
};
use hopscope_view::explain::Language;
use yew::prelude::*;

use crate::web::controls::icons::{GLOBE, MENU, icon};
use crate::web::controls::{Menu, Ui, prose};

pub fn main_menu(ui: &Ui, session: &Session) -> Html {
    let (shows_project, is_own_page) = (session.route().shows_project(), !session.is_embedded());
    let face = html! { <>{icon(MENU)}<span class="text">{ui.say("menu")}</span></> };
    html! {
        <Menu class="main-menu" {face} label={ui.say("menu")}>
            if is_own_page { <div class="section">{file_items(ui, session)}</div> }
            if shows_project { <div class="section">{view_items(ui, session)}</div> }
            if is_own_page {
                <div class="section">
                    if shows_project { <a href={Route::Search.href()}>{ui.say("nav-search")}</a> }
                    {docs_link(ui, None)}
                </div>
            }
            if is_own_page && shows_project { <div class="section languages">{language_items(ui)}</div> }
        </Menu>
    }
}

fn file_items(ui: &Ui, session: &Session) -> Html {
    let project = session.project();
    // The header has these two itself, except in a lesson and on a phone.
    let in_header = if project.lesson.is_some() { "quiet" } else { "quiet narrow-only" };
    html! {
        <>
            {ui.button("quiet", "new", FileAction::New)}
            {ui.button("quiet", "open", FileAction::Pick(FilePurpose::Anything))}
            // Counts are not enough to save or to share.
            if session.route().shows_project() && project.counts().is_none() {
                {ui.button("quiet", "save", FileAction::Save)}
                {ui.button("quiet export-item", "export", DialogAction::OpenExport)}
            }
            if session.route().shows_project() && project.counts().is_none() && session.route().draft().is_none() {
                {ui.button(in_header, "share", DialogAction::OpenShare)}
                {ui.button(in_header, "present", PresentAction::Start)}
                if project.lesson.is_none() && !project.is_comparing() && !project.is_live() {
                    {ui.button("quiet", "compare", CompareAction::Start)}
                    {for other_versions(session).map(|it| version_item(ui, "compare-version", it, CompareAction::WithVersion(it)))}
                    {ui.button("quiet", "sweep", DebugAction::ShowPanel(Panel::Sweep))}
                }
            }
            if matches!(session.route(), Route::Lesson(_)) { {ui.button("quiet", "hand-in", CourseAction::HandIn)} }
            <a href={Route::Playlist.href()}>{ui.say("playlist")}</a>
            <a href={Route::Teach.href()}>{ui.say("teach-link")}</a>
        </>
    }
}

fn view_items(ui: &Ui, session: &Session) -> Html {
    let (project, has_all) = (session.project(), session.shows_all_tools());
    let has_workspace = session.is_workspace_open();
    html! {
        <>
            if session.offers_workspace() { {ui.toggle("workspace-toggle", has_workspace, WorkspaceAction::SetOpen(!has_workspace))} }
            if project.counts().is_none() {
                {ui.button("quiet", "scenario-settings", DebugAction::ShowPanel(Panel::Scenario))}
                {for other_versions(session).map(|it| version_item(ui, "switch-version", it, EditAction::SetVersion(it)))}
                {ui.toggle("select-many", project.editor().selects_many, EditAction::ToggleMultiSelect)}
                {ui.button("quiet", "tidy-all", EditAction::Tidy)}
            }
            {ui.button("quiet", "zoom-in", ViewAction::ZoomIn)}
            {ui.button("quiet", "zoom-out", ViewAction::ZoomOut)}
            if project.lesson.is_some() { {ui.toggle("all-controls", has_all, SettingsAction::AllTools(!has_all))} }
            {ui.button("quiet keys", "shortcuts", DialogAction::OpenShortcuts)}
        </>
    }
}

/// The versions of RabbitMQ that the drawing does not run on. A lesson and a server's run offer none.
fn other_versions(session: &Session) -> impl Iterator<Item = Version> {
    let project = session.project();
    let own = project.editor().scenario().version();
    let is_fixed = project.lesson.is_some() || project.editor().is_read_only;
    Version::ALL.into_iter().filter(move |version| *version != own && !is_fixed)
}

fn version_item(ui: &Ui, id: &str, version: Version, action: impl Into<Action>) -> Html {
    let label = ui.words.with(id, [("version", version.name().into())]);
    html! { <button class="quiet" onclick={ui.on(action)}>{label}</button> }
}

/// The docs are pages of their own beside the app, in English.
pub fn docs_link(ui: &Ui, class: Option<&'static str>) -> Html {
    html! { <a {class} href="docs/" hreflang="en">{ui.say("nav-docs")}</a> }
}

/// For the pages without a diagram. The others have the languages in their main menu.
pub fn language_menu(ui: &Ui) -> Html {
    let face = html! { <>{icon(GLOBE)}<span class="text">{ui.words.language.name}</span></> };
    let label = format!("{}: {}", ui.say("language"), ui.words.language.name);
    html! { <Menu class="language-menu" {face} {label}><div class="section languages">{language_items(ui)}</div></Menu> }
}

fn language_items(ui: &Ui) -> Html {
    let choices = Language::ALL.map(|language| html! {
        <button class="quiet" lang={language.tag} aria-pressed={(language == ui.words.language).to_string()}
            onclick={ui.on(SettingsAction::Language(language))}>{language.name}</button>
    });
    html! { <>{for choices}<p class="note">{prose::inline(ui, &ui.say("language-note"))}</p></> }
}
