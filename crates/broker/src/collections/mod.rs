//! Containers that are quick on a message's way through the broker, and cheap to checkpoint.

mod id_map;
mod shared_map;

pub(crate) use id_map::{Id, IdMap, Key, id_type};
pub use shared_map::SharedMap;

/// Hashed like the standard library's, but they iterate in the same order on every platform.
pub(crate) type FastMap<K, V> = indexmap::IndexMap<K, V, rustc_hash::FxBuildHasher>;
pub(crate) type FastSet<T> = indexmap::IndexSet<T, rustc_hash::FxBuildHasher>;
