//! The area that a diagram is drawn on. It reports its pointers, its wheel and its size.

use gloo_events::{EventListener, EventListenerOptions};
use hopscope_studio::editor::Pointer;
use hopscope_studio::session::{PointerAction, ViewAction};
use hopscope_view::scene::geometry::{Point, point};
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement, ResizeObserver};
use yew::prelude::*;

use crate::web::controls::Ui;

const MIDDLE_BUTTON: i16 = 1;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub ui: Ui,
    pub side: usize,
    pub is_embedded: bool,
    pub class: Classes,
    pub background: String,
    pub children: Html,
}

#[component]
pub fn Surface(props: &Props) -> Html {
    let (element, ui, is_embedded) = (use_node_ref(), props.ui.clone(), props.is_embedded);
    use_effect_with((element.clone(), props.side), move |&(ref element, side)| {
        let input = element.cast().and_then(|surface: HtmlElement| {
            let room = surface.closest(".stage").ok()??.query_selector(".room").ok()??;
            Some(SurfaceEvents { ui, side, is_embedded, surface, room })
        });
        let listeners = input.and_then(SurfaceEvents::listen);
        move || drop(listeners)
    });
    html! {
        <div ref={element} class={classes!("surface", props.class.clone())} ~style={props.background.clone()} tabindex="-1">
            {props.children.clone()}
        </div>
    }
}

/// Turns the events of one surface into actions.
#[derive(Clone)]
struct SurfaceEvents {
    ui: Ui,
    side: usize,
    is_embedded: bool,
    surface: HtmlElement,
    /// The part of the stage that no bar or sheet covers.
    room: Element,
}

/// Dropping it ends the listening.
struct Listeners {
    observer: ResizeObserver,
    _on_resize: Closure<dyn Fn()>,
    _events: [EventListener; 5],
}

impl Drop for Listeners {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

impl SurfaceEvents {
    /// yew's own wheel listener is passive, and so could not keep the page from scrolling.
    fn listen(self) -> Option<Listeners> {
        let on = |name, handle: fn(&SurfaceEvents, &Event)| {
            let (input, options) = (self.clone(), EventListenerOptions::enable_prevent_default());
            EventListener::new_with_options(&self.surface, name, options, move |event| {
                handle(&input, event)
            })
        };
        let _events = [
            on("pointerdown", |it, event| it.press(event.unchecked_ref())),
            on("pointermove", |it, event| it.ui.dispatch(PointerAction::Move(it.pointer(event)))),
            on("pointerup", |it, event| it.ui.dispatch(PointerAction::Release(it.pointer(event)))),
            on("pointercancel", |it, _| it.ui.dispatch(PointerAction::Cancel)),
            on("wheel", |it, event| it.zoom(event.unchecked_ref())),
        ];
        let (surface, room) = (self.surface.clone(), self.room.clone());
        let _on_resize = Closure::<dyn Fn()>::new(move || self.resize());
        let observer = ResizeObserver::new(_on_resize.as_ref().unchecked_ref()).ok()?;
        observer.observe(&surface);
        observer.observe(&room);
        Some(Listeners { observer, _on_resize, _events })
    }

    fn resize(&self) {
        let (outer, inner) =
            (self.surface.get_bounding_client_rect(), self.room.get_bounding_client_rect());
        let size = point(self.surface.client_width().into(), self.surface.client_height().into());
        let covered = [
            point(0.0, (inner.top() - outer.top()).max(0.0)),
            point(0.0, (outer.bottom() - inner.bottom()).max(0.0)),
        ];
        self.ui.dispatch(ViewAction::Resize { side: self.side, size, covered });
    }

    fn press(&self, event: &PointerEvent) {
        if event.button() <= MIDDLE_BUTTON {
            self.surface.set_pointer_capture(event.pointer_id()).ok();
            self.ui
                .dispatch(PointerAction::Press { side: self.side, pointer: self.pointer(event) });
        }
    }

    fn zoom(&self, event: &WheelEvent) {
        // In someone else's page, the wheel scrolls that page.
        if self.is_embedded && !event.ctrl_key() {
            return;
        }
        event.prevent_default();
        let is_in_pixels = event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL;
        let pixels = event.delta_y() * if is_in_pixels { 1.0 } else { 30.0 };
        // A pinch on a trackpad comes as small turns of the wheel with Ctrl.
        let sensitivity = if event.ctrl_key() { 0.01 } else { 0.002 };
        let factor = (-pixels * sensitivity).clamp(-0.4, 0.4).exp();
        self.ui.dispatch(ViewAction::ZoomAt { side: self.side, at: self.position(event), factor });
    }

    fn position(&self, event: &MouseEvent) -> Point {
        let bounds = self.surface.get_bounding_client_rect();
        point(event.client_x().into(), event.client_y().into()) - point(bounds.left(), bounds.top())
    }

    fn pointer(&self, event: &Event) -> Pointer {
        let event: &PointerEvent = event.unchecked_ref();
        Pointer {
            id: event.pointer_id(),
            at: self.position(event),
            is_finger: event.pointer_type() == "touch",
            with_shift: event.shift_key(),
        }
    }
}
