//! The consumers of a queue, and whose turn it is.

use std::cmp::Reverse;
use std::collections::VecDeque;

use super::Recipient;
use super::reader::Reader;
use crate::amqp::Name;
use crate::collections::OrderedMap;
use crate::collections::{IdMap, id_type};
use crate::ids::ChannelId;
use crate::message::MessageCopy;
use crate::time::Span;

id_type! {
    /// Identifies a consumer within its queue.
    pub(crate) ConsumerId
}

/// A consumer's place in the rotation. It sorts by priority, then by prefetch if the queue ranks
/// its standbys, then by the time of joining.
type Turn = (Reverse<i64>, Reverse<u16>, u64);

/// How a kind of queue treats its consumers.
#[derive(Clone, Copy, Snapshot)]
pub(crate) struct ConsumerRules {
    /// The prefetch of a consumer that sets none. Zero means no limit.
    pub default_prefetch: u16,
    /// The queue itself knows what each consumer tag holds. It sees at once that a consumer is
    /// full, and it still counts a cancelled consumer until its deliveries are settled.
    pub tracks_deliveries: bool,
    /// With a single active consumer, the others are ranked by priority and prefetch, and are not
    /// counted as consumers. A higher priority takes over once the active one holds nothing.
    pub ranks_standbys: bool,
}

impl ConsumerRules {
    pub(crate) const PLAIN: ConsumerRules =
        ConsumerRules { default_prefetch: 0, tracks_deliveries: false, ranks_standbys: false };
}

/// A subscription to a queue.
#[derive(Clone, Debug, Snapshot)]
pub struct Consumer {
    pub channel: ChannelId,
    pub tag: Name,
    pub no_ack: bool,
    pub exclusive: bool,
    pub priority: i64,
    /// The most unacknowledged deliveries that the consumer takes. Zero means no limit.
    pub prefetch: u16,
    /// Deliveries that count against the prefetch. A classic queue lets this go below zero when
    /// an earlier consumer with the same tag is acknowledged late.
    pub held: i64,
    /// After how long the queue takes a delivery back, if it is the queue that does so.
    pub(crate) timeout: Option<Span>,
    /// Deliveries that have timed out and are not settled. The consumer gets nothing until then.
    pub timed_out: usize,
    /// `None` while the consumer is out of the rotation.
    pub(crate) turn: Option<Turn>,
    /// A later subscription has a greater number.
    pub(crate) serial: u64,
    /// Its place in a stream.
    pub(crate) reader: Option<Box<Reader>>,
}

impl Consumer {
    fn can_take(&self) -> bool {
        !self.is_full() && self.timed_out == 0
    }

    #[inline]
    pub(super) fn recipient(&self, id: ConsumerId) -> Recipient {
        let Consumer { channel, no_ack, timeout, .. } = *self;
        Recipient { channel, consumer: Some((id, self.tag.clone())), no_ack, timeout }
    }

    /// For a stream's consumer, the lowest offset that it may get next.
    pub fn next_offset(&self) -> Option<u64> {
        Some(self.reader.as_ref()?.next_offset)
    }

    /// True if its prefetch is used up.
    pub fn is_full(&self) -> bool {
        self.prefetch > 0 && self.held >= i64::from(self.prefetch)
    }
}

/// The consumers of one queue.
#[derive(Clone, Snapshot)]
pub struct Consumers {
    rules: ConsumerRules,
    single_active: bool,
    all: IdMap<ConsumerId, Consumer>,
    ids: OrderedMap<(ChannelId, Name), ConsumerId>,
    /// With a single active consumer, the rotation holds those that stand by.
    rotation: Rotation,
    active: Option<ConsumerId>,
    /// The active consumer has been outranked, and gets nothing more until it holds nothing. That
    /// stays so even if the standby that outranked it leaves.
    is_giving_way: bool,
    /// A queue that tracks deliveries counts an auto-acked one against the prefetch too, until it
    /// has handed out all that it can. This has the consumer of each.
    auto_acked: Vec<ConsumerId>,
    suspended: bool,
}

