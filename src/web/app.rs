//! The root component: the header, and the page that the URL names.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{DragEvent, KeyboardEvent};
use yew::prelude::*;

use super::desk::{Desk, Notice};
use super::gallery::Gallery;
use super::icons::{CROSS, icon};
use super::route::Route;
use super::stage::stage;
use super::text::sentence;
use super::{files, header, keyboard, panels, window};

#[component]
pub fn App() -> Html {
    let desk = Desk::clone(&use_memo((), |()| Desk::new()));
    let render = use_force_update();
    use_effect_with(desk.clone(), move |desk| {
        desk.on_change(Callback::from(move |()| render.force_update()));
        let listeners = listen(desk);
        move || drop(listeners)
    });
    let revision = use_mut_ref(|| 0u32);
    let revision = revision.replace_with(|count| count.wrapping_add(1));
    let page = match desk.route() {
        Route::Examples => html! { <Gallery desk={desk.clone()} /> },
        _ => html! {
            <main class="workbench">
                {if desk.bench().sides().len() > 1 { panels::comparison(&desk) } else { panels::about(&desk) }}
                {stage(&desk, revision)}
                {panels::sidebar(&desk)}
                {panels::transport(&desk)}
            </main>
        },
    };
    html! {
        <>
            {header::header(&desk)}
            {page}
            {desk.notice().map(|shown| notice(&desk, shown))}
        </>
    }
}

fn listen(desk: &Desk) -> Vec<EventListener> {
    let on = |name, handle: fn(&Desk, &Event)| {
        let desk = desk.clone();
        EventListener::new_with_options(
            &window(),
            name,
            EventListenerOptions::enable_prevent_default(),
            move |event| handle(&desk, event),
        )
    };
    vec![
        on("hashchange", |desk, _| desk.follow_url()),
        on("keydown", |desk, event| {
            event
                .dyn_ref::<KeyboardEvent>()
                .into_iter()
                .for_each(|event| keyboard::on_key(desk, event))
        }),
        on("pointerdown", |_, event| _ = close_popovers(event)),
        on("dragover", |_, event| event.prevent_default()),
        on("drop", |desk, event| {
            if let Some(file) = event
                .dyn_ref::<DragEvent>()
                .and_then(|event| event.data_transfer()?.files()?.get(0))
            {
                event.prevent_default();
                files::open(desk, file);
            }
        }),
    ]
}

/// All but the one that the event is in.
fn close_popovers(event: &Event) -> Option<()> {
    let (document, target) = (window().document()?, event.target()?);
    for selector in [".send .more", ".pauses"] {
        let popover = document.query_selector(selector).ok()??;
        if !popover.contains(target.dyn_ref()) {
            popover.remove_attribute("open").ok()?;
        }
    }
    Some(())
}

fn notice(desk: &Desk, Notice { text, details, is_error }: Notice) -> Html {
    html! {
        <div class={classes!("notice", is_error.then_some("error"))} role={if is_error { "alert" } else { "status" }}>
            <div>
                <p>{sentence(&text)}</p>
                if !details.is_empty() {
                    <ul>{for details.into_iter().map(|line| html! { <li>{line}</li> })}</ul>
                }
            </div>
            <button class="quiet" aria-label={desk.say("dismiss")} onclick={desk.with(|desk, _| desk.tell(None))}>{icon(CROSS)}</button>
        </div>
    }
}
