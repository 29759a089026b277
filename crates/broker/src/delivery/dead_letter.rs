//! Dead-letters a copy that was rejected, has expired or did not fit, or records its loss.

use std::rc::Rc;

use super::enqueue::Origin;
use crate::amqp::{Name, Table, Value};
use crate::flows::Passage;
use crate::ids::{ExchangeId, QueueId};
use crate::message::{DeadLetter, Death, Extras, header_bytes};
use crate::time::Time;
use crate::{Broker, DeathReason, Event, Limit, Loss, LostAt, Message, MessageCopy};

/// How many dead letters one dead letter may cause at one instant, before the run counts as
/// overloaded. Queues that dead-letter to each other through a fanout can multiply them for ever.
const MAX_CASCADE: usize = 10_000;
/// The memory of a first death's headers. A dead letter's weight already accounts for it.
const FIRST_DEATH_BYTES: u32 = 1900;
const SUMMARIES: [&str; 6] = [
    "x-first-death-exchange",
    "x-first-death-queue",
    "x-first-death-reason",
    "x-last-death-exchange",
    "x-last-death-queue",
    "x-last-death-reason",
];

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
        let Some((exchange, message)) = self.make_dead_letter(id, &copy, reason, self.now) else {
            return self.lose(id, copy, Loss::MissingDeadLetterExchange);
        };
        let (queue, name, message) =
            (queue.address.clone(), message.exchange.clone(), Rc::new(message));
        self.load.release(&copy.message);
        self.load.hold(&message);
        self.count_passage(Passage::DeadLettered(id));
        self.events.push(Event::DeadLettered { queue, copy, exchange: name, why: reason });
        self.dead_letters.push_back(DeadLetter { exchange, message, reason });
    }

    /// The queue's dead-letter exchange, if that exists, and the message that a copy becomes there.
    pub(super) fn make_dead_letter(
        &self,
        id: QueueId,
        copy: &MessageCopy,
        reason: DeathReason,
        died: Time,
    ) -> Option<(ExchangeId, Message)> {
        let queue = &self.queues[&id];
        let name = queue.settings.dead_letter_exchange.as_ref()?;
        let exchange = self.exchanges.resolve(&queue.address, name, &queue.dead_letter_exchange)?;
        let mut message =
            copy.message.after_death(&queue.address.name, reason, self.started.timestamp_of(died));
        (message.exchange, message.failures) = (name.clone(), copy.failures);
        if reason == DeathReason::Rejected || copy.returns > 0 {
            message.dead_copy = copy.id;
        }
        if let Some(key) = &queue.settings.dead_letter_key {
            let extras = message.extras.get_or_insert_default();
            (message.key, extras.cc, extras.bcc) = (key.clone(), Vec::new(), Vec::new());
        }
        Some((exchange, message))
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

impl Message {
    /// The message with this death added to its headers, and without its expiration.
    fn after_death(&self, queue: &Name, reason: DeathReason, timestamp: u64) -> Message {
        let mut dead = Message { ttl: None, ..self.clone() };
        let Extras { cc, deaths, .. } = &mut **dead.extras.get_or_insert_default();
        let same = deaths.iter().position(|death| death.queue == *queue && death.reason == reason);
        let mut death = same.map(|index| deaths.remove(index)).unwrap_or_else(|| Death {
            queue: queue.clone(),
            reason,
            count: 0,
            first_time: timestamp,
            exchange: self.exchange.clone(),
            keys: std::iter::once(&self.key).chain(&*cc).cloned().collect(),
            ttl: self.ttl,
        });
        death.count += 1;
        let entry = death.header();
        deaths.insert(0, death);

        let properties = &mut Rc::make_mut(&mut dead.content).properties;
        properties.expiration = None;
        let is_first = self.deaths().is_empty();
        let summaries: &[&str] = if is_first { &SUMMARIES } else { &SUMMARIES[3..] };
        let values =
            [Value::Text(self.exchange.clone()), Value::Text(queue.clone()), reason.name().into()];
        let summary = summaries.iter().zip(values.iter().cycle());
        properties.headers.reserve(summaries.len() + 1);
        properties.headers.extend(summary.map(|(&name, value)| (name.into(), value.clone())));
        match properties.headers.get_mut("x-death") {
            // What a publisher has put there is replaced.
            Some(Value::List(entries)) if !is_first => {
                same.into_iter().for_each(|index| drop(entries.remove(index)));
                entries.insert(0, entry);
            }
            _ => drop(properties.headers.insert("x-death".into(), Value::List(vec![entry]))),
        }
        dead.header_bytes = header_bytes(&properties.headers).saturating_sub(FIRST_DEATH_BYTES);
        dead
    }

    /// True if the message died in this queue before, and no consumer has rejected it since.
    pub(crate) fn would_cycle(&self, queue: &Name) -> bool {
        let mut automatic =
            self.deaths().iter().take_while(|death| death.reason != DeathReason::Rejected);
        automatic.any(|death| death.queue == *queue)
    }
}

impl Death {
    fn header(&self) -> Value {
        let mut table = Table::from([
            ("count".into(), Value::long(self.count)),
            ("reason".into(), self.reason.name().into()),
            ("queue".into(), Value::Text(self.queue.clone())),
            ("time".into(), Value::Timestamp(self.first_time)),
            ("exchange".into(), Value::Text(self.exchange.clone())),
            ("routing-keys".into(), Value::text_list(&self.keys)),
        ]);
        if let Some(ttl) = self.ttl {
            table.shift_insert(
                0,
                "original-expiration".into(),
                ttl.as_millis().to_string().as_str().into(),
            );
        }
        Value::Table(table)
    }
}
