//! At-least-once dead-lettering: a quorum queue keeps a dead letter until every queue that it is
//! routed to has taken it, and tries again every three minutes.

use std::rc::Rc;

use super::origin::Origin;
use crate::ids::{QueueId, Timer};
use crate::queue::{Admission, HeldDeadLetter, Trigger};
use crate::routing::Decision;
use crate::time::{Span, Time};
use crate::{Broker, DeathReason, Event, Hold, Loss, MessageCopy};

/// RabbitMQ's `dead_letter_worker_publisher_confirm_timeout`.
const RETRY_AFTER: Span = Span::seconds(180);
/// RabbitMQ's `dead_letter_worker_consumer_prefetch`. Later dead letters wait behind these.
const WINDOW: usize = 32;

/// The queues that have dead letters to pass on.
#[derive(Clone, Default, Snapshot)]
pub(crate) struct Forwarding {
    /// Those with work to do in this step. True if that includes retries.
    pending: Vec<(QueueId, bool)>,
    /// Those whose last retry, at this time, changed nothing. They have no timer until something
    /// else happens, so that a run can end.
    stalled: Vec<(QueueId, Time)>,
}

impl Forwarding {
    pub(super) fn is_idle(&self) -> bool {
        self.pending.is_empty() && self.stalled.is_empty()
    }
}

impl Broker {
    pub(super) fn hold_dead_letter(&mut self, id: QueueId, copy: MessageCopy, reason: DeathReason) {
        let (died, retry, taken_by) = (self.now, None, Vec::new());
        let letter = HeldDeadLetter { copy, reason, died, retry, taken_by, is_reported: false };
        self.queue_mut(id).held.add_dead_letter(letter);
        if self.forwarding.pending.last() != Some(&(id, false)) {
            self.forwarding.pending.push((id, false));
        }
    }

    /// A new policy makes the queue try again at once, or drop its dead letters.
    pub(crate) fn apply_policy_to_dead_letters(&mut self, id: QueueId) {
        let queue = self.queue_mut(id);
        if queue.settings.at_least_once {
            return self.forwarding.pending.push((id, true));
        }
        for copy in queue.held.take_dead_letters().collect::<Vec<_>>() {
            self.lose(id, copy, Loss::StrategyChanged);
        }
    }

    /// After a restart, the queue no longer knows who has taken which dead letter.
    pub(crate) fn restart_forwarding(&mut self, id: QueueId) {
        if !self.queues[&id].settings.at_least_once {
            return;
        }
        for key in self.window(id) {
            if let Some(letter) = self.queue_mut(id).held.dead_letter_mut(key) {
                (letter.retry, letter.taken_by) = (None, Vec::new());
            }
        }
        self.forwarding.pending.push((id, false));
    }

    /// Does the work of one pending queue. Returns false if there is none.
    pub(super) fn forward_next(&mut self) -> bool {
        if self.forwarding.pending.is_empty() {
            return false;
        }
        let (id, is_retry) = self.forwarding.pending.remove(0);
        self.forward(id, is_retry);
        true
    }

    /// Gives the stalled queues their timers back, as a retry may now succeed.
    pub(super) fn resume_forwarding(&mut self) {
        while let Some((id, last)) = self.forwarding.stalled.pop() {
            let due = self.queues.contains_key(&id).then(|| last.next_tick(RETRY_AFTER, self.now));
            self.timers.set(Timer::DeadLetterRetry(id), due);
        }
    }

    pub(super) fn retry_dead_letters(&mut self, id: QueueId) {
        let letters = self.queues[&id].held.dead_letters().values();
        let are_all_due = letters.take(WINDOW).all(|letter| letter.retry <= Some(self.now));
        if self.forward(id, true) {
            self.route_dead_letters();
        } else if are_all_due && self.timers.set(Timer::DeadLetterRetry(id), None).is_some() {
            self.forwarding.stalled.push((id, self.now));
        }
    }

    /// The keys of the dead letters that the queue is working on.
    fn window(&self, id: QueueId) -> Vec<u64> {
        let letters = self.queues.get(&id).into_iter().flat_map(|it| it.held.dead_letters().iter());
        letters.take(WINDOW).map(|(key, _)| *key).collect()
    }

