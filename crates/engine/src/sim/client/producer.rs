//! A scripted producer. It publishes its `send` entries on schedule, and what the user sends.

use std::rc::Rc;

use hopscope_broker::Frame;
use hopscope_broker::amqp::method::Publish;
use hopscope_broker::amqp::{AmqpError, Method};
use hopscope_broker::time::Span;

use super::channel::ClientChannel;
use super::composer::Composer;
use super::resend::Unconfirmed;
use super::rpc::Calls;
use crate::scenario::{self, Outgoing};
use crate::sim::connections::Endpoint;
use crate::sim::context::Context;
use crate::sim::environment::ClientTimer;
use crate::sim::event::{ClientEvent, Status};

#[derive(Clone, Snapshot)]
pub(crate) struct Producer {
    pub(super) channel: ClientChannel,
    pub config: Rc<scenario::Producer>,
    pub counts: ProducerCounts,
    sends: Vec<SendState>,
    calls: Calls,
    pub(super) unconfirmed: Unconfirmed,
}

#[derive(Clone, Default, Debug, PartialEq, serde::Serialize, Snapshot)]
pub struct ProducerCounts {
    pub sent: u64,
    pub confirmed: u64,
    pub nacked: u64,
    pub returned: u64,
    pub answered: u64,
    pub timed_out: u64,
    /// How many of those that were sent are repeats.
    #[serde(skip_serializing_if = "crate::scenario::is_default")]
    pub resent: u64,
}

/// How far one of the `send` entries has got.
#[derive(Clone, Snapshot)]
struct SendState {
    composer: Composer,
    /// While sending is paused: how long after resuming the next message is due.
    remaining: Option<Span>,
}

impl Producer {
    pub(crate) fn new(context: &mut Context, config: &scenario::Producer) -> Producer {
        let empty = scenario::Producer::new(config.name.clone(), config.vhost.clone());
        let mut producer = Producer {
            channel: ClientChannel::default(),
            config: empty.into(),
            counts: ProducerCounts::default(),
            sends: Vec::new(),
            calls: Calls::default(),
            unconfirmed: Unconfirmed::default(),
        };
        producer.reconfigure(context, config);
        producer
    }

    /// Applies an edit. A `send` entry that keeps its timing continues; any other starts from now.
    pub(crate) fn reconfigure(&mut self, context: &mut Context, config: &scenario::Producer) {
        self.pause_sending(context);
        let before = std::mem::replace(&mut self.config, Rc::new(config.clone()));
        let mut earlier: Vec<_> =
            before.send.iter().zip(std::mem::take(&mut self.sends)).map(Some).collect();
        let same_length = before.send.len() == config.send.len();
        for (index, message) in config.send.iter().enumerate() {
            let continues = |at: usize, old: &Outgoing| {
                if same_length { at == index && old.has_timing_of(message) } else { old == message }
            };
            let mut slots =
                earlier.iter_mut().enumerate().skip(if same_length { index } else { 0 });
            let kept = slots.find_map(|(at, slot)| slot.take_if(|(old, _)| continues(at, old)));
            let mut composer = Composer::new(message, config.exchange_for(message));
            let remaining = kept.map_or(Some(message.at), |(_, state)| {
                composer.count = state.composer.count;
                state.remaining
            });
            self.sends.push(SendState { composer, remaining });
        }
        if config.resend.is_none() {
            self.unconfirmed.forget(context);
        }
        let channel_settings = |config: &scenario::Producer| {
            (endpoint(config), config.confirm, config.rpc.as_ref().map(|rpc| rpc.reply_to))
        };
        if self.is_halted() {
            return;
        }
        if channel_settings(&before) != channel_settings(config)
            || !self.channel.is_open() && self.channel.status != Status::Offline
        {
            self.close(context);
            context.start_timer(ClientTimer::Connect, Span::ZERO);
        }
        self.resume_sending(context);
    }

    pub(crate) fn report_present(&self, context: &mut Context) {
        self.channel.report_present(context);
        if let Some(rpc) = &self.config.rpc {
            self.calls.report_present(context, &self.config.vhost, rpc.timeout);
        }
    }

    fn is_halted(&self) -> bool {
        matches!(self.channel.status, Status::Stopped | Status::Killed)
    }

    pub(crate) fn connect(&mut self, context: &mut Context) -> bool {
        if !self.channel.is_open() && self.channel.open(context, &endpoint(&self.config)) {
            if self.config.confirm {
                self.channel.send(context, Method::ConfirmSelect);
            }
            if let Some(rpc) = &self.config.rpc {
                self.calls.subscribe(context, &self.channel, rpc.reply_to, &self.config.vhost);
            }
            self.unconfirmed.schedule(context);
        }
        self.channel.is_open()
    }

    pub(crate) fn start(&mut self, context: &mut Context) {
        self.connect(context);
        self.resume_sending(context);
    }

    pub(crate) fn halt(&mut self, context: &mut Context, status: Status) {
        self.abandon(context);
        self.channel.set_status(context, status);
        if self.channel.status == Status::Killed {
            self.unconfirmed.forget(context);
            self.unconfirmed.on_closed(context, None);
            self.channel.drop_connection(context);
        } else {
            self.close(context);
        }
    }

    fn close(&mut self, context: &mut Context) {
        self.channel.close(context);
        self.unconfirmed.on_closed(context, self.config.resend);
    }

