//! Everything that outlives a render: the workbench, the shelf, the page and the notice.

use std::cell::{Cell, Ref, RefCell};
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use yew::Callback;

use super::frames::Frames;
use super::route::Route;
use super::storage::BrowserStore;
use crate::editor::{Editor, Refusal};
use crate::examples;
use crate::explain::Words;
use crate::scenario::Scenario;
use crate::workbench::Workbench;
use crate::workbench::shelf::{Saved, Shelf, Slot};

const HINT_SHOWN_MS: u32 = 7000;

#[derive(Clone)]
pub struct Desk(Rc<Shared>);

pub struct Shared {
    pub words: Words,
    pub shelf: RefCell<Shelf<BrowserStore>>,
    /// For the second side of a comparison.
    pub copy_shelf: RefCell<Shelf<BrowserStore>>,
    pub frames: Frames,
    bench: RefCell<Workbench>,
    route: Cell<Option<Route>>,
    notice: RefCell<Option<(Notice, Option<Timeout>)>>,
    render: RefCell<Callback<()>>,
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
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl std::ops::Deref for Desk {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        &self.0
    }
}

impl Desk {
    pub fn new() -> Desk {
        let desk = Desk(Rc::new(Shared {
            words: Words::english(),
            shelf: RefCell::new(Shelf::new(BrowserStore::new())),
            copy_shelf: RefCell::new(Shelf::for_copy(BrowserStore::new())),
            frames: Frames::default(),
            bench: RefCell::new(Workbench::new(Scenario::default())),
            route: Cell::new(None),
            notice: RefCell::new(None),
            render: RefCell::default(),
            subjects: Cell::new(0),
        }));
        desk.follow_url();
        desk
    }

    pub fn on_change(&self, render: Callback<()>) {
        self.render.replace(render);
    }

    pub fn render(&self) {
        let render = self.render.borrow().clone();
        render.emit(());
    }

    pub fn say(&self, id: &str) -> String {
        self.words.say(id)
    }

    pub fn bench(&self) -> Ref<'_, Workbench> {
        self.bench.borrow()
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
        self.bench.borrow_mut().advance(seconds);
    }

    /// Works on the workbench, then saves, renders and paints as needed.
    pub fn act<T>(&self, work: impl FnOnce(&mut Workbench) -> T) -> T {
        let drawings = || {
            self.bench()
                .sides()
                .iter()
                .map(|side| side.editor.scenario().clone())
                .collect::<Vec<_>>()
        };
        let before = drawings();
        let result = work(&mut self.bench.borrow_mut());
        for (side, (before, after)) in before.iter().zip(drawings()).enumerate() {
            if !Rc::ptr_eq(before, &after) {
                let saved = [&self.shelf, &self.copy_shelf][side].borrow_mut().save(&after);
                self.report(if side > 0 && saved == Saved::AsCopy {
                    Saved::InPlace
                } else {
                    saved
                });
            }
        }
        self.render();
        self.frames.request(self);
        result
    }

    /// Like [`Desk::act`], for work that may give the inspector another subject.
    pub fn pick<T>(&self, work: impl FnOnce(&mut Workbench) -> T) -> T {
        let subject = |bench: &Workbench| (bench.active(), bench.editor().selection().clone());
        self.act(|bench| {
            let before = subject(bench);
            let result = work(bench);
            self.subjects.update(|count| count + u32::from(before != subject(bench)));
            result
        })
    }

    /// Like [`Desk::pick`], for work on the drawing. A refusal becomes a notice.
    pub fn edit(&self, work: impl FnOnce(&mut Editor) -> Result<(), Refusal>) {
        self.hint_at(self.pick(|bench| bench.edit(work)));
    }

    pub fn on<E>(&self, work: impl Fn(&mut Workbench) + 'static) -> Callback<E> {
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

    pub fn hint_at(&self, outcome: Result<(), Refusal>) {
        if let Err(refusal) = outcome {
            self.hint(refusal.text(&self.words), true);
        }
    }

    pub fn report(&self, saved: Saved) {
        match saved {
            Saved::InPlace => {}
            Saved::AsCopy => {
                self.route.set(Some(Route::Sandbox));
                Route::Sandbox.visit();
                self.hint(self.say("saved-as-copy"), false);
            }
            Saved::Failed => self.tell(Some(Notice {
                text: self.say("autosave-failed"),
                is_error: true,
                ..Notice::default()
            })),
        }
    }

    pub fn follow_url(&self) {
        let wanted = Route::current();
        let route = wanted.unwrap_or(Route::Examples);
        if self.route.replace(Some(route)) != Some(route) {
            self.notice.replace(None);
            match route {
                Route::Examples => self.act(Workbench::pause),
                Route::Example(example) => {
                    self.load(Slot::Example(example.id.to_owned()), || example.scenario())
                }
                Route::Comparison(first, second) => {
                    self.load(Slot::Unsaved, || first.scenario());
                    super::comparing::begin(self, second.scenario());
                }
                Route::Sandbox => {
                    let slot = self.shelf.borrow().last_shown();
                    self.load(slot, examples::starter);
                }
            }
        }
        if wanted.is_none() {
            self.hint(self.say("no-such-page"), true);
        }
    }

    /// Shows what the slot holds or, if that is nothing, the original.
    pub fn load(&self, slot: Slot, original: impl FnOnce() -> Scenario) {
        let opened = self.shelf.borrow_mut().open(slot);
        if let Err(error) = &opened {
            self.tell(Some(Notice {
                text: self.say("autosave-unreadable"),
                details: vec![error.to_string()],
                is_error: true,
            }));
        }
        self.show(opened.ok().flatten().unwrap_or_else(original));
    }

    pub fn show(&self, scenario: Scenario) {
        let mut bench = Workbench::new(scenario);
        let size = self.bench().editor().camera.size;
        bench.edit(|editor| editor.resize(size));
        self.bench.replace(bench);
        self.subjects.update(|count| count + 1);
        self.act(|_| {});
    }

    /// Goes to the sandbox without loading its last drawing.
    pub fn enter_sandbox(&self) {
        self.route.set(Some(Route::Sandbox));
        self.notice.replace(None);
        Route::Sandbox.visit();
    }
}
