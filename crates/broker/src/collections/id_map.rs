//! A table that hands out an id for each value, and finds the value again by indexing.

use std::ops::Index;

use super::OrderedSet;

/// The low bits of an id are its slot, and the others count insertions.
const SLOT_BITS: u32 = 26;

/// Identifies a value in one [`IdMap`]. Ids are never reused, and later ones compare as greater.
/// The default is the id of no value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Snapshot)]
pub(crate) struct Id(u64);

impl Id {
    /// A small number that no other value in the map has at the same time.
    pub(crate) fn slot(self) -> usize {
        (self.0 & ((1 << SLOT_BITS) - 1)) as usize
    }
}

/// `K` wraps an [`Id`], so that the ids of different tables cannot be confused.
#[derive(Clone, Snapshot)]
pub(crate) struct IdMap<K: Ord, V> {
    slots: Vec<Option<(K, V)>>,
    /// The empty slots. The last is used next.
    free: Vec<usize>,
    order: OrderedSet<K>,
    insertions: u64,
}

/// Declares a key type for an [`IdMap`].
macro_rules! id_type {
    ($(#[$attribute:meta])* $visibility:vis $name:ident) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Snapshot)]
        $visibility struct $name($crate::collections::Id);

        impl $crate::collections::Key for $name {
            fn new(id: $crate::collections::Id) -> $name {
                $name(id)
            }

            fn slot(self) -> usize {
                self.0.slot()
            }
        }
    };
}
pub(crate) use id_type;

pub(crate) trait Key: Copy + Ord {
    fn new(id: Id) -> Self;
    fn slot(self) -> usize;
}

impl<K: Ord, V> Default for IdMap<K, V> {
    fn default() -> Self {
        IdMap { slots: Vec::new(), free: Vec::new(), order: OrderedSet::new(), insertions: 0 }
    }
}

impl<K: Key, V> IdMap<K, V> {
    pub(crate) fn add(&mut self, value: V) -> K {
        let slot = self.free.pop().unwrap_or_else(|| {
            self.slots.push(None);
            self.slots.len() - 1
        });
        assert!(slot < 1 << SLOT_BITS, "the table is full");
        self.insertions += 1;
        let key = K::new(Id(self.insertions << SLOT_BITS | slot as u64));
        self.slots[slot] = Some((key, value));
        self.order.insert(key);
        key
    }

    pub(crate) fn remove(&mut self, key: &K) -> Option<V> {
        let (_, value) = self.slots.get_mut(key.slot())?.take_if(|(held, _)| held == key)?;
        self.order.remove(key);
        self.free.push(key.slot());
        Some(value)
    }

    #[inline]
    pub(crate) fn get(&self, key: &K) -> Option<&V> {
        let (held, value) = self.slots.get(key.slot())?.as_ref()?;
        (held == key).then_some(value)
    }

    #[inline]
    pub(crate) fn get_mut(&mut self, key: &K) -> Option<&mut V> {
        let (held, value) = self.slots.get_mut(key.slot())?.as_mut()?;
        (held == key).then_some(value)
    }

    #[inline]
    pub(crate) fn contains_key(&self, key: &K) -> bool {
        self.get(key).is_some()
    }

    pub(crate) fn len(&self) -> usize {
        self.order.len()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.order.is_empty()
    }

    /// The ids, oldest first.
    pub(crate) fn keys(&self) -> impl Iterator<Item = &K> {
        self.order.iter()
    }

    /// The values, oldest first.
    pub(crate) fn values(&self) -> impl Iterator<Item = &V> {
        self.order.iter().map(|key| &self[key])
    }

    /// The entries, in the order of their slots.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (K, &V)> {
        self.slots.iter().flatten().map(|(key, value)| (*key, value))
    }

    /// The values, in the order of their slots.
    pub(crate) fn values_mut(&mut self) -> impl Iterator<Item = &mut V> {
        self.slots.iter_mut().flatten().map(|(_, value)| value)
    }
}

impl<K: Key, V> Index<&K> for IdMap<K, V> {
    type Output = V;

    #[inline]
    fn index(&self, key: &K) -> &V {
        self.get(key).expect("the id is in the table")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    id_type!(TestId);

    #[test]
    fn a_reused_slot_does_not_revive_an_old_id() {
        let mut map = IdMap::<TestId, _>::default();
        let (first, second) = (map.add('a'), map.add('b'));
        assert_eq!(map.remove(&first), Some('a'));
        let third = map.add('c');
        assert_eq!(third.slot(), first.slot());
        assert_eq!((map.get(&first).copied(), map.remove(&first)), (None, None));
        assert!(second < third);
        assert_eq!(map.values().collect::<String>(), "bc");
    }
}
