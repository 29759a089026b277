//! The run's events, for JavaScript to listen to.

use std::collections::VecDeque;

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::backend::Backend;
use super::{Engine, plain};
use hopscope_engine::sim::Event;
use hopscope_engine::timeline::Category;
use hopscope_view::explain::{self, Words};

/// Of a longer jump, only the last are told, after an event that says so.
const MOST_AT_ONCE: usize = 10_000;
/// JavaScript gets a copy of the body with each event.
const MOST_BYTES_AT_ONCE: usize = 64 << 20;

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
        let viewer = self.backend.viewer();
        let (timeline, shown) = (viewer.player().timeline(), viewer.player().shown());
        let is_listed = |&serial: &u64| {
            let row = timeline.index().row(serial);
            row.is_some_and(|row| !row.is_wire && row.category != Category::Arrival)
        };
        let fresh = std::mem::replace(&mut self.events_taken, shown)..shown;
        let is_forgotten = !fresh.is_empty() && fresh.start < timeline.index().start();
        let mut listed = fresh.rev().filter(is_listed);
        let mut serials: Vec<_> = listed.by_ref().take(MOST_AT_ONCE).collect();
        serials.reverse();
        let size =
            |event: &Event| event.bytes() + event.message().map_or(0, |it| it.content.body.len());
        let (mut events, mut bytes) = (VecDeque::new(), 0);
        for event in timeline.each_event(serials.iter().copied()) {
            bytes += size(&event);
            events.push_back(event);
            while bytes > MOST_BYTES_AT_ONCE
                && let Some(oldest) = events.pop_front()
            {
                bytes -= size(&oldest);
            }
        }
        let has_gap = is_forgotten || listed.next().is_some() || events.len() < serials.len();
        let gap = has_gap.then(|| Told {
            time_ms: events.front().map_or(viewer.player().now(), |it| it.at).elapsed().as_millis(),
            kind: "skipped".into(),
            text: self.words.say("events-skipped"),
            client: None,
            message: None,
        });
        let events = events.iter().filter_map(|event| told(event, &self.words));
        plain(&gap.into_iter().chain(events).collect::<Vec<_>>())
    }
}

fn told<'a>(event: &'a Event, words: &Words) -> Option<Told<'a>> {
    Some(Told {
        time_ms: event.at.elapsed().as_millis(),
        kind: Category::of(event).name(),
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
