//! Keyboard shortcuts, and the sheet that lists them.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use super::desk::Desk;
use super::dialog::{self, Dialog};
use super::storage::BrowserStore;
use super::{attention, files, present, typing};
use hopscope_studio::editor::{Editor, NodeKind};
use hopscope_studio::project::{Panel, Project};
use hopscope_studio::storage::Store;
use hopscope_view::PlayState;
use hopscope_view::scene::geometry::point;

/// Speech input and screen readers send single letters of their own, so these can be turned off.
const LETTERS_OFF: &str = "hopscope/letter-shortcuts-off";

const SHEET: [(&str, &[&str]); 15] = [
    ("key-add", &["P", "X", "Q", "C"]),
    ("key-diagram", &["D"]),
    ("key-next", &["Tab"]),
    ("key-select", &["Enter"]),
    ("key-inspect", &["I"]),
    ("key-move", &["←", "↑", "↓", "→"]),
    ("delete", &["Delete"]),
    ("key-leave", &["Esc"]),
    ("key-undo", &["Ctrl+Z", "Ctrl+Shift+Z"]),
    ("key-message", &["M"]),
    ("key-play", &["Space"]),
    ("key-step", &[".", ","]),
    ("key-view", &["F", "+", "−"]),
    ("save", &["Ctrl+S"]),
    ("shortcuts", &["?"]),
];

pub fn shortcut(kind: NodeKind) -> &'static str {
    match kind {
        NodeKind::Producer => "p",
        NodeKind::Exchange => "x",
        NodeKind::Queue => "q",
        NodeKind::Consumer => "c",
    }
}

/// The key in lower case. Where the layout has another script, it is the key of a US keyboard
/// in the same place, so that the shortcuts work there too.
fn shortcut_key(event: &KeyboardEvent) -> String {
    let key = event.key();
    let by_place = match &*event.code() {
        _ if key.is_ascii() => None,
        "Period" => Some(".".to_owned()),
        "Comma" => Some(",".to_owned()),
        "Slash" if event.shift_key() => Some("?".to_owned()),
        code => code.strip_prefix("Key").map(str::to_owned),
    };
    by_place.unwrap_or(key).to_lowercase()
}

/// Hears a key before the focused control does. What is typed after an addition is for its name,
/// even while the focus is still on a button or on another node.
pub fn before_key(desk: &Desk, event: &KeyboardEvent) {
    let is_command = event.ctrl_key() || event.meta_key() || event.alt_key();
    if !is_command && !event.is_composing() && desk.attention.type_ahead(&event.key()) {
        event.prevent_default();
        event.stop_propagation();
        desk.render();
    }
}

