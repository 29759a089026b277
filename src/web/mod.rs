//! The page: yew components, the canvas and the browser's storage.
//!
//! The project lives in the [`desk::Desk`], outside yew's state. Components read it as they
//! render, and the desk asks for a render after each action and ten times a second in a run.

mod app;
mod attention;
mod autosave;
mod choice;
mod chore;
mod comparing;
mod course;
mod desk;
mod dialog;
mod export;
mod files;
mod frames;
mod gallery;
mod guest;
mod header;
mod icons;
mod keyboard;
mod language;
mod listeners;
mod navigation;
mod navigator;
mod offline;
mod panels;
mod present;
mod prose;
mod report;
mod rescue;
mod route;
mod same;
mod share;
mod site;
mod stage;
mod storage;
mod text;
mod typing;

use std::cell::RefCell;
use std::rc::Rc;

pub use guest::Guest;

use desk::{Desk, Host};
use hopscope_engine::scenario::Scenario;
use hopscope_studio::english;
use hopscope_studio::project::Project;

/// Shows the app in place of the element's children, once its language has loaded.
pub fn mount(root: web_sys::Element) {
    wasm_bindgen_futures::spawn_local(async move {
        let wanted = language::wanted();
        let words = language::load(wanted).await.unwrap_or_else(|_| english());
        let project = Rc::new(RefCell::new(Project::new(Scenario::default())));
        let desk = Desk::new(Host::Page, project, words.into());
        desk.follow_url();
        typing::restore_message(&desk);
        if desk.words.language != wanted {
            language::report_failure(&desk, wanted);
        }
        yew::Renderer::<app::App>::with_root_and_props(root, app::Props { desk }).render();
    });
}

fn window() -> web_sys::Window {
    web_sys::window().expect("the page has a window")
}