/// The round-robin order of a queue's consumers.
#[derive(Clone, Snapshot)]
struct Rotation {
    /// Sorted by turn.
    waiting: VecDeque<(Turn, ConsumerId)>,
    /// A queue that tracks deliveries keeps a cancelled consumer's turn until that comes. A new
    /// consumer with the same tag takes it over, if the old one still holds deliveries.
    cancelled: Vec<(Turn, ChannelId, Name)>,
    last_turn: u64,
    ranks_by_prefetch: bool,
}

impl Rotation {
    fn join(&mut self, id: ConsumerId, consumer: &mut Consumer) {
        if consumer.turn.is_some() {
            return;
        }
        self.last_turn += 1;
        let turn = if self.ranks_by_prefetch {
            (Reverse(consumer.priority), Reverse(consumer.prefetch), consumer.serial)
        } else {
            (Reverse(consumer.priority), Reverse(0), self.last_turn)
        };
        self.join_at(turn, id, consumer);
    }

    fn join_at(&mut self, turn: Turn, id: ConsumerId, consumer: &mut Consumer) {
        consumer.turn = Some(turn);
        if self.waiting.back().is_none_or(|(last, _)| *last < turn) {
            self.waiting.push_back((turn, id));
        } else {
            self.waiting.insert(self.index_of(turn), (turn, id));
        }
    }

    fn index_of(&self, turn: Turn) -> usize {
        self.waiting.partition_point(|(other, _)| *other < turn)
    }

    fn leave_front<'a>(
        &mut self,
        all: &'a mut IdMap<ConsumerId, Consumer>,
    ) -> Option<(ConsumerId, &'a mut Consumer)> {
        let front = self.waiting.pop_front();
        self.cancelled.retain(|(turn, ..)| front.is_some_and(|(front, _)| front < *turn));
        let (_, id) = front?;
        let consumer = all.get_mut(&id)?;
        consumer.turn = None;
        Some((id, consumer))
    }
}

impl Consumers {
    pub(super) fn new(rules: ConsumerRules, single_active: bool) -> Consumers {
        let ranks_by_prefetch = single_active && rules.ranks_standbys;
        Consumers {
            rules,
            single_active,
            all: IdMap::default(),
            ids: OrderedMap::new(),
            rotation: Rotation {
                waiting: VecDeque::new(),
                cancelled: Vec::new(),
                last_turn: 0,
                ranks_by_prefetch,
            },
            active: None,
            is_giving_way: false,
            auto_acked: Vec::new(),
            suspended: false,
        }
    }

    pub fn len(&self) -> usize {
        self.all.len()
    }

    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    /// The consumers, sorted by channel and then by tag.
    pub fn iter(&self) -> impl Iterator<Item = &Consumer> {
        self.ids.values().map(|id| &self.all[id])
    }

    pub fn has_single_active(&self) -> bool {
        self.single_active
    }

    /// The active consumer of a queue with `x-single-active-consumer`.
    pub fn active(&self) -> Option<&Consumer> {
        self.all.get(self.active.as_ref()?)
    }

    /// The consumer that would get the next message.
    pub fn next_in_turn(&self) -> Option<&Consumer> {
        let mut in_order = self.rotation.waiting.iter().map(|(_, id)| &self.all[id]);
        self.active().or_else(|| in_order.find(|consumer| consumer.can_take()))
    }

    /// How many subscriptions `queue.declare-ok` reports.
    pub(crate) fn reported_len(&self) -> usize {
        let counts_active = self.single_active && self.rules.ranks_standbys;
        if counts_active { self.active.is_some().into() } else { self.len() }
    }

    /// See [`ConsumerRules::tracks_deliveries`].
    pub(crate) fn tracks_deliveries(&self) -> bool {
        self.rules.tracks_deliveries
    }

    pub(crate) fn has_had_any(&self) -> bool {
        self.rotation.last_turn > 0
    }

