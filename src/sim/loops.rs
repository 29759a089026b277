//! Notices a message that goes round and round while the clock stands still.

use std::collections::BTreeMap;

use super::world::ClientId;
use crate::amqp::Name;
use crate::time::Span;

/// More than a quorum queue's default delivery limit, which ends such a loop by itself.
const ROUNDS_OF_A_LOOP: u32 = 25;
/// What a round takes once its consumer is known to loop, so that the rest of the run goes on.
pub const ROUND_TIME: Span = Span::millis(10);

#[derive(Clone, Default)]
pub struct Loops {
    /// For messages that consumers published at this instant: the one that started it all.
    origins: BTreeMap<u64, u64>,
    rounds: BTreeMap<(ClientId, u64), u32>,
    /// The consumer that looped last, and the rounds of all known loops over the whole run.
    pub slowed: Option<(Name, u64)>,
}

impl Loops {
    pub fn time_passed(&mut self) {
        self.origins.clear();
        self.rounds.clear();
    }

    fn origin(&self, message: u64) -> u64 {
        self.origins.get(&message).copied().unwrap_or(message)
    }

    pub fn note_slowed_round(&mut self, consumer: &Name) {
        self.slowed =
            Some((consumer.clone(), self.slowed.as_ref().map_or(1, |(_, rounds)| rounds + 1)));
    }

    pub fn note_offspring(&mut self, parent: u64, child: u64) {
        self.origins.insert(child, self.origin(parent));
    }

    /// The consumer has passed the message on. True if that makes it a loop.
    pub fn note_round(&mut self, consumer: ClientId, message: u64) -> bool {
        let origin = self.origin(message);
        let rounds = self.rounds.entry((consumer, origin)).or_default();
        *rounds += 1;
        *rounds >= ROUNDS_OF_A_LOOP
    }
}
