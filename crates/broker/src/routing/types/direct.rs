//! A direct exchange takes the bindings whose key equals a routing key of the message.

use super::{BindingId, Bindings, Matcher, Message, Table};

pub(super) fn matcher(_: &Table) -> Box<dyn Matcher> {
    Box::new(Direct)
}

#[derive(Clone)]
struct Direct;

impl Matcher for Direct {
    fn find(&self, bindings: &Bindings, message: &Message, found: &mut Vec<BindingId>) {
        message.keys().for_each(|key| found.extend(bindings.with_key(key)));
    }
}
