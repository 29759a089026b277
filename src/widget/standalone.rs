//! A scenario and the widget as one HTML file, which runs from `file://`.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;

use crate::explain::Language;
use crate::picture::escaped;
use crate::scenario::Scenario;

/// It fetches the widget's files from beside the page.
pub async fn page(scenario: &Scenario, language: Language) -> Result<String, JsValue> {
    let script = data_url("text/javascript", &fetch("hopscope.js").await?);
    let mut links = link("engine", &fetch("hopscope.wasm.xz").await?);
    if language != Language::ENGLISH {
        links += &link(language.tag, &fetch(&format!("locales/{}.ftl", language.tag)).await?);
    }
    // As a data URL, no text of the scenario can end an element.
    let source = data_url("application/toml", scenario.to_toml().as_bytes());
    let title = escaped(if scenario.title.is_empty() { "Hopscope" } else { &scenario.title });
    Ok(format!(
        include_str!("../../element/standalone.html"),
        language = language.tag,
        title = title,
        source = source,
        links = links,
        script = script,
    ))
}

async fn fetch(path: &str) -> Result<Vec<u8>, JsValue> {
    let request = web_sys::window().ok_or(JsValue::NULL)?.fetch_with_str(path);
    let response: Response = JsFuture::from(request).await?.unchecked_into();
    if !response.ok() {
        return Err(JsError::new(&format!("cannot fetch {path}: {}", response.status())).into());
    }
    Ok(Uint8Array::new(&JsFuture::from(response.array_buffer()?).await?).to_vec())
}

/// `element/downloads.js` looks for these before it fetches.
fn link(name: &str, bytes: &[u8]) -> String {
    let url = data_url("application/octet-stream", bytes);
    format!(r#"<link data-hopscope-file="{name}" href="{url}">"#)
}

fn data_url(media_type: &str, bytes: &[u8]) -> String {
    format!("data:{media_type};base64,{}", STANDARD.encode(bytes))
}
