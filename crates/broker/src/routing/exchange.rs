//! An exchange, and the table of all exchanges.

use std::cell::Cell;
use std::rc::Rc;

use super::bindings::{Binding, BindingId, Bindings, DestinationId};
use super::delayed::DELAYED_MESSAGE;
use super::ring::{Bucket, Ring};
use super::types::{ExchangeKind, Matcher};
use crate::address::{Address, ResourceKind};
use crate::amqp::method::ExchangeDeclare;
use crate::amqp::{AmqpResult, Name};
use crate::collections::IdMap;
use crate::collections::{OrderedMap, OrderedSet};
use crate::ids::{ExchangeId, QueueId};
use crate::message::Message;
use crate::queue::VhostIndex;
use crate::snapshot::{Reader, Snapshot, Writer};
use crate::version::Rules;

/// The exchanges that every virtual host has, with their types.
pub const BUILT_IN_EXCHANGES: [(&str, &str); 7] = [
    ("", "direct"),
    ("amq.direct", "direct"),
    ("amq.fanout", "fanout"),
    ("amq.topic", "topic"),
    ("amq.headers", "headers"),
    ("amq.match", "headers"),
    ("amq.rabbitmq.trace", "topic"),
];

/// True if every virtual host has an exchange with this name.
pub fn is_built_in(exchange: &str) -> bool {
    BUILT_IN_EXCHANGES.iter().any(|(name, _)| *name == exchange)
}

/// An exchange in the broker. Only the broker can change one.
#[derive(Clone, Snapshot)]
pub struct Exchange {
    /// The exchange's address, which all its events share.
    pub address: Rc<Address>,
    pub declared: Rc<ExchangeDeclare>,
    /// How the exchange routes.
    pub kind: ExchangeKind,
    /// True for a delayed-message exchange, whose `kind` is its `x-delayed-type`.
    pub is_delayed: bool,
    /// The alternate exchange, from the exchange's argument or else from its policy.
    pub alternate: Option<Name>,
    pub policy: Option<Name>,
    /// Clones of the broker share the bindings and the matcher until they change.
    pub bindings: Rc<Bindings>,
    #[not_in_snapshot]
    matcher: Rc<Option<Box<dyn Matcher>>>,
    pub(super) vhost: VhostIndex,
    /// The exchange that `alternate` named when it was last looked up.
    pub(super) alternate_id: Cell<Option<ExchangeId>>,
}

impl Exchange {
    /// The bindings that take the message, in the order in which they were made.
    pub fn matching(&self, message: &Message) -> impl Iterator<Item = &Rc<Binding>> {
        let mut ids = Vec::new();
        self.find_matching(message, &mut ids);
        ids.into_iter().map(|id| self.bindings.get(id).0)
    }

    /// Fills an empty list with the bindings that take the message, oldest first. A hash exchange
    /// returns the message's bucket.
    pub(super) fn find_matching(
        &self,
        message: &Message,
        found: &mut Vec<BindingId>,
    ) -> Option<Bucket> {
        if self.kind.is_hash() {
            return self.bucket(message).inspect(|bucket| found.push(bucket.share().binding));
        }
        self.matcher.as_deref()?.find(&self.bindings, message, found);
        found.sort_unstable();
        found.dedup();
        None
    }

    /// The buckets of a hash exchange.
    pub fn ring(&self) -> Option<&Rc<Ring>> {
        self.matcher.as_deref()?.ring()
    }

    /// Where the message falls, if this is a hash exchange with bindings.
    pub fn bucket(&self, message: &Message) -> Option<Bucket> {
        let ring = self.ring().filter(|ring| ring.bucket_count() > 0)?.clone();
        Some(Bucket { ring, index: self.matcher.as_deref()?.bucket(message) })
    }

    pub(crate) fn set_alternate(&mut self, alternate: Option<Name>) {
        self.alternate = alternate;
        self.alternate_id.set(None);
    }

    pub(crate) fn validate(&self, binding: &Binding, rules: &Rules) -> AmqpResult {
        self.matcher.as_deref().map_or(Ok(()), |matcher| matcher.validate(binding, rules))
    }

