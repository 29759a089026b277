//! The page. It shows a [`Session`] and passes the user's actions to it, and has no rules of its own.
//!
//! Only `browser` holds the session. Everything that renders gets what it shows as arguments or
//! properties, and sends actions through a [`controls::Ui`]. Each folder uses only those before it:
//! `controls`, `browser`, `stage`, `panels`, `workspace`, `author`, `dialogs`, `pages`.

mod app;
mod author;
mod browser;
mod controls;
mod dialogs;
mod embedded;
mod pages;
mod panels;
mod stage;
mod workspace;

use std::cell::RefCell;
use std::rc::Rc;

use gloo_utils::window;
use hopscope_studio::english;
use hopscope_studio::session::{self, BrowserEvent, Session};

pub use browser::Loaders;
use browser::{Browser, WebStorage};
pub use embedded::EmbeddedApp;

/// Shows the app in place of the element's children, once its language has loaded.
/// `files` are those that the user gave to the front page before the app was there.
pub fn mount(root: web_sys::Element, files: Vec<web_sys::File>, loaders: Loaders) {
    wasm_bindgen_futures::spawn_local(async move {
        let tags = window().navigator().languages().into_iter().filter_map(|tag| tag.as_string());
        let (store, tags) = (WebStorage::local(), Vec::from_iter(tags));
        let language = session::preferred_language(&browser::url(), &store, &tags);
        let texts = browser::fetch_all(&session::translation_files(language)).await;
        let words = texts.map_or_else(english, |texts| session::words_from(language, &texts));
        let session = Session::new(store, WebStorage::of_tab(), words.into());
        let browser = Browser::new(Rc::new(RefCell::new(session)), loaders);
        browser.dispatch(BrowserEvent::Loaded { url: browser::url(), language });
        if !files.is_empty() {
            browser.open_dropped(files);
        }
        app::render(root, browser);
    });
}
