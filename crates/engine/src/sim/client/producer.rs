//! A scripted producer. It publishes its `send` entries on schedule, and what the user sends.

use std::rc::Rc;

use hopscope_broker::Frame;
use hopscope_broker::amqp::{Content, Method};
use hopscope_broker::time::Span;

use super::channel::ClientChannel;
use super::rpc::Calls;
use crate::scenario::{self, Outgoing};
use crate::sim::connections::Endpoint;
use crate::sim::context::Context;
use crate::sim::environment::ClientTimer;
use crate::sim::event::{ClientEvent, Status};

#[derive(Clone)]
pub(crate) struct Producer {
    pub(super) channel: ClientChannel,
    pub config: Rc<scenario::Producer>,
    pub counts: ProducerCounts,
    sends: Vec<SendState>,
    calls: Calls,
}

#[derive(Clone, Default, Debug, PartialEq, serde::Serialize)]
pub struct ProducerCounts {
    pub sent: u64,
    pub confirmed: u64,
    pub nacked: u64,
    pub returned: u64,
    pub answered: u64,
    pub timed_out: u64,
}

/// How far one of the `send` entries has got.
#[derive(Clone)]
struct SendState {
    content: Rc<Content>,
    sent: u32,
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
            let (sent, remaining) =
                kept.map_or((0, Some(message.at)), |(_, state)| (state.sent, state.remaining));
            self.sends.push(SendState { content: message.content().into(), sent, remaining });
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
            self.channel.close(context);
            context.start_timer(ClientTimer::Connect, Span::ZERO);
        }
        self.resume_sending(context);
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
            self.channel.drop_connection(context);
        } else {
            self.channel.close(context);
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
        state.sent = state.sent.saturating_add(1);
        if message.total().is_none_or(|total| state.sent < total) {
            context.start_timer(ClientTimer::Send(index), message.every.unwrap_or_default());
        }
        let content = state.content.clone();
        self.publish(context, message, content);
    }

    /// Opens a new channel first, if an error has closed the last one.
    pub(crate) fn publish(
        &mut self,
        context: &mut Context,
        message: &Outgoing,
        mut content: Rc<Content>,
    ) {
        let is_reachable =
            !self.is_halted() && self.channel.status != Status::Offline && self.connect(context);
        let Some(exchange) = self.config.exchange_for(message).filter(|_| is_reachable) else {
            return context.report(ClientEvent::NotSent);
        };
        if let Some(rpc) = &self.config.rpc {
            self.calls.begin(context, &self.config.name, rpc.timeout, Rc::make_mut(&mut content));
        }
        if self.channel.send(context, message.publish(exchange.clone(), content)) {
            self.counts.sent += 1;
            if self.config.rpc.is_some() {
                self.calls.set_published(context.last_publish());
            }
        }
    }

    pub(crate) fn time_out_call(&mut self, context: &mut Context) {
        self.counts.timed_out += u64::from(self.calls.give_up_oldest(context));
        self.resume_sending(context);
    }

    pub(crate) fn on_frame(&mut self, context: &mut Context, frame: Frame) {
        match frame {
            Frame::Ack { .. } => self.counts.confirmed += 1,
            Frame::Nack { .. } => self.counts.nacked += 1,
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
