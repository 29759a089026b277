//! How each event changes the display state, when its hop begins and when the hop ends.

use std::rc::Rc;

use super::{COLOURS, DisplayState, ExchangeState, QueueState};
use crate::scenario::NodeId;
use crate::sim::{ClientEvent, Event, EventKind};
use hopscope_broker::time::Time;
use hopscope_broker::{
    self as broker, Address, Blocking, Change, Hold, Loss, LostAt, Message, MessageCopy,
    ShovelEvent,
};

impl DisplayState {
    /// Applies an event without animation: both the beginning and the end of its hop.
    pub fn apply(&mut self, event: &Event) {
        self.begin_hop(event);
        self.end_hop(event);
    }

    /// Applies what changes when the event's hop begins.
    pub fn begin_hop(&mut self, event: &Event) {
        self.follow_external(event);
        self.assign_colour(event);
        if let Some(client) = event.client.as_ref().filter(|_| event.wire().is_none()) {
            self.clients.entry(client.clone()).or_default().begin_hop(event);
        }
        match &event.what {
            EventKind::Broker(happened) => {
                self.begin_hop_in_broker(happened, event.at);
                // An external client does not tell when its work begins, so the delivery counts.
                if let (broker::Event::Delivered { copy, .. }, Some(NodeId::External(_))) =
                    (happened, &event.client)
                {
                    self.begin_work(copy);
                }
            }
            EventKind::Client(ClientEvent::Dropped(copy)) => {
                self.end_auto_acked(copy);
                *self.counts.losses.entry("auto-ack").or_default() += 1;
            }
            EventKind::Client(
                ClientEvent::Finished(copy)
                | ClientEvent::Ignored(copy)
                | ClientEvent::Answered { reply: copy, .. },
            ) => {
                self.end_auto_acked(copy);
                self.counts.finish(&copy.message, event.at);
            }
            EventKind::Client(ClientEvent::Working { copy, .. }) => self.begin_work(copy),
            _ => {}
        }
    }

    fn begin_work(&mut self, copy: &MessageCopy) {
        self.counts.repeats += u64::from(self.counts.begun.contains_key(&copy.id));
        self.counts.begun.insert(copy.id, ());
    }

    /// Gives a colour to the key of the event's message, if it has none and one is left.
    pub fn assign_colour(&mut self, event: &Event) {
        if let Some(message) = event.message().filter(|_| self.colours.len() < COLOURS) {
            let next = self.colours.len();
            self.colours.entry(message.key.clone()).or_insert(next);
        }
    }

    fn end_auto_acked(&mut self, copy: &MessageCopy) {
        self.counts.auto_acked = self.counts.auto_acked.saturating_sub(1);
        self.counts.begun.remove(&copy.id);
    }

    fn begin_hop_in_broker(&mut self, event: &broker::Event, now: Time) {
        self.matched_bindings.extend(super::bindings_matched_by(event));
        match event {
            broker::Event::Published { .. } => {
                self.counts.published += 1;
                self.counts.copies += 1;
            }
            broker::Event::Routed { exchange, message, matches, bucket } => {
                if bucket.is_some() {
                    self.exchange_mut(exchange).last_bucket = bucket.clone();
                }
                self.leave_exchange(
                    exchange,
                    message,
                    matches.iter().filter(|found| !found.is_repeat).count(),
                );
            }
            broker::Event::SentToAlternate { exchange, message, .. }
            | broker::Event::Unmatched { exchange, message } => {
                self.leave_exchange(
                    exchange,
                    message,
                    matches!(event, broker::Event::SentToAlternate { .. }).into(),
                );
            }
            broker::Event::Replied { exchange, copy: MessageCopy { message, .. }, .. }
            | broker::Event::Returned { exchange, message, .. } => {
                self.leave_exchange(exchange, message, 1);
            }
            broker::Event::Lost { place: LostAt::Exchange(exchange, message), why } => {
                self.leave_exchange(exchange, message, 1);
                self.count_loss(*why);
            }
            broker::Event::Delivered { queue, copy, ack_deadline, .. } => {
                // A stream keeps its copy, and makes another for the reader.
                self.counts.copies += i64::from(copy.in_stream);
                if let Some(wait) = copy.first_wait(now) {
                    self.counts.waits.record(wait);
                }
                let state = self.queue(queue);
                state.ready.remove(&(copy.rank, copy.id));
                // At flow pace, the deletion of its queue may have overtaken a delivery.
                state.unacked.extend(
                    ack_deadline.filter(|_| now >= state.deleted_at).map(|_| (copy.id, ())),
                );
                self.counts
                    .begun
                    .extend(copy.message.was_rejected_from(&queue.name).then_some((copy.id, ())));
            }
            broker::Event::Blocking { what: Blocking::Discarded(_), .. } => {
                self.counts.copies += 1;
                *self.counts.losses.entry(Blocking::LOSS).or_default() += 1;
            }
            broker::Event::DeadLettered { queue, copy, .. } => self.leave_queue(queue, copy),
            broker::Event::Lost { place: LostAt::Queue(queue, copy), why } => {
                self.leave_queue(queue, copy);
                self.count_loss(*why);
            }
            _ => {}
        }
    }

