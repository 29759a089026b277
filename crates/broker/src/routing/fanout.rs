//! A fanout exchange takes every binding, whatever its key.

use super::Bindings;

pub(super) fn matching(bindings: &Bindings) -> Vec<u64> {
    bindings.all.keys().copied().collect()
}
