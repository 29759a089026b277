//! What the live page and `hopscope serve` say to each other.
//!
//! The page posts a [`Poll`] to [`PATH`] as JSON, and gets an [`Answer`]. It is sent the run's
//! journal and no events, and replays that in its own engine.

use std::rc::Rc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use hopscope_broker::amqp::Name;
use hopscope_broker::time::{Span, UnixTime};
use hopscope_engine::scenario::{Fault, Outgoing, Scenario};
use hopscope_engine::sim::Sender;
use hopscope_engine::timeline::{JournalEntry, RunPosition, RunState, SnapshotError, Timeline};
use serde::{Deserialize, Serialize};

use crate::summary::Summary;

/// Where polls are posted, relative to the page.
pub const PATH: &str = "live";
/// An answer has at most this many entries.
pub const MOST_ENTRIES: usize = 2000;
/// An answer takes no further entry once its entries have this many bytes of bodies and tables.
pub const MOST_ENTRY_BYTES: usize = 1 << 20;
pub const MOST_CLIENTS: usize = 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Poll {
    /// The run that the page follows, if any. If the server has another, it ignores `control` and
    /// sends no update.
    pub run: Option<UnixTime>,
    pub want: Want,
    pub control: Option<Control>,
}

/// The kind of [`Update`] that a page asks for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Want {
    /// A [`Start`] with as much of the past as is quick to replay.
    Start,
    /// A [`Start`] with none of the past.
    Present,
    /// The entries from the one with this number on. A run's first entry has the number 0.
    Entries(u64),
    Counts,
    /// No update, but only the [`ServerState`].
    State,
}

/// What the user does to the server.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Control {
    Hold(bool),
    /// Lets one held message through.
    Step,
    /// Moves the clock ahead.
    Skip(Span),
    Send(Sender, Rc<Outgoing>),
    /// Also drops a connection, restarts the broker, and raises or clears the alarm.
    Inject(Fault),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Answer {
    pub server: ServerState,
    /// `None` if the poll wants none, or names another run.
    pub update: Option<Update>,
}

/// The server's present, after the poll's control.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ServerState {
    /// When the server was started, which tells one run from another.
    pub run: UnixTime,
    /// The URL that clients connect to, without a password.
    pub address: String,
    pub now: Span,
    /// How many entries the run has had, and how many steps. Each entry and each timer is a step.
    pub entries: u64,
    pub steps: u64,
    /// What waits, while messages are held.
    pub hold: Option<HoldState>,
    pub has_alarm: bool,
    /// True while a restart keeps the broker down.
    pub is_down: bool,
    /// The names of the first [`MOST_CLIENTS`] clients that are connected through a socket.
    pub clients: Vec<Name>,
}

/// What Hold keeps back.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct HoldState {
    /// Publishes that have not reached the broker.
    pub publishes: usize,
    /// Deliveries that have not reached their clients.
    pub deliveries: usize,
    /// The client whose message the next step lets through.
    pub next_client: Option<Name>,
    pub is_next_a_publish: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Update {
    Start(Box<Start>),
    Entries(Entries),
    /// Also sent in place of the others, to a page that could not replay them.
    Counts(Rc<Summary>),
}

/// All that a page needs to begin replaying.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Start {
    pub origin: Origin,
    pub entries: Entries,
}

/// The run before the first entry that a page is sent.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Origin {
    /// At time zero.
    Scenario(Rc<Scenario>),
    /// After this many steps. The text is from [`Origin::encode`].
    Snapshot { steps: u64, text: Rc<str> },
}

impl Origin {
    /// A snapshot in base64. `None` if the run holds too much for one.
    pub fn encode(run: &RunState) -> Option<Rc<str>> {
        Some(STANDARD.encode(run.to_snapshot()?).into())
    }

    /// A timeline that begins here, and how many more steps the server counts than it does.
    pub fn into_timeline(self) -> Result<(Timeline, u64), SnapshotError> {
        match self {
            Origin::Scenario(scenario) => Ok((Timeline::new(scenario, 1), 0)),
            Origin::Snapshot { steps, text } => {
                let bytes = STANDARD.decode(&*text).map_err(|_| SnapshotError::Damaged)?;
                // Each counts a setup as its first step.
                Ok((Timeline::from_snapshot(&bytes, 1)?, steps.saturating_sub(1)))
            }
        }
    }
}

/// A stretch of the journal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entries {
    /// The number of the first entry.
    pub first: u64,
    pub list: Vec<JournalEntry>,
    /// No later entry comes before this position, so the run can be replayed up to it.
    pub complete_until: RunPosition,
}
