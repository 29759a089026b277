//! A modulus-hash exchange takes one binding: the hash of the routing keys, modulo the number of
//! bindings. These are sorted by their destinations, and their keys do not matter.

use std::rc::Rc;

use super::{Binding, BindingId, Matcher, Message, Table};
use crate::routing::Ring;
use crate::routing::hash::TermHash;

pub(super) fn matcher(_: &Table) -> Box<dyn Matcher> {
    Box::new(ModulusHash(Rc::default()))
}

#[derive(Clone)]
struct ModulusHash(Rc<Ring>);

impl Matcher for ModulusHash {
    fn add(&mut self, id: BindingId, binding: &Binding) {
        let end = (binding.kind, &binding.destination);
        let index = self.0.shares().partition_point(|it| (it.kind, &it.destination) <= end);
        Rc::make_mut(&mut self.0).insert(index, id, binding, 1);
    }

    fn remove(&mut self, id: BindingId, _: &Binding) {
        let index = self.0.shares().iter().position(|share| share.binding == id);
        Rc::make_mut(&mut self.0).remove(index);
    }

    fn ring(&self) -> Option<&Rc<Ring>> {
        Some(&self.0)
    }

    fn bucket(&self, message: &Message) -> u64 {
        let hash = message.keys().fold(TermHash::default(), |hash, key| hash.binary(key.as_bytes()));
        hash.nil().finish() % self.0.bucket_count()
    }
}
