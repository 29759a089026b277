//! Containers that are quick on a message's way through the broker, cheap to checkpoint, or small in
//! the widget's download.

mod channel_map;
mod id_map;
mod ordered_map;
mod ordered_set;
mod shared_map;
mod snapshot;

pub use channel_map::ChannelMap;
pub(crate) use id_map::{Id, IdMap, Key, id_type};
pub use ordered_map::OrderedMap;
pub use ordered_set::OrderedSet;
pub use shared_map::SharedMap;

/// Hashed like the standard library's, but they iterate in the same order on every platform.
pub type FastMap<K, V> = indexmap::IndexMap<K, V, rustc_hash::FxBuildHasher>;
pub(crate) type FastSet<T> = indexmap::IndexSet<T, rustc_hash::FxBuildHasher>;
