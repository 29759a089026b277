//! The bindings of one exchange, indexed so that routing skips those that cannot match.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::topic::Trie;
use crate::ResourceKind;
use crate::amqp::erlang::are_same_arguments;
use crate::amqp::{Name, Table};

#[derive(Clone, Debug)]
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

/// Bindings are known by serial numbers, which tell the order they were made in.
#[derive(Clone)]
pub struct Bindings {
    pub(super) all: BTreeMap<u64, Rc<Binding>>,
    by_key: BTreeMap<Name, Vec<u64>>,
    by_destination: BTreeMap<Name, Vec<u64>>,
    /// The keys as patterns, for a topic exchange.
    pub(super) patterns: Option<Trie>,
}

impl Bindings {
    pub(super) fn new(keys_are_patterns: bool) -> Bindings {
        Bindings {
            all: BTreeMap::new(),
            by_key: BTreeMap::new(),
            by_destination: BTreeMap::new(),
            patterns: keys_are_patterns.then(Trie::default),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = &Rc<Binding>> {
        self.all.values()
    }

    pub(super) fn with_key(&self, key: &str) -> &[u64] {
        self.by_key.get(key).map_or(&[], Vec::as_slice)
    }

    pub fn to(
        &self,
        kind: ResourceKind,
        destination: &str,
    ) -> impl Iterator<Item = &Rc<Binding>> + use<'_> {
        self.leading_to(kind, destination).into_iter().map(|serial| &self.all[&serial])
    }

    pub(crate) fn leading_to(&self, kind: ResourceKind, destination: &str) -> Vec<u64> {
        let serials = self.by_destination.get(destination).into_iter().flatten().copied();
        serials.filter(|serial| self.all[serial].kind == kind).collect()
    }

    pub(crate) fn find(&self, binding: &Binding) -> Option<u64> {
        let same_key = self.with_key(&binding.key);
        let same_destination = self.by_destination.get(&binding.destination)?;
        let fewer =
            if same_key.len() < same_destination.len() { same_key } else { same_destination };
        fewer.iter().copied().find(|serial| *self.all[serial] == *binding)
    }

    /// False if the same binding is already there.
    pub(crate) fn add(&mut self, serial: u64, binding: Rc<Binding>) -> bool {
        if self.find(&binding).is_some() {
            return false;
        }
        if let Some(patterns) = &mut self.patterns {
            patterns.insert(&binding.key);
        }
        self.by_key.entry(binding.key.clone()).or_default().push(serial);
        self.by_destination.entry(binding.destination.clone()).or_default().push(serial);
        self.all.insert(serial, binding);
        true
    }

    /// A pattern stays in the trie, where it matches no binding any more.
    pub(crate) fn remove(&mut self, serial: u64) {
        let Some(binding) = self.all.remove(&serial) else { return };
        let indexes =
            [(&mut self.by_key, &binding.key), (&mut self.by_destination, &binding.destination)];
        for serials in indexes.into_iter().filter_map(|(index, name)| index.get_mut(name)) {
            serials.retain(|&other| other != serial);
        }
    }
}
