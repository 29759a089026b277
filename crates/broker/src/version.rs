//! The versions of RabbitMQ that are simulated, and the table of what differs between them.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::snapshot::{Reader, Snapshot, Writer};

use crate::wording::{ToVariable, Variable, variables};

/// A release series of RabbitMQ.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Snapshot,
)]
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
    /// The release that the conformance cases were recorded from, and that clients are told.
    pub release: &'static str,
    /// A queue may be transient without being exclusive.
    pub permits_transient_queues: bool,
    /// An argument or a policy may name a master locator.
    pub permits_master_locator: bool,
    /// `x-queue-version` may be 1, and `x-queue-mode` is checked. Neither has an effect.
    pub has_classic_v1: bool,
    /// `basic.qos` with `global` is one limit for the channel. Otherwise the flag is ignored.
    pub has_global_prefetch: bool,
    /// The channel checks for overdue acks now and then, and closes. Otherwise only a quorum queue
    /// times a consumer out, at the deadline, by cancelling it.
    pub channel_checks_ack_timeout: bool,
    /// Every requeue counts towards the delivery limit, and one that a consumer asks for goes to
    /// the back of a queue without a limit. Otherwise only failed deliveries count: a
    /// `basic.reject` or a closed channel, but not a `basic.nack` or a timeout.
    pub counts_every_requeue: bool,
    /// A classic queue counts failed deliveries too, and flags a dead letter that has had one as
    /// redelivered.
    pub classic_counts_failures: bool,
    /// A quorum queue has 32 strict priorities. Otherwise it has two, served two to one.
    pub has_strict_priorities: bool,
    /// A quorum queue's `max-length-bytes` counts the properties as well as the bodies.
    pub quorum_counts_properties: bool,
    /// A quorum queue can hold a requeued message back: `x-delayed-retry-type`.
    pub has_delayed_retry: bool,
    /// A purge also removes the dead letters that a quorum queue has yet to pass on.
    pub purges_dead_letters: bool,
    /// After a change of its policy, a quorum queue does not expire until it is used again.
    pub policy_stops_expiry: bool,
    /// A passive declaration needs one of the three permissions.
    pub checks_passive_declare: bool,
    /// The management API answers 404 for a virtual host that the user may not use, and not 401.
    pub hides_forbidden_vhosts: bool,
    /// Exported definitions have the internal exchanges too.
    pub exports_internal_exchanges: bool,
    /// Binding a direct reply-to address is refused, rather than not found.
    pub refuses_reply_bindings: bool,
    /// The most `#` words that a topic binding's key may have.
    pub max_topic_wildcards: usize,
    /// `x-modulus-hash` is built in. Otherwise it is the sharding plugin's, and is not simulated.
    pub has_modulus_hash: bool,
    /// The plugin for `x-delayed-message` can run. It needs Mnesia, which 4.3 no longer has.
    pub runs_delayed_message_plugin: bool,
    /// A client may answer the broker's `basic.cancel` with `basic.cancel-ok`.
    pub accepts_cancel_ok: bool,
    /// A body that is longer than its header said, or than any limit can be, is a frame error.
    pub checks_body_size: bool,
    /// The greatest key of a binding to a consistent-hash exchange.
    pub(crate) max_hash_weight: i64,
    /// Hashing a header that is an empty array or table crashes the channel.
    pub(crate) crashes_on_empty_hash: bool,
    /// A topic permission is refused if its exchange does not exist.
    pub(crate) topic_permission_needs_exchange: bool,
    /// The values of `x-queue-type` that stand for the virtual host's default.
    pub default_type_names: &'static [&'static str],
    /// The arguments of a later version. This one does not check or compare them.
    pub later_arguments: &'static [&'static str],
    /// The policy keys of a later version, which this one refuses.
    pub later_policy_keys: &'static [&'static str],
    /// An `x-max-age` or an `x-stream-offset` without a number crashes the channel.
    pub(crate) crashes_on_bare_unit: bool,
    pub(crate) filter_size_error: &'static str,
}

static RULES: [Rules; 2] = [
    Rules {
        release: "4.2.5",
        permits_transient_queues: true,
        permits_master_locator: true,
        has_classic_v1: true,
        has_global_prefetch: true,
        channel_checks_ack_timeout: true,
        counts_every_requeue: true,
        classic_counts_failures: false,
        has_strict_priorities: false,
        quorum_counts_properties: false,
        has_delayed_retry: false,
        purges_dead_letters: false,
        policy_stops_expiry: true,
        checks_passive_declare: false,
        hides_forbidden_vhosts: false,
        exports_internal_exchanges: true,
        refuses_reply_bindings: false,
        max_topic_wildcards: usize::MAX,
        has_modulus_hash: false,
        runs_delayed_message_plugin: true,
        accepts_cancel_ok: false,
        checks_body_size: false,
        max_hash_weight: i64::MAX,
        crashes_on_empty_hash: true,
        topic_permission_needs_exchange: false,
        default_type_names: &["undefined"],
        later_arguments: &[
            "x-consumer-timeout",
            "x-consumer-disconnected-timeout",
            "x-delayed-retry-type",
            "x-delayed-retry-min",
            "x-delayed-retry-max",
            "x-stream-filter-size-bytes",
        ],
        later_policy_keys: &[
            "consumer-disconnected-timeout",
            "delayed-retry-type",
            "delayed-retry-min",
            "delayed-retry-max",
        ],
        crashes_on_bare_unit: true,
        filter_size_error: "Invalid value for  x-stream-filter-size-bytes",
    },
    Rules {
        release: "4.3.6",
        permits_transient_queues: false,
        permits_master_locator: false,
        has_classic_v1: false,
        has_global_prefetch: false,
        channel_checks_ack_timeout: false,
        counts_every_requeue: false,
        classic_counts_failures: true,
        has_strict_priorities: true,
        quorum_counts_properties: true,
        has_delayed_retry: true,
        purges_dead_letters: true,
        policy_stops_expiry: false,
        checks_passive_declare: true,
        hides_forbidden_vhosts: true,
        exports_internal_exchanges: false,
        refuses_reply_bindings: true,
        max_topic_wildcards: 2,
        has_modulus_hash: true,
        runs_delayed_message_plugin: false,
        accepts_cancel_ok: true,
        checks_body_size: true,
        max_hash_weight: 10_000,
        crashes_on_empty_hash: false,
        topic_permission_needs_exchange: true,
        default_type_names: &["undefined", ""],
        later_arguments: &[],
        later_policy_keys: &[],
        crashes_on_bare_unit: false,
        filter_size_error: "Invalid value for x-stream-filter-size-bytes",
    },
];

impl Snapshot for &'static Rules {
    fn write_to(&self, to: &mut Writer) {
        let version = Version::ALL.iter().find(|version| std::ptr::eq(version.rules(), *self));
        to.write(version.expect("all rules are those of a version"));
    }

    fn read_from(from: &mut Reader) -> Self {
        from.read::<Version>().rules()
    }
}
