//! Keyboard shortcuts.

use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

use super::desk::Desk;
use super::{files, present};
use crate::editor::{Editor, NodeKind};
use crate::scene::geometry::point;
use crate::workbench::{Transport, Workbench};

pub fn shortcut(kind: NodeKind) -> &'static str {
    match kind {
        NodeKind::Producer => "p",
        NodeKind::Exchange => "x",
        NodeKind::Queue => "q",
        NodeKind::Consumer => "c",
    }
}

pub fn on_key(desk: &Desk, event: &KeyboardEvent) {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    let is_in =
        |selector| target.as_ref().is_some_and(|target| target.matches(selector).unwrap_or(false));
    let (key, is_command) = (event.key().to_lowercase(), event.ctrl_key() || event.meta_key());
    let is_typing = is_in("input:not([type=checkbox], [type=range]), textarea")
        || (is_in("select") && !is_command);
    let is_elsewhere = !desk.route().has_workbench() || desk.dialog.get().is_some();
    if is_elsewhere || event.alt_key() || is_typing || event.default_prevented() {
        return;
    }
    let has_nodes_selected = desk.bench().editor().selected_nodes().next().is_some();
    let nudge = |x, y| desk.adjust(|editor| editor.nudge_selection(point(x, y)));
    match (is_command, key.as_str()) {
        (true, "z") if event.shift_key() => desk.adjust(Editor::redo),
        (true, "z") => desk.adjust(Editor::undo),
        (true, "y") => desk.adjust(Editor::redo),
        (true, "a") => desk.adjust(Editor::select_all),
        (true, "s") => files::save(desk),
        (true, _) => return,
        (_, key) if desk.presentation.get().is_some() && present::on_key(desk, key) => {}
        (_, "delete" | "backspace") => desk.edit(Editor::delete_selection),
        (_, "escape") => desk.adjust(|editor| {
            editor.cancel_gesture();
            editor.select([]);
        }),
        (_, " ") if !is_in("a, button, summary, [type=checkbox]") => {
            desk.act(|bench| {
                if bench.transport() == Transport::Playing { bench.pause() } else { bench.play() }
            });
        }
        (_, ".") => desk.act(Workbench::step),
        (_, ",") => desk.act(Workbench::back),
        (_, "f") => desk.adjust(Editor::fit),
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
