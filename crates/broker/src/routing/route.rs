//! The walk from exchange to exchange. Each exchange and each queue is reached once at most.

use std::collections::{BTreeSet, VecDeque};
use std::rc::Rc;

use super::{Binding, Exchange, ExchangeKind};
use crate::amqp::{DIRECT_REPLY_TO, Name};
use crate::{Address, Broker, Message, ResourceKind};

/// Every exchange that a message meets, nearest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Route {
    pub stops: Vec<RouteStep>,
    /// Direct reply-to addresses, which only the default exchange knows.
    pub replies: Vec<Name>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RouteStep {
    pub exchange: Address,
    pub decision: Decision,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Decision {
    Matched(Vec<Match>),
    Alternate(Name),
    Unmatched,
    NotSimulated,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    pub kind: ResourceKind,
    pub destination: Name,
    /// The default exchange needs none.
    pub binding: Option<Rc<Binding>>,
    /// The destination was already reached another way, so it gets no second copy.
    pub is_repeat: bool,
}

impl Match {
    /// The memory that one takes.
    pub const BYTES: usize = 32;
}

impl RouteStep {
    /// The queues that get their copy from this exchange.
    pub fn queues(&self) -> impl Iterator<Item = &Name> {
        let matches = match &self.decision {
            Decision::Matched(matches) => matches.as_slice(),
            _ => &[],
        };
        let fresh =
            matches.iter().filter(|found| found.kind == ResourceKind::Queue && !found.is_repeat);
        fresh.map(|found| &found.destination)
    }
}

impl Route {
    pub fn queues(&self) -> impl Iterator<Item = &Name> {
        self.stops.iter().flat_map(RouteStep::queues)
    }

    /// The memory of the matches, which its events keep.
    pub(crate) fn bytes(&self) -> usize {
        let matches = |stop: &RouteStep| match &stop.decision {
            Decision::Matched(matches) => matches.len(),
            _ => 0,
        };
        self.stops.iter().map(matches).sum::<usize>() * Match::BYTES
    }

    pub fn leads_nowhere(&self) -> bool {
        self.replies.is_empty() && self.queues().next().is_none()
    }

    /// The exchanges on the way whose type is not simulated.
    pub fn unknowns(&self) -> impl Iterator<Item = &Address> {
        let unknown = self.stops.iter().filter(|stop| stop.decision == Decision::NotSimulated);
        unknown.map(|stop| &stop.exchange)
    }
}

impl Broker {
    /// Where the message would go from this exchange now. Changes nothing.
    pub fn route(&self, from: &Address, message: &Message) -> Route {
        if from.name.is_empty() {
            return self.route_by_queue_name(from, message);
        }
        let mut route = Route::default();
        let mut reached = BTreeSet::from([(ResourceKind::Exchange, from.name.clone())]);
        let mut waiting = VecDeque::from([from.clone()]);
        while let Some(address) = waiting.pop_front() {
            let Some(exchange) = self.exchanges.get(&address) else { continue };
            let decision = self.decide(&address, exchange, message, |kind, name| {
                let is_new = reached.insert((kind, name.clone()));
                if is_new && kind == ResourceKind::Exchange {
                    waiting.push_back(address.with_name(name));
                }
                is_new
            });
            route.stops.push(RouteStep { exchange: address, decision });
        }
        route
    }

    /// `reach` notes a destination, and tells whether it is new.
    fn decide(
        &self,
        address: &Address,
        exchange: &Exchange,
        message: &Message,
        mut reach: impl FnMut(ResourceKind, &Name) -> bool,
    ) -> Decision {
        if exchange.kind == ExchangeKind::Plugin {
            return Decision::NotSimulated;
        }
        let found = exchange.matching(message).map(|binding| Match {
            kind: binding.kind,
            destination: binding.destination.clone(),
            binding: Some(binding.clone()),
            is_repeat: !reach(binding.kind, &binding.destination),
        });
        let matches: Vec<_> = found.collect();
        match &exchange.alternate {
            _ if !matches.is_empty() => Decision::Matched(matches),
            Some(name)
                if self.exchanges.contains_key(&address.with_name(name))
                    && reach(ResourceKind::Exchange, name) =>
            {
                Decision::Alternate(name.clone())
            }
            _ => Decision::Unmatched,
        }
    }

    fn route_by_queue_name(&self, default_exchange: &Address, message: &Message) -> Route {
        let (mut route, mut matches) = (Route::default(), Vec::new());
        for key in message.distinct_keys() {
            if self.queue_ids.contains_key(&default_exchange.with_name(key)) {
                let destination = key.clone();
                matches.push(Match {
                    kind: ResourceKind::Queue,
                    destination,
                    binding: None,
                    is_repeat: false,
                });
            } else if direct_reply_serial(key).is_some_and(|serial| serial <= self.last_serial) {
                route.replies.push(key.clone());
            }
        }
        let exchange = default_exchange.clone();
        if !matches.is_empty() {
            route.stops.push(RouteStep { exchange, decision: Decision::Matched(matches) });
        } else if route.replies.is_empty() {
            route.stops.push(RouteStep { exchange, decision: Decision::Unmatched });
        }
        route
    }
}

/// An address that was once handed out counts as routed, even after its client has left.
fn direct_reply_serial(key: &str) -> Option<u64> {
    key.strip_prefix(DIRECT_REPLY_TO)?.strip_prefix(".g")?.parse().ok()
}