    pub(crate) fn subscriptions(&self) -> Vec<(ChannelId, Name)> {
        self.ids.keys().cloned().collect()
    }

    pub(crate) fn add(&mut self, mut consumer: Consumer) {
        if consumer.prefetch == 0 {
            consumer.prefetch = self.rules.default_prefetch;
        }
        consumer.held = consumer.held.min(consumer.prefetch.into());
        let key = (consumer.channel, consumer.tag.clone());
        let is_same = |(_, channel, tag): &mut (_, _, _)| (*channel, &*tag) == (key.0, &key.1);
        let former = self.rotation.cancelled.extract_if(.., is_same).last();
        let former = former.filter(|_| consumer.held > 0);
        let is_known_to_be_full = consumer.is_full() && !self.single_active;
        let id = self.all.add(consumer);
        self.ids.insert(key, id);
        if let Some(((turn, ..), consumer)) = former.zip(self.all.get_mut(&id)) {
            self.rotation.join_at(turn, id, consumer);
        }
        if !is_known_to_be_full {
            self.rejoin(id);
        }
        self.suspended = false;
        self.choose_active();
    }

    pub(crate) fn remove(&mut self, channel: ChannelId, tag: &Name) {
        if let Some(id) = self.ids.remove(&(channel, tag.clone())) {
            if let Some(Consumer { turn: Some(turn), held, .. }) = self.all.remove(&id) {
                self.rotation.waiting.remove(self.rotation.index_of(turn));
                if held > 0 && self.rules.tracks_deliveries && !self.single_active {
                    self.rotation.cancelled.push((turn, channel, tag.clone()));
                }
            }
            self.active.take_if(|active| *active == id);
        }
        self.choose_active();
    }

    /// Stops all deliveries until a new consumer is added.
    pub(crate) fn suspend_all(&mut self) {
        self.suspended = true;
    }

    /// Picks who gets the next message, and counts it against their prefetch.
    pub(super) fn take_turn(
        &mut self,
        is_channel_full: impl Fn(ChannelId) -> bool,
    ) -> Option<ConsumerId> {
        if self.suspended {
            return None;
        }
        let can_take =
            |consumer: &Consumer| consumer.can_take() && !is_channel_full(consumer.channel);
        let (id, consumer) = if self.single_active {
            let id = self.active.filter(|_| !self.is_giving_way)?;
            (id, self.all.get_mut(&id).filter(|consumer| can_take(consumer))?)
        } else {
            // A consumer that is found full leaves the rotation, and later rejoins at its end.
            let id = loop {
                let (id, consumer) = self.rotation.leave_front(&mut self.all)?;
                if can_take(consumer) {
                    break id;
                }
            };
            (id, self.all.get_mut(&id)?)
        };
        if consumer.no_ack && self.rules.tracks_deliveries {
            self.auto_acked.push(id);
        }
        consumer.held += i64::from(!consumer.no_ack || self.rules.tracks_deliveries);
        let is_known_to_be_full = self.rules.tracks_deliveries && consumer.is_full();
        if !self.single_active && !is_known_to_be_full {
            self.rotation.join(id, consumer);
        }
        Some(id)
    }

    pub(super) fn get(&self, id: ConsumerId) -> &Consumer {
        &self.all[&id]
    }

    /// Frees the prefetch that auto-acked deliveries took. Returns false if there were none.
    pub(super) fn settle_auto_acked(&mut self) -> bool {
        for index in 0..self.auto_acked.len() {
            self.release_by_id(self.auto_acked[index], 1);
        }
        self.auto_acked.drain(..).len() > 0
    }

    /// Puts all readers of a stream in the rotation, which holds those that may have more to read.
    /// RabbitMQ serves the readers of one channel by falling tag.
    pub(super) fn wake_all(&mut self) {
        for id in self.ids.values().rev() {
            if let Some(consumer) = self.all.get_mut(id).filter(|it| it.can_take()) {
                self.rotation.join(*id, consumer);
            }
        }
    }

