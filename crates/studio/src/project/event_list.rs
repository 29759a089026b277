//! The event list: the latest events that pass the filter.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::Project;
use hopscope_engine::scenario::Pace;
use hopscope_engine::sim::Event;
use hopscope_view::Generation;

pub(crate) type ListedEvents = BTreeMap<u64, Rc<Event>>;

/// The events that were listed last. Getting an old event takes a replay, so they are kept.
#[derive(Default)]
pub(super) struct ListCache(Generation, ListedEvents);

impl Project {
    /// True if the sentences change faster than anyone can read or hear them.
    pub fn is_too_fast_to_read(&self) -> bool {
        self.is_moving() && (self.playback.pace() == Pace::Flow || self.playback.speed > 10.0)
    }

    /// Returns up to `most` events by serial number, and whether there are earlier ones.
    pub fn list(&self, most: usize) -> (ListedEvents, bool) {
        let (player, mut listed) = (self.player(), self.debugger.listed.borrow_mut());
        let mut serials =
            player.timeline().index().search(&self.debugger.filter, player.shown(), most + 1);
        let has_earlier = serials.len() > most;
        serials.drain(..usize::from(has_earlier));

        let ListCache(generation, mut rows) = std::mem::take(&mut *listed);
        rows.retain(|serial, _| {
            generation == self.generation() && serials.binary_search(serial).is_ok()
        });
        serials.retain(|serial| !rows.contains_key(serial));
        rows.extend(serials.iter().copied().zip(player.timeline().events(&serials)));
        *listed = ListCache(self.generation(), rows.clone());
        (rows, has_earlier)
    }
}
