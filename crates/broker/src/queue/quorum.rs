//! Quorum queues. The backlog has three bands: returned messages, high priority and normal.

use super::backlog::{Arrivals, Backlog};
use super::consumers::ConsumerRules;
use super::kind::{Admission, Behaviour, Capabilities, DispatchStep, Request, Trigger};
use super::settings::candidates;
use super::{Overflow, Queue, Settings};
use crate::amqp::{AmqpResult, ReplyCode, Table, Value};
use crate::message::{Message, MessageCopy, Rank};
use crate::policy::ApplyTo;

const RETURNED: u8 = 0;
const HIGH: u8 = 1;
const NORMAL: u8 = 2;

const DEFAULT_DELIVERY_LIMIT: i64 = 20;

pub(super) const CAPABILITIES: Capabilities = Capabilities {
    name: "quorum",
    apply_to: ApplyTo::QuorumQueues,
    is_replicated: true,
    is_simulated: true,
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
    ],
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
    consumers: ConsumerRules {
        default_prefetch: 2000,
        tracks_deliveries: true,
        ranks_standbys: true,
    },
    settings,
    new: |_| Box::new(Quorum::default()),
};

fn settings(arguments: &Table, policy: Option<&Table>) -> Settings {
    // Unlike in a classic queue, the policy's overflow wins, and `reject-publish-dlx` is ignored.
    let overflow = candidates("overflow", arguments, policy).last().and_then(Overflow::of);
    // A negative limit means none, so any other limit is lower.
    let limits = candidates("delivery-limit", arguments, policy).filter_map(Value::as_int);
    let limit = limits.min_by_key(|&limit| limit as u64).unwrap_or(DEFAULT_DELIVERY_LIMIT);
    Settings {
        overflow: overflow.filter(|&mode| mode == Overflow::RejectPublish).unwrap_or_default(),
        delivery_limit: u32::try_from(limit).ok(),
        ..Settings::resolve(arguments, policy)
    }
}

#[derive(Clone, Default)]
struct Quorum {
    /// One counter for all bands, so that their heads can be compared by age.
    arrivals: Arrivals,
    /// How many messages have left for the first time.
    taken: u64,
    /// The queue went over a length limit, and is not yet back down to 80% of it.
    is_full: bool,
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

    fn steps(&self, trigger: Trigger, _: usize) -> &'static [DispatchStep] {
        use DispatchStep::{Deliver, Expire, Trim};
        match trigger {
            Trigger::Arrival | Trigger::Capacity => &[Deliver, Trim, Expire],
            Trigger::BacklogChanged | Trigger::Get | Trigger::Policy { .. } => {
                &[Expire, Deliver, Trim, Expire]
            }
        }
    }

    fn admit(&self, _: &Message, _: &Backlog, settings: &Settings) -> Admission {
        let refuses = self.is_full && settings.overflow != Overflow::DropHead;
        if refuses { Admission::Refuse } else { Admission::Accept }
    }

    fn rank(&mut self, priority: u8) -> Rank {
        self.arrivals.next_in(if priority > 4 { HIGH } else { NORMAL })
    }

    fn reuse(&mut self, rank: Rank) {
        self.arrivals.reuse(rank);
    }

    /// A requeued message goes behind earlier requeued ones. If its consumer asked and there is no
    /// delivery limit, it goes to the very back, so that it cannot block the queue.
    fn rank_on_requeue(&mut self, _: Rank, was_asked: bool, settings: &Settings) -> Rank {
        let to_back = was_asked && settings.delivery_limit.is_none();
        self.arrivals.next_in(if to_back { NORMAL } else { RETURNED })
    }

    fn has_priorities(&self) -> bool {
        true
    }

    /// Every third turn goes to the older of the two priorities' heads.
    fn head<'a>(&self, backlog: &'a Backlog) -> Option<&'a MessageCopy> {
        let first = backlog.first()?;
        if first.rank.band != HIGH || self.taken % 3 != 2 {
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

    fn delivery_count_header(&self) -> Option<&'static str> {
        Some("x-delivery-count")
    }

    fn after_dispatch(&mut self, backlog: &Backlog, settings: &Settings) {
        let is_low = |limit: Option<usize>, now| {
            limit.is_none_or(|limit| now * 5 <= limit.saturating_mul(4))
        };
        let has_drained = is_low(settings.max_length, backlog.len())
            && is_low(settings.max_bytes, backlog.bytes());
        self.is_full = settings.is_exceeded_by(backlog.len(), backlog.bytes())
            || (self.is_full && !has_drained);
    }

    fn after_purge(&mut self) {
        self.taken = 0;
    }
}
