//! Works out the rate on each edge from the totals of the latest summaries.

use std::collections::{BTreeMap, VecDeque};

use hopscope_formats::summary::Summary;
use hopscope_view::scene::EdgeId;

/// A rate is the mean over about this time, so that it does not flicker.
const WINDOW_MS: u64 = 2000;

#[derive(Clone, Copy)]
struct Sample {
    uptime_ms: u64,
    messages: u64,
}

/// Each edge's samples, oldest first.
#[derive(Default)]
pub(super) struct Rates(BTreeMap<EdgeId, VecDeque<Sample>>);

impl Rates {
    pub(super) fn add(&mut self, summary: &Summary) {
        let mut earlier = std::mem::take(&mut self.0);
        for edge in &summary.edges {
            let new = Sample { uptime_ms: summary.uptime_ms, messages: edge.messages };
            let mut samples = earlier.remove(&edge.id).unwrap_or_default();
            // A total that has fallen was started again, so nothing is known of the time between.
            if samples.back().is_some_and(|it| it.messages > new.messages) {
                samples.clear();
            }
            // The server sends one summary several times.
            samples.retain(|it| it.uptime_ms < new.uptime_ms);
            samples.push_back(new);
            while samples.get(1).is_some_and(|it| new.uptime_ms - it.uptime_ms >= WINDOW_MS) {
                samples.pop_front();
            }
            self.0.insert(edge.id.clone(), samples);
        }
    }

    /// Messages a second. `None` until two summaries have had the edge.
    pub(super) fn of(&self, edge: &EdgeId) -> Option<f64> {
        let samples = self.0.get(edge).filter(|samples| samples.len() > 1)?;
        let (first, last) = (samples.front()?, samples.back()?);
        let seconds = (last.uptime_ms - first.uptime_ms) as f64 / 1000.0;
        Some((last.messages - first.messages) as f64 / seconds)
    }
}
