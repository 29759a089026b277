//! The whole app inside someone else's page, for a widget that is editable or holds a lesson.

use std::cell::RefCell;
use std::rc::Rc;

use hopscope_studio::session::{BrowserEvent, Session};
use web_sys::Element;
use yew::{AppHandle, Callback};

use super::app::{self, App};
use super::browser::{Browser, Loaders};

/// Dropping it removes the app. It needs the page's style sheets, and a root with a height.
pub struct EmbeddedApp {
    browser: Rc<Browser>,
    app: Option<AppHandle<App>>,
}

impl EmbeddedApp {
    /// `on_frame` is called after each animation frame. A frame follows every action.
    pub fn mount(
        root: Element,
        session: Rc<RefCell<Session>>,
        on_frame: Callback<()>,
        loaders: Loaders,
    ) -> Self {
        let browser = Browser::new(session, loaders);
        browser.set_on_frame(on_frame);
        let embedded = EmbeddedApp { app: Some(app::render(root, browser.clone())), browser };
        embedded.refresh();
        embedded
    }

    /// Must be called after the JavaScript API has changed the project.
    pub fn refresh(&self) {
        self.browser.dispatch(BrowserEvent::ProjectChanged);
    }

    /// While it is asleep, the app asks for no frames and its run stands still.
    pub fn set_asleep(&self, is_asleep: bool) {
        self.browser.set_asleep(is_asleep);
    }
}

impl Drop for EmbeddedApp {
    fn drop(&mut self) {
        self.browser.set_asleep(true);
        self.browser.set_on_frame(Callback::noop());
        self.app.take().into_iter().for_each(AppHandle::destroy);
    }
}
