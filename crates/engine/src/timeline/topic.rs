//! What an event is about, for filters, marks and breakpoints.

use crate::sim::{ClientEvent, Event, EventKind, Status};
use hopscope_broker::amqp::Method;
use hopscope_broker::time::Time;
use hopscope_broker::{Closing, Event as Broker, Frame, Wire};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    Publish,
    Route,
    /// A copy enters a queue, which its routing has already told.
    Arrival,
    Deliver,
    Work,
    Done,
    Reject,
    DeadLetter,
    Loss,
    Timeout,
    /// The broker closes a channel or a connection, or refuses something.
    Error,
    Fault,
    Setup,
    /// Bookkeeping, which has no sentence.
    Silent,
}

impl Topic {
    /// Those that a list can be narrowed to.
    pub const LISTED: [Topic; 12] = [
        Topic::Publish,
        Topic::Route,
        Topic::Deliver,
        Topic::Work,
        Topic::Done,
        Topic::Reject,
        Topic::DeadLetter,
        Topic::Loss,
        Topic::Timeout,
        Topic::Error,
        Topic::Fault,
        Topic::Setup,
    ];
    /// Those that are marked on the scrubber, the most urgent last.
    pub const MARKED: [Topic; 5] =
        [Topic::DeadLetter, Topic::Loss, Topic::Fault, Topic::Error, Topic::Timeout];

    pub fn name(self) -> String {
        format!("{self:?}").to_ascii_lowercase()
    }

    pub fn of(event: &Event) -> Topic {
        match &event.what {
            EventKind::Broker(happened) => Topic::in_broker(happened),
            EventKind::Client(ClientEvent::Opened(_)) if event.at == Time::START => Topic::Silent,
            EventKind::Client(ClientEvent::Working { until, .. }) if *until == event.at => {
                Topic::Silent
            }
            EventKind::Client(happened) => Topic::in_client(happened),
            EventKind::Refused(_) | EventKind::Overloaded(_) => Topic::Error,
            EventKind::BrokerDown | EventKind::BrokerUp => Topic::Fault,
            EventKind::Caption(_) => Topic::Silent,
        }
    }

    fn in_broker(event: &Broker) -> Topic {
        match event {
            Broker::Published { .. } | Broker::Returned { .. } | Broker::Confirmed { .. } => {
                Topic::Publish
            }
            Broker::Routed { .. } | Broker::FellBack { .. } | Broker::Unmatched { .. } => {
                Topic::Route
            }
            Broker::Enqueued { .. } => Topic::Arrival,
            Broker::Delivered { .. } | Broker::Replied { .. } | Broker::FoundEmpty { .. } => {
                Topic::Deliver
            }
            Broker::Acked { .. } => Topic::Done,
            Broker::Rejected { .. } | Broker::Requeued { .. } => Topic::Reject,
            Broker::DeadLettered { .. } => Topic::DeadLetter,
            Broker::Lost { .. } => Topic::Loss,
            Broker::ChannelClosed { why: Closing::AckTimeout(_), .. } => Topic::Timeout,
            Broker::ChannelClosed { why: Closing::Error(_), .. } => Topic::Error,
            Broker::ChannelClosed { .. } => Topic::Silent,
            Broker::Restarted
            | Broker::Cancelled { .. }
            | Broker::Changed(hopscope_broker::Change::Purged(..)) => Topic::Fault,
            Broker::Subscribed { .. } | Broker::Changed(_) => Topic::Setup,
            Broker::Wire(_, wire) => Topic::on_wire(wire),
        }
    }

    fn on_wire(wire: &Wire) -> Topic {
        match wire {
            Wire::Method(Method::Publish(_))
            | Wire::Frame(Frame::Ack { .. } | Frame::Nack { .. } | Frame::Return(_)) => {
                Topic::Publish
            }
            Wire::Method(Method::Get(_))
            | Wire::Frame(Frame::Deliver { .. } | Frame::GetOk { .. } | Frame::GetEmpty) => {
                Topic::Deliver
            }
            Wire::Method(Method::Ack(_)) => Topic::Done,
            Wire::Method(Method::Nack(_) | Method::Reject(_)) => Topic::Reject,
            Wire::Frame(Frame::ChannelClose(_) | Frame::ConnectionClose(_)) => Topic::Error,
            _ => Topic::Setup,
        }
    }

    fn in_client(event: &ClientEvent) -> Topic {
        match event {
            ClientEvent::Became(Status::Waiting | Status::Running | Status::Cancelled) => {
                Topic::Silent
            }
            ClientEvent::Became(Status::Refused(_)) | ClientEvent::NotSent => Topic::Error,
            ClientEvent::Became(_)
            | ClientEvent::Hung(_)
            | ClientEvent::Failing
            | ClientEvent::Recovered
            | ClientEvent::Looping(_) => Topic::Fault,
            ClientEvent::Working { .. } | ClientEvent::Called { .. } => Topic::Work,
            ClientEvent::Finished(_) | ClientEvent::Answered { .. } | ClientEvent::Ignored(_) => {
                Topic::Done
            }
            ClientEvent::Dropped(_) => Topic::Loss,
            ClientEvent::GaveUp { .. } => Topic::Timeout,
            ClientEvent::Opened(_) | ClientEvent::Renamed { .. } | ClientEvent::Removed => {
                Topic::Setup
            }
            ClientEvent::WillPoll(_) | ClientEvent::ReplyQueueNamed(_) => Topic::Silent,
        }
    }
}
