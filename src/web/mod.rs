//! The page. It shows a [`Session`] and passes the user's actions to it, and has no rules of its own.
//!
//! Only `browser` holds the session. Everything that renders gets what it shows as arguments or
//! properties, and sends actions through a [`controls::Ui`]. Each folder uses only those before it:
//! `controls`, `browser`, `stage`, `panels`, `dialogs`, `pages`.

mod app;
mod browser;
mod controls;
mod dialogs;
mod embedded;
mod pages;
mod panels;
mod stage;

use std::cell::RefCell;
use std::rc::Rc;

use gloo_utils::window;
use hopscope_studio::english;
use hopscope_studio::session::{self, BrowserEvent, Session};

use browser::{Browser, WebStorage};
pub use embedded::EmbeddedApp;

/// Shows the app in place of the element's children, once its language has loaded.
/// `file` is one that the user gave to the front page before the app was there.
pub fn mount(root: web_sys::Element, file: Option<web_sys::File>) {
    wasm_bindgen_futures::spawn_local(async move {
        let tags = window().navigator().languages().into_iter().filter_map(|tag| tag.as_string());
        let (store, tags) = (WebStorage::local(), Vec::from_iter(tags));
        let language = session::preferred_language(&browser::url(), &store, &tags);
        let files = browser::fetch_all(&session::translation_files(language)).await;
        let words = files.map_or_else(english, |files| session::words_from(language, &files));
        let session = Session::new(store, WebStorage::of_tab(), words.into());
        let browser = Browser::new(Rc::new(RefCell::new(session)));
        browser.dispatch(BrowserEvent::Loaded { url: browser::url(), language });
        file.into_iter().for_each(|file| browser.open_dropped(file));
        app::render(root, browser);
    });
}
