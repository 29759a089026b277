//! Sentences for what producers and consumers do.

use super::broker::{quoted_body, reason};
use super::{Words, name};
use hopscope_broker::time::Time;
use hopscope_engine::scenario::NodeId;
use hopscope_engine::sim::{ClientEvent, Status};

pub(super) fn sentence(
    words: &Words,
    client: &NodeId,
    now: Time,
    event: &ClientEvent,
) -> Option<String> {
    let (id, details) = match event {
        ClientEvent::StatusChanged(status) => match status {
            Status::Waiting | Status::Running | Status::Cancelled => return None,
            Status::Stopping => ("stopping", vec![]),
            Status::Stopped => ("stopped", vec![]),
            Status::Killed => ("killed", vec![]),
            Status::Crashed => ("crashed", vec![]),
            Status::Offline => ("went-offline", vec![]),
            Status::Refused(error) => ("login-refused", vec![("reason", reason(&error.text))]),
        },
        ClientEvent::Opened(_) if now == Time::START => return None,
        ClientEvent::Opened(line) => (
            "opened",
            vec![("connection", line.connection.into()), ("channel", line.channel.into())],
        ),
        ClientEvent::Working { until, .. } if *until == now => return None,
        ClientEvent::Working { until: Time::NEVER, .. } => ("slot-hung", vec![]),
        ClientEvent::Working { until, .. } => ("working", vec![("time", words.span(*until - now))]),
        ClientEvent::Unaware { .. } => ("unaware", vec![]),
        ClientEvent::Unsettled { queue, is_done, .. } => {
            let id = if *is_done { "done-unacked" } else { "failed-unrejected" };
            (id, vec![("queue", name(&queue.name))])
        }
        ClientEvent::Skipped(copy) => {
            let id = copy.message.content.properties.message_id.as_deref();
            ("skipped", vec![("id", name(id.unwrap_or_default()))])
        }
        ClientEvent::Republishing { attempt, .. } => {
            ("republishing", vec![("attempt", (*attempt).into())])
        }
        ClientEvent::AckingAgain(_) => ("acking-again", vec![]),
        ClientEvent::Resending(body) => ("resending", vec![quoted_body(words, body, "a-message")]),
        ClientEvent::Hung(Some(_)) => ("hung-on", vec![]),
        ClientEvent::Hung(None) => ("hung", vec![]),
        ClientEvent::Failing => ("failing", vec![]),
        ClientEvent::Recovered => ("recovered", vec![]),
        // The broker never learns when such a client has finished.
        ClientEvent::Finished(_) if matches!(client, NodeId::External(_)) => ("auto-acked", vec![]),
        ClientEvent::Finished(_) => ("finished", vec![]),
        ClientEvent::Dropped(_) => ("dropped", vec![]),
        ClientEvent::Looping(_) => ("looping", vec![]),
        ClientEvent::NotSent => ("not-sent", vec![]),
        ClientEvent::Called { call, deadline, .. } => {
            ("called", vec![("call", name(call)), ("time", words.span(*deadline - now))])
        }
        ClientEvent::Answered { call, request, reply, .. } => (
            "answered",
            vec![
                ("call", name(call)),
                ("request", name(request)),
                ("reply", name(&reply.message.content.body.preview(100))),
            ],
        ),
        ClientEvent::Ignored(_) => ("ignored-reply", vec![]),
        ClientEvent::GaveUp { call, .. } => ("gave-up", vec![("call", name(call))]),
        ClientEvent::Renamed { from } => ("renamed", vec![("from", name(from.name()))]),
        ClientEvent::Connected { vhost, user, .. } => {
            ("client-connected", vec![("vhost", name(vhost)), ("user", name(user))])
        }
        ClientEvent::Disconnected => ("client-disconnected", vec![]),
        ClientEvent::Unsubscribed(tag) => ("client-unsubscribed", vec![("tag", name(tag))]),
        ClientEvent::Removed => ("removed", vec![]),
        ClientEvent::WillPoll(_) | ClientEvent::ReplyQueueNamed(_) => return None,
    };
    Some(words.with(id, details.into_iter().chain([("client", name(client.name()))])))
}
