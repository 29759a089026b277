//! What a consumer does with a message: how long it takes, and how it ends.

use std::rc::Rc;

use rand::RngExt;

use super::{Consumer, Held};
use crate::scenario::{Outcome, Rule, Work};
use crate::sim::loops::{Passing, ROUND_TIME};
use crate::sim::world::{Job, Task, World};
use crate::sim::{ClientEvent, Status, publication};
use hopscope_broker::amqp::method::{Ack, Publish, Reject};
use hopscope_broker::amqp::{Content, Properties};
use hopscope_broker::routing::headers;
use hopscope_broker::time::Span;
use hopscope_broker::{Message, MessageCopy};

impl Consumer {
    pub(super) fn receive(&mut self, world: &mut World, held: Held) {
        let is_free = self.current.is_none() && !self.is_hung && self.inbox.is_empty();
        if is_free && self.session.status != Status::Stopping {
            return self.begin_work(world, held);
        }
        self.inbox.push_back(held);
        self.take_next(world);
    }

    pub(super) fn take_next(&mut self, world: &mut World) {
        if self.current.is_some() || self.is_hung {
            return;
        }
        let is_stopping = self.session.status == Status::Stopping;
        // What was auto-acked cannot be given back, so a stopping consumer finishes it.
        let can_begin =
            self.inbox.front().is_some_and(|held| !is_stopping || held.delivery_tag.is_none());
        if can_begin && let Some(held) = self.inbox.pop_front() {
            self.begin_work(world, held);
        } else if is_stopping {
            self.session.set_status(world, Status::Stopped);
            self.leave(world);
        }
    }

    /// After a hang, the message in hand is begun afresh.
    pub(super) fn resume_work(&mut self, world: &mut World) {
        let is_planned =
            |world: &World, job| world.agenda.due(Task::Client(job, self.session.id)).is_some();
        if self.plan.poll.is_some() && self.session.is_open() && !is_planned(world, Job::Poll) {
            self.session.plan_in(world, Job::Poll, Span::ZERO);
        }
        if self.current.is_some() && !is_planned(world, Job::FinishWork) {
            self.outcome = Outcome::Ack;
            self.start_clock(world);
        }
        self.take_next(world);
    }

    fn begin_work(&mut self, world: &mut World, held: Held) {
        self.begun = self.begun.saturating_add(1);
        let Held { copy, .. } = self.current.insert(held);
        let rule = self.plan.rules.iter().find(|rule| fits(rule, copy, self.begun, world));
        self.outcome = rule.map_or(self.plan.outcome, |rule| rule.outcome);
        if self.outcome == Outcome::Hang {
            self.hang(world);
        } else {
            self.start_clock(world);
        }
    }

    fn start_clock(&self, world: &mut World) {
        let Some(Held { copy, .. }) = &self.current else { return };
        let mut takes = match self.plan.work {
            Work::Fixed(span) => span,
            Work::Random(least, most) => {
                Span::micros(world.random.random_range(least.as_micros()..=most.as_micros()))
            }
            Work::FromBody => Work::of_body(&copy.message.content.body),
        };
        if self.is_looping && takes.is_zero() {
            takes = ROUND_TIME;
            world.loops.note_slowed_round(&self.plan.name);
        }
        self.session.plan_in(world, Job::FinishWork, takes);
        let (copy, until) = (copy.clone(), world.now + takes);
        self.session.report(world, ClientEvent::Working { copy, until, nth: self.begun });
    }

    pub fn finish_work(&mut self, world: &mut World) {
        let outcome = if self.is_failing && self.outcome == Outcome::Ack {
            Outcome::Reject
        } else {
            self.outcome
        };
        if outcome == Outcome::Crash {
            return self.die(world, Status::Crashed);
        }
        let Some(held) = self.current.take() else { return };
        held.release(world);
        let (Held { copy, delivery_tag }, first_child) = (held, world.broker.last_message() + 1);
        if outcome == Outcome::Ack {
            self.tally.done += 1;
            self.publish_results(world, &copy.message);
        }
        let children = first_child..world.broker.last_message() + 1;
        let is_given_back = outcome != Outcome::Ack && delivery_tag.is_some();
        let is_loop = self.plan.queue.as_ref().is_some_and(|queue| {
            let passing =
                Passing { consumer: self.session.id, queue, copy: &copy, children, is_given_back };
            (is_given_back || !passing.children.is_empty())
                && world.loops.note(passing, &mut world.broker.load)
        });
        let looping = (is_loop && !self.is_looping).then(|| copy.message.clone());
        match (delivery_tag, outcome) {
            (None, Outcome::Ack) => self.session.report(world, ClientEvent::Finished(copy)),
            (None, _) => self.session.report(world, ClientEvent::Dropped(copy)),
            (Some(delivery_tag), Outcome::Ack) => {
                self.session.speak(world, Ack { delivery_tag, multiple: false });
            }
            (Some(delivery_tag), _) => {
                self.session
                    .speak(world, Reject { delivery_tag, requeue: outcome == Outcome::Requeue });
            }
        }
        if let Some(message) = looping {
            self.is_looping = true;
            self.session.report(world, ClientEvent::Looping(message));
        }
        self.take_next(world);
    }

    /// A key or a body that is left out is taken from the message in hand.
    fn publish_results(&mut self, world: &mut World, cause: &Message) {
        let onward = self.plan.publish.iter().zip(&mut self.results).map(|(message, last)| {
            if message.body.is_none() && !Rc::ptr_eq(&last.body, &cause.content.body) {
                Rc::make_mut(last).body = cause.content.body.clone();
            }
            let content = last.clone();
            let routing_key = message.key.as_ref().unwrap_or(&cause.key).clone();
            Publish {
                routing_key,
                ..publication(message.exchange.clone().unwrap_or_default(), message, content)
            }
        });
        let request = &cause.content.properties;
        let reply = self.plan.reply.zip(request.reply_to.clone()).map(|(function, routing_key)| {
            let properties = Properties {
                correlation_id: request.correlation_id.clone(),
                ..Properties::default()
            };
            let body = world.reply_body(&function.compute(&cause.content.body));
            let content = Rc::new(Content { properties, body });
            Publish { routing_key, content, ..Publish::default() }
        });
        for publish in onward.chain(reply) {
            if !self.session.speak(world, publish) && !self.session.is_open() {
                self.session.report(world, ClientEvent::NotSent);
            }
        }
    }
}

fn fits(rule: &Rule, copy: &MessageCopy, nth: u32, world: &mut World) -> bool {
    let message = &copy.message;
    rule.key.as_ref().is_none_or(|key| *key == message.key)
        && rule.body.as_ref().is_none_or(|part| message.content.body.contains(&**part))
        && rule
            .headers
            .iter()
            .all(|(name, wanted)| headers::holds(wanted, message.headers().get(name)))
        && rule.redelivered.is_none_or(|redelivered| redelivered == copy.is_redelivered())
        && rule.nth.is_none_or(|wanted| wanted == nth)
        && rule.chance.is_none_or(|chance| world.random.random_bool(chance))
}
