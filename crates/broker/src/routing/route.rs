//! Where a message goes, and why.

use std::rc::Rc;

use smallvec::SmallVec;

use super::bindings::{Binding, DestinationId};
use super::ring::Bucket;
use crate::address::{Address, ResourceKind};
use crate::amqp::Name;
use crate::time::Span;

/// The way of a message from an exchange to its queues.
#[derive(Clone, Debug, Default, PartialEq, Snapshot)]
pub struct Route {
    /// Every exchange that the message meets, nearest first.
    pub steps: Vec<RouteStep>,
    /// Direct reply-to addresses, which only the default exchange knows.
    pub replies: Vec<Name>,
}

#[derive(Clone, Debug, PartialEq, Snapshot)]
pub struct RouteStep {
    pub exchange: Rc<Address>,
    pub decision: Decision,
    /// Where the message fell, at a hash exchange.
    pub bucket: Option<Bucket>,
}

/// What one exchange does with a message.
#[derive(Clone, Debug, PartialEq, Snapshot)]
pub enum Decision {
    Matched(Vec<Match>),
    /// No binding matched, so the message goes to this alternate exchange.
    Alternate(Name),
    Unmatched,
    /// The exchange holds the message back. For now, it counts as routed nowhere.
    Delayed(Span),
    NotSimulated,
}

/// A queue or an exchange that a message is passed to.
#[derive(Clone, Debug, PartialEq, Snapshot)]
pub struct Match {
    pub kind: ResourceKind,
    pub destination: Name,
    /// `None` for the default exchange, which has no bindings.
    pub binding: Option<Rc<Binding>>,
    /// The destination was already reached another way, so it gets no second copy.
    pub is_repeat: bool,
    pub(crate) id: DestinationId,
}

/// The matches in an event. A single match needs no allocation.
pub type Matches = SmallVec<[Match; 1]>;

impl Match {
    /// The memory that one match counts as in a run's limits.
    pub const BYTES: usize = 32;
}

impl RouteStep {
    pub(super) fn new(exchange: &Rc<Address>, decision: Decision) -> RouteStep {
        RouteStep { exchange: exchange.clone(), decision, bucket: None }
    }

    /// The queues that get their copy from this exchange.
    pub fn queues(&self) -> impl Iterator<Item = &Name> {
        let is_fresh = |found: &&Match| found.kind == ResourceKind::Queue && !found.is_repeat;
        self.matches().iter().filter(is_fresh).map(|found| &found.destination)
    }

    pub(crate) fn matches(&self) -> &[Match] {
        match &self.decision {
            Decision::Matched(matches) => matches,
            _ => &[],
        }
    }
}

impl Route {
    /// The queues that get a copy.
    pub fn queues(&self) -> impl Iterator<Item = &Name> {
        self.steps.iter().flat_map(RouteStep::queues)
    }

    /// True if no queue and no direct reply-to address gets the message.
    pub fn leads_nowhere(&self) -> bool {
        self.replies.is_empty() && self.steps.iter().all(|step| step.queues().next().is_none())
    }

    /// The exchanges on the way whose type is not simulated.
    pub(crate) fn unsimulated_exchanges(&self) -> impl Iterator<Item = &Address> {
        let unknown = self.steps.iter().filter(|step| step.decision == Decision::NotSimulated);
        unknown.map(|step| &*step.exchange)
    }

    /// True if the message is known to get nowhere.
    pub(crate) fn is_unroutable(&self) -> bool {
        self.leads_nowhere() && self.unsimulated_exchanges().next().is_none()
    }

    /// The memory of the matches, which the route's events keep.
    pub(crate) fn bytes(&self) -> usize {
        self.steps.iter().map(|step| step.matches().len()).sum::<usize>() * Match::BYTES
    }
}
