//! The lean build's backend: a viewer and nothing else.

use std::ops::{Deref, DerefMut};
use std::rc::Rc;

use hopscope_engine::scenario::Scenario;
use hopscope_view::explain::{Language, Words};
use hopscope_view::{Publication, Viewer};
use wasm_bindgen::JsError;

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
