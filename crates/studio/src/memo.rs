//! Keeps a computed value until what it was computed from changes.

use std::cell::RefCell;
use std::rc::Rc;

/// Holds the value of the last key that was asked for.
pub(crate) struct Memo<K, V>(RefCell<Option<(K, V)>>);

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Memo(RefCell::new(None))
    }
}

impl<K: PartialEq, V: Clone> Memo<K, V> {
    pub(crate) fn get(&self, key: K, compute: impl FnOnce() -> V) -> V {
        let mut entry = self.0.borrow_mut();
        entry.take_if(|(known, _)| *known != key);
        entry.get_or_insert_with(|| (key, compute())).1.clone()
    }
}

/// An `Rc` that equals only its own clones, so that a large value is compared in constant time.
#[derive(Debug)]
pub struct Same<T>(pub Rc<T>);

impl<T> PartialEq for Same<T> {
    fn eq(&self, other: &Same<T>) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl<T> Clone for Same<T> {
    fn clone(&self) -> Self {
        Same(self.0.clone())
    }
}

impl<T> std::ops::Deref for Same<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}
