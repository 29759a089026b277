//! One run, as JavaScript drives it.

mod events;
#[cfg(feature = "web")]
mod full;
mod publication;
#[cfg(feature = "web")]
mod run;
mod view;

use std::cell::RefCell;
use std::rc::Rc;

use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

use super::reader;
use hopscope_broker::time::{Span, Time};
use hopscope_engine::link::Link;
use hopscope_engine::scenario::Scenario;
use hopscope_studio::workbench::{Transport, Workbench};
use hopscope_view::explain::{Language, Words};

/// It begins empty and paused.
#[wasm_bindgen]
pub struct Engine {
    bench: Rc<RefCell<Workbench>>,
    words: Rc<Words>,
    /// How many of the run's events have been handed out.
    told: u64,
}

impl Default for Engine {
    fn default() -> Engine {
        let mut bench = Workbench::new(Scenario::default());
        bench.pause();
        Engine {
            bench: Rc::new(bench.into()),
            words: words(Language::ENGLISH, String::new()),
            told: 0,
        }
    }
}

impl Engine {
    /// For the app to work on, as the widget's guest.
    pub fn share(&self) -> (Rc<RefCell<Workbench>>, Rc<Words>) {
        (self.bench.clone(), self.words.clone())
    }

    fn show(&mut self, mut bench: Workbench) {
        // A link may still be on its way to its moment, where it will pause.
        if bench.transport() == Transport::Playing {
            bench.pause();
        }
        self.bench.replace(bench);
        self.told = 0;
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
        self.words = words(Language::find(tag).unwrap_or(Language::ENGLISH), translation);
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
        reader::read(text).is_some()
    }

    pub fn load(&mut self, text: &str) {
        self.show(Workbench::new(reader::read(text).unwrap_or_default()));
    }

    /// The fragment of a share link to this moment.
    pub fn link(&self) -> Result<String, JsError> {
        self.bench.borrow().link().map_err(|_| JsError::new(&self.words.say("widget-too-large")))
    }

    /// Like `link`, with no stand-ins, for another engine in the same page to go on from.
    pub fn handover(&self) -> Result<String, JsError> {
        let link = Link::Run(self.bench.borrow().recording().into());
        link.private_fragment().map_err(|_| JsError::new(&self.words.say("widget-too-large")))
    }

    pub fn play(&mut self) {
        self.bench.borrow_mut().play();
    }

    pub fn pause(&mut self) {
        self.bench.borrow_mut().pause();
    }

    pub fn step(&mut self) {
        self.bench.borrow_mut().step();
    }

    pub fn back(&mut self) {
        self.bench.borrow_mut().back();
    }

    pub fn restart(&mut self) {
        self.bench.borrow_mut().restart();
        self.told = 0;
    }

    pub fn seek(&mut self, milliseconds: f64) -> Result<(), JsError> {
        if !(0.0..=Span::MAX.as_millis() as f64).contains(&milliseconds) {
            return Err(JsError::new("seek takes milliseconds, from 0 to ten years"));
        }
        let time = Time::START + Span::micros((milliseconds * 1e3).round() as u64);
        let mut bench = self.bench.borrow_mut();
        bench.seek(time);
        refuse(bench.playback.shortfall(time))
    }

    /// Throws if the run has passed a limit, and so has stopped before its end.
    #[wasm_bindgen(js_name = requireWhole)]
    pub fn require_whole(&self) -> Result<(), JsError> {
        refuse(self.bench.borrow().playback.overload())
    }

    /// Without a value, the scenario's own.
    #[wasm_bindgen(js_name = setSpeed)]
    pub fn set_speed(&mut self, speed: Option<f64>) -> Result<(), JsError> {
        let trial = Scenario { speed, ..Scenario::default() };
        trial.check().map_err(|problem| JsError::new(&problem.message))?;
        let mut bench = self.bench.borrow_mut();
        bench.playback.speed = speed.or(bench.editor().scenario().speed).unwrap_or(1.0);
        Ok(())
    }

    /// For a reader who asks for less motion. It lasts until the next restart.
    #[wasm_bindgen(js_name = setStill)]
    pub fn set_still(&mut self, is_still: bool) {
        self.bench.borrow_mut().playback.set_still(is_still);
    }

    /// Lets so many real seconds pass.
    pub fn advance(&mut self, seconds: f64) {
        self.bench.borrow_mut().advance(seconds);
    }

    #[wasm_bindgen(js_name = isMoving)]
    pub fn is_moving(&self) -> bool {
        self.bench.borrow().is_moving()
    }

    /// True if it has played to its end by itself.
    #[wasm_bindgen(js_name = hasPlayedOut)]
    pub fn has_played_out(&self) -> bool {
        let bench = self.bench.borrow();
        let playback = &bench.playback;
        bench.transport() == Transport::Playing && playback.is_finished() && playback.can_go_back()
    }

    pub fn snapshot(&self) -> Result<JsValue, JsValue> {
        self.require_whole()?;
        plain(&self.bench.borrow().player().sim().totals())
    }
}

fn refuse(why: Option<String>) -> Result<(), JsError> {
    why.map_or(Ok(()), |why| Err(JsError::new(&why)))
}

/// As objects and arrays, with no `Map` and no `BigInt`.
fn plain(value: &impl Serialize) -> Result<JsValue, JsValue> {
    Ok(value.serialize(&Serializer::json_compatible())?)
}

fn words(language: Language, translation: String) -> Rc<Words> {
    let make = if cfg!(feature = "web") { Words::new } else { Words::of_the_run };
    make(language, translation).into()
}
