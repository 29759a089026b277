//! [`Engine`]: a viewer's methods, with arguments, results and errors converted for JavaScript.

mod backend;
mod error;
mod events;
#[cfg(feature = "web")]
mod full;
#[cfg(not(feature = "web"))]
mod lean;
mod navigator;
mod publication;
#[cfg(feature = "web")]
mod run;
mod status;

use std::rc::Rc;

use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

use backend::Backend;
use error::{ArgumentError, js_error};
#[cfg(feature = "web")]
use full::Full as Build;
use hopscope_broker::time::{Span, Time};
use hopscope_engine::link::Link;
use hopscope_engine::scenario::Scenario;
use hopscope_engine::sim::RunError;
use hopscope_engine::story::Story;
use hopscope_view::explain::{Language, Words};
use hopscope_view::scene::Graph;
use hopscope_view::{EventFeed, Overview, PlayState};
#[cfg(not(feature = "web"))]
use lean::Lean as Build;

/// One run, behind the JS API. It begins empty and paused.
#[wasm_bindgen]
pub struct Engine {
    backend: Build,
    words: Rc<Words>,
    feed: EventFeed,
    /// The overview, and the graph that it was made from.
    overview: (Rc<Graph>, Option<Overview>),
}

impl Default for Engine {
    fn default() -> Engine {
        let words = Build::words(Language::ENGLISH, String::new()).into();
        let mut engine = Engine {
            backend: Build::empty(&words),
            words,
            feed: EventFeed::default(),
            overview: Default::default(),
        };
        engine.after_opening();
        engine
    }
}

impl Engine {
    /// Pauses a run that has just been opened, as the element decides whether it plays. A link goes
    /// on seeking to its moment, and pauses there.
    fn after_opening(&mut self) {
        self.feed = EventFeed::default();
        let mut viewer = self.backend.viewer_mut();
        if viewer.play_state() == PlayState::Playing {
            viewer.pause();
        }
    }
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Engine {
        Engine::default()
    }

    /// The tag of the available language that matches this one, or else English.
    #[wasm_bindgen(js_name = languageFor)]
    pub fn language_for(tag: &str) -> String {
        Language::find(tag).unwrap_or(Language::ENGLISH).tag.into()
    }

    /// Switches the language. `translation` is its Fluent source.
    #[wasm_bindgen(js_name = setLanguage)]
    pub fn set_language(&mut self, tag: &str, translation: String) {
        let language = Language::find(tag).unwrap_or(Language::ENGLISH);
        self.words = Build::words(language, translation).into();
    }

    pub fn say(&self, id: &str) -> String {
        self.words.say(id)
    }

    pub fn language(&self) -> String {
        self.words.language.tag.into()
    }

    pub fn direction(&self) -> String {
        self.words.language.direction().into()
    }

    /// True if the text is a valid scenario, which is all that `load` takes.
    #[wasm_bindgen(js_name = canLoad)]
    pub fn can_load(text: &str) -> bool {
        Scenario::read_if_valid(text).is_some()
    }

    pub fn load(&mut self, text: &str) {
        self.backend.load(Scenario::read_if_valid(text).unwrap_or_default());
        self.after_opening();
    }

    /// The fragment of a share link to this moment.
    pub fn link(&self) -> Result<String, JsError> {
        self.backend.viewer().link().map_err(|_| JsError::new(&self.words.say("widget-too-large")))
    }

    /// Like `link`, but with private values kept, so that another engine in the same page can
    /// continue the run.
    pub fn handover(&self) -> Result<String, JsError> {
        let link = Link::Run(self.backend.viewer().recording().into());
        link.private_fragment().map_err(|_| JsError::new(&self.words.say("widget-too-large")))
    }

    pub fn play(&mut self) {
        self.backend.viewer_mut().play();
    }

    pub fn pause(&mut self) {
        self.backend.viewer_mut().pause();
    }

    pub fn step(&mut self) {
        self.backend.viewer_mut().step();
    }

    pub fn back(&mut self) {
        self.backend.viewer_mut().back();
    }

    /// Tells the story of the example that is loaded, from its file's text. An empty text ends it.
    #[wasm_bindgen(js_name = setStory)]
    pub fn set_story(&mut self, example: &str, text: &str) {
        self.backend.viewer_mut().set_story(Story::read(example, text));
    }

    #[wasm_bindgen(js_name = previousCaption)]
    pub fn previous_caption(&mut self) {
        self.backend.viewer_mut().previous_caption();
    }

    #[wasm_bindgen(js_name = nextCaption)]
    pub fn next_caption(&mut self) {
        self.backend.viewer_mut().next_caption();
    }

    pub fn restart(&mut self) {
        self.backend.viewer_mut().restart();
        self.feed = EventFeed::default();
    }

    pub fn seek(&mut self, milliseconds: f64) -> Result<(), JsError> {
        if !(0.0..=Span::MAX.as_millis() as f64).contains(&milliseconds) {
            return Err(js_error(&self.words, &ArgumentError::SeekRange));
        }
        let time = Time::START + Span::micros((milliseconds * 1e3).round() as u64);
        let mut viewer = self.backend.viewer_mut();
        viewer.seek(time);
        throw_if_some(&self.words, viewer.playback.shortfall(time))
    }

    /// Throws if the run has passed a limit, and so has stopped before its end.
    #[wasm_bindgen(js_name = throwIfOverLimit)]
    pub fn throw_if_over_limit(&self) -> Result<(), JsError> {
        throw_if_some(&self.words, self.backend.viewer().playback.overload())
    }

    /// Without a value, it goes back to the scenario's own speed.
    #[wasm_bindgen(js_name = setSpeed)]
    pub fn set_speed(&mut self, speed: Option<f64>) -> Result<(), JsError> {
        self.backend.viewer_mut().set_speed(speed).map_err(|error| js_error(&self.words, &error))
    }

    /// For a reader who prefers reduced motion. The setting lasts until the next restart.
    #[wasm_bindgen(js_name = setReducedMotion)]
    pub fn set_reduced_motion(&mut self, is_reduced: bool) {
        self.backend.viewer_mut().playback.set_reduced_motion(is_reduced);
    }

    /// Lets this many real seconds pass.
    pub fn advance(&mut self, seconds: f64) {
        self.backend.advance(seconds);
    }

    #[wasm_bindgen(js_name = isMoving)]
    pub fn is_moving(&self) -> bool {
        self.backend.viewer().is_moving()
    }

    /// True if the run has played to its end, so that it can loop.
    #[wasm_bindgen(js_name = hasPlayedToEnd)]
    pub fn has_played_to_end(&self) -> bool {
        self.backend.viewer().has_played_to_end()
    }

    pub fn snapshot(&self) -> Result<JsValue, JsValue> {
        self.throw_if_over_limit()?;
        to_js(&self.backend.viewer().player().sim().totals())
    }
}

fn throw_if_some(words: &Words, error: Option<RunError>) -> Result<(), JsError> {
    error.map_or(Ok(()), |error| Err(js_error(words, &error)))
}

/// Converts to plain objects and arrays, with no `Map` and no `BigInt`.
fn to_js(value: &impl Serialize) -> Result<JsValue, JsValue> {
    Ok(value.serialize(&Serializer::json_compatible())?)
}
