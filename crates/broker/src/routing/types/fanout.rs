//! A fanout exchange takes every binding, whatever its key.

use super::{BindingId, Bindings, Matcher, Message, Table};

pub(super) fn matcher(_: &Table) -> Box<dyn Matcher> {
    Box::new(Fanout)
}

#[derive(Clone)]
struct Fanout;

impl Matcher for Fanout {
    fn find(&self, bindings: &Bindings, _: &Message, found: &mut Vec<BindingId>) {
        found.extend(bindings.with_ids().map(|(id, _)| id));
    }
}
