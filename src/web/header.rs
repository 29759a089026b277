//! The bar at the top: the pages, undo, and files.

use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, HtmlInputElement};
use yew::prelude::*;

use super::desk::Desk;
use super::icons::{REDO, UNDO, icon};
use super::route::Route;
use super::{comparing, files, window};
use crate::editor::Editor;
use crate::scenario::Scenario;
use crate::workbench::shelf::Slot;

const FILE_INPUT: &str = "file-to-open";

pub fn header(desk: &Desk) -> Html {
    let (route, bench) = (desk.route(), desk.bench());
    let link = |to: Route, id, is_current: bool| html! { <a href={to.href()} aria-current={is_current.then_some("page")}>{desk.say(id)}</a> };
    let history = |id, path, is_possible: bool, step: fn(&mut Editor)| {
        html! {
            <button class="quiet" aria-label={desk.say(id)} title={desk.say(id)} disabled={!is_possible} onclick={desk.on_edit(step)}>{icon(path)}</button>
        }
    };
    let start_afresh = desk.with(|desk, _| {
        desk.enter_sandbox();
        desk.load(Slot::Unsaved, Scenario::default);
    });
    let choose_file = |_| {
        if let Some(input) =
            window().document().and_then(|document| document.get_element_by_id(FILE_INPUT))
        {
            input.unchecked_into::<HtmlElement>().click();
        }
    };
    let open = desk.with(|desk, event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        input
            .files()
            .and_then(|files| files.get(0))
            .into_iter()
            .for_each(|file| files::open(desk, file));
        // So that the same file can be opened again once it is mended.
        input.set_value("");
    });
    html! {
        <header class="top">
            <a class="brand" href={Route::Sandbox.href()}><span class="logo" />{"Hopscope"}</a>
            <nav>
                {link(Route::Sandbox, "nav-sandbox", route == Route::Sandbox)}
                {link(Route::Examples, "nav-examples", route != Route::Sandbox)}
            </nav>
            <div class="tools">
                if route != Route::Examples {
                    {history("undo", UNDO, bench.editor().can_undo(), Editor::undo)}
                    {history("redo", REDO, bench.editor().can_redo(), Editor::redo)}
                    if bench.sides().len() > 1 {
                        <button class="quiet compare" aria-pressed="true" onclick={desk.with(|desk, _| comparing::end(desk))}>{desk.say("compare-end")}</button>
                    } else {
                        <button class="quiet compare" title={desk.words.help("compare")} onclick={desk.with(|desk, _| comparing::duplicate(desk))}>{desk.say("compare")}</button>
                    }
                }
                <button class="quiet" title={desk.words.help("new")} onclick={start_afresh}>{desk.say("new")}</button>
                <button class="quiet" title={desk.words.help("open")} onclick={choose_file}>{desk.say("open")}</button>
                if route != Route::Examples {
                    <button title={desk.words.help("save")} onclick={desk.with(|desk, _| files::save(desk))}>{desk.say("save")}</button>
                }
                <input id={FILE_INPUT} type="file" hidden=true onchange={open} />
            </div>
        </header>
    }
}
