//! Keyboard shortcuts, and the sheet that lists them.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use super::desk::Desk;
use super::dialog::{self, Dialog};
use super::storage::BrowserStore;
use super::{attention, files, present};
use crate::editor::{Editor, NodeKind};
use crate::scene::geometry::point;
use crate::workbench::Store;
use crate::workbench::{Panel, Transport, Workbench};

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

pub fn on_key(desk: &Desk, root: &Element, event: &KeyboardEvent) {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    let is_in =
        |selector| target.as_ref().is_some_and(|target| target.matches(selector).unwrap_or(false));
    let (key, is_command) = (event.key().to_lowercase(), event.ctrl_key() || event.meta_key());
    match key.as_str() {
        "tab" => desk.attention.let_go(),
        _ => desk.attention.note_key_in(target.clone()),
    }
    let is_typing = is_in("input:not([type=checkbox], [type=range]), textarea")
        || (is_in("select") && !is_command);
    let is_elsewhere =
        !desk.route().has_workbench() || desk.dialog.get().is_some() || desk.is_busy();
    let is_letter = !is_command && key != " " && key.chars().count() == 1;
    if is_elsewhere
        || event.alt_key()
        || event.default_prevented()
        || (is_letter && are_letters_off(desk))
    {
        return;
    }
    let has_nodes_selected = desk.bench().editor().selected_nodes().next().is_some();
    let nudge = |x, y| desk.adjust(|editor| editor.nudge_selection(point(x, y)));
    let to_diagram = || {
        focus(desk, root, &[".active .topology .selected", ".active .topology .node", ".surface"])
    };
    match (is_command, key.as_str()) {
        (false, "escape") if is_typing || is_in(".inspector *") => to_diagram(),
        _ if is_typing => return,
        (true, "z") if event.shift_key() => desk.adjust(Editor::redo),
        (true, "z") => desk.adjust(Editor::undo),
        (true, "y") => desk.adjust(Editor::redo),
        (true, "a") => desk.adjust(Editor::select_all),
        (true, "s") => files::save(desk),
        (true, _) => return,
        (_, key) if desk.presentation.get().is_some() && present::on_key(desk, key) => {}
        (_, "delete" | "backspace") => {
            desk.edit(Editor::delete_selection);
            focus(desk, root, &[".surface.active"]);
        }
        (_, "escape") => desk.adjust(|editor| {
            editor.cancel_gesture();
            editor.select([]);
        }),
        (_, " ") if !is_in("a, button, summary, [type=checkbox]") => desk.act(toggle_play),
        (_, ".") => desk.act(Workbench::step),
        (_, ",") => desk.act(Workbench::back),
        (_, "f") => desk.adjust(Editor::fit),
        (_, "+" | "=") => desk.adjust(|editor| editor.camera.zoom_by(super::stage::ZOOM_STEP)),
        (_, "-") => desk.adjust(|editor| editor.camera.zoom_by(1.0 / super::stage::ZOOM_STEP)),
        (_, "d") => to_diagram(),
        (_, "i") => {
            desk.act(|bench| bench.inquiry.panel = Panel::Inspector);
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
            Some(kind) => desk.edit(|editor| editor.add(kind)),
            None => return,
        },
    }
    event.prevent_default();
}

fn toggle_play(bench: &mut Workbench) {
    if bench.transport() == Transport::Playing { bench.pause() } else { bench.play() }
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
