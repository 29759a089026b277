//! An ordered map that takes little code for each type of key and value.
//!
//! The widget has dozens of kinds of map, and a `BTreeMap` compiles to about 4 KB for each. This one
//! keeps its entries in short sorted lists, and has those of `BTreeMap`'s methods that are needed.
//! A `BTreeMap` is still better with very many entries, or with integer keys on a message's way.

use std::borrow::Borrow;
use std::fmt;
use std::iter::Flatten;
use std::marker::PhantomData;
use std::ops::{Bound, Index, RangeBounds};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// A chunk is split in two when it has more entries than this.
const LONGEST_CHUNK: usize = 64;

/// A map that iterates by rising key.
#[derive(Clone)]
pub struct OrderedMap<K, V> {
    /// No chunk is empty, unless it is the only one. That one is kept to reuse its allocation.
    chunks: Vec<Vec<(K, V)>>,
    len: usize,
}

/// The index of a chunk, and an index in that chunk.
type Place = (usize, usize);

impl<K, V> OrderedMap<K, V> {
    pub const fn new() -> Self {
        OrderedMap { chunks: Vec::new(), len: 0 }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn clear(&mut self) {
        *self = OrderedMap::new();
    }

    pub fn iter(&self) -> Iter<'_, K, V> {
        Iter { front: &[], chunks: &self.chunks, back: &[] }
    }

    pub fn keys(&self) -> impl DoubleEndedIterator<Item = &K> + Clone {
        self.iter().map(|(key, _)| key)
    }

    pub fn values(&self) -> impl DoubleEndedIterator<Item = &V> + Clone {
        self.iter().map(|(_, value)| value)
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = (&K, &mut V)> {
        self.chunks.iter_mut().flatten().map(|(key, value)| (&*key, value))
    }

    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut V> {
        self.iter_mut().map(|(_, value)| value)
    }

    pub fn into_values(self) -> impl Iterator<Item = V> {
        self.into_iter().map(|(_, value)| value)
    }

    pub fn retain(&mut self, mut keeps: impl FnMut(&K, &mut V) -> bool) {
        self.len = 0;
        self.chunks.retain_mut(|chunk| {
            chunk.retain_mut(|(key, value)| keeps(key, value));
            self.len += chunk.len();
            !chunk.is_empty()
        });
    }

    /// The key's place or, as the error, the place where it would be inserted.
    fn find<Q: Ord + ?Sized>(&self, key: &Q) -> Result<Place, Place>
    where
        K: Borrow<Q>,
    {
        let Some((_, earlier)) = self.chunks.split_last() else { return Err((0, 0)) };
        let at = earlier.partition_point(|chunk| chunk[chunk.len() - 1].0.borrow() < key);
        match self.chunks[at].binary_search_by(|(other, _)| other.borrow().cmp(key)) {
            Ok(index) => Ok((at, index)),
            Err(index) => Err((at, index)),
        }
    }

    fn insert_at(&mut self, (mut at, mut index): Place, entry: (K, V)) -> &mut V {
        const HALF: usize = LONGEST_CHUNK / 2;
        if self.chunks.is_empty() {
            self.chunks = vec![Vec::new()];
        } else if self.chunks[at].len() == LONGEST_CHUNK {
            let second_half = self.chunks[at].split_off(HALF);
            self.chunks.insert(at + 1, second_half);
            if index > HALF {
                (at, index) = (at + 1, index - HALF);
            }
        }
        self.len += 1;
        self.chunks[at].insert(index, entry);
        &mut self.chunks[at][index].1
    }

    pub fn get<Q: Ord + ?Sized>(&self, key: &Q) -> Option<&V>
    where
        K: Borrow<Q>,
    {
        self.get_key_value(key).map(|(_, value)| value)
    }

    pub fn get_key_value<Q: Ord + ?Sized>(&self, key: &Q) -> Option<&(K, V)>
    where
        K: Borrow<Q>,
    {
        self.find(key).ok().map(|(at, index)| &self.chunks[at][index])
    }

    pub fn get_mut<Q: Ord + ?Sized>(&mut self, key: &Q) -> Option<&mut V>
    where
        K: Borrow<Q>,
    {
        self.find(key).ok().map(|(at, index)| &mut self.chunks[at][index].1)
    }

    pub fn contains_key<Q: Ord + ?Sized>(&self, key: &Q) -> bool
    where
        K: Borrow<Q>,
    {
        self.find(key).is_ok()
    }

    pub fn remove<Q: Ord + ?Sized>(&mut self, key: &Q) -> Option<V>
    where
        K: Borrow<Q>,
    {
        let (at, index) = self.find(key).ok()?;
        let (_, value) = self.chunks[at].remove(index);
        self.len -= 1;
        if self.len > 0 && self.chunks[at].is_empty() {
            self.chunks.remove(at);
        }
        Some(value)
    }
}

impl<K: Ord, V> OrderedMap<K, V> {
    /// Returns the value that the key had before.
    pub fn insert(&mut self, key: K, value: V) -> Option<V> {
        match self.find(&key) {
            Ok((at, index)) => Some(std::mem::replace(&mut self.chunks[at][index].1, value)),
            Err(place) => {
                self.insert_at(place, (key, value));
                None
            }
        }
    }

