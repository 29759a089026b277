//! Shovels whose two ends are in this broker. A shovel is a client inside the broker, which
//! consumes on one connection and publishes on another.

mod forward;
mod run;
mod settings;

pub(crate) use run::{RunningShovel, SHOVEL_USER, ShovelIndex};
pub use settings::{AckMode, Shovel, ShovelEnd};
