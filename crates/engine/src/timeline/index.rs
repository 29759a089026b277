//! An index with a small row for every event, to search a long run without replaying it.

use std::collections::BTreeMap;
use std::ops::Range;

use super::{Category, ticks};
use crate::display::DisplayState;
use crate::scenario::NodeId;
use crate::sim::{ClientEvent, Event, EventKind};
use hopscope_broker::collections::OrderedMap;
use hopscope_broker::time::Time;
use hopscope_broker::{self as broker, RequeueReason, Wire};

/// Rows are kept in blocks, so that growing never copies them all.
const BLOCK: u64 = 4096;

#[derive(Clone, Copy, Debug)]
pub struct IndexRow {
    pub at: Time,
    /// The message's number, or 0.
    pub message: u64,
    /// The numbers of the event's client and of its exchange or queue, or 0.
    nodes: [u16; 2],
    pub category: Category,
    pub is_wire: bool,
    flags: u8,
}

// A row's flags.
const STARTS_STEP: u8 = 1;
const ENDS_TICK: u8 = 2;
/// The message was taken from a consumer, which a fault earlier in the step may explain.
const IS_TAKEN_AWAY: u8 = 4;

impl IndexRow {
    fn has(&self, flag: u8) -> bool {
        self.flags & flag != 0
    }
}

/// What a list shows. Conditions that are not set hold for every event.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Filter {
    /// List the methods and frames instead of the other events.
    pub is_wire: bool,
    pub node: Option<NodeId>,
    pub message: Option<u64>,
    pub category: Option<Category>,
}

#[derive(Clone, Default)]
pub struct EventIndex {
    blocks: BTreeMap<u64, Vec<IndexRow>>,
    known: Range<u64>,
    node_numbers: OrderedMap<NodeId, u16>,
    /// For each of [`Category::MARKED`], the serials of its events.
    marks: [std::collections::VecDeque<u64>; Category::MARKED.len()],
    /// For each event that answers a call, the number of the request. The row has the reply's
    /// number.
    answers: BTreeMap<u64, u64>,
}

impl EventIndex {
    /// The serial of the oldest event that is still known.
    pub fn start(&self) -> u64 {
        self.known.start
    }

    pub fn end(&self) -> u64 {
        self.known.end
    }

    pub fn row(&self, serial: u64) -> Option<&IndexRow> {
        self.blocks
            .get(&(serial / BLOCK))
            .filter(|_| self.known.contains(&serial))?
            .get((serial % BLOCK) as usize)
    }

    /// The rows before the serial `end`, newest first.
    fn before(&self, end: u64) -> impl Iterator<Item = (u64, &IndexRow)> {
        let blocks = self.blocks.range(..=end / BLOCK).rev();
        let rows = blocks.flat_map(move |(&block, rows)| {
            let rows = &rows[..rows.len().min((end - block * BLOCK).min(BLOCK) as usize)];
            rows.iter().enumerate().rev().map(move |(at, row)| (block * BLOCK + at as u64, row))
        });
        rows.take_while(|(serial, _)| *serial >= self.known.start)
    }

    /// The serials of the last `most` events before `end` that pass the filter, oldest first.
    pub fn search(&self, filter: &Filter, end: u64, most: usize) -> Vec<u64> {
        let node = filter
            .node
            .as_ref()
            .map(|node| self.node_numbers.get(node).copied().unwrap_or(u16::MAX));
        let is_narrow = node.is_some() || filter.message.is_some();
        let passes = |row: &IndexRow| {
            row.is_wire == filter.is_wire
                && filter.message.is_none_or(|number| row.message == number)
                && node.is_none_or(|node| row.nodes.contains(&node))
                && filter.category.map_or(
                    row.category != Category::Silent
                        && (is_narrow || row.category != Category::Arrival),
                    |category| row.category == category,
                )
        };
        let mut found: Vec<_> = self
            .before(end)
            .filter(|(_, row)| passes(row))
            .map(|(serial, _)| serial)
            .take(most)
            .collect();
        found.reverse();
        found
    }

    /// The serial of the first event in the same step as this one.
    pub(crate) fn step_start(&self, serial: u64) -> u64 {
        self.before(serial + 1)
            .find(|(_, row)| row.has(STARTS_STEP))
            .map_or(self.start(), |(serial, _)| serial)
    }

    /// The timeout, error or fault because of which this event took a message from a consumer.
    pub fn fault_causing(&self, serial: u64) -> Option<u64> {
        let client = self.row(serial).filter(|row| row.has(IS_TAKEN_AWAY))?.nodes[0];
        let explains = |row: &IndexRow| {
            // A restart of the broker names no node.
            (row.nodes[0] == client || row.nodes == [0, 0])
                && !row.is_wire
                && [Category::Timeout, Category::Error, Category::Fault].contains(&row.category)
        };
        let (found, row) =
            self.before(serial + 1).find(|(_, row)| explains(row) || row.has(STARTS_STEP))?;
        explains(row).then_some(found)
    }

    /// The event in which the caller got the reply to the request with this number.
    pub fn answer_to(&self, request: u64) -> Option<u64> {
        self.answers.iter().rfind(|(_, number)| **number == request).map(|(serial, _)| *serial)
    }

