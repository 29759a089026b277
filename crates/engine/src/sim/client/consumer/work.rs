//! What a consumer does with a message: how long it takes, and how it ends.

use std::rc::Rc;

use hopscope_broker::amqp::method::{Ack, Nack, Publish, Reject};
use hopscope_broker::amqp::{Content, Properties};
use hopscope_broker::routing::headers;
use hopscope_broker::time::Span;
use hopscope_broker::{Message, MessageCopy};
use rand::RngExt;

use super::{Consumer, HeldMessage};
use crate::scenario::{Outcome, Rule, Work};
use crate::sim::context::Context;
use crate::sim::environment::ClientTimer;
use crate::sim::event::{ClientEvent, Status};
use crate::sim::loops::ROUND_TIME;

impl Consumer {
    pub(super) fn receive(&mut self, context: &mut Context, held: HeldMessage) {
        let is_free = self.current.is_none() && !self.is_hung && self.inbox.is_empty();
        if is_free && self.channel.status != Status::Stopping {
            return self.begin_work(context, held);
        }
        self.inbox.push_back(held);
        self.take_next(context);
    }

    pub(super) fn take_next(&mut self, context: &mut Context) {
        if self.current.is_some() || self.is_hung {
            return;
        }
        let is_stopping = self.channel.status == Status::Stopping;
        // An auto-acked message cannot be requeued, so a stopping consumer finishes it.
        let can_begin =
            self.inbox.first().is_some_and(|(_, held)| !is_stopping || held.delivery_tag.is_none());
        if can_begin && let Some((_, held)) = self.inbox.pop_first() {
            self.begin_work(context, held);
        } else if is_stopping {
            self.channel.set_status(context, Status::Stopped);
            self.close(context);
        }
    }

    /// Resumes polling and working. After a hang, work on the current message starts again.
    pub(super) fn resume_work(&mut self, context: &mut Context) {
        if self.config.poll.is_some()
            && self.channel.is_open()
            && !context.has_timer(ClientTimer::Poll)
        {
            context.start_timer(ClientTimer::Poll, Span::ZERO);
        }
        if self.current.is_some() && !context.has_timer(ClientTimer::FinishWork) {
            self.outcome = Outcome::Ack;
            self.start_work_timer(context);
        }
        self.take_next(context);
    }

    fn begin_work(&mut self, context: &mut Context, held: HeldMessage) {
        self.begun = self.begun.saturating_add(1);
        let HeldMessage { copy, .. } = self.current.insert(held);
        let rule =
            self.config.rules.iter().find(|rule| rule_matches(rule, copy, self.begun, context));
        self.outcome = rule.map_or(self.config.outcome, |rule| rule.outcome);
        if self.outcome == Outcome::Hang {
            self.hang(context);
        } else {
            self.start_work_timer(context);
        }
    }

    fn start_work_timer(&self, context: &mut Context) {
        let Some(HeldMessage { copy, .. }) = &self.current else { return };
        let mut takes = match self.config.work {
            Work::Fixed(span) => span,
            Work::Random(least, most) => {
                Span::micros(context.random().random_range(least.as_micros()..=most.as_micros()))
            }
            Work::FromBody => Work::of_body(&copy.message.content.body.text()),
        };
        if self.is_looping && takes.is_zero() {
            takes = ROUND_TIME;
            context.count_delayed_round();
        }
        context.start_timer(ClientTimer::FinishWork, takes);
        let (until, nth) = (context.now() + takes, self.begun);
        context.report_routine(|| ClientEvent::Working { copy: copy.clone(), until, nth });
    }

    pub(crate) fn finish_work(&mut self, context: &mut Context) {
        let outcome = if self.is_failing && self.outcome == Outcome::Ack {
            self.config.failure_outcome()
        } else {
            self.outcome
        };
        if outcome == Outcome::Crash {
            return self.terminate(context, Status::Crashed);
        }
        let Some(held) = self.current.take() else { return };
        held.release(context);
        let HeldMessage { copy, delivery_tag } = held;
        if outcome == Outcome::Ack {
            self.counts.done += 1;
            self.publish_results(context, &copy.message);
        }
        let is_rejected = outcome != Outcome::Ack && delivery_tag.is_some();
        let is_loop =
            self.queue_number.is_some_and(|queue| context.detect_loop(queue, &copy, is_rejected));
        let looping = (is_loop && !self.is_looping).then(|| copy.message.clone());
        match (delivery_tag, outcome) {
            (None, Outcome::Ack) => context.report_routine(|| ClientEvent::Finished(copy)),
            (None, _) => context.report(ClientEvent::Dropped(copy)),
            (Some(delivery_tag), Outcome::Ack) => {
                self.channel.send(context, Ack { delivery_tag, multiple: false });
            }
            (Some(delivery_tag), Outcome::Nack) => {
                self.channel.send(context, Nack { delivery_tag, multiple: false, requeue: true });
            }
            (Some(delivery_tag), _) => {
                self.channel
                    .send(context, Reject { delivery_tag, requeue: outcome == Outcome::Requeue });
            }
        }
        if let Some(message) = looping {
            self.is_looping = true;
            context.report(ClientEvent::Looping(message));
        }
        self.take_next(context);
    }

    /// Sends the `publish` entries and the RPC reply. An entry without a key or a body takes it
    /// from `cause`.
    fn publish_results(&mut self, context: &mut Context, cause: &Message) {
        let onward = self.config.publish.iter().zip(&mut self.results).map(|(message, last)| {
            if message.body.is_none() && !last.body.is_shared_with(&cause.content.body) {
                Rc::make_mut(last).body = cause.content.body.clone();
            }
            let content = last.clone();
            let routing_key = message.key.as_ref().unwrap_or(&cause.key).clone();
            Publish {
                routing_key,
                ..message.publish(message.exchange.clone().unwrap_or_default(), content)
            }
        });
        let request = &cause.content.properties;
        let reply =
            self.config.reply.zip(request.reply_to.clone()).map(|(function, routing_key)| {
                let properties = Properties {
                    correlation_id: request.correlation_id.clone(),
                    ..Properties::default()
                };
                let body = context.reply_body(&function.compute(&cause.content.body.text())).into();
                let content = Rc::new(Content { properties, body });
                Publish { routing_key, content, ..Publish::default() }
            });
        for publish in onward.chain(reply) {
            if !self.channel.send(context, publish) && !self.channel.is_open() {
                context.report(ClientEvent::NotSent);
            }
        }
    }
}

fn rule_matches(rule: &Rule, copy: &MessageCopy, nth: u32, context: &mut Context) -> bool {
    let message = &copy.message;
    rule.key.as_ref().is_none_or(|key| *key == message.key)
        && rule.body.as_ref().is_none_or(|part| message.content.body.text().contains(&**part))
        && rule.headers.iter().all(|(name, wanted)| {
            headers::is_met(wanted, copy.content().properties.headers.get(name))
        })
        && rule.redelivered.is_none_or(|redelivered| redelivered == copy.is_redelivered())
        && rule.nth.is_none_or(|wanted| wanted == nth)
        && rule.chance.is_none_or(|chance| context.random().random_bool(chance))
}
