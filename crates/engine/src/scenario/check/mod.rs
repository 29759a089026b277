//! Checks that a scenario can run. Wherever possible, the broker's own rules decide.

mod clients;
mod expectations;
mod method;
mod programs;
mod topology;

pub use expectations::KnownNames;
pub(crate) use method::{check_client_name, check_method};

use super::{FORMAT, Problem, Scenario, ScenarioError, Segment, Setup, limits};
use hopscope_broker::amqp::{SHORT_STRING_BYTES, Table};
use hopscope_broker::time::Span;

type Checked = Result<(), Problem>;

/// The path to a value in the scenario, with the checks that any value may need.
#[derive(Clone, Default)]
struct ValuePath(Vec<Segment>);

impl ValuePath {
    fn key(&self, key: &'static str) -> ValuePath {
        ValuePath([&self.0[..], &[Segment::Key(key)]].concat())
    }

    fn entry(&self, section: &'static str, index: usize) -> ValuePath {
        ValuePath([&self.0[..], &[Segment::Key(section), Segment::Index(index)]].concat())
    }

    fn fail(&self, cause: ScenarioError) -> Checked {
        Err(Problem::new(&self.0, cause))
    }

    fn require(&self, holds: bool, otherwise: impl FnOnce() -> ScenarioError) -> Checked {
        if holds { Ok(()) } else { self.fail(otherwise()) }
    }

    fn short_string(&self, key: &'static str, text: &str) -> Checked {
        let (length, limit) = (text.len(), SHORT_STRING_BYTES);
        self.key(key).require(length <= limit, || ScenarioError::TooLong { key, length, limit })
    }

    fn name(&self, key: &'static str, name: &str) -> Checked {
        let at = self.key(key);
        at.require(!name.is_empty(), || ScenarioError::Empty { key })?;
        at.require(!name.contains(['\n', '\r']), || ScenarioError::LineBreak { key })?;
        self.short_string(key, name)
    }

    fn table(&self, key: &'static str, table: &Table) -> Checked {
        let limit = SHORT_STRING_BYTES;
        let fits = table.keys().all(|name| name.len() <= limit);
        self.key(key).require(fits, || ScenarioError::TableKeyTooLong { key, limit })
    }

    fn interval(&self, key: &'static str, interval: Span) -> Checked {
        let least = limits::SHORTEST_INTERVAL;
        self.key(key).require(interval >= least, || ScenarioError::IntervalTooShort { key, least })
    }
}

impl Scenario {
    pub fn check(&self) -> Result<(), Problem> {
        self.checked().map(drop)
    }

    /// Like [`Scenario::check`], with the broker on which the topology was declared.
    pub fn checked(&self) -> Result<Setup, Problem> {
        self.check_values()?;
        self.check_on_broker()
    }

    /// The first stage of [`Scenario::check`]: the sizes, settings and names, which need no broker.
    pub fn check_values(&self) -> Result<(), Problem> {
        self.check_size()?;
        let top = ValuePath::default();
        check_format(self.format, FORMAT)?;
        if let Some(path) = &self.definitions {
            top.key("definitions").fail(ScenarioError::NeedsOtherFile { path: path.clone() })?;
        }
        Scenario::check_speed(self.speed)?;
        top.key("broker").interval("ack_check_every", self.broker.ack_check_every)?;
        if cfg!(feature = "external-clients") {
            programs::check(self)?;
        }
        topology::check_names(self)
    }

    /// The second stage of [`Scenario::check`]: declares the topology on a new broker, and checks
    /// the clients and the script against it.
    pub fn check_on_broker(&self) -> Result<Setup, Problem> {
        let setup = topology::declare(self)?;
        clients::check(self, &setup.broker)?;
        expectations::check(self).map(|()| setup)
    }

    pub fn check_speed(speed: Option<f64>) -> Result<(), Problem> {
        let (least, most) = limits::SPEEDS.into_inner();
        let fits = speed.is_none_or(|speed| limits::SPEEDS.contains(&speed));
        ValuePath::default()
            .key("speed")
            .require(fits, || ScenarioError::SpeedOutOfRange { least, most })
    }

    pub fn check_size(&self) -> Result<(), Problem> {
        let nodes =
            self.producers.len() + self.exchanges.len() + self.queues.len() + self.consumers.len();
        let counts = [
            (nodes, limits::NODES, "nodes"),
            (self.bindings.len(), limits::BINDINGS, "bindings"),
            (self.policies.len(), limits::POLICIES, "policies"),
            (self.parameters.len(), limits::PARAMETERS, "parameters"),
            (self.notes.len(), limits::NOTES, "notes"),
            (self.programs.len(), limits::PROGRAMS, "programs"),
            (
                self.captions.len() + self.expectations.len(),
                limits::CAPTIONS_AND_EXPECTATIONS,
                "watches",
            ),
        ];
        counts.into_iter().try_for_each(|(count, limit, what)| {
            ValuePath::default().require(count <= limit, || ScenarioError::TooMany {
                what,
                count,
                limit,
            })
        })
    }
}

pub fn check_format(format: u32, newest: u32) -> Checked {
    ValuePath::default()
        .key("format")
        .require((1..=newest).contains(&format), || ScenarioError::UnknownFormat { format, newest })
}
