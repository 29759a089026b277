//! Events as movement: which hop each one is, and which hops play together.

mod flight;
mod lane;

pub use flight::{Flight, Path, Signal, trail};
pub use lane::Lane;
