//! Sentences for what the broker does.

use super::{Arg, Words, name};
use hopscope_broker::amqp::{Body, DIRECT_REPLY_TO, Name, Value};
use hopscope_broker::routing::{Binding, Bucket, Hashed, Match};
use hopscope_broker::time::Time;
use hopscope_broker::{
    Address, Blocking, Change, Closing, Event, Hold, Loss, LostAt, Message, Removal, RequeueReason,
    ResourceKind, ShovelEvent,
};

pub(super) fn sentence(
    words: &Words,
    client: Option<&Name>,
    event: &Event,
    at: Time,
) -> Option<String> {
    let who = || ("client", client.map_or_else(|| words.say("you").into(), |client| name(client)));
    let in_queue = |queue: &Address| ("queue", name(&queue.name));
    let at_exchange = |exchange: &Address| ("exchange", words.exchange(&exchange.name));
    if let Some((id, stream, offset)) = in_stream(event) {
        let offset = ("offset", offset.to_string().into());
        return Some(capitalised(words.with(id, [who(), in_queue(stream), offset])));
    }
    let text = match event {
        Event::Published { exchange, message, .. } => {
            let id = if message.key.is_empty() { "published" } else { "published-with-key" };
            let what = quoted_body(words, &message.content.body, "it");
            words.with(id, [who(), at_exchange(exchange), ("key", name(&message.key)), what])
        }
        Event::Routed { exchange, message, bucket: Some(bucket), .. } => {
            hashed(words, exchange, message, bucket)
        }
        Event::Routed { exchange, message, matches, .. } => {
            routed(words, exchange, message, matches)
        }
        Event::Delayed { exchange, until, .. } => words
            .with("held-by-exchange", [at_exchange(exchange), ("time", words.span(*until - at))]),
        Event::DelayEnded { exchange, .. } => {
            words.with("released-by-exchange", [at_exchange(exchange)])
        }
        Event::SentToAlternate { exchange, alternate, .. } => words
            .with("fell-back", [at_exchange(exchange), ("alternate", words.exchange(alternate))]),
        Event::Unmatched { exchange, message } if exchange.name.is_empty() => {
            words.with("unmatched-default", [("key", name(&message.key))])
        }
        Event::Unmatched { exchange, .. } => words.with("unmatched", [at_exchange(exchange)]),
        Event::Returned { .. } => words.with("returned", [who()]),
        Event::Confirmed { accepted, .. } => {
            words.with(if *accepted { "confirmed" } else { "nacked" }, [who()])
        }
        Event::Enqueued { queue, .. } => words.with("enqueued", [in_queue(queue)]),
        Event::Wire(..) => return None,
        Event::Delivered { queue, copy, pulled, ack_deadline, .. } => {
            let id = match (pulled, copy.is_redelivered()) {
                (true, _) => "pulled",
                (false, true) => "redelivered",
                (false, false) => "delivered",
            };
            words.with(
                id,
                [
                    who(),
                    in_queue(queue),
                    ("ack", if ack_deadline.is_some() { "manual" } else { "auto" }.into()),
                ],
            )
        }
        Event::Replied { .. } => words.with("replied-directly", [who()]),
        Event::FoundEmpty { queue, .. } => words.with("found-empty", [who(), in_queue(queue)]),
        Event::Acked { queue, .. } => words.with("acked", [who(), in_queue(queue)]),
        Event::Rejected { .. } => words.with("rejected", [who()]),
        Event::Requeued { queue, why: RequeueReason::Asked, .. } => {
            words.with("requeued", [who(), in_queue(queue)])
        }
        Event::Requeued { queue, why: RequeueReason::Nacked, .. } => {
            words.with("requeued-by-nack", [who(), in_queue(queue)])
        }
        Event::Requeued { queue, .. } => words.with("taken-back", [who(), in_queue(queue)]),
        Event::SettledLate { queue, .. } => words.with("settled-late", [who(), in_queue(queue)]),
        Event::Held { queue, why: Hold::Delay(until), .. } => {
            words.with("delayed", [in_queue(queue), ("time", words.span(*until - at))])
        }
        Event::Held { queue, why: Hold::DeadLetter(_), .. } => {
            words.with("dead-letter-held", [in_queue(queue)])
        }
        Event::Released { queue, .. } => words.with("delay-ended", [in_queue(queue)]),
        Event::TimedOut { queue, .. } => words.with("consumer-timed-out", [who(), in_queue(queue)]),
        Event::DeadLettered { queue, exchange, why, .. } => words.with(
            "dead-lettered",
            [in_queue(queue), ("exchange", words.exchange(exchange)), ("why", why.name().into())],
        ),
        Event::Lost { place, why } => lost(words, place, *why),
        Event::Subscribed { queue, .. } => words.with("subscribed", [who(), in_queue(queue)]),
        Event::Cancelled { queue, .. } => words.with("cancelled", [who(), in_queue(queue)]),
        Event::ChannelClosed { why: Closing::ByClient | Closing::Dropped, .. } => return None,
        Event::ChannelClosed { why: Closing::AckTimeout(error), .. } => {
            words.with("ack-timed-out", [who(), ("reason", reason(&error.text))])
        }
        Event::ChannelClosed { why: Closing::Error(error), .. } => {
            let id =
                if error.code.closes_connection() { "connection-closed" } else { "channel-closed" };
            words.with(
                id,
                [
                    who(),
                    ("code", (error.code as u16).to_string().into()),
                    ("reason", reason(&error.text)),
                ],
            )
        }
        Event::ChannelClosed { why: Closing::MissedHeartbeats(timeout), .. } => {
            words.with("missed-heartbeats", [who(), ("time", words.span(*timeout))])
        }
        Event::MemoryAlarm(is_set) => {
            words.say(if *is_set { "alarm-set" } else { "alarm-cleared" })
        }
        Event::Blocking { what, .. } => match what {
            Blocking::Began => words.with("blocked", [who()]),
            Blocking::BeganElsewhere => words.with("blocked-too", [who()]),
            Blocking::PublishWaits(body) => {
                words.with("publish-waits", [who(), quoted_body(words, body, "a-message")])
            }
            Blocking::AnswerWaits(_) => words.with("answer-waits", [who()]),
            Blocking::Discarded(body) => {
                words.with("unread-discarded", [who(), quoted_body(words, body, "a-message")])
            }
            Blocking::Ended => words.with("unblocked", [who()]),
        },
        Event::Shovel { what: ShovelEvent::Finished, .. } => words.with("shovel-finished", [who()]),
        Event::Shovel { what: ShovelEvent::LoginRefused(error), .. } => {
            words.with("login-refused", [who(), ("reason", reason(&error.text))])
        }
        Event::Shovel { .. } => return None,
        Event::Changed(change) => changed(words, change),
        Event::Restarted => words.say("restarted"),
    };
    Some(capitalised(text))
}

