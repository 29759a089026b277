//! Messages from the page's script, and from the widget's Send button.

use wasm_bindgen::prelude::*;

use super::Engine;
use hopscope_broker::amqp::Table;
use hopscope_broker::{Address, DEFAULT_VHOST};
use hopscope_engine::scenario::{Outgoing, json_complaint};
use hopscope_engine::sim::Sender;
use hopscope_studio::editor::Refusal;

#[wasm_bindgen]
impl Engine {
    /// It takes the keys of a scenario's message, and `vhost`.
    pub fn publish(&mut self, message: JsValue) -> Result<(), JsError> {
        let (exchange, message) = read(message)?;
        let mut bench = self.bench.borrow_mut();
        let sender = Sender::User(exchange.clone());
        let index = bench.composer.senders().iter().position(|it| *it == sender);
        let Address { name, vhost } = exchange;
        let index = index
            .ok_or_else(|| JsError::new(&format!("no exchange '{name}' in vhost '{vhost}'")))?;
        // What the reader has typed stays as it is.
        let typed = bench.composer.clone();
        bench.choose_sender(index);
        bench.composer.message = message;
        let outcome = bench.send();
        bench.composer = typed;
        outcome.map_err(|refusal| self.refused(refusal))
    }

    /// The first producer's first message, with this key.
    pub fn send(&mut self, key: &str) -> Result<(), JsError> {
        let mut bench = self.bench.borrow_mut();
        bench.composer.message.key = Some(key.into());
        bench.send().map_err(|refusal| self.refused(refusal))
    }

    fn refused(&self, refusal: Refusal) -> JsError {
        JsError::new(&match refusal {
            Refusal::Problem(text) | Refusal::Mistyped { reason: text, .. } => text,
            Refusal::Rule(_) => self.words.say("widget-cannot-send"),
        })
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
