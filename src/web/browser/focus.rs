//! Moves the keyboard's focus, and keeps it from getting lost in a render.

use std::cell::{Cell, RefCell};

use gloo_utils::document;
use hopscope_studio::project::Form;
use hopscope_studio::session::FocusTarget;
use wasm_bindgen::prelude::*;
use web_sys::{Element, FocusOptions, HtmlElement, HtmlInputElement};

use crate::web::controls::unfold;

pub const TEXT_FIELDS: &str = "input:not([type=checkbox], [type=radio], [type=range]), textarea";

/// The name of a node, the text of a note, or the key or first condition of an edge's newest binding.
const NAME_FIELD: &str = "#inspector-name, #inspector-note-text, \
    .inspector .subject > .fields > .group:last-of-type \
    :is([id$=binding-key], [id$=binding-pattern], [id$=entry-name])";

#[wasm_bindgen]
extern "C" {
    /// The only way to insert text as if it were typed: it can be undone, and counts as a change.
    #[wasm_bindgen(js_namespace = document, js_name = execCommand)]
    fn exec_command(command: &str, shows_ui: bool, value: &str) -> bool;
}

/// The first of these that is in the page gets the focus.
fn selectors(target: FocusTarget) -> &'static [&'static str] {
    match target {
        FocusTarget::Diagram => {
            &[".active .topology .selected", ".active .topology .node", ".surface"]
        }
        FocusTarget::DiagramBackground => &[".surface.active"],
        FocusTarget::Inspector => &[
            ".inspector .subject > .fields :is(input, select, summary)",
            ".inspector :is(button, summary)",
        ],
        FocusTarget::RoutingKey => &[".message-key"],
        FocusTarget::NextNode => &[".next-node button"],
        FocusTarget::ProgramTab => &[".workspace [aria-selected=true]", ".no-programs button"],
        FocusTarget::ProgramName => &[".program-name"],
        FocusTarget::PlayButton => &[".play"],
        FocusTarget::RefusedField(Form::Inspector) => &["[id^=inspector-][aria-invalid]"],
        FocusTarget::RefusedField(Form::Message) => &[".send [aria-invalid]"],
    }
}

#[derive(Default)]
pub struct Focus {
    /// Gets the focus after the next render.
    pending: Cell<Option<FocusTarget>>,
    /// The element in which a key was pressed last, and its ancestors at that time.
    last_key_path: RefCell<Vec<Element>>,
}

impl Focus {
    /// Moves the focus now, for the very next key, and again after the next render.
    pub fn move_to(&self, target: FocusTarget, root: Option<Element>) {
        self.pending.set(Some(target));
        root.inspect(|root| focus_first(root, selectors(target)));
    }

    pub fn cancel(&self) {
        self.pending.take();
    }

    /// The user has moved the focus, and a late render must not take it back.
    pub fn leave_to_user(&self) {
        self.pending.take();
        self.last_key_path.take();
    }

    pub fn note_key_in(&self, element: Option<Element>) {
        let path = std::iter::successors(element, |it| it.parent_element());
        self.last_key_path.replace(path.collect());
    }

    /// If a key has removed or disabled its own control, the nearest ancestor gets the focus.
    pub fn after_render(&self, root: &Element) {
        self.pending.take().inspect(|&target| focus_first(root, selectors(target)));
        let is_gone = |it: &Element| !it.is_connected() || it.matches(":disabled").unwrap_or(false);
        if !self.last_key_path.borrow().first().is_some_and(is_gone) {
            return;
        }
        let path = self.last_key_path.take();
        for ancestor in path.iter().filter(|it| !is_gone(it) && root.contains(Some(it))) {
            if matches!(root.query_selector(":focus:not(:disabled)"), Ok(Some(_))) {
                break;
            }
            if !ancestor.has_attribute("tabindex") {
                ancestor.set_attribute("tabindex", "-1").ok();
            }
            focus(ancestor.unchecked_ref(), false);
        }
    }
}

fn focus(element: &HtmlElement, may_scroll: bool) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(!may_scroll);
    element.focus_with_options(&options).ok();
}

pub fn focus_first(root: &Element, selectors: &[&str]) {
    if let Some(found) = selectors.iter().find_map(|it| root.query_selector(it).ok()?) {
        if found.has_attribute("aria-invalid") {
            unfold(&found);
        }
        focus(found.unchecked_ref(), true);
    }
}

pub fn name_field(root: &Element) -> Option<HtmlInputElement> {
    root.query_selector(NAME_FIELD).ok()?.map(JsCast::unchecked_into)
}

/// Focuses the field and replaces its text, unless `typed` is empty. A line break stands for Enter.
pub fn type_into(field: &HtmlInputElement, typed: &str) {
    focus(field, !typed.is_empty());
    field.select();
    if let Some(name) = typed.lines().next() {
        exec_command("insertText", false, name);
    }
    if typed.contains('\n') {
        commit_focused_field();
    }
}

/// Makes the focused field fire its `change` event, as it does when it loses the focus.
pub fn commit_focused_field() {
    if let Some(field) = focused_field().filter(|field| is_edited(field)) {
        field.blur().ok();
        field.focus().ok();
    }
}

/// A form stores the text that it last put into a field as the field's default value.
pub fn is_edited(field: &Element) -> bool {
    let field: &HtmlInputElement = field.unchecked_ref();
    field.value() != field.default_value()
}

fn focused_field() -> Option<HtmlElement> {
    let mut focused = document().active_element()?;
    // A widget's fields are in its shadow tree.
    while let Some(inner) = focused.shadow_root().and_then(|root| root.active_element()) {
        focused = inner;
    }
    focused.matches(TEXT_FIELDS).ok()?.then(|| focused.unchecked_into())
}
