//! The messages that wait in a queue, and the order in which they leave.

use imbl::GenericOrdMap;
use imbl::shared_ptr::RcK;

use super::QueueKind;
use crate::MessageCopy;

/// A place in a queue: lower ranks are nearer the head.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    pub(crate) band: u8,
    arrival: u64,
}

// The bands of a quorum queue. A classic queue has one for each priority.
const RETURNED: u8 = 0;
const HIGH: u8 = 1;
const NORMAL: u8 = 2;

#[derive(Clone)]
pub(crate) struct Store {
    kind: QueueKind,
    max_priority: u8,
    /// A persistent map, so that a checkpoint shares a backlog rather than copy it.
    copies: GenericOrdMap<Rank, MessageCopy, RcK>,
    bytes: usize,
    /// Counted for each band of a classic queue, and across the bands of a quorum queue.
    arrivals: Vec<u64>,
    /// Messages that have left a quorum queue for the first time.
    taken: u64,
}

impl Store {
    pub fn new(kind: QueueKind, max_priority: u8) -> Store {
        let arrivals = vec![0; usize::from(max_priority) + 1];
        Store { kind, max_priority, copies: GenericOrdMap::new(), bytes: 0, arrivals, taken: 0 }
    }

    pub fn len(&self) -> usize {
        self.copies.len()
    }

    /// Of the bodies alone.
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    pub fn iter(&self) -> impl Iterator<Item = &MessageCopy> {
        self.copies.values()
    }

    pub fn next_rank(&mut self, priority: u8) -> Rank {
        self.last_in(match self.kind {
            QueueKind::Quorum if priority > 4 => HIGH,
            QueueKind::Quorum => NORMAL,
            _ => self.max_priority.saturating_sub(priority),
        })
    }

    /// A classic queue puts a message back where it was. A quorum queue puts it behind earlier
    /// returns or, if no delivery limit would ever end its rounds, at the very back.
    pub fn rank_on_return(&mut self, before: Rank, to_back: bool) -> Rank {
        match self.kind {
            QueueKind::Quorum => self.last_in(if to_back { NORMAL } else { RETURNED }),
            _ => before,
        }
    }

    fn last_in(&mut self, band: u8) -> Rank {
        let arrivals = self.arrivals_in(band);
        *arrivals += 1;
        Rank { band, arrival: *arrivals }
    }

    /// The newest message never took up its place, so the next one gets it.
    pub fn reuse(&mut self, rank: Rank) {
        let arrivals = self.arrivals_in(rank.band);
        *arrivals -= u64::from(*arrivals == rank.arrival);
    }

    fn arrivals_in(&mut self, band: u8) -> &mut u64 {
        &mut self.arrivals[usize::from(band.min(self.max_priority))]
    }

    pub fn insert(&mut self, copy: MessageCopy) {
        self.bytes += copy.message.content.body.len();
        self.copies.insert(copy.rank, copy);
    }

    pub fn head(&self) -> Option<&MessageCopy> {
        let (_, first) = self.copies.get_min()?;
        // Every third turn of a quorum queue goes to the older of its two bands' heads.
        if self.kind == QueueKind::Quorum && first.rank.band == HIGH && self.taken % 3 == 2 {
            let normal = self.copies.range(Rank { band: NORMAL, arrival: 0 }..).next();
            return normal
                .map(|(_, copy)| copy)
                .filter(|copy| copy.rank.arrival < first.rank.arrival)
                .or(Some(first));
        }
        Some(first)
    }

    pub fn pop(&mut self) -> Option<MessageCopy> {
        let rank = self.head()?.rank;
        self.taken += u64::from(rank.band != RETURNED);
        let copy = self.copies.remove(&rank)?;
        self.bytes -= copy.message.content.body.len();
        Some(copy)
    }

    pub fn take_where(&mut self, is_taken: impl Fn(&MessageCopy) -> bool) -> Vec<MessageCopy> {
        let (taken, kept): (Vec<_>, Vec<_>) =
            std::mem::take(&mut self.copies).into_iter().map(|(_, copy)| copy).partition(is_taken);
        self.bytes = 0;
        if kept.is_empty() {
            self.taken = 0;
        }
        kept.into_iter().for_each(|copy| self.insert(copy));
        taken
    }
}
