//! What a consumer does with a message: in which slot, for how long, and how it ends.

use hopscope_broker::Address;
use hopscope_broker::amqp::method::{Ack, Nack, Reject};
use hopscope_broker::routing::headers;
use hopscope_broker::time::{Span, Time};
use rand::RngExt;

use super::{Acknowledgement, Consumer, HeldMessage};
use crate::scenario::attempt::attempt;
use crate::scenario::{Outcome, Rule};
use crate::sim::context::Context;
use crate::sim::environment::ClientTimer;
use crate::sim::event::{ClientEvent, Status};
use crate::sim::loops::ROUND_TIME;

/// The work on one message.
#[derive(Clone, Snapshot)]
pub(super) struct WorkItem {
    pub held: HeldMessage,
    pub since: Time,
    pub plan: Plan,
}

/// What follows the work, which is decided when the work begins.
#[derive(Clone, Copy, PartialEq, Snapshot)]
pub(super) enum Plan {
    End(Outcome),
    /// The messages of the rule with this index are published first.
    Republish(usize, Outcome),
    /// The message is a duplicate, and takes no time.
    Skip,
}

impl WorkItem {
    /// True if the outcome for this message is to hang.
    pub(super) fn hangs(&self) -> bool {
        self.plan == Plan::End(Outcome::Hang)
    }
}

impl Consumer {
    pub(super) fn has_free_slot(&self) -> bool {
        self.busy < self.config.concurrency
    }

    pub(super) fn receive(&mut self, context: &mut Context, held: HeldMessage) {
        if self.inbox.is_empty() && self.can_begin(&held) {
            return self.begin_work(context, held);
        }
        self.inbox.push_back(held);
        self.take_next(context);
    }

    /// An auto-acked message cannot be requeued, so even a consumer that stops works on it.
    fn can_begin(&self, held: &HeldMessage) -> bool {
        let is_leaving = self.is_channel_gone || self.channel.status == Status::Stopping;
        self.has_free_slot() && !self.is_hung && !(is_leaving && held.awaits_ack())
    }

    pub(super) fn take_next(&mut self, context: &mut Context) {
        while self.inbox.first().is_some_and(|(_, held)| self.can_begin(held))
            && let Some((_, held)) = self.inbox.pop_first()
        {
            self.begin_work(context, held);
        }
        if self.busy > 0 || self.is_hung {
            return;
        }
        self.end_silence(context);
        if self.channel.status == Status::Stopping {
            self.channel.set_status(context, Status::Stopped);
            self.close(context);
        }
    }

    /// Resumes polling and working. After a hang, the work on each message starts again.
    pub(super) fn resume_work(&mut self, context: &mut Context) {
        self.resume_polling(context);
        for slot in 0..self.slots.len() as u16 {
            if let Some(work) = &mut self.slots[usize::from(slot)]
                && !context.has_timer(ClientTimer::FinishWork(slot))
            {
                if work.hangs() {
                    work.plan = Plan::End(Outcome::Ack);
                }
                work.since = context.now();
                self.start_work_timer(context, slot);
            }
        }
        self.take_next(context);
    }

    fn begin_work(&mut self, context: &mut Context, held: HeldMessage) {
        let plan = self.plan(context, &held);
        let slot = self.slots.iter().position(Option::is_none).unwrap_or_else(|| {
            self.slots.push(None);
            self.slots.len() - 1
        });
        let work = self.slots[slot].insert(WorkItem { held, since: context.now(), plan });
        let slot = slot as u16;
        self.busy += 1;
        match plan {
            Plan::Skip => context.start_timer(ClientTimer::FinishWork(slot), Span::ZERO),
            Plan::End(Outcome::Hang) if self.config.concurrency == 1 => self.hang(context),
            // Only this slot hangs.
            Plan::End(Outcome::Hang) => {
                let (copy, nth) = (work.held.copy.clone(), self.begun);
                context.report(ClientEvent::Working { copy, until: Time::NEVER, nth, slot });
            }
            _ => self.start_work_timer(context, slot),
        }
    }

    fn plan(&mut self, context: &mut Context, held: &HeldMessage) -> Plan {
        if self.config.skip_duplicates && self.seen.contains(&held.copy.message) {
            return Plan::Skip;
        }
        self.begun = self.begun.saturating_add(1);
        let mut rules = self.config.rules.iter().enumerate();
        match rules.find(|(_, rule)| self.matches(context, rule, held)) {
            None => Plan::End(self.config.outcome),
            Some((_, rule)) if rule.publish.is_empty() || rule.outcome == Outcome::Hang => {
                Plan::End(rule.outcome)
            }
            Some((index, rule)) => Plan::Republish(index, rule.outcome),
        }
    }

