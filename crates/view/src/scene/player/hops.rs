//! Saves the hops that are under way for a link, and restores them from one.

use super::Player;
use crate::scene::motion::HopSequence;
use hopscope_broker::collections::OrderedMap;
use hopscope_engine::display::DisplayState;
use hopscope_engine::link::{Hops, LaneProgress};

impl Player {
    /// The hops under way and the marks on the diagram: what a link needs besides its moment to
    /// open with the same picture.
    pub(crate) fn hops(&self) -> Hops {
        let progress = |lane: &HopSequence| {
            let behind = self.playhead.events - lane.first_unfinished()?;
            Some(LaneProgress { behind, elapsed: lane.elapsed() })
        };
        Hops {
            events: self.playhead.events - self.events_before_now(),
            wire: None,
            actions: self.playhead.inputs,
            main: progress(&self.main),
            flowing: self.lanes.values().filter_map(progress).collect(),
            marks: (!self.display.matched_bindings.is_empty())
                .then(|| self.playhead.events.saturating_sub(self.marked_from)),
            turns: self.display.next_in_turn.iter().cloned().collect(),
        }
    }

    /// Restores saved hops. The run must be at their time, and must have simulated their events.
    /// Returns false and changes nothing if it has not, or if it has forgotten some of them.
    pub(in crate::scene) fn restore_hops(&mut self, hops: &Hops) -> bool {
        let (now, end) = (self.now(), self.events_before_now().saturating_add(hops.events));
        let start_of = |lane: &LaneProgress| end.saturating_sub(lane.behind);
        let lanes = hops.main.iter().chain(&hops.flowing);
        let marked_from = end.saturating_sub(hops.marks.unwrap_or(0));
        let first = lanes.map(start_of).fold(end.saturating_sub(1).min(marked_from), u64::min);
        if end > self.playhead.events || first < self.timeline.index().start() {
            return false;
        }
        self.go_to_step_of(first);
        self.marked_from = marked_from;
        let flowing: OrderedMap<_, _> =
            hops.flowing.iter().map(|lane| (start_of(lane), lane.elapsed)).collect();
        while self.next_due().is_some_and(|due| {
            due < now
                || (due == now
                    && (self.playhead.events < end || self.playhead.inputs < hops.actions))
        }) {
            if self.has_too_much_to_show() {
                self.flush();
            }
            for tick_event in self.timeline.advance(&mut self.playhead, first) {
                match hops.main {
                    Some(_) => self.main.push(tick_event),
                    None => self
                        .add_to_lane_or_apply(flowing.contains_key(&tick_event.serial), tick_event),
                }
            }
        }
        self.wait_until(now);
        if let Some(main) = &hops.main {
            self.land_before(start_of(main));
            resume(&mut self.main, main.elapsed, &mut self.display);
        }
        for lane in self.lanes.values_mut() {
            let elapsed = lane.first_unfinished().and_then(|serial| *flowing.get(&serial)?);
            resume(lane, elapsed, &mut self.display);
        }
        self.display.next_in_turn = hops.turns.iter().cloned().collect();
        if hops.marks.is_none() {
            self.display.matched_bindings.clear();
        }
        true
    }
}

fn resume(lane: &mut HopSequence, elapsed: Option<f64>, display: &mut DisplayState) {
    if let Some(elapsed) = elapsed {
        lane.begin(display);
        lane.play(elapsed, display);
    }
}
