//! The mean and the percentiles of any number of durations, in bounded memory.

use serde::{Deserialize, Serialize};

use super::Span;
use crate::SharedMap;

/// Durations share a bucket if they agree in this many leading bits, and so differ by under 0.4%.
const SIGNIFICANT_BITS: u32 = 9;
/// The estimated memory of a bucket with its key.
const BUCKET_BYTES: usize = 32;

/// A value for the mean, and one for each percentile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Statistics"))]
#[serde(deny_unknown_fields)]
pub struct Statistics<T> {
    pub mean: T,
    pub p50: T,
    pub p95: T,
    pub p99: T,
}

impl<T> Statistics<T> {
    /// Each value with its key in a file.
    pub fn named(self) -> [(&'static str, T); 4] {
        [("mean", self.mean), ("p50", self.p50), ("p95", self.p95), ("p99", self.p99)]
    }
}

impl Statistics<Span> {
    pub fn in_millis(self) -> Statistics<f64> {
        let [mean, p50, p95, p99] = self.named().map(|(_, span)| span.as_micros() as f64 / 1e3);
        Statistics { mean, p50, p95, p99 }
    }
}

/// Counts durations in at most 256 buckets for each power of two. A clone shares the buckets.
///
/// The mean is exact. A percentile is the longest duration in its bucket, so it is never too low,
/// less than 0.4% too high, and exact unless a longer duration lies that close to it.
#[derive(Clone, Debug, Default, PartialEq, Snapshot)]
pub struct Histogram {
    count: u64,
    total_micros: u128,
    /// By the shortest duration that each can hold. Zero, the most common duration, has no bucket.
    buckets: SharedMap<u64, Bucket>,
}

#[derive(Clone, Debug, PartialEq, Snapshot)]
struct Bucket {
    count: u64,
    longest: Span,
}

impl Histogram {
    #[inline]
    pub fn record(&mut self, duration: Span) {
        self.count += 1;
        if !duration.is_zero() {
            self.add_to_bucket(duration);
        }
    }

    fn add_to_bucket(&mut self, duration: Span) {
        let micros = duration.as_micros();
        self.total_micros += u128::from(micros);
        let dropped_bits = (micros.ilog2() + 1).saturating_sub(SIGNIFICANT_BITS);
        let key = micros >> dropped_bits << dropped_bits;
        match self.buckets.get_mut(&key) {
            Some(bucket) => {
                bucket.count += 1;
                bucket.longest = bucket.longest.max(duration);
            }
            None => self.buckets.insert(key, Bucket { count: 1, longest: duration }),
        }
    }

    /// `None` if nothing has been recorded.
    pub fn statistics(&self) -> Option<Statistics<Span>> {
        let mean = self.total_micros.checked_div(self.count.into())?;
        Some(Statistics {
            mean: Span::micros(mean as u64),
            p50: self.percentile(50),
            p95: self.percentile(95),
            p99: self.percentile(99),
        })
    }

    /// The shortest duration that this many percent of all do not exceed.
    fn percentile(&self, percent: u64) -> Span {
        let mut may_exceed = self.count - (self.count * percent).div_ceil(100);
        for bucket in self.buckets.values().rev() {
            match may_exceed.checked_sub(bucket.count) {
                Some(left) => may_exceed = left,
                None => return bucket.longest,
            }
        }
        Span::ZERO
    }

    /// The estimated memory that no clone shares.
    pub fn unshared_bytes(&self) -> usize {
        self.buckets.unshared_len() * BUCKET_BYTES
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_pcg::Pcg32;

    use super::*;

    fn histogram(durations: impl IntoIterator<Item = Span>) -> Histogram {
        let mut histogram = Histogram::default();
        durations.into_iter().for_each(|duration| histogram.record(duration));
        histogram
    }

    #[test]
    fn a_few_distinct_durations_are_exact() {
        let found = histogram([0, 0, 1234, 7001].map(Span::millis)).statistics().unwrap();
        let wanted = Statistics { mean: 2058.75, p50: 0.0, p95: 7001.0, p99: 7001.0 };
        assert_eq!((found.in_millis(), Histogram::default().statistics()), (wanted, None));
    }

    #[test]
    fn a_percentile_is_never_too_low_and_less_than_four_thousandths_too_high() {
        let mut random = Pcg32::seed_from_u64(1);
        let mut all: Vec<u64> =
            (0..20_000).map(|_| random.random::<u64>() >> random.random_range(0..64)).collect();
        let histogram = histogram(all.iter().copied().map(Span::micros));
        all.sort_unstable();
        for percent in 1..=100 {
            let exact = all[all.len() * percent / 100 - 1];
            let found = histogram.percentile(percent as u64).as_micros();
            assert!(found >= exact && found - exact <= exact / 256, "{found} for {exact}");
        }
    }

    #[test]
    fn its_memory_is_bounded_and_a_clone_shares_it() {
        let mut histogram = histogram((1 << 16..1 << 18).map(Span::micros));
        assert_eq!(histogram.unshared_bytes(), 2 * 256 * BUCKET_BYTES);
        let _checkpoint = histogram.clone();
        assert_eq!(histogram.unshared_bytes(), 0);
        histogram.record(Span::millis(100));
        assert!((1..=32 * BUCKET_BYTES).contains(&histogram.unshared_bytes()));
    }
}
