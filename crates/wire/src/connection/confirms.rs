//! Which publishes of a channel have had their confirm, be it an ack or a nack.

/// Each publish gets one confirm, though not always in order. So a count tells whether any is missing.
#[derive(Default)]
pub struct Confirms {
    count: u64,
    highest_tag: u64,
}

impl Confirms {
    /// Notes a confirm. True if all earlier publishes have had theirs, and no later one has.
    pub fn add(&mut self, delivery_tag: u64) -> bool {
        self.count += 1;
        self.highest_tag = self.highest_tag.max(delivery_tag);
        self.count == delivery_tag && self.highest_tag == delivery_tag
    }
}
