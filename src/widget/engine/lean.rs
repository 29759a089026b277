//! The lean build's backend: a viewer and nothing else.

use std::ops::{Deref, DerefMut};
use std::rc::Rc;

use hopscope_engine::link::{Link, Recording};
use hopscope_engine::scenario::Scenario;
use hopscope_view::explain::{Language, Words};
use hopscope_view::{Publication, Viewer};
use wasm_bindgen::prelude::*;

use super::Engine;
use super::backend::Backend;

pub(super) struct Lean(Viewer);

impl Backend for Lean {
    fn empty(_: &Rc<Words>) -> Lean {
        Lean(Viewer::new(Scenario::default()))
    }

    fn words(language: Language, translation: String) -> Words {
        Words::new(language, translation, &[])
    }

    fn load(&mut self, scenario: Scenario) {
        self.0 = Viewer::new(scenario);
    }

    fn viewer(&self) -> impl Deref<Target = Viewer> {
        &self.0
    }

    fn viewer_mut(&mut self) -> impl DerefMut<Target = Viewer> {
        &mut self.0
    }

    fn advance(&mut self, seconds: f64) {
        self.0.advance(seconds);
    }

    fn publish(&mut self, publication: Publication, _: &Words) -> Result<(), JsError> {
        self.0.publish(publication);
        Ok(())
    }
}

#[wasm_bindgen]
impl Engine {
    /// True if the fragment is that of a valid run, with no programs and no external clients. That
    /// is all that `openLink` takes in this build.
    #[wasm_bindgen(js_name = canOpenLink)]
    pub fn can_open_link(fragment: &str) -> bool {
        recording_in(fragment).is_some()
    }

    #[wasm_bindgen(js_name = openLink)]
    pub fn open_link(&mut self, fragment: &str) {
        if let Some(recording) = recording_in(fragment) {
            self.backend.0 = Viewer::replay(recording);
            self.after_opening();
        }
    }
}

fn recording_in(fragment: &str) -> Option<Recording> {
    let Ok(Link::Run(recording)) = Link::read(fragment) else { return None };
    let is_external = recording.journal.iter().any(|entry| entry.input.is_external());
    (!is_external && recording.places.is_empty()).then_some(*recording)
}
