//! The classroom mode: full screen, large type, and keys that a clicker has.

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::prelude::*;

use super::desk::Desk;
use super::share::{QrCode, classroom_link};
use super::{keyboard, window};
use hopscope_studio::project::Project;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Presentation {
    /// The run goes on, but only the topology is shown.
    pub hides_outcome: bool,
    shows_code: bool,
}

#[wasm_bindgen]
extern "C" {
    // The binding in web-sys drops the promise, whose refusal would then be an uncaught error.
    #[wasm_bindgen(js_namespace = ["document", "documentElement"], js_name = requestFullscreen, catch)]
    fn request_fullscreen() -> Result<js_sys::Promise, JsValue>;
}

/// Where the browser has no full screen, it fills the window.
pub fn begin(desk: &Desk) {
    if !desk.confirm_inspector() {
        return;
    }
    desk.presentation.set(Some(Presentation::default()));
    desk.attention.want(&[".play"]);
    if let Ok(request) = request_fullscreen() {
        spawn_local(async { drop(JsFuture::from(request).await) });
    }
    desk.pick(|project| {
        project.edit(|editor| editor.select([]));
        project.pause();
        frame(project, true);
    });
}

pub fn end(desk: &Desk) {
    if desk.presentation.take().is_some() {
        window()
            .document()
            .filter(|document| document.fullscreen_element().is_some())
            .inspect(|document| document.exit_fullscreen());
        desk.attention.want(&[".play"]);
        desk.act(|project| frame(project, false));
    }
}

/// The browser keeps the Escape key that ends its full screen to itself.
pub fn follow_screen(desk: &Desk) {
    if window().document().is_some_and(|document| document.fullscreen_element().is_none()) {
        end(desk);
    }
}

/// Fits the diagrams to a screen with or without the toolbars.
pub fn frame(project: &mut Project, is_presenting: bool) {
    let sides = project.panes().len();
    for side in 0..sides {
        project.view(side, |editor| {
            editor.camera.has_toolbars = !is_presenting && sides == 1;
            editor.camera.fills_screen = is_presenting;
            editor.frame();
        });
    }
}

fn change(desk: &Desk, change: fn(&mut Presentation)) {
    desk.presentation.update(|mut presentation| {
        presentation.iter_mut().for_each(change);
        presentation
    });
    desk.render();
}

const HIDE: fn(&mut Presentation) = |it| it.hides_outcome ^= true;
const SHOW_CODE: fn(&mut Presentation) = |it| it.shows_code ^= true;

impl Desk {
    pub fn hides_outcome(&self) -> bool {
        self.presentation.get().is_some_and(|it| it.hides_outcome)
    }
}

/// These keys do the same wherever the focus is. False for any other. A clicker's "blank screen"
/// sends B or a full stop, and its "start" sends F5, which would reload the page.
pub fn on_key(desk: &Desk, key: &str) -> bool {
    match key {
        "arrowright" | "arrowdown" | "pagedown" => desk.act(|project: &mut Project| project.step()),
        "arrowleft" | "arrowup" | "pageup" => desk.act(|project: &mut Project| project.back()),
        " " => desk.act(keyboard::toggle_play),
        "f5" => {}
        "b" | "." => change(desk, HIDE),
        "q" => change(desk, SHOW_CODE),
        "escape" => end(desk),
        _ => return false,
    }
    true
}

pub fn overlay(desk: &Desk) -> Html {
    let Some(Presentation { hides_outcome, shows_code }) = desk.presentation.get() else {
        return Html::default();
    };
    let toggle = |id, is_on: bool, flip| {
        html! {
            <button class="quiet" title={desk.words.help(id)} aria-pressed={is_on.to_string()} onclick={desk.with(move |desk, _| change(desk, flip))}>{desk.say(id)}</button>
        }
    };
    html! {
        <>
            <div class="bar lectern">
                {toggle("hide-outcome", hides_outcome, HIDE)}
                {toggle("show-qr", shows_code, SHOW_CODE)}
                <button class="quiet" onclick={desk.with(|desk, _| end(desk))}>{desk.say("present-end")}</button>
            </div>
            if hides_outcome { <p class="curtain" role="status">{desk.say("outcome-hidden")}</p> }
            if shows_code { <Invitation desk={desk.clone()} /> }
        </>
    }
}

/// A component, so that the code holds still while the run goes on.
#[component]
fn Invitation(super::app::Props { desk }: &super::app::Props) -> Html {
    html! { <div class="invitation"><QrCode desk={desk.clone()} link={classroom_link(desk)} /></div> }
}
