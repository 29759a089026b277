//! Where the user's attention is: the keyboard's focus, and what is scrolled into view.

use std::cell::{Cell, RefCell};

use wasm_bindgen::prelude::*;
use web_sys::{
    Element, FocusOptions, HtmlElement, HtmlInputElement, ScrollIntoViewOptions,
    ScrollLogicalPosition,
};

use super::{typing, window};

/// The name of a node, or the key or first condition of a link's newest binding.
const NAME_FIELD: &str = "#inspector-name, .inspector .subject > .fields > .group:last-of-type \
    :is([id$=binding-key], [id$=binding-pattern], [id$=entry-name])";

#[wasm_bindgen]
extern "C" {
    /// The one way to insert text that a field takes as typed: it can be undone, and counts as a change.
    #[wasm_bindgen(js_namespace = document, js_name = execCommand)]
    fn exec_command(command: &str, shows_ui: bool, value: &str) -> bool;
}

#[derive(Default)]
pub struct Attention {
    /// Selectors, for after the next render.
    wanted: Cell<&'static [&'static str]>,
    /// The element in which a key was pressed last, and all that were around it.
    trail: RefCell<Vec<Element>>,
    /// From an addition until its name's field has the focus: what has been typed meanwhile.
    typed_ahead: RefCell<Option<String>>,
}

impl Attention {
    /// After the next render, the first of these that there is gets the focus.
    pub fn want(&self, selectors: &'static [&'static str]) {
        self.wanted.set(selectors);
        self.typed_ahead.take();
    }

    /// Something was added, and what is typed next is its name or key.
    pub fn expect_name(&self) {
        self.wanted.take();
        self.typed_ahead.replace(Some(String::new()));
    }

    pub fn expect_no_name(&self) {
        self.typed_ahead.take();
    }

    /// Keeps a key for the name whose field is not yet focused. False if the key is not for a name.
    pub fn type_ahead(&self, key: &str) -> bool {
        let mut typed = self.typed_ahead.borrow_mut();
        let Some(text) = typed.as_mut() else { return false };
        match key {
            "Backspace" => drop(text.pop()),
            "Enter" if !text.is_empty() => text.push('\n'),
            " " if text.is_empty() => return false,
            "Shift" | "CapsLock" => return false,
            _ if key.chars().count() == 1 => text.push_str(key),
            _ => *typed = None,
        }
        typed.is_some()
    }

    /// Focuses the name that is expected. False if text was typed for it, and there is no such field.
    pub fn hand_over_name(&self, root: &Element) -> bool {
        let Some(text) = self.typed_ahead.borrow().clone() else { return true };
        let Ok(Some(field)) = root.query_selector(NAME_FIELD) else {
            self.typed_ahead.replace(Some(String::new()));
            return text.is_empty();
        };
        // On a touch screen, the focus would bring up a keyboard that nobody has asked for.
        let touch = window().match_media("(hover: none)").ok().flatten();
        if text.is_empty() && touch.is_some_and(|touch| touch.matches()) {
            return true;
        }
        self.typed_ahead.take();
        let field: HtmlInputElement = field.unchecked_into();
        field.focus_with_options(&in_place(text.is_empty())).ok();
        field.select();
        if let Some(name) = text.lines().next() {
            exec_command("insertText", false, name);
        }
        if text.contains('\n') {
            typing::commit();
        }
        true
    }

    /// The user has moved the focus, and a render that comes late must not take it back.
    pub fn let_go(&self) {
        self.wanted.take();
        self.trail.take();
        self.typed_ahead.take();
    }

    pub fn note_key_in(&self, element: Option<Element>) {
        self.trail.replace(std::iter::successors(element, |it| it.parent_element()).collect());
    }

    /// A control that is gone or disabled by its own action hands the focus to what was around it.
    pub fn after_render(&self, root: &Element) {
        focus_first(root, self.wanted.take());
        let is_gone = |it: &Element| !it.is_connected() || it.matches(":disabled").unwrap_or(false);
        if !self.trail.borrow().first().is_some_and(is_gone) {
            return;
        }
        let has_focus = || matches!(root.query_selector(":focus:not(:disabled)"), Ok(Some(_)));
        for around in self.trail.take().iter().filter(|it| !is_gone(it) && root.contains(Some(it)))
        {
            if has_focus() {
                break;
            }
            if !around.has_attribute("tabindex") {
                around.set_attribute("tabindex", "-1").ok();
            }
            around.unchecked_ref::<HtmlElement>().focus_with_options(&in_place(true)).ok();
        }
    }
}

fn in_place(prevents_scroll: bool) -> FocusOptions {
    let options = FocusOptions::new();
    options.set_prevent_scroll(prevents_scroll);
    options
}

/// Opens what a field is folded away in.
pub fn unfold(field: &Element) {
    while let Ok(Some(folded)) = field.closest("details:not([open])") {
        folded.set_attribute("open", "").expect("`open` is a valid name");
    }
}

pub fn focus_first(root: &Element, selectors: &[&str]) {
    let found = selectors.iter().find_map(|selector| root.query_selector(selector).ok()?);
    found.iter().filter(|it| it.has_attribute("aria-invalid")).for_each(unfold);
    found.map(|element| element.unchecked_into::<HtmlElement>().focus());
}

/// Scrolls as little as shows this part of the project that the element is in.
pub fn show(beside: &Element, selector: &str) {
    if let Ok(Some(project)) = beside.closest(".workbench")
        && let Ok(Some(part)) = project.query_selector(selector)
    {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        part.scroll_into_view_with_scroll_into_view_options(&options);
    }
}
