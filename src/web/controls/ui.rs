//! What every component needs: the reader's words, and a way to send actions.

use std::rc::Rc;

use hopscope_studio::session::{Action, Route};
use hopscope_view::explain::Words;
use yew::prelude::*;

use super::icons::icon;

/// It gives no access to the session. Two are equal until the language changes.
#[derive(Clone)]
pub struct Ui {
    pub words: Rc<Words>,
    on_action: Callback<Action>,
}

impl PartialEq for Ui {
    fn eq(&self, other: &Ui) -> bool {
        Rc::ptr_eq(&self.words, &other.words) && self.on_action == other.on_action
    }
}

impl Ui {
    pub fn new(words: Rc<Words>, on_action: Callback<Action>) -> Ui {
        Ui { words, on_action }
    }

    pub fn say(&self, id: &str) -> String {
        self.words.say(id)
    }

    pub fn dispatch(&self, action: impl Into<Action>) {
        self.on_action.emit(action.into());
    }

    /// A handler that always sends this action.
    pub fn on<E: 'static>(&self, action: impl Into<Action>) -> Callback<E> {
        let action = action.into();
        self.on_action.reform(move |_| action.clone())
    }

    /// A handler that decides from the event what to send.
    pub fn with<E>(&self, handle: impl Fn(&Ui, E) + 'static) -> Callback<E> {
        let ui = self.clone();
        Callback::from(move |event| handle(&ui, event))
    }

    /// A button whose text is the message with this id, and whose tooltip is the message's help.
    pub fn button(&self, class: &'static str, id: &str, action: impl Into<Action>) -> Html {
        let onclick = self.on(action);
        html! { <button {class} title={self.words.help(id)} {onclick}>{self.say(id)}</button> }
    }

    /// A link to a page of the app that also works inside a widget, which has no address of its own.
    pub fn link(&self, class: &'static str, route: Route, content: Html) -> Html {
        let onclick = self.with(move |ui, event: MouseEvent| {
            if !(event.ctrl_key() || event.meta_key() || event.shift_key()) {
                event.prevent_default();
                ui.dispatch(route);
            }
        });
        html! { <a {class} href={route.href()} {onclick}>{content}</a> }
    }

    /// Like [`Ui::button`], for something that is on or off.
    pub fn toggle(&self, id: &str, is_on: bool, action: impl Into<Action>) -> Html {
        html! {
            <button class="quiet" title={self.words.help(id)} aria-pressed={is_on.to_string()} onclick={self.on(action)}>{self.say(id)}</button>
        }
    }

    /// A button that shows only an icon. The message with this id names it.
    pub fn icon_button(&self, path: &'static str, id: &str, action: impl Into<Action>) -> Html {
        let (label, onclick) = (self.say(id), self.on(action));
        html! { <button class="quiet" aria-label={label.clone()} title={label} {onclick}>{icon(path)}</button> }
    }
}
