//! Decides when a server has too much traffic for the page to replay, and when that is over.

/// The traffic is judged once in this time.
const PERIOD_MS: f64 = 1000.0;
/// Steps a second that are not worth replaying, even on a machine that could.
const TOO_FAST: f64 = 4000.0;
/// Steps a second below which the page replays again.
const CALM: f64 = 1000.0;
/// A shorter burst is caught up with.
const BUSY_PERIODS: u32 = 3;
const CALM_PERIODS: u32 = 2;

/// How far the server and the page had come at one answer.
#[derive(Clone, Copy)]
pub(super) struct Reading {
    pub now_ms: f64,
    pub server_steps: u64,
    /// How many of those steps the page has yet to simulate.
    pub behind: u64,
}

pub(super) struct Traffic {
    period_start: Option<Reading>,
    /// How many periods in a row have been busy, or calm.
    periods: u32,
    calm_below: f64,
}

impl Default for Traffic {
    fn default() -> Traffic {
        Traffic { period_start: None, periods: 0, calm_below: CALM }
    }
}

impl Traffic {
    /// True once the run has been too fast for a while, or the page has not gained on it.
    pub fn is_too_much(&mut self, reading: Reading) -> bool {
        let Some((start, rate)) = self.end_period(reading) else { return false };
        let is_losing = start.behind > 0 && reading.behind >= start.behind;
        // A slow machine must not go back to a rate at which it has just failed.
        self.calm_below = if is_losing { CALM.min(rate / 2.0) } else { CALM };
        self.count_period(rate > TOO_FAST || is_losing, BUSY_PERIODS)
    }

    pub fn has_calmed(&mut self, reading: Reading) -> bool {
        let rate = self.end_period(reading).map(|(_, rate)| rate);
        rate.is_some_and(|rate| self.count_period(rate <= self.calm_below, CALM_PERIODS))
    }

    /// If a period has passed, its first reading and its steps a second.
    fn end_period(&mut self, reading: Reading) -> Option<(Reading, f64)> {
        let start = *self.period_start.get_or_insert(reading);
        let length_ms = Some(reading.now_ms - start.now_ms).filter(|it| *it >= PERIOD_MS)?;
        self.period_start = Some(reading);
        let steps = reading.server_steps.saturating_sub(start.server_steps);
        Some((start, steps as f64 * 1000.0 / length_ms))
    }

    /// Returns true, and counts from zero again, once `needed` periods in a row have counted.
    fn count_period(&mut self, counts: bool, needed: u32) -> bool {
        self.periods = if counts { self.periods + 1 } else { 0 };
        let is_enough = self.periods == needed;
        self.periods %= needed;
        is_enough
    }
}
