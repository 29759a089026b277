//! The versions of RabbitMQ that are simulated, and the table of what differs between them.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::wording::{ToVariable, Variable, variables};

/// A release series of RabbitMQ.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Version {
    /// The default, because a file that names no version was written for 4.2.
    #[default]
    #[serde(rename = "4.2")]
    V4_2,
    #[serde(rename = "4.3")]
    V4_3,
}

impl Version {
    /// Oldest first.
    pub const ALL: [Version; 2] = [Version::V4_2, Version::V4_3];
    pub const NEWEST: Version = Version::V4_3;

    pub fn name(self) -> &'static str {
        ["4.2", "4.3"][self as usize]
    }

    pub fn named(name: &str) -> Option<Version> {
        Version::ALL.into_iter().find(|version| version.name() == name)
    }

    pub fn rules(self) -> &'static Rules {
        &RULES[self as usize]
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

variables! {
    Version => |value| Variable::Text(value.to_string());
}

/// What differs between versions. No other code asks which version it is.
#[derive(Debug)]
pub struct Rules {
    /// A queue may be transient without being exclusive.
    pub permits_transient_queues: bool,
    /// `basic.qos` with `global` is one limit for the channel. Otherwise the flag is ignored.
    pub has_global_prefetch: bool,
    /// The channel checks for overdue acks now and then, and closes. Otherwise only a quorum queue
    /// times a consumer out, at the deadline, by cancelling it.
    pub channel_checks_ack_timeout: bool,
    /// Every requeue counts towards the delivery limit. Otherwise a nack or a timeout does not.
    pub counts_every_requeue: bool,
    /// A quorum queue has 32 strict priorities. Otherwise it has two, served two to one.
    pub has_strict_priorities: bool,
    /// A quorum queue can hold a requeued message back: `x-delayed-retry-type`.
    pub has_delayed_retry: bool,
    /// The most `#` words that a topic binding's key may have.
    pub max_topic_wildcards: usize,
}

const RULES: [Rules; 2] = [
    Rules {
        permits_transient_queues: true,
        has_global_prefetch: true,
        channel_checks_ack_timeout: true,
        counts_every_requeue: true,
        has_strict_priorities: false,
        has_delayed_retry: false,
        max_topic_wildcards: usize::MAX,
    },
    Rules {
        permits_transient_queues: false,
        has_global_prefetch: false,
        channel_checks_ack_timeout: false,
        counts_every_requeue: false,
        has_strict_priorities: true,
        has_delayed_retry: true,
        max_topic_wildcards: 2,
    },
];
