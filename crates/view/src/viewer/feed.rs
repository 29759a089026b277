//! Hands a run's events to a listener as they are shown.

use std::collections::VecDeque;
use std::rc::Rc;

use hopscope_engine::sim::Event;
use hopscope_engine::timeline::Category;

use crate::scene::Player;

/// Of a long jump, only the last events are handed out: at most this many.
const MOST_AT_ONCE: usize = 10_000;
/// The limit on their size, with the body counted for each event, as a listener gets a copy of it.
const MOST_BYTES_AT_ONCE: usize = 64 << 20;

/// Remembers how far a listener has read. Start a new one when the run restarts.
#[derive(Default)]
pub struct EventFeed {
    /// How many events had been shown at the last call.
    taken: u64,
}

/// The events that have been shown since a listener last asked, oldest first.
pub struct NewEvents {
    pub events: VecDeque<Rc<Event>>,
    /// True if earlier events were left out, as there were too many or the run has forgotten them.
    pub has_gap: bool,
}

impl EventFeed {
    /// Returns the newly shown events, leaving out wire frames and arrivals in queues.
    pub fn take(&mut self, player: &Player) -> NewEvents {
        let (timeline, shown) = (player.timeline(), player.shown());
        let is_listed = |&serial: &u64| {
            let row = timeline.index().row(serial);
            row.is_some_and(|row| !row.is_wire && row.category != Category::Arrival)
        };
        let fresh = std::mem::replace(&mut self.taken, shown)..shown;
        let is_forgotten = !fresh.is_empty() && fresh.start < timeline.index().start();
        let mut listed = fresh.rev().filter(is_listed);
        let mut serials: Vec<_> = listed.by_ref().take(MOST_AT_ONCE).collect();
        serials.reverse();
        let size =
            |event: &Event| event.bytes() + event.message().map_or(0, |it| it.content.body.len());
        let (mut events, mut bytes) = (VecDeque::new(), 0);
        for event in timeline.each_event(serials.iter().copied()) {
            bytes += size(&event);
            events.push_back(event);
            while bytes > MOST_BYTES_AT_ONCE
                && let Some(oldest) = events.pop_front()
            {
                bytes -= size(&oldest);
            }
        }
        let has_gap = is_forgotten || listed.next().is_some() || events.len() < serials.len();
        NewEvents { events, has_gap }
    }
}
