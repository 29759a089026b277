//! Virtual time, counted in microseconds from the start of a run.

mod histogram;
mod schedule;

use std::fmt;
use std::ops::{Add, Sub};
use std::str::FromStr;
use std::time::Duration;

use crate::wording::{
    ExpectedValue, ToVariable, Variable, deserialize_text, standard_errors, variables,
};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub use histogram::{Histogram, Statistics};
pub use schedule::Schedule;

/// A moment in a run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Snapshot)]
pub struct Time(Span);

/// A length of virtual time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Snapshot)]
pub struct Span {
    micros: u64,
}

/// A moment on a calendar, in milliseconds since 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, Snapshot)]
pub struct UnixTime(pub u64);

impl UnixTime {
    /// The AMQP timestamp of a time in a run that began at this moment.
    pub fn timestamp_of(self, time: Time) -> u64 {
        self.0.saturating_add(time.elapsed().as_millis()) / 1000
    }

    /// How long it is from this moment to an AMQP timestamp. Zero for an earlier one.
    pub(crate) fn until(self, timestamp: u64) -> Span {
        Span::millis(timestamp.saturating_mul(1000).saturating_sub(self.0))
    }
}

impl Time {
    pub const START: Time = Time(Span::ZERO);
    pub const END_YEARS: u64 = 250_000;
    /// No run goes past this. Up to here, any span can be added, and JavaScript's numbers hold
    /// the milliseconds exactly.
    pub const END: Time = Time(Span::micros(Span::MAX.micros * (Time::END_YEARS / 10)));

    /// A deadline that never comes.
    pub const NEVER: Time = Time(Span::micros(u64::MAX));

    /// The first of the moments `self + step`, `self + 2 × step` and so on that is not before `due`.
    pub(crate) fn next_tick(self, step: Span, due: Time) -> Time {
        self + (due - self).max(Span::micros(1)).round_up_to(step)
    }

    /// When the broker gives up on a connection that it began to check at this time, and has been silent
    /// `since`. It checks once in each `timeout`, and closes at the second check that finds no news.
    pub fn heartbeat_deadline(self, timeout: Span, since: Time) -> Time {
        self.next_tick(timeout, since + Span::micros(1)) + timeout + timeout
    }

    pub const fn elapsed(self) -> Span {
        self.0
    }
}

impl Span {
    pub const ZERO: Span = Span::micros(0);
    /// Ten years, which is also the longest TTL that RabbitMQ accepts.
    pub const MAX: Span = Span::millis(315_360_000_000);

    pub const fn micros(micros: u64) -> Span {
        Span { micros }
    }

    pub const fn millis(millis: u64) -> Span {
        Span::micros(millis.saturating_mul(1000))
    }

    pub const fn seconds(seconds: u64) -> Span {
        Span::millis(seconds.saturating_mul(1000))
    }

    pub fn from_seconds_f64(seconds: f64) -> Span {
        Span::micros((seconds * 1e6).round() as u64)
    }

    pub const fn as_micros(self) -> u64 {
        self.micros
    }

    pub const fn as_millis(self) -> u64 {
        self.micros / 1000
    }

    pub fn as_seconds_f64(self) -> f64 {
        self.micros as f64 / 1e6
    }

    pub fn is_zero(&self) -> bool {
        self.micros == 0
    }

    /// The smallest whole number of `step`s that is no shorter than this.
    pub fn round_up_to(self, step: Span) -> Span {
        Span::micros(self.micros.checked_next_multiple_of(step.micros).unwrap_or(self.micros))
    }
}

impl Add<Span> for Time {
    type Output = Time;

    fn add(self, span: Span) -> Time {
        Time(Span::micros(self.0.micros.saturating_add(span.micros)))
    }
}

impl Sub for Time {
    type Output = Span;

    fn sub(self, earlier: Time) -> Span {
        Span::micros(self.0.micros.saturating_sub(earlier.0.micros))
    }
}

/// Writes `00:08.5`, `1:30:00.0` or `3d 0:00:05.0`. The precision is the number of decimals.
impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let seconds = self.0.micros / 1_000_000;
        match (seconds / 86_400, seconds / 3600 % 24) {
            (0, 0) => {}
            (0, hours) => write!(f, "{hours}:")?,
            (days, hours) => write!(f, "{days}d {hours}:")?,
        }
        let decimals = f.precision().unwrap_or(1).clamp(1, 6);
        let fraction = self.0.micros % 1_000_000 / 10u64.pow(6 - decimals as u32);
        write!(f, "{:02}:{:02}.{fraction:0decimals$}", seconds / 60 % 60, seconds % 60)
    }
}

/// Writes the exact length in the largest unit that fits: `250ms`, `1.5s`, `90s`, `30m`, `3d`.
impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (unit, seconds) in [("d", 86_400), ("h", 3600), ("m", 60)] {
            let size = Span::seconds(seconds).micros;
            if self.micros > 0 && self.micros.is_multiple_of(size) {
                return write!(f, "{}{unit}", self.micros / size);
            }
        }
        match self.micros {
            1..1_000_000 => write!(f, "{}ms", self.micros as f64 / 1e3),
            _ => write!(f, "{}s", self.as_seconds_f64()),
        }
    }
}

crate::error_enum! {
    pub enum SpanError {
        NotATime { text: String } = "error-not-a-time",
        TooLong { text: String } = "error-time-too-long",
    }
}

impl FromStr for Span {
    type Err = SpanError;

    fn from_str(text: &str) -> Result<Span, SpanError> {
        // A capital M would mean months to the parser, and minutes to most people.
        let duration = humantime::parse_duration(&text.trim().to_ascii_lowercase())
            .map_err(|_| SpanError::NotATime { text: text.into() })?;
        if duration > Duration::from_micros(Span::MAX.micros) {
            return Err(SpanError::TooLong { text: text.into() });
        }
        Ok(Span::micros(duration.as_nanos().div_ceil(1000) as u64))
    }
}

impl Serialize for Span {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Span {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Span, D::Error> {
        deserialize_text(deserializer, ExpectedValue::Time)
    }
}

variables! {
    Span, Time => |value| Variable::Text(value.to_string());
}

standard_errors!(SpanError);
