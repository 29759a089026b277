//! Walks from exchange to exchange. Each exchange and each queue is reached once at most.

use std::collections::VecDeque;

use crate::collections::FastSet;

use super::bindings::{BindingId, DestinationId};
use super::exchange::{Exchange, Exchanges};
use super::route::{Decision, Match, Route, RouteStep};
use super::types::ExchangeKind;
use crate::address::ResourceKind;
use crate::amqp::DIRECT_REPLY_TO;
use crate::ids::ExchangeId;
use crate::message::Message;
use crate::queue::QueueNames;

/// The parts of the broker that routing reads.
pub(crate) struct Router<'a> {
    pub exchanges: &'a Exchanges,
    pub queues: &'a QueueNames,
    /// No direct reply-to address has a greater number.
    pub last_serial: u64,
    /// False to ignore `x-delay`.
    pub delays: bool,
}

/// Empty lists that keep their memory from one message to the next, so routing allocates nothing.
#[derive(Default)]
pub(crate) struct RouteBuffers {
    reached: FastSet<DestinationId>,
    waiting: VecDeque<ExchangeId>,
    bindings: Vec<BindingId>,
    steps: Vec<RouteStep>,
    matches: Vec<Vec<Match>>,
}

/// A clone starts with no buffers, as they hold nothing between messages.
impl Clone for RouteBuffers {
    fn clone(&self) -> RouteBuffers {
        RouteBuffers::default()
    }
}

impl RouteBuffers {
    /// Keeps the allocations of a route that is no longer needed.
    pub(crate) fn recycle(&mut self, mut steps: Vec<RouteStep>) {
        while let Some(step) = steps.pop() {
            if let Decision::Matched(matches) = step.decision {
                self.recycle_matches(matches);
            }
        }
        self.steps = steps;
    }

    /// Keeps only a few lists, as a committed transaction returns many at once.
    fn recycle_matches(&mut self, mut matches: Vec<Match>) {
        const MOST_LISTS: usize = 16;
        if self.matches.len() < MOST_LISTS {
            matches.clear();
            self.matches.push(matches);
        }
    }

    /// Notes a destination, and returns true if it is new.
    fn reach(&mut self, destination: DestinationId) -> bool {
        let is_new = self.reached.insert(destination);
        if let (true, DestinationId::Exchange(id)) = (is_new, destination) {
            self.waiting.push_back(id);
        }
        is_new
    }
}

impl Router<'_> {
    pub(crate) fn route(
        &self,
        from: ExchangeId,
        message: &Message,
        buffers: &mut RouteBuffers,
    ) -> Route {
        let mut route = Route { steps: std::mem::take(&mut buffers.steps), replies: Vec::new() };
        if let Some(default) = self.exchanges.by_id(from).filter(|it| it.address.name.is_empty()) {
            self.route_by_queue_name(default, message, &mut route, buffers);
            return route;
        }
        buffers.reach(DestinationId::Exchange(from));
        while let Some(id) = buffers.waiting.pop_front() {
            let Some(exchange) = self.exchanges.by_id(id) else { continue };
            let step = |decision| RouteStep::new(&exchange.address, decision);
            if exchange.is_delayed
                && self.delays
                && let Some(delay) = message.delay()
            {
                route.steps.push(step(Decision::Delayed(delay)));
                route.steps.extend(self.fall_back(exchange, buffers).map(step));
                continue;
            }
            let bucket = exchange.find_matching(message, &mut buffers.bindings);
            route.steps.push(RouteStep { bucket, ..step(self.decide(exchange, buffers)) });
        }
        buffers.reached.clear();
        route
    }

    /// Follows the bindings that matched, which are in the buffers.
    fn decide(&self, exchange: &Exchange, buffers: &mut RouteBuffers) -> Decision {
        if exchange.kind == ExchangeKind::Plugin {
            return Decision::NotSimulated;
        }
        if buffers.bindings.is_empty() {
            return self.fall_back(exchange, buffers).unwrap_or(Decision::Unmatched);
        }
        let mut matches = buffers.matches.pop().unwrap_or_default();
        for index in 0..buffers.bindings.len() {
            let (binding, id) = exchange.bindings.get(buffers.bindings[index]);
            matches.push(Match {
                kind: binding.kind,
                destination: binding.destination.clone(),
                binding: Some(binding.clone()),
                is_repeat: !buffers.reach(id),
                id,
            });
        }
        buffers.bindings.clear();
        Decision::Matched(matches)
    }

    /// Passes the message to the alternate exchange, if that exists and has not had it yet.
    fn fall_back(&self, exchange: &Exchange, buffers: &mut RouteBuffers) -> Option<Decision> {
        let name = exchange.alternate.as_ref()?;
        let id = self.exchanges.resolve(&exchange.address, name, &exchange.alternate_id)?;
        buffers.reach(DestinationId::Exchange(id)).then(|| Decision::Alternate(name.clone()))
    }

    fn route_by_queue_name(
        &self,
        default: &Exchange,
        message: &Message,
        route: &mut Route,
        buffers: &mut RouteBuffers,
    ) {
        let mut matches = buffers.matches.pop().unwrap_or_default();
        message.for_each_distinct_key(|key| {
            if let Some(&id) = self.queues.get_in(default.vhost, key) {
                matches.push(Match {
                    kind: ResourceKind::Queue,
                    destination: key.clone(),
                    binding: None,
                    is_repeat: false,
                    id: DestinationId::Queue(id),
                });
            } else if self.was_reply_address(key) {
                route.replies.push(key.clone());
            }
        });
        if !matches.is_empty() {
            return route.steps.push(RouteStep::new(&default.address, Decision::Matched(matches)));
        }
        buffers.recycle_matches(matches);
        if route.replies.is_empty() {
            route.steps.push(RouteStep::new(&default.address, Decision::Unmatched));
        }
    }

    /// An address that was once handed out counts as routed, even after its client has left.
    fn was_reply_address(&self, key: &str) -> bool {
        let serial = || key.strip_prefix(DIRECT_REPLY_TO)?.strip_prefix(".g")?.parse::<u64>().ok();
        serial().is_some_and(|serial| serial <= self.last_serial)
    }
}
