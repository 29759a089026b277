//! A scripted consumer: how it starts, stops and dies, and what it holds meanwhile.

mod blocking;
mod present;
mod results;
mod seen;
mod subscriptions;
mod work;

use std::rc::Rc;

use hopscope_broker::amqp::{AmqpError, Method};
use hopscope_broker::time::Span;
use hopscope_broker::{Delivery, Frame, MessageCopy};

use super::channel::ClientChannel;
use super::composer::Composer;
use crate::scenario;
use crate::sim::connections::Endpoint;
use crate::sim::context::Context;
use crate::sim::environment::ClientTimer;
use crate::sim::event::{ClientEvent, Status};
use crate::sim::loops::QueueNumber;
use seen::SeenIds;
use subscriptions::Source;
use work::WorkItem;

#[derive(Clone, Snapshot)]
pub(crate) struct Consumer {
    pub(super) channel: ClientChannel,
    pub config: Rc<scenario::Consumer>,
    pub counts: ConsumerCounts,
    declarations: Declarations,
    has_connected: bool,
    /// True from a method that has failed until the consumer reads that its channel is closed.
    is_channel_gone: bool,
    /// One for each of its queues.
    sources: Vec<Source>,
    /// The index of the queue that it polled last.
    polled: Option<usize>,
    /// The messages that it is working on. A slot is added when all are taken.
    slots: Vec<Option<WorkItem>>,
    /// How many slots are taken.
    busy: u16,
    /// The messages that it has received and not begun.
    inbox: hopscope_broker::SharedMap<u64, HeldMessage>,
    composers: Vec<Composer>,
    seen: SeenIds,
    /// How many messages it has begun to work on.
    begun: u32,
    /// How long after its work a blocking consumer reconnects, if it had cause to meanwhile.
    reconnect_after: Option<Span>,
    is_hung: bool,
    is_failing: bool,
    is_looping: bool,
}

#[derive(Clone, Default, Debug, PartialEq, serde::Serialize, Snapshot)]
pub struct ConsumerCounts {
    pub received: u64,
    /// Messages whose work succeeded.
    pub done: u64,
    #[serde(skip_serializing_if = "crate::scenario::is_default")]
    pub skipped: u64,
}

/// The methods that make temporary queues and their bindings.
#[derive(Clone, Default, PartialEq, Snapshot)]
pub(crate) struct Declarations {
    pub methods: Vec<Method>,
    /// True if a queue is exclusive, so that the operator has not declared it beforehand.
    pub is_owner: bool,
}

#[derive(Clone, Snapshot)]
struct HeldMessage {
    copy: MessageCopy,
    queue: QueueNumber,
    ack: Acknowledgement,
}

/// How a delivery is acknowledged.
#[derive(Clone, Copy, PartialEq, Snapshot)]
enum Acknowledgement {
    Automatic,
    Tag(u64),
    /// Its channel has closed, so the broker has taken it back.
    Impossible,
}

impl HeldMessage {
    fn awaits_ack(&self) -> bool {
        self.ack != Acknowledgement::Automatic
    }

    fn release(&self, context: &mut Context) {
        context.release(&self.copy.message, self.awaits_ack());
    }

