//! One run, as JavaScript drives it.

mod backend;
mod error;
mod events;
#[cfg(feature = "web")]
mod full;
#[cfg(not(feature = "web"))]
mod lean;
mod publication;
#[cfg(feature = "web")]
mod run;
mod view;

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
use hopscope_view::Transport;
use hopscope_view::explain::{Language, Words};
#[cfg(not(feature = "web"))]
use lean::Lean as Build;

/// One run, behind the JS API. It begins empty and paused.
#[wasm_bindgen]
pub struct Engine {
    backend: Build,
    words: Rc<Words>,
    /// How many of the run's events `takeEvents` has returned.
    events_taken: u64,
}

impl Default for Engine {
    fn default() -> Engine {
        let words = Build::words(Language::ENGLISH, String::new()).into();
        let mut engine = Engine { backend: Build::empty(), words, events_taken: 0 };
        engine.after_opening();
        engine
    }
}

impl Engine {
    /// Pauses a run that has just been opened, as the element decides whether it plays. A link goes
    /// on seeking to its moment, and pauses there.
    fn after_opening(&mut self) {
        self.events_taken = 0;
        let mut viewer = self.backend.viewer_mut();
        if viewer.transport() == Transport::Playing {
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

    /// The nearest language that Hopscope speaks.
    #[wasm_bindgen(js_name = languageFor)]
    pub fn language_for(tag: &str) -> String {
        Language::find(tag).unwrap_or(Language::ENGLISH).tag.into()
    }

    pub fn speak(&mut self, tag: &str, translation: String) {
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

    /// Whether it is a sound scenario, which `load` takes.
    pub fn reads(text: &str) -> bool {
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

    /// Like `link`, with no stand-ins, for another engine in the same page to go on from.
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

    pub fn restart(&mut self) {
        self.backend.viewer_mut().restart();
        self.events_taken = 0;
    }

    pub fn seek(&mut self, milliseconds: f64) -> Result<(), JsError> {
        if !(0.0..=Span::MAX.as_millis() as f64).contains(&milliseconds) {
            return Err(js_error(&self.words, &ArgumentError::SeekRange));
        }
        let time = Time::START + Span::micros((milliseconds * 1e3).round() as u64);
        let mut viewer = self.backend.viewer_mut();
        viewer.seek(time);
        refuse(&self.words, viewer.playback.shortfall(time))
    }

    /// Throws if the run has passed a limit, and so has stopped before its end.
    #[wasm_bindgen(js_name = requireWhole)]
    pub fn require_whole(&self) -> Result<(), JsError> {
        refuse(&self.words, self.backend.viewer().playback.overload())
    }

    /// Without a value, the scenario's own.
    #[wasm_bindgen(js_name = setSpeed)]
    pub fn set_speed(&mut self, speed: Option<f64>) -> Result<(), JsError> {
        Scenario::check_speed(speed).map_err(|problem| js_error(&self.words, &problem))?;
        let mut viewer = self.backend.viewer_mut();
        viewer.playback.speed = speed.or(viewer.drawing().scenario.speed).unwrap_or(1.0);
        Ok(())
    }

    /// For a reader who asks for less motion. It lasts until the next restart.
    #[wasm_bindgen(js_name = setStill)]
    pub fn set_still(&mut self, is_still: bool) {
        self.backend.viewer_mut().playback.set_still(is_still);
    }

    /// Lets so many real seconds pass.
    pub fn advance(&mut self, seconds: f64) {
        self.backend.advance(seconds);
    }

    #[wasm_bindgen(js_name = isMoving)]
    pub fn is_moving(&self) -> bool {
        self.backend.viewer().is_moving()
    }

    /// True if it has played to its end by itself.
    #[wasm_bindgen(js_name = hasPlayedOut)]
    pub fn has_played_out(&self) -> bool {
        self.backend.viewer().has_played_to_end()
    }

    pub fn snapshot(&self) -> Result<JsValue, JsValue> {
        self.require_whole()?;
        plain(&self.backend.viewer().player().sim().totals())
    }
}

fn refuse(words: &Words, error: Option<RunError>) -> Result<(), JsError> {
    error.map_or(Ok(()), |error| Err(js_error(words, &error)))
}

/// As objects and arrays, with no `Map` and no `BigInt`.
fn plain(value: &impl Serialize) -> Result<JsValue, JsValue> {
    Ok(value.serialize(&Serializer::json_compatible())?)
}
