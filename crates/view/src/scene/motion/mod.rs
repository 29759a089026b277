//! Turns events into movements along the diagram, and plays those that belong together at once.

mod movement;
mod sequence;

pub(crate) use movement::MovementKind;
pub(crate) use movement::Path;
pub use movement::{Movement, travelled_edges};
pub(crate) use sequence::HopSequence;
