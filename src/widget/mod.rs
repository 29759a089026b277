//! The engine behind `<hopscope-sim>` and the JS API. The element itself is in `element/`.

mod events;
mod publication;
mod view;

use std::cell::RefCell;
use std::rc::Rc;

use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

use crate::examples::{self, EXAMPLES};
use crate::explain::{Language, Words};
use crate::interop;
use crate::scenario::{FileError, Scenario, limits};
use crate::time::{Span, Time};
use crate::workbench::Workbench;

/// One run. It begins empty and paused.
#[wasm_bindgen]
pub struct Engine {
    /// The full app may work on it too, as the widget's guest.
    bench: Rc<RefCell<Workbench>>,
    words: Words,
    example: Option<&'static str>,
    /// How many of the run's events have been handed out.
    told: u64,
}

impl Default for Engine {
    fn default() -> Engine {
        let mut bench = Workbench::new(Scenario::default());
        bench.pause();
        Engine {
            bench: Rc::new(bench.into()),
            words: Words::of_the_run(Language::ENGLISH, String::new()),
            example: None,
            told: 0,
        }
    }
}

impl Engine {
    pub fn bench(&self) -> &Rc<RefCell<Workbench>> {
        &self.bench
    }

    fn show(&mut self, mut bench: Workbench, example: Option<&'static str>) {
        bench.pause();
        self.bench.replace(bench);
        (self.example, self.told) = (example, 0);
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
        self.words = Words::of_the_run(language, translation);
    }

    pub fn say(&self, id: &str) -> String {
        self.words.say(id)
    }

    pub fn direction(&self) -> String {
        self.words.language.direction().into()
    }

    #[wasm_bindgen(js_name = mostBytes)]
    pub fn most_bytes() -> usize {
        limits::FILE_BYTES
    }

    /// A scenario or a definitions file. Returns notes on what could not be taken over.
    pub fn load(&mut self, text: &str) -> Result<Vec<String>, JsError> {
        if text.len() > limits::FILE_BYTES {
            let limit = limits::FILE_BYTES >> 20;
            return Err(JsError::new(&format!("the file is larger than the limit of {limit} MB")));
        }
        let opened = interop::open(text).map_err(with_excerpt)?;
        self.show(Workbench::new(opened.scenario), None);
        Ok(opened.notes)
    }

    #[wasm_bindgen(js_name = loadExample)]
    pub fn load_example(&mut self, id: &str) -> Result<(), JsError> {
        let example = examples::find(id).ok_or_else(|| {
            let known: Vec<_> = EXAMPLES.iter().map(|example| example.id).collect();
            JsError::new(&format!("there is no example `{id}`; there are: {}", known.join(", ")))
        })?;
        self.show(Workbench::new(example.scenario()), Some(example.id));
        Ok(())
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
        match bench.playback.now() {
            now if now < time => {
                Err(JsError::new(&format!("too far for one seek: it is now {now}")))
            }
            _ => Ok(()),
        }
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

    /// Lets so many real seconds pass.
    pub fn advance(&mut self, seconds: f64) {
        self.bench.borrow_mut().advance(seconds);
    }

    #[wasm_bindgen(js_name = isMoving)]
    pub fn is_moving(&self) -> bool {
        self.bench.borrow().is_moving()
    }

    pub fn snapshot(&self) -> Result<JsValue, JsValue> {
        plain(&self.bench.borrow().player().sim().totals())
    }
}

/// As objects and arrays, with no `Map` and no `BigInt`.
fn plain(value: &impl Serialize) -> Result<JsValue, JsValue> {
    Ok(value.serialize(&Serializer::json_compatible())?)
}

fn with_excerpt(error: FileError) -> JsError {
    let excerpt = error.place.as_ref().map(|place| format!("\n{}", place.excerpt));
    JsError::new(&format!("{error}{}", excerpt.unwrap_or_default()))
}
