//! Samples a run's counts at even intervals of virtual time, for the charts.

use std::collections::BTreeMap;
use std::rc::Rc;

use hopscope_broker as broker;
use hopscope_broker::time::{Span, Statistics, Time};
use hopscope_engine::display::DisplayState;
use hopscope_engine::scenario::NodeId;
use hopscope_engine::sim::Event;
use hopscope_engine::timeline::{Observer, Timeline};

/// With more samples than this, every other one is dropped and the interval doubles.
const MOST_SAMPLES: u64 = 240;
/// A large system gets fewer samples, so that all of them together hold about this many values at
/// most.
const MOST_VALUES: u64 = 250_000;
const FEWEST_SAMPLES: u64 = 24;
const FIRST_INTERVAL: Span = Span::micros(15_625);

/// For each queue that has grown, its greatest depth and when it first had that.
pub(crate) type Peaks = BTreeMap<NodeId, (Time, usize)>;

/// A run's state at one time. Its counts and durations are totals since the start.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sample {
    pub(crate) at: Time,
    /// The number of ready messages in each queue that has any.
    pub(crate) depths: BTreeMap<NodeId, usize>,
    /// The peaks since the previous sample.
    pub(crate) peaks: Peaks,
    pub(crate) published: u64,
    pub(crate) done: u64,
    pub(crate) lost: u64,
    pub(crate) busy: BTreeMap<NodeId, Span>,
    pub(crate) waits: Option<Statistics<Span>>,
    pub(crate) latencies: Option<Statistics<Span>>,
}

impl Sample {
    fn of(display: &DisplayState, at: Time, peaks: Peaks) -> Sample {
        let depths = display.queues.iter().filter(|(_, queue)| !queue.ready.is_empty());
        let consumers = display.clients.iter().filter(|(id, _)| matches!(id, NodeId::Consumer(_)));
        Sample {
            at,
            depths: depths.map(|(id, queue)| (id.clone(), queue.ready.len())).collect(),
            peaks,
            published: display.counts.published,
            done: display.counts.done(),
            lost: display.counts.lost(),
            busy: consumers.map(|(id, client)| (id.clone(), client.slots.busy(at))).collect(),
            waits: display.counts.waits.statistics(),
            latencies: display.counts.latencies.statistics(),
        }
    }
}

/// Makes the observer that takes a timeline's samples.
pub(crate) fn new_sampler() -> Box<dyn Observer> {
    Box::<Samples>::default()
}

/// A run's samples, evenly spaced in virtual time, and then one for its furthest moment. Only the
/// runs of a [`Project`](crate::project::Project) are sampled. Any other has none.
pub fn samples(timeline: &Timeline) -> Vec<Rc<Sample>> {
    let Some((samples, display)) = timeline.observer::<Samples>() else { return Vec::new() };
    let last = Sample::of(display, timeline.furthest_time(), samples.peaks.clone());
    samples.taken.iter().cloned().chain([Rc::new(last)]).collect()
}

#[derive(Default)]
struct Samples {
    /// The time of the first step, which is zero unless the run begins at a snapshot.
    start: Option<Time>,
    taken: Vec<Rc<Sample>>,
    /// The peaks since the last sample.
    peaks: Peaks,
    doublings: u32,
}

impl Samples {
    fn interval(&self) -> u64 {
        FIRST_INTERVAL.as_micros() << self.doublings
    }

    /// Halves the number of samples. The peaks of a dropped sample are merged into the next one.
    fn drop_every_other(&mut self) {
        let mut carried = Peaks::new();
        for (index, mut sample) in std::mem::take(&mut self.taken).into_iter().enumerate() {
            merge(&mut carried, sample.peaks.clone());
            if index % 2 == 0 {
                Rc::make_mut(&mut sample).peaks = std::mem::take(&mut carried);
                self.taken.push(sample);
            }
        }
        merge(&mut carried, std::mem::take(&mut self.peaks));
        self.peaks = carried;
        self.doublings += 1;
    }
}

impl Observer for Samples {
    fn before_step(&mut self, now: Time, display: &DisplayState) {
        let nodes = (display.queues.len() + display.clients.len()).max(1) as u64;
        let most = (MOST_VALUES / nodes).clamp(FEWEST_SAMPLES, MOST_SAMPLES);
        let start = *self.start.get_or_insert(now);
        while (now - start).as_micros() / self.interval() > most {
            self.drop_every_other();
        }
        let interval = self.interval();
        let due = (self.taken.len() as u64..).map(|index| start + Span::micros(index * interval));
        let take = |at| Rc::new(Sample::of(display, at, std::mem::take(&mut self.peaks)));
        self.taken.extend(due.take_while(|&at| at < now).map(take));
    }

    /// Depths are read after the whole step, so a message that is delivered at once makes no peak.
    fn after_step(&mut self, events: &[Event], display: &DisplayState, _: &broker::Broker) {
        let depths = events.iter().filter_map(|event| match event.in_broker()? {
            broker::Event::Enqueued { queue, .. }
            | broker::Event::Requeued { queue, .. }
            | broker::Event::Released { queue, .. } => {
                let node = display.queue_node(queue);
                let depth = display.queues.get(&node)?.ready.len();
                (depth > 0).then_some((node, (event.at, depth)))
            }
            _ => None,
        });
        merge(&mut self.peaks, depths);
    }

    fn truncate(&mut self, now: Time) {
        let kept = self.taken.partition_point(|sample| sample.at < now);
        if let Some(next) = self.taken.drain(kept..).next() {
            self.peaks = next.peaks.clone();
        }
        self.peaks.retain(|_, (at, _)| *at <= now);
    }
}

fn merge(peaks: &mut Peaks, later: impl IntoIterator<Item = (NodeId, (Time, usize))>) {
    for (queue, peak) in later {
        let highest = peaks.entry(queue).or_insert(peak);
        if peak.1 > highest.1 {
            *highest = peak;
        }
    }
}