    pub(crate) fn on_closed(&mut self, context: &mut Context, error: Option<AmqpError>) {
        self.channel.on_closed(context, error);
        self.unconfirmed.on_closed(context, self.config.resend);
    }

    pub(crate) fn lose_connection(&mut self, context: &mut Context, duration: Option<Span>) {
        if self.channel.lose_connection(context, duration) {
            self.unconfirmed.on_closed(context, self.config.resend);
        }
    }

    pub(crate) fn abandon(&mut self, context: &mut Context) {
        self.pause_sending(context);
        while self.calls.give_up_oldest(context) {}
    }

    fn pause_sending(&mut self, context: &mut Context) {
        for (index, state) in self.sends.iter_mut().enumerate() {
            if let Some(due) = context.cancel_timer(ClientTimer::Send(index)) {
                state.remaining = Some(due - context.now());
            }
        }
    }

    fn resume_sending(&mut self, context: &mut Context) {
        for (index, (state, message)) in self.sends.iter_mut().zip(&self.config.send).enumerate() {
            let can_go = self.config.exchange_for(message).is_some() && message.total() != Some(0);
            if let Some(delay) = state.remaining.take_if(|_| can_go) {
                context.start_timer(ClientTimer::Send(index), delay);
            }
        }
    }

    pub(crate) fn send_scheduled(&mut self, context: &mut Context, index: usize) {
        let (config, state) = (self.config.clone(), &mut self.sends[index]);
        if config.rpc.as_ref().is_some_and(|rpc| rpc.blocking) && self.calls.any_pending() {
            state.remaining = Some(Span::ZERO);
            return;
        }
        let message = &config.send[index];
        let publish = state.composer.next(context, message).clone();
        if message.total().is_none_or(|total| state.composer.count < total) {
            let pause = message.every.map_or(Span::ZERO, |every| every.draw(context.random()));
            context.start_timer(ClientTimer::Send(index), pause);
        }
        self.publish(context, publish);
    }

    /// Publishes a message that the user sends by hand.
    pub(crate) fn send_by_hand(&mut self, context: &mut Context, message: &Outgoing) {
        match self.config.exchange_for(message) {
            Some(exchange) => self.publish(context, message.publish(exchange.clone())),
            None => context.report(ClientEvent::NotSent),
        }
    }

    /// Opens a new channel first, if an error has closed the last one.
    fn is_reachable(&mut self, context: &mut Context) -> bool {
        !self.is_halted() && self.channel.status != Status::Offline && self.connect(context)
    }

    fn publish(&mut self, context: &mut Context, mut publish: Publish) {
        if !self.is_reachable(context) {
            context.report(ClientEvent::NotSent);
            // A call that was never made is not made later.
            let is_kept = !self.is_halted() && self.config.rpc.is_none();
            if let Some(delay) = self.config.resend.filter(|_| is_kept) {
                self.unconfirmed.on_not_sent(context, publish, delay);
            }
            return;
        }
        if let Some(rpc) = &self.config.rpc {
            let request = Rc::make_mut(&mut publish.content);
            self.calls.begin(context, &self.config.name, rpc.timeout, request);
        }
        if self.write(context, publish)
            && self.config.rpc.is_some()
            && !self.channel.is_blocked(context)
        {
            self.calls.set_published(context.last_publish());
        }
    }

    /// Returns false if the broker has closed the channel in reply.
    fn write(&mut self, context: &mut Context, publish: Publish) -> bool {
        self.unconfirmed.on_sent(context, self.config.resend.and(Some(&publish)));
        let is_sent = self.channel.send(context, publish);
        self.counts.sent += u64::from(is_sent);
        is_sent
    }

    /// Sends the oldest failed message again. Without a connection, that waits for the next one.
    pub(crate) fn resend(&mut self, context: &mut Context) {
        if self.is_reachable(context)
            && let Some(publish) = self.unconfirmed.take_failed(context)
        {
            self.counts.resent += 1;
            context.report(ClientEvent::Resending(publish.content.body.clone()));
            self.write(context, publish);
        }
    }

    pub(crate) fn time_out_call(&mut self, context: &mut Context) {
        self.counts.timed_out += u64::from(self.calls.give_up_oldest(context));
        self.resume_sending(context);
    }

    pub(crate) fn on_frame(&mut self, context: &mut Context, frame: Frame) {
        match frame {
            Frame::Ack { delivery_tag, multiple } => {
                self.counts.confirmed += 1;
                self.unconfirmed.on_confirm(context, delivery_tag, multiple, None);
            }
            Frame::Nack { delivery_tag, multiple } => {
                self.counts.nacked += 1;
                self.unconfirmed.on_confirm(context, delivery_tag, multiple, self.config.resend);
            }
            Frame::Return(_) => self.counts.returned += 1,
            Frame::Deliver { delivery, .. } => {
                self.counts.answered += u64::from(self.calls.on_reply(context, delivery.copy));
                if !self.is_halted() {
                    self.resume_sending(context);
                }
            }
            _ => {}
        }
    }
}

fn endpoint(config: &scenario::Producer) -> Endpoint {
    Endpoint {
        vhost: config.vhost.clone(),
        user: config.user.clone(),
        shared_as: config.connection.clone(),
    }
}
