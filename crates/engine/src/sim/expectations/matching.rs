//! Which expectations an event counts for.

use hopscope_broker::amqp::Name;
use hopscope_broker::time::Span;
use hopscope_broker::{self as broker, Address, Blocking, Change, Closing, ResourceKind};

use super::ExpectationTracker;
use crate::scenario::{Expectation, ExpectedEvent, NodeId};
use crate::sim::{ClientEvent, Event, EventKind, Status};

impl ExpectationTracker {
    /// The kind of event, and its cause if it has one.
    pub(super) fn classify<'a>(&mut self, event: &'a Event) -> Option<(ExpectedEvent, &'a str)> {
        use broker::Event as Broker;
        let plain = |kind| Some((kind, ""));
        match &event.what {
            EventKind::Broker(happened) => match happened {
                Broker::Published { .. } => plain(ExpectedEvent::Published),
                Broker::Confirmed { accepted: true, .. } => plain(ExpectedEvent::Confirmed),
                Broker::Confirmed { accepted: false, .. } => plain(ExpectedEvent::Nacked),
                Broker::Returned { .. } => plain(ExpectedEvent::Returned),
                Broker::Routed { .. } => plain(ExpectedEvent::Routed),
                Broker::Enqueued { .. } => plain(ExpectedEvent::Enqueued),
                Broker::Delivered { .. } | Broker::Replied { .. } => {
                    plain(ExpectedEvent::Delivered)
                }
                Broker::FoundEmpty { .. } => plain(ExpectedEvent::FoundEmpty),
                Broker::Acked { .. } => plain(ExpectedEvent::Acked),
                Broker::Rejected { .. } => plain(ExpectedEvent::Rejected),
                Broker::Requeued { .. } => plain(ExpectedEvent::Requeued),
                Broker::Held { .. } | Broker::Delayed { .. } => plain(ExpectedEvent::Held),
                Broker::Released { .. } | Broker::DelayEnded { .. } => {
                    plain(ExpectedEvent::Released)
                }
                Broker::TimedOut { .. } => plain(ExpectedEvent::TimedOut),
                Broker::DeadLettered { why, .. } => Some((ExpectedEvent::DeadLettered, why.name())),
                Broker::Lost { why, .. } => Some((ExpectedEvent::Lost, why.name())),
                Broker::ChannelClosed {
                    why: Closing::Error(error) | Closing::AckTimeout(error),
                    ..
                } => Some((ExpectedEvent::Error, &error.text)),
                Broker::ChannelClosed { why: Closing::MissedHeartbeats(_), .. } => {
                    plain(ExpectedEvent::MissedHeartbeats)
                }
                Broker::Blocking { what: Blocking::Began | Blocking::BeganElsewhere, .. } => {
                    plain(ExpectedEvent::Blocked)
                }
                Broker::Blocking { what: Blocking::Discarded(_), .. } => {
                    Some((ExpectedEvent::Lost, Blocking::LOSS))
                }
                Broker::Changed(Change::Deleted(..)) => plain(ExpectedEvent::Deleted),
                _ => None,
            },
            EventKind::Client(happened) => match happened {
                ClientEvent::NotSent => plain(ExpectedEvent::NotSent),
                ClientEvent::Working { .. } => plain(ExpectedEvent::Begun),
                ClientEvent::Finished(_) | ClientEvent::Unsettled { is_done: true, .. } => {
                    plain(ExpectedEvent::Done)
                }
                ClientEvent::Skipped(_) => plain(ExpectedEvent::Skipped),
                ClientEvent::Resending(_) => plain(ExpectedEvent::Resent),
                ClientEvent::Dropped(_) => Some((ExpectedEvent::Lost, "auto-ack")),
                ClientEvent::Answered { .. } => plain(ExpectedEvent::Answered),
                ClientEvent::GaveUp { .. } => plain(ExpectedEvent::GaveUp),
                ClientEvent::StatusChanged(Status::Refused(error)) => {
                    Some((ExpectedEvent::Error, &error.text))
                }
                ClientEvent::Connected { .. } => plain(ExpectedEvent::Connected),
                _ if matches!(event.client, Some(NodeId::External(_))) => None,
                ClientEvent::Opened(numbers) if numbers.connection > self.connections => {
                    self.connections = numbers.connection;
                    plain(ExpectedEvent::Connected)
                }
                _ => None,
            },
            EventKind::Refused(error) => Some((ExpectedEvent::Error, error.text())),
            _ => None,
        }
    }
}

/// The wait in the queue for a first delivery, and the time since the publish for other events.
pub(super) fn duration_of(event: &Event, kind: ExpectedEvent) -> Option<Span> {
    match kind {
        ExpectedEvent::Delivered => event.copy()?.first_wait(event.at),
        _ => Some(event.at - event.message()?.published),
    }
}

pub(super) fn counts_as(kind: ExpectedEvent, wanted: ExpectedEvent, is_duplicate: bool) -> bool {
    match wanted {
        ExpectedEvent::Done => [wanted, ExpectedEvent::Acked].contains(&kind) && !is_duplicate,
        _ => kind == wanted,
    }
}

pub(super) fn is_match(
    it: &Expectation,
    event: &Event,
    place: Option<(ResourceKind, &Address)>,
    why: &str,
) -> bool {
    let (message, time) = (event.message(), event.at.elapsed());
    let is_client = |name: &Option<Name>, id: fn(Name) -> NodeId| {
        name.clone().is_none_or(|name| {
            event.client.as_ref().is_some_and(|it| it.belongs_to_program(&name) || *it == id(name))
        })
    };
    let is_at =
        |kind, name: &Name| place.is_some_and(|(found, at)| found == kind && at.name == *name);
    let came_through =
        |exchange: &Name| message.is_some_and(|message| message.exchange == *exchange);
    is_client(&it.producer, NodeId::Producer)
        && is_client(&it.consumer, NodeId::Consumer)
        && it.queue.as_ref().is_none_or(|queue| is_at(ResourceKind::Queue, queue))
        && it
            .exchange
            .as_ref()
            .is_none_or(|name| is_at(ResourceKind::Exchange, name) || came_through(name))
        && it.vhost.as_ref().is_none_or(|vhost| place.is_some_and(|(_, at)| at.vhost == *vhost))
        && it.key.as_ref().is_none_or(|key| message.is_some_and(|message| message.key == *key))
        && it.body.as_ref().is_none_or(|part| {
            message.is_some_and(|message| message.content.body.text().contains(&**part))
        })
        && it
            .redelivered
            .is_none_or(|wanted| event.copy().is_some_and(|copy| copy.is_redelivered() == wanted))
        && it.why.as_ref().is_none_or(|wanted| why.contains(&**wanted))
        && it.from.is_none_or(|from| from <= time)
        && it.by.is_none_or(|by| time <= by)
}
