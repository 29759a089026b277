//! What a link says of the hops that were under way at its moment.

use serde::{Deserialize, Serialize};

use crate::scenario::NodeId;

/// The simulation runs ahead of the picture. This says how far it was, and how far behind it each
/// line of hops.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Hops {
    /// How many of the instant's events have happened, shown or not.
    pub events: u64,
    /// As in [`Moment`](super::Moment).
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wire: Option<u64>,
    /// How many of the journal's entries are done.
    pub actions: usize,
    /// At teaching pace, all events are shown in one line.
    pub main: Option<LaneProgress>,
    /// At flow pace, each message has its own.
    pub flowing: Vec<LaneProgress>,
    /// Bindings are marked as matched or missed by so many of the latest events, if any are.
    pub marks: Option<u64>,
    /// The consumers that are marked as next in turn.
    pub turns: Vec<NodeId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LaneProgress {
    /// Its first event that has not landed is so many before the next to happen.
    pub behind: u64,
    /// For how many hops' time its tick has played, if that has begun.
    pub elapsed: Option<f64>,
}
