//! What is on screen of one producer or consumer.

use std::rc::Rc;

use hopscope_broker::SharedMap;

use crate::sim::{ChannelNumbers, ClientEvent, Event, EventKind, Status};
use hopscope_broker::amqp::Name;
use hopscope_broker::time::{Span, Time};
use hopscope_broker::{self as broker, Address, Closing, MessageCopy, ShovelEvent};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ClientState {
    pub status: Status,
    /// `None` while the client has no open channel.
    pub channel: Option<ChannelNumbers>,
    /// The messages that the client holds, by the id of the copy.
    pub held: SharedMap<u64, HeldCopy>,
    /// The id of the copy being worked on, and when that work starts and ends. A hang has no end.
    pub current: Option<(u64, Time, Option<Time>)>,
    pub is_hung: bool,
    pub is_failing: bool,
    pub is_looping: bool,
    pub timed_out: bool,
    pub next_poll: Option<Time>,
    /// The stream that the client reads, and the lowest offset that it may get next.
    pub bookmark: Option<(Rc<Address>, u64)>,
    pub reply_queue: Option<Name>,
    pub pending_calls: SharedMap<u64, Call>,
    /// The call that ended last, with its answer if it got one.
    pub last_call: Option<(Call, Option<Name>)>,
    pub sent: u64,
    pub confirmed: u64,
    pub nacked: u64,
    pub returned: u64,
    pub done: u64,
    /// The time spent on work that has ended.
    busy: Span,
    /// When the latest work began, and how many messages the consumer had begun by then.
    latest_work: (Time, u32),
}

#[derive(Clone, Debug, PartialEq)]
pub struct HeldCopy {
    pub copy: MessageCopy,
    pub since: Time,
    /// `None` if the delivery cannot time out.
    pub ack_deadline: Option<Time>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    pub id: Name,
    pub request: Name,
    pub made: Time,
    pub deadline: Time,
}

impl ClientState {
    /// The delivery that will time out first.
    pub fn oldest_unacked(&self) -> Option<&HeldCopy> {
        let current = self.current.and_then(|(id, ..)| self.held.get(&id));
        current.or_else(|| self.held.values().next()).filter(|held| held.ack_deadline.is_some())
    }

    pub(super) fn begin_hop(&mut self, event: &Event) {
        match &event.what {
            EventKind::Broker(broker::Event::Published { .. }) => self.sent += 1,
            EventKind::Broker(broker::Event::Delivered { copy, .. }) => {
                if let (Some(offset), Some((_, next))) = (copy.offset(), &mut self.bookmark) {
                    *next = (offset + 1).max(*next);
                }
            }
            EventKind::Broker(broker::Event::Acked { copy, .. })
            | EventKind::Client(ClientEvent::Finished(copy)) => {
                self.done += 1;
                self.release(copy, event.at);
            }
            EventKind::Broker(
                broker::Event::Rejected { copy, .. }
                | broker::Event::Requeued { copy, .. }
                | broker::Event::SettledLate { copy, .. },
            )
            | EventKind::Client(ClientEvent::Dropped(copy) | ClientEvent::Ignored(copy)) => {
                self.release(copy, event.at)
            }
            _ => {}
        }
    }

    /// The time that the client has spent working.
    pub fn busy(&self, now: Time) -> Span {
        let ongoing = self.current.and_then(|(_, from, until)| Some(until?.min(now) - from));
        Span::micros(self.busy.as_micros() + ongoing.unwrap_or_default().as_micros())
    }

    fn release(&mut self, copy: &MessageCopy, now: Time) {
        self.held.remove(&copy.id);
        if self.current.is_some_and(|(id, ..)| id == copy.id) {
            self.set_current(None, now);
        }
    }

    fn set_current(&mut self, next: Option<(u64, Time, Option<Time>)>, now: Time) {
        (self.busy, self.current) = (self.busy(now), next);
    }

