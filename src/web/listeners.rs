//! The events that belong to no one component: keys, the URL, and files that are dropped.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::JsCast;
use web_sys::{DragEvent, Element, Event, EventTarget};
use yew::NodeRef;

use super::desk::Desk;
use super::{files, keyboard, language, present, typing, window};

/// A guest hears only what happens within it.
pub fn attach(desk: &Desk, root: &NodeRef) -> Vec<EventListener> {
    let Some(root) = root.cast::<Element>() else { return Vec::new() };
    let target: EventTarget = if desk.is_guest() { root.clone().into() } else { window().into() };
    let in_phase = |phase, name, handle: fn(&Desk, &Element, &Event)| {
        let (desk, root) = (desk.clone(), root.clone());
        let options = EventListenerOptions { phase, passive: false };
        EventListener::new_with_options(&target, name, options, move |event| {
            handle(&desk, &root, event)
        })
    };
    let on = |name, handle| in_phase(EventListenerPhase::Bubble, name, handle);
    let mut listeners = vec![
        in_phase(EventListenerPhase::Capture, "keydown", |desk, _, event| {
            event.dyn_ref().into_iter().for_each(|event| keyboard::before_key(desk, event))
        }),
        on("keydown", |desk, root, event| {
            event.dyn_ref().into_iter().for_each(|event| keyboard::on_key(desk, root, event))
        }),
        // Where the focus goes by other means than a key or a press, as with a screen reader.
        on("focusin", |desk, _, event| {
            let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
            if target.is_some_and(|it| it.matches(typing::TEXT_FIELDS).unwrap_or(false)) {
                desk.attention.expect_no_name();
            }
        }),
        on("pointerdown", |desk, root, event| {
            desk.attention.let_go();
            close_popovers(root, event)
        }),
    ];
    if !desk.is_guest() {
        listeners.extend([
            on("hashchange", |desk, _, _| {
                desk.follow_url();
                language::follow_url(desk);
            }),
            // Another tab may have made room.
            on("storage", |desk, _, _| desk.retry_storage()),
            // A phone closes a page in the background with no further event.
            on("visibilitychange", |desk, _, _| _ = typing::keep(desk)),
            on("fullscreenchange", |desk, _, _| present::follow_screen(desk)),
            on("beforeunload", |desk, _, event| {
                if !typing::keep(desk) || desk.store.has_pending() {
                    event.prevent_default()
                }
            }),
            on("dragover", |_, _, event| event.prevent_default()),
            on("drop", |desk, _, event| open_dropped(desk, event)),
        ]);
    }
    listeners
}

fn open_dropped(desk: &Desk, event: &Event) {
    if let Some(file) =
        event.dyn_ref::<DragEvent>().and_then(|event| event.data_transfer()?.files()?.get(0))
    {
        event.prevent_default();
        if !desk.is_busy() {
            files::open(desk, file, files::Wanted::Anything);
        }
    }
}

/// All but the one that the event is in, and one that has a refused value.
fn close_popovers(root: &Element, event: &Event) {
    let open = root.query_selector_all("details.more[open]:not(.refused)");
    let (Ok(open), Some(target)) = (open, event.target()) else { return };
    for popover in (0..open.length()).filter_map(|index| open.get(index)) {
        if !popover.contains(target.dyn_ref()) {
            popover.unchecked_ref::<Element>().remove_attribute("open").ok();
        }
    }
}
