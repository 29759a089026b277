//! The kinds of queue, and what each of them understands.

use crate::amqp::Table;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QueueKind {
    Classic,
    Quorum,
    /// It can be declared and routed to. Reading from it is not simulated.
    Stream,
}

impl QueueKind {
    pub const ALL: [QueueKind; 3] = [QueueKind::Classic, QueueKind::Quorum, QueueKind::Stream];

    /// Nothing if `x-queue-type` names no kind.
    pub fn of(arguments: &Table) -> Option<QueueKind> {
        let Some(wanted) = arguments.get("x-queue-type") else { return Some(QueueKind::Classic) };
        QueueKind::ALL.into_iter().find(|kind| *wanted == kind.name().into())
    }

    pub fn name(self) -> &'static str {
        match self {
            QueueKind::Classic => "classic",
            QueueKind::Quorum => "quorum",
            QueueKind::Stream => "stream",
        }
    }

    /// Its name in RabbitMQ's error texts.
    pub(crate) fn module(self) -> String {
        format!("rabbit_{}_queue", self.name())
    }

    /// In the order in which a second declaration is compared with the first.
    pub fn arguments(self) -> &'static [&'static str] {
        match self {
            QueueKind::Classic => &[
                "x-expires",
                "x-message-ttl",
                "x-dead-letter-exchange",
                "x-dead-letter-routing-key",
                "x-max-length",
                "x-max-length-bytes",
                "x-max-priority",
                "x-overflow",
                "x-queue-mode",
                "x-queue-version",
                "x-single-active-consumer",
                "x-queue-type",
                "x-queue-master-locator",
                "x-queue-leader-locator",
            ],
            QueueKind::Quorum => &[
                "x-dead-letter-exchange",
                "x-dead-letter-routing-key",
                "x-dead-letter-strategy",
                "x-expires",
                "x-max-length",
                "x-max-length-bytes",
                "x-max-in-memory-length",
                "x-max-in-memory-bytes",
                "x-overflow",
                "x-single-active-consumer",
                "x-queue-type",
                "x-quorum-initial-group-size",
                "x-delivery-limit",
                "x-message-ttl",
                "x-queue-leader-locator",
            ],
            QueueKind::Stream => &[
                "x-max-length-bytes",
                "x-queue-type",
                "x-max-age",
                "x-stream-max-segment-size-bytes",
                "x-initial-cluster-size",
                "x-queue-leader-locator",
            ],
        }
    }

    pub(crate) fn unsupported_policy_keys(self) -> &'static [&'static str] {
        match self {
            QueueKind::Classic => &[
                "max-age",
                "stream-max-segment-size-bytes",
                "initial-cluster-size",
                "delivery-limit",
                "dead-letter-strategy",
                "max-in-memory-length",
                "max-in-memory-bytes",
                "target-group-size",
            ],
            QueueKind::Quorum => &[
                "max-priority",
                "queue-mode",
                "ha-mode",
                "ha-params",
                "ha-sync-mode",
                "ha-promote-on-shutdown",
                "ha-promote-on-failure",
                "queue-master-locator",
                "max-age",
                "stream-max-segment-size-bytes",
                "initial-cluster-size",
            ],
            QueueKind::Stream => &[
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
        }
    }
}
