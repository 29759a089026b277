//! Opens what the URL names.

use super::files::error_details;
use super::jobs::OnCancel;
use super::url::Url;
use super::{Effect, Notice, Route, Session};
use crate::job::{self, JobProgress};
use crate::lesson::Lesson;
use crate::lesson::progress::id_of_text;
use crate::project::Project;
use crate::storage::Slot;
use crate::teaching::Course;
use hopscope_engine::examples;
use hopscope_engine::link::Link;
use hopscope_engine::scenario::{FileError, Scenario};
use hopscope_view::explain::{Language, Words};

/// The result of reading a link.
enum LinkContent {
    Run(Box<Project>),
    Lesson { lesson: Box<Lesson>, id: String },
    Course { course: Box<Course>, text: String },
    Faulty { message: String, details: Vec<String> },
}

impl Session {
    pub fn route(&self) -> Route {
        self.route.unwrap_or(Route::Sandbox)
    }

    pub(super) fn set_route(&mut self, route: Route) {
        self.route = Some(route);
        self.storage.forget_gallery();
    }

    pub(super) fn load_page(&mut self, url: &str, language: Language) {
        self.url = Url::parse(url);
        self.follow_url();
        self.restore_unsent_message();
        if self.words.language != language {
            self.show_language_failure(language);
        }
        self.effects.push(Effect::SetDocumentLanguage);
    }

    pub(super) fn navigate(&mut self, fragment: &str) {
        self.url.set_fragment(fragment);
        if !self.is_embedded {
            self.effects.push(Effect::Navigate(fragment.to_owned()));
        }
    }

    /// Gives the page on screen another address, which takes the old one's place in the history.
    pub(super) fn replace_address(&mut self, route: Route) {
        self.url.set_fragment(&route.href());
        if !self.is_embedded {
            self.effects.push(Effect::ReplaceUrl(self.url.with_fragment(&route.href())));
        }
        self.set_route(route);
    }

    /// Shows another page than the one that was asked for, so that Back does not lead here again.
    pub(super) fn redirect(&mut self, route: Route) {
        self.replace_address(route);
        self.enter(route);
    }

    /// Goes to the page now, rather than when the browser reports the new URL.
    pub(super) fn go_to(&mut self, route: Route) {
        self.navigate(&route.href());
        self.follow_url();
    }

    /// Changes the address to the sandbox's, and keeps the project that is on screen.
    pub(super) fn move_to_sandbox(&mut self) {
        self.set_route(Route::Sandbox);
        self.navigate(&Route::Sandbox.href());
        self.clear_notice();
    }

    pub(super) fn follow_url(&mut self) {
        let named = Route::parse(self.url.fragment());
        let route = named.unwrap_or(Route::Examples);
        // All links share one route, but each is a page of its own.
        if self.route != Some(route) || matches!(route, Route::Link | Route::CourseAtUrl) {
            self.leave_page();
            self.set_route(route);
            self.enter(route);
            self.effects.extend((!self.is_embedded).then_some(Effect::ScrollToTop));
        }
        if named.is_none() {
            self.show_brief_error(self.words.say("no-such-page"));
        }
    }

    /// Ends all that belongs to the page, so that none of it is saved under the next one's name.
    fn leave_page(&mut self) {
        (self.dialog, self.job) = (None, None);
        self.keep_undo_history();
        self.forget_typing();
        self.leave_teaching_page();
        self.project.lesson = None;
        if self.project.programs().is_some() {
            self.project.restart();
        }
        self.project.pause();
        self.clear_notice();
    }

    fn enter(&mut self, route: Route) {
        match route {
            Route::Front | Route::Examples | Route::Learn | Route::Glossary | Route::Search => {
                self.end_presentation()
            }
            Route::Playlist => {
                self.end_presentation();
                self.load_playlist();
            }
            Route::Example(example) => {
                self.open_slot(Slot::Example(example.id.to_owned()), || example.scenario())
            }
            Route::Comparison(first, second) => {
                self.open_slot(Slot::Unsaved, || first.scenario());
                self.compare_with(second.scenario());
            }
            Route::Sandbox => {
                let autosave = &self.storage.autosave;
                let (slot, is_blank) = (autosave.last_shown(), autosave.is_sandbox_blank());
                self.open_slot(slot, if is_blank { Scenario::blank } else { examples::starter });
            }
            Route::Code => self.enter_code_page(),
            Route::Lesson(unit) => {
                self.resume_lesson(unit.lesson(&self.words), unit.id);
                self.store_next_lesson();
            }
            Route::Link => self.open_link(),
            Route::Live => self.enter_live_page(),
            Route::Course(key) => self.enter_course(key, None),
            Route::CourseLesson(key, lesson) => self.enter_course(key, Some(lesson)),
            Route::CourseAtUrl => self.fetch_course(),
            Route::Teach => self.end_presentation(),
            Route::Outline(draft)
            | Route::Marks(draft)
            | Route::Author { draft, .. }
            | Route::Answer { draft, .. } => self.enter_draft(draft),
        }
    }

