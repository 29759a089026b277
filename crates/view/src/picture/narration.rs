//! The sentence under a diagram.

use std::rc::Rc;

use crate::Viewer;
use crate::explain::{self, Words};
use hopscope_broker::time::Span;
use hopscope_engine::sim::{ClientEvent, Event, EventKind};
use hopscope_engine::timeline::Filter;

/// How long a program takes to close its connection, and how many events that makes at most.
const EXIT_TIME: Span = Span::seconds(1);
const EXIT_EVENTS: usize = 6;

/// The latest shown event that the event list would include, with its sentence.
pub fn latest_event(viewer: &Viewer, words: &Words) -> Option<(Rc<Event>, String)> {
    let (_, event) = narrated_event(viewer)?;
    let sentence = explain::sentence(words, &event)?;
    Some((event, sentence))
}

/// The event of [`latest_event`], with its serial.
pub fn narrated_event(viewer: &Viewer) -> Option<(u64, Rc<Event>)> {
    let (timeline, shown) = (viewer.player().timeline(), viewer.player().shown());
    let latest = |count| {
        let serials = timeline.index().search(&Filter::default(), shown, count);
        let events = timeline.events(&serials);
        serials.into_iter().zip(events)
    };
    let (serial, event) = latest(1).next()?;
    // A program that exits at once must not hide what became of its message.
    if cfg!(feature = "external-clients")
        && matches!(event.what, EventKind::Client(ClientEvent::Disconnected))
    {
        let is_recent = |it: &Event| it.message().is_some() && event.at - it.at < EXIT_TIME;
        return latest(EXIT_EVENTS).rfind(|(_, it)| is_recent(it)).or(Some((serial, event)));
    }
    Some((serial, event))
}
