//! The consumers of a queue, and whose turn it is.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::QueueKind;
use crate::ChannelId;
use crate::amqp::Name;

type Key = (ChannelId, Name);
/// Higher priorities first, then first come, first served. Between the two, those that stand by
/// at a quorum queue are ranked by their prefetch.
type Turn = (Reverse<i64>, Reverse<u16>, u64);

/// What a quorum queue makes of "no limit".
const QUORUM_PREFETCH: u16 = 2000;

#[derive(Clone, Debug)]
pub struct Consumer {
    pub channel: ChannelId,
    pub tag: Name,
    pub no_ack: bool,
    pub exclusive: bool,
    pub priority: i64,
    /// Zero is no limit.
    pub prefetch: u16,
    /// Deliveries that count against the prefetch. A classic queue lets this go below zero when
    /// an earlier consumer with the same tag is acknowledged late.
    pub held: i64,
    /// Its place in the rotation, if it is in it.
    pub(crate) turn: Option<Turn>,
    /// Tells the order of subscription.
    pub(crate) serial: u64,
}

impl Consumer {
    fn key(&self) -> Key {
        (self.channel, self.tag.clone())
    }

    /// With auto-ack it holds nothing, unless a quorum queue counts an earlier consumer's deliveries.
    pub fn is_full(&self) -> bool {
        self.prefetch > 0 && self.held >= i64::from(self.prefetch)
    }
}

#[derive(Clone)]
pub struct Consumers {
    kind: QueueKind,
    single_active: bool,
    all: BTreeMap<Key, Consumer>,
    rotation: Rotation,
    /// With a single active consumer, the rotation holds those that stand by.
    active: Option<Key>,
    suspended: bool,
}

#[derive(Clone)]
struct Rotation {
    waiting: BTreeMap<Turn, Key>,
    last_turn: u64,
    ranks_by_prefetch: bool,
}

impl Rotation {
    fn join(&mut self, consumer: &mut Consumer) {
        if consumer.turn.is_some() {
            return;
        }
        self.last_turn += 1;
        let turn = if self.ranks_by_prefetch {
            (Reverse(consumer.priority), Reverse(consumer.prefetch), consumer.serial)
        } else {
            (Reverse(consumer.priority), Reverse(0), self.last_turn)
        };
        consumer.turn = Some(turn);
        self.waiting.insert(turn, consumer.key());
    }

    fn leave_front<'a>(
        &mut self,
        all: &'a mut BTreeMap<Key, Consumer>,
    ) -> Option<&'a mut Consumer> {
        let consumer = all.get_mut(&self.waiting.pop_first()?.1)?;
        consumer.turn = None;
        Some(consumer)
    }
}

impl Consumers {
    pub(super) fn new(kind: QueueKind, single_active: bool) -> Consumers {
        let ranks_by_prefetch = single_active && kind == QueueKind::Quorum;
        let rotation = Rotation { waiting: BTreeMap::new(), last_turn: 0, ranks_by_prefetch };
        Consumers {
            kind,
            single_active,
            all: BTreeMap::new(),
            rotation,
            active: None,
            suspended: false,
        }
    }

    pub fn len(&self) -> usize {
        self.all.len()
    }

    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = &Consumer> {
        self.all.values()
    }

    pub fn has_single_active(&self) -> bool {
        self.single_active
    }

    /// The one that is served, where the queue has a single active consumer.
    pub fn active(&self) -> Option<&Consumer> {
        self.all.get(self.active.as_ref()?)
    }

    /// Who would get the next message.
    pub fn next_in_turn(&self) -> Option<&Consumer> {
        let mut in_order = self.rotation.waiting.values().map(|key| &self.all[key]);
        self.active().or_else(|| in_order.find(|consumer| !consumer.is_full()))
    }

    /// True if the queue has ever had a consumer.
    pub(crate) fn were_there(&self) -> bool {
        self.rotation.last_turn > 0
    }

    pub(crate) fn subscriptions(&self) -> Vec<(ChannelId, Name)> {
        self.all.keys().cloned().collect()
    }

    /// A quorum queue ignores the exclusive flag.
    pub(crate) fn admits(&self, exclusive: bool) -> bool {
        let taken = self.all.values().next().is_some_and(|first| exclusive || first.exclusive);
        self.kind == QueueKind::Quorum || !(taken || exclusive && self.single_active)
    }

    pub(crate) fn add(&mut self, mut consumer: Consumer) {
        if self.kind == QueueKind::Quorum && consumer.prefetch == 0 {
            consumer.prefetch = QUORUM_PREFETCH;
        }
        consumer.held = consumer.held.min(consumer.prefetch.into());
        self.rotation.join(&mut consumer);
        self.all.insert(consumer.key(), consumer);
        self.suspended = false;
        self.elect();
    }

    pub(crate) fn remove(&mut self, channel: ChannelId, tag: &Name) {
        let key = (channel, tag.clone());
        if let Some(turn) = self.all.remove(&key).and_then(|consumer| consumer.turn) {
            self.rotation.waiting.remove(&turn);
        }
        self.active.take_if(|active| *active == key);
        self.elect();
    }

    /// Serves nobody until a new consumer comes.
    pub(crate) fn suspend_all(&mut self) {
        self.suspended = true;
    }

    /// Picks who gets the next message, and counts it against their prefetch.
    pub(crate) fn take_turn(&mut self, is_full: impl Fn(ChannelId) -> bool) -> Option<Consumer> {
        if self.suspended {
            return None;
        }
        let can_take = |consumer: &Consumer| !consumer.is_full() && !is_full(consumer.channel);
        let consumer = if self.single_active {
            let key = self.active.as_ref().filter(|_| !self.is_outranked())?;
            self.all.get_mut(key).filter(|consumer| can_take(consumer))?
        } else {
            // Those found full drop out of the rotation, and later rejoin at its end.
            loop {
                let consumer = self.rotation.leave_front(&mut self.all)?;
                if can_take(consumer) {
                    break consumer;
                }
            }
        };
        consumer.held += i64::from(!consumer.no_ack);
        // A classic queue notices that a consumer is full only at its next turn.
        if !self.single_active && (self.kind != QueueKind::Quorum || !consumer.is_full()) {
            self.rotation.join(consumer);
        }
        Some(consumer.clone())
    }

    /// A delivery was settled, or the channel has room again.
    pub(crate) fn release(&mut self, channel: ChannelId, tag: &Name, deliveries: i64) {
        let key = (channel, tag.clone());
        let Some(consumer) = self.all.get_mut(&key) else { return };
        consumer.held -= deliveries;
        if self.kind == QueueKind::Quorum {
            consumer.held = consumer.held.max(0);
        }
        if self.single_active {
            self.elect();
        } else if !consumer.is_full() {
            self.rotation.join(consumer);
        }
    }

    /// On a quorum queue, a higher priority takes over once the active one holds nothing.
    fn is_outranked(&self) -> bool {
        let best_waiting =
            self.rotation.waiting.keys().next().map(|(Reverse(priority), ..)| *priority);
        self.kind == QueueKind::Quorum
            && self.active().is_some_and(|active| best_waiting > Some(active.priority))
    }

    fn elect(&mut self) {
        if self.is_outranked()
            && let Some(key) = self.active.take_if(|key| self.all[key].held <= 0)
            && let Some(consumer) = self.all.get_mut(&key)
        {
            self.rotation.join(consumer);
        }
        if self.single_active && self.active.is_none() {
            self.active = self.rotation.leave_front(&mut self.all).map(|consumer| consumer.key());
        }
    }
}
