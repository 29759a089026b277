//! Describes a key press to the session, which decides what it does.

use std::rc::Rc;

use hopscope_studio::session::{Focused, KeyPress, NameAction};
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

use super::Browser;
use super::focus::{self, TEXT_FIELDS};

const FORM_FIELDS: &str = "[id^=inspector-]:is([type=text], textarea):not([aria-invalid])";

impl Browser {
    /// Gets a key before the focused control does, because it may be for a new node's name.
    pub(super) fn capture_key(self: &Rc<Self>, event: &KeyboardEvent) {
        let has_modifier = event.ctrl_key() || event.meta_key() || event.alt_key();
        if !has_modifier && !event.is_composing() && self.dispatch(NameAction::Key(event.key())) {
            event.prevent_default();
            event.stop_propagation();
        }
    }

    pub(super) fn handle_key(self: &Rc<Self>, event: &KeyboardEvent) {
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        let press = describe(event, target.as_ref());
        match &*press.key {
            "Tab" => self.focus.leave_to_user(),
            _ => self.focus.note_key_in(target),
        }
        if event.default_prevented() {
            return;
        }
        let Some(actions) = self.session().shortcut(&press) else { return };
        event.prevent_default();
        for action in actions {
            self.dispatch(action);
        }
    }
}

fn describe(event: &KeyboardEvent, target: Option<&Element>) -> KeyPress {
    let is_in = |selector| target.is_some_and(|it| it.matches(selector).unwrap_or(false));
    let focused = if is_in(".code-editor, .workspace input") {
        Focused::Workspace
    } else if is_in(FORM_FIELDS) && !target.is_some_and(focus::is_edited) {
        Focused::UnchangedField
    } else if is_in(TEXT_FIELDS) {
        Focused::TextField
    } else if is_in("select") {
        Focused::Select
    } else if is_in("a, button, summary, [type=checkbox]") {
        Focused::Button
    } else {
        Focused::Other
    };
    KeyPress {
        key: event.key(),
        code: event.code(),
        with_command: event.ctrl_key() || event.meta_key(),
        with_shift: event.shift_key(),
        with_alt: event.alt_key(),
        is_composing: event.is_composing(),
        focused,
        is_in_inspector: is_in(".inspector *"),
    }
}
