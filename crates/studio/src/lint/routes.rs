//! Where a message can go when only its exchange, and perhaps its routing key, is known.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use hopscope_broker::amqp::Name;
use hopscope_broker::amqp::method::Publish;
use hopscope_broker::queue::Queue;
use hopscope_broker::routing::ExchangeKind;
use hopscope_broker::time::Time;
use hopscope_broker::{Address, Broker, Message, ResourceKind};

/// A routing key. `None` stands for an unknown one.
pub(super) type Key = Option<Name>;
pub(super) type QueueNames = Rc<BTreeSet<Name>>;

pub(super) struct Routes<'a> {
    broker: &'a Broker,
    /// For each queue, the routing keys that its messages can have.
    inbound: BTreeMap<Address, BTreeSet<Key>>,
    /// The fanout exchanges that lead only to queues.
    ignoring_keys: BTreeSet<&'a Address>,
    /// The results of [`reach`], as many queues may share an exchange with many bindings.
    known: RefCell<BTreeMap<(Address, Key, bool), Option<QueueNames>>>,
}

impl<'a> Routes<'a> {
    /// `sent_by_name` are the queues that get messages through the default exchange.
    pub(super) fn new(
        broker: &'a Broker,
        sent_by_name: impl Iterator<Item = Address>,
    ) -> Routes<'a> {
        let mut inbound = BTreeMap::<_, BTreeSet<_>>::new();
        let mut ignoring_keys = BTreeSet::new();
        for (at, source) in broker.exchanges() {
            let is_last = !source.bindings.is_empty()
                && source.bindings.iter().all(|it| it.kind == ResourceKind::Queue);
            ignoring_keys.extend((is_last && source.kind == ExchangeKind::Fanout).then_some(at));
            for binding in source.bindings.iter().filter(|it| it.kind == ResourceKind::Queue) {
                let key = (source.kind == ExchangeKind::Direct).then(|| binding.key.clone());
                inbound.entry(at.with_name(&binding.destination)).or_default().insert(key);
            }
        }
        for queue in sent_by_name {
            let key = Some(queue.name.clone());
            inbound.entry(queue).or_default().insert(key);
        }
        Routes { broker, inbound, ignoring_keys, known: RefCell::default() }
    }

    /// The routing keys that the queue's messages can have.
    pub(super) fn keys_in(&self, queue: &Address) -> BTreeSet<Key> {
        self.inbound.get(queue).cloned().unwrap_or_else(|| [Some(queue.name.clone())].into())
    }

    /// The routing keys that the queue's dead letters can have.
    pub(super) fn dead_letter_keys(&self, queue: &Queue) -> BTreeSet<Key> {
        match &queue.settings.dead_letter_key {
            Some(key) => [Some(key.clone())].into(),
            None => self.keys_in(&queue.address),
        }
    }

    /// The queues that a message with this key is certain to reach.
    pub(super) fn certain(&self, exchange: &Address, key: &Key) -> QueueNames {
        self.cached(exchange, key, false).unwrap_or_default()
    }

    /// The queues that a message with this key may reach. `None` if it may reach any.
    pub(super) fn possible(&self, exchange: &Address, key: &Key) -> Option<QueueNames> {
        self.cached(exchange, key, true)
    }

    /// The queues that may get dead letters from these.
    pub(super) fn dead_letter_targets<'q>(
        &self,
        sources: impl Iterator<Item = &'q Queue>,
    ) -> BTreeSet<Address> {
        let mut starts = BTreeSet::new();
        for queue in sources {
            let Some(exchange) = dead_letter_exchange(queue) else { continue };
            for key in self.dead_letter_keys(queue) {
                starts.insert((exchange.clone(), self.deciding_key(&exchange, &key)));
            }
        }
        let mut targets = BTreeSet::new();
        for (exchange, key) in starts {
            let names = self.possible(&exchange, &key).unwrap_or_default();
            targets.extend(names.iter().map(|name| exchange.with_name(name)));
        }
        targets
    }

    /// The key, if the exchange's route depends on it.
    pub(super) fn deciding_key(&self, exchange: &Address, key: &Key) -> Key {
        key.clone().filter(|_| !self.ignoring_keys.contains(exchange))
    }

    fn cached(&self, exchange: &Address, key: &Key, assumes_match: bool) -> Option<QueueNames> {
        let (mut known, key) = (self.known.borrow_mut(), self.deciding_key(exchange, key));
        let entry = known.entry((exchange.clone(), key.clone(), assumes_match));
        let search = || reach(self.broker, exchange, key.as_ref(), assumes_match).map(Rc::new);
        entry.or_insert_with(search).clone()
    }
}

pub(super) fn dead_letter_exchange(queue: &Queue) -> Option<Address> {
    Some(queue.address.with_name(queue.settings.dead_letter_exchange.as_ref()?))
}

/// With `assumes_match`, a binding that depends on an unknown key or header counts as matching, and
/// the result is `None` if an exchange could route anywhere.
fn reach(
    broker: &Broker,
    from: &Address,
    key: Option<&Name>,
    assumes_match: bool,
) -> Option<BTreeSet<Name>> {
    let message = key.and_then(|key| {
        Message::new(0, Time::START, Publish { routing_key: key.clone(), ..Publish::default() })
            .ok()
    });
    let (mut queues, mut seen, mut waiting) =
        (BTreeSet::new(), BTreeSet::new(), vec![from.name.clone()]);
    while let Some(name) = waiting.pop() {
        let Some(exchange) =
            broker.exchange(&from.with_name(&name)).filter(|_| seen.insert(name.clone()))
        else {
            continue;
        };
        if assumes_match
            && (exchange.kind == ExchangeKind::Plugin || name.is_empty() && key.is_none())
        {
            return None;
        }
        queues.extend(
            key.filter(|key| name.is_empty() && broker.queue(&from.with_name(key)).is_some())
                .cloned(),
        );
        let known = message.as_ref().filter(|_| exchange.kind != ExchangeKind::Headers);
        let is_certain = known.is_some() || exchange.kind == ExchangeKind::Fanout;
        let taken: Vec<_> = match known {
            Some(message) => exchange.matching(message).collect(),
            None if is_certain || assumes_match => exchange.bindings.iter().collect(),
            None => Vec::new(),
        };
        waiting.extend(
            exchange
                .alternate
                .clone()
                .filter(|_| if is_certain { taken.is_empty() } else { assumes_match }),
        );
        for binding in taken {
            match binding.kind {
                ResourceKind::Exchange => waiting.push(binding.destination.clone()),
                ResourceKind::Queue => _ = queues.insert(binding.destination.clone()),
            }
        }
    }
    Some(queues)
}
