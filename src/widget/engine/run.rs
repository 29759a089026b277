//! A whole run at once, as `hopscope run --json` makes it.

use std::ops::ControlFlow;

use wasm_bindgen::prelude::*;

use super::error::js_error;
use super::full::opened_without_page;
use hopscope_engine::sim::Sim;

/// Runs a scenario to its end and returns the totals. It keeps no history, so it is far quicker
/// than a seek to the end.
#[wasm_bindgen]
pub fn run(text: &str, manifests: Option<js_sys::Function>) -> Result<JsValue, JsValue> {
    let words = hopscope_studio::english();
    let mut sim = Sim::for_totals(opened_without_page(&words, text, manifests)?.scenario.into());
    match sim.run(None, |_| ControlFlow::Continue(())).error(&sim) {
        Some(error) => Err(js_error(&words, &error).into()),
        None => super::to_js(&sim.totals()),
    }
}
