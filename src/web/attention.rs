//! Where the user's attention is: the keyboard's focus, and what is scrolled into view.

use std::cell::{Cell, RefCell};

use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

#[derive(Default)]
pub struct Attention {
    /// Selectors, for after the next render.
    wanted: Cell<&'static [&'static str]>,
    /// The element in which a key was pressed last, and all that were around it.
    trail: RefCell<Vec<Element>>,
}

impl Attention {
    /// After the next render, the first of these that there is gets the focus.
    pub fn want(&self, selectors: &'static [&'static str]) {
        self.wanted.set(selectors);
    }

    /// The user has moved the focus, and a render that comes late must not take it back.
    pub fn let_go(&self) {
        self.wanted.take();
        self.trail.take();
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
        let in_place = FocusOptions::new();
        in_place.set_prevent_scroll(true);
        for around in self.trail.take().iter().filter(|it| !is_gone(it) && root.contains(Some(it)))
        {
            if has_focus() {
                break;
            }
            if !around.has_attribute("tabindex") {
                around.set_attribute("tabindex", "-1").ok();
            }
            around.unchecked_ref::<HtmlElement>().focus_with_options(&in_place).ok();
        }
    }
}

pub fn focus_first(root: &Element, selectors: &[&str]) {
    let found = selectors.iter().find_map(|selector| root.query_selector(selector).ok()?);
    found.map(|element| element.unchecked_into::<HtmlElement>().focus());
}

/// Scrolls as little as shows this part of the workbench that the element is in.
pub fn show(beside: &Element, selector: &str) {
    if let Ok(Some(workbench)) = beside.closest(".workbench")
        && let Ok(Some(part)) = workbench.query_selector(selector)
    {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        part.scroll_into_view_with_scroll_into_view_options(&options);
    }
}
