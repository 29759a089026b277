//! Adds lessons to a course, and opens the files that a teacher gives to the page.

use crate::editor::Editor;
use crate::lesson::{Lesson, LessonDrawing, is_lesson};
use crate::session::{FilePurpose, LessonSource, Route, Session, Step, UserFile, translated};
use crate::teaching::{Course, HandIn};
use hopscope_engine::scenario::Scenario;

impl Session {
    pub(super) fn add_lesson_from(&mut self, chapter: usize, source: LessonSource) {
        match source {
            LessonSource::Blank => self.add_lesson_of(chapter, Scenario::blank()),
            LessonSource::Example(example) => self.add_lesson_of(chapter, example.scenario()),
            LessonSource::Drawing(slot) => {
                let drawing =
                    self.storage.autosave.text(&slot).and_then(|text| Scenario::read(&text).ok());
                drawing.into_iter().for_each(|drawing| self.add_lesson_of(chapter, drawing));
            }
            LessonSource::CopyOf(lesson) => self.add_lesson(chapter, lesson.lesson(&self.words)),
            LessonSource::BuiltIn(lesson) => {
                self.dialog = None;
                self.change_course(None, |course| course.add_built_in(chapter, lesson));
            }
        }
    }

    /// Adds a lesson that starts from this drawing. What the drawing says about itself might give the
    /// solution away, so only its title is kept.
    pub(in crate::session) fn add_lesson_of(&mut self, chapter: usize, drawing: Scenario) {
        let number = self.draft().map_or(0, |course| course.lesson_ids().count()) + 1;
        let title = match drawing.title.is_empty() {
            true => self.words.with("lesson-new-title", [("number", number.into())]),
            false => translated(&self.words, &drawing.title),
        };
        let Scenario { title: none, description, suggestion, expectations, .. } =
            Scenario::default();
        let start =
            Editor::new(Scenario { title: none, description, suggestion, expectations, ..drawing });
        let mut lesson = Lesson::new(title, Scenario::blank());
        lesson.set_drawing(LessonDrawing::Start, start.scenario());
        self.add_lesson(chapter, lesson);
    }

    fn add_lesson(&mut self, chapter: usize, lesson: Lesson) {
        let added = self.change_course(None, |course| course.add_lesson(chapter, lesson));
        if let Some((draft, lesson)) = self.route().draft().zip(added) {
            self.go_to(Route::Author { draft, lesson, step: Step::Start });
        }
    }

    /// Opens learners' answers for marking and, under `#/teach`, a course or a lesson for editing.
    /// Returns false if the files are none of these.
    pub(in crate::session) fn open_as_teacher(&mut self, files: &[UserFile]) -> bool {
        let route = self.route();
        let is_hand_in = |file: &UserFile| file.text().is_ok_and(|text| HandIn::recognises(&text));
        // A course among the answers may be a learner's, so it is never what they are marked against.
        if matches!(route, Route::Marks(_) | Route::Answer { .. }) || files.iter().any(is_hand_in) {
            self.mark_files(route.draft(), files);
            return true;
        }
        let ([file], Route::Teach) = (files, route.section()) else { return false };
        let text = file.text().unwrap_or_default();
        if !Course::recognises(&text) && !is_lesson(&text) {
            return false;
        }
        match Course::parse(&text) {
            Ok(course) if is_lesson(&text) && matches!(route, Route::Outline(_)) => {
                let only = course.lesson_ids().find_map(|id| course.own_lesson(id));
                only.into_iter().for_each(|it| self.add_lesson(usize::MAX, Lesson::clone(it)));
            }
            Ok(course) => self.open_draft(course),
            Err(error) => self.show_file_error(&file.name, FilePurpose::Anything, &error),
        }
        true
    }
}
