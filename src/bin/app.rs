//! The full build: the page, and the app inside `<hopscope-sim>`.

use hopscope::web;
use hopscope::widget::Engine;
use hopscope_studio::lesson::course;
use wasm_bindgen::prelude::*;
use yew::Callback;

/// Loading the module shows nothing, because it may be in someone else's page.
fn main() {}

#[wasm_bindgen(js_name = showPage)]
pub fn show_page(root: web_sys::Element, files: Vec<web_sys::File>, loaders: web::Loaders) {
    web::mount(root, files, loaders);
}

#[wasm_bindgen]
pub struct EmbeddedApp(web::EmbeddedApp);

#[wasm_bindgen]
impl EmbeddedApp {
    #[wasm_bindgen(constructor)]
    pub fn new(
        root: web_sys::Element,
        engine: &Engine,
        lesson: Option<String>,
        on_frame: js_sys::Function,
        loaders: web::Loaders,
    ) -> EmbeddedApp {
        let session = engine.start_session();
        if let Some(lesson) = lesson.and_then(|id| course::find(&id)) {
            session.borrow_mut().embed_lesson(lesson);
        }
        let on_frame = Callback::from(move |()| _ = on_frame.call0(&JsValue::NULL));
        EmbeddedApp(web::EmbeddedApp::mount(root, session, on_frame, loaders))
    }

    pub fn refresh(&self) {
        self.0.refresh();
    }

    #[wasm_bindgen(js_name = setAsleep)]
    pub fn set_asleep(&self, is_asleep: bool) {
        self.0.set_asleep(is_asleep);
    }
}
