//! An ordered map that is quick at its two ends, and whose clones share their entries.
//!
//! A backlog grows at the back and shrinks at the front, and a checkpoint clones it. A persistent
//! tree makes the clone cheap, but walks the tree for every message. Here the entries lie in
//! reference-counted chunks, so an append or a pop touches one chunk, and copies it only if a
//! clone still holds it.

use std::collections::VecDeque;
use std::fmt;
use std::rc::Rc;

const SMALLEST_FULL_CHUNK: usize = 16;

type Chunk<K, V> = Rc<VecDeque<(K, V)>>;

/// An ordered map with constant-time `clone`, `pop_first`, and `insert` of a greatest key.
///
/// The first change after a clone copies about √n entries and pointers.
#[derive(Clone)]
pub struct SharedMap<K, V> {
    /// An entry that was added to the empty map, until another comes. Most maps on a message's way
    /// never have a second, and so touch no chunk.
    only: Option<(K, V)>,
    /// No chunk is empty, unless it is the only one. That one is kept to reuse its allocation.
    chunks: Option<Rc<VecDeque<Chunk<K, V>>>>,
    len: usize,
}

impl<K, V> Default for SharedMap<K, V> {
    fn default() -> Self {
        SharedMap { only: None, chunks: None, len: 0 }
    }
}

impl<K, V> SharedMap<K, V> {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// How many entries lie in chunks that no clone holds.
    pub fn unshared_len(&self) -> usize {
        let chunks = self.chunks.iter().filter(|chunks| Rc::strong_count(chunks) == 1);
        let own = chunks.flat_map(|chunks| chunks.iter()).filter(|it| Rc::strong_count(it) == 1);
        own.map(|chunk| chunk.len()).sum::<usize>() + usize::from(self.only.is_some())
    }

    /// The entry with the least key.
    #[inline]
    pub fn first(&self) -> Option<(&K, &V)> {
        let (key, value) = match &self.only {
            Some(only) => only,
            None if self.is_empty() => return None,
            None => self.chunks.as_ref()?.front()?.front()?,
        };
        Some((key, value))
    }

    /// The entries, by rising key.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (&K, &V)> + Clone {
        let chunks = self.chunks.iter().flat_map(|chunks| chunks.iter());
        self.only
            .iter()
            .chain(chunks.flat_map(|chunk| chunk.iter()))
            .map(|(key, value)| (key, value))
    }

    /// The values, by rising key.
    pub fn values(&self) -> impl DoubleEndedIterator<Item = &V> + Clone {
        self.iter().map(|(_, value)| value)
    }
}

impl<V: Clone> SharedMap<u64, V> {
    /// Adds the value under a new greatest key, so that the map can serve as a queue.
    pub fn push_back(&mut self, value: V) {
        let last = self.iter().next_back();
        self.insert(last.map_or(0, |(key, _)| key + 1), value);
    }
}

impl<K: Clone + Ord, V: Clone> SharedMap<K, V> {
    pub fn get_mut(&mut self, key: &K) -> Option<&mut V> {
        if self.only.is_some() {
            return self.only.as_mut().filter(|(only, _)| only == key).map(|(_, value)| value);
        }
        let (chunk, index) = self.find(key)?;
        Some(&mut make_mut(&mut self.chunks_mut()[chunk])[index].1)
    }

    pub fn get(&self, key: &K) -> Option<&V> {
        if let Some((only, value)) = &self.only {
            return (only == key).then_some(value);
        }
        let (chunk, index) = self.find(key)?;
        Some(&self.chunks.as_ref()?[chunk][index].1)
    }

    /// The value with the least key that is not below this one.
    pub fn first_from(&self, key: &K) -> Option<&V> {
        if let Some((only, value)) = &self.only {
            return (only >= key).then_some(value);
        }
        let chunks = self.chunks.as_ref()?;
        let chunk = chunks.get(chunk_for(chunks, key))?;
        Some(&chunk.get(chunk.partition_point(|(other, _)| other < key))?.1)
    }

