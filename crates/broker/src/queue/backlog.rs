//! The messages that wait in a queue.

use super::settings::Size;
use crate::collections::SharedMap;
use crate::message::{MessageCopy, Rank};

/// The ready messages, sorted by rank. A band is a first-in-first-out part of the backlog, such as
/// one priority. The kind of queue decides what its bands mean.
#[derive(Clone, Default, Snapshot)]
pub(crate) struct Backlog {
    /// The bands that have been used, in rising order, each with its messages by arrival.
    bands: Vec<(u8, SharedMap<u64, MessageCopy>)>,
    size: Size,
}

impl Backlog {
    pub(crate) fn len(&self) -> usize {
        self.size.length
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &MessageCopy> {
        self.bands.iter().flat_map(|(_, copies)| copies.values())
    }

    /// The message with the lowest rank.
    pub(crate) fn first(&self) -> Option<&MessageCopy> {
        self.heads().next()
    }

    /// The first message of each band, by rank.
    pub(crate) fn heads(&self) -> impl Iterator<Item = &MessageCopy> {
        self.bands.iter().filter_map(|(_, copies)| Some(copies.first()?.1))
    }

    pub(crate) fn first_in(&self, band: u8) -> Option<&MessageCopy> {
        Some(self.bands[self.index_of(band).ok()?].1.first()?.1)
    }

    /// The first message of the first band that arrived with this number or a later one.
    pub(super) fn first_from(&self, arrival: u64) -> Option<&MessageCopy> {
        self.bands.first()?.1.first_from(&arrival)
    }

    /// The newest message of the first band.
    pub(super) fn last(&self) -> Option<&MessageCopy> {
        self.bands.first()?.1.values().next_back()
    }

    pub(crate) fn insert(&mut self, copy: MessageCopy) {
        let Rank { band, arrival } = copy.rank;
        let index = self.index_of(band).unwrap_or_else(|index| {
            self.bands.insert(index, (band, SharedMap::default()));
            index
        });
        let (copies, added) = (&mut self.bands[index].1, Size::of(&copy.message));
        let before = copies.len();
        copies.insert(arrival, copy);
        self.size = self.size.plus(Size { length: copies.len() - before, ..added });
    }

    pub(crate) fn pop_from(&mut self, band: u8) -> Option<MessageCopy> {
        let index = self.index_of(band).ok()?;
        let (_, copy) = self.bands[index].1.pop_first()?;
        self.size = self.size.minus(Size::of(&copy.message));
        Some(copy)
    }

    /// Removes the messages that pass the test, and returns them by rank.
    pub(crate) fn take_where(
        &mut self,
        is_taken: impl Fn(&MessageCopy) -> bool,
    ) -> Vec<MessageCopy> {
        let mut taken = Vec::new();
        for (_, mut copies) in std::mem::take(self).bands {
            while let Some((_, copy)) = copies.pop_first() {
                if is_taken(&copy) { taken.push(copy) } else { self.insert(copy) }
            }
        }
        taken
    }

    fn index_of(&self, band: u8) -> Result<usize, usize> {
        self.bands.binary_search_by_key(&band, |(band, _)| *band)
    }
}

/// Numbers the arrivals in a band.
#[derive(Clone, Copy, Default, Snapshot)]
pub(super) struct Arrivals(u64);

impl Arrivals {
    /// The rank behind all earlier arrivals.
    pub(crate) fn next_in(&mut self, band: u8) -> Rank {
        self.0 += 1;
        Rank { band, arrival: self.0 }
    }

    /// Takes back the newest rank, so that the next arrival gets it.
    pub(crate) fn reuse(&mut self, rank: Rank) {
        self.0 -= u64::from(self.0 == rank.arrival);
    }
}
