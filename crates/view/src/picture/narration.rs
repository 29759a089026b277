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

/// Wraps the text to `width` characters and at most `most` lines. What does not fit is cut off.
pub(super) fn wrapped(text: &str, width: usize, most: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < width => {
                line.extend([" ", word])
            }
            _ => lines.push(word.chars().take(width).collect()),
        }
    }
    if lines.len() > most {
        lines.truncate(most);
        lines[most - 1].push('…');
    }
    lines
}
