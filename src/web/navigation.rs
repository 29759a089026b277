//! Puts on the desk what the URL names.

use super::desk::Desk;
use super::route::Route;
use super::{comparing, files, present, window};
use crate::examples;
use crate::lesson::Lesson;
use crate::lesson::progress::Record;
use crate::link::Link;
use crate::scenario::Scenario;
use crate::workbench::Workbench;
use crate::workbench::shelf::Slot;

impl Desk {
    pub fn follow_url(&self) {
        let wanted = Route::current();
        let route = wanted.unwrap_or(Route::Examples);
        // All links are one route, but each is a page of its own.
        if self.route.replace(Some(route)) != Some(route) || route == Route::Link {
            self.dialog.set(None);
            self.put_away();
            self.enter(route);
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
        if wanted.is_none() {
            self.hint(self.say("no-such-page"), true);
        }
    }

    /// So that nothing of the last page is recorded under the next one's name.
    fn put_away(&self) {
        self.act(|bench| {
            bench.study = None;
            bench.pause();
        });
        self.tell(None);
    }

    fn enter(&self, route: Route) {
        match route {
            Route::Examples | Route::Learn | Route::Glossary => present::end(self),
            Route::Example(example) => {
                self.load(Slot::Example(example.id.to_owned()), || example.scenario())
            }
            Route::Comparison(first, second) => {
                self.load(Slot::Unsaved, || first.scenario());
                comparing::begin(self, second.scenario());
            }
            Route::Sandbox => {
                let slot = self.shelf.borrow().last_shown();
                self.load(slot, examples::starter);
            }
            Route::Lesson(unit) => {
                let draft = self.take_up(Slot::Lesson(unit.id.to_owned()));
                let record = self.records.borrow().get(unit.id);
                self.put_up(Workbench::studying(unit.lesson(&self.words), record, draft));
            }
            Route::Link => self.open_link(),
        }
    }

    /// What a link holds has no slot until it is edited, so it never overwrites the learner's work.
    fn open_link(&self) {
        self.take_up(Slot::Unsaved);
        let failure = match Link::read(&Route::fragment()) {
            Ok(Link::Run(recording)) => return self.put_up(Workbench::replay(*recording)),
            Ok(Link::Lesson(text)) => match Lesson::read(&text) {
                Ok(lesson) => {
                    return self.put_up(Workbench::studying(lesson, Record::default(), None));
                }
                Err(error) => (self.say("link-faulty"), files::details(&error)),
            },
            Err(error) => (error.explain(&self.words), Vec::new()),
        };
        self.route.set(Some(Route::Examples));
        self.complain(failure.0, failure.1);
    }

    /// Saves go to this slot from now on. Returns what it holds.
    fn take_up(&self, slot: Slot) -> Option<Scenario> {
        let opened = self.shelf.borrow_mut().open(slot);
        opened
            .inspect_err(|error| {
                self.complain(self.say("autosave-unreadable"), vec![error.to_string()])
            })
            .ok()?
    }

    /// Shows what the slot holds or, if that is nothing, the original.
    pub fn load(&self, slot: Slot, original: impl FnOnce() -> Scenario) {
        self.put_up(Workbench::new(self.take_up(slot).unwrap_or_else(original)));
    }

    /// Goes to the sandbox without loading its last drawing.
    pub fn enter_sandbox(&self) {
        self.route.set(Some(Route::Sandbox));
        Route::Sandbox.visit();
        self.tell(None);
    }
}
