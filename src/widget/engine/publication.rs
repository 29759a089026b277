//! Messages from the page's script, and from the widget's Send button.

use wasm_bindgen::prelude::*;

use super::Engine;
use super::backend::Backend;
use hopscope_broker::amqp::Table;
use hopscope_broker::{Address, DEFAULT_VHOST};
use hopscope_engine::scenario::{Outgoing, json_complaint};
use hopscope_view::{Publication, SendError};

#[wasm_bindgen]
impl Engine {
    /// It takes the keys of a scenario's message, and `vhost`.
    pub fn publish(&mut self, message: JsValue) -> Result<(), JsError> {
        let (exchange, message) = read(message)?;
        let checked = self.backend.viewer().check_message(exchange, message);
        self.publish_checked(checked)
    }

    /// Publishes the first producer's first message, with this routing key.
    pub fn send(&mut self, key: &str) -> Result<(), JsError> {
        self.backend.viewer_mut().draft.message.key = Some(key.into());
        let checked = self.backend.viewer().check_draft();
        self.publish_checked(checked)
    }

    fn publish_checked(&mut self, checked: Result<Publication, SendError>) -> Result<(), JsError> {
        let publication = checked.map_err(|error| {
            JsError::new(&match error {
                SendError::UnconnectedProducer => self.words.say("widget-cannot-send"),
                SendError::NoSuchExchange(Address { name, vhost }) => {
                    format!("no exchange '{name}' in vhost '{vhost}'")
                }
                SendError::InvalidMessage(problem) => problem.message,
            })
        })?;
        self.backend.publish(publication, &self.words)
    }
}

/// By way of JSON, as only then is an unknown key an error, and with a scenario file's hints.
fn read(message: JsValue) -> Result<(Address, Outgoing), JsError> {
    let mut fields: Table = serde_wasm_bindgen::from_value(message)?;
    fields.retain(|_, value| *value != hopscope_broker::amqp::Value::Void);
    let vhost = fields.shift_remove("vhost");
    let vhost = vhost.as_ref().map_or(Some(DEFAULT_VHOST), |it| it.as_text().map(|text| &**text));
    let vhost = vhost.ok_or_else(|| JsError::new("`vhost` must be text"))?;
    let json = serde_json::to_string(&fields)?;
    let mut message: Outgoing =
        serde_json::from_str(&json).map_err(|error| JsError::new(&json_complaint(&error)))?;
    if !message.has_timing_of(&Outgoing::default()) {
        return Err(JsError::new("publish sends once and now, with no `at`, `every` or `count`"));
    }
    Ok((Address::new(&vhost.into(), &message.exchange.take().unwrap_or_default()), message))
}
