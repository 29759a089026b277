//! Routes a message, and puts a copy of it into each queue on the route.

use std::rc::Rc;

use super::origin::Origin;
use crate::address::Address;
use crate::broker::Broker;
use crate::death::DeathReason;
use crate::event::{Event, Loss, LostAt};
use crate::flows::Passage;
use crate::frame::{Delivery, Frame};
use crate::ids::{ExchangeId, QueueId};
use crate::message::{Message, MessageCopy, Rank};
use crate::queue::{Admission, Overflow, Trigger};
use crate::routing::{Decision, DestinationId, Match, Route, RouteBuffers, RouteStep, Router};

/// The result of putting a message into its queues, which decides its confirm.
#[derive(Default)]
pub(crate) struct EnqueueResult {
    /// A full queue refused the message.
    pub refused: bool,
    pub needs_disk: bool,
}

impl Broker {
    /// Where the message would go from this exchange now, as if it had no delay. This changes
    /// nothing.
    pub fn route(&self, from: &Address, message: &Message) -> Route {
        let Some(from) = self.exchanges.id_of(from) else { return Route::default() };
        let Broker { exchanges, queue_ids: queues, last_serial, .. } = self;
        let router = Router { exchanges, queues, last_serial: *last_serial, delays: false };
        router.route(from, message, &mut RouteBuffers::default())
    }

    /// Like [`Broker::route`], but reuses the allocations of the last route.
    pub(crate) fn route_from(&mut self, from: ExchangeId, message: &Message) -> Route {
        let Broker { exchanges, queue_ids: queues, last_serial, route_buffers, .. } = self;
        let router = Router { exchanges, queues, last_serial: *last_serial, delays: true };
        router.route(from, message, route_buffers)
    }

    /// Puts a copy in every queue on the route, and then lets those queues deliver.
    pub(crate) fn enqueue_on_route(
        &mut self,
        from: &Rc<Address>,
        route: Route,
        message: &Message,
        origin: Origin,
    ) -> EnqueueResult {
        let mut result = EnqueueResult::default();
        self.load.add_to_step(message.extra_bytes() + route.bytes());
        self.count_passage(Passage::Routed(&route));
        for step in &route.steps {
            self.record_step(step, message);
            for found in step.matches() {
                if let Some(id) = self.queue_matched(from, found) {
                    self.enqueue(id, message, origin, &mut result);
                }
            }
        }
        for address in &route.replies {
            self.reply_directly(from, &from.with_name(address), message);
        }
        if self.arrivals.is_empty()
            && !matches!(origin, Origin::Publish { is_returned: true, .. })
            && route.is_unroutable()
            && !route.steps.iter().any(|step| matches!(step.decision, Decision::Delayed(_)))
            && let Some(last) = route.steps.last()
        {
            let place = LostAt::Exchange(last.exchange.clone(), message.clone());
            self.lose_at(place, Loss::Unroutable);
        }
        self.route_buffers.recycle(route.steps);
        for index in 0..self.arrivals.len() {
            self.dispatch(self.arrivals[index], Trigger::Arrival);
        }
        self.arrivals.clear();
        result
    }

    /// The queue that gets a copy by this match. A transaction's route may be older than its
    /// queue, which is then found by name.
    pub(super) fn queue_matched(&self, from: &Address, found: &Match) -> Option<QueueId> {
        match found.id {
            DestinationId::Queue(_) if found.is_repeat => None,
            DestinationId::Queue(id) if self.queues.contains_key(&id) => Some(id),
            DestinationId::Queue(_) => {
                self.queue_ids.get(&from.with_name(&found.destination)).copied()
            }
            DestinationId::Exchange(_) => None,
        }
    }

    fn record_step(&mut self, step: &RouteStep, message: &Message) {
        let has_effect = matches!(step.decision, Decision::NotSimulated | Decision::Delayed(_));
        if !self.detail.routes && !has_effect {
            return;
        }
        let (exchange, message) = (step.exchange.clone(), message.clone());
        let event = match &step.decision {
            Decision::Matched(matches) => {
                let (matches, bucket) = (matches.as_slice().into(), step.bucket.clone());
                Event::Routed { exchange, message, matches, bucket }
            }
            Decision::Delayed(delay) => return self.hold_back(&exchange, &message, *delay),
            Decision::Alternate(name) => {
                Event::SentToAlternate { exchange, message, alternate: name.clone() }
            }
            Decision::Unmatched => Event::Unmatched { exchange, message },
            Decision::NotSimulated => {
                Event::Lost { place: LostAt::Exchange(exchange, message), why: Loss::NotSimulated }
            }
        };
        self.events.push(event);
    }

    /// Offers a queue its copy. If the queue accepts it, the queue is added to `arrivals`.
    fn enqueue(
        &mut self,
        id: QueueId,
        message: &Message,
        origin: Origin,
        result: &mut EnqueueResult,
    ) {
        let serial = self.next_serial();
        self.load.hold(message);
        let Some(queue) = self.queues.get_mut(&id) else { return };
        let copy = queue.make_copy(serial, self.now, message.clone());
        let cycles = origin.cycles(message, &queue.address.name);
        let admission = queue.admit(message, origin.publisher());
        if !cycles && admission == Admission::Accept {
            result.needs_disk |= copy.survives_restart;
            if self.detail.arrivals {
                self.events
                    .push(Event::Enqueued { queue: queue.address.clone(), copy: copy.clone() });
            }
            queue.insert(copy);
            return self.arrivals.push(id);
        }
        result.refused |= admission == Admission::Refuse;
        queue.reuse(copy.rank);
        match queue.settings.overflow {
            _ if cycles => self.lose(id, copy, Loss::Cycle),
            _ if admission == Admission::Expire => self.dead_letter(id, copy, DeathReason::Expired),
            Overflow::RejectPublishDlx => self.dead_letter(id, copy, DeathReason::MaxLength),
            _ => self.lose(id, copy, Loss::QueueFull),
        }
    }

    /// Delivers to a direct reply-to consumer, with no queue between.
    fn reply_directly(&mut self, exchange: &Rc<Address>, to: &Address, message: &Message) {
        let (exchange, message) = (exchange.clone(), message.clone());
        let Some((channel, consumer_tag)) = self.direct_reply_channel(to) else {
            return self.lose_at(LostAt::Exchange(exchange, message), Loss::Unroutable);
        };
        let copy = MessageCopy::new(self.next_serial(), message, Rank::default());
        self.count_passage(Passage::RepliedDirectly(channel));
        self.events.push(Event::Replied { channel, exchange, copy: copy.clone() });
        let delivery =
            Delivery { delivery_tag: self.channel_mut(channel).next_delivery_tag(), copy };
        self.send(channel, Frame::Deliver { consumer_tag, delivery });
    }
}
