//! Classic queues. Each priority has a band of the backlog, the highest first.

use super::backlog::{Arrivals, Backlog};
use super::consumers::ConsumerRules;
use super::kind::{
    Admission, Behaviour, Capabilities, DispatchStep, PublisherId, Request, Trigger,
};
use super::settings::Size;
use super::{Overflow, Queue, Settings};
use crate::amqp::{AmqpResult, ReplyCode, Table, Value};
use crate::message::{Message, Rank};
use crate::policy::ApplyTo;
use crate::time::Span;
use crate::version::Rules;

pub(super) const CAPABILITIES: Capabilities = Capabilities {
    name: "classic",
    apply_to: ApplyTo::ClassicQueues,
    is_replicated: false,
    is_log: false,
    arguments: &[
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
    consumer_arguments: &["x-priority"],
    unsupported_policy_keys: &[
        "max-age",
        "stream-max-segment-size-bytes",
        "initial-cluster-size",
        "delivery-limit",
        "dead-letter-strategy",
        "max-in-memory-length",
        "max-in-memory-bytes",
        "target-group-size",
    ],
    settles_by_rank: true,
    counts_get_before_expiry: false,
    checks_expiry_every: None,
    consumers: ConsumerRules::PLAIN,
    settings: Settings::resolve,
    new: Classic::boxed,
};

#[derive(Clone, Snapshot)]
pub(super) struct Classic {
    max_priority: Option<u8>,
    counts_failures: bool,
    /// The arrival counter of each band.
    arrivals: Vec<Arrivals>,
}

impl Classic {
    fn boxed(arguments: &Table, rules: &Rules) -> Box<dyn Behaviour> {
        let max_priority =
            arguments.get("x-max-priority").and_then(Value::as_int).map(|max| max as u8);
        let arrivals = vec![Arrivals::default(); usize::from(max_priority.unwrap_or(0)) + 1];
        Box::new(Classic { max_priority, arrivals, counts_failures: rules.classic_counts_failures })
    }
}

impl Behaviour for Classic {
    fn check(&self, queue: &Queue, request: Request) -> AmqpResult {
        let Request::Consume { exclusive, .. } = request else { return Ok(()) };
        let consumers = &queue.consumers;
        let is_taken = consumers.iter().next().is_some_and(|first| exclusive || first.exclusive);
        if is_taken || exclusive && consumers.has_single_active() {
            return Err(
                ReplyCode::AccessRefused.because(format!("{} in exclusive use", queue.describe()))
            );
        }
        Ok(())
    }

    /// An arrival is offered to consumers first, so a TTL or a length limit of zero means "now or
    /// never". A priority that overtakes a backlog becomes the head without a check of its TTL.
    fn steps(&self, trigger: Trigger, ready: usize) -> &'static [DispatchStep] {
        use DispatchStep::{Deliver, Expire, ExpireIfAlone, ExpireIfTrimmed, ForceTrim, Trim};
        match trigger {
            Trigger::Arrival => &[Deliver, Trim, ExpireIfTrimmed, ExpireIfAlone],
            Trigger::Capacity if ready > 0 => &[Deliver, Trim, ExpireIfTrimmed],
            Trigger::Capacity | Trigger::Get => &[],
            // RabbitMQ applies the new limits before the new overflow mode, so a policy that brings
            // both a limit and `reject-publish` first drops from the head.
            Trigger::Policy { dropped_head: true } => {
                &[ForceTrim, Expire, Deliver, Trim, ExpireIfTrimmed]
            }
            Trigger::BacklogChanged | Trigger::Policy { .. } => {
                &[Trim, Expire, Deliver, Trim, ExpireIfTrimmed]
            }
        }
    }

    fn admit(
        &mut self,
        message: &Message,
        _: Option<PublisherId>,
        backlog: &Backlog,
        settings: &Settings,
    ) -> Admission {
        let size = backlog.size().plus(Size::of(message));
        if settings.overflow != Overflow::DropHead && settings.is_exceeded_by(size) {
            return Admission::Refuse;
        }
        // With a TTL of zero and no dead-letter exchange, nothing joins a backlog.
        let discards = settings.ttl == Some(Span::ZERO) && settings.dead_letter_exchange.is_none();
        if discards && backlog.len() > 0 { Admission::Expire } else { Admission::Accept }
    }

    fn rank(&mut self, priority: Option<u8>) -> Rank {
        let band = self.max_priority.unwrap_or(0).saturating_sub(priority.unwrap_or(0));
        self.arrivals[usize::from(band)].next_in(band)
    }

    fn reuse(&mut self, rank: Rank) {
        self.arrivals[usize::from(rank.band)].reuse(rank);
    }

    fn counts_failures(&self) -> bool {
        self.counts_failures
    }

    fn has_priorities(&self) -> bool {
        self.max_priority.is_some()
    }
}
