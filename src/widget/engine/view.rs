//! What the element shows.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::backend::Backend;
use super::{Engine, plain};
use hopscope_view::explain::parts;
use hopscope_view::picture::{Highlights, Snapshot, latest_event};
use hopscope_view::{Transport, Viewer};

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

impl Engine {
    fn picture<'a>(&'a self, viewer: &'a Viewer) -> Snapshot<'a> {
        Snapshot::new(viewer, viewer.active(), Highlights::default(), &self.words)
    }
}

#[wasm_bindgen]
impl Engine {
    /// SVG markup.
    pub fn topology(&self) -> String {
        let viewer = self.backend.viewer();
        self.picture(&viewer).topology().to_string()
    }

    /// SVG markup.
    pub fn sprites(&self) -> String {
        let viewer = self.backend.viewer();
        self.picture(&viewer).sprites().to_string()
    }

    /// An example's title and description are translated.
    pub fn status(&self, example: Option<String>) -> Result<JsValue, JsValue> {
        let viewer = self.backend.viewer();
        let (player, scenario) = (viewer.player(), &viewer.drawing().scenario);
        let bounds = self.picture(&viewer).bounds();
        // Until a message moves, the description says more than the set-up does.
        let latest =
            latest_event(&viewer, &self.words).filter(|_| player.shown() > player.earliest());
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
            is_playing: viewer.transport() == Transport::Playing,
            is_finished: viewer.playback.is_finished(),
            can_go_back: viewer.playback.can_go_back(),
            key: viewer.draft.message.key.as_deref().unwrap_or_default(),
            caption: viewer.caption().map(|caption| &*caption.text),
            is_waiting: viewer.is_waiting_at_caption(),
            sentence: latest.iter().flat_map(|(_, text)| parts(text)).map(|it| it.0).collect(),
            chip: latest
                .as_ref()
                .and_then(|(event, _)| event.message())
                .map(|message| (message.number, player.display().colour(&message.key))),
        })
    }
}
