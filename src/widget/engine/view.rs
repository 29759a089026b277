//! What the element shows.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::{Engine, plain};
use hopscope_studio::picture::{Subject, latest_event};
use hopscope_studio::workbench::Transport;
use hopscope_view::explain::parts;

/// All but the picture.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Status<'a> {
    title: String,
    description: String,
    /// Left, top, width and height.
    bounds: [f64; 4],
    clock: String,
    time_ms: u64,
    horizon_ms: u64,
    is_playing: bool,
    is_finished: bool,
    can_go_back: bool,
    /// For the Send button.
    key: &'a str,
    caption: Option<&'a str>,
    /// The run has paused at the caption.
    is_waiting: bool,
    /// In pieces, of which every second is a name.
    sentence: Vec<&'a str>,
    /// The number and the colour of the sentence's message.
    chip: Option<(u64, usize)>,
}

#[wasm_bindgen]
impl Engine {
    /// SVG markup.
    pub fn topology(&self) -> String {
        let bench = self.bench.borrow();
        Subject::of_the_run(&bench, bench.active(), &self.words).topology().to_string()
    }

    /// SVG markup.
    pub fn sprites(&self) -> String {
        let bench = self.bench.borrow();
        Subject::of_the_run(&bench, bench.active(), &self.words).sprites().to_string()
    }

    /// An example's title and description are translated.
    pub fn status(&self, example: Option<String>) -> Result<JsValue, JsValue> {
        let bench = self.bench.borrow();
        let (player, scenario) = (bench.player(), bench.editor().scenario());
        let bounds = Subject::of_the_run(&bench, bench.active(), &self.words).bounds();
        // Until a message moves, the description says more than the set-up does.
        let latest =
            latest_event(&bench, &self.words).filter(|_| player.shown() > player.earliest());
        let translated = |attribute, original: &str| {
            let id = example.as_ref().map(|id| format!("example-{id}"));
            id.and_then(|id| self.words.find(&id, attribute)).unwrap_or_else(|| original.into())
        };
        plain(&Status {
            title: translated(None, &scenario.title),
            description: translated(Some("description"), &scenario.description),
            bounds: [bounds.min.x, bounds.min.y, bounds.size().x, bounds.size().y],
            clock: player.now().to_string(),
            time_ms: player.now().elapsed().as_millis(),
            horizon_ms: player.timeline().horizon().max(player.now()).elapsed().as_millis(),
            is_playing: bench.transport() == Transport::Playing,
            is_finished: bench.playback.is_finished(),
            can_go_back: bench.playback.can_go_back(),
            key: bench.composer.message.key.as_deref().unwrap_or_default(),
            caption: bench.caption().map(|caption| &*caption.text),
            is_waiting: bench.caption().is_some_and(|caption| caption.wait)
                && bench.transport() == Transport::Paused
                && !bench.playback.is_finished(),
            sentence: latest.iter().flat_map(|(_, text)| parts(text)).map(|it| it.0).collect(),
            chip: latest
                .as_ref()
                .and_then(|(event, _)| event.message())
                .map(|message| (message.number, player.display().colour(&message.key))),
        })
    }
}
