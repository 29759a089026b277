//! Whether a scenario can run. A real broker's rules decide wherever they can.

mod clients;
mod story;
mod topology;

use std::collections::BTreeSet;

pub use story::KnownNames;

use super::{FORMAT, Scenario, limits};
use crate::slices::{Meter, at_once};
use hopscope_broker::Broker;
use hopscope_broker::amqp::{SHORT_STRING_BYTES, Table};
use hopscope_broker::time::Span;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{message}")]
pub struct Problem {
    /// The way to the offending value in the file.
    pub path: Vec<Segment>,
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Segment {
    Key(&'static str),
    Index(usize),
}

type Checked = Result<(), Problem>;

/// A place in the document, with the checks that any value there may need.
#[derive(Clone, Default)]
struct At(Vec<Segment>);

impl At {
    fn key(&self, key: &'static str) -> At {
        At([&self.0[..], &[Segment::Key(key)]].concat())
    }

    fn item(&self, section: &'static str, index: usize) -> At {
        At([&self.0[..], &[Segment::Key(section), Segment::Index(index)]].concat())
    }

    fn fail(&self, message: impl Into<String>) -> Checked {
        Err(Problem { path: self.0.clone(), message: message.into() })
    }

    fn require(&self, holds: bool, otherwise: impl FnOnce() -> String) -> Checked {
        if holds { Ok(()) } else { self.fail(otherwise()) }
    }

    fn short(&self, key: &'static str, text: &str) -> Checked {
        self.key(key).require(text.len() <= SHORT_STRING_BYTES, || {
            format!("`{key}` is {} bytes long, and AMQP allows {SHORT_STRING_BYTES}", text.len())
        })
    }

    fn name(&self, key: &'static str, name: &str) -> Checked {
        self.key(key).require(!name.is_empty(), || format!("`{key}` cannot be empty"))?;
        self.key(key).require(!name.contains(['\n', '\r']), || {
            format!("`{key}` cannot have a line break")
        })?;
        self.short(key, name)
    }

    fn table(&self, key: &'static str, table: &Table) -> Checked {
        self.key(key).require(table.keys().all(|name| name.len() <= SHORT_STRING_BYTES), || {
            format!(
                "a name in `{key}` is longer than the {SHORT_STRING_BYTES} bytes that AMQP allows"
            )
        })
    }

    fn interval(&self, key: &'static str, interval: Span) -> Checked {
        let least = limits::SHORTEST_INTERVAL;
        self.key(key).require(interval >= least, || format!("`{key}` must be at least {least}"))
    }

    fn unique<T: Ord>(
        &self,
        seen: &mut BTreeSet<T>,
        identity: T,
        what: impl FnOnce() -> String,
    ) -> Checked {
        self.key("name").require(seen.insert(identity), || format!("there is already {}", what()))
    }
}

impl Scenario {
    pub fn check(&self) -> Result<(), Problem> {
        self.checked().map(drop)
    }

    /// Like [`Scenario::check`], with the broker on which the topology was declared.
    pub fn checked(&self) -> Result<Broker, Problem> {
        at_once(async |meter| self.checking(meter).await)
    }

    pub async fn checking(&self, meter: &Meter) -> Result<Broker, Problem> {
        self.check_size()?;
        let top = At::default();
        check_format(self.format, FORMAT)?;
        if let Some(path) = &self.definitions {
            top.key("definitions").fail(format!(
                "this scenario builds on `{path}`, and other files cannot be read from here; \
                 use `hopscope run`, or open the definitions file itself"
            ))?;
        }
        top.key("speed").require(
            self.speed.is_none_or(|speed| limits::SPEEDS.contains(&speed)),
            || {
                format!(
                    "`speed` must be from {} to {}",
                    limits::SPEEDS.start(),
                    limits::SPEEDS.end()
                )
            },
        )?;
        top.key("broker").interval("ack_check_every", self.broker.ack_check_every)?;
        let broker = topology::checking(self, meter).await?;
        clients::check(self, &broker)?;
        story::check(self).map(|()| broker)
    }

    pub fn check_size(&self) -> Result<(), Problem> {
        let nodes =
            self.producers.len() + self.exchanges.len() + self.queues.len() + self.consumers.len();
        let counts = [
            (nodes, limits::NODES, "nodes"),
            (self.bindings.len(), limits::BINDINGS, "bindings"),
            (self.policies.len(), limits::POLICIES, "policies"),
            (self.parameters.len(), limits::PARAMETERS, "parameters"),
            (
                self.captions.len() + self.expectations.len(),
                limits::WATCHES,
                "captions and expectations",
            ),
        ];
        counts.into_iter().try_for_each(|(count, limit, what)| {
            At::default().require(count <= limit, || {
                format!("there are {count} {what}, and the limit is {limit}")
            })
        })
    }
}

pub fn check_format(format: u32, newest: u32) -> Checked {
    At::default().key("format").require((1..=newest).contains(&format), || {
        format!("this file has format {format}, and this version of Hopscope reads format {newest}")
    })
}

/// A clause that suggests the nearest known word, or nothing if none is near.
pub(super) fn did_you_mean<'a>(written: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let written = written.to_ascii_lowercase();
    let scored = known
        .into_iter()
        .map(|word| (strsim::jaro_winkler(&written, &word.to_ascii_lowercase()), word));
    let nearest = scored.filter(|(score, _)| *score > 0.75).max_by(|a, b| a.0.total_cmp(&b.0));
    nearest.map_or_else(String::new, |(_, word)| format!("; did you mean `{word}`?"))
}
