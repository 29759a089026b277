//! The modules that are fetched when they are first needed.

use hopscope_formats::Manifests;
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::manifests;

#[wasm_bindgen]
extern "C" {
    /// The page's or the element's functions that fetch them, as only those know where they are.
    pub type Loaders;

    /// Resolves to the function of the module for manifests.
    #[wasm_bindgen(method, catch)]
    fn manifests(this: &Loaders) -> Result<Promise, JsValue>;

    /// Resolves to the module `code-editor/editor.js`.
    #[wasm_bindgen(method, catch)]
    pub fn editor(this: &Loaders) -> Result<Promise, JsValue>;

    /// Resolves to a new runner, which reports to this function.
    #[wasm_bindgen(method, catch)]
    pub fn runner(this: &Loaders, on_report: &JsValue) -> Result<Promise, JsValue>;
}

impl Loaders {
    /// `None` if the module cannot be fetched.
    pub(super) fn load_manifests(&self) -> impl Future<Output = Option<Manifests>> + use<> {
        let loading = self.manifests();
        async { Some(manifests::from_module(loaded(loading).await?)) }
    }
}

/// What a loader resolves to, or `None` if it fails.
pub async fn loaded<T: JsCast>(loading: Result<Promise, JsValue>) -> Option<T> {
    Some(JsFuture::from(loading.ok()?).await.ok()?.unchecked_into())
}
