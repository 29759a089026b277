//! What is on screen of one producer or consumer.

use std::rc::Rc;

use hopscope_broker::SharedMap;

use super::{Slots, WorkItem};
use crate::sim::{ChannelNumbers, ClientEvent, Event, EventKind, Status};
use hopscope_broker::amqp::Name;
use hopscope_broker::time::Time;
use hopscope_broker::{self as broker, Address, Blocking, Closing, MessageCopy, ShovelEvent};

/// How many characters of a call's answer are kept.
const ANSWER_LENGTH: usize = 100;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ClientState {
    pub status: Status,
    /// `None` while the client has no open channel.
    pub channel: Option<ChannelNumbers>,
    /// The messages that the client holds, by the id of the copy.
    pub held: SharedMap<u64, HeldCopy>,
    pub slots: Slots,
    pub is_blocked: bool,
    /// How many publishes, acks and rejects the broker has left unread since it blocked the client.
    pub unread: u64,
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
    pub resent: u64,
    pub done: u64,
    pub skipped: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct HeldCopy {
    pub copy: MessageCopy,
    pub since: Time,
    /// `None` if the delivery cannot time out.
    pub ack_deadline: Option<Time>,
    /// `None` for a direct reply.
    pub queue: Option<Rc<Address>>,
    /// True for a duplicate, whose ack ends no work.
    is_skipped: bool,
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
        let begun = self.slots.iter().filter_map(|work| self.held.get(&work.copy.id));
        let oldest = begun.min_by_key(|held| held.since).or_else(|| self.held.values().next());
        oldest.filter(|held| held.ack_deadline.is_some())
    }

    pub(super) fn is_halted(&self) -> bool {
        matches!(self.status, Status::Stopped | Status::Killed | Status::Crashed)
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
                self.done += u64::from(!self.held.get(&copy.id).is_some_and(|it| it.is_skipped));
                self.release(copy, event.at);
            }
            EventKind::Client(ClientEvent::Unsettled { copy, is_done, .. }) => {
                self.done += u64::from(*is_done);
                self.slots.end(event.at, |work| work.copy.id == copy.id);
            }
            EventKind::Client(ClientEvent::Skipped(copy)) => {
                self.skipped += 1;
                self.held.get_mut(&copy.id).into_iter().for_each(|held| held.is_skipped = true);
            }
            EventKind::Broker(broker::Event::Blocking {
                what: Blocking::AnswerWaits(copy),
                ..
            }) => self.slots.end(event.at, |work| work.copy.id == copy.id),
            // The client has been sent this copy again, and still holds that delivery.
            EventKind::Broker(broker::Event::SettledLate { copy, .. })
                if self.held.get(&copy.id).is_some_and(|it| it.copy.returns > copy.returns) =>
            {
                self.slots.end(event.at, |work| work.copy.id == copy.id)
            }
            // At flow pace, a hang on the next delivery of this copy may be on screen already.
            EventKind::Broker(broker::Event::Requeued { copy, .. })
                if self
                    .slots
                    .iter()
                    .any(|it| it.copy.id == copy.id && it.copy.returns >= copy.returns.max(1)) =>
            {
                self.held.remove(&copy.id);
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

    fn release(&mut self, copy: &MessageCopy, now: Time) {
        self.held.remove(&copy.id);
        self.slots.end(now, |work| work.copy.id == copy.id && !work.is_taken_back);
    }

    pub(super) fn end_hop(&mut self, event: &Event) {
        let held = |copy: &MessageCopy, ack_deadline: Option<Time>, queue| HeldCopy {
            queue,
            is_skipped: false,
            copy: copy.clone(),
            since: event.at,
            ack_deadline: ack_deadline.filter(|&deadline| deadline < Time::NEVER),
        };
        match &event.what {
            EventKind::Broker(broker::Event::Delivered { copy, ack_deadline, queue, .. }) => {
                self.held.insert(copy.id, held(copy, *ack_deadline, Some(queue.clone())))
            }
            EventKind::Broker(broker::Event::Replied { copy, .. }) => {
                self.held.insert(copy.id, held(copy, None, None))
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
                    self.slots.end(event.at, |_| true);
                }
                (self.is_blocked, self.unread) = (false, 0);
                (self.channel, self.next_poll, self.bookmark) = (None, None, None);
                self.timed_out = matches!(why, Closing::AckTimeout(_));
                if let Closing::Error(error) | Closing::AckTimeout(error) = why {
                    self.status = Status::Refused(error.clone());
                }
            }
            EventKind::Broker(broker::Event::Blocking { what, .. }) => match what {
                Blocking::Began | Blocking::BeganElsewhere => self.is_blocked = true,
                Blocking::PublishWaits(_) => {
                    (self.is_blocked, self.unread) = (true, self.unread + 1)
                }
                // At flow pace, this may be shown after the end of the alarm.
                Blocking::AnswerWaits(_) => self.unread += u64::from(self.is_blocked),
                Blocking::Discarded(_) | Blocking::Ended => {
                    (self.is_blocked, self.unread) = (false, 0)
                }
            },
            EventKind::Client(happened) => self.note(happened, event.at),
            _ => {}
        }
    }

    fn note(&mut self, event: &ClientEvent, now: Time) {
        match event {
            ClientEvent::StatusChanged(status) => {
                self.status = status.clone();
                if self.is_halted() {
                    self.slots.end_hang();
                    self.slots.end(now, |work| work.is_taken_back);
                }
            }
            ClientEvent::Opened(channel) => {
                (self.channel, self.timed_out) = (Some(channel.clone()), false);
                self.slots.end_hang();
            }
            ClientEvent::Working { copy, until, nth, slot } => {
                let until = Some(*until).filter(|&until| until < Time::NEVER);
                self.slots.begin((*slot).into(), WorkItem::new(copy, now, until), *nth)
            }
            // At flow pace, the client may have died by the time that this is shown.
            ClientEvent::Unaware { copy, since, until } if !self.is_halted() => {
                self.slots.go_on_unaware(WorkItem::new(copy, *since, *until), now)
            }
            ClientEvent::Hung(copy) => self.slots.hang(copy.as_ref(), now),
            ClientEvent::Resending(_) => self.resent += 1,
            ClientEvent::Failing => self.is_failing = true,
            ClientEvent::Recovered => {
                self.is_failing = false;
                self.slots.end_hang();
            }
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
                self.end_call(call, Some(reply.message.content.body.preview(ANSWER_LENGTH).into()));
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
