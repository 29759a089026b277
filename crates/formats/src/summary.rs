//! What `hopscope serve` tells a page that cannot replay its run: the busiest nodes and edges, and
//! their totals. The page works out rates from the differences.

use hopscope_engine::scenario::NodeId;
use hopscope_view::scene::{EdgeId, PortableLook};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    /// The real time since the server started. Unlike the run's clock, it never stops or skips.
    pub uptime_ms: u64,
    pub nodes: Vec<SummaryNode>,
    /// Both ends of each are among the nodes.
    pub edges: Vec<SummaryEdge>,
    pub left_out: LeftOut,
    /// True if the broker holds too much for a page, however slowly messages come.
    pub has_large_backlog: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SummaryNode {
    pub id: NodeId,
    pub look: PortableLook,
    pub totals: NodeTotals,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum NodeTotals {
    Client {
        sent: u64,
        received: u64,
        state: ConnectionState,
    },
    Exchange {
        delayed: u64,
    },
    /// A stream counts all that it keeps as ready.
    Queue {
        ready: u64,
        unacked: u64,
        delayed: u64,
        is_stream: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ConnectionState {
    Open,
    Blocked,
    Closed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SummaryEdge {
    pub id: EdgeId,
    /// The keys of its bindings.
    pub labels: Vec<String>,
    /// How many messages it has carried. That starts again from zero when an end is made anew.
    pub messages: u64,
}

/// How many of each kind the summary has no room for. They have carried the fewest messages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LeftOut {
    pub clients: usize,
    pub exchanges: usize,
    pub queues: usize,
    /// Only those between nodes that the summary has.
    pub edges: usize,
}
