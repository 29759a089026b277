//! An example's story in the page. It is told only when the reader asks for it.

use super::{Route, Session};
use crate::memo::{Memo, Same};
use hopscope_engine::examples::Example;
use hopscope_view::scene::Graph;

/// Whether the drawing with this graph is the example as it was written.
#[derive(Default)]
pub(super) struct IsUnedited(Memo<Same<Graph>, bool>);

impl Session {
    /// The example whose story can be told. It is true only of the example's own run, so an edited
    /// example has none. Moving nodes is no edit.
    pub fn example_with_story(&self) -> Option<&'static Example> {
        let (Route::Example(example), editor) = (self.route(), self.project.editor()) else {
            return None;
        };
        let compare = || editor.scenario().is_same_system(&example.scenario());
        let is_unedited = self.is_unedited.0.get(Same(editor.graph().clone()), compare);
        (is_unedited && !self.project.is_comparing()).then_some(example)
    }

    /// Starts the run again, paused at the story's first caption. The camera is framed anew, so
    /// that it follows the captions.
    pub(super) fn start_story(&mut self) {
        let Some(example) = self.example_with_story() else { return };
        self.edit(|editor| {
            editor.select([]);
            editor.reframe();
        });
        self.project.pause();
        self.project.restart();
        self.project.set_story(Some(example.story()));
    }
}
