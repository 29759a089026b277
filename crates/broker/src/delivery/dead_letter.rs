//! Dead-letters a copy that was rejected, has expired or did not fit, or records its loss.

use super::origin::Origin;
use crate::amqp::Name;
use crate::flows::Passage;
use crate::ids::{ExchangeId, QueueId};
use crate::message::DeadLetter;
use crate::time::Time;
use crate::{Broker, DeathReason, Event, Limit, Loss, LostAt, Message, MessageCopy};

/// How many dead letters one dead letter may cause at one instant, before the run counts as
/// overloaded. Queues that dead-letter to each other through a fanout can multiply them for ever.
const MAX_CASCADE: usize = 10_000;

impl Broker {
    /// Dead-letters a copy that is not in the backlog. Without a dead-letter exchange, the copy is
    /// lost.
    pub(crate) fn dead_letter(&mut self, id: QueueId, copy: MessageCopy, reason: DeathReason) {
        if self.is_overloaded() {
            return self.load.release(&copy.message);
        }
        let queue = &self.queues[&id];
        if queue.settings.at_least_once {
            return self.hold_dead_letter(id, copy, reason);
        }
        if queue.settings.dead_letter_exchange.is_none() {
            return self.lose(id, copy, Loss::Died(reason));
        }
        let Some((exchange, name)) = self.dead_letter_exchange(id) else {
            return self.lose(id, copy, Loss::MissingDeadLetterExchange);
        };
        self.load.release(&copy.message);
        self.record_dead_letter(id, &copy, &name, reason);
        let message = self.make_dead_letter(id, copy, name, reason, self.now);
        self.load.hold(&message);
        self.dead_letters.push_back(DeadLetter { exchange, message, reason });
    }

    /// The queue's dead-letter exchange with its name, if that exists.
    pub(super) fn dead_letter_exchange(&self, id: QueueId) -> Option<(ExchangeId, Name)> {
        let queue = &self.queues[&id];
        let name = queue.settings.dead_letter_exchange.as_ref()?;
        let exchange = self.exchanges.resolve(&queue.address, name, &queue.dead_letter_exchange)?;
        Some((exchange, name.clone()))
    }

    pub(super) fn record_dead_letter(
        &mut self,
        id: QueueId,
        copy: &MessageCopy,
        exchange: &Name,
        why: DeathReason,
    ) {
        self.count_passage(Passage::DeadLettered(id));
        if self.detail.ends {
            let (queue, copy) = (self.queues[&id].address.clone(), copy.clone());
            self.events.push(Event::DeadLettered { queue, copy, exchange: exchange.clone(), why });
        }
    }

    /// The message that a copy becomes in the dead-letter exchange. Its headers are copied only if
    /// something else has them too.
    pub(super) fn make_dead_letter(
        &self,
        id: QueueId,
        MessageCopy { id: copy, mut message, returns, failures, .. }: MessageCopy,
        exchange: Name,
        reason: DeathReason,
        died: Time,
    ) -> Message {
        let (queue, data) = (&self.queues[&id], message.data_mut());
        data.add_death(&queue.address.name, reason, self.started.timestamp_of(died));
        (data.exchange, data.failures) = (exchange, failures);
        if reason == DeathReason::Rejected || returns > 0 {
            data.dead_copy = copy;
        }
        if let Some(key) = &queue.settings.dead_letter_key {
            let extras = data.extras.get_or_insert_default();
            (data.key, extras.cc, extras.bcc) = (key.clone(), Vec::new(), Vec::new());
        }
        message
    }

    pub(crate) fn lose(&mut self, id: QueueId, copy: MessageCopy, why: Loss) {
        self.lose_at(LostAt::Queue(self.queues[&id].address.clone(), copy), why);
    }

    pub(crate) fn lose_at(&mut self, place: LostAt, why: Loss) {
        if let LostAt::Queue(_, copy) = &place {
            self.load.release(&copy.message);
        }
        self.events.push(Event::Lost { place, why });
    }

    /// Routes the pending dead letters. RabbitMQ's queues are separate processes, so a dead letter
    /// arrives only after the work that caused it is done.
    #[inline]
    pub(crate) fn route_dead_letters(&mut self) {
        if !self.dead_letters.is_empty() || !self.forwarding.is_idle() {
            self.route_pending_dead_letters();
        }
    }

    #[inline(never)]
    fn route_pending_dead_letters(&mut self) {
        let mut allowed = MAX_CASCADE + 10 * self.dead_letters.len();
        while self.route_next_dead_letter() || self.forward_next() {
            self.load.check_step(self.events.len().max(self.frames.len()));
            allowed = allowed.saturating_sub(1);
            if allowed == 0 {
                self.load.exceed(Limit::Step);
            }
        }
        self.resume_forwarding();
    }

    /// Returns false if no dead letter is pending.
    fn route_next_dead_letter(&mut self) -> bool {
        let Some(DeadLetter { exchange, message, reason }) = self.dead_letters.pop_front() else {
            return false;
        };
        self.load.release(&message);
        if let Some(found) = self.exchanges.by_id(exchange).filter(|_| !self.is_overloaded()) {
            let (address, route) = (found.address.clone(), self.route_from(exchange, &message));
            self.enqueue_on_route(&address, route, &message, Origin::DeadLetter(reason));
        }
        true
    }
}
