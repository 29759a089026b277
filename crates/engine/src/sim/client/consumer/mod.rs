//! A scripted consumer: how it starts, subscribes or polls, stops and dies.

mod work;

use std::rc::Rc;

use hopscope_broker::amqp::method::{Cancel, Consume, Get, Qos};
use hopscope_broker::amqp::{AmqpError, Content, Method, Name};
use hopscope_broker::time::Span;
use hopscope_broker::{Frame, MessageCopy};

use super::channel::ClientChannel;
use crate::scenario::{self, Outcome};
use crate::sim::connections::Endpoint;
use crate::sim::context::Context;
use crate::sim::environment::ClientTimer;
use crate::sim::event::{ClientEvent, Status};
use crate::sim::loops::QueueNumber;

/// Each consumer has a channel to itself, so one tag serves all.
const TAG: &str = "work";

#[derive(Clone)]
pub(crate) struct Consumer {
    pub(super) channel: ClientChannel,
    pub config: Rc<scenario::Consumer>,
    pub counts: ConsumerCounts,
    declarations: Declarations,
    has_connected: bool,
    queue_number: Option<QueueNumber>,
    /// The message that it is working on.
    current: Option<HeldMessage>,
    /// What it will do with the current message.
    outcome: Outcome,
    /// The messages that it has received and not begun.
    inbox: hopscope_broker::SharedMap<u64, HeldMessage>,
    /// What each `publish` entry sent last. The next message shares it if its body is the same.
    results: Vec<Rc<Content>>,
    /// How many messages it has begun to work on.
    begun: u32,
    is_hung: bool,
    is_failing: bool,
    is_looping: bool,
}

#[derive(Clone, Default, Debug, PartialEq, serde::Serialize)]
pub struct ConsumerCounts {
    pub received: u64,
    /// Messages whose work succeeded.
    pub done: u64,
}

/// The methods that make a temporary queue and its bindings.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Declarations {
    pub methods: Vec<Method>,
    /// True if the queue is exclusive, so that the operator has not declared it beforehand.
    pub is_owner: bool,
}

#[derive(Clone)]
struct HeldMessage {
    copy: MessageCopy,
    /// `None` if it was auto-acked.
    delivery_tag: Option<u64>,
}

impl HeldMessage {
    fn release(&self, context: &mut Context) {
        context.release(&self.copy.message, self.delivery_tag.is_some());
    }
}

impl Consumer {
    pub(crate) fn new(
        context: &mut Context,
        config: &scenario::Consumer,
        declarations: Declarations,
    ) -> Consumer {
        context.start_timer(ClientTimer::Connect, config.at);
        Consumer {
            channel: ClientChannel::default(),
            queue_number: queue_number(context, config),
            config: Rc::new(config.clone()),
            counts: ConsumerCounts::default(),
            declarations,
            has_connected: false,
            current: None,
            outcome: Outcome::Ack,
            inbox: Default::default(),
            results: results(config),
            begun: 0,
            is_hung: false,
            is_failing: false,
            is_looping: false,
        }
    }

    /// Applies an edit. The consumer reconnects only if its subscription changes.
    pub(crate) fn reconfigure(
        &mut self,
        context: &mut Context,
        config: &scenario::Consumer,
        declarations: Declarations,
        is_queue_new: bool,
    ) {
        let subscription = |config: &scenario::Consumer| {
            (
                endpoint(config),
                (config.queue.clone(), config.declare.clone()),
                (config.prefetch, config.global_prefetch),
                config.auto_ack,
                config.poll,
                config.consume_arguments(),
                config.exclusive,
            )
        };
        let before = std::mem::replace(&mut self.config, Rc::new(config.clone()));
        let is_new = is_queue_new || subscription(&before) != subscription(config);
        self.is_looping &= *before == *config;
        self.queue_number = queue_number(context, config);
        (self.declarations, self.results) = (declarations, results(config));
        match self.channel.status {
            Status::Waiting if before.at != config.at || before.queue.is_none() => {
                context.start_timer(ClientTimer::Connect, config.at)
            }
            Status::Running | Status::Cancelled | Status::Refused(_) if is_new => {
                self.close(context);
                context.start_timer(ClientTimer::Connect, Span::ZERO);
            }
            _ => {}
        }
    }

    pub(crate) fn connect(&mut self, context: &mut Context) {
        if self.channel.is_open() {
            self.close(context);
        }
        let Some(queue) = self.config.queue.clone() else {
            return self.channel.set_status(context, Status::Waiting);
        };
        if !self.channel.open(context, &endpoint(&self.config)) {
            return;
        }
        self.is_hung = false;
        if std::mem::replace(&mut self.has_connected, true)
            || self.declarations.is_owner
            || self.config.declare.is_some()
        {
            for method in &self.declarations.methods {
                self.channel.send(context, method.clone());
            }
        }
        match self.config.poll {
            Some(_) => context.start_timer(ClientTimer::Poll, Span::ZERO),
            None => self.subscribe(context, queue),
        }
        self.resume_work(context);
    }

    fn subscribe(&self, context: &mut Context, queue: Name) {
        let scenario::Consumer { prefetch, auto_ack, exclusive, .. } = *self.config;
        if prefetch > 0 {
            self.channel.send(
                context,
                Qos { prefetch_count: prefetch, global: self.config.global_prefetch },
            );
        }
        let arguments = self.config.consume_arguments();
        self.channel.send(
            context,
            Consume { queue, consumer_tag: TAG.into(), no_ack: auto_ack, exclusive, arguments },
        );
    }

