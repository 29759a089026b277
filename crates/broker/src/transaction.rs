//! What a channel holds back until it commits.

use std::rc::Rc;

use crate::channel::Unacked;
use crate::routing::Route;
use crate::{Address, Message};

/// A message with its route, ready to be put into queues.
#[derive(Clone, Snapshot)]
pub(crate) struct Routed {
    pub exchange: Rc<Address>,
    pub message: Message,
    pub route: Route,
    pub mandatory: bool,
}

/// How a client settles a delivery.
#[derive(Clone, Copy, PartialEq, Snapshot)]
pub(crate) enum SettleKind {
    Ack,
    /// `is_failure` adds to the copy's [failures](crate::MessageCopy::failures).
    Reject {
        is_failure: bool,
    },
    Requeue {
        is_failure: bool,
    },
}

impl SettleKind {
    pub(crate) fn is_requeue(self) -> bool {
        matches!(self, SettleKind::Requeue { .. })
    }
}

#[derive(Clone, Default, Snapshot)]
pub(crate) struct Transaction {
    /// The publishes are routed when they are sent, not when they are committed.
    pub publishes: Vec<Routed>,
    pub settlements: Vec<(SettleKind, Vec<Unacked>)>,
}

impl Transaction {
    pub(crate) fn add_settlement(&mut self, kind: SettleKind, settled: Vec<Unacked>) {
        match self.settlements.last_mut() {
            Some((last, earlier)) if *last == kind => earlier.extend(settled),
            _ => self.settlements.push((kind, settled)),
        }
    }

    /// Empties the transaction, and returns the deliveries that it would have settled.
    pub(crate) fn roll_back_deliveries(&mut self) -> impl Iterator<Item = (u64, Unacked)> + use<> {
        let settled = std::mem::take(self).settlements.into_iter().flat_map(|(_, settled)| settled);
        settled.map(|unacked| (unacked.delivery_tag, unacked))
    }
}
