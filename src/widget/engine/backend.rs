//! What differs between the two builds of the [`Engine`](super::Engine).

use std::ops::{Deref, DerefMut};
use std::rc::Rc;

use hopscope_engine::scenario::Scenario;
use hopscope_view::explain::{Language, Words};
use hopscope_view::{Publication, Viewer};
use wasm_bindgen::JsError;

/// Holds the engine's viewer. The lean build has a bare viewer. The full build has one with an
/// editor and lessons around it, which it shares with the app.
pub(super) trait Backend {
    fn empty(words: &Rc<Words>) -> Self;

    /// Loads the messages that this build has.
    fn words(language: Language, translation: String) -> Words;

    /// Replaces the run with one of this scenario.
    fn load(&mut self, scenario: Scenario);

    fn viewer(&self) -> impl Deref<Target = Viewer>;

    fn viewer_mut(&mut self) -> impl DerefMut<Target = Viewer>;

    fn advance(&mut self, seconds: f64);

    fn publish(&mut self, publication: Publication, words: &Words) -> Result<(), JsError>;
}
