//! Where drawings and progress are kept.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

/// The browser's storage.
pub trait Store {
    fn get(&self, key: &str) -> Option<String>;
    /// False if the storage is full or blocked.
    fn set(&mut self, key: &str, text: &str) -> bool;
    fn remove(&mut self, key: &str);
    fn keys(&self) -> Vec<String>;
    /// What the sandbox showed last in this tab or, in a new tab, in any.
    fn last_shown(&self) -> Option<String>;
    fn set_last_shown(&mut self, shown: &str);
}

/// Holds what the store refuses, so that nothing is lost while the tab is open. Its clones share that.
#[derive(Clone)]
pub struct BufferedStore<S> {
    store: S,
    pending: Rc<RefCell<BTreeMap<String, PendingWrite>>>,
    shown: Rc<RefCell<Option<String>>>,
}

struct PendingWrite {
    text: String,
    /// If the store has anything else by now, it is another tab's work, and is left alone.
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
    /// Stores what there is room for by now.
    pub fn retry(&mut self) {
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
