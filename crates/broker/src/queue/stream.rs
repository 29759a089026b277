//! Streams. A message stays in the [`Log`] when it is read, and each consumer has its own place.

use super::backlog::Backlog;
use super::consumers::ConsumerRules;
use super::kind::{
    Admission, Behaviour, Capabilities, DispatchStep, PublisherId, Request, Trigger,
};
use super::log::Log;
use super::settings::{Retention, candidates};
use super::{Queue, Settings, arguments};
use crate::amqp::{AmqpResult, ReplyCode, Table};
use crate::message::{Message, Rank};
use crate::policy::ApplyTo;

/// RabbitMQ's default for `x-stream-max-segment-size-bytes`.
const SEGMENT_BYTES: u64 = 500_000_000;

pub(super) const CAPABILITIES: Capabilities = Capabilities {
    name: "stream",
    apply_to: ApplyTo::Streams,
    is_replicated: true,
    is_log: true,
    arguments: &[
        "x-max-length-bytes",
        "x-queue-type",
        "x-max-age",
        "x-stream-max-segment-size-bytes",
        "x-stream-filter-size-bytes",
        "x-initial-cluster-size",
        "x-queue-leader-locator",
    ],
    consumer_arguments: &["x-stream-offset", "x-stream-filter", "x-stream-match-unfiltered"],
    unsupported_policy_keys: &[
        "dead-letter-exchange",
        "dead-letter-routing-key",
        "max-length",
        "message-ttl",
        "expires",
        "overflow",
        "delivery-limit",
        "dead-letter-strategy",
        "max-in-memory-length",
        "max-in-memory-bytes",
        "max-priority",
        "queue-mode",
        "queue-master-locator",
        "target-group-size",
        "ha-mode",
        "ha-params",
        "ha-sync-mode",
        "ha-promote-on-shutdown",
        "ha-promote-on-failure",
    ],
    settles_by_rank: false,
    counts_get_before_expiry: false,
    checks_expiry_every: None,
    consumers: ConsumerRules::PLAIN,
    settings,
    new: |_, _| Box::new(Log::default()),
};

/// Unlike in other queues, a policy wins over an argument.
fn settings(arguments: &Table, policy: Option<&Table>) -> Settings {
    let value = |key| candidates(key, arguments, policy).last();
    let bytes = |key| u64::try_from(value(key)?.as_int()?).ok();
    let retention = Retention {
        max_age: value("max-age").and_then(|age| arguments::max_age(age.as_text()?)),
        max_bytes: bytes("max-length-bytes"),
        segment_bytes: bytes("stream-max-segment-size-bytes").unwrap_or(SEGMENT_BYTES),
    };
    let ack_timeout = Settings::resolve(arguments, policy).ack_timeout;
    Settings { retention: Some(retention), ack_timeout, ..Settings::default() }
}

impl Behaviour for Log {
    fn check(&self, queue: &Queue, request: Request) -> AmqpResult {
        let queue = queue.describe();
        let reason = match request {
            Request::Consume { prefetch: 0, .. } => {
                let reason = format!("consumer prefetch count is not set for stream {queue}");
                return Err(ReplyCode::PreconditionFailed.because(reason));
            }
            Request::Consume { no_ack: true, .. } => {
                format!("automatic acknowledgement not supported by stream {queue}")
            }
            Request::Consume { has_global_prefetch: true, .. } => {
                format!("{queue} does not support global qos")
            }
            Request::Get => format!("basic.get not supported by stream queues {queue}"),
            Request::Purge => format!("queue.purge not supported by stream queues {queue}"),
            Request::Consume { .. } | Request::Delete { .. } => return Ok(()),
        };
        Err(ReplyCode::NotImplemented.because(reason))
    }

    fn steps(&self, _: Trigger, _: usize) -> &'static [DispatchStep] {
        &[DispatchStep::Read]
    }

    fn admit(
        &mut self,
        _: &Message,
        from: Option<PublisherId>,
        _: &Backlog,
        _: &Settings,
    ) -> Admission {
        self.has_had_publishers |= from.is_some();
        Admission::Accept
    }

    fn rank(&mut self, _: Option<u8>) -> Rank {
        self.roll_if_full();
        Rank::at_offset(self.next_offset())
    }

    /// An offset is taken only when its message is appended.
    fn reuse(&mut self, _: Rank) {}

    fn has_priorities(&self) -> bool {
        false
    }

    fn log(&mut self) -> Option<&mut Log> {
        Some(self)
    }
}