pub fn on_key(desk: &Desk, root: &Element, event: &KeyboardEvent) {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    let is_in =
        |selector| target.as_ref().is_some_and(|target| target.matches(selector).unwrap_or(false));
    let (key, is_command) = (shortcut_key(event), event.ctrl_key() || event.meta_key());
    match key.as_str() {
        "tab" => desk.attention.let_go(),
        _ => desk.attention.note_key_in(target.clone()),
    }
    if desk.is_busy() || event.default_prevented() {
        return;
    }
    if key == "escape" && !event.is_composing() && close_popover(root) {
        return event.prevent_default();
    }
    if !desk.route().has_workbench() {
        return;
    }
    if is_command && !event.alt_key() && key == "s" {
        files::save(desk);
        return event.prevent_default();
    }
    if desk.dialog.get().is_some() || event.alt_key() || event.is_composing() {
        return;
    }
    let is_letter = !is_command && key != " " && key.chars().count() == 1;
    if is_letter && are_letters_off(desk) {
        return;
    }
    if desk.presentation.get().is_some() && !is_command {
        // A clicker sends the place of its key, whatever the layout makes of that.
        let key = if event.code() == "Period" && key != "," { "." } else { &key };
        if present::on_key(desk, key) {
            return event.prevent_default();
        }
        if !["f", "+", "=", "-", ",", "?"].contains(&key) {
            return;
        }
    }
    // A form's field that nothing is typed in yet has no undo of its own.
    let is_for_drawing = is_command
        && ["z", "y"].contains(&&*key)
        && is_in(".inspector .field > :is([type=text], textarea):not([aria-invalid])")
        && !target.as_ref().is_some_and(typing::is_edited);
    let is_typing = match is_in(typing::TEXT_FIELDS) {
        true => !is_for_drawing,
        false => is_in("select") && !is_command,
    };
    let has_nodes_selected = desk.project().editor().selected_nodes().next().is_some();
    let nudge = |x, y| desk.adjust(|editor| editor.nudge_selection(point(x, y)));
    let to_diagram = || {
        focus(desk, root, &[".active .topology .selected", ".active .topology .node", ".surface"])
    };
    match (is_command, key.as_str()) {
        (false, "escape") if is_typing || is_in(".inspector *") => to_diagram(),
        (false, "escape") if desk.cancel_refused() => {}
        _ if is_typing => return,
        (true, "z") if event.shift_key() => desk.adjust(Editor::redo),
        (true, "z") => desk.adjust(Editor::undo),
        (true, "y") => desk.adjust(Editor::redo),
        (true, "a") if desk.confirm_inspector() => desk.adjust(Editor::select_all),
        (true, "a") => {}
        (true, _) => return,
        (_, "delete" | "backspace") => {
            desk.edit(Editor::delete_selection);
            focus(desk, root, &[".surface.active"]);
        }
        (_, "escape") => desk.adjust(|editor| {
            editor.cancel_gesture();
            editor.select([]);
        }),
        (_, " ") if !is_in("a, button, summary, [type=checkbox]") => desk.act(toggle_play),
        (_, ".") => desk.act(|project: &mut Project| project.step()),
        (_, ",") => desk.act(|project: &mut Project| project.back()),
        (_, "f") => desk.adjust(Editor::fit),
        (_, "+" | "=") => desk.adjust(|editor| editor.camera.zoom_by(super::stage::ZOOM_STEP)),
        (_, "-") => desk.adjust(|editor| editor.camera.zoom_by(1.0 / super::stage::ZOOM_STEP)),
        (_, "d") => to_diagram(),
        (_, "i") => {
            desk.act(|project| project.debugger.panel = Panel::Inspector);
            focus(
                desk,
                root,
                &[
                    ".inspector .subject > .fields :is(input, select, summary)",
                    ".inspector :is(button, summary)",
                ],
            );
        }
        (_, "m") => focus(desk, root, &[".message-key"]),
        (_, "?") => dialog::open(desk, Dialog::Shortcuts),
        (_, "arrowleft") if has_nodes_selected => nudge(-1.0, 0.0),
        (_, "arrowright") if has_nodes_selected => nudge(1.0, 0.0),
        (_, "arrowup") if has_nodes_selected => nudge(0.0, -1.0),
        (_, "arrowdown") if has_nodes_selected => nudge(0.0, 1.0),
        (_, key) => match NodeKind::ALL.into_iter().find(|&kind| shortcut(kind) == key) {
            Some(kind) if desk.confirm_inspector() => desk.edit(|editor| editor.add(kind)),
            Some(_) => {}
            None => return,
        },
    }
    event.prevent_default();
}

/// True if one was open. One with a refused value stays.
fn close_popover(root: &Element) -> bool {
    let Ok(Some(popover)) = root.query_selector("details.more[open]:not(.refused)") else {
        return false;
    };
    popover.remove_attribute("open").ok();
    if popover.matches(":focus-within").unwrap_or(false) {
        attention::focus_first(&popover, &["summary"]);
    }
    true
}

pub fn toggle_play(project: &mut Project) {
    if project.play_state() == PlayState::Playing { project.pause() } else { project.play() }
}

/// The first of these that there is: now, and again after a render, which yew may have put off.
fn focus(desk: &Desk, root: &Element, selectors: &'static [&str]) {
    desk.attention.want(selectors);
    desk.render();
    attention::focus_first(root, selectors);
}

fn are_letters_off(desk: &Desk) -> bool {
    !desk.is_guest() && BrowserStore::new().get(LETTERS_OFF).is_some()
}

pub fn sheet(desk: &Desk) -> Html {
    let rows = SHEET.map(|(id, keys)| html! {
        <tr><th scope="row">{desk.say(id)}</th><td>{for keys.iter().map(|key| html! { <kbd>{*key}</kbd> })}</td></tr>
    });
    let onchange = |event: Event| match event.target_unchecked_into::<HtmlInputElement>().checked()
    {
        true => BrowserStore::new().remove(LETTERS_OFF),
        false => _ = BrowserStore::new().set(LETTERS_OFF, "true"),
    };
    html! {
        <div class="shortcuts">
            <table>{for rows}</table>
            <p class="note">{desk.say("key-connect")}</p>
            if !desk.is_guest() {
                <label><input type="checkbox" checked={!are_letters_off(desk)} {onchange} />{desk.say("key-letters")}</label>
            }
        </div>
    }
}