    fn matches(&self, context: &mut Context, rule: &Rule, held: &HeldMessage) -> bool {
        let (copy, message) = (&held.copy, &held.copy.message);
        rule.key.as_ref().is_none_or(|key| *key == message.key)
            && rule.body.as_ref().is_none_or(|part| message.content.body.text().contains(&**part))
            && rule.headers.iter().all(|(name, wanted)| {
                headers::is_met(wanted, copy.content().properties.headers.get(name))
            })
            && rule.redelivered.is_none_or(|redelivered| redelivered == copy.is_redelivered())
            && rule.nth.is_none_or(|wanted| wanted == self.begun)
            && rule.attempt.is_none_or(|least| {
                attempt(copy, context.queue_name(held.queue)) >= u64::from(least)
            })
            && rule.chance.is_none_or(|chance| context.random().random_bool(chance))
    }

    fn start_work_timer(&self, context: &mut Context, slot: u16) {
        let Some(work) = &self.slots[usize::from(slot)] else { return };
        let copy = &work.held.copy;
        let mut takes = self.config.work.draw(&copy.message.content.body, context.random());
        if self.is_looping && takes.is_zero() {
            takes = ROUND_TIME;
            context.count_delayed_round();
        }
        context.start_timer(ClientTimer::FinishWork(slot), takes);
        if context.detail().work {
            let (until, nth) = (context.now() + takes, self.begun);
            context.report(ClientEvent::Working { copy: copy.clone(), until, nth, slot });
        }
        self.fall_silent(context);
    }

    pub(crate) fn finish_work(&mut self, context: &mut Context, slot: u16) {
        let Some(WorkItem { held, plan, .. }) = self.slots[usize::from(slot)].take() else {
            return;
        };
        let outcome = match plan {
            Plan::End(outcome) if outcome.is_ack() && self.is_failing => {
                self.config.failure_outcome()
            }
            Plan::End(outcome) | Plan::Republish(_, outcome) => outcome,
            Plan::Skip => Outcome::Ack,
        };
        if let Plan::Republish(rule, _) = plan
            && self.config.rules.get(rule).is_some_and(|rule| !rule.publish.is_empty())
        {
            let queue = context.queue_name(held.queue).clone();
            self.publish_for_rule(context, rule, &held.copy, &queue);
        }
        if outcome == Outcome::Crash {
            self.slots[usize::from(slot)] = Some(WorkItem { held, plan, since: context.now() });
            return self.terminate(context, Status::Crashed);
        }
        self.busy -= 1;
        held.release(context);
        if plan == Plan::Skip {
            self.counts.skipped += 1;
            context.report(ClientEvent::Skipped(held.copy.clone()));
        } else if outcome.is_ack() {
            self.counts.done += 1;
            if let Plan::End(_) = plan {
                self.complete(context, &held);
            }
        }
        let is_rejected = !outcome.is_ack() && held.awaits_ack();
        let is_loop = context.detect_loop(held.queue, &held.copy, is_rejected);
        let looping = (is_loop && !self.is_looping).then(|| held.copy.message.clone());
        self.settle(context, held, outcome);
        if let Some(message) = looping {
            self.is_looping = true;
            context.report(ClientEvent::Looping(message));
        }
        if let Some(delay) = self.reconnect_after.take() {
            context.start_timer(ClientTimer::Connect, delay);
        }
        self.take_next(context);
    }

    /// The work has succeeded.
    fn complete(&mut self, context: &mut Context, held: &HeldMessage) {
        if self.config.skip_duplicates {
            self.seen.insert(&held.copy.message);
        }
        self.publish_results(context, &held.copy.message);
    }

    /// Tells the broker the outcome, if it waits for one and can still be told.
    fn settle(&mut self, context: &mut Context, held: HeldMessage, outcome: Outcome) {
        let HeldMessage { copy, ack, queue } = held;
        let delivery_tag = match ack {
            Acknowledgement::Tag(tag) => tag,
            Acknowledgement::Automatic if outcome.is_ack() => {
                if context.detail().ends {
                    context.report(ClientEvent::Finished(copy));
                }
                return;
            }
            Acknowledgement::Automatic => return context.report(ClientEvent::Dropped(copy)),
            Acknowledgement::Impossible => {
                let queue = Address::new(&self.config.vhost, context.queue_name(queue));
                return context.report(ClientEvent::Unsettled {
                    copy,
                    queue,
                    is_done: outcome.is_ack(),
                });
            }
        };
        match outcome {
            Outcome::Ack => self.send(context, Ack { delivery_tag, multiple: false }),
            Outcome::AckTwice => {
                let ack = Ack { delivery_tag, multiple: false };
                self.send(context, ack.clone()) && {
                    context.report(ClientEvent::AckingAgain(copy));
                    self.send(context, ack)
                }
            }
            Outcome::Nack => {
                self.send(context, Nack { delivery_tag, multiple: false, requeue: true })
            }
            _ => self.send(context, Reject { delivery_tag, requeue: outcome == Outcome::Requeue }),
        };
    }
}
