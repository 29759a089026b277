//! The caller's side of RPC: where replies go, and which call each one answers.

use std::collections::VecDeque;

use hopscope_broker::amqp::method::{Consume, QueueDeclare};
use hopscope_broker::amqp::{Content, DIRECT_REPLY_TO, Name};
use hopscope_broker::time::{Span, Time};
use hopscope_broker::{Address, Frame, MessageCopy};

use super::channel::ClientChannel;
use crate::scenario::ReplyTo;
use crate::sim::context::Context;
use crate::sim::environment::ClientTimer;
use crate::sim::event::{ClientEvent, PublishId};

#[derive(Clone, Default, Snapshot)]
pub(crate) struct Calls {
    reply_to: Name,
    /// Oldest first.
    pending: VecDeque<Call>,
    made: u64,
}

#[derive(Clone, Snapshot)]
struct Call {
    correlation_id: Name,
    request: Name,
    /// `None` if the broker refused the request.
    published: Option<PublishId>,
    deadline: Time,
}

impl Calls {
    pub(crate) fn any_pending(&self) -> bool {
        !self.pending.is_empty()
    }

    /// Starts to consume replies, from a new exclusive queue or by direct reply-to.
    pub(crate) fn subscribe(
        &mut self,
        context: &mut Context,
        channel: &ClientChannel,
        how: ReplyTo,
        vhost: &Name,
    ) {
        self.reply_to = DIRECT_REPLY_TO.into();
        if how == ReplyTo::Queue {
            channel.send(context, QueueDeclare { exclusive: true, ..QueueDeclare::default() });
            let Some(Frame::QueueDeclareOk { queue, .. }) = context.latest_frame() else {
                return;
            };
            self.reply_to = queue.clone();
            context.report(ClientEvent::ReplyQueueNamed(Address::new(vhost, &self.reply_to)));
        }
        let queue = self.reply_to.clone();
        channel.send(
            context,
            Consume { queue, consumer_tag: "replies".into(), no_ack: true, ..Consume::default() },
        );
    }

    /// Gives the request its `reply_to` and, unless it has one, a `correlation_id`.
    pub(crate) fn begin(
        &mut self,
        context: &mut Context,
        caller: &Name,
        timeout: Span,
        request: &mut Content,
    ) {
        self.made += 1;
        let properties = &mut request.properties;
        let fresh = || format!("{caller}-{}", self.made).into();
        let correlation_id = properties.correlation_id.get_or_insert_with(fresh).clone();
        properties.reply_to = Some(self.reply_to.clone());
        let (request, deadline) = (request.body.to_text(), context.now() + timeout);
        context.report(ClientEvent::Called {
            call: correlation_id.clone(),
            request: request.clone(),
            deadline,
        });
        self.pending.push_back(Call { correlation_id, request, published: None, deadline });
        context.hold_pending();
        self.set_timeout(context);
    }

    /// Notes that the request of the latest call has been published.
    pub(crate) fn set_published(&mut self, published: PublishId) {
        if let Some(call) = self.pending.back_mut() {
            call.published = Some(published);
        }
    }

    /// Returns true if the reply answers a pending call.
    pub(crate) fn on_reply(&mut self, context: &mut Context, reply: MessageCopy) -> bool {
        let answers = |call: &Call| {
            Some(&call.correlation_id) == reply.message.content.properties.correlation_id.as_ref()
        };
        let Some(call) =
            self.pending.iter().position(answers).and_then(|index| self.pending.remove(index))
        else {
            context.report(ClientEvent::Ignored(reply));
            return false;
        };
        context.release_pending();
        let Call { correlation_id: call, request, published, .. } = call;
        context.report(ClientEvent::Answered { call, request, published, reply });
        self.set_timeout(context);
        true
    }

    /// Returns false if no call is pending.
    pub(crate) fn give_up_oldest(&mut self, context: &mut Context) -> bool {
        let Some(call) = self.pending.pop_front() else { return false };
        context.release_pending();
        context
            .report(ClientEvent::GaveUp { call: call.correlation_id, published: call.published });
        self.set_timeout(context);
        true
    }

    pub(crate) fn report_present(&self, context: &mut Context, vhost: &Name, timeout: Span) {
        if !["", DIRECT_REPLY_TO].contains(&&*self.reply_to) {
            context.report(ClientEvent::ReplyQueueNamed(Address::new(vhost, &self.reply_to)));
        }
        for Call { correlation_id: call, request, deadline, .. } in self.pending.iter().cloned() {
            let made = Time::START + (deadline - (Time::START + timeout));
            context.report_at(made, ClientEvent::Called { call, request, deadline });
        }
    }

    fn set_timeout(&self, context: &mut Context) {
        context.set_timer(ClientTimer::CallTimeout, self.pending.front().map(|call| call.deadline));
    }
}