    pub fn entry(&mut self, key: K) -> Entry<'_, K, V> {
        Entry { map: self, key }
    }

    pub fn range(&self, range: impl RangeBounds<K>) -> impl Iterator<Item = (&K, &V)> {
        let (at, index) = match range.start_bound() {
            Bound::Included(start) => self.find(start).unwrap_or_else(|place| place),
            Bound::Excluded(start) => {
                self.find(start).map_or_else(|place| place, |(at, index)| (at, index + 1))
            }
            Bound::Unbounded => (0, 0),
        };
        let onward = match &self.chunks[at..] {
            [first, chunks @ ..] => Iter { front: &first[index..], chunks, back: &[] },
            [] => self.iter(),
        };
        onward.take_while(move |(key, _)| (Bound::Unbounded, range.end_bound()).contains(*key))
    }
}

/// A key, which the map may or may not have.
pub struct Entry<'a, K, V> {
    map: &'a mut OrderedMap<K, V>,
    key: K,
}

impl<'a, K: Ord, V> Entry<'a, K, V> {
    pub fn or_insert_with_key(self, value: impl FnOnce(&K) -> V) -> &'a mut V {
        match self.map.find(&self.key) {
            Ok((at, index)) => &mut self.map.chunks[at][index].1,
            Err(place) => {
                let value = value(&self.key);
                self.map.insert_at(place, (self.key, value))
            }
        }
    }

    pub fn or_insert_with(self, value: impl FnOnce() -> V) -> &'a mut V {
        self.or_insert_with_key(|_| value())
    }

    pub fn or_insert(self, value: V) -> &'a mut V {
        self.or_insert_with(|| value)
    }

    pub fn or_default(self) -> &'a mut V
    where
        V: Default,
    {
        self.or_insert_with(V::default)
    }
}

/// The entries of an [`OrderedMap`], by rising key.
pub struct Iter<'a, K, V> {
    front: &'a [(K, V)],
    chunks: &'a [Vec<(K, V)>],
    back: &'a [(K, V)],
}

impl<K, V> Clone for Iter<'_, K, V> {
    fn clone(&self) -> Self {
        Iter { ..*self }
    }
}

impl<'a, K, V> Iterator for Iter<'a, K, V> {
    type Item = (&'a K, &'a V);

    fn next(&mut self) -> Option<Self::Item> {
        if self.front.is_empty() {
            let next = self.chunks.split_off_first();
            self.front = next.map_or_else(|| std::mem::take(&mut self.back), Vec::as_slice);
        }
        self.front.split_off_first().map(|(key, value)| (key, value))
    }
}

impl<K, V> DoubleEndedIterator for Iter<'_, K, V> {
    fn next_back(&mut self) -> Option<Self::Item> {
        if self.back.is_empty() {
            let next = self.chunks.split_off_last();
            self.back = next.map_or_else(|| std::mem::take(&mut self.front), Vec::as_slice);
        }
        self.back.split_off_last().map(|(key, value)| (key, value))
    }
}

impl<'a, K, V> IntoIterator for &'a OrderedMap<K, V> {
    type Item = (&'a K, &'a V);
    type IntoIter = Iter<'a, K, V>;

    fn into_iter(self) -> Iter<'a, K, V> {
        self.iter()
    }
}

impl<K, V> IntoIterator for OrderedMap<K, V> {
    type Item = (K, V);
    type IntoIter = Flatten<std::vec::IntoIter<Vec<(K, V)>>>;