/// The variable `what`: a body in quotes, or its size if it cannot be read. For an empty one it is the
/// message with the id `otherwise`.
pub(super) fn quoted_body(
    words: &Words,
    body: &Body,
    otherwise: &str,
) -> (&'static str, Arg<'static>) {
    let size = || [("size", body.len().into())];
    let text = match body.readable() {
        Some("") => words.say(otherwise),
        Some(text) => words.with("quoted", [("text", name(text))]),
        None if body.is_omitted() => words.with("a-message-of-size", size()),
        None => words.with("a-binary-message", size()),
    };
    ("what", text.into())
}

/// Makes one of RabbitMQ's error texts safe to show. It quotes names, which may hold control
/// characters.
pub(super) fn reason(text: &str) -> Arg<'static> {
    text.replace(char::is_control, " ").into()
}

/// Capitalises a sentence that starts with "you" or "the default exchange". A name at the start
/// keeps its case, as its first character is the invisible mark around names.
fn capitalised(mut text: String) -> String {
    if let Some(first) = text.chars().next().filter(|it| it.is_lowercase()) {
        text.replace_range(..first.len_utf8(), &first.to_uppercase().to_string());
    }
    text
}

/// For an event that means something else in a stream: its message, the stream and the offset.
fn in_stream(event: &Event) -> Option<(&'static str, &Address, u64)> {
    let id = match event {
        Event::Subscribed { queue, offset, .. } => {
            return Some(("stream-subscribed", queue, (*offset)?));
        }
        Event::Enqueued { .. } => "stream-appended",
        Event::Delivered { .. } => "stream-delivered",
        Event::Acked { .. } => "stream-acked",
        Event::Rejected { .. } | Event::Requeued { why: RequeueReason::Asked, .. } => {
            "stream-rejected"
        }
        Event::Requeued { .. } => "stream-unacked",
        _ => return None,
    };
    Some((id, event.place()?.1, event.copy()?.offset()?))
}

