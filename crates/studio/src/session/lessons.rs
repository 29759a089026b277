//! A learner's steps in a lesson, and the records of them.

use hopscope_engine::scenario::ProgramLanguage;

use super::{LessonAction, Route, Session};
use crate::lesson::course::{COURSE, CourseLesson};
use crate::lesson::progress::{LessonProgress, Solved};
use crate::lesson::{Lesson, prose};
use crate::project::Project;
use crate::storage::{Attempt, Saved, Store};

/// `site/front.js` reads this key.
const NEXT_LESSON_KEY: &str = "hopscope/next-lesson";
/// Its value is `py` or `js`.
const LANGUAGE_KEY: &str = "hopscope/lesson-language";

/// What is stored of a lesson.
#[derive(PartialEq)]
pub(super) struct LessonRecord {
    id: String,
    record: LessonProgress,
    attempt: Attempt,
}

/// A goal that the run on screen has just met. `HopscopeGoal` in `element/hopscope.d.ts`.
#[derive(Debug, PartialEq, serde::Serialize)]
pub struct MetGoal {
    pub lesson: Option<String>,
    /// Counted from 1.
    pub goal: usize,
    pub text: String,
    /// True if that makes all of the lesson's goals.
    pub solved: bool,
}

/// The id of a lesson, and the indexes of the goals that were met when they were last asked for.
pub(super) type ReportedGoals = (Option<String>, Vec<usize>);

impl Session {
    /// The goals that have come to be met since the last call.
    pub fn take_met_goals(&mut self) -> Vec<MetGoal> {
        let Some((active, run)) = self.project.lesson.as_ref().zip(self.project.assessment())
        else {
            return Vec::new();
        };
        let (Lesson { id, goals, .. }, counts) =
            (&*active.content, run.changed_locked_part.is_none());
        let met: Vec<_> =
            (0..goals.len()).filter(|&index| counts && run.goals[index].is_met()).collect();
        let (earlier_id, earlier) =
            std::mem::replace(&mut self.reported_goals, (id.clone(), met.clone()));
        let new: Vec<_> =
            met.iter().filter(|index| earlier_id != *id || !earlier.contains(index)).collect();
        let report = |&index: &&usize| MetGoal {
            lesson: id.clone(),
            goal: index + 1,
            text: prose::plain(&goals[*index].sentence(&self.words)),
            solved: met.len() == goals.len() && new.last() == Some(&index),
        };
        new.iter().map(report).collect()
    }

    /// How the learner has solved this lesson of the course, if they have.
    pub fn solved(&self, unit: &CourseLesson) -> Option<Solved> {
        self.storage.progress.get(unit.id).solved
    }

    /// Starts a lesson of the course in an embedded session, which has no URL to name it.
    pub fn embed_lesson(&mut self, unit: &'static CourseLesson) {
        self.project =
            Project::for_lesson(unit.lesson(&self.words), LessonProgress::default(), None);
        self.set_route(Route::Lesson(unit));
    }

    pub(super) fn handle_lesson(&mut self, action: LessonAction) {
        self.change_selection(|project| match action {
            LessonAction::Guess { prediction, option } => project.guess(prediction, option),
            LessonAction::SkipToEnd => project.skip_to_end(),
            LessonAction::ShowHint => project.show_hint(),
            LessonAction::ShowSolution => project.show_solution(),
            LessonAction::ChooseLanguage(language) => project.set_lesson_language(language),
            LessonAction::Reset => project.reset_lesson(),
        });
        match action {
            LessonAction::ShowSolution => self.reveal_questions(usize::MAX),
            LessonAction::Reset => self.reveal_questions(0),
            LessonAction::ChooseLanguage(language) => {
                self.storage.settings.set(LANGUAGE_KEY, language.extension());
            }
            _ => {}
        }
    }

    /// The language that the learner last chose for a lesson's programs.
    pub(super) fn stored_lesson_language(&self) -> ProgramLanguage {
        let stored = self.storage.settings.get(LANGUAGE_KEY);
        let mut languages = ProgramLanguage::ALL.into_iter();
        languages.find(|it| stored.as_deref() == Some(it.extension())).unwrap_or_default()
    }

    pub(super) fn lesson_record(&self) -> Option<LessonRecord> {
        let lesson = self.project.lesson.as_ref()?;
        let id = lesson.id.clone()?;
        Some(LessonRecord { id, record: lesson.record.clone(), attempt: lesson.attempt })
    }

    pub(super) fn save_lesson_record_if_changed(&mut self, before: Option<LessonRecord>) {
        let changed = self.lesson_record().filter(|now| Some(now) != before.as_ref());
        let Some(LessonRecord { id, record, attempt }) = changed else { return };
        let progress = &mut self.storage.progress;
        let are_stored = [progress.put(&id, record), progress.put_attempt(&id, attempt)];
        self.report_save(if are_stored == [true; 2] { Saved::InPlace } else { Saved::Failed });
        self.store_next_lesson();
    }

    /// Stores the lesson that the front page offers: the first unsolved one from the open one on.
    /// The front page does not have the course, so the title is stored too.
    pub(super) fn store_next_lesson(&mut self) {
        let Route::Lesson(open) = self.route() else { return };
        let mut onward = COURSE.iter().skip_while(|lesson| *lesson != open).chain(COURSE);
        let Some(next) = onward.find(|lesson| self.solved(lesson).is_none()) else {
            return self.storage.settings.remove(NEXT_LESSON_KEY);
        };
        let (title, language) = (next.title(&self.words), self.words.language.tag);
        let entry = serde_json::json!({ "id": next.id, "title": title, "language": language });
        self.storage.settings.set(NEXT_LESSON_KEY, &entry.to_string());
    }
}
