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
    fn note_shown(&mut self, shown: &str);
}

/// Holds what the store refuses, so that nothing is lost while the tab is open. Its clones share that.
#[derive(Clone)]
pub struct WithReserve<S> {
    store: S,
    reserve: Rc<RefCell<BTreeMap<String, Refused>>>,
    shown: Rc<RefCell<Option<String>>>,
}

struct Refused {
    text: String,
    /// If the store has anything else by now, it is another tab's work, and is left alone.
    in_place_of: Option<String>,
}

impl<S> WithReserve<S> {
    pub fn new(store: S) -> WithReserve<S> {
        WithReserve { store, reserve: Rc::default(), shown: Rc::default() }
    }

    /// True if closing the tab would lose something.
    pub fn is_in_use(&self) -> bool {
        !self.reserve.borrow().is_empty()
    }
}

impl<S: Store> WithReserve<S> {
    /// Stores what there is room for by now.
    pub fn retry(&mut self) {
        let reserve = self.reserve.borrow();
        let held: Vec<_> = reserve.iter().map(|(key, it)| (key.clone(), it.text.clone())).collect();
        drop(reserve);
        for (key, text) in held {
            self.set(&key, &text);
        }
        if let Some(shown) = &*self.shown.borrow()
            && self.store.last_shown().as_ref() != Some(shown)
        {
            self.store.note_shown(shown);
        }
    }

    fn is_contested(&self, key: &str) -> bool {
        self.reserve
            .borrow()
            .get(key)
            .is_some_and(|refused| refused.in_place_of != self.store.get(key))
    }
}

impl<S: Store> Store for WithReserve<S> {
    fn get(&self, key: &str) -> Option<String> {
        let refused = self.reserve.borrow().get(key).map(|refused| refused.text.clone());
        refused.or_else(|| self.store.get(key))
    }

    fn set(&mut self, key: &str, text: &str) -> bool {
        let is_stored = !self.is_contested(key) && self.store.set(key, text);
        let mut reserve = self.reserve.borrow_mut();
        let earlier = reserve.remove(key);
        if !is_stored {
            let in_place_of = earlier.map_or_else(|| self.store.get(key), |it| it.in_place_of);
            reserve.insert(key.into(), Refused { text: text.into(), in_place_of });
        }
        is_stored
    }

    fn remove(&mut self, key: &str) {
        if !self.is_contested(key) {
            self.store.remove(key);
        }
        self.reserve.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        let mut keys = self.store.keys();
        keys.retain(|key| !self.reserve.borrow().contains_key(key));
        keys.extend(self.reserve.borrow().keys().cloned());
        keys
    }

    fn last_shown(&self) -> Option<String> {
        self.shown.borrow().clone().or_else(|| self.store.last_shown())
    }

    fn note_shown(&mut self, shown: &str) {
        self.shown.replace(Some(shown.into()));
        self.store.note_shown(shown);
    }
}
