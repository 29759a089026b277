//! The shelf's store: local storage, which may be blocked or full.

use web_sys::Storage;

use super::window;
use hopscope_studio::storage::Store;

const LAST_SHOWN: &str = "hopscope/last-shown";

/// The default one keeps nothing.
#[derive(Clone, Default)]
pub struct BrowserStore {
    shared: Option<Storage>,
    of_tab: Option<Storage>,
}

impl BrowserStore {
    /// What it holds lasts through a reload, and goes with the tab.
    pub fn of_tab() -> BrowserStore {
        BrowserStore { shared: BrowserStore::new().of_tab, of_tab: None }
    }

    pub fn new() -> BrowserStore {
        BrowserStore {
            shared: window().local_storage().ok().flatten(),
            of_tab: window().session_storage().ok().flatten(),
        }
    }
}

impl Store for BrowserStore {
    fn get(&self, key: &str) -> Option<String> {
        self.shared.as_ref()?.get_item(key).ok()?
    }

    fn set(&mut self, key: &str, text: &str) -> bool {
        self.shared.as_ref().is_some_and(|storage| storage.set_item(key, text).is_ok())
    }

    fn remove(&mut self, key: &str) {
        if let Some(storage) = &self.shared {
            storage.remove_item(key).ok();
        }
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = &self.shared else { return Vec::new() };
        (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?).collect()
    }

    fn last_shown(&self) -> Option<String> {
        [&self.of_tab, &self.shared]
            .into_iter()
            .flatten()
            .find_map(|storage| storage.get_item(LAST_SHOWN).ok()?)
    }

    fn set_last_shown(&mut self, shown: &str) {
        for storage in [&self.of_tab, &self.shared].into_iter().flatten() {
            storage.set_item(LAST_SHOWN, shown).ok();
        }
    }
}
