//! A button that opens something small over the page, until the user turns elsewhere.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo_utils::window;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

/// The state of a popup, and the references that its button and its content must get.
#[derive(Clone)]
pub struct Popup {
    is_open: UseStateHandle<bool>,
    pub button: NodeRef,
    pub content: NodeRef,
}

impl Popup {
    pub fn is_open(&self) -> bool {
        *self.is_open
    }

    pub fn toggle(&self) -> Callback<MouseEvent> {
        let is_open = self.is_open.clone();
        Callback::from(move |_| is_open.set(!*is_open))
    }

    /// Gives the focus back to the button if the content has it.
    fn close(&self) {
        let content = self.content.cast::<Element>();
        if content.is_some_and(|content| content.matches(":focus-within").unwrap_or(false)) {
            self.button.cast::<HtmlElement>().map(|button| button.focus());
        }
        self.is_open.set(false);
    }

    /// Escape closes it, and so does a press or the focus outside it. The button's own blur would
    /// not do, as Safari does not focus a button that is clicked.
    fn listen(&self) -> [EventListener; 3] {
        ["keydown", "pointerdown", "focusin"].map(|name| {
            let (popup, phase) = (self.clone(), EventListenerPhase::Capture);
            let options = EventListenerOptions { phase, passive: false };
            EventListener::new_with_options(&window(), name, options, move |event| {
                let (path, parts) = (event.composed_path(), [&popup.button, &popup.content]);
                let is_inside =
                    parts.iter().filter_map(|it| it.get()).any(|it| path.includes(&it, 0));
                match event.dyn_ref::<KeyboardEvent>() {
                    Some(key) if key.key() == "Escape" => {
                        event.prevent_default();
                        popup.close();
                    }
                    None if !is_inside => popup.is_open.set(false),
                    _ => {}
                }
            })
        })
    }
}

#[hook]
pub fn use_popup() -> Popup {
    let popup =
        Popup { is_open: use_state_eq(|| false), button: use_node_ref(), content: use_node_ref() };
    use_effect_with(popup.is_open(), {
        let popup = popup.clone();
        move |is_open| {
            let listeners = is_open.then(|| popup.listen());
            move || drop(listeners)
        }
    });
    popup
}

#[derive(Properties, PartialEq)]
pub struct MenuProps {
    /// The class of the element around the button and the content.
    pub class: Classes,
    /// What the button shows.
    pub face: Html,
    pub label: String,
    pub children: Html,
}

/// A popup that also closes when a button or a link in it is used.
#[component]
pub fn Menu(MenuProps { class, face, label, children }: &MenuProps) -> Html {
    let popup = use_popup();
    let onclick = {
        let popup = popup.clone();
        move |event: MouseEvent| {
            let target: Element = event.target_unchecked_into();
            if matches!(target.closest("button, a"), Ok(Some(_))) {
                popup.close();
            }
        }
    };
    html! {
        <div class={classes!("menu", class.clone())}>
            <button ref={&popup.button} class="quiet" aria-label={label.clone()} aria-expanded={popup.is_open().to_string()} onclick={popup.toggle()}>
                {face.clone()}
            </button>
            if popup.is_open() {
                <div ref={&popup.content} class="floating popover" role="group" aria-label={label.clone()} {onclick}>{children.clone()}</div>
            }
        </div>
    }
}