    fn count_loss(&mut self, why: Loss) {
        *self.counts.losses.entry(why.name()).or_default() += 1;
    }

    /// Removes the message from the exchange, and counts the `onward` copies that it becomes.
    fn leave_exchange(&mut self, exchange: &Address, message: &Message, onward: usize) {
        self.counts.copies +=
            onward as i64 - i64::from(self.take_from(NodeId::Exchange(exchange.clone()), message));
    }

    fn leave_queue(&mut self, queue: &Address, copy: &MessageCopy) {
        self.counts.begun.remove(&copy.id);
        self.take_from_queue(queue, copy);
    }

    /// Removes a copy from wherever the queue has it. Returns false if it is not there.
    fn take_from_queue(&mut self, queue: &Address, copy: &MessageCopy) -> bool {
        let QueueState { ready, delayed, dead_letters, .. } = self.queue(queue);
        let key = (copy.rank, copy.id);
        let kept = ready.remove(&key).or_else(|| delayed.remove(&key));
        kept.or_else(|| dead_letters.remove(&key)).is_some()
            || self.take_from(self.queue_node(queue), &copy.message)
    }

    /// Applies what changes when the event's hop ends.
    pub fn end_hop(&mut self, event: &Event) {
        if let Some(client) = event.client.as_ref().filter(|_| event.wire().is_none()) {
            self.clients.entry(client.clone()).or_default().end_hop(event);
        }
        match (&event.what, &event.client) {
            (EventKind::Broker(happened), _) => self.end_hop_in_broker(happened, event.at),
            (EventKind::Client(happened), Some(client)) => self.end_hop_in_client(happened, client),
            (EventKind::BrokerDown | EventKind::BrokerUp, _) => {
                self.is_broker_down = event.what == EventKind::BrokerDown
            }
            (EventKind::Overloaded(_), _) => self.is_overloaded = true,
            (EventKind::Caption(caption), _) => self.caption = Some(caption.clone()),
            _ => {}
        }
    }

