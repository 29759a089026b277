//! The run's events, for JavaScript to listen to.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::{Engine, plain};
use crate::explain::{self, Words};
use crate::sim::Event;
use crate::timeline::Topic;

/// Of a longer jump, only the last are told.
const MOST_AT_ONCE: usize = 10_000;

/// `HopscopeEvent` in `element/hopscope.d.ts`.
#[derive(Serialize)]
struct Told<'a> {
    time_ms: u64,
    kind: String,
    text: String,
    client: Option<&'a str>,
    message: Option<Message<'a>>,
}

#[derive(Serialize)]
struct Message<'a> {
    number: u64,
    exchange: &'a str,
    key: &'a str,
    body: &'a str,
}

#[wasm_bindgen]
impl Engine {
    /// Those that have been shown since the last call: the lines of `hopscope run`.
    #[wasm_bindgen(js_name = takeEvents)]
    pub fn take_events(&mut self) -> Result<JsValue, JsValue> {
        let bench = self.bench.borrow();
        let (timeline, shown) = (bench.player().timeline(), bench.player().shown());
        let is_listed = |&serial: &u64| {
            let row = timeline.index().row(serial);
            row.is_some_and(|row| !row.is_wire && row.topic != Topic::Arrival)
        };
        let fresh = std::mem::replace(&mut self.told, shown)..shown;
        let mut serials: Vec<_> = fresh.rev().filter(is_listed).take(MOST_AT_ONCE).collect();
        serials.reverse();
        let events = timeline.events(&serials);
        plain(&events.iter().filter_map(|event| told(event, &self.words)).collect::<Vec<_>>())
    }
}

fn told<'a>(event: &'a Event, words: &Words) -> Option<Told<'a>> {
    Some(Told {
        time_ms: event.at.elapsed().as_millis(),
        kind: Topic::of(event).name(),
        text: explain::plain(&explain::sentence(words, event)?),
        client: event.client.as_ref().map(|client| &**client.name()),
        message: event.message().map(|message| Message {
            number: message.number,
            exchange: &message.exchange,
            key: &message.key,
            body: &message.content.body,
        }),
    })
}
