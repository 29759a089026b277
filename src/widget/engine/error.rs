//! The errors that the JS API throws.

use hopscope_broker::error_enum;
use hopscope_broker::wording::ToWording;
use hopscope_engine::scenario::ReadError;
use hopscope_engine::scenario::limits::FILE_BYTES;
use hopscope_view::explain::Words;
use wasm_bindgen::prelude::*;

use super::Engine;

error_enum! {
    /// A script passed an argument that a method cannot take.
    pub(super) enum ArgumentError {
        SeekRange = "error-seek-range",
        NotAMessage = "error-not-a-message",
        VhostNotText = "error-vhost-not-text",
        TimedPublish = "error-timed-publish",
    }
    wraps { Message(ReadError), }
}

error_enum! {
    /// Why the element's script could not get a scenario's text.
    enum SourceError {
        /// The status is HTTP's, or the browser's own words.
        CannotFetch { url: String, status: String } = "error-cannot-fetch",
        UnknownExample { id: String, known: String } = "error-unknown-example",
        TooLarge { url: String, megabytes: usize } = "error-source-too-large",
        NotUtf8 { url: String } = "error-source-not-utf8",
    }
}

#[wasm_bindgen]
impl Engine {
    /// Puts a `SourceError` of `element/downloads.js` into the reader's language.
    #[wasm_bindgen(js_name = describeSourceError)]
    pub fn describe_source_error(&self, kind: &str, subject: String, detail: String) -> String {
        self.words.error(&match kind {
            "unknown-example" => SourceError::UnknownExample { id: subject, known: detail },
            "too-large" => SourceError::TooLarge { url: subject, megabytes: FILE_BYTES >> 20 },
            "not-utf8" => SourceError::NotUtf8 { url: subject },
            _ => SourceError::CannotFetch { url: subject, status: detail },
        })
    }
}

/// The error in the language of the engine that throws it.
pub(super) fn js_error(words: &Words, error: &impl ToWording) -> JsError {
    JsError::new(&words.error(error))
}
