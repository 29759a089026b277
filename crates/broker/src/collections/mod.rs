//! Containers that are quick on a message's way through the broker, and cheap to checkpoint.

mod id_map;
mod shared_map;

pub(crate) use id_map::{Id, IdMap, Key, id_type};
pub use shared_map::SharedMap;
