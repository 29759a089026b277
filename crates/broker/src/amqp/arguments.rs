//! The arguments that RabbitMQ 4.2, 4.3 and their plugins define. A broker stores any other
//! argument, and ignores it.

/// An argument's name, and the types of queue or exchange that act on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Argument {
    pub name: &'static str,
    /// Empty if the type does not matter.
    pub types: &'static [&'static str],
}

const fn argument(name: &'static str, types: &'static [&'static str]) -> Argument {
    Argument { name, types }
}

const ANY: &[&str] = &[];
const CLASSIC: &[&str] = &["classic"];
const QUORUM: &[&str] = &["quorum"];
const STREAM: &[&str] = &["stream"];
const CLASSIC_AND_QUORUM: &[&str] = &["classic", "quorum"];

pub const OF_QUEUES: &[Argument] = &[
    argument("x-queue-type", ANY),
    argument("x-queue-leader-locator", ANY),
    argument("x-max-length-bytes", ANY),
    argument("x-consumer-timeout", ANY),
    argument("x-message-ttl", CLASSIC_AND_QUORUM),
    argument("x-expires", CLASSIC_AND_QUORUM),
    argument("x-max-length", CLASSIC_AND_QUORUM),
    argument("x-overflow", CLASSIC_AND_QUORUM),
    argument("x-dead-letter-exchange", CLASSIC_AND_QUORUM),
    argument("x-dead-letter-routing-key", CLASSIC_AND_QUORUM),
    argument("x-single-active-consumer", CLASSIC_AND_QUORUM),
    argument("x-max-priority", CLASSIC),
    argument("x-queue-mode", CLASSIC),
    argument("x-queue-version", CLASSIC),
    argument("x-queue-master-locator", CLASSIC),
    argument("x-delivery-limit", QUORUM),
    argument("x-dead-letter-strategy", QUORUM),
    argument("x-max-in-memory-length", QUORUM),
    argument("x-max-in-memory-bytes", QUORUM),
    argument("x-quorum-initial-group-size", QUORUM),
    argument("x-quorum-target-group-size", QUORUM),
    argument("x-max-age", STREAM),
    argument("x-stream-max-segment-size-bytes", STREAM),
    argument("x-stream-filter-size-bytes", STREAM),
    argument("x-initial-cluster-size", STREAM),
    // Since 4.3.
    argument("x-consumer-disconnected-timeout", QUORUM),
    argument("x-delayed-retry-type", QUORUM),
    argument("x-delayed-retry-min", QUORUM),
    argument("x-delayed-retry-max", QUORUM),
    argument("x-member-placement-tag", QUORUM),
    // The federation plugin.
    argument("x-internal-purpose", ANY),
    // The deduplication plugin.
    argument("x-message-deduplication", ANY),
];

/// Here `types` are those of the consumer's queue.
pub const OF_CONSUMERS: &[Argument] = &[
    argument("x-priority", CLASSIC_AND_QUORUM),
    argument("x-consumer-timeout", QUORUM),
    argument("x-stream-offset", STREAM),
    argument("x-stream-filter", STREAM),
    argument("x-stream-match-unfiltered", STREAM),
];

pub const OF_EXCHANGES: &[Argument] = &[
    argument("alternate-exchange", ANY),
    argument("hash-header", &["x-consistent-hash"]),
    argument("hash-property", &["x-consistent-hash"]),
    argument("x-delayed-type", &["x-delayed-message"]),
    argument("x-recent-history-length", &["x-recent-history"]),
    argument("x-cache-size", &["x-message-deduplication"]),
    argument("x-cache-ttl", &["x-message-deduplication"]),
    argument("x-cache-persistence", &["x-message-deduplication"]),
    // The stream plugin.
    argument("x-super-stream", ANY),
    // The federation plugin.
    argument("x-internal-purpose", ANY),
    argument("x-max-hops", &["x-federation-upstream"]),
    argument("x-downstream-name", &["x-federation-upstream"]),
    argument("x-downstream-vhost", &["x-federation-upstream"]),
];

/// Here `types` are those of the binding's source exchange. A headers exchange also takes
/// conditions of any name.
pub const OF_BINDINGS: &[Argument] = &[
    argument("x-match", &["headers"]),
    argument("rjms_erlang_selector", &["x-jms-topic"]),
    // The federation plugin.
    argument("x-bound-from", ANY),
    // The stream plugin.
    argument("x-stream-partition-order", ANY),
    // The MQTT plugin.
    argument("x-binding-key", ANY),
    argument("x-mqtt-subscription-opts", ANY),
];

impl Argument {
    pub fn applies_to(&self, kind: &str) -> bool {
        self.types.is_empty() || self.types.contains(&kind)
    }
}

/// The argument with this name in one of the lists above.
pub fn find(list: &'static [Argument], name: &str) -> Option<&'static Argument> {
    list.iter().find(|argument| argument.name == name)
}

/// True if RabbitMQ or a plugin defines this argument for some queue, exchange or consumer.
pub fn is_defined(name: &str) -> bool {
    [OF_QUEUES, OF_EXCHANGES, OF_CONSUMERS].into_iter().any(|list| find(list, name).is_some())
}
