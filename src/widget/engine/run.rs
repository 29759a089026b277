//! A whole run at once, as `hopscope run --json` makes it.

use std::ops::ControlFlow;

use wasm_bindgen::prelude::*;

use super::full::opened;
use hopscope_engine::sim::Sim;

/// It keeps no history, so it is far quicker than a seek to the end.
#[wasm_bindgen]
pub fn run(text: &str) -> Result<JsValue, JsValue> {
    let mut sim = Sim::unwatched(opened(text)?.scenario.into());
    match sim.run(None, |_| ControlFlow::Continue(())).complaint(&sim) {
        Some(why) => Err(JsError::new(&why).into()),
        None => super::plain(&sim.totals()),
    }
}
