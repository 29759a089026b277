//! "Hand in": a learner's work on a course or a lesson, as one file.

use std::rc::Rc;

use super::courses::progress_id;
use super::jobs::OnCancel;
use super::{Dialog, Route, Session};
use crate::Same;
use crate::lesson::Lesson;
use crate::lesson::progress::{LessonProgress, Solved};
use crate::storage::{Attempt, Slot, Store};
use crate::teaching::{Answer, Course, HandIn, MarkTable};
use hopscope_engine::scenario::Scenario;

const NAME_KEY: &str = "hopscope/learner";

impl Session {
    /// False where a teacher looks at a lesson.
    pub fn offers_hand_in(&self) -> bool {
        self.course().is_some() || self.project.lesson.is_some() && self.route().draft().is_none()
    }

    fn answer(
        &self,
        lesson: &Lesson,
        drawing: &Scenario,
        record: &LessonProgress,
        attempt: Attempt,
    ) -> Answer {
        let language = if self.project.lesson.is_some() {
            self.project.lesson_language
        } else {
            self.stored_lesson_language()
        };
        Answer {
            guesses: record.guesses.clone(),
            saw_solution: attempt.has_seen_solution || record.solved == Some(Solved::Shown),
            ..Answer::new(lesson, drawing, language)
        }
    }

    /// `None` if the learner has not begun the lesson.
    fn stored_answer(&self, course: &Course, id: &str) -> Option<Answer> {
        let key = progress_id(course, id);
        let (record, text) = (
            self.storage.progress.get(&key),
            self.storage.autosave.text(&Slot::Lesson(key.clone())),
        );
        let lesson = (text.is_some() || record != LessonProgress::default())
            .then(|| course.lesson(id, &self.words))?
            .ok()?;
        let drawing = text
            .and_then(|text| Scenario::read(&text).ok())
            .unwrap_or_else(|| lesson.start.clone());
        let answer = self.answer(&lesson, &drawing, &record, self.storage.progress.attempt(&key));
        let version = self.storage.courses.lesson_version(&key).unwrap_or(answer.version);
        Some(Answer { version, ..answer })
    }

    /// The course, or the lesson on screen as one, with the learner's work on it.
    fn work_to_hand_in(&self) -> Option<(Rc<Course>, HandIn)> {
        if let Some(course) = self.course() {
            let answers =
                course.lesson_ids().filter_map(|id| self.stored_answer(course, id)).collect();
            return Some((course.clone(), HandIn::new(Some(course.key().to_string()), answers)));
        }
        let active = self.project.lesson.as_ref()?;
        let answer = self.answer(
            &active.content,
            self.project.editor().scenario(),
            &active.record,
            active.attempt,
        );
        Some((
            Course::of_lesson(Lesson::clone(&active.content)).into(),
            HandIn::new(None, vec![answer]),
        ))
    }

    pub(super) fn show_hand_in_dialog(&mut self) {
        let Some((course, mut file)) = self.work_to_hand_in().filter(|_| self.offers_hand_in())
        else {
            return;
        };
        self.prepare_for_dialog();
        file.learner = self.storage.settings.get(NAME_KEY).unwrap_or_default();
        let (text, words) = (file.to_json(), self.words.clone());
        self.dialog = Some(Dialog::HandIn { file: file.into(), marks: None });
        self.start_job(
            self.words.say("hand-in"),
            OnCancel::CloseDialog,
            async move |progress| {
                let mut table = MarkTable::new(&course, &words);
                progress.report(0.5).await;
                table.add_file("", Ok(&text));
                Some(Same(table.into()))
            },
            |session, table| {
                if let Some(Dialog::HandIn { marks, .. }) = &mut session.dialog {
                    *marks = table;
                }
            },
        );
    }

    pub(super) fn type_learners_name(&mut self, name: String) {
        if let Some(Dialog::HandIn { file, .. }) = &mut self.dialog {
            self.storage.settings.set(NAME_KEY, &name);
            Rc::make_mut(file).learner = name;
        }
    }

    pub(super) fn download_hand_in(&mut self) {
        let Some(Dialog::HandIn { file, .. }) = self.dialog.clone() else { return };
        if file.learner.trim().is_empty() {
            return self.show_brief_error(self.words.say("hand-in-needs-name"));
        }
        let title = match (self.route(), &self.course, &self.project.lesson) {
            (Route::Course(_) | Route::CourseLesson(..), Some(course), _) => {
                course.title.to_string()
            }
            (.., lesson) => {
                lesson.as_ref().map(|it| it.content.title.to_string()).unwrap_or_default()
            }
        };
        self.download(&format!("{} {title}", file.learner), "json", file.to_json());
        self.dialog = None;
        self.show_hint("hand-in-done");
    }
}
