//! What to draw, as plain geometry.
//!
//! The [`Diagram`] is the topology, and changes only with edits. A [`Player`] shows a run's events
//! as hops on a display, from which come the sprites and the captions. [`Playback`] keeps the time.

mod diagram;
pub mod geometry;
mod motion;
pub mod node_status;
mod playback;
mod player;
pub mod sprites;

pub use diagram::{
    Area, Badge, Diagram, Edge, EdgeId, EdgeKind, Graph, GraphEdge, Label, Look, Node, Shape,
    arrange, arranging,
};
pub use motion::travelled_edges;
pub use playback::{Breakpoints, Playback};
pub use player::Player;
