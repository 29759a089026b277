//! The sentence under a diagram.

use std::rc::Rc;

use crate::Viewer;
use crate::explain::{self, Words};
use hopscope_engine::sim::Event;
use hopscope_engine::timeline::Filter;

/// The latest shown event that the event list would include, with its sentence.
pub fn latest_event(viewer: &Viewer, words: &Words) -> Option<(Rc<Event>, String)> {
    let (timeline, shown) = (viewer.player().timeline(), viewer.player().shown());
    let event = timeline.events(&timeline.index().search(&Filter::default(), shown, 1)).pop()?;
    let sentence = explain::sentence(words, &event)?;
    Some((event, sentence))
}
