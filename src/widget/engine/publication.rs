//! Messages from the page's script, and from the widget's Send button.

use wasm_bindgen::prelude::*;

use super::Engine;
use super::backend::Backend;
use super::error::{ArgumentError, js_error};
use hopscope_broker::amqp::Table;
use hopscope_broker::{Address, DEFAULT_VHOST};
use hopscope_engine::scenario::{Document, Outgoing};
use hopscope_view::{Publication, SendError};

#[wasm_bindgen]
impl Engine {
    /// Publishes an object with the keys of a scenario's message, and `vhost`.
    pub fn publish(&mut self, message: JsValue) -> Result<(), JsError> {
        let (exchange, message) = read(message).map_err(|error| js_error(&self.words, &error))?;
        let checked = self.backend.viewer().check_message(exchange, message);
        self.publish_checked(checked)
    }

    /// Publishes the first producer's first message, with this routing key.
    pub fn send(&mut self, key: &str) -> Result<(), JsError> {
        self.backend.viewer_mut().draft.set_key(Some(key.into()));
        let checked = self.backend.viewer().check_draft();
        self.publish_checked(checked)
    }

    fn publish_checked(&mut self, checked: Result<Publication, SendError>) -> Result<(), JsError> {
        let publication = checked.map_err(|error| js_error(&self.words, &error))?;
        self.backend.publish(publication, &self.words)
    }
}

/// Reads the argument of `publish` as a scenario's message, with the same errors.
fn read(message: JsValue) -> Result<(Address, Outgoing), ArgumentError> {
    let document = Document::new(serde_wasm_bindgen::Deserializer::from(message));
    let document = document.map_err(|_| ArgumentError::NotAMessage)?;
    let mut fields: Table = document.read().map_err(|error| error.cause)?;
    fields.retain(|_, value| *value != hopscope_broker::amqp::Value::Void);
    let vhost = fields.shift_remove("vhost");
    let vhost = vhost.as_ref().map_or(Some(DEFAULT_VHOST), |it| it.as_text().map(|text| &**text));
    let vhost = vhost.ok_or(ArgumentError::VhostNotText)?;
    let json = serde_json::to_string(&fields).expect("a table is plain data");
    let message = Document::json(&json).and_then(|document| document.read());
    let mut message: Outgoing = message.map_err(|error| error.cause)?;
    if !message.has_timing_of(&Outgoing::default()) {
        return Err(ArgumentError::TimedPublish);
    }
    Ok((Address::new(&vhost.into(), &message.exchange.take().unwrap_or_default()), message))
}
