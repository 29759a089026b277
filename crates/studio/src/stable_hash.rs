//! The hash in stored ids and versions. It must never change, or saved progress would be lost.

use std::hash::Hasher;

pub(crate) fn stable_hash(text: &str) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(text.as_bytes());
    hasher.finish()
}
