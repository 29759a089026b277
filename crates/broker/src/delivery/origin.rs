//! How a message came to its exchange.

use crate::amqp::Name;
use crate::queue::PublisherId;
use crate::{DeathReason, Message};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Origin {
    /// `is_returned` is true if the message reaches no queue, and goes back to its publisher.
    Publish {
        by: PublisherId,
        is_returned: bool,
    },
    DeadLetter(DeathReason),
    /// The exchange itself had held it back.
    Delay,
}

impl Origin {
    /// True if the message must not enter this queue, as it would go round for ever.
    pub(super) fn cycles(self, message: &Message, queue: &Name) -> bool {
        matches!(self, Origin::DeadLetter(reason) if reason != DeathReason::Rejected)
            && message.would_cycle(queue)
    }

    pub(super) fn publisher(self) -> Option<PublisherId> {
        match self {
            Origin::Publish { by, .. } => Some(by),
            Origin::DeadLetter(_) | Origin::Delay => None,
        }
    }
}