    /// The event count at the end of the last tick that ends within the first `count` events.
    pub fn tick_end_by(&self, count: u64) -> Option<u64> {
        self.before(count).find(|(_, row)| row.has(ENDS_TICK)).map(|(serial, _)| serial + 1)
    }

    /// The time of each tick that ends with the event that has this serial, or later.
    pub fn ticks_from(&self, serial: u64) -> impl Iterator<Item = Time> {
        let rows = (serial..self.end()).filter_map(|serial| self.row(serial));
        rows.filter(|row| row.has(ENDS_TICK)).map(|row| row.at)
    }

    /// How many events there are from the start of the run whose time passes the test.
    pub fn count_while(&self, test: impl Fn(Time) -> bool) -> u64 {
        let (mut low, mut high) = (self.start(), self.end());
        while low < high {
            let middle = low.midpoint(high);
            if self.row(middle).is_some_and(|row| test(row.at)) {
                low = middle + 1
            } else {
                high = middle
            }
        }
        low
    }

    /// The first event of the most urgent marked category among these serials.
    pub fn mark_in(&self, serials: Range<u64>) -> Option<(Category, u64)> {
        Category::MARKED.into_iter().zip(&self.marks).rev().find_map(|(category, marks)| {
            let first = marks.get(marks.partition_point(|&serial| serial < serials.start))?;
            serials.contains(first).then_some((category, *first))
        })
    }

    /// Adds the events of one step.
    pub(super) fn extend(&mut self, events: &[Event], display: &DisplayState) {
        for (at, (event, (_, ends_tick))) in events.iter().zip(ticks::mark(events)).enumerate() {
            // A method is indexed like the event that it causes, and a frame like the event that
            // caused it.
            let (category, is_wire) = (Category::of(event), event.wire().is_some());
            let related = match event.wire() {
                None => Some(event),
                Some(_) if [Category::Setup, Category::Error].contains(&category) => None,
                Some(Wire::Method(_)) => events.get(at + 1),
                Some(_) => events[..at]
                    .iter()
                    .rfind(|earlier| earlier.client == event.client && earlier.wire().is_none()),
            };
            let place = related
                .and_then(|related| related.in_broker()?.place())
                .map(|(kind, at)| display.node(kind, at.clone()));
            let row = IndexRow {
                at: event.at,
                message: related
                    .and_then(|related| number_of(related, &events[at + 1..]))
                    .unwrap_or(0),
                nodes: [event.client.as_ref(), place.as_ref()]
                    .map(|node| node.map_or(0, |node| self.number(node))),
                category,
                is_wire,
                flags: (u8::from(at == 0) * STARTS_STEP)
                    | (u8::from(ends_tick) * ENDS_TICK)
                    | (u8::from(is_taken_away(event)) * IS_TAKEN_AWAY),
            };
            if let Some(request) = event.ended_request().filter(|_| event.message().is_some()) {
                self.answers.insert(self.known.end, request);
            }
            if let Some(marked) =
                Category::MARKED.iter().position(|&marked| marked == category && !is_wire)
            {
                self.marks[marked].push_back(self.known.end);
            }
            self.blocks.entry(self.known.end / BLOCK).or_default().push(row);
            self.known.end += 1;
        }
    }

    /// The node's number in the rows. When the numbers run out it is 0, and the node cannot be
    /// filtered by.
    fn number(&mut self, node: &NodeId) -> u16 {
        if let Some(&number) = self.node_numbers.get(node) {
            return number;
        }
        let next = u16::try_from(self.node_numbers.len() + 1).ok().filter(|&next| next < u16::MAX);
        self.node_numbers.extend(next.map(|next| (node.clone(), next)));
        next.unwrap_or(0)
    }

    pub(super) fn truncate(&mut self, end: u64) {
        self.known.end = end;
        self.answers.retain(|&serial, _| serial < end);
        self.blocks.split_off(&(end / BLOCK + 1));
        self.blocks.entry(end / BLOCK).and_modify(|rows| rows.truncate((end % BLOCK) as usize));
        self.marks
            .iter_mut()
            .for_each(|marks| marks.truncate(marks.partition_point(|&serial| serial < end)));
    }

    pub(super) fn forget_before(&mut self, start: u64) {
        self.known.start = start;
        while let Some(answer) = self.answers.first_entry().filter(|it| *it.key() < start) {
            answer.remove();
        }
        self.blocks = self.blocks.split_off(&(start / BLOCK));
        self.marks
            .iter_mut()
            .for_each(|marks| drop(marks.drain(..marks.partition_point(|&serial| serial < start))));
    }
}

/// The number of the message that the event is about. A call is about its request.
fn number_of(event: &Event, following: &[Event]) -> Option<u64> {
    let message = match event.what {
        // The method that publishes the request comes between.
        EventKind::Client(ClientEvent::Called { .. }) => following.get(1).and_then(Event::message),
        _ => event.message(),
    };
    message.map(|message| message.number).or(event.ended_request())
}

fn is_taken_away(event: &Event) -> bool {
    matches!(
        event.what,
        EventKind::Broker(broker::Event::Requeued {
            why: RequeueReason::ChannelClosed | RequeueReason::TimedOut,
            ..
        }) | EventKind::Client(ClientEvent::Dropped(_))
    )
}