    fn end_hop_in_broker(&mut self, event: &broker::Event, now: Time) {
        match event {
            broker::Event::Published { exchange, message, .. } => {
                self.put_at(NodeId::Exchange(exchange.as_ref().clone()), message)
            }
            broker::Event::Routed { exchange, message, matches, .. } => {
                for found in matches.iter().filter(|found| !found.is_repeat) {
                    self.put_at(
                        self.node(found.kind, exchange.with_name(&found.destination)),
                        message,
                    );
                }
            }
            broker::Event::SentToAlternate { exchange, message, alternate } => {
                self.put_at(NodeId::Exchange(exchange.with_name(alternate)), message)
            }
            broker::Event::DeadLettered { queue, copy, exchange, .. } => {
                self.put_at(NodeId::Exchange(queue.with_name(exchange)), &copy.message)
            }
            broker::Event::Enqueued { queue, copy } => {
                self.take_from(self.queue_node(queue), &copy.message);
                self.queue(queue).ready.insert((copy.rank, copy.id), (copy.clone(), now));
            }
            broker::Event::Delivered { ack_deadline: None, .. } | broker::Event::Replied { .. } => {
                self.counts.auto_acked += 1
            }
            broker::Event::Requeued { queue, copy, .. }
            | broker::Event::Rejected { queue, copy, .. }
                if copy.in_stream =>
            {
                self.queue(queue).unacked.remove(&copy.id);
                self.counts.begun.remove(&copy.id);
                self.counts.copies -= 1;
            }
            broker::Event::Delayed { exchange, copy, until } => {
                self.leave_exchange(exchange, &copy.message, 1);
                let delayed = &mut self.exchange_mut(exchange).delayed;
                delayed.insert((copy.rank, copy.id), (copy.clone(), *until));
            }
            broker::Event::DelayEnded { exchange, copy } => {
                self.exchange_mut(exchange).delayed.remove(&(copy.rank, copy.id));
                self.put_at(NodeId::Exchange(Address::clone(exchange)), &copy.message);
            }
            broker::Event::Requeued { queue, copy, .. } => {
                let state = self.queue(queue);
                state.unacked.remove(&copy.id);
                state.ready.insert((copy.rank, copy.id), (copy.clone(), now));
            }
            broker::Event::Held { queue, copy, why } => {
                // A dead letter that only some queues have taken has left, and stays behind too.
                self.counts.copies += i64::from(!self.take_from_queue(queue, copy));
                let (state, key) = (self.queue(queue), (copy.rank, copy.id));
                match why {
                    Hold::Delay(until) => state.delayed.insert(key, (copy.clone(), *until)),
                    Hold::DeadLetter(_) => state.dead_letters.insert(key, (copy.clone(), now)),
                }
            }
            broker::Event::Released { queue, copy, from } => {
                let state = self.queue(queue);
                state.delayed.remove(&(*from, copy.id));
                state.ready.insert((copy.rank, copy.id), (copy.clone(), now));
            }
            broker::Event::Rejected { queue, copy, .. } => {
                self.queue(queue).unacked.remove(&copy.id);
                self.put_at(self.queue_node(queue), &copy.message);
            }
            broker::Event::Acked { queue, copy, .. } => {
                self.queue(queue).unacked.remove(&copy.id);
                self.counts.begun.remove(&copy.id);
                self.counts.finish(&copy.message, now);
            }
            broker::Event::Shovel { shovel, what: ShovelEvent::QueueNamed(queue) } => {
                let node = NodeId::Shovel(Address::clone(shovel));
                self.deleted.remove(&node);
                self.named_queues.insert(queue.clone(), node);
            }
            broker::Event::Returned { .. } => self.counts.done += 1,
            broker::Event::MemoryAlarm(is_set) => self.has_memory_alarm = *is_set,
            broker::Event::Changed(Change::Declared(kind, at)) => {
                self.deleted.remove(&self.node(*kind, at.clone()));
            }
            broker::Event::Changed(Change::Deleted(kind, at, _)) => {
                let node = self.node(*kind, at.clone());
                if *kind == broker::ResourceKind::Queue {
                    let state = self.queue(at);
                    (state.unacked, state.deleted_at) = (Default::default(), now);
                }
                self.deleted.insert(node);
            }
            _ => {}
        }
    }

    fn end_hop_in_client(&mut self, event: &ClientEvent, client: &NodeId) {
        match event {
            ClientEvent::ReplyQueueNamed(queue) => {
                self.named_queues.insert(queue.clone(), NodeId::ReplyQueue(client.name().clone()));
                self.deleted.remove(&NodeId::ReplyQueue(client.name().clone()));
            }
            ClientEvent::Renamed { from } => {
                let state = self.clients.remove(from).unwrap_or_default();
                self.clients.insert(client.clone(), state);
                for (queue, node) in self.named_queues.clone().iter() {
                    if matches!((from, node), (NodeId::Producer(old), NodeId::ReplyQueue(owner)) if old == owner)
                    {
                        self.named_queues
                            .insert(queue.clone(), NodeId::ReplyQueue(client.name().clone()));
                    }
                }
            }
            ClientEvent::Removed => drop(self.clients.remove(client)),
            ClientEvent::Disconnected if !self.deleted.contains(client) => {
                self.clients.remove(client);
            }
            _ => {}
        }
    }

    fn queue(&mut self, queue: &Address) -> &mut QueueState {
        self.queues.entry(self.queue_node(queue)).or_default()
    }

    fn exchange_mut(&mut self, exchange: &Rc<Address>) -> &mut ExchangeState {
        let index = self.exchanges.iter().position(|(at, _)| at == exchange).unwrap_or_else(|| {
            self.exchanges.push((exchange.clone(), ExchangeState::default()));
            self.exchanges.len() - 1
        });
        &mut self.exchanges[index].1
    }

    fn put_at(&mut self, on: NodeId, message: &Message) {
        self.between_hops.entry((on, message.number)).or_default().push(message.clone());
    }

    /// Removes a message that waits at a node for its next hop. Returns false if it is not there.
    fn take_from(&mut self, from: NodeId, message: &Message) -> bool {
        let key = (from, message.number);
        let Some(copies) = self.between_hops.get_mut(&key) else { return false };
        copies.pop();
        if copies.is_empty() {
            self.between_hops.remove(&key);
        }
        true
    }
}
