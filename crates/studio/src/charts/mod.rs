//! The debugger's charts: queue depths, rates, consumers' utilisation, waits and latency over
//! virtual time.

mod durations;
mod samples;

pub use durations::{NO_VALUE, show_duration, statistic_label};
pub(crate) use samples::new_sampler;
pub use samples::{Sample, samples};

use std::collections::BTreeMap;
use std::rc::Rc;

use hopscope_broker::time::{Span, Statistics, Time};
use hopscope_engine::scenario::{NodeId, Scenario};
use hopscope_view::explain::Words;

const MOST_SERIES: usize = 6;
/// Rates are averaged over this many equal windows of the run.
const WINDOWS: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    /// The id of its title in `debugger.ftl`.
    pub id: &'static str,
    pub unit: Unit,
    pub series: Vec<Series>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unit {
    Count,
    PerSecond,
    Share,
    Seconds,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Series {
    pub label: String,
    /// Each value with the time from which it holds, until the next one.
    pub steps: Vec<(Time, f64)>,
}

impl Series {
    pub fn at(&self, time: Time) -> Option<f64> {
        self.steps[..self.steps.partition_point(|(from, _)| *from <= time)]
            .last()
            .map(|(_, value)| *value)
    }

    fn peak(&self) -> f64 {
        self.steps.iter().map(|(_, value)| *value).fold(0.0, f64::max)
    }
}

impl Chart {
    /// The highest value on the chart's vertical axis.
    pub fn top(&self) -> f64 {
        if self.unit == Unit::Share {
            1.0
        } else {
            self.series.iter().map(Series::peak).fold(0.0, f64::max)
        }
    }

    pub fn show(&self, value: f64, words: &Words) -> String {
        let amount = |amount: f64| [("amount", ((amount * 100.0).round() / 100.0).into())];
        match self.unit {
            Unit::Count => value.to_string(),
            Unit::PerSecond if self.top() < 0.05 => words.with("per-hour", amount(value * 3600.0)),
            Unit::PerSecond => words.with("per-second", amount(value)),
            Unit::Share => words.with("percent", amount((value * 100.0).round())),
            Unit::Seconds => show_duration(Span::from_seconds_f64(value), words),
        }
    }
}

pub fn charts(samples: &[Rc<Sample>], scenario: &Scenario, words: &Words) -> [Chart; 5] {
    let level = |label, value: &dyn Fn(&Sample) -> Option<f64>| Series {
        label,
        steps: samples.iter().filter_map(|sample| Some((sample.at, value(sample)?))).collect(),
    };
    // The first window starts from a sample without counts, so that it has those of the first instant.
    let zero =
        samples.first().map(|it| Sample { at: it.at, busy: it.busy.clone(), ..Sample::default() });
    let zero = Rc::new(zero.unwrap_or_default());
    let edges: Vec<_> = [&zero]
        .into_iter()
        .chain(
            samples.rchunks(samples.len().div_ceil(WINDOWS).max(1)).rev().filter_map(<[_]>::last),
        )
        .collect();
    let slope = |label, total: &dyn Fn(&Sample) -> f64| {
        let windows = edges.windows(2).filter(|pair| pair[1].at > pair[0].at);
        let rate = |pair: &[&Rc<Sample>]| {
            (total(pair[1]) - total(pair[0])).max(0.0) / (pair[1].at - pair[0].at).as_seconds_f64()
        };
        Series {
            label,
            steps: windows
                .map(|pair| (pair[0].at, rate(pair)))
                .chain(samples.last().map(|last| (last.at + Span::micros(1), 0.0)))
                .collect(),
        }
    };
    let depths = busiest_nodes(samples.iter().flat_map(|sample| {
        let peaks = sample.peaks.iter().map(|(id, (_, depth))| (id, depth));
        sample.depths.iter().chain(peaks).map(|(id, &depth)| (id, depth as u64))
    }));
    let workers = busiest_nodes(
        samples
            .iter()
            .flat_map(|sample| sample.busy.iter().map(|(id, busy)| (id, busy.as_micros()))),
    );
    let depth = |id: &NodeId| {
        let steps = samples.iter().flat_map(|sample| {
            let depth = sample.depths.get(id).copied().unwrap_or(0);
            let spike = sample.peaks.get(id).filter(|(_, peak)| *peak > depth);
            spike.copied().into_iter().chain([(sample.at, depth)])
        });
        Series {
            label: id.name().to_string(),
            steps: steps.map(|(at, depth)| (at, depth as f64)).collect(),
        }
    };
    let busy = |id: &NodeId| {
        let slots = f64::from(scenario.consumer(id.name()).map_or(1, |it| it.concurrency));
        slope(id.name().to_string(), &|sample| {
            sample.busy.get(id).map_or(0.0, |busy| busy.as_seconds_f64() / slots)
        })
    };
    let rates = vec![
        slope(words.say("rate-published"), &|sample| sample.published as f64),
        slope(words.say("rate-done"), &|sample| sample.done as f64),
        slope(words.say("rate-lost"), &|sample| sample.lost as f64),
    ];
    let durations = |id, of: fn(&Sample) -> Option<Statistics<Span>>| {
        let keys = Statistics::<Span>::default().named().into_iter().enumerate();
        let series = keys.map(|(index, (key, _))| {
            let seconds = |sample: &Sample| Some(of(sample)?.named()[index].1.as_seconds_f64());
            level(statistic_label(key, words), &seconds)
        });
        Chart { id, unit: Unit::Seconds, series: series.collect() }
    };
    [
        Chart {
            id: "chart-depth",
            unit: Unit::Count,
            series: depths.into_iter().map(depth).collect(),
        },
        Chart { id: "chart-rates", unit: Unit::PerSecond, series: rates },
        Chart {
            id: "chart-busy",
            unit: Unit::Share,
            series: workers.into_iter().map(busy).collect(),
        },
        durations("chart-wait", |sample| sample.waits),
        durations("chart-latency", |sample| sample.latencies),
    ]
}

/// The nodes with the highest peaks, sorted by name.
fn busiest_nodes<'a>(values: impl Iterator<Item = (&'a NodeId, u64)>) -> Vec<&'a NodeId> {
    let mut peaks = BTreeMap::<&NodeId, u64>::new();
    values.for_each(|(id, value)| {
        _ = peaks.entry(id).and_modify(|peak| *peak = value.max(*peak)).or_insert(value)
    });
    let mut ids: Vec<_> = peaks.keys().copied().collect();
    ids.sort_by_key(|id| std::cmp::Reverse(peaks[id]));
    ids.truncate(MOST_SERIES);
    ids.sort();
    ids
}
