//! The table of open channels.

use std::ops::Index;

use crate::channel::Channel;
use crate::collections::Key;
use crate::ids::{ChannelId, ConnectionId};

/// For the slot of each connection, its channels by number.
#[derive(Clone, Default, Snapshot)]
pub(crate) struct Channels(Vec<Vec<(ChannelId, Box<Channel>)>>);

impl Channels {
    #[inline]
    pub(crate) fn get(&self, id: &ChannelId) -> Option<&Channel> {
        let siblings = self.0.get(id.connection.slot())?;
        Some(&siblings[position(siblings, id).ok()?].1)
    }

    #[inline]
    pub(crate) fn get_mut(&mut self, id: &ChannelId) -> Option<&mut Channel> {
        let siblings = self.0.get_mut(id.connection.slot())?;
        let index = position(siblings, id).ok()?;
        Some(&mut siblings[index].1)
    }

    pub(crate) fn contains_key(&self, id: &ChannelId) -> bool {
        self.get(id).is_some()
    }

    /// Does nothing if the channel is open already.
    pub(crate) fn add(&mut self, id: ChannelId, channel: Channel) {
        let slot = id.connection.slot();
        self.0.resize_with(self.0.len().max(slot + 1), Vec::new);
        if let Err(index) = position(&self.0[slot], &id) {
            self.0[slot].insert(index, (id, Box::new(channel)));
        }
    }

    pub(crate) fn remove(&mut self, id: &ChannelId) -> Option<Channel> {
        let siblings = self.0.get_mut(id.connection.slot())?;
        Some(*siblings.remove(position(siblings, id).ok()?).1)
    }

    /// The channels of one connection, by number.
    pub(crate) fn of(&self, connection: ConnectionId) -> impl Iterator<Item = ChannelId> {
        let siblings = self.0.get(connection.slot()).into_iter().flatten();
        siblings.map(|(id, _)| *id).filter(move |id| id.connection == connection)
    }

    /// All channels, grouped by connection in the order of the slots.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (&ChannelId, &Channel)> {
        self.0.iter().flatten().map(|(id, channel)| (id, &**channel))
    }

    pub(crate) fn iter_mut(&mut self) -> impl Iterator<Item = (&ChannelId, &mut Channel)> {
        self.0.iter_mut().flatten().map(|(id, channel)| (&*id, &mut **channel))
    }

    pub(crate) fn keys(&self) -> impl Iterator<Item = &ChannelId> {
        self.iter().map(|(id, _)| id)
    }
}

/// Clients number their channels from 1, so the first guess is usually right.
#[inline]
fn position(siblings: &[(ChannelId, Box<Channel>)], id: &ChannelId) -> Result<usize, usize> {
    let guess = usize::from(id.number).wrapping_sub(1);
    match siblings.get(guess) {
        Some((found, _)) if found == id => Ok(guess),
        _ => siblings.binary_search_by_key(id, |(id, _)| *id),
    }
}

impl Index<&ChannelId> for Channels {
    type Output = Channel;

    #[inline]
    fn index(&self, id: &ChannelId) -> &Channel {
        self.get(id).expect("the channel is open")
    }
}