    /// Replaces the project on screen. Edits are saved to the slot that autosave has selected.
    pub(super) fn show_project(&mut self, mut project: Project) {
        let camera = self.project.panes()[0].editor.camera;
        project.edit(|editor| {
            editor.camera.covered = camera.covered;
            editor.resize(camera.size);
            self.storage.resume_undo_history(editor);
        });
        let saved = self.storage.autosave.saved_text().map(str::to_owned);
        let text = saved.unwrap_or_else(|| project.editor().scenario().to_toml());
        self.effects.push(Effect::SetRescueDrawing { text, is_shown: true });
        self.project = project;
        self.forget_live_run();
        self.fill_message_form();
        self.reset_inspector();
        self.reset_workspace();
        self.present_from_start();
    }

    /// Shows an empty drawing. It is also what remains if the opening of another is cancelled.
    pub(super) fn show_blank_project(&mut self) {
        self.storage.autosave.select(Slot::Unsaved, None);
        self.show_project(Project::new(Scenario::blank()));
    }

    /// Shows the drawing in the slot, or `original` if the slot is empty or cannot be read.
    pub(super) fn open_slot(&mut self, slot: Slot, original: impl FnOnce() -> Scenario + 'static) {
        let Some(text) = self.storage.autosave.text(&slot) else {
            self.storage.autosave.select(slot, None);
            return self.show_project(Project::new(original()));
        };
        self.show_blank_project();
        self.effects.push(Effect::SetRescueDrawing { text: text.clone(), is_shown: false });
        self.start_job(
            self.words.say("job-drawing"),
            OnCancel::KeepBlankDrawing,
            async move |progress| -> Result<_, FileError> {
                let scenario = job::read_scenario(&text, &progress.part(0.0, 0.3)).await?;
                let progress = progress.part(0.3, 1.0);
                Ok((
                    job::find_advice(job::open_scenario(scenario, &progress).await, &progress)
                        .await,
                    text,
                ))
            },
            move |session, opened| match opened {
                Ok((project, text)) => {
                    session.storage.autosave.select(slot, Some(text));
                    session.show_project(project);
                }
                Err(error) => {
                    session.show_unreadable(&error);
                    session.show_project(Project::new(original()));
                }
            },
        );
    }

    /// Opens the lesson with the learner's drawing and record from an earlier visit.
    pub(super) fn resume_lesson(&mut self, lesson: Lesson, id: &str) {
        let lesson = lesson.in_language(self.words.language);
        let draft = self.storage.autosave.open(Slot::Lesson(id.to_owned()));
        let draft = draft.inspect_err(|error| self.show_unreadable(error)).ok().flatten();
        let adopted = draft.as_ref().and_then(|draft| lesson.adopt(draft));
        if let (Some(draft), None) = (draft, &adopted) {
            self.keep_as_drawing(draft, &lesson);
        }
        let mut project = Project::resume_lesson(lesson, id, &self.storage.progress, adopted);
        project.set_lesson_language(self.stored_lesson_language());
        self.show_project(project);
    }

    /// Moves a draft that no longer fits its lesson to the gallery, under the lesson's title.
    pub(super) fn keep_as_drawing(&mut self, mut draft: Scenario, lesson: &Lesson) {
        if draft.title.is_empty() {
            draft.title = (*lesson.title).into();
        }
        let saved = self.storage.autosave.move_to_drawing(&draft.to_toml());
        self.show_notice(Notice { text: self.words.say("draft-kept"), ..Notice::default() });
        self.report_save(saved);
    }

    /// A link's drawing gets a slot only when it is edited, so it never overwrites saved work.
    fn open_link(&mut self) {
        self.show_blank_project();
        let (fragment, words) = (self.url.fragment().to_owned(), self.words.clone());
        self.start_job(
            self.words.say("job-link"),
            OnCancel::Nothing,
            async move |progress| read_link(&fragment, &words, progress).await,
            |session, content| match content {
                LinkContent::Run(project) => {
                    session.show_project(*project);
                    session.tell_of_omitted_bodies();
                }
                LinkContent::Lesson { lesson, id } => session.resume_lesson(*lesson, &id),
                LinkContent::Course { course, text } => {
                    let key = session.keep_course(*course, &text);
                    session.redirect(Route::Course(key));
                }
                LinkContent::Faulty { message, details } => {
                    session.set_route(Route::Examples);
                    session.show_error(message, details);
                }
            },
        );
    }

    fn show_unreadable(&mut self, error: &FileError) {
        self.show_error(self.words.say("autosave-unreadable"), vec![self.words.error(error)]);
    }
}

async fn read_link(fragment: &str, words: &Words, progress: &JobProgress) -> LinkContent {
    let link = job::read_link(fragment, &progress.part(0.0, 0.25)).await;
    let progress = progress.part(0.25, 1.0);
    let faulty = |error| LinkContent::Faulty {
        message: words.say("link-faulty"),
        details: error_details(words, &error),
    };
    match link {
        Ok(Link::Run(recording)) => {
            let project = job::open_recording(*recording, &progress).await;
            LinkContent::Run(job::find_advice(project, &progress).await.into())
        }
        Ok(Link::Lesson(text)) => match job::read_lesson(&text, &progress).await {
            Ok(lesson) => LinkContent::Lesson { lesson: lesson.into(), id: id_of_text(&text) },
            Err(error) => faulty(error),
        },
        Ok(Link::Course(text)) => match Course::read_in_steps(&text, None, &progress).await {
            Ok(course) => LinkContent::Course { course: course.into(), text },
            Err(error) => faulty(error),
        },
        Err(error) => LinkContent::Faulty { message: words.error(&error), details: Vec::new() },
    }
}
