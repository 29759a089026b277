//! Everything that outlives a render: the project, the shelf, the page and the notice.

use std::cell::{Cell, Ref, RefCell};
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use yew::Callback;

use super::attention::Attention;
use super::chore::Chore;
use super::dialog::Dialog;
use super::frames::Frames;
use super::present::Presentation;
use super::rescue;
use super::route::Route;
use super::storage::BrowserStore;
use super::typing::{self, Unsent};
use hopscope_studio::editor::{EditError, Editor};
use hopscope_studio::project::{Panel, Project};
use hopscope_studio::storage::Autosave;
use hopscope_studio::storage::{BufferedStore, ProgressStore};
use hopscope_view::explain::Words;

const HINT_SHOWN_MS: u32 = 7000;

/// A change of language makes a new desk over the same shared state.
#[derive(Clone)]
pub struct Desk {
    pub words: Rc<Words>,
    shared: Rc<Shared>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Host {
    Page,
    /// Within someone else's page, whose URL and storage it leaves alone.
    Guest,
}

type PageStore = BufferedStore<BrowserStore>;

pub struct Shared {
    pub store: PageStore,
    pub shelf: RefCell<Autosave<PageStore>>,
    /// For the second side of a comparison.
    pub copy_shelf: RefCell<Autosave<PageStore>>,
    pub records: RefCell<ProgressStore<PageStore>>,
    pub autosave: super::autosave::Autosave,
    /// For the send bar of the drawing that is being opened.
    pub unsent: Cell<Option<Unsent>>,
    pub frames: Frames,
    pub route: Cell<Option<Route>>,
    pub dialog: Cell<Option<Dialog>>,
    pub chore: RefCell<Option<Chore>>,
    pub attention: Attention,
    pub presentation: Cell<Option<Presentation>>,
    host: Host,
    project: Rc<RefCell<Project>>,
    notice: RefCell<Option<(Notice, Option<Timeout>)>>,
    /// Gets the words to go on in, when the language changes.
    render: RefCell<Callback<Option<Rc<Words>>>>,
    /// Counts the times that the inspector has had to start afresh.
    subjects: Cell<u32>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Notice {
    pub text: String,
    /// Lines that are shown as they are, such as the one of a file that has a fault.
    pub details: Vec<String>,
    pub is_error: bool,
}

impl PartialEq for Desk {
    fn eq(&self, other: &Desk) -> bool {
        Rc::ptr_eq(&self.shared, &other.shared) && Rc::ptr_eq(&self.words, &other.words)
    }
}

impl std::ops::Deref for Desk {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        &self.shared
    }
}

impl Desk {
    pub fn new(host: Host, project: Rc<RefCell<Project>>, words: Rc<Words>) -> Desk {
        let store = BufferedStore::new(if host == Host::Page {
            BrowserStore::new()
        } else {
            BrowserStore::default()
        });
        let shared = Shared {
            shelf: RefCell::new(Autosave::new(store.clone())),
            copy_shelf: RefCell::new(Autosave::for_copy(store.clone())),
            records: RefCell::new(ProgressStore(store.clone())),
            store,
            autosave: Default::default(),
            unsent: Cell::default(),
            frames: Frames::default(),
            route: Cell::default(),
            dialog: Cell::default(),
            chore: RefCell::default(),
            attention: Attention::default(),
            presentation: Cell::default(),
            host,
            project,
            notice: RefCell::default(),
            render: RefCell::default(),
            subjects: Cell::new(0),
        };
        Desk { words, shared: shared.into() }
    }

    pub fn is_guest(&self) -> bool {
        self.host == Host::Guest
    }

    pub fn is_busy(&self) -> bool {
        self.chore.borrow().is_some()
    }

    pub fn in_words(&self, words: Rc<Words>) -> Desk {
        Desk { words, ..self.clone() }
    }

    pub fn on_change(&self, render: Callback<Option<Rc<Words>>>) {
        self.render.replace(render);
    }

    pub fn change_words(&self, words: Words) {
        let render = self.render.borrow().clone();
        render.emit(Some(words.into()));
    }

    pub fn render(&self) {
        self.keep_record(Project::update_lesson);
        let render = self.render.borrow().clone();
        render.emit(None);
    }

    /// Stores the lesson's record if the work changes it.
    fn keep_record<T>(&self, work: impl FnOnce(&mut Project) -> T) -> T {
        let before = self.lesson_state();
        let result = work(&mut self.project.borrow_mut());
        self.save_lesson_if_changed(&before);
        result
    }

    pub fn say(&self, id: &str) -> String {
        self.words.say(id)
    }

    pub fn project(&self) -> Ref<'_, Project> {
        self.project.borrow()
    }

    pub fn route(&self) -> Route {
        self.route.get().unwrap_or(Route::Sandbox)
    }

    /// Changes whenever the inspector shows something else, but not when its subject is renamed.
    pub fn subject_serial(&self) -> u32 {
        self.subjects.get()
    }

