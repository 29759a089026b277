//! The moment at which a link opens, and how it is found again in a run.

use hopscope_broker::time::{Span, Time};
use serde::{Deserialize, Serialize};

use super::{Hops, LaneProgress};
use crate::timeline::{Counting, Timeline};

/// The point of a run at which a link opens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Moment {
    pub time: Span,
    /// How many of that instant's events are shown.
    pub events: u64,
    /// Which events count, here and in the link's [`Hops`].
    #[serde(default)]
    pub counting: Counting,
    /// How many uncounted methods and frames are shown after the last counted event. It moves only
    /// the wire view, and never reaches past the next counted event.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub wire: Option<u64>,
}

/// Converts the numbers of events in one instant of a run, between a link's and a player's.
/// A player counts every event.
pub struct InstantCounts<'a> {
    timeline: &'a Timeline,
    counting: Counting,
    time: Time,
    /// The serial of the instant's first event.
    start: u64,
}

impl<'a> InstantCounts<'a> {
    pub fn new(timeline: &'a Timeline, counting: Counting, time: Time, start: u64) -> Self {
        InstantCounts { timeline, counting, time, start }
    }

    fn before(&self, serial: u64) -> u64 {
        self.timeline.counts().before(serial, self.counting)
    }

    /// The link's count for the first `events` of the instant.
    pub fn to_link(&self, events: u64) -> u64 {
        self.before(self.start + events) - self.before(self.start)
    }

    /// How many uncounted events the first `events` of the instant end with.
    pub fn wire_at_end(&self, events: u64) -> u64 {
        events - self.to_player(self.to_link(events), Some(0)).min(events)
    }

    /// How many of the instant's events a link's `count` and `wire` stand for. Without `wire`, the
    /// uncounted events are included up to the step that has the next counted one.
    pub fn to_player(&self, count: u64, wire: Option<u64>) -> u64 {
        let (counts, index) = (self.timeline.counts(), self.timeline.index());
        let count = self.before(self.start).saturating_add(count);
        let least = counts.first_with(count, self.counting).max(self.start);
        let next = counts.next_after(count, self.counting);
        let end = match wire {
            Some(wire) => least.saturating_add(wire).min(next),
            None if index.row(next).is_some() => index.step_start(next),
            None => next,
        };
        let instant_end = index.count_while(|at| at <= self.time);
        end.max(least).min(instant_end).saturating_sub(self.start)
    }

    pub fn hops_to_link(&self, hops: &Hops) -> Hops {
        let end = self.start + hops.events;
        let convert = |back: u64| self.before(end) - self.before(end.saturating_sub(back));
        let wire = Some(self.wire_at_end(hops.events));
        Hops { events: self.to_link(hops.events), wire, ..with_distances(hops, convert) }
    }

    /// `shown` is the player's count for the link's moment. Returns `None` if the instant has
    /// fewer events than `hops` says.
    pub fn hops_to_player(&self, hops: &Hops, shown: u64) -> Option<Hops> {
        let events = self.to_player(hops.events, hops.wire);
        let (end, counts) = (self.start + events, self.timeline.counts());
        let convert = |back: u64| {
            let count = self.before(end).saturating_sub(back);
            end.saturating_sub(counts.next_after(count, self.counting))
        };
        let mut converted = Hops { events, wire: None, ..with_distances(hops, convert) };
        // Between two ticks, the next event to be shown may be an uncounted one.
        if let Some(main) = converted.main.as_mut().filter(|main| main.elapsed.is_none()) {
            main.behind = main.behind.max(events.saturating_sub(shown));
        }
        (self.to_link(events) >= hops.events).then_some(converted)
    }
}

/// `hops` with each distance back from its last event converted.
fn with_distances(hops: &Hops, convert: impl Fn(u64) -> u64) -> Hops {
    let progress = |it: &LaneProgress| LaneProgress { behind: convert(it.behind), ..*it };
    Hops {
        main: hops.main.as_ref().map(progress),
        flowing: hops.flowing.iter().map(progress).collect(),
        marks: hops.marks.map(&convert),
        ..hops.clone()
    }
}
