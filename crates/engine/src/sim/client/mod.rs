//! The clients of a run. Each sends methods through a [`Context`], and reacts to frames, timers
//! and faults. Producers and consumers are scripted by the scenario; the others are external.

mod channel;
mod composer;
mod consumer;
mod external;
mod producer;
mod resend;
mod rpc;

use hopscope_broker::ChannelId;
use hopscope_broker::amqp::Method;
use hopscope_broker::time::Span;

pub use channel::RECONNECT_AFTER;
pub(crate) use consumer::{Consumer, ConsumerCounts, Declarations};
pub use external::ClientInput;
pub(crate) use external::ExternalClient;
pub(crate) use producer::{Producer, ProducerCounts};

use super::connections::Incoming;
use super::context::Context;
use super::environment::ClientTimer;
use super::event::{ClientEvent, Status};
use crate::scenario::ActionKind;

#[derive(Clone, Snapshot)]
pub(crate) enum Client {
    Producer(Box<Producer>),
    Consumer(Box<Consumer>),
    External(ExternalClient),
}

impl Client {
    pub(crate) fn on_timer(&mut self, context: &mut Context, timer: ClientTimer) {
        match (self, timer) {
            (client, ClientTimer::Recover) => client.on_fault(context, ActionKind::Start, None),
            (Client::Producer(it), ClientTimer::Connect) => drop(it.connect(context)),
            (Client::Producer(it), ClientTimer::Send(index)) => it.send_scheduled(context, index),
            (Client::Producer(it), ClientTimer::Resend) => it.resend(context),
            (Client::Producer(it), ClientTimer::CallTimeout) => it.time_out_call(context),
            (Client::Consumer(it), ClientTimer::Connect) => it.connect(context),
            (Client::Consumer(it), ClientTimer::FinishWork(slot)) => it.finish_work(context, slot),
            (Client::Consumer(it), ClientTimer::MissHeartbeats) => it.miss_heartbeats(context),
            (Client::Consumer(it), ClientTimer::Poll) => it.poll(context),
            _ => unreachable!("a client sets only the timers of its own kind"),
        }
    }

    pub(crate) fn on_incoming(&mut self, context: &mut Context, incoming: Incoming) {
        match (self, incoming) {
            (Client::Producer(it), Incoming::Frame(_, frame)) => it.on_frame(context, frame),
            (Client::Producer(it), Incoming::Closed(error)) => it.on_closed(context, error),
            (Client::Consumer(it), Incoming::Frame(_, frame)) => it.on_frame(context, frame),
            (Client::Consumer(it), Incoming::Closed(error)) => it.on_closed(context, error),
            (Client::External(it), Incoming::Frame(channel, frame)) => {
                it.on_frame(context, channel, frame)
            }
            (Client::External(_), Incoming::Closed(_)) => {}
        }
    }

    /// Applies a fault. If it has a duration, the client recovers by itself afterwards.
    pub(crate) fn on_fault(
        &mut self,
        context: &mut Context,
        kind: ActionKind,
        duration: Option<Span>,
    ) {
        if kind != ActionKind::Disconnect && !matches!(self, Client::External(_)) {
            let end = duration.map(|duration| context.now() + duration);
            context.set_timer(ClientTimer::Recover, end);
        }
        match (self, kind) {
            (Client::Producer(it), ActionKind::Start) => it.start(context),
            (Client::Producer(it), ActionKind::Stop) => it.halt(context, Status::Stopped),
            (Client::Producer(it), ActionKind::Kill) => it.halt(context, Status::Killed),
            (Client::Producer(it), ActionKind::Disconnect) => it.lose_connection(context, duration),
            (Client::Consumer(it), ActionKind::Start) => it.start(context),
            (Client::Consumer(it), ActionKind::Stop) => it.stop(context),
            (Client::Consumer(it), ActionKind::Kill) => it.terminate(context, Status::Killed),
            (Client::Consumer(it), ActionKind::Hang) => it.hang(context),
            (Client::Consumer(it), ActionKind::Fail) => it.fail(context),
            (Client::Consumer(it), ActionKind::Disconnect) => it.lose_connection(context, duration),
            (Client::External(it), ActionKind::Disconnect) => it.close_socket(context),
            _ => {}
        }
    }

    /// Reports the client's state as events. See `sim/present.rs`.
    pub(crate) fn report_present(&self, context: &mut Context) {
        match self {
            Client::Producer(it) => it.report_present(context),
            Client::Consumer(it) => it.report_present(context),
            Client::External(it) => it.report_present(context),
        }
    }

    /// A scripted client's channel.
    pub(crate) fn channel(&self) -> Option<ChannelId> {
        match self {
            Client::Producer(it) => it.channel.id,
            Client::Consumer(it) => it.channel.id,
            Client::External(_) => None,
        }
    }

    /// Sends a method that an edit of the scenario asks of a consumer.
    pub(crate) fn send(&mut self, context: &mut Context, method: Method) {
        if let Client::Consumer(consumer) = self {
            consumer.channel.send(context, method);
        }
    }

    /// Ends the client, and leaves nothing of it in the schedule or in the broker.
    pub(crate) fn remove(&mut self, context: &mut Context) {
        match self {
            Client::Producer(producer) => {
                producer.abandon(context);
                producer.unconfirmed.forget(context);
                producer.channel.close(context);
            }
            Client::Consumer(consumer) => {
                consumer.abandon(context);
                consumer.channel.close(context);
            }
            Client::External(external) => external.close_socket(context),
        }

        context.cancel_timer(ClientTimer::Recover);
        context.report(ClientEvent::Removed);
    }
}
