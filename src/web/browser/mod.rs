//! Connects a session to the browser: events become actions, and effects are performed.

mod animation;
mod canvas;
mod code_editor;
mod effects;
mod files;
mod focus;
mod keyboard;
mod listeners;
mod loaders;
mod runner;
mod site;
mod storage;

use std::cell::{Cell, Ref, RefCell};
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use hopscope_studio::session::{Action, Effect, NameAction, Session};
use web_sys::Element;
use yew::{Callback, NodeRef};

pub use files::FILE_INPUT_ID;
pub use loaders::Loaders;
pub use site::{fetch_all, url};
pub use storage::WebStorage;

use crate::web::controls::Ui;

/// Timers and listeners hold it weakly, so it is freed with the app.
pub struct Browser {
    session: Rc<RefCell<Session>>,
    on_action: Callback<Action>,
    /// `None` until the app is in the document.
    app: RefCell<Option<AttachedApp>>,
    animation: animation::FrameLoop,
    focus: focus::Focus,
    job_timer: Cell<Option<Timeout>>,
    loaders: Loaders,
    runner: RefCell<runner::RunnerState>,
    code_editor: code_editor::CodeEditor,
}

struct AttachedApp {
    root: Element,
    render: Callback<()>,
    _listeners: Vec<EventListener>,
}

impl Browser {
    pub fn new(session: Rc<RefCell<Session>>, loaders: Loaders) -> Rc<Browser> {
        Rc::<Browser>::new_cyclic(|browser| {
            let browser = browser.clone();
            Browser {
                session,
                on_action: Callback::from(move |action: Action| {
                    browser.upgrade().map(|browser| browser.dispatch(action));
                }),
                app: RefCell::default(),
                animation: Default::default(),
                focus: Default::default(),
                job_timer: Cell::default(),
                loaders,
                runner: RefCell::default(),
                code_editor: Default::default(),
            }
        })
    }

    pub fn session(&self) -> Ref<'_, Session> {
        self.session.borrow()
    }

    pub fn ui(&self) -> Ui {
        Ui::new(self.session().words().clone(), self.on_action.clone())
    }

    /// Applies the action and performs its effects. True if one of them is `Effect::ConsumeKey`.
    pub fn dispatch(self: &Rc<Self>, action: impl Into<Action>) -> bool {
        let action = action.into();
        if self.session().needs_typed_code(&action) {
            self.code_editor.hand_in();
        }
        if self.session().needs_typed_text(&action) {
            focus::commit_focused_field();
        }
        let effects = self.session.borrow_mut().apply(action);
        let consumes_key = effects.contains(&Effect::ConsumeKey);
        effects.into_iter().for_each(|effect| self.perform(effect));
        consumes_key
    }

    /// Starts listening to the app's events. `render` renders the app again.
    pub fn attach(self: &Rc<Self>, root: NodeRef, render: Callback<()>) {
        let Some(root) = root.cast::<Element>() else { return };
        let _listeners = self.listen(&root);
        self.app.replace(Some(AttachedApp { root, render, _listeners }));
        // An effect may have finished between the first render and now.
        self.render();
        self.request_frame();
    }

    pub fn detach(&self) {
        self.app.take();
        self.runner.take();
    }

    pub fn after_render(self: &Rc<Self>) {
        let Some(root) = self.root() else { return };
        self.animation.find_canvases(&root);
        self.focus_name_field(&root);
        self.focus.after_render(&root);
        self.update_code_editor();
    }

    /// Gives a new node's name field the focus, and what the user has typed for it meanwhile.
    fn focus_name_field(self: &Rc<Self>, root: &Element) {
        let Some(typed) = self.session().pending_name().map(str::to_owned) else { return };
        match focus::name_field(root) {
            None => _ = self.dispatch(NameAction::FieldMissing),
            // The focus would bring up an on-screen keyboard that nobody has asked for.
            Some(_) if typed.is_empty() && site::matches_media("(hover: none)") => {}
            Some(field) => {
                self.dispatch(NameAction::End);
                focus::type_into(&field, &typed);
            }
        }
    }

    fn root(&self) -> Option<Element> {
        self.app.borrow().as_ref().map(|app| app.root.clone())
    }

    fn render(&self) {
        let render = self.app.borrow().as_ref().map(|app| app.render.clone());
        render.inspect(|render| render.emit(()));
    }

    /// A function for a timer or a promise. It does nothing once the app is gone.
    fn later<T, F>(self: &Rc<Self>, work: F) -> impl FnOnce(T) + use<T, F>
    where
        F: FnOnce(&Rc<Browser>, T),
    {
        let browser = Rc::downgrade(self);
        move |value| browser.upgrade().map_or((), |it| work(&it, value))
    }
}