    /// How many keys are below this one. It takes about √n steps.
    pub fn count_below(&self, key: &K) -> usize {
        if let Some((only, _)) = &self.only {
            return usize::from(only < key);
        }
        let Some(chunks) = &self.chunks else { return 0 };
        let at = chunk_for(chunks, key);
        let inside = chunks.get(at).map_or(0, |it| it.partition_point(|(other, _)| other < key));
        chunks.iter().take(at).map(|chunk| chunk.len()).sum::<usize>() + inside
    }

    /// The value with this many keys below its own. It takes about √n steps.
    pub fn nth(&self, mut index: usize) -> Option<&V> {
        if let Some((_, value)) = &self.only {
            return (index == 0).then_some(value);
        }
        self.chunks.as_ref()?.iter().find_map(|chunk| {
            let found = chunk.get(index).map(|(_, value)| value);
            index = index.saturating_sub(chunk.len());
            found
        })
    }

    pub fn contains_key(&self, key: &K) -> bool {
        self.get(key).is_some()
    }

    /// Adds an entry, or replaces the one with the same key.
    #[inline]
    pub fn insert(&mut self, key: K, value: V) {
        if self.is_empty() {
            (self.only, self.len) = (Some((key, value)), 1);
        } else {
            self.insert_in_chunk(key, value);
        }
    }

    fn insert_in_chunk(&mut self, key: K, value: V) {
        if let Some((key, value)) = self.only.take() {
            self.len = 0;
            self.insert_in_chunk(key, value);
        }
        let len = self.len;
        let chunks = self.chunks_mut();
        match chunks.back_mut() {
            Some(last) if last.back().is_some_and(|(greatest, _)| *greatest >= key) => {
                return self.insert_inside(key, value);
            }
            Some(last) if !is_full(last.len(), len) => make_mut(last).push_back((key, value)),
            last => {
                let mut chunk = VecDeque::with_capacity(last.map_or(1, |last| last.len()));
                chunk.push_back((key, value));
                chunks.push_back(Rc::new(chunk));
            }
        }
        self.len += 1;
    }

    fn insert_inside(&mut self, key: K, value: V) {
        let len = self.len;
        let chunks = self.chunks_mut();
        let at = chunk_for(chunks, &key);
        let chunk = make_mut(&mut chunks[at]);
        match chunk.binary_search_by(|(other, _)| other.cmp(&key)) {
            Ok(index) => return chunk[index].1 = value,
            Err(index) => chunk.insert(index, (key, value)),
        }
        if is_full(chunk.len() / 2, len) {
            let second_half = chunk.split_off(chunk.len() / 2);
            chunk.shrink_to_fit();
            chunks.insert(at + 1, Rc::new(second_half));
        }
        self.len += 1;
    }

    /// Removes the entry with the least key.
    #[inline]
    pub fn pop_first(&mut self) -> Option<(K, V)> {
        if self.is_empty() {
            return None;
        }
        self.len -= 1;
        self.only.take().or_else(|| self.pop_from_chunk())
    }

    fn pop_from_chunk(&mut self) -> Option<(K, V)> {
        let chunks = self.chunks_mut();
        let has_others = chunks.len() > 1;
        let chunk = make_mut(chunks.front_mut()?);
        let entry = chunk.pop_front();
        if has_others && chunk.is_empty() {
            chunks.pop_front();
        }
        entry
    }

    #[inline]
    pub fn remove(&mut self, key: &K) -> Option<V> {
        if self.first()?.0 == key {
            return self.pop_first().map(|(_, value)| value);
        }
        self.remove_inside(key)
    }

    fn remove_inside(&mut self, key: &K) -> Option<V> {
        let (at, index) = self.find(key)?;
        self.len -= 1;
        let chunks = self.chunks_mut();
        let is_last = at + 1 == chunks.len();
        let chunk = make_mut(&mut chunks[at]);
        let (_, value) = chunk.remove(index)?;
        if chunk.is_empty() {
            chunks.remove(at);
        } else if !is_last && chunk.len() * 4 < chunk.capacity() {
            chunk.shrink_to_fit();
        }
        Some(value)
    }

