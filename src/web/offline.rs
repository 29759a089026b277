//! Starts the service worker, which keeps a copy of the site for use without a network.

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use hopscope_view::explain::Language;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = ["navigator", "serviceWorker"], catch)]
    fn register(script: &str) -> Result<js_sys::Promise, JsValue>;
}

/// Browsers have no service workers on plain HTTP or in some private windows. The page works all
/// the same, with a network.
pub fn keep_copy(language: Language) {
    if let Ok(registration) = register(&format!("service-worker.js?lang={}", language.tag)) {
        spawn_local(async { drop(JsFuture::from(registration).await) });
    }
}
