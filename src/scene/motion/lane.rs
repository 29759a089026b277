//! A line of events that are played one tick after another.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::mem::discriminant;

use super::{Flight, Path};
use crate::broker;
use crate::scenario::NodeId;
use crate::scene::Board;
use crate::sim::{Event, Happening};

/// Hops on one path start this much of a hop apart, up to a whole hop for the last.
const STAGGER: f64 = 0.3;
/// A fall has a reason to read, so it takes longer.
const FALL_HOPS: f64 = 1.8;

/// Where a lane's events take effect.
pub trait Stage {
    fn board(&self) -> &Board;
    fn depart(&mut self, event: &Event);
    fn arrive(&mut self, event: &Event);
}

#[derive(Clone, Default)]
pub struct Lane {
    waiting: VecDeque<Event>,
    tick: Option<Tick>,
}

/// Hops of one kind that play together, and the events that happen as they land.
#[derive(Clone, Default)]
struct Tick {
    /// Each with whether it is a hop.
    events: Vec<(Event, bool)>,
    flights: Vec<Flight>,
    longest_line: usize,
    /// Counted in hops.
    elapsed: f64,
}

impl Tick {
    fn spread(&self) -> f64 {
        (self.longest_line as f64 * STAGGER).min(1.0)
    }

    fn hop_length(&self) -> f64 {
        if matches!(self.flights.first(), Some(Flight { path: Path::Fall(..), .. })) {
            FALL_HOPS
        } else {
            1.0
        }
    }
}

impl Lane {
    pub fn push(&mut self, event: Event) {
        self.waiting.push_back(event);
    }

    pub fn is_idle(&self) -> bool {
        self.tick.is_none() && self.waiting.is_empty()
    }

    pub fn is_in_mid_hop(&self) -> bool {
        self.tick.is_some()
    }

    pub fn backlog(&self) -> usize {
        self.waiting.len()
    }

    /// Each with how far it has come, from 0 to 1.
    pub fn flights(&self) -> impl Iterator<Item = (&Flight, f64)> {
        self.tick.iter().flat_map(|tick| {
            tick.flights.iter().map(|flight| {
                let delay =
                    tick.spread() * flight.place_in_line as f64 / tick.longest_line.max(1) as f64;
                (flight, ((tick.elapsed - delay) / tick.hop_length()).clamp(0.0, 1.0))
            })
        })
    }

    /// Plays the events that come before the next hop. Those that lead into one wait for it.
    pub fn play_still_events(&mut self, stage: &mut impl Stage) {
        while self.tick.is_none()
            && self.next_flights(stage.board()).is_some_and(|flights| flights.is_empty())
        {
            let Some(event) = self.waiting.pop_front_if(|event| !leads_in(event)) else { return };
            stage.depart(&event);
            stage.arrive(&event);
        }
    }

    /// Plays for up to this many hops' time, but no further than the end of one tick.
    /// If a tick ended, returns the time that is left over.
    pub fn play(&mut self, hops: f64, stage: &mut impl Stage) -> Option<f64> {
        self.play_still_events(stage);
        if self.tick.is_none() && !self.waiting.is_empty() {
            let tick = self.gather(stage.board());
            tick.events
                .iter()
                .filter(|(_, is_hop)| *is_hop)
                .for_each(|(event, _)| stage.depart(event));
            self.tick = Some(tick);
        }
        let tick = self.tick.as_mut()?;
        tick.elapsed += hops;
        let left_over =
            Some(tick.elapsed - tick.hop_length() - tick.spread()).filter(|&left| left >= 0.0)?;
        for (event, is_hop) in &self.tick.take()?.events {
            if !is_hop {
                stage.depart(event);
            }
            stage.arrive(event);
        }
        Some(left_over)
    }

    /// Plays everything at once.
    pub fn flush(&mut self, stage: &mut impl Stage) {
        while self.play(f64::INFINITY, stage).is_some() {}
    }

    fn next_flights(&self, board: &Board) -> Option<Vec<Flight>> {
        Some(Flight::of(self.waiting.front()?, self.waiting.get(1), board))
    }

    fn gather(&mut self, board: &Board) -> Tick {
        let mut tick = Tick::default();
        // A message cannot leave a node in the tick that brings it there.
        let (mut lines, mut landed) = (BTreeMap::new(), BTreeSet::new());
        while let Some(mut flights) = self.next_flights(board) {
            let number = self.waiting[0].message().map(|message| message.number);
            let is_hop = !flights.is_empty() || leads_in(&self.waiting[0]);
            let fits = match (tick.flights.first(), flights.first()) {
                (None, _) => true,
                (Some(_), None) => !is_hop,
                (Some(_), Some(next)) => {
                    same_event_kind(&tick, &self.waiting[0])
                        && !ends(next)
                            .0
                            .is_some_and(|start| landed.contains(&(start.clone(), number)))
                }
            };
            let Some(event) = self.waiting.pop_front_if(|_| fits) else { break };
            if let Happening::Broker(broker::Event::Enqueued { queue, .. }) = &event.what {
                landed.insert((board.queue_node(queue), number));
            }
            for flight in &mut flights {
                let (start, end) = ends(flight);
                landed.extend(end.map(|end| (end.clone(), number)));
                let line: &mut usize = lines.entry((start.cloned(), end.cloned())).or_default();
                (flight.place_in_line, tick.longest_line) = (*line, tick.longest_line.max(*line));
                *line += 1;
            }
            tick.flights.append(&mut flights);
            tick.events.push((event, is_hop));
        }
        tick
    }
}

/// It has no hop of its own, but is told as the next one begins.
fn leads_in(event: &Event) -> bool {
    matches!(event.what, Happening::Broker(broker::Event::Unmatched { .. }))
}

fn same_event_kind(tick: &Tick, next: &Event) -> bool {
    let last_hop = tick.events.iter().rfind(|(_, is_hop)| *is_hop);
    match (last_hop.map(|(event, _)| &event.what), &next.what) {
        (Some(Happening::Broker(last)), Happening::Broker(next)) => {
            discriminant(last) == discriminant(next)
        }
        (Some(Happening::Client(last)), Happening::Client(next)) => {
            discriminant(last) == discriminant(next)
        }
        _ => false,
    }
}

fn ends(flight: &Flight) -> (Option<&NodeId>, Option<&NodeId>) {
    match &flight.path {
        Path::Along(from, to, _) | Path::Back(from, to) => (Some(from), Some(to)),
        Path::Enter(to) => (None, Some(to)),
        Path::Leave(from) | Path::Fall(from, _) | Path::Fade(from) => (Some(from), None),
    }
}
