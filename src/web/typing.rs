//! Sees to it that what a user types is not lost: to a shortcut, a click elsewhere or a reload.

use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement, HtmlInputElement};

use super::desk::Desk;
use super::route::Route;
use super::storage::BrowserStore;
use super::window;
use hopscope_engine::scenario::Outgoing;
use hopscope_studio::project::{Form, Panel, Project};
use hopscope_studio::storage::Store;

const UNSENT: &str = "hopscope/unsent";
pub const TEXT_FIELDS: &str = "input:not([type=checkbox], [type=radio], [type=range]), textarea";

/// The send bar's message, and the index of its sender.
pub type Unsent = (Outgoing, usize);

fn focused_field() -> Option<HtmlElement> {
    let mut focused = window().document()?.active_element()?;
    // A widget's fields are in its shadow tree.
    while let Some(inner) = focused.shadow_root().and_then(|root| root.active_element()) {
        focused = inner;
    }
    focused.matches(TEXT_FIELDS).ok()?.then(|| focused.unchecked_into())
}

/// Makes the focused field hand in its text, as it does when it loses the focus.
pub fn commit() {
    if let Some(field) = focused_field().filter(|field| is_edited(field)) {
        field.blur().ok();
        field.focus().ok();
    }
}

/// A form keeps the text that it last put into a field as the field's default value.
pub fn is_edited(field: &Element) -> bool {
    let field: &HtmlInputElement = field.unchecked_ref();
    field.value() != field.default_value()
}

impl Desk {
    /// True if these forms show only values that are in effect. Otherwise it leads the user to
    /// the refused one, and whatever depends on the forms must wait.
    pub fn confirm_typed(&self, forms: &[Form]) -> bool {
        commit();
        let has_refused = |form: &&Form| !self.project().refused(**form, &self.words).is_empty();
        let Some(form) = forms.iter().find(has_refused) else { return true };
        self.attention.want(match form {
            Form::Inspector => &[".inspector [aria-invalid]"],
            Form::Message => &[".send [aria-invalid]"],
        });
        if *form == Form::Inspector {
            self.act(|project| project.debugger.panel = Panel::Inspector);
        }
        self.hint(self.say("correct-first"), false);
        false
    }

    /// Like [`Desk::confirm_typed`], for what takes the drawing as it is or leaves the inspector's subject.
    pub fn confirm_inspector(&self) -> bool {
        self.confirm_typed(&[Form::Inspector])
    }

    /// True if there was a refused value to cancel.
    pub fn cancel_refused(&self) -> bool {
        let refused = |form| {
            self.project().refused(form, &self.words).into_iter().map(move |(key, _)| (form, key))
        };
        let all: Vec<_> = [Form::Inspector, Form::Message].into_iter().flat_map(refused).collect();
        all.iter().for_each(|(form, key)| self.cancel_typing(*form, key));
        !all.is_empty()
    }

    pub fn cancel_typing(&self, form: Form, key: &str) {
        self.act(|project| project.cancel_typing(form, key));
        self.withdraw_request_to_correct();
    }

    pub fn withdraw_request_to_correct(&self) {
        if self.notice().is_some_and(|notice| notice.text == self.say("correct-first")) {
            self.tell(None);
        }
    }
}

/// For when the page may be about to go. False if a refused value would go with it.
pub fn keep(desk: &Desk) -> bool {
    commit();
    let (project, mut store) = (desk.project(), BrowserStore::of_tab());
    let composer = &project.draft;
    if composer.is_typed() {
        let sender = composer.senders().iter().position(|sender| sender == composer.sender());
        let unsent = (Route::fragment(), (&composer.message, sender.unwrap_or(0)));
        store.set(UNSENT, &serde_json::to_string(&unsent).expect("a message is plain data"));
    } else {
        store.remove(UNSENT);
    }
    let forms = [Form::Inspector, Form::Message];
    !desk.route().has_workbench()
        || forms.into_iter().all(|form| project.refused(form, &desk.words).is_empty())
}

/// Gives the send bar what it held before a reload.
pub fn restore_message(desk: &Desk) {
    let stored = BrowserStore::of_tab().get(UNSENT);
    let stored = stored.and_then(|text| serde_json::from_str::<(String, Unsent)>(&text).ok());
    let Some((_, unsent)) = stored.filter(|(page, _)| *page == Route::fragment()) else { return };
    if desk.is_busy() {
        desk.unsent.replace(Some(unsent));
    } else {
        desk.act(|project| fill_send_bar(project, unsent));
    }
}

pub fn fill_send_bar(project: &mut Project, (message, sender): Unsent) {
    project.choose_sender(sender);
    project.draft.message = message;
}
