//! The key-value store that drawings and progress are kept in.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

/// A key-value store, such as the browser's local storage.
pub trait Store {
    fn get(&self, key: &str) -> Option<String>;
    /// False if the storage is full or blocked.
    fn set(&mut self, key: &str, text: &str) -> bool;
    fn remove(&mut self, key: &str);
    fn keys(&self) -> Vec<String>;
    /// Names the drawing that the sandbox showed last in this tab or, in a new tab, in any tab.
    fn last_shown(&self) -> Option<String>;
    fn set_last_shown(&mut self, shown: &str);
}

/// A store that keeps nothing.
pub(crate) struct NoStore;

impl Store for NoStore {
    fn get(&self, _: &str) -> Option<String> {
        None
    }

    fn set(&mut self, _: &str, _: &str) -> bool {
        false
    }

    fn remove(&mut self, _: &str) {}

    fn keys(&self) -> Vec<String> {
        Vec::new()
    }

    fn last_shown(&self) -> Option<String> {
        None
    }

    fn set_last_shown(&mut self, _: &str) {}
}

/// Any store, with several owners.
pub(crate) type SharedStore = Rc<RefCell<dyn Store>>;

impl Store for SharedStore {
    fn get(&self, key: &str) -> Option<String> {
        self.borrow().get(key)
    }

    fn set(&mut self, key: &str, text: &str) -> bool {
        self.borrow_mut().set(key, text)
    }

    fn remove(&mut self, key: &str) {
        self.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.borrow().keys()
    }

    fn last_shown(&self) -> Option<String> {
        self.borrow().last_shown()
    }

    fn set_last_shown(&mut self, shown: &str) {
        self.borrow_mut().set_last_shown(shown);
    }
}

/// Keeps the writes that a full store refuses in memory, so that nothing is lost while the tab is
/// open. Its clones share those pending writes.
#[derive(Clone)]
pub struct BufferedStore<S> {
    store: S,
    pending: Rc<RefCell<BTreeMap<String, PendingWrite>>>,
    shown: Rc<RefCell<Option<String>>>,
}

struct PendingWrite {
    text: String,
    /// What the store held when the write was refused. Anything else there is another tab's work,
    /// which must not be overwritten.
    replaces: Option<String>,
}

impl<S> BufferedStore<S> {
    pub fn new(store: S) -> BufferedStore<S> {
        BufferedStore { store, pending: Rc::default(), shown: Rc::default() }
    }

    /// True if closing the tab would lose something.
    pub fn has_pending(&self) -> bool {
        !self.pending.borrow().is_empty()
    }
}

impl<S: Store> BufferedStore<S> {
    /// Tries the pending writes again.
    pub(crate) fn retry(&mut self) {
        let pending = self.pending.borrow();
        let held: Vec<_> = pending.iter().map(|(key, it)| (key.clone(), it.text.clone())).collect();
        drop(pending);
        for (key, text) in held {
            self.set(&key, &text);
        }
        if let Some(shown) = &*self.shown.borrow()
            && self.store.last_shown().as_ref() != Some(shown)
        {
            self.store.set_last_shown(shown);
        }
    }

    fn has_conflict(&self, key: &str) -> bool {
        self.pending.borrow().get(key).is_some_and(|write| write.replaces != self.store.get(key))
    }
}

impl<S: Store> Store for BufferedStore<S> {
    fn get(&self, key: &str) -> Option<String> {
        let write = self.pending.borrow().get(key).map(|write| write.text.clone());
        write.or_else(|| self.store.get(key))
    }

    fn set(&mut self, key: &str, text: &str) -> bool {
        let is_stored = !self.has_conflict(key) && self.store.set(key, text);
        let mut pending = self.pending.borrow_mut();
        let earlier = pending.remove(key);
        if !is_stored {
            let replaces = earlier.map_or_else(|| self.store.get(key), |it| it.replaces);
            pending.insert(key.into(), PendingWrite { text: text.into(), replaces });
        }
        is_stored
    }

    fn remove(&mut self, key: &str) {
        if !self.has_conflict(key) {
            self.store.remove(key);
        }
        self.pending.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        let mut keys = self.store.keys();
        keys.retain(|key| !self.pending.borrow().contains_key(key));
        keys.extend(self.pending.borrow().keys().cloned());
        keys
    }

    fn last_shown(&self) -> Option<String> {
        self.shown.borrow().clone().or_else(|| self.store.last_shown())
    }

    fn set_last_shown(&mut self, shown: &str) {
        self.shown.replace(Some(shown.into()));
        self.store.set_last_shown(shown);
    }
}
