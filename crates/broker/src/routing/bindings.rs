//! The bindings of one exchange.

use std::rc::Rc;

use crate::collections::FastMap;
use smallvec::SmallVec;

use crate::address::ResourceKind;
use crate::amqp::erlang::are_same_arguments;
use crate::amqp::{Name, Table};
use crate::collections::{IdMap, id_type};
use crate::ids::{ExchangeId, QueueId};

/// A rule by which an exchange passes messages to a queue or to another exchange.
#[derive(Clone, Debug, Snapshot)]
pub struct Binding {
    pub source: Name,
    /// What the destination is.
    pub kind: ResourceKind,
    pub destination: Name,
    pub key: Name,
    pub arguments: Table,
}

impl PartialEq for Binding {
    fn eq(&self, other: &Binding) -> bool {
        (&self.source, self.kind, &self.destination, &self.key)
            == (&other.source, other.kind, &other.destination, &other.key)
            && are_same_arguments(&self.arguments, &other.arguments)
    }
}

id_type! {
    /// Identifies a binding within its exchange. A later binding has a greater id.
    pub(crate) BindingId
}

/// The queue or the exchange that a binding's destination names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Snapshot)]
pub(crate) enum DestinationId {
    Exchange(ExchangeId),
    Queue(QueueId),
}

/// Each list is sorted, as ids grow.
type BindingsByName = FastMap<Name, SmallVec<[BindingId; 2]>>;

/// The bindings of one exchange, indexed by key and by destination.
#[derive(Clone, Default, Snapshot)]
pub struct Bindings {
    all: IdMap<BindingId, (Rc<Binding>, DestinationId)>,
    by_key: BindingsByName,
    by_destination: BindingsByName,
}

impl Bindings {
    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    /// The bindings, oldest first.
    pub fn iter(&self) -> impl Iterator<Item = &Rc<Binding>> {
        self.all.values().map(|(binding, _)| binding)
    }

    /// The bindings that lead to this queue or exchange.
    pub fn to(
        &self,
        kind: ResourceKind,
        destination: &str,
    ) -> impl Iterator<Item = &Rc<Binding>> + use<'_> {
        self.leading_to(kind, destination).into_iter().map(|id| self.get(id).0)
    }

    pub(super) fn get(&self, id: BindingId) -> (&Rc<Binding>, DestinationId) {
        let (binding, destination) = &self.all[&id];
        (binding, *destination)
    }

    /// The bindings with their ids, in no particular order.
    pub(super) fn with_ids(&self) -> impl Iterator<Item = (BindingId, &Binding)> {
        self.all.iter().map(|(id, (binding, _))| (id, &**binding))
    }

    pub(super) fn with_key(&self, key: &str) -> &[BindingId] {
        self.by_key.get(key).map_or(&[], SmallVec::as_slice)
    }

    pub(crate) fn leading_to(&self, kind: ResourceKind, destination: &str) -> Vec<BindingId> {
        let ids = self.by_destination.get(destination).into_iter().flatten().copied();
        ids.filter(|&id| self.get(id).0.kind == kind).collect()
    }

    /// True if a binding leads to a queue or an exchange with this name.
    pub(super) fn has_destination(&self, name: &str) -> bool {
        self.by_destination.contains_key(name)
    }

    pub(super) fn find(&self, binding: &Binding) -> Option<BindingId> {
        let same_key = self.with_key(&binding.key);
        let same_destination = self.by_destination.get(&binding.destination)?;
        let fewer =
            if same_key.len() < same_destination.len() { same_key } else { same_destination };
        fewer.iter().copied().find(|&id| **self.get(id).0 == *binding)
    }

    pub(super) fn add(&mut self, binding: &Rc<Binding>, destination: DestinationId) -> BindingId {
        let id = self.all.add((binding.clone(), destination));
        self.by_key.entry(binding.key.clone()).or_default().push(id);
        self.by_destination.entry(binding.destination.clone()).or_default().push(id);
        id
    }

    pub(super) fn remove(&mut self, id: BindingId) -> Option<Rc<Binding>> {
        let (binding, _) = self.all.remove(&id)?;
        for (index, name) in
            [(&mut self.by_key, &binding.key), (&mut self.by_destination, &binding.destination)]
        {
            let Some(ids) = index.get_mut(name) else { continue };
            if let Ok(position) = ids.binary_search(&id) {
                ids.remove(position);
            }
            if ids.is_empty() {
                index.swap_remove(name);
            }
        }
        Some(binding)
    }

    pub(super) fn redirect(&mut self, id: BindingId, to: DestinationId) {
        if let Some((_, destination)) = self.all.get_mut(&id) {
            *destination = to;
        }
    }
}