    /// Releases a message whose work will not be finished. An auto-acked one is lost.
    fn give_up(self, context: &mut Context) {
        self.release(context);
        if !self.awaits_ack() {
            context.report(ClientEvent::Dropped(self.copy));
        }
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
            sources: subscriptions::sources(context, config),
            config: Rc::new(config.clone()),
            counts: ConsumerCounts::default(),
            declarations,
            has_connected: false,
            is_channel_gone: false,
            polled: None,
            slots: Vec::new(),
            busy: 0,
            inbox: Default::default(),
            composers: results::composers(config),
            seen: SeenIds::default(),
            begun: 0,
            reconnect_after: None,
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
                (config.queues.clone(), config.declare.clone()),
                (config.prefetch, config.global_prefetch),
                config.auto_ack,
                config.poll,
                config.consume_arguments(),
                (config.exclusive, config.blocking, config.heartbeat),
            )
        };
        if !config.blocking {
            self.end_silence(context);
        }
        let before = std::mem::replace(&mut self.config, Rc::new(config.clone()));
        let is_new = is_queue_new || subscription(&before) != subscription(config);
        self.is_looping &= *before == *config;
        self.declarations = declarations;
        if before.queues != config.queues {
            (self.sources, self.polled) = (subscriptions::sources(context, config), None);
        }
        if !before.messages().eq(config.messages()) {
            self.composers = results::composers(config);
        }
        match self.channel.status {
            Status::Waiting if before.at != config.at || before.queues.is_empty() => {
                context.start_timer(ClientTimer::Connect, config.at)
            }
            Status::Running | Status::Cancelled | Status::Refused(_) if is_new => {
                self.close(context);
                context.start_timer(ClientTimer::Connect, Span::ZERO);
            }
            // The consumer may have more slots now.
            _ => self.take_next(context),
        }
    }

    pub(crate) fn connect(&mut self, context: &mut Context) {
        if self.channel.is_open() {
            self.close(context);
        }
        if self.sources.is_empty() {
            return self.channel.set_status(context, Status::Waiting);
        }
        if !self.channel.open(context, &endpoint(&self.config)) {
            return;
        }
        (self.is_hung, self.reconnect_after) = (false, None);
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
            None => self.subscribe(context),
        }
        self.resume_work(context);
    }

    /// Returns false if the channel was closed already, or the broker closed it in reply.
    fn send(&mut self, context: &mut Context, method: impl Into<Method>) -> bool {
        self.end_silence(context);
        let is_open = self.channel.send(context, method);
        self.is_channel_gone = !is_open && self.channel.is_open();
        is_open
    }

    pub(crate) fn on_frame(&mut self, context: &mut Context, frame: Frame) {
        match frame {
            Frame::Deliver { consumer_tag, delivery } => {
                self.on_delivery(context, self.source_of(&consumer_tag), delivery)
            }
            Frame::GetOk { delivery, .. } => {
                self.on_delivery(context, self.polled.unwrap_or(0), delivery)
            }
            Frame::Cancel { consumer_tag } if self.channel.status == Status::Running => {
                self.on_cancel(context, consumer_tag)
            }
            Frame::ConnectionUnblocked => {
                // The broker starts afresh to check the heartbeats.
                self.end_silence(context);
                if self.busy > 0 || self.is_hung {
                    self.fall_silent(context);
                }
                if !self.is_hung {
                    self.resume_polling(context);
                }
            }
            _ => {}
        }
    }

    fn on_delivery(&mut self, context: &mut Context, source: usize, delivery: Delivery) {
        let Some(queue) = self.sources.get(source).map(|source| source.queue) else { return };
        self.counts.received += 1;
        let ack = match self.config.auto_ack {
            true => Acknowledgement::Automatic,
            false => Acknowledgement::Tag(delivery.delivery_tag),
        };
        let held = HeldMessage { copy: delivery.copy, queue, ack };
        context.hold(&held.copy.message, held.awaits_ack());
        self.receive(context, held);
    }

    pub(crate) fn on_closed(&mut self, context: &mut Context, error: Option<AmqpError>) {
        self.channel.on_closed(context, error);
        if matches!(self.channel.status, Status::Refused(_)) {
            self.schedule_restart(context);
        }
        self.forget_unacked(context);
    }

    fn schedule_restart(&mut self, context: &mut Context) {
        match self.config.restart {
            Some(_) if self.config.blocking && self.busy > 0 => {
                self.reconnect_after = self.config.restart
            }
            Some(delay) => context.start_timer(ClientTimer::Connect, delay),
            None => {}
        }
    }

    pub(crate) fn start(&mut self, context: &mut Context) {
        let has_hung_slot = self.slots.iter().flatten().any(WorkItem::hangs);
        if std::mem::take(&mut self.is_hung) | std::mem::take(&mut self.is_failing) | has_hung_slot
        {
            context.report(ClientEvent::Recovered);
        }
        if self.channel.status == Status::Running && self.channel.is_open() {
            self.resume_work(context);
        } else {
            self.connect(context);
        }
    }

    /// Finishes the messages that it has begun, and lets the broker requeue the others.
    pub(crate) fn stop(&mut self, context: &mut Context) {
        if self.is_hung {
            self.abandon(context);
        }
        self.give_up_work(context, WorkItem::hangs);
        self.reconnect_after = None;
        if self.busy == 0 {
            self.channel.set_status(context, Status::Stopped);
            return self.close(context);
        }
        self.channel.set_status(context, Status::Stopping);
        context.cancel_timer(ClientTimer::Poll);
        context.cancel_timer(ClientTimer::Connect);
        self.unsubscribe(context);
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
            for slot in 0..self.slots.len() as u16 {
                context.cancel_timer(ClientTimer::FinishWork(slot));
            }
            context.cancel_timer(ClientTimer::Poll);
            let first = self.slots.iter().flatten().next();
            context.report(ClientEvent::Hung(first.map(|work| work.held.copy.clone())));
            self.fall_silent(context);
        }
    }

    pub(crate) fn fail(&mut self, context: &mut Context) {
        if !std::mem::replace(&mut self.is_failing, true) {
            context.report(ClientEvent::Failing);
        }
    }

    fn close(&mut self, context: &mut Context) {
        self.channel.close(context);
        self.give_up_work(context, |work| work.held.awaits_ack());
        self.forget_unacked(context);
    }

    /// Drops the unacked messages, which the broker requeues when the channel closes. Auto-acked
    /// ones stay, and so does the one that a blocking consumer is working on.
    fn forget_unacked(&mut self, context: &mut Context) {
        context.cancel_timer(ClientTimer::Poll);
        self.end_silence(context);
        self.is_channel_gone = false;
        for held in std::mem::take(&mut self.inbox).values() {
            if held.awaits_ack() {
                held.release(context)
            } else {
                self.inbox.push_back(held.clone())
            }
        }
        if self.config.blocking {
            self.work_on_unaware(context);
        } else {
            self.give_up_work(context, |work| work.held.awaits_ack());
        }
        self.take_next(context);
    }

    /// Drops all messages, as when the process ends. Auto-acked ones are lost.
    pub(crate) fn abandon(&mut self, context: &mut Context) {
        context.cancel_timer(ClientTimer::Poll);
        self.end_silence(context);
        (self.is_hung, self.is_channel_gone, self.reconnect_after) = (false, false, None);
        self.give_up_work(context, |_| true);
        std::mem::take(&mut self.inbox).values().for_each(|held| held.clone().give_up(context));
    }

    /// Gives up the work that passes the test.
    fn give_up_work(&mut self, context: &mut Context, ends: fn(&WorkItem) -> bool) {
        for (slot, index) in self.slots.iter_mut().zip(0..) {
            if let Some(work) = slot.take_if(|work| ends(work)) {
                context.cancel_timer(ClientTimer::FinishWork(index));
                work.held.give_up(context);
                self.busy -= 1;
            }
        }
    }
}

fn endpoint(config: &scenario::Consumer) -> Endpoint {
    Endpoint {
        vhost: config.vhost.clone(),
        user: config.user.clone(),
        shared_as: config.connection.clone(),
    }
}
