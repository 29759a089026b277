//! Fetches the site's own files, which lie beside the page.

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;

use super::window;

/// The request goes out at once, so several can be on their way together.
pub fn fetch(path: &str) -> impl Future<Output = Result<Vec<u8>, JsValue>> + use<> {
    let request = JsFuture::from(window().fetch_with_str(path));
    async {
        let response: Response = request.await?.unchecked_into();
        if !response.ok() {
            return Err(response.into());
        }
        Ok(js_sys::Uint8Array::new(&JsFuture::from(response.array_buffer()?).await?).to_vec())
    }
}
