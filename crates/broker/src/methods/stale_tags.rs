//! What a delivery tag does after its queue was deleted and declared again.
//!
//! A channel remembers a delivery by the queue's name and the message's position. A new classic
//! queue of that name counts positions from the start, so an old tag can settle a new message.
//! If it names no delivery there and is to be dead-lettered, the queue crashes.

use crate::channel::{DeliveryState, Unacked};
use crate::ids::QueueId;
use crate::{Broker, ChannelId, Removal};

impl Broker {
    /// If the delivery's queue is gone, returns the new queue of that name that would get its ack.
    pub(crate) fn queue_for_stale_tag(&self, on: ChannelId, stale: &Unacked) -> Option<QueueId> {
        if self.queues.contains_key(&stale.queue) && stale.state != DeliveryState::SettledByOther {
            return None;
        }
        let id = *self.queue_ids.get(&stale.address)?;
        let channel = &self.channels[&on];
        let knows_queue = channel.consumers.values().any(|&queue| queue == id)
            || channel.unacked.values().any(|unacked| unacked.queue == id);
        (knows_queue && self.queues[&id].kind.capabilities().settles_by_rank).then_some(id)
    }

    /// Crashes the queue if it has a dead-letter exchange. The queue comes back at once, empty and
    /// without consumers, but with its bindings.
    pub(crate) fn crash_on_unknown_tag(&mut self, id: QueueId) {
        let queue = &self.queues[&id];
        let (address, kind, declared, owner) =
            (queue.address.clone(), queue.kind, queue.declared.clone(), queue.owner);
        let dead_letter_exchange = queue.settings.dead_letter_exchange.as_ref();
        if dead_letter_exchange
            .is_some_and(|name| self.exchange(&address.with_name(name)).is_some())
        {
            self.remove_queue(id, Removal::Crash);
            let id = self.add_queue(&address, kind, declared, owner);
            self.exchanges.redirect_bindings(&address, id);
            self.renew_expiry(id);
        }
    }

    /// The delivery from this queue that `stale` settles by mistake, with the channel that holds it.
    pub(crate) fn take_same_rank(
        &mut self,
        on: ChannelId,
        id: QueueId,
        stale: &Unacked,
    ) -> Option<(ChannelId, Unacked)> {
        self.channels.iter_mut().find_map(|(&holder, channel)| {
            let has_same_rank = |held: &&Unacked| {
                held.queue == id && held.is_open() && held.copy.rank == stale.copy.rank
            };
            let tag = channel.unacked.values().find(has_same_rank)?.delivery_tag;
            let held = channel.unacked.get_mut(&tag)?;
            // Prefetch is given back once, and only by the holder's own channel.
            let consumer_tag = held.consumer_tag.take_if(|_| holder == on);
            let taken = Unacked { consumer_tag, ..held.clone() };
            held.state = DeliveryState::SettledByOther;
            Some((holder, taken))
        })
    }
}
