//! What a link says of the hops that were under way at its moment.

use serde::{Deserialize, Serialize};

use crate::scenario::NodeId;

/// The animation at a link's moment. The simulation runs ahead of the picture, so this stores how
/// far the simulation was, and how far each lane (a sequence of hops) was behind it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Hops {
    /// How many of the instant's events have happened, shown or not.
    pub events: u64,
    /// How many methods and frames follow those events, as in [`Moment`](super::Moment).
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wire: Option<u64>,
    /// How many of the journal's entries are done.
    pub actions: usize,
    /// The one lane that shows all events at teaching pace.
    pub main: Option<LaneProgress>,
    /// The lanes of flow pace, at which each message has its own.
    pub flowing: Vec<LaneProgress>,
    /// How many of the latest events mark bindings as matched or missed. `None` if none are marked.
    pub marks: Option<u64>,
    /// The consumers that are marked as next in turn.
    pub turns: Vec<NodeId>,
}

/// How far one lane has played.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LaneProgress {
    /// The distance from the lane's first unfinished event to the simulation's next event.
    pub behind: u64,
    /// How long the lane's current tick has played, in hops. `None` if it has not begun.
    pub elapsed: Option<f64>,
}
