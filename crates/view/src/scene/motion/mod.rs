//! Events as movement: which hop each one is, and which hops play together.

mod movement;
mod sequence;

pub use movement::{Movement, Path, Signal, travelled_edges};
pub use sequence::HopSequence;
