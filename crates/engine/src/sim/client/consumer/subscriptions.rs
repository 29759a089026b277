//! How a consumer gets messages from its queues: it subscribes to each, or polls them in turn.

use hopscope_broker::amqp::Name;
use hopscope_broker::amqp::method::{Cancel, Consume, Get, Qos};
use hopscope_broker::time::Span;

use super::Consumer;
use crate::scenario;
use crate::sim::context::Context;
use crate::sim::environment::ClientTimer;
use crate::sim::event::{ClientEvent, Status};
use crate::sim::loops::QueueNumber;

/// One of the consumer's queues.
#[derive(Clone, Snapshot)]
pub(super) struct Source {
    pub queue: QueueNumber,
    /// Each consumer has a channel to itself, so its tags need only differ from each other.
    tag: Name,
    is_cancelled: bool,
}

pub(super) fn sources(context: &mut Context, config: &scenario::Consumer) -> Vec<Source> {
    let source = |(subscription, number): (&scenario::Subscription, usize)| Source {
        queue: context.queue_number(&subscription.name),
        tag: if number == 1 { "work".into() } else { format!("work-{number}").into() },
        is_cancelled: false,
    };
    config.queues.iter().zip(1..).map(source).collect()
}

impl Consumer {
    pub(super) fn subscribe(&mut self, context: &mut Context) {
        let scenario::Consumer { auto_ack: no_ack, exclusive, .. } = *self.config;
        let mut in_effect = Qos::default();
        for (subscription, source) in self.config.queues.iter().zip(&mut self.sources) {
            let qos = self.config.qos(subscription);
            if std::mem::replace(&mut in_effect, qos.clone()) != qos {
                self.channel.send(context, qos);
            }
            source.is_cancelled = false;
            let (queue, consumer_tag) = (subscription.name.clone(), source.tag.clone());
            let arguments = self.config.consume_arguments();
            let consume = Consume { queue, consumer_tag, no_ack, exclusive, arguments };
            // A refusal closes the channel, and so takes back what the earlier queues have delivered.
            self.is_channel_gone = !self.channel.send(context, consume);
        }
    }

    pub(super) fn unsubscribe(&self, context: &mut Context) {
        for source in &self.sources {
            self.channel.send(context, Cancel { consumer_tag: source.tag.clone() });
        }
    }

    /// The index of the queue that a delivery with this tag is from.
    pub(super) fn source_of(&self, tag: &Name) -> usize {
        match &self.sources[..] {
            [_] => 0,
            sources => sources.iter().position(|source| source.tag == *tag).unwrap_or(0),
        }
    }

    /// The broker has ended one subscription. The others go on.
    pub(super) fn on_cancel(&mut self, context: &mut Context, consumer_tag: Name) {
        let cancelled = self.sources.iter_mut().filter(|source| source.tag == consumer_tag);
        cancelled.for_each(|source| source.is_cancelled = true);
        if self.sources.iter().all(|source| source.is_cancelled) {
            self.channel.set_status(context, Status::Cancelled);
        }
        // After a timeout, a late ack would otherwise bring deliveries for the old tag.
        if !context.broker_rules().channel_checks_ack_timeout {
            self.channel.send(context, Cancel { consumer_tag });
        }
        self.schedule_restart(context);
    }

    /// Sends `basic.get` for the next queue, unless the consumer is busy, and schedules the next
    /// poll. On a blocked connection no answer would come, so polling pauses.
    pub(crate) fn poll(&mut self, context: &mut Context) {
        let Some(every) = self.config.poll.filter(|_| !self.channel.is_blocked(context)) else {
            return;
        };
        if self.has_free_slot() && !self.sources.is_empty() {
            let next = self.polled.map_or(0, |index| (index + 1) % self.sources.len());
            self.polled = Some(next);
            let queue = self.config.queues[next].name.clone();
            self.channel.send(context, Get { queue, no_ack: self.config.auto_ack });
        }
        context.start_timer(ClientTimer::Poll, every);
        context.report(ClientEvent::WillPoll(context.now() + every));
    }

    pub(super) fn resume_polling(&self, context: &mut Context) {
        let may_poll = self.channel.is_open() && self.channel.status != Status::Stopping;
        if self.config.poll.is_some() && may_poll && !context.has_timer(ClientTimer::Poll) {
            context.start_timer(ClientTimer::Poll, Span::ZERO);
        }
    }
}
