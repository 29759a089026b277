//! The browser's local and session storage, which may be blocked or full.

use gloo_utils::window;
use hopscope_studio::storage::Store;
use web_sys::Storage;

const LAST_SHOWN: &str = "hopscope/last-shown";

pub struct WebStorage {
    storage: Option<Storage>,
    /// Has this tab's own answer to [`Store::last_shown`].
    of_tab: Option<Storage>,
}

impl WebStorage {
    /// All tabs share it.
    pub fn local() -> WebStorage {
        let storage = window().local_storage().ok().flatten();
        WebStorage { storage, of_tab: WebStorage::of_tab().storage }
    }

    /// It outlasts a reload, but not the tab.
    pub fn of_tab() -> WebStorage {
        WebStorage { storage: window().session_storage().ok().flatten(), of_tab: None }
    }
}

impl Store for WebStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.storage.as_ref()?.get_item(key).ok()?
    }

    fn set(&mut self, key: &str, text: &str) -> bool {
        self.storage.as_ref().is_some_and(|storage| storage.set_item(key, text).is_ok())
    }

    fn remove(&mut self, key: &str) {
        if let Some(storage) = &self.storage {
            storage.remove_item(key).ok();
        }
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = &self.storage else { return Vec::new() };
        (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?).collect()
    }

    fn last_shown(&self) -> Option<String> {
        [&self.of_tab, &self.storage]
            .into_iter()
            .flatten()
            .find_map(|storage| storage.get_item(LAST_SHOWN).ok()?)
    }

    fn set_last_shown(&mut self, shown: &str) {
        for storage in [&self.of_tab, &self.storage].into_iter().flatten() {
            storage.set_item(LAST_SHOWN, shown).ok();
        }
    }
}