    /// Sends the dead letters that are new or, for a retry, due. Returns true if any was taken.
    fn forward(&mut self, id: QueueId, is_retry: bool) -> bool {
        let (mut was_taken, mut last) = (false, None);
        while let Some(queue) = self.queues.get(&id).filter(|_| !self.is_overloaded()) {
            let is_due = |(key, letter): &(&u64, &HeldDeadLetter)| {
                Some(**key) > last && letter.retry.is_none_or(|at| is_retry && at <= self.now)
            };
            let next = queue.held.dead_letters().iter().take(WINDOW).find(is_due);
            let Some((key, letter)) = next.map(|(key, it)| (*key, it.clone())) else { break };
            was_taken |= self.send_dead_letter(id, key, letter);
            last = Some(key);
        }
        if self.queues.contains_key(&id) {
            self.report_held(id);
            let (timer, is_done) = (Timer::DeadLetterRetry(id), self.window(id).is_empty());
            let due = self.timers.due(timer).unwrap_or(self.now + RETRY_AFTER);
            self.timers.set(timer, (!is_done).then_some(due));
            self.dispatch(id, Trigger::Capacity);
        }
        was_taken
    }

    /// Sends a dead letter to the queues that lack it and have room. Returns true if there were any.
    fn send_dead_letter(&mut self, id: QueueId, key: u64, mut letter: HeldDeadLetter) -> bool {
        let (now, queue) = (self.now, &self.queues[&id]);
        let (address, publisher) = (queue.address.clone(), queue.publisher);
        letter.retry = Some(now);
        let Some((exchange, name)) = self.dead_letter_exchange(id) else {
            self.update_dead_letter(id, key, letter);
            return false;
        };
        let (copy, why) = (letter.copy.clone(), letter.reason);
        let message = self.make_dead_letter(id, copy.clone(), name, why, letter.died);
        let taken_before = letter.taken_by.len();
        let (mut route, origin) = (self.route_from(exchange, &message), Origin::DeadLetter(why));
        let (is_unroutable, mut is_refused) = (route.is_unroutable(), false);
        for step in &mut route.steps {
            let Decision::Matched(matches) = &mut step.decision else { continue };
            for found in matches {
                let Some(target) = self.queue_matched(&address, found) else { continue };
                let name = &found.destination;
                found.is_repeat = letter.taken_by.contains(name) || origin.cycles(&message, name);
                if !found.is_repeat {
                    let admission = self.queue_mut(target).admit(&message, Some(publisher));
                    found.is_repeat = admission == Admission::Refuse;
                    is_refused |= found.is_repeat;
                    letter.taken_by.extend((!found.is_repeat).then(|| name.clone()));
                }
            }
        }
        // RabbitMQ also gives up on a dead letter that some queue took, once it has no route left.
        let is_sent = letter.taken_by.len() > taken_before || is_unroutable && taken_before > 0;
        if is_sent && !is_refused {
            self.queue_mut(id).held.remove_dead_letter(key);
            self.load.release(&copy.message);
        } else {
            letter.retry = Some(if is_refused { now + RETRY_AFTER } else { now });
            letter.is_reported |= is_sent;
            self.update_dead_letter(id, key, letter);
        }
        if !is_sent {
            return false;
        }
        self.record_dead_letter(id, &copy, &message.exchange, why);
        self.enqueue_on_route(
            &Rc::new(address.with_name(&message.exchange)),
            route,
            &message,
            origin,
        );
        if is_refused {
            self.events.push(Event::Held { queue: address, copy, why: Hold::DeadLetter(why) });
        }
        self.load.check_step(self.events.len().max(self.frames.len()));
        true
    }

    fn update_dead_letter(&mut self, id: QueueId, key: u64, letter: HeldDeadLetter) {
        if let Some(held) = self.queue_mut(id).held.dead_letter_mut(key) {
            *held = letter;
        }
    }

    /// Records an event for each new dead letter that has stayed behind.
    fn report_held(&mut self, id: QueueId) {
        let Some(queue) = self.queues.get_mut(&id) else { return };
        let letters = queue.held.dead_letters();
        // Behind the window, the new ones are the last ones.
        let behind = letters.iter().rev().take(letters.len().saturating_sub(WINDOW));
        let behind = behind.take_while(|(_, letter)| !letter.is_reported).map(|(key, _)| *key);
        let window: Vec<_> = letters.iter().take(WINDOW).map(|(key, _)| *key).collect();
        let keys: Vec<_> = behind.chain(window.into_iter().rev()).collect();
        for key in keys.into_iter().rev() {
            let Some(letter) = queue.held.dead_letter_mut(key).filter(|it| !it.is_reported) else {
                continue;
            };
            letter.is_reported = true;
            let (copy, why) = (letter.copy.clone(), Hold::DeadLetter(letter.reason));
            self.events.push(Event::Held { queue: queue.address.clone(), copy, why });
        }
    }
}