    /// Sends `basic.get`, unless the consumer is busy, and schedules the next poll.
    pub(crate) fn poll(&mut self, context: &mut Context) {
        let (Some(every), Some(queue)) = (self.config.poll, self.config.queue.clone()) else {
            return;
        };
        if self.current.is_none() {
            self.channel.send(context, Get { queue, no_ack: self.config.auto_ack });
        }
        context.start_timer(ClientTimer::Poll, every);
        context.report(ClientEvent::WillPoll(context.now() + every));
    }

    pub(crate) fn on_frame(&mut self, context: &mut Context, frame: Frame) {
        match frame {
            Frame::Deliver { delivery, .. } | Frame::GetOk { delivery, .. } => {
                self.counts.received += 1;
                let delivery_tag = (!self.config.auto_ack).then_some(delivery.delivery_tag);
                context.hold(&delivery.copy.message, delivery_tag.is_some());
                self.receive(context, HeldMessage { copy: delivery.copy, delivery_tag });
            }
            Frame::Cancel { .. } if self.channel.status == Status::Running => {
                self.channel.set_status(context, Status::Cancelled);
                // After a timeout, a late ack would otherwise bring deliveries for the old tag.
                if !context.broker_rules().channel_checks_ack_timeout {
                    self.channel.send(context, Cancel { consumer_tag: TAG.into() });
                }
                self.schedule_restart(context);
            }
            _ => {}
        }
    }

    pub(crate) fn on_closed(&mut self, context: &mut Context, error: Option<AmqpError>) {
        self.channel.on_closed(context, error);
        self.forget_unacked(context);
        if matches!(self.channel.status, Status::Refused(_)) {
            self.schedule_restart(context);
        }
    }

    fn schedule_restart(&self, context: &mut Context) {
        if let Some(delay) = self.config.restart {
            context.start_timer(ClientTimer::Connect, delay);
        }
    }

    pub(crate) fn start(&mut self, context: &mut Context) {
        if std::mem::take(&mut self.is_hung) | std::mem::take(&mut self.is_failing) {
            context.report(ClientEvent::Recovered);
        }
        if self.channel.status == Status::Running && self.channel.is_open() {
            self.resume_work(context);
        } else {
            self.connect(context);
        }
    }

    /// Finishes the current message, and lets the broker requeue the others.
    pub(crate) fn stop(&mut self, context: &mut Context) {
        if self.is_hung {
            self.abandon(context);
        }
        if self.current.is_none() {
            self.channel.set_status(context, Status::Stopped);
            return self.close(context);
        }
        self.channel.set_status(context, Status::Stopping);
        context.cancel_timer(ClientTimer::Poll);
        context.cancel_timer(ClientTimer::Connect);
        self.channel.send(context, Cancel { consumer_tag: TAG.into() });
    }

    pub(crate) fn terminate(&mut self, context: &mut Context, how: Status) {
        self.channel.set_status(context, how);
        self.abandon(context);
        self.channel.drop_connection(context);
        if self.channel.status == Status::Crashed {
            self.schedule_restart(context);
        }
    }

    pub(crate) fn lose_connection(&mut self, context: &mut Context, duration: Option<Span>) {
        if self.channel.lose_connection(context, duration) {
            self.forget_unacked(context);
        }
    }

    pub(crate) fn hang(&mut self, context: &mut Context) {
        if self.channel.is_open() && !std::mem::replace(&mut self.is_hung, true) {
            context.cancel_timer(ClientTimer::FinishWork);
            context.cancel_timer(ClientTimer::Poll);
            context.report(ClientEvent::Hung(self.current.as_ref().map(|held| held.copy.clone())));
        }
    }

    pub(crate) fn fail(&mut self, context: &mut Context) {
        if !std::mem::replace(&mut self.is_failing, true) {
            context.report(ClientEvent::Failing);
        }
    }

    fn close(&mut self, context: &mut Context) {
        self.channel.close(context);
        self.forget_unacked(context);
    }

    /// Drops the unacked messages, which the broker requeues when the channel closes. Auto-acked
    /// ones stay.
    fn forget_unacked(&mut self, context: &mut Context) {
        context.cancel_timer(ClientTimer::Poll);
        let all = self.current.iter().chain(self.inbox.values());
        all.filter(|held| held.delivery_tag.is_some()).for_each(|held| held.release(context));
        for held in std::mem::take(&mut self.inbox).values().filter(|it| it.delivery_tag.is_none())
        {
            self.inbox.push_back(held.clone());
        }
        if self.current.take_if(|held| held.delivery_tag.is_some()).is_some() {
            context.cancel_timer(ClientTimer::FinishWork);
            self.take_next(context);
        }
    }

    /// Drops all messages, as when the process ends. Auto-acked ones are lost.
    pub(crate) fn abandon(&mut self, context: &mut Context) {
        context.cancel_timer(ClientTimer::Poll);
        context.cancel_timer(ClientTimer::FinishWork);
        self.is_hung = false;
        let inbox = std::mem::take(&mut self.inbox);
        for held in self.current.take().into_iter().chain(inbox.values().cloned()) {
            held.release(context);
            if held.delivery_tag.is_none() {
                context.report(ClientEvent::Dropped(held.copy));
            }
        }
    }
}

fn queue_number(context: &mut Context, config: &scenario::Consumer) -> Option<QueueNumber> {
    config.queue.as_ref().map(|queue| context.queue_number(queue))
}

fn results(config: &scenario::Consumer) -> Vec<Rc<Content>> {
    config.publish.iter().map(|message| message.content().into()).collect()
}

fn endpoint(config: &scenario::Consumer) -> Endpoint {
    Endpoint {
        vhost: config.vhost.clone(),
        user: config.user.clone(),
        shared_as: config.connection.clone(),
    }
}
