//! A map's snapshot is its entries, however they were divided into chunks.

use super::{OrderedMap, OrderedSet, SharedMap};
use crate::snapshot::{Reader, Snapshot, Writer};

impl<K: Snapshot + Ord, V: Snapshot> Snapshot for OrderedMap<K, V> {
    fn write_to(&self, to: &mut Writer) {
        to.entries(self.len(), self.iter());
    }

    fn read_from(from: &mut Reader) -> Self {
        from.items(|map: &mut Self, (key, value)| map.insert(key, value))
    }
}

impl<T: Snapshot + Ord> Snapshot for OrderedSet<T> {
    fn write_to(&self, to: &mut Writer) {
        to.items(self.len(), self.iter());
    }

    fn read_from(from: &mut Reader) -> Self {
        from.items(Self::insert)
    }
}

impl<K: Snapshot + Clone + Ord, V: Snapshot + Clone> Snapshot for SharedMap<K, V> {
    fn write_to(&self, to: &mut Writer) {
        to.entries(self.len(), self.iter());
    }

    fn read_from(from: &mut Reader) -> Self {
        from.items(|map: &mut Self, (key, value)| map.insert(key, value))
    }
}
