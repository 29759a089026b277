//! The bar at the top: the pages, undo, files, the language and sharing.

use yew::prelude::*;

use super::desk::Desk;
use super::dialog::{self, Dialog};
use super::icons::{MENU, REDO, UNDO, icon};
use super::route::Route;
use super::{comparing, files, language, present};
use hopscope_studio::editor::Editor;

const PAGES: [(Route, &str); 3] = [
    (Route::Learn, "nav-learn"),
    (Route::Examples, "nav-examples"),
    (Route::Sandbox, "nav-sandbox"),
];

pub fn header(desk: &Desk) -> Html {
    let (route, project) = (desk.route(), desk.project());
    let links = PAGES.map(|(page, id)| html! { <a href={page.href()} aria-current={(page == route.section()).then_some("page")}>{desk.say(id)}</a> });
    let tool = |id, onclick| html! { <button class={classes!("quiet", (id == "open").then_some(id))} title={desk.words.help(id)} {onclick}>{desk.say(id)}</button> };
    let run = |action: fn(&Desk)| desk.with(move |desk, _| action(desk));
    html! {
        <header class="top">
            <a class="brand" href={Route::Sandbox.href()}><span class="logo" /><span class="name">{"Hopscope"}</span></a>
            <nav>{for links}</nav>
            <Menu desk={desk.clone()}>
                if route.has_workbench() {
                    <div class="history">{history(desk)}</div>
                    if project.panes().len() > 1 {
                        <button class="quiet compare" aria-pressed="true" onclick={run(comparing::end)}>{desk.say("compare-end")}</button>
                    } else if project.lesson.is_none() {
                        {tool("compare", run(comparing::duplicate))}
                    }
                }
                {tool("new", run(start_afresh))}
                {tool("open", run(|_| files::choose(files::Wanted::Anything)))}
                if route.has_workbench() {
                    {tool("save", run(files::save))}
                    {tool("export", dialog::opener(desk, Dialog::Export))}
                    {tool("present", run(present::begin))}
                }
                {language::menu(desk)}
                if route.has_workbench() {
                    <button class="sharing" title={desk.words.help("share")} onclick={dialog::opener(desk, Dialog::Share)}>{desk.say("share")}</button>
                }
            </Menu>
            {files::chooser(desk)}
        </header>
    }
}

#[derive(Properties, PartialEq)]
struct MenuProps {
    desk: Desk,
    children: Html,
}

/// The tools. A phone's layout folds most of them away behind a button.
#[component]
fn Menu(MenuProps { desk, children }: &MenuProps) -> Html {
    let is_open = use_state_eq(|| false);
    let (toggle, fold) = (is_open.clone(), is_open.clone());
    let onclick = move |event: MouseEvent| {
        let tool = event
            .target_unchecked_into::<web_sys::Element>()
            .closest(".tools > button, .languages button");
        if tool.is_ok_and(|tool| tool.is_some()) {
            fold.set(false);
        }
    };
    html! {
        <>
            <button class="quiet menu" aria-label={desk.say("menu")} aria-expanded={is_open.to_string()} onclick={move |_| toggle.set(!*toggle)}>{icon(MENU)}</button>
            <div class="tools" {onclick}>{children.clone()}</div>
        </>
    }
}

pub fn history(desk: &Desk) -> Html {
    let project = desk.project();
    let button = |id, path, is_possible: bool, step: fn(&mut Editor)| {
        html! {
            <button class="quiet" aria-label={desk.say(id)} title={desk.say(id)} disabled={!is_possible} onclick={desk.on_edit(step)}>{icon(path)}</button>
        }
    };
    html! {
        <>
            {button("undo", UNDO, project.editor().can_undo(), Editor::undo)}
            {button("redo", REDO, project.editor().can_redo(), Editor::redo)}
        </>
    }
}

fn start_afresh(desk: &Desk) {
    desk.keep_undo_history();
    desk.enter_sandbox();
    desk.shelf.borrow_mut().start_blank();
    desk.clear();
}