    /// Lets the first reader in the rotation read. One that is full or finds nothing leaves it.
    pub(super) fn read_next(
        &mut self,
        mut read: impl FnMut(&mut Reader) -> Option<MessageCopy>,
    ) -> Option<(Recipient, MessageCopy)> {
        loop {
            let (_, id) = *self.rotation.waiting.front().filter(|_| !self.suspended)?;
            if let Some(consumer) = self.all.get_mut(&id).filter(|it| it.can_take())
                && let Some(copy) = consumer.reader.as_deref_mut().and_then(&mut read)
            {
                consumer.held += 1;
                return Some((consumer.recipient(id), copy));
            }
            self.rotation.leave_front(&mut self.all);
        }
    }

    pub(super) fn readers_mut(&mut self) -> impl Iterator<Item = &mut Reader> {
        self.all.values_mut().filter_map(|consumer| consumer.reader.as_deref_mut())
    }

    /// Frees prefetch for this many settled deliveries. Pass 0 when only the channel's global
    /// prefetch has room again.
    ///
    /// If the consumer `id` is gone, a later one with the same tag gets the prefetch.
    pub(crate) fn release(
        &mut self,
        id: Option<ConsumerId>,
        channel: ChannelId,
        tag: &Name,
        deliveries: i64,
    ) {
        let by_tag = || self.ids.get(&(channel, tag.clone())).copied();
        if let Some(id) = id.filter(|id| self.all.contains_key(id)).or_else(by_tag) {
            self.release_by_id(id, deliveries);
        }
    }

    fn release_by_id(&mut self, id: ConsumerId, deliveries: i64) {
        let Some(consumer) = self.all.get_mut(&id) else { return };
        consumer.held -= deliveries;
        if self.rules.tracks_deliveries {
            consumer.held = consumer.held.max(0);
        }
        if self.single_active {
            self.choose_active();
        } else if consumer.can_take() {
            self.rotation.join(id, consumer);
        }
    }

    /// Counts one more delivery as timed out. A single active consumer loses its place.
    pub(crate) fn time_out(&mut self, channel: ChannelId, tag: &Name) {
        let Some(&id) = self.ids.get(&(channel, tag.clone())) else { return };
        let Some(consumer) = self.all.get_mut(&id) else { return };
        consumer.timed_out += 1;
        consumer.held = (consumer.held - 1).max(0);
        self.active.take_if(|active| *active == id);
        self.choose_active();
    }

    /// Settles a delivery that has timed out. After its last one, the consumer gets messages
    /// again. RabbitMQ forgets to put it back in the rotation if that one was requeued.
    pub(crate) fn settle_late(&mut self, id: ConsumerId, was_requeued: bool) {
        let Some(consumer) = self.all.get_mut(&id).filter(|it| it.timed_out > 0) else { return };
        consumer.timed_out -= 1;
        if consumer.timed_out == 0 && (self.single_active || !was_requeued) {
            self.rotation.join(id, consumer);
            self.choose_active();
        }
    }

    fn rejoin(&mut self, id: ConsumerId) {
        if let Some(consumer) = self.all.get_mut(&id) {
            self.rotation.join(id, consumer);
        }
    }

    /// True if a standby waits to take over from the active consumer.
    fn is_outranked(&self) -> bool {
        let best_waiting =
            self.rotation.waiting.front().map(|((Reverse(priority), ..), _)| *priority);
        self.rules.ranks_standbys
            && self.active().is_some_and(|active| best_waiting > Some(active.priority))
    }

    /// Chooses the single active consumer, if there is none or it has to give way.
    fn choose_active(&mut self) {
        self.is_giving_way |= self.is_outranked();
        if self.is_giving_way
            && let Some(id) = self.active.take_if(|id| self.all[&*id].held <= 0)
        {
            self.rejoin(id);
        }
        if self.single_active && self.active.is_none() {
            self.is_giving_way = false;
            self.active = self.rotation.leave_front(&mut self.all).map(|(id, _)| id);
        }
    }
}