    pub(crate) fn find_binding(&self, binding: &Binding) -> Option<BindingId> {
        match self.matcher.as_deref().and_then(|matcher| matcher.alike(binding)) {
            Some(ids) => ids.into_iter().find(|&id| **self.bindings.get(id).0 == *binding),
            None => self.bindings.find(binding),
        }
    }

    /// Returns false if the same binding is already there.
    fn bind(&mut self, binding: &Rc<Binding>, destination: DestinationId) -> bool {
        if self.find_binding(binding).is_some() {
            return false;
        }
        let id = Rc::make_mut(&mut self.bindings).add(binding, destination);
        if let Some(matcher) = Rc::make_mut(&mut self.matcher) {
            matcher.add(id, binding);
        }
        true
    }

    /// The bindings in an order in which adding them to a new matcher makes it like this one.
    fn matcher_bindings(&self) -> Vec<BindingId> {
        match self.ring() {
            Some(ring) => ring.shares().iter().map(|share| share.binding).collect(),
            None => self.bindings.with_ids().map(|(id, _)| id).collect(),
        }
    }

    fn rebuild_matcher(&mut self, bindings: Vec<BindingId>) {
        let mut matcher = self.kind.matcher(&self.declared.arguments);
        if let Some(matcher) = &mut matcher {
            bindings.into_iter().for_each(|id| matcher.add(id, self.bindings.get(id).0));
        }
        self.matcher = matcher.into();
    }

    fn unbind(&mut self, id: BindingId) -> Option<Rc<Binding>> {
        let binding = Rc::make_mut(&mut self.bindings).remove(id)?;
        if let Some(matcher) = Rc::make_mut(&mut self.matcher) {
            matcher.remove(id, &binding);
        }
        Some(binding)
    }
}

/// All exchanges. A message finds one by its id, and a declaration by its address.
#[derive(Clone, Default)]
pub(crate) struct Exchanges {
    all: IdMap<ExchangeId, Exchange>,
    ids: OrderedMap<Rc<Address>, ExchangeId>,
    /// The same for each [`VhostIndex`], so that a change in one virtual host visits no other.
    by_vhost: Vec<OrderedMap<Rc<Address>, ExchangeId>>,
    /// For each destination, the names of the exchanges with bindings to it. A queue and an exchange
    /// with one name share an entry.
    sources: OrderedMap<Address, OrderedSet<Name>>,
}

impl Exchanges {
    pub(crate) fn by_id(&self, id: ExchangeId) -> Option<&Exchange> {
        self.all.get(&id)
    }

    pub(crate) fn id_of(&self, address: &Address) -> Option<ExchangeId> {
        self.ids.get(address).copied()
    }

    /// Finds the exchange called `name` in the same virtual host as an address. `last_found` caches the
    /// result for later messages.
    pub(crate) fn resolve(
        &self,
        in_vhost_of: &Address,
        name: &Name,
        last_found: &Cell<Option<ExchangeId>>,
    ) -> Option<ExchangeId> {
        if last_found.get().is_none_or(|id| !self.all.contains_key(&id)) {
            last_found.set(self.id_of(&in_vhost_of.with_name(name)));
        }
        last_found.get()
    }

    pub(crate) fn get(&self, address: &Address) -> Option<&Exchange> {
        self.all.get(self.ids.get(address)?)
    }

    pub(crate) fn get_mut(&mut self, address: &Address) -> Option<&mut Exchange> {
        self.all.get_mut(self.ids.get(address)?)
    }

