//! The site's own files and scripts, and browser features that may be missing.

use gloo_utils::{document, document_element, window};
use hopscope_view::explain::Words;
use js_sys::{JSON, Promise, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::Response;

const POST_TIMEOUT_MS: u32 = 15_000;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = ["navigator", "storage"], catch)]
    fn persist() -> Result<Promise, JsValue>;

    #[wasm_bindgen(js_namespace = ["navigator", "serviceWorker"], js_name = register, catch)]
    fn register_service_worker(script: &str) -> Result<Promise, JsValue>;

    #[wasm_bindgen(js_name = fetch)]
    fn fetch_with_options(path: &str, options: &JsValue) -> Promise;

    #[wasm_bindgen(js_namespace = AbortSignal, js_name = timeout)]
    fn abort_after(milliseconds: u32) -> JsValue;

    // The binding in web-sys drops the promise, so its rejection would be an uncaught error.
    #[wasm_bindgen(js_namespace = ["document", "documentElement"], js_name = requestFullscreen, catch)]
    fn request_fullscreen() -> Result<Promise, JsValue>;
}

/// For a request that the page can do without: on plain HTTP, or in a private window.
fn ignore_failure(request: Result<Promise, JsValue>) {
    if let Ok(promise) = request {
        spawn_local(async { drop(JsFuture::from(promise).await) });
    }
}

pub fn url() -> String {
    window().location().href().unwrap_or_default()
}

pub fn matches_media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|media| media.matches())
}

/// Fetches files that lie beside the page, all at once. `None` if any request fails.
pub async fn fetch_all(paths: &[String]) -> Option<Vec<Vec<u8>>> {
    let requests: Vec<_> =
        paths.iter().map(|path| JsFuture::from(window().fetch_with_str(path))).collect();
    let mut files = Vec::new();
    for request in requests {
        let response = Some(request.await.ok()?.unchecked_into::<Response>());
        let buffer = JsFuture::from(response.filter(Response::ok)?.array_buffer().ok()?);
        files.push(Uint8Array::new(&buffer.await.ok()?).to_vec());
    }
    Some(files)
}

/// The text of the response, whatever its status. `None` if there is none in time.
pub async fn post_json(path: &str, json: &str) -> Option<String> {
    let options = r#"{"method": "POST", "headers": {"Content-Type": "application/json"}}"#;
    let options = JSON::parse(options).ok()?;
    Reflect::set(&options, &"body".into(), &json.into()).ok()?;
    Reflect::set(&options, &"signal".into(), &abort_after(POST_TIMEOUT_MS)).ok()?;
    let response = JsFuture::from(fetch_with_options(path, &options)).await.ok()?;
    JsFuture::from(response.unchecked_into::<Response>().text().ok()?).await.ok()?.as_string()
}

/// A browser may otherwise clear the site's storage, as Safari does after seven days without a visit.
pub fn persist_storage() {
    ignore_failure(persist());
}

pub fn is_full_screen() -> bool {
    document().fullscreen_element().is_some()
}

pub fn set_full_screen(is_on: bool) {
    if is_on {
        ignore_failure(request_fullscreen());
    } else if is_full_screen() {
        document().exit_fullscreen();
    }
}

/// Sets the language of the document, of the crash screen and of the offline copy.
pub fn set_language(words: &Words) {
    let tag = words.language.tag;
    document().set_title(&words.say("page-title"));
    document_element().set_attribute("lang", tag).expect("`lang` is a valid name");
    set_for_rescue("message", words.say("trapped").into());
    set_for_rescue("download", words.say("trapped-download").into());
    set_for_rescue("restart", words.say("trapped-restart").into());
    ignore_failure(register_service_worker(&format!("service-worker.js?lang={tag}")));
}

pub fn set_rescue_drawing(text: &str, is_shown: bool) {
    set_for_rescue("drawing", text.into());
    set_for_rescue("isShown", is_shown.into());
}

/// Passes a value to `site/rescue.js`, which offers the drawing as a file if the wasm traps.
/// A page that embeds the app has no such script, and nothing is set there.
fn set_for_rescue(key: &str, value: JsValue) {
    let rescue = Reflect::get(&js_sys::global(), &"hopscopeRescue".into());
    rescue.and_then(|rescue| Reflect::set(&rescue, &key.into(), &value)).ok();
}
