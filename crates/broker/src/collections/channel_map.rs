//! A table with a value for each channel, which finds one by indexing.

use std::ops::Index;

use super::Key;
use crate::ids::{ChannelId, ConnectionId};

/// For the slot of each connection, its channels by number.
#[derive(Clone, Snapshot)]
pub struct ChannelMap<V>(Vec<Vec<(ChannelId, V)>>);

impl<V> Default for ChannelMap<V> {
    fn default() -> Self {
        ChannelMap(Vec::new())
    }
}

impl<V> ChannelMap<V> {
    #[inline]
    pub fn get(&self, id: &ChannelId) -> Option<&V> {
        let siblings = self.0.get(id.connection.slot())?;
        match siblings.get(usual_index(id)) {
            Some((found, value)) if found == id => Some(value),
            _ => Some(&siblings[search(siblings, id).ok()?].1),
        }
    }

    #[inline]
    pub fn get_mut(&mut self, id: &ChannelId) -> Option<&mut V> {
        let siblings = self.0.get_mut(id.connection.slot())?;
        if siblings.get(usual_index(id)).is_some_and(|(found, _)| found == id) {
            return Some(&mut siblings[usual_index(id)].1);
        }
        let index = search(siblings, id).ok()?;
        Some(&mut siblings[index].1)
    }

    pub fn contains_key(&self, id: &ChannelId) -> bool {
        self.get(id).is_some()
    }

    /// Does nothing if the channel has a value already.
    pub fn add(&mut self, id: ChannelId, value: V) {
        let slot = id.connection.slot();
        self.0.resize_with(self.0.len().max(slot + 1), Vec::new);
        if let Err(index) = search(&self.0[slot], &id) {
            self.0[slot].insert(index, (id, value));
        }
    }

    pub fn remove(&mut self, id: &ChannelId) -> Option<V> {
        let siblings = self.0.get_mut(id.connection.slot())?;
        Some(siblings.remove(search(siblings, id).ok()?).1)
    }

    /// The channels of one connection, by number.
    pub fn of(&self, connection: ConnectionId) -> impl Iterator<Item = ChannelId> {
        let siblings = self.0.get(connection.slot()).into_iter().flatten();
        siblings.map(|(id, _)| *id).filter(move |id| id.connection == connection)
    }

    /// All channels, grouped by connection in the order of the slots.
    pub fn iter(&self) -> impl Iterator<Item = (&ChannelId, &V)> {
        self.0.iter().flatten().map(|(id, value)| (id, value))
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = (&ChannelId, &mut V)> {
        self.0.iter_mut().flatten().map(|(id, value)| (&*id, value))
    }

    pub fn keys(&self) -> impl Iterator<Item = &ChannelId> {
        self.iter().map(|(id, _)| id)
    }
}

/// Clients number their channels from 1, so this is usually right.
#[inline]
fn usual_index(id: &ChannelId) -> usize {
    usize::from(id.number).wrapping_sub(1)
}

#[cold]
fn search<V>(siblings: &[(ChannelId, V)], id: &ChannelId) -> Result<usize, usize> {
    siblings.binary_search_by_key(id, |(id, _)| *id)
}

impl<V> Index<&ChannelId> for ChannelMap<V> {
    type Output = V;

    #[inline]
    fn index(&self, id: &ChannelId) -> &V {
        self.get(id).expect("the channel is open")
    }
}