    /// The exchanges, sorted by name.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (&Address, &Exchange)> {
        self.ids.iter().map(|(address, id)| (&**address, &self.all[id]))
    }

    pub(crate) fn oldest_first(&self) -> impl Iterator<Item = &Exchange> {
        self.all.values()
    }

    /// The exchanges of one virtual host, sorted by name.
    pub(crate) fn in_vhost(&self, vhost: Option<VhostIndex>) -> Vec<&Exchange> {
        let ids = vhost.and_then(|vhost| self.by_vhost.get(vhost.0));
        ids.map(|ids| ids.values().map(|id| &self.all[id]).collect()).unwrap_or_default()
    }

    /// Does nothing if the address is taken.
    pub(crate) fn add(
        &mut self,
        address: Address,
        vhost: VhostIndex,
        declared: ExchangeDeclare,
        rules: &Rules,
    ) {
        self.ids.entry(Rc::new(address)).or_insert_with_key(|address| {
            let kind = ExchangeKind::routing(&declared.kind, &declared.arguments, rules);
            let id = self.all.add(Exchange {
                address: address.clone(),
                matcher: kind.matcher(&declared.arguments).into(),
                is_delayed: &*declared.kind == DELAYED_MESSAGE,
                declared: declared.into(),
                kind,
                alternate: None,
                policy: None,
                bindings: Rc::default(),
                vhost,
                alternate_id: Cell::new(None),
            });
            self.by_vhost.resize_with(self.by_vhost.len().max(vhost.0 + 1), OrderedMap::new);
            self.by_vhost[vhost.0].insert(address.clone(), id);
            id
        });
    }

    pub(crate) fn remove(&mut self, address: &Address) {
        if let Some(exchange) = self.ids.remove(address).and_then(|id| self.all.remove(&id)) {
            self.by_vhost[exchange.vhost.0].remove(address);
            exchange.bindings.iter().for_each(|binding| self.forget_source(address, binding));
        }
    }

    /// Returns false if the exchange is missing, or has the same binding already.
    pub(crate) fn bind(
        &mut self,
        source: &Address,
        binding: &Rc<Binding>,
        to: DestinationId,
    ) -> bool {
        let is_new = self.get_mut(source).is_some_and(|exchange| exchange.bind(binding, to));
        if is_new {
            let destination = source.with_name(&binding.destination);
            self.sources.entry(destination).or_default().insert(source.name.clone());
        }
        is_new
    }

    pub(crate) fn unbind(&mut self, source: &Address, id: BindingId) {
        if let Some(exchange) = self.get_mut(source)
            && let Some(binding) = exchange.unbind(id)
            && !exchange.bindings.has_destination(&binding.destination)
        {
            self.forget_source(source, &binding);
        }
    }

    fn forget_source(&mut self, source: &Address, binding: &Binding) {
        let destination = source.with_name(&binding.destination);
        let Some(sources) = self.sources.get_mut(&destination) else { return };
        sources.remove(&source.name);
        if sources.is_empty() {
            self.sources.remove(&destination);
        }
    }

    /// The exchanges with a binding to a queue or an exchange at this address, sorted by name.
    pub(crate) fn leading_to(&self, destination: &Address) -> impl Iterator<Item = &Exchange> {
        let names = self.sources.get(destination).into_iter().flat_map(OrderedSet::iter);
        names.filter_map(|name| self.get(&destination.with_name(name)))
    }

    /// Points the bindings of a queue that crashed to the queue that replaces it.
    pub(crate) fn redirect_bindings(&mut self, queue: &Address, to: QueueId) {
        for exchange in self.all.values_mut().filter(|it| it.address.vhost == queue.vhost) {
            for id in exchange.bindings.leading_to(ResourceKind::Queue, &queue.name) {
                Rc::make_mut(&mut exchange.bindings).redirect(id, DestinationId::Queue(to));
            }
        }
    }
}

/// A matcher is only an index, so it is built again and needs no snapshot of its own.
impl Snapshot for Exchanges {
    fn write_to(&self, to: &mut Writer) {
        let Exchanges { all, ids, by_vhost, sources } = self;
        to.write(all);
        to.write(ids);
        to.write(by_vhost);
        to.write(sources);
        all.iter().for_each(|(_, exchange)| to.write(&exchange.matcher_bindings()));
    }

    fn read_from(from: &mut Reader) -> Self {
        let mut exchanges = Exchanges {
            all: from.read(),
            ids: from.read(),
            by_vhost: from.read(),
            sources: from.read(),
        };
        exchanges.all.values_mut().for_each(|exchange| exchange.rebuild_matcher(from.read()));
        exchanges
    }
}
