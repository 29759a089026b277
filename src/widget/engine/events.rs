//! The run's events, for JavaScript to listen to.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::backend::Backend;
use super::{Engine, to_js};
use hopscope_engine::sim::Event;
use hopscope_engine::timeline::Category;
use hopscope_view::NewEvents;
use hopscope_view::explain::{self, Words};

/// `HopscopeEvent` in `element/hopscope.d.ts`.
#[derive(Serialize)]
struct JsEvent<'a> {
    time_ms: u64,
    kind: String,
    text: String,
    client: Option<&'a str>,
    message: Option<JsMessage<'a>>,
}

#[derive(Serialize)]
struct JsMessage<'a> {
    number: u64,
    exchange: &'a str,
    key: &'a str,
    body: std::borrow::Cow<'a, str>,
}

#[wasm_bindgen]
impl Engine {
    /// Returns the events shown since the last call. They are the lines that `hopscope run` prints.
    #[wasm_bindgen(js_name = takeEvents)]
    pub fn take_events(&mut self) -> Result<JsValue, JsValue> {
        let viewer = self.backend.viewer();
        let NewEvents { events, has_gap } = self.feed.take(viewer.player());
        let gap = has_gap.then(|| JsEvent {
            time_ms: events.front().map_or(viewer.player().now(), |it| it.at).elapsed().as_millis(),
            kind: "skipped".into(),
            text: self.words.say("events-skipped"),
            client: None,
            message: None,
        });
        let events = events.iter().filter_map(|event| js_event(event, &self.words));
        to_js(&gap.into_iter().chain(events).collect::<Vec<_>>())
    }
}

fn js_event<'a>(event: &'a Event, words: &Words) -> Option<JsEvent<'a>> {
    Some(JsEvent {
        time_ms: event.at.elapsed().as_millis(),
        kind: Category::of(event).name(),
        text: explain::plain(&explain::sentence(words, event)?),
        client: event.client.as_ref().map(|client| &**client.name()),
        message: event.message().map(|message| JsMessage {
            number: message.number,
            exchange: &message.exchange,
            key: &message.key,
            body: message.content.body.text(),
        }),
    })
}
