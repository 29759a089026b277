//! Puts on the desk what the URL names.

use super::desk::Desk;
use super::route::Route;
use super::{chore, comparing, files, present, rescue, typing, window};
use hopscope_engine::examples;
use hopscope_engine::link::Link;
use hopscope_engine::scenario::{FileError, Scenario};
use hopscope_studio::job::{self, JobProgress};
use hopscope_studio::lesson::Lesson;
use hopscope_studio::lesson::progress::id_of_text;
use hopscope_studio::project::Project;
use hopscope_studio::storage::Slot;

impl Desk {
    pub fn follow_url(&self) {
        if Route::current() != self.route.get() {
            // Back and Forward leave a field without taking the focus from it.
            typing::commit();
        }
        let wanted = Route::current();
        let route = wanted.unwrap_or(Route::Examples);
        // All links are one route, but each is a page of its own.
        if self.route.replace(Some(route)) != Some(route) || route == Route::Link {
            self.dialog.set(None);
            self.chore.take();
            self.unsent.take();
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
        self.keep_undo_history();
        self.attention.let_go();
        self.act(|project| {
            project.lesson = None;
            project.pause();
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
                let is_blank = self.shelf.borrow().is_sandbox_blank();
                self.load(slot, if is_blank { Scenario::default } else { examples::starter });
            }
            Route::Lesson(unit) => {
                self.put_up(self.resume_lesson(unit.lesson(&self.words), unit.id))
            }
            Route::Link => self.open_link(),
        }
    }

    /// With the learner's drawing and record from an earlier visit.
    fn resume_lesson(&self, lesson: Lesson, id: &str) -> Project {
        let draft = self.shelf.borrow_mut().open(Slot::Lesson(id.to_owned()));
        let draft = draft.inspect_err(|error| self.report_unreadable(error)).ok().flatten();
        Project::resume_lesson(lesson, id, &self.records.borrow(), draft)
    }

    /// What a link holds has no slot until it is edited, so it never overwrites the learner's work.
    fn open_link(&self) {
        self.clear();
        chore::start(self, self.say("job-link"), async |desk, progress| {
            match desk.opening_link(progress).await {
                Ok(project) => desk.put_up(project),
                Err((text, details)) => {
                    desk.route.set(Some(Route::Examples));
                    desk.complain(text, details);
                }
            }
        });
    }

    async fn opening_link(&self, progress: &JobProgress) -> Result<Project, (String, Vec<String>)> {
        let link = job::read_link(&Route::fragment(), &progress.part(0.0, 0.25)).await;
        let progress = progress.part(0.25, 1.0);
        match link.map_err(|error| (self.words.error(&error), Vec::new()))? {
            Link::Run(recording) => {
                Ok(job::find_advice(job::open_recording(*recording, &progress).await, &progress)
                    .await)
            }
            Link::Lesson(text) => match job::read_lesson(&text, &progress).await {
                Ok(lesson) => Ok(self.resume_lesson(lesson, &id_of_text(&text))),
                Err(error) => Err((self.say("link-faulty"), files::details(&self.words, &error))),
            },
        }
    }

    /// A new, empty drawing. It is what remains if the opening of another is cancelled.
    pub fn clear(&self) {
        self.shelf.borrow_mut().select(Slot::Unsaved, None);
        self.put_up(Project::new(Scenario::default()));
    }

    /// Shows what the slot holds or, if that is nothing, the original.
    pub fn load(&self, slot: Slot, original: impl FnOnce() -> Scenario + 'static) {
        let Some(text) = self.shelf.borrow().text(&slot) else {
            self.shelf.borrow_mut().select(slot, None);
            return self.put_up(Project::new(original()));
        };
        self.clear();
        rescue::offer(&text, false);
        chore::start(self, self.say("job-drawing"), async move |desk, progress| {
            match job::read_scenario(&text, &progress.part(0.0, 0.3)).await {
                Ok(scenario) => {
                    let progress = progress.part(0.3, 1.0);
                    let project =
                        job::find_advice(job::open_scenario(scenario, &progress).await, &progress)
                            .await;
                    desk.shelf.borrow_mut().select(slot, Some(text));
                    desk.put_up(project);
                }
                Err(error) => {
                    desk.report_unreadable(&error);
                    desk.put_up(Project::new(original()));
                }
            }
        });
        chore::on_cancel(self, |desk| {
            desk.enter_sandbox();
            desk.hint(desk.say("job-drawing-kept"), false);
        });
    }

    fn report_unreadable(&self, error: &FileError) {
        self.complain(self.say("autosave-unreadable"), vec![self.words.error(error)]);
    }

    /// Goes to the sandbox without loading its last drawing.
    pub fn enter_sandbox(&self) {
        self.route.set(Some(Route::Sandbox));
        Route::Sandbox.visit();
        self.tell(None);
    }
}
