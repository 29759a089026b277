//! A teacher's course as its learners take it: opening it, its lessons and its progress.

use std::rc::Rc;

use super::files::error_details;
use super::jobs::OnCancel;
use super::{CourseAction, Effect, FetchPurpose, Route, Session};
use crate::OpenFileError;
use crate::lesson::Lesson;
use crate::lesson::progress::{LessonProgress, Solved};
use crate::project::Project;
use crate::storage::{Saved, Slot};
use crate::teaching::{Course, CourseKey};
use hopscope_engine::scenario::{FileError, Scenario};
use hopscope_formats::decode;
use hopscope_view::explain::name;

/// The id under which the drawing and the record of a course's lesson are stored.
pub(super) fn progress_id(course: &Course, lesson: &str) -> String {
    format!("course-{}-{lesson}", course.key())
}

impl Session {
    /// The course that the page on screen belongs to.
    pub fn course(&self) -> Option<&Rc<Course>> {
        self.course
            .as_ref()
            .filter(|_| matches!(self.route(), Route::Course(_) | Route::CourseLesson(..)))
    }

    /// The courses that this browser has opened, in the order of their titles.
    pub fn opened_courses(&self) -> Vec<(String, CourseKey)> {
        let titled =
            |key| Some((Course::title_in(&self.storage.courses.get(key)?, &self.words), key));
        let mut courses: Vec<_> =
            self.storage.courses.opened().into_iter().filter_map(titled).collect();
        courses.sort_by(|a, b| a.0.cmp(&b.0));
        courses
    }

    pub fn solved_in_course(&self, course: &Course, lesson: &str) -> Option<Solved> {
        self.storage.progress.get(&progress_id(course, lesson)).solved
    }

    /// Shows a course in an embedded session, which keeps its progress in memory.
    pub fn embed_course(&mut self, course: Course) {
        self.embed(Project::new(Scenario::default()));
        self.set_route(Route::Course(course.key()));
        self.course = Some(course.into());
    }

    /// Stores the course in place of any earlier version, so that it works offline.
    pub(super) fn keep_course(&mut self, course: Course, text: &str) -> CourseKey {
        let key = course.key();
        self.course = Some(course.into());
        let is_stored = self.storage.courses.put(key, text);
        self.report_save(if is_stored { Saved::InPlace } else { Saved::Failed });
        key
    }

    pub(super) fn enter_course(&mut self, key: CourseKey, lesson: Option<usize>) {
        let stored = self.storage.courses.get(key).and_then(|text| Course::parse(&text).ok());
        self.course = stored.map(Rc::new).or(self.course.take().filter(|it| it.key() == key));
        let Some(course) = self.course.clone() else {
            self.redirect(Route::Learn);
            return self.show_error(self.words.say("course-not-here"), Vec::new());
        };
        let Some(index) = lesson else { return self.end_presentation() };
        match self.lesson_of_course(index).zip(course.lesson_ids().nth(index)) {
            Some((lesson, id)) => self.resume_version(lesson, &progress_id(&course, id)),
            None => {
                self.redirect(Route::Course(key));
                self.show_brief_error(self.words.say("no-such-page"));
            }
        }
    }

    /// If the teacher has changed the lesson since the last visit, its questions are asked again.
    fn resume_version(&mut self, lesson: Lesson, id: &str) {
        let (version, storage) = (lesson.version(), &mut self.storage);
        let is_changed = storage.courses.lesson_version(id).is_some_and(|it| it != version);
        storage.courses.put_lesson_version(id, &version);
        if is_changed {
            let record = LessonProgress { guesses: Vec::new(), ..storage.progress.get(id) };
            storage.progress.put(id, record);
            let draft = storage.autosave.open(Slot::Lesson(id.to_owned())).ok().flatten();
            if let Some(draft) =
                draft.filter(|it| lesson.changed_locked_part(it, [].iter()).is_some())
            {
                self.keep_as_drawing(draft, &lesson);
            }
        }
        self.resume_lesson(lesson, id);
    }

    pub(super) fn lesson_of_course(&self, index: usize) -> Option<Lesson> {
        let course = self.course.as_ref()?;
        course.lesson(course.lesson_ids().nth(index)?, &self.words).ok()
    }

    pub(super) fn fetch_course(&mut self) {
        match self.url.source() {
            Some(address) => self
                .effects
                .push(Effect::Fetch { paths: vec![address], purpose: FetchPurpose::Course }),
            None => self.redirect(Route::Learn),
        }
    }

    pub(super) fn receive_course(&mut self, files: Option<Vec<Vec<u8>>>) {
        let Some(address) = self.url.source().filter(|_| self.route() == Route::CourseAtUrl) else {
            return;
        };
        let Some(bytes) = files.and_then(|mut files| files.pop()) else {
            if let Some(key) = self.storage.courses.at_address(&address) {
                return self.redirect(Route::Course(key));
            }
            self.set_route(Route::Learn);
            return self.show_error(
                self.words.with("course-not-fetched", [("address", name(&address))]),
                Vec::new(),
            );
        };
        self.start_job(
            self.words.with("job-file", [("file", name(&address))]),
            OnCancel::Nothing,
            async move |progress| {
                let text = decode(&bytes).map_err(FileError::widen)?;
                Ok((
                    Course::read_in_steps(&text, None, progress).await.map_err(FileError::widen)?,
                    text,
                ))
            },
            move |session, read: Result<_, FileError<OpenFileError>>| match read {
                Ok((course, text)) => {
                    let key = session.keep_course(course, &text);
                    session.storage.courses.put_address(&address, key);
                    session.redirect(Route::Course(key));
                }
                Err(error) => {
                    session.set_route(Route::Learn);
                    let text = session.words.with("cannot-open", [("file", name(&address))]);
                    session.show_error(text, error_details(&session.words, &error));
                }
            },
        );
    }

    pub(super) fn handle_course(&mut self, action: CourseAction) {
        match action {
            CourseAction::HandOut { has_solutions } => self.show_hand_out_dialog(has_solutions),
            CourseAction::DownloadHandOut => self.download_hand_out(),
            CourseAction::HandIn => self.show_hand_in_dialog(),
            CourseAction::TypeName(name) => self.type_learners_name(name),
            CourseAction::DownloadHandIn => self.download_hand_in(),
            CourseAction::Present => {
                let Some(course) = self.course() else { return };
                self.playlist = (0..course.lesson_ids().count())
                    .map(|it| Route::CourseLesson(course.key(), it))
                    .collect();
                self.present_item(0);
            }
            CourseAction::Forget(key) => {
                self.storage.courses.remove(key);
                self.go_to(Route::Learn);
                self.show_hint("course-forgotten");
            }
        }
    }
}
