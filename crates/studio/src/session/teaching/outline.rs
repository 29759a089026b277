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
        let has =
            |file: &UserFile, kind: fn(&str) -> bool| file.text().is_ok_and(|text| kind(&text));
        let route = self.route();
        let are_answers = matches!(route, Route::Marks(_) | Route::Answer { .. })
            || files.iter().any(|it| has(it, HandIn::recognises));
        if !are_answers && (route.section() != Route::Teach || files.len() > 1) {
            return false;
        }
        let own = files
            .iter()
            .position(|file| has(file, |text| Course::recognises(text) || is_lesson(text)));
        let mut draft = route.draft();
        if let Some(file) = own.map(|index| &files[index]) {
            let text = file.text().unwrap_or_default();
            let course = match Course::parse(&text) {
                Ok(course) => course,
                Err(error) => {
                    self.show_file_error(&file.name, FilePurpose::Anything, &error);
                    return true;
                }
            };
            let only = course
                .lesson_ids()
                .find_map(|id| course.own_lesson(id))
                .filter(|_| is_lesson(&text));
            match only.filter(|_| !are_answers && matches!(route, Route::Outline(_))) {
                Some(lesson) => self.add_lesson(usize::MAX, Lesson::clone(lesson)),
                None => draft = Some(self.add_draft(&course)),
            }
        }
        if are_answers {
            let answers = files.iter().enumerate().filter(|(index, _)| Some(*index) != own);
            self.mark_files(draft, answers.map(|(_, file)| file).collect());
        } else if let Some(draft) = draft.filter(|it| Some(*it) != route.draft()) {
            self.go_to(Route::Outline(draft));
        }
        are_answers || own.is_some()
    }
}