    /// The index of the key's chunk, and its index in that chunk.
    fn find(&self, key: &K) -> Option<(usize, usize)> {
        let chunks = self.chunks.as_ref()?;
        let at = chunk_for(chunks, key);
        Some((at, chunks.get(at)?.binary_search_by(|(other, _)| other.cmp(key)).ok()?))
    }

    #[inline]
    fn chunks_mut(&mut self) -> &mut VecDeque<Chunk<K, V>> {
        make_mut(self.chunks.get_or_insert_default())
    }
}

/// [`Rc::make_mut`], with the usual case of one owner small enough to be inlined.
#[inline]
fn make_mut<T: Clone>(shared: &mut Rc<T>) -> &mut T {
    if Rc::strong_count(shared) > 1 {
        return copy_on_write(shared);
    }
    Rc::get_mut(shared).expect("no chunk has a weak pointer")
}

#[cold]
fn copy_on_write<T: Clone>(shared: &mut Rc<T>) -> &mut T {
    Rc::make_mut(shared)
}

/// A chunk's size grows with the square root of the map's, which minimises copying after a clone.
fn is_full(chunk_len: usize, map_len: usize) -> bool {
    chunk_len >= SMALLEST_FULL_CHUNK
        && chunk_len.is_power_of_two()
        && chunk_len * chunk_len * 8 >= map_len
}

/// The index of the first chunk whose greatest key is at least this one.
fn chunk_for<K: Ord, V>(chunks: &VecDeque<Chunk<K, V>>, key: &K) -> usize {
    chunks.partition_point(|chunk| chunk.back().is_some_and(|(greatest, _)| greatest < key))
}

impl<K: Clone + Ord, V: Clone> Extend<(K, V)> for SharedMap<K, V> {
    fn extend<I: IntoIterator<Item = (K, V)>>(&mut self, entries: I) {
        entries.into_iter().for_each(|(key, value)| self.insert(key, value));
    }
}

impl<K: PartialEq, V: PartialEq> PartialEq for SharedMap<K, V> {
    fn eq(&self, other: &Self) -> bool {
        self.len == other.len && self.iter().eq(other.iter())
    }
}

impl<K: fmt::Debug, V: fmt::Debug> fmt::Debug for SharedMap<K, V> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use rand::{RngExt, SeedableRng};
    use rand_pcg::Pcg32;

    use super::*;

    #[test]
    fn it_and_its_clones_behave_like_ordered_maps() {
        for seed in 0..20 {
            let mut random = Pcg32::seed_from_u64(seed);
            let (mut map, mut model, mut clones) = (SharedMap::default(), BTreeMap::new(), vec![]);
            for step in 0..3000 {
                let key = random.random_range(0..=step);
                // The map grows and drains by turns.
                match random.random_range(0..6) + step / 500 % 2 * 4 {
                    action @ 0..5 => {
                        let key = if action < 2 { step } else { key };
                        map.insert(key, step);
                        model.insert(key, step);
                    }
                    5..8 => assert_eq!(map.remove(&key), model.remove(&key)),
                    _ => assert_eq!(map.pop_first(), model.pop_first()),
                }
                assert_eq!(map.get_mut(&key), model.get_mut(&key));
                let from_key = model.range(key..).next().map(|(_, value)| value);
                assert_eq!(map.first_from(&key), from_key);
                assert_eq!(map.nth(map.count_below(&key)), from_key);
                assert_eq!((map.len(), map.first()), (model.len(), model.first_key_value()));
                if step % 97 == 0 {
                    clones.push((map.clone(), model.clone()));
                }
            }
            assert!(clones.iter().all(|(map, model)| map.iter().eq(model)), "seed {seed}");
        }
    }

    #[test]
    fn a_change_after_a_clone_copies_few_entries() {
        let (value, mut map) = (Rc::new(()), SharedMap::default());
        map.extend((0..100_000).map(|key| (key, value.clone())));
        let clone = map.clone();
        map.pop_first();
        map.insert(100_000, value.clone());
        let copied = Rc::strong_count(&value) - clone.len();
        assert!(copied < 300, "{copied}");
    }
}
