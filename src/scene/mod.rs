//! What to draw, as plain geometry.
//!
//! The [`Diagram`] is the topology, and changes only with edits. The [`Player`] plays a run's events
//! back as hops onto a [`Board`], from which come the sprites and the captions.

mod board;
pub mod captions;
mod diagram;
pub mod geometry;
mod motion;
mod player;
pub mod sprites;

pub use board::{Board, COLOURS, ClientState, Ledger, QueueState};
pub use diagram::{
    Area, Badge, Diagram, Edge, Graph, Label, Link, LinkId, LinkKind, Look, Node, Shape, arrange,
};
pub use player::{LogEntry, Player};
