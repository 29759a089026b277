//! The errors that the JS API throws.

use hopscope_broker::error_enum;
use hopscope_broker::wording::ToWording;
use hopscope_engine::scenario::ReadError;
use hopscope_view::explain::Words;
use wasm_bindgen::JsError;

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

/// The error in the language of the engine that throws it.
pub(super) fn js_error(words: &Words, error: &impl ToWording) -> JsError {
    JsError::new(&words.error(error))
}