    pub(super) fn end_hop(&mut self, event: &Event) {
        let held = |copy: &MessageCopy, ack_deadline: Option<Time>| HeldCopy {
            copy: copy.clone(),
            since: event.at,
            ack_deadline: ack_deadline.filter(|&deadline| deadline < Time::NEVER),
        };
        match &event.what {
            EventKind::Broker(broker::Event::Delivered { copy, ack_deadline, .. }) => {
                self.held.insert(copy.id, held(copy, *ack_deadline))
            }
            EventKind::Broker(broker::Event::Replied { copy, .. }) => {
                self.held.insert(copy.id, held(copy, None))
            }
            EventKind::Broker(broker::Event::Confirmed { accepted: true, .. }) => {
                self.confirmed += 1
            }
            EventKind::Broker(broker::Event::Confirmed { accepted: false, .. }) => self.nacked += 1,
            EventKind::Broker(broker::Event::Subscribed {
                queue, offset: Some(offset), ..
            }) => self.bookmark = Some((queue.clone(), *offset)),
            EventKind::Broker(broker::Event::Shovel { what, .. }) => {
                self.status = match what {
                    ShovelEvent::Started(_)
                    | ShovelEvent::QueueDeclared(_)
                    | ShovelEvent::QueueNamed(_) => Status::Running,
                    ShovelEvent::LoginRefused(error) => Status::Refused(error.clone()),
                    ShovelEvent::Finished | ShovelEvent::Cleared => Status::Stopped,
                }
            }
            EventKind::Broker(broker::Event::Cancelled { .. }) => self.bookmark = None,
            EventKind::Broker(broker::Event::Returned { .. }) => self.returned += 1,
            EventKind::Broker(broker::Event::TimedOut { .. }) => self.timed_out = true,
            EventKind::Broker(broker::Event::ChannelClosed { why, .. }) => {
                // No event ends the work on a delivery that had timed out.
                if self.timed_out {
                    self.set_current(None, event.at);
                }
                (self.channel, self.next_poll, self.bookmark) = (None, None, None);
                self.timed_out = matches!(why, Closing::AckTimeout(_));
                if let Closing::Error(error) | Closing::AckTimeout(error) = why {
                    self.status = Status::Refused(error.clone());
                }
            }
            EventKind::Client(happened) => self.note(happened, event.at),
            _ => {}
        }
    }

    fn note(&mut self, event: &ClientEvent, now: Time) {
        match event {
            ClientEvent::StatusChanged(status) => {
                self.is_hung &=
                    !matches!(status, Status::Stopped | Status::Killed | Status::Crashed);
                self.status = status.clone();
            }
            ClientEvent::Opened(channel) => {
                (self.channel, self.is_hung, self.timed_out) = (Some(channel.clone()), false, false)
            }
            // At flow pace, messages overtake each other, so later work may be on screen already.
            ClientEvent::Working { until, nth, .. } if (now, *nth) < self.latest_work => {
                self.busy = Span::micros(self.busy.as_micros() + (*until - now).as_micros())
            }
            ClientEvent::Working { copy, until, nth } => {
                self.latest_work = (now, *nth);
                self.set_current(Some((copy.id, now, Some(*until))), now)
            }
            ClientEvent::Hung(copy) => {
                (self.is_hung, self.latest_work) = (true, (now, 0));
                self.set_current(copy.as_ref().map(|copy| (copy.id, now, None)), now);
            }
            ClientEvent::Failing => self.is_failing = true,
            ClientEvent::Recovered => (self.is_hung, self.is_failing) = (false, false),
            ClientEvent::Looping(_) => self.is_looping = true,
            ClientEvent::WillPoll(at) => self.next_poll = Some(*at),
            ClientEvent::ReplyQueueNamed(queue) => self.reply_queue = Some(queue.name.clone()),
            ClientEvent::Called { call, request, deadline } => {
                self.pending_calls.push_back(Call {
                    id: call.clone(),
                    request: request.clone(),
                    made: now,
                    deadline: *deadline,
                });
            }
            ClientEvent::Answered { call, reply, .. } => {
                self.release(reply, now);
                self.end_call(call, Some(reply.message.content.body.to_text()));
            }
            ClientEvent::GaveUp { call, .. } => self.end_call(call, None),
            _ => {}
        }
    }

    fn end_call(&mut self, id: &Name, answer: Option<Name>) {
        let key = self.pending_calls.iter().find(|(_, call)| call.id == *id).map(|(key, _)| *key);
        self.last_call =
            key.and_then(|key| self.pending_calls.remove(&key)).map(|call| (call, answer));
    }
}
