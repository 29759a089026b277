//! The page: yew components, the canvas and the browser's storage.
//!
//! The workbench lives in the [`desk::Desk`], outside yew's state. Components read it as they
//! render, and the desk asks for a render after each action and ten times a second in a run.

mod app;
mod choice;
mod comparing;
mod desk;
mod files;
mod frames;
mod gallery;
mod header;
mod icons;
mod keyboard;
mod navigator;
mod panels;
mod report;
mod route;
mod same;
mod stage;
mod storage;
mod text;

/// Shows the app in place of the element's children.
pub fn mount(root: web_sys::Element) {
    yew::Renderer::<app::App>::with_root(root).render();
}

fn window() -> web_sys::Window {
    web_sys::window().expect("the page has a window")
}
