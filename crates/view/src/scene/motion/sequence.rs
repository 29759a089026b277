//! Events that wait to be shown, played one tick after another.

use std::collections::VecDeque;

use super::{Movement, Path};
use hopscope_broker::collections::OrderedMap;
use hopscope_engine::display::DisplayState;
use hopscope_engine::timeline::TickEvent;

/// Movements on one path start this fraction of a hop apart, and all within one hop.
const STAGGER: f64 = 0.3;
/// The length of a fall, in hops. It is slower so that its reason can be read.
const FALL_HOPS: f64 = 1.8;

/// Plays events in order. Durations are counted in hops: 1.0 is the time that one hop takes.
#[derive(Clone, Default)]
pub(crate) struct HopSequence {
    waiting: VecDeque<TickEvent>,
    tick: Option<Tick>,
    /// The estimated size of the events that have not landed.
    bytes: usize,
}

/// Events that play at the same time. The first one is a hop.
#[derive(Clone, Default)]
struct Tick {
    events: Vec<TickEvent>,
    movements: Vec<Movement>,
    highest_index: usize,
    /// How long it has played, in hops.
    elapsed: f64,
}

impl Tick {
    fn spread(&self) -> f64 {
        (self.highest_index as f64 * STAGGER).min(1.0)
    }

    fn hop_length(&self) -> f64 {
        if matches!(self.movements.first(), Some(Movement { path: Path::Fall(..), .. })) {
            FALL_HOPS
        } else {
            1.0
        }
    }
}

impl HopSequence {
    pub(crate) fn push(&mut self, tick_event: TickEvent) {
        self.bytes += tick_event.event.bytes();
        self.waiting.push_back(tick_event);
    }

    pub(crate) fn bytes(&self) -> usize {
        self.bytes
    }

    /// How long the current tick has played, in hops.
    pub(crate) fn elapsed(&self) -> Option<f64> {
        self.tick.as_ref().map(|tick| tick.elapsed)
    }

    pub(crate) fn is_idle(&self) -> bool {
        self.tick.is_none() && self.waiting.is_empty()
    }

    pub(crate) fn is_in_mid_hop(&self) -> bool {
        self.tick.is_some()
    }

    pub(crate) fn backlog(&self) -> usize {
        self.waiting.len()
    }

    /// The serial of the first event that has not begun to show.
    pub(crate) fn first_unshown(&self) -> Option<u64> {
        let last_hop = self
            .tick
            .as_ref()
            .and_then(|tick| tick.events.iter().rfind(|tick_event| tick_event.is_hop));
        last_hop
            .map(|tick_event| tick_event.serial + 1)
            .or_else(|| Some(self.waiting.front()?.serial))
    }

    /// The serial of the first event that has not landed.
    pub(crate) fn first_unfinished(&self) -> Option<u64> {
        self.tick
            .as_ref()
            .and_then(|tick| tick.events.first())
            .or(self.waiting.front())
            .map(|tick_event| tick_event.serial)
    }

    /// The current tick's movements, each with its progress from 0 to 1.
    pub(crate) fn movements(&self) -> impl Iterator<Item = (&Movement, f64)> {
        self.tick.iter().flat_map(|tick| {
            tick.movements.iter().map(|movement| {
                let delay = tick.spread() * movement.index_on_path as f64
                    / tick.highest_index.max(1) as f64;
                (movement, ((tick.elapsed - delay) / tick.hop_length()).clamp(0.0, 1.0))
            })
        })
    }

    /// Applies the events that come before the next hop and before the serial `end`.
    pub(crate) fn apply_events_before_hop(&mut self, display: &mut DisplayState, end: u64) {
        while let Some(tick_event) = self.waiting.pop_front_if(|tick_event| {
            self.tick.is_none() && !tick_event.is_hop && tick_event.serial < end
        }) {
            self.bytes -= tick_event.event.bytes();
            display.apply(&tick_event.event);
        }
    }

    /// Starts the next tick, unless one is under way. Returns false if there is none.
    pub(crate) fn begin(&mut self, display: &mut DisplayState) -> bool {
        self.apply_events_before_hop(display, u64::MAX);
        let Some(id) =
            self.waiting.front().map(|tick_event| tick_event.tick).filter(|_| self.tick.is_none())
        else {
            return self.tick.is_some();
        };
        let (mut tick, mut counts) = (Tick::default(), OrderedMap::new());
        while let Some(tick_event) = self.waiting.pop_front_if(|tick_event| tick_event.tick == id) {
            if tick_event.is_hop {
                for mut movement in Movement::of(&tick_event.event, display) {
                    let count: &mut usize = counts.entry(movement.path.clone()).or_default();
                    (movement.index_on_path, tick.highest_index) =
                        (*count, tick.highest_index.max(*count));
                    *count += 1;
                    tick.movements.push(movement);
                }
                display.begin_hop(&tick_event.event);
            }
            tick.events.push(tick_event);
        }
        self.tick = Some(tick);
        true
    }

    /// Plays the current tick for a duration in hops. If the tick ends, returns the time left over.
    pub(crate) fn play(&mut self, hops: f64, display: &mut DisplayState) -> Option<f64> {
        let tick = self.tick.as_mut()?;
        tick.elapsed += hops;
        let left_over =
            Some(tick.elapsed - tick.hop_length() - tick.spread()).filter(|&left| left >= 0.0)?;
        for tick_event in &self.tick.take()?.events {
            self.bytes -= tick_event.event.bytes();
            if tick_event.is_hop {
                display.end_hop(&tick_event.event)
            } else {
                display.apply(&tick_event.event)
            }
        }
        Some(left_over)
    }

    /// Plays one tick after another for a duration in hops.
    pub(crate) fn play_on(&mut self, mut hops: f64, display: &mut DisplayState) {
        while self.begin(display)
            && let Some(left_over) = self.play(hops, display)
        {
            hops = left_over;
        }
    }

    /// Sets the current tick's progress (0 to 1), for showing it backwards.
    pub(crate) fn hold_at(&mut self, share: f64) {
        if let Some(tick) = &mut self.tick {
            tick.elapsed = share * (tick.hop_length() + tick.spread());
        }
    }
}
