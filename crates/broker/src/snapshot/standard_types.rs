//! [`Snapshot`] for the types of the standard library and of other crates.

use std::cell::Cell;
use std::cmp::Reverse;
use std::collections::{BTreeMap, VecDeque};
use std::hash::{BuildHasher, Hash};
use std::ops::Range;
use std::rc::Rc;

use indexmap::IndexMap;
use smallvec::{Array, SmallVec};

use super::{Reader, Snapshot, Writer};

/// Each row has a type's parameters, the type, how to write `it`, and how to read it.
macro_rules! implement {
    (|$it:ident, $to:ident, $from:ident| $([$($generics:tt)*] $kind:ty: $write:expr, $read:expr;)*) => {$(
        impl<$($generics)*> Snapshot for $kind {
            fn write_to(&self, $to: &mut Writer) {
                let $it = self;
                $write;
            }

            fn read_from($from: &mut Reader) -> Self {
                $read
            }
        }
    )*};
}

macro_rules! integers {
    ($($kind:ty),*) => {
        implement! { |it, to, from| $([] $kind: to.number(*it as u64), from.number() as $kind;)* }
    };
}

integers!(u8, u16, u32, i8, i16, i32, i64);

implement! { |it, to, from|
    [] u64: to.number(*it), from.number();
    // In wasm, a limit that does not fit in 32 bits is the greatest that does.
    [] usize: to.number(*it as u64), from.number().try_into().unwrap_or(usize::MAX);
    [] u128:
        to.write(&((*it >> 64) as u64, *it as u64)),
        u128::from(from.number()) << 64 | u128::from(from.number());
    [] bool: to.number((*it).into()), from.number() != 0;
    [] f32: to.write(&it.to_bits()), f32::from_bits(from.read());
    [] f64: to.write(&it.to_bits()), f64::from_bits(from.read());
    [] String: to.bytes(it.as_bytes()), from.text().into();

    [] Rc<str>: to.shared(it, |to| to.bytes(it.as_bytes())), from.shared(|from| from.text().into());
    [] Rc<[u8]>: to.shared(it, |to| to.bytes(it)), from.shared(|from| from.bytes().into());
    [T: Snapshot + 'static] Rc<T>:
        to.shared(it, |to| to.write(&**it)), from.shared(|from| Rc::new(from.read()));
    [T: Snapshot] Box<T>: to.write(&**it), Box::new(from.read());
    [T: Snapshot + Copy] Cell<T>: to.write(&it.get()), Cell::new(from.read());
    [T: Snapshot] Reverse<T>: to.write(&it.0), Reverse(from.read());
    [T: Snapshot] Option<T>:
        to.items(it.is_some().into(), it.iter()), from.read::<bool>().then(|| from.read());

    [T: Snapshot] Range<T>: { to.write(&it.start); to.write(&it.end) }, from.read()..from.read();
    [T: Snapshot] [T; 2]: { to.write(&it[0]); to.write(&it[1]) }, [from.read(), from.read()];
    [A: Snapshot, B: Snapshot] (A, B):
        { to.write(&it.0); to.write(&it.1) }, (from.read(), from.read());
    [A: Snapshot, B: Snapshot, C: Snapshot] (A, B, C):
        { to.write(&it.0); to.write(&it.1); to.write(&it.2) },
        (from.read(), from.read(), from.read());

    [T: Snapshot] Vec<T>: to.items(it.len(), it.iter()), from.items(Vec::push);
    [T: Snapshot] VecDeque<T>: to.items(it.len(), it.iter()), from.items(VecDeque::push_back);
    [A: Array<Item: Snapshot>] SmallVec<A>:
        to.items(it.len(), it.iter()), from.items(SmallVec::push);
    [K: Snapshot + Ord, V: Snapshot] BTreeMap<K, V>:
        to.entries(it.len(), it.iter()),
        from.items(|map: &mut Self, (key, value)| map.insert(key, value));
    [K: Snapshot + Eq + Hash, V: Snapshot, S: BuildHasher + Default] IndexMap<K, V, S>:
        to.entries(it.len(), it.iter()),
        from.items(|map: &mut Self, (key, value)| map.insert(key, value));
}

impl Snapshot for () {
    fn write_to(&self, _: &mut Writer) {}

    fn read_from(_: &mut Reader) {}
}