fn hashed(words: &Words, exchange: &Address, message: &Message, bucket: &Bucket) -> String {
    let (value, field) = (bucket.ring.hashed.of(message), &bucket.ring.hashed);
    let (what, field) = match field {
        Hashed::Key => ("key", ""),
        Hashed::Header(field) | Hashed::Property(field) => {
            (if value == Value::Void { "missing" } else { "field" }, &**field)
        }
    };
    let args = [
        ("exchange", words.exchange(&exchange.name)),
        ("what", what.into()),
        ("field", name(field)),
        ("value", name(&value.as_text().map_or_else(|| value.to_string(), |it| it.to_string()))),
        ("bucket", bucket.index.to_string().into()),
        ("target", name(&bucket.share().destination)),
    ];
    words.with("routed-by-hash", args)
}

fn routed(words: &Words, exchange: &Address, message: &Message, matches: &[Match]) -> String {
    let fresh: Vec<_> = matches.iter().filter(|found| !found.is_repeat).collect();
    let from = ("exchange", words.exchange(&exchange.name));
    if fresh.is_empty() {
        return words.with(
            "routed-again",
            [from, ("targets", words.list(matches.iter().map(|found| &*found.destination)))],
        );
    }
    let targets = ("targets", words.list(fresh.iter().map(|found| &*found.destination)));
    match fresh[..] {
        [Match { binding: None, destination, .. }] if *destination == message.key => {
            words.with("routed-by-name", [targets])
        }
        [_] => words.with("routed", [from, targets]),
        _ => words.with("routed-copies", [from, targets]),
    }
}

fn lost(words: &Words, place: &LostAt, why: Loss) -> String {
    let place = match place {
        LostAt::Exchange(at, message)
            if at.name.is_empty() && message.key.starts_with(DIRECT_REPLY_TO) =>
        {
            return words.say("lost-caller-gone");
        }
        LostAt::Exchange(exchange, _) => words.exchange(&exchange.name),
        LostAt::Queue(queue, _) => name(&queue.name),
    };
    words.with(&format!("lost-{}", why.name()), [("place", place)])
}

fn changed(words: &Words, change: &Change) -> String {
    let thing = |kind: &ResourceKind, at: &Address| {
        [("kind", kind.name().into()), ("name", name(&at.name))]
    };
    let ends = |binding: &Binding| {
        let has_key = if binding.key.is_empty() { "no" } else { "yes" };
        [
            ("source", name(&binding.source)),
            ("target", name(&binding.destination)),
            ("key", name(&binding.key)),
            ("keyed", has_key.into()),
        ]
    };
    match change {
        Change::Declared(kind, at) => words.with("declared", thing(kind, at)),
        Change::Deleted(kind, at, why) => {
            let id = match why {
                Removal::Asked => "deleted",
                Removal::Unused => "auto-deleted",
                Removal::OwnerLeft => "owner-left",
                Removal::Expired => "queue-expired",
                Removal::Restart => "not-durable",
                Removal::VhostDeleted => "vhost-deleted",
                Removal::Crash => "queue-crashed",
            };
            words.with(id, thing(kind, at))
        }
        Change::Bound(binding) => words.with("bound", ends(binding)),
        Change::Unbound(binding) => words.with("unbound", ends(binding)),
        Change::Purged(queue, count) => {
            words.with("purged", [("queue", name(&queue.name)), ("count", count.into())])
        }
        Change::PolicySet(policy) => words.with("policy-set", [("name", name(policy))]),
        Change::PolicyCleared(policy) => words.with("policy-cleared", [("name", name(policy))]),
    }
}
