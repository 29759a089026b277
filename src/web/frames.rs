//! The animation loop. It runs only while something moves, so a paused page does no work.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use gloo_render::{AnimationFrame, request_animation_frame};

use yew::Callback;

use super::desk::Desk;
use super::stage::Canvas;

/// A tab that comes back from the background carries on where it was.
const LONGEST_FRAME_MS: f64 = 100.0;
const RENDER_EVERY_MS: f64 = 100.0;

#[derive(Default)]
pub struct Frames {
    /// By side.
    pub canvases: RefCell<BTreeMap<usize, Canvas>>,
    pub is_asleep: Cell<bool>,
    pub after_each: RefCell<Callback<()>>,
    requested: RefCell<Option<AnimationFrame>>,
    /// Of the frame before, if the loop has run without a break.
    last_frame_ms: Cell<Option<f64>>,
    last_render_ms: Cell<f64>,
    renders: Cell<u32>,
}

impl Frames {
    /// How often the run has asked for a render.
    pub fn renders(&self) -> u32 {
        self.renders.get()
    }

    pub fn rest(&self) {
        self.requested.take();
        self.last_frame_ms.take();
    }

    pub fn request(&self, desk: &Desk) {
        if self.is_asleep.get() {
            return self.rest();
        }
        let desk = desk.clone();
        self.requested.borrow_mut().get_or_insert_with(|| {
            request_animation_frame(move |now_ms| desk.frames.run(&desk, now_ms))
        });
    }

    fn run(&self, desk: &Desk, now_ms: f64) {
        self.requested.take();
        let was_moving = desk.project().is_moving();
        if was_moving {
            let elapsed_ms =
                self.last_frame_ms.get().map_or(0.0, |last| (now_ms - last).min(LONGEST_FRAME_MS));
            desk.advance(elapsed_ms / 1000.0);
        }
        for (&side, canvas) in self.canvases.borrow().range(..desk.project().panes().len()) {
            canvas.paint(&desk.project(), side, &desk.words);
        }
        let is_moving = desk.project().is_moving();
        self.last_frame_ms.set(is_moving.then_some(now_ms));
        if is_moving {
            self.request(desk);
        }
        if was_moving && (!is_moving || now_ms - self.last_render_ms.get() >= RENDER_EVERY_MS) {
            self.last_render_ms.set(now_ms);
            self.renders.update(|count| count.wrapping_add(1));
            desk.render();
        }
        let after_each = self.after_each.borrow().clone();
        after_each.emit(());
    }
}
