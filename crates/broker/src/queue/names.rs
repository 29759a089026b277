//! Finds a queue by its name.

use std::rc::Rc;

use crate::collections::FastMap;
use crate::collections::{OrderedMap, OrderedSet};

use crate::address::Address;
use crate::amqp::Name;
use crate::ids::QueueId;

/// Stands for a virtual host, so that routing by the default exchange looks up the key alone.
#[derive(Clone, Copy, Snapshot)]
pub(crate) struct VhostIndex(pub usize);

#[derive(Clone, Default, Snapshot)]
pub(crate) struct QueueNames {
    vhosts: OrderedMap<Name, VhostIndex>,
    /// A map for each virtual host. Clones of the broker share a map until it changes.
    ids: Vec<Rc<FastMap<Name, QueueId>>>,
    /// The indexes of deleted virtual hosts, for new ones to take.
    free: Vec<usize>,
}

impl QueueNames {
    pub(crate) fn intern_vhost(&mut self, vhost: &Name) -> VhostIndex {
        *self.vhosts.entry(vhost.clone()).or_insert_with(|| {
            VhostIndex(self.free.pop().unwrap_or_else(|| {
                self.ids.push(Rc::default());
                self.ids.len() - 1
            }))
        })
    }

    /// The virtual host must have no queues and no exchanges left.
    pub(crate) fn remove_vhost(&mut self, vhost: &Name) {
        if let Some(VhostIndex(index)) = self.vhosts.remove(vhost) {
            self.ids[index] = Rc::default();
            self.free.push(index);
        }
    }

    pub(crate) fn vhost_index(&self, vhost: &Name) -> Option<VhostIndex> {
        self.vhosts.get(vhost).copied()
    }

    /// The queues of a virtual host, in the order of their declaration.
    pub(crate) fn in_vhost(&self, vhost: &Name) -> OrderedSet<QueueId> {
        let own = self.vhost_index(vhost).map(|vhost| self.ids[vhost.0].values().copied());
        own.map(Iterator::collect).unwrap_or_default()
    }

    pub(crate) fn get_in(&self, vhost: VhostIndex, name: &str) -> Option<&QueueId> {
        self.ids[vhost.0].get(name)
    }

    pub(crate) fn get(&self, address: &Address) -> Option<&QueueId> {
        self.get_in(*self.vhosts.get(&address.vhost)?, &address.name)
    }

    pub(crate) fn contains_key(&self, address: &Address) -> bool {
        self.get(address).is_some()
    }

    pub(crate) fn insert(&mut self, address: Address, id: QueueId) {
        self.ids_mut(&address.vhost).insert(address.name, id);
    }

    pub(crate) fn remove(&mut self, address: &Address) {
        self.ids_mut(&address.vhost).swap_remove(&address.name);
    }

    fn ids_mut(&mut self, vhost: &Name) -> &mut FastMap<Name, QueueId> {
        let VhostIndex(index) = self.intern_vhost(vhost);
        Rc::make_mut(&mut self.ids[index])
    }
}
