//! A direct exchange takes the bindings whose key equals a routing key of the message.

use super::Bindings;
use crate::Message;

pub(super) fn matching(bindings: &Bindings, message: &Message) -> Vec<u64> {
    message.keys().flat_map(|key| bindings.with_key(key)).copied().collect()
}