    fn into_iter(self) -> Self::IntoIter {
        self.chunks.into_iter().flatten()
    }
}

impl<K: Ord, V> Extend<(K, V)> for OrderedMap<K, V> {
    fn extend<I: IntoIterator<Item = (K, V)>>(&mut self, entries: I) {
        for (key, value) in entries {
            self.insert(key, value);
        }
    }
}

impl<K: Ord, V> FromIterator<(K, V)> for OrderedMap<K, V> {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(entries: I) -> Self {
        let mut map = OrderedMap::new();
        map.extend(entries);
        map
    }
}

impl<K: Borrow<Q>, Q: Ord + ?Sized, V> Index<&Q> for OrderedMap<K, V> {
    type Output = V;

    fn index(&self, key: &Q) -> &V {
        self.get(key).expect("the map has the key")
    }
}

impl<K, V> Default for OrderedMap<K, V> {
    fn default() -> Self {
        OrderedMap::new()
    }
}

impl<K: PartialEq, V: PartialEq> PartialEq for OrderedMap<K, V> {
    fn eq(&self, other: &Self) -> bool {
        self.len == other.len && self.iter().eq(other.iter())
    }
}

impl<K: Eq, V: Eq> Eq for OrderedMap<K, V> {}

impl<K: fmt::Debug, V: fmt::Debug> fmt::Debug for OrderedMap<K, V> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_map().entries(self).finish()
    }
}

impl<K: Serialize, V: Serialize> Serialize for OrderedMap<K, V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self)
    }
}

impl<'de, K: Deserialize<'de> + Ord, V: Deserialize<'de>> Deserialize<'de> for OrderedMap<K, V> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(MapVisitor(PhantomData))
    }
}

struct MapVisitor<K, V>(PhantomData<(K, V)>);

impl<'de, K: Deserialize<'de> + Ord, V: Deserialize<'de>> de::Visitor<'de> for MapVisitor<K, V> {
    type Value = OrderedMap<K, V>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a map")
    }

    fn visit_map<A: de::MapAccess<'de>>(self, mut entries: A) -> Result<Self::Value, A::Error> {
        let mut map = OrderedMap::new();
        while let Some((key, value)) = entries.next_entry()? {
            map.insert(key, value);
        }
        Ok(map)
    }
}

#[cfg(feature = "schema")]
impl<K: schemars::JsonSchema, V: schemars::JsonSchema> schemars::JsonSchema for OrderedMap<K, V> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> std::borrow::Cow<'static, str> {
        std::collections::BTreeMap::<K, V>::schema_name()
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        std::collections::BTreeMap::<K, V>::json_schema(generator)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use rand::{RngExt, SeedableRng};
    use rand_pcg::Pcg32;

    use super::*;

    #[test]
    fn it_behaves_like_a_btree_map() {
        for seed in 0..8 {
            let mut random = Pcg32::seed_from_u64(seed);
            let (mut map, mut model) = (OrderedMap::new(), BTreeMap::new());
            for step in 0..4000 {
                let key = random.random_range(0..400);
                // The map grows and drains by turns.
                match (step / 1000 % 2, random.random_range(0..200)) {
                    (_, 0) => {
                        map.retain(|other, _| !(key..key + 90).contains(other));
                        model.retain(|other, _| !(key..key + 90).contains(other));
                    }
                    (0, 1..90) => assert_eq!(map.insert(key, step), model.insert(key, step)),
                    (0, 90..180) => {
                        assert_eq!(map.entry(key).or_insert(step), model.entry(key).or_insert(step))
                    }
                    _ => {
                        let key = model.range(key..).next().map_or(key / 2, |(next, _)| *next);
                        assert_eq!(map.remove(&key), model.remove(&key));
                    }
                }
                assert_eq!((map.len(), map.get(&key)), (model.len(), model.get(&key)));
                let after = (Bound::Excluded(key), Bound::Included(key + 9));
                assert!(map.range(key..key + 9).eq(model.range(key..key + 9)));
                assert!(map.range(after).eq(model.range(after)));
                if step % 20 == 0 {
                    let (mut entries, mut expected) = (map.iter(), model.iter());
                    assert_eq!(entries.next_back(), expected.next_back());
                    assert!(entries.clone().eq(expected.clone()));
                    assert_eq!(entries.next(), expected.next());
                    assert!(entries.rev().eq(expected.rev()));
                }
            }
        }
    }
}
