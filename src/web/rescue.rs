//! Keeps `site/rescue.js` supplied, which offers the drawing back if the wasm ever traps.

use js_sys::Reflect;
use wasm_bindgen::JsValue;

use hopscope_view::explain::Words;

/// Someone else's page has no such object, and nothing is set there.
fn set(key: &str, value: JsValue) {
    let kit = Reflect::get(&js_sys::global(), &"hopscopeRescue".into());
    kit.and_then(|kit| Reflect::set(&kit, &key.into(), &value)).ok();
}

pub fn speak(words: &Words) {
    for (key, id) in
        [("message", "trapped"), ("download", "trapped-download"), ("restart", "trapped-restart")]
    {
        set(key, words.say(id).into());
    }
}

/// One that is not shown yet may be what traps, so a restart does not go back to it.
pub fn offer(drawing: &str, is_shown: bool) {
    set("drawing", drawing.into());
    set("isShown", is_shown.into());
}
