//! Quorum queues. The first band of the backlog has the returned messages, and each further one a
//! priority, the highest first.

use super::backlog::{Arrivals, Backlog};
use super::consumers::ConsumerRules;
use super::kind::{
    Admission, Behaviour, Capabilities, DispatchStep, PublisherId, Request, Trigger,
};
use super::settings::{DelayedRetry, Size, candidates};
use super::{Overflow, Queue, Settings};
use crate::amqp::{AmqpResult, ReplyCode, Table, Value};
use crate::collections::SharedMap;
use crate::message::{Message, MessageCopy, Rank};
use crate::policy::ApplyTo;
use crate::time::{Span, Time};
use crate::version::Rules;

const RETURNED: u8 = 0;
/// The bands of a queue with two priorities.
const HIGH: u8 = 1;
const NORMAL: u8 = 2;

const DEFAULT_PRIORITY: u8 = 4;
const MAX_PRIORITY: u8 = 31;
const DEFAULT_DELIVERY_LIMIT: i64 = 20;

pub(super) const CAPABILITIES: Capabilities = Capabilities {
    name: "quorum",
    apply_to: ApplyTo::QuorumQueues,
    is_replicated: true,
    is_log: false,
    arguments: &[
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
        "x-consumer-disconnected-timeout",
        "x-consumer-timeout",
        "x-delayed-retry-type",
        "x-delayed-retry-min",
        "x-delayed-retry-max",
    ],
    consumer_arguments: &["x-priority", "x-consumer-timeout"],
    unsupported_policy_keys: &[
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
    settles_by_rank: false,
    counts_get_before_expiry: true,
    checks_expiry_every: Some(Span::seconds(5)),
    consumers: ConsumerRules {
        default_prefetch: 2000,
        tracks_deliveries: true,
        ranks_standbys: true,
    },
    settings,
    new: Quorum::boxed,
};

fn settings(arguments: &Table, policy: Option<&Table>) -> Settings {
    // Unlike in a classic queue, the policy's overflow wins, and `reject-publish-dlx` is ignored.
    let overflow = candidates("overflow", arguments, policy).last().and_then(Overflow::of);
    // A negative limit means none, so any other limit is lower.
    let limits = candidates("delivery-limit", arguments, policy).filter_map(Value::as_int);
    let limit = limits.min_by_key(|&limit| limit as u64).unwrap_or(DEFAULT_DELIVERY_LIMIT);
    let overflow = overflow.filter(|&mode| mode == Overflow::RejectPublish).unwrap_or_default();
    let strategy = candidates("dead-letter-strategy", arguments, policy).next();
    let common = Settings::resolve(arguments, policy);
    Settings {
        overflow,
        // With `drop-head`, the queue falls back to at most once.
        at_least_once: strategy == Some(&"at-least-once".into())
            && overflow == Overflow::RejectPublish
            && common.dead_letter_exchange.is_some(),
        delivery_limit: u32::try_from(limit).ok(),
        delayed_retry: delayed_retry(arguments, policy),
        ..common
    }
}

/// The policy's type wins, and the lower of two times. Without a minimum, there is no delay.
fn delayed_retry(arguments: &Table, policy: Option<&Table>) -> Option<DelayedRetry> {
    let kind = candidates("delayed-retry-type", arguments, policy).last()?.as_text()?;
    let (delays_failed, delays_returned) = match &**kind {
        "all" => (true, true),
        "failed" => (true, false),
        "returned" => (false, true),
        _ => return None,
    };
    let time = |key| {
        let millis = candidates(key, arguments, policy).filter_map(Value::as_int).min()?;
        (millis > 0).then(|| Span::millis(millis as u64))
    };
    let min = time("delayed-retry-min")?;
    let max = time("delayed-retry-max").unwrap_or(min);
    Some(DelayedRetry { delays_failed, delays_returned, min, max })
}

#[derive(Clone, Snapshot)]
pub(super) struct Quorum {
    rules: &'static Rules,
    /// One counter for all bands, so that their heads can be compared by age.
    arrivals: Arrivals,
    /// How many messages have left for the first time.
    taken: u64,
    /// How often the queue has been found over a length limit.
    overflows: u64,
    is_over_limit: bool,
    /// The queue went over a length limit, and is not yet back down to 80% of it.
    is_draining: bool,
    /// The queue was at most 80% full after its last change.
    was_low: bool,
    /// The value of `overflows` at each publisher's first message.
    publishers: SharedMap<PublisherId, u64>,
}

impl Quorum {
    fn boxed(_: &Table, rules: &'static Rules) -> Box<dyn Behaviour> {
        let (arrivals, publishers) = Default::default();
        let (taken, overflows, is_over_limit, is_draining, was_low) = (0, 0, false, false, false);
        Box::new(Quorum {
            rules,
            arrivals,
            taken,
            overflows,
            is_over_limit,
            is_draining,
            was_low,
            publishers,
        })
    }
}

impl Behaviour for Quorum {
    /// A consumer's exclusive flag is ignored.
    fn check(&self, queue: &Queue, request: Request) -> AmqpResult {
        match request {
            Request::Consume { has_global_prefetch: true, .. } => Err(ReplyCode::NotImplemented
                .because(format!("{} does not support global qos", queue.describe()))),
            Request::Get if queue.consumers.has_single_active() => Err(ReplyCode::ResourceLocked
                .because(format!(
                    "cannot obtain access to locked {}. basic.get operations are not supported by \
                     <<\"quorum\">> queues with single active consumer",
                    queue.describe()
                ))),
            Request::Delete { if_unused, if_empty } if if_unused || if_empty => {
                let flag = if if_unused { "if-unused" } else { "if-empty" };
                Err(ReplyCode::NotImplemented.because(format!(
                    "cannot delete {}. queue.delete operations with {flag} flag set are not \
                     supported by quorum queues",
                    queue.describe()
                )))
            }
            _ => Ok(()),
        }
    }

    /// A TTL of zero lasts a millisecond, in which the message counts towards the limits.
    fn steps(&self, trigger: Trigger, _: usize) -> &'static [DispatchStep] {
        use DispatchStep::{CheckLimits, Deliver, Expire, Trim};
        match trigger {
            Trigger::Arrival | Trigger::Capacity => {
                &[Deliver, Trim, CheckLimits, Expire, CheckLimits]
            }
            Trigger::BacklogChanged | Trigger::Get | Trigger::Policy { .. } => {
                &[Expire, Deliver, Trim, Expire, CheckLimits]
            }
        }
    }

    /// A queue over its limit tells the publishers that it knows to stop, until it has drained.
    /// A dead letter that is sent at most once has no publisher to stop, and always gets in.
    fn admit(
        &mut self,
        _: &Message,
        from: Option<PublisherId>,
        _: &Backlog,
        _: &Settings,
    ) -> Admission {
        let Some(from) = from else { return Admission::Accept };
        let known_since = self.publishers.get(&from).copied().unwrap_or_else(|| {
            let since = self.overflows - u64::from(self.is_over_limit);
            self.publishers.insert(from, since);
            since
        });
        let is_stopped = self.is_draining && known_since < self.overflows;
        if is_stopped { Admission::Refuse } else { Admission::Accept }
    }

    fn rank(&mut self, priority: Option<u8>) -> Rank {
        let priority = priority.unwrap_or(DEFAULT_PRIORITY);
        self.arrivals.next_in(match self.rules.has_strict_priorities {
            true => HIGH + MAX_PRIORITY.saturating_sub(priority),
            false if priority > DEFAULT_PRIORITY => HIGH,
            false => NORMAL,
        })
    }

    fn reuse(&mut self, rank: Rank) {
        self.arrivals.reuse(rank);
    }

    /// A requeued message goes behind earlier requeued ones. In 4.2, if its consumer asked and
    /// there is no delivery limit, it goes to the very back, so that it cannot block the queue.
    fn rank_on_requeue(&mut self, _: Rank, was_asked: bool, settings: &Settings) -> Rank {
        let to_back =
            self.rules.counts_every_requeue && was_asked && settings.delivery_limit.is_none();
        self.arrivals.next_in(if to_back { NORMAL } else { RETURNED })
    }

    fn has_priorities(&self) -> bool {
        true
    }

    /// With two priorities, every third turn goes to the older of their heads.
    fn head<'a>(&self, backlog: &'a Backlog) -> Option<&'a MessageCopy> {
        let first = backlog.first()?;
        if self.rules.has_strict_priorities || first.rank.band != HIGH || self.taken % 3 != 2 {
            return Some(first);
        }
        let older = backlog.first_in(NORMAL).filter(|copy| copy.rank.arrival < first.rank.arrival);
        older.or(Some(first))
    }

    fn pop(&mut self, backlog: &mut Backlog) -> Option<MessageCopy> {
        let band = self.head(backlog)?.rank.band;
        self.taken += u64::from(band != RETURNED);
        backlog.pop_from(band)
    }

    /// With strict priorities, the head of each one expires.
    fn next_to_expire<'a>(&self, backlog: &'a Backlog, now: Time) -> Option<&'a MessageCopy> {
        if !self.rules.has_strict_priorities {
            return self.head(backlog);
        }
        backlog.heads().min_by_key(|head| head.expires.max(now))
    }

    fn pop_expired(&mut self, backlog: &mut Backlog, rank: Rank) -> Option<MessageCopy> {
        self.taken += u64::from(rank.band != RETURNED);
        backlog.pop_from(rank.band)
    }

    fn counts_failures(&self) -> bool {
        true
    }

    fn counts_properties(&self) -> bool {
        self.rules.quorum_counts_properties
    }

    /// Until a dead letter comes back for the first time, its earlier failures stand in for that.
    fn count_headers(&self, copy: &MessageCopy) -> [(&'static str, u32); 2] {
        let returns = if copy.returns > 0 { copy.returns } else { copy.failures };
        if self.rules.counts_every_requeue {
            [("x-delivery-count", returns), ("", 0)]
        } else {
            [("x-acquired-count", returns), ("x-delivery-count", copy.failures)]
        }
    }

    /// Publishers are told to go on only at the moment when the queue gets low, and only with
    /// `reject-publish`. A policy that brings `drop-head` leaves them stopped.
    fn check_limits(&mut self, size: Size, settings: &Settings) {
        let is_below = |limit: Option<usize>, now| {
            limit.is_none_or(|limit| now * 5 <= limit.saturating_mul(4))
        };
        let is_low = settings.has_limit()
            && is_below(settings.max_length, size.length)
            && is_below(settings.max_bytes, size.bytes);
        let rejects = settings.overflow == Overflow::RejectPublish;
        let has_drained = !settings.has_limit() || rejects && is_low && !self.was_low;
        self.is_over_limit = rejects && settings.is_exceeded_by(size);
        self.overflows += u64::from(self.is_over_limit);
        self.is_draining = self.is_over_limit || (self.is_draining && !has_drained);
        self.was_low = is_low;
    }

    fn after_purge(&mut self) {
        self.taken = 0;
    }
}
