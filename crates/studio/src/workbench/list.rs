//! The event list: the latest events that pass the filter.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::Workbench;
use hopscope_engine::sim::Event;
use hopscope_view::Edition;

pub type Rows = BTreeMap<u64, Rc<Event>>;

/// The rows of last time. An old event takes a replay to make, so each is made only once.
#[derive(Default)]
pub(super) struct Listed(Edition, Rows);

impl Workbench {
    /// At most so many, by serial, and whether there are earlier ones.
    pub fn list(&self, most: usize) -> (Rows, bool) {
        let (player, mut listed) = (self.player(), self.inquiry.listed.borrow_mut());
        let mut serials =
            player.timeline().index().search(&self.inquiry.filter, player.shown(), most + 1);
        let has_earlier = serials.len() > most;
        serials.drain(..usize::from(has_earlier));

        let Listed(edition, mut rows) = std::mem::take(&mut *listed);
        rows.retain(|serial, _| edition == self.edition() && serials.binary_search(serial).is_ok());
        serials.retain(|serial| !rows.contains_key(serial));
        rows.extend(serials.iter().copied().zip(player.timeline().events(&serials)));
        *listed = Listed(self.edition(), rows.clone());
        (rows, has_earlier)
    }
}
