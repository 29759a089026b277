//! Streams. One can be declared and routed to, but reading from it is not simulated.

use super::backlog::{Arrivals, Backlog};
use super::consumers::ConsumerRules;
use super::kind::{
    Admission, Behaviour, Capabilities, DispatchStep, PublisherId, Request, Trigger,
};
use super::{Queue, Settings};
use crate::amqp::{AmqpResult, ReplyCode};
use crate::message::{Message, Rank};
use crate::policy::ApplyTo;

pub(super) const CAPABILITIES: Capabilities = Capabilities {
    name: "stream",
    apply_to: ApplyTo::Streams,
    is_replicated: true,
    is_simulated: false,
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
    settings: Settings::resolve,
    new: |_, _| Box::new(Stream::default()),
};

#[derive(Clone, Default)]
struct Stream {
    arrivals: Arrivals,
}

impl Behaviour for Stream {
    fn check(&self, _: &Queue, request: Request) -> AmqpResult {
        match request {
            Request::Consume { .. } | Request::Get => Err(ReplyCode::NotImplemented
                .because("Hopscope does not simulate reading from streams")),
            Request::Delete { .. } => Ok(()),
        }
    }

    fn steps(&self, trigger: Trigger, _: usize) -> &'static [DispatchStep] {
        use DispatchStep::{Expire, Trim};
        match trigger {
            Trigger::Arrival => &[Trim, Expire],
            Trigger::Capacity | Trigger::Get => &[],
            Trigger::BacklogChanged | Trigger::Policy { .. } => &[Expire, Trim, Expire],
        }
    }

    fn admit(
        &mut self,
        _: &Message,
        _: Option<PublisherId>,
        _: &Backlog,
        _: &Settings,
    ) -> Admission {
        Admission::Accept
    }

    fn rank(&mut self, _: Option<u8>) -> Rank {
        self.arrivals.next_in(0)
    }

    fn reuse(&mut self, rank: Rank) {
        self.arrivals.reuse(rank);
    }

    fn has_priorities(&self) -> bool {
        false
    }
}
