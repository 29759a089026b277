//! Passes the surface's pointers, wheel and size on to the editor.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{HtmlElement, MouseEvent, PointerEvent, ResizeObserver, WheelEvent};
use yew::NodeRef;

use super::Canvas;
use crate::web::desk::Desk;
use hopscope_studio::editor::{Editor, Gesture, Pointer};
use hopscope_view::scene::geometry::{Point, point};

const MIDDLE_BUTTON: i16 = 1;

/// Dropping it detaches everything.
pub struct Attachment {
    desk: Desk,
    side: usize,
    observer: ResizeObserver,
    _on_resize: Closure<dyn Fn()>,
    _listeners: Vec<EventListener>,
}

impl Drop for Attachment {
    fn drop(&mut self) {
        self.observer.disconnect();
        self.desk.frames.canvases.borrow_mut().remove(&self.side);
    }
}

pub fn attach(desk: &Desk, side: usize, surface: &NodeRef, canvas: &NodeRef) -> Option<Attachment> {
    let (surface, canvas) = (surface.cast::<HtmlElement>()?, canvas.cast()?);
    desk.frames.canvases.borrow_mut().insert(side, Canvas::new(canvas)?);
    let on_resize = Closure::<dyn Fn()>::new({
        let (desk, surface) = (desk.clone(), surface.clone());
        move || {
            let size = point(surface.client_width().into(), surface.client_height().into());
            desk.act(|project| project.view(side, |editor| editor.resize(size)))
        }
    });
    let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref()).ok()?;
    observer.observe(&surface);

    let on = |name, handle: fn(&Desk, usize, &HtmlElement, &web_sys::Event)| {
        let (desk, target) = (desk.clone(), surface.clone());
        EventListener::new_with_options(
            &surface,
            name,
            EventListenerOptions::enable_prevent_default(),
            move |event| handle(&desk, side, &target, event),
        )
    };
    let listeners = vec![
        on("pointerdown", |desk, side, surface, event| {
            press(desk, side, surface, event.unchecked_ref())
        }),
        on("pointermove", |desk, _, surface, event| {
            if *desk.project().editor().gesture() != Gesture::Idle {
                desk.adjust(|editor| editor.drag(pointer(surface, event.unchecked_ref())));
            }
        }),
        on("pointerup", |desk, _, surface, event| {
            // The press has moved the focus, so only now can it be led back to a refused value.
            if *desk.project().editor().gesture() != Gesture::Idle || desk.confirm_inspector() {
                let pointer = pointer(surface, event.unchecked_ref());
                desk.hint_at(desk.pick(|project| project.release(pointer)));
            }
        }),
        on("pointercancel", |desk, _, _, _| desk.adjust(Editor::cancel_gesture)),
        on("wheel", |desk, side, surface, event| zoom(desk, side, surface, event.unchecked_ref())),
        on("transitionend", |desk, _, _, _| {
            desk.frames.canvases.borrow_mut().values_mut().for_each(Canvas::read_theme);
            desk.frames.request(desk);
        }),
    ];
    Some(Attachment {
        desk: desk.clone(),
        side,
        observer,
        _on_resize: on_resize,
        _listeners: listeners,
    })
}

fn press(desk: &Desk, side: usize, surface: &HtmlElement, event: &PointerEvent) {
    if event.button() > MIDDLE_BUTTON {
        return;
    }
    // A field that is being typed in must commit while its node is still the selected one.
    if !desk.confirm_inspector() {
        return;
    }
    surface.set_pointer_capture(event.pointer_id()).ok();
    desk.pick(|project| project.press(side, pointer(surface, event), &desk.words));
}

fn zoom(desk: &Desk, side: usize, surface: &HtmlElement, event: &WheelEvent) {
    // In someone else's page the wheel is for scrolling that page.
    if desk.is_guest() && !event.ctrl_key() {
        return;
    }
    event.prevent_default();
    let pixels = event.delta_y()
        * if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { 30.0 };
    // A pinch on a trackpad comes as small turns of the wheel with Ctrl.
    let sensitivity = if event.ctrl_key() { 0.01 } else { 0.002 };
    let factor = (-pixels * sensitivity).clamp(-0.4, 0.4).exp();
    desk.act(|project| {
        project.view(side, |editor| editor.camera.zoom_at(position(surface, event), factor))
    });
}

fn position(surface: &HtmlElement, event: &MouseEvent) -> Point {
    let bounds = surface.get_bounding_client_rect();
    point(f64::from(event.client_x()) - bounds.left(), f64::from(event.client_y()) - bounds.top())
}

fn pointer(surface: &HtmlElement, event: &PointerEvent) -> Pointer {
    Pointer {
        id: event.pointer_id(),
        at: position(surface, event),
        is_finger: event.pointer_type() == "touch",
        with_shift: event.shift_key(),
    }
}
