//! What a delivery tag does after its queue was deleted and declared again.
//!
//! A channel remembers a delivery by the queue's name and the message's position. A new classic
//! queue of that name counts positions from the start, so an old tag can settle a new message.

use super::channel::Unacked;
use super::queue::QueueKind;
use super::{Broker, ChannelId};

impl Broker {
    /// The delivery that `stale` settles by mistake, with the channel that holds it.
    pub(super) fn take_namesake(
        &mut self,
        on: ChannelId,
        stale: &Unacked,
    ) -> Option<(ChannelId, Unacked)> {
        if self.queues.contains_key(&stale.queue) && !stale.is_spent {
            return None;
        }
        let id = *self.queue_ids.get(&stale.address)?;
        let channel = &self.channels[&on];
        let knows_queue = channel.consumers.values().any(|&queue| queue == id)
            || channel.unacked.values().any(|unacked| unacked.queue == id);
        if !knows_queue || self.queues[&id].kind != QueueKind::Classic {
            return None;
        }
        self.channels.iter_mut().find_map(|(&holder, channel)| {
            let is_namesake = |held: &&Unacked| {
                held.queue == id && !held.is_spent && held.copy.rank == stale.copy.rank
            };
            let tag = channel.unacked.values().find(is_namesake)?.delivery_tag;
            let held = channel.unacked.get_mut(&tag)?;
            // Prefetch is given back once, and only by the holder's own channel.
            let consumer_tag = held.consumer_tag.take_if(|_| holder == on);
            let taken = Unacked { consumer_tag, ..held.clone() };
            held.is_spent = true;
            Some((holder, taken))
        })
    }
}