    /// For the frame loop, which decides for itself when to render.
    pub fn advance(&self, seconds: f64) {
        let preference =
            super::window().match_media("(prefers-reduced-motion: reduce)").ok().flatten();
        let mut project = self.project.borrow_mut();
        project.playback.set_reduced_motion(preference.is_some_and(|it| it.matches()));
        project.advance(seconds);
    }

    /// In place of the one that is there.
    pub fn put_up(&self, mut project: Project) {
        let size = self.project().editor().camera.size;
        project.edit(|editor| {
            editor.resize(size);
            self.resume_undo_history(editor);
        });
        if let Some(unsent) = self.unsent.take() {
            typing::fill_send_bar(&mut project, unsent);
        }
        match self.shelf.borrow().saved_text() {
            Some(text) => rescue::offer(text, true),
            None => rescue::offer(&project.editor().scenario().to_toml(), true),
        }
        self.project.replace(project);
        self.subjects.update(|count| count + 1);
        self.act(|project| super::present::frame(project, self.presentation.get().is_some()));
    }

    /// Works on the project, then saves, renders and paints as needed.
    pub fn act<T>(&self, work: impl FnOnce(&mut Project) -> T) -> T {
        let drawings = || {
            self.project()
                .panes()
                .iter()
                .map(|side| side.editor.scenario().clone())
                .collect::<Vec<_>>()
        };
        let additions = |project: &Project| (project.active(), project.editor().additions());
        let before = drawings();
        let result = self.keep_record(|project| {
            let (side, count) = additions(project);
            let result = work(project);
            if additions(project) == (side, count + 1) && self.presentation.get().is_none() {
                project.debugger.panel = Panel::Inspector;
                self.attention.expect_name();
            }
            result
        });
        for (side, (before, after)) in before.iter().zip(drawings()).enumerate() {
            if !Rc::ptr_eq(before, &after) && !self.is_guest() {
                self.save_drawing(side, after.to_toml());
            }
        }
        self.render();
        self.frames.request(self);
        result
    }

    /// Like [`Desk::act`], for work that may give the inspector another subject.
    pub fn pick<T>(&self, work: impl FnOnce(&mut Project) -> T) -> T {
        let subject = |project: &Project| (project.active(), project.editor().selection().clone());
        self.act(|project| {
            let before = subject(project);
            let result = work(project);
            self.subjects.update(|count| count + u32::from(before != subject(project)));
            result
        })
    }

    /// Like [`Desk::pick`], for work on the drawing. A refusal becomes a notice.
    pub fn edit(&self, work: impl FnOnce(&mut Editor) -> Result<(), EditError>) {
        self.hint_at(self.pick(|project| project.edit(work)));
    }

    pub fn on<E>(&self, work: impl Fn(&mut Project) + 'static) -> Callback<E> {
        let desk = self.clone();
        Callback::from(move |_| desk.act(&work))
    }

    pub fn on_edit<E>(&self, work: impl Fn(&mut Editor) + 'static) -> Callback<E> {
        self.with(move |desk, _| desk.adjust(&work))
    }

    /// Like [`Desk::edit`], for work that cannot be refused.
    pub fn adjust(&self, work: impl FnOnce(&mut Editor)) {
        self.edit(|editor| {
            work(editor);
            Ok(())
        });
    }

    pub fn with<E, R>(&self, handle: impl Fn(&Desk, E) -> R + 'static) -> Callback<E, R> {
        let desk = self.clone();
        Callback::from(move |event| handle(&desk, event))
    }

    pub fn notice(&self) -> Option<Notice> {
        self.notice.borrow().as_ref().map(|(notice, _)| notice.clone())
    }

    /// It stays until it is dismissed.
    pub fn tell(&self, notice: Option<Notice>) {
        self.notice.replace(notice.map(|notice| (notice, None)));
        self.render();
    }

    pub fn complain(&self, text: String, details: Vec<String>) {
        self.tell(Some(Notice { text, details, is_error: true }));
    }

    /// It goes by itself.
    pub fn hint(&self, text: String, is_error: bool) {
        let desk = self.clone();
        let timer = Timeout::new(HINT_SHOWN_MS, move || desk.tell(None));
        self.notice.replace(Some((Notice { text, is_error, ..Notice::default() }, Some(timer))));
        self.render();
    }

    /// Asks before work is thrown away for good.
    pub fn confirm(&self, question: &str) -> bool {
        super::window().confirm_with_message(&self.say(question)).unwrap_or(false)
    }

    pub fn hint_at(&self, outcome: Result<(), EditError>) {
        if let Err(refusal) = outcome {
            self.hint(self.words.error(&refusal), true);
        }
    }

    /// Lets go of all that refers back to the desk, so that it can be freed.
    pub fn close(&self) {
        self.render.take();
        self.chore.take();
        self.notice.take();
        self.frames.rest();
    }
}
