//! Turns events into movements along the diagram, and plays those that belong together at once.

mod movement;
mod sequence;

pub use movement::{Movement, MovementKind, Path, travelled_edges};
pub use sequence::HopSequence;
