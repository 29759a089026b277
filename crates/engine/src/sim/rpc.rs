//! The caller's side of RPC: where replies go, and which call each one answers.

use std::collections::VecDeque;

use super::ClientEvent;
use super::session::Session;
use super::world::{Job, Notice, World};
use crate::scenario::ReplyTo;
use hopscope_broker::amqp::method::{Consume, QueueDeclare};
use hopscope_broker::amqp::{Content, DIRECT_REPLY_TO, Name};
use hopscope_broker::time::{Span, Time};
use hopscope_broker::{Address, Frame, Load, MessageCopy};

#[derive(Clone, Default)]
pub struct Calls {
    reply_to: Name,
    /// Oldest first.
    pending: VecDeque<Call>,
    made: u64,
}

#[derive(Clone)]
struct Call {
    correlation_id: Name,
    request: Name,
    /// Of the request, unless the broker refused it.
    number: Option<u64>,
    deadline: Time,
}

impl Calls {
    pub fn any_pending(&self) -> bool {
        !self.pending.is_empty()
    }

    pub fn listen(&mut self, world: &mut World, session: &Session, how: ReplyTo, vhost: &Name) {
        self.reply_to = DIRECT_REPLY_TO.into();
        if how == ReplyTo::Queue {
            session.speak(world, QueueDeclare { exclusive: true, ..QueueDeclare::default() });
            let Some((_, Notice::Frame(Frame::QueueDeclareOk { queue, .. }))) =
                world.notices.back()
            else {
                return;
            };
            self.reply_to = queue.clone();
            session
                .report(world, ClientEvent::ReplyQueueNamed(Address::new(vhost, &self.reply_to)));
        }
        let queue = self.reply_to.clone();
        session.speak(
            world,
            Consume { queue, consumer_tag: "replies".into(), no_ack: true, ..Consume::default() },
        );
    }

    /// Gives the request its `reply_to` and, unless it has one, a `correlation_id`.
    pub fn begin(
        &mut self,
        world: &mut World,
        session: &Session,
        timeout: Span,
        request: &mut Content,
    ) {
        self.made += 1;
        let properties = &mut request.properties;
        let fresh = || format!("{}-{}", session.node.name(), self.made).into();
        let correlation_id = properties.correlation_id.get_or_insert_with(fresh).clone();
        properties.reply_to = Some(self.reply_to.clone());
        let (request, deadline) = (request.body.clone(), world.now + timeout);
        session.report(
            world,
            ClientEvent::Called {
                call: correlation_id.clone(),
                request: request.clone(),
                deadline,
            },
        );
        self.pending.push_back(Call { correlation_id, request, number: None, deadline });
        world.broker.load.hold_record(Load::PENDING_BYTES);
        self.watch(world, session);
    }

    /// The request of the call that was just begun has been published, and has this number.
    pub fn note_request(&mut self, number: u64) {
        if let Some(call) = self.pending.back_mut() {
            call.number = Some(number);
        }
    }

    /// True if it answers a pending call.
    pub fn on_reply(&mut self, world: &mut World, session: &Session, reply: MessageCopy) -> bool {
        let answers = |call: &Call| {
            Some(&call.correlation_id) == reply.message.content.properties.correlation_id.as_ref()
        };
        let Some(call) =
            self.pending.iter().position(answers).and_then(|index| self.pending.remove(index))
        else {
            session.report(world, ClientEvent::Ignored(reply));
            return false;
        };
        world.broker.load.release_record(Load::PENDING_BYTES);
        let Call { correlation_id: call, request, number, .. } = call;
        session.report(world, ClientEvent::Answered { call, request, number, reply });
        self.watch(world, session);
        true
    }

    /// False if no call is pending.
    pub fn give_up_oldest(&mut self, world: &mut World, session: &Session) -> bool {
        let Some(call) = self.pending.pop_front() else { return false };
        world.broker.load.release_record(Load::PENDING_BYTES);
        session
            .report(world, ClientEvent::GaveUp { call: call.correlation_id, number: call.number });
        self.watch(world, session);
        true
    }

    fn watch(&self, world: &mut World, session: &Session) {
        session.plan(world, Job::GiveUpCall, self.pending.front().map(|call| call.deadline));
    }
}
