//! The ids of the messages that a consumer has done, by which it knows a duplicate.

use hopscope_broker::amqp::Name;
use hopscope_broker::{Message, SharedMap};

use crate::scenario::Consumer;

#[derive(Clone, Default, Snapshot)]
pub(super) struct SeenIds {
    ids: SharedMap<Name, ()>,
    oldest_first: SharedMap<u64, Name>,
}

impl SeenIds {
    pub(super) fn contains(&self, message: &Message) -> bool {
        message.content.properties.message_id.as_ref().is_some_and(|id| self.ids.contains_key(id))
    }

    pub(super) fn insert(&mut self, message: &Message) {
        let id = message.content.properties.message_id.as_ref();
        let Some(id) = id.filter(|id| !self.ids.contains_key(id)) else { return };
        self.ids.insert(id.clone(), ());
        self.oldest_first.push_back(id.clone());
        if self.ids.len() > Consumer::REMEMBERED_IDS
            && let Some((_, oldest)) = self.oldest_first.pop_first()
        {
            self.ids.remove(&oldest);
        }
    }
}
