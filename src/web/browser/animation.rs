//! The animation loop. It runs only while something moves, so a paused page does no work.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_render::{AnimationFrame, request_animation_frame};
use hopscope_studio::session::BrowserEvent;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlCanvasElement};
use yew::Callback;

use super::canvas::Canvas;
use super::{Browser, site};

#[derive(Default)]
pub struct FrameLoop {
    /// One for each side of the project.
    canvases: RefCell<Vec<Canvas>>,
    requested: RefCell<Option<AnimationFrame>>,
    is_asleep: Cell<bool>,
    on_frame: RefCell<Callback<()>>,
}

impl FrameLoop {
    /// Takes up the canvases that a render has added, and drops those that it has removed.
    pub fn find_canvases(&self, root: &Element) {
        let Ok(found) = root.query_selector_all(".surface > canvas") else { return };
        let found = (0..found.length()).filter_map(|index| found.get(index));
        let found: Vec<HtmlCanvasElement> = found.map(JsCast::unchecked_into).collect();
        let mut canvases = self.canvases.borrow_mut();
        if !canvases.iter().map(Canvas::element).eq(&found) {
            *canvases = found.into_iter().filter_map(Canvas::new).collect();
        }
    }
}

impl Browser {
    pub fn set_on_frame(&self, on_frame: Callback<()>) {
        self.animation.on_frame.replace(on_frame);
    }

    pub fn set_asleep(self: &Rc<Self>, is_asleep: bool) {
        self.animation.is_asleep.set(is_asleep);
        self.animation.requested.take();
        self.request_frame();
    }

    pub(super) fn repaint_in_new_theme(self: &Rc<Self>) {
        self.animation.canvases.borrow_mut().iter_mut().for_each(Canvas::read_theme);
        self.request_frame();
    }

    pub(super) fn request_frame(self: &Rc<Self>) {
        if !self.animation.is_asleep.get() {
            let request = || request_animation_frame(self.later(Browser::run_frame));
            self.animation.requested.borrow_mut().get_or_insert_with(request);
        }
    }

    fn run_frame(self: &Rc<Self>, now_ms: f64) {
        let reduces_motion = site::matches_media("(prefers-reduced-motion: reduce)");
        // The frame still counts as requested, so a render in it does not ask for another.
        self.dispatch(BrowserEvent::AnimationFrame { now_ms, reduces_motion });
        self.animation.requested.take();

        let session = self.session();
        let project = session.project();
        for (side, canvas) in (0..project.panes().len()).zip(&*self.animation.canvases.borrow()) {
            canvas.paint(project, side, session.words());
        }
        if project.is_moving() {
            self.request_frame();
        }
        drop(session);
        let on_frame = self.animation.on_frame.borrow().clone();
        on_frame.emit(());
    }
}
