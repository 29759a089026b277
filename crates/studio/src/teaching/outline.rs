//! Edits of a course's chapters, and of the order of its lessons.

use super::course::{MOST_LESSONS, TOO_LARGE};
use super::{Chapter, Course};
use crate::lesson::course::CourseLesson;
use crate::lesson::{Lesson, LessonError};

/// A lesson is named by its index in the whole course.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OutlineEdit {
    AddChapter,
    /// Its lessons join the chapter before it, or else the one after it.
    RemoveChapter(usize),
    /// At the edge of its chapter, a lesson moves into the next one.
    MoveUp(usize),
    MoveDown(usize),
    RemoveLesson(usize),
}

impl Course {
    pub(crate) fn edit_outline(&mut self, edit: OutlineEdit) -> Option<()> {
        match edit {
            OutlineEdit::AddChapter => {
                (self.chapters.len() < MOST_LESSONS).then(|| self.chapters.push(Chapter::default()))
            }
            OutlineEdit::RemoveChapter(index) => {
                (self.chapters.len() > index.max(1)).then_some(())?;
                let lessons = self.chapters.remove(index).lessons;
                let heir = &mut self.chapters[index.saturating_sub(1)].lessons;
                let at = if index == 0 { 0 } else { heir.len() };
                heir.splice(at..at, lessons);
                Some(())
            }
            OutlineEdit::MoveUp(lesson) => match self.place_of(lesson)? {
                (chapter, 0) => self.move_lesson((chapter, 0), chapter.checked_sub(1)?, usize::MAX),
                (chapter, index) => self.move_lesson((chapter, index), chapter, index - 1),
            },
            OutlineEdit::MoveDown(lesson) => match self.place_of(lesson)? {
                from @ (chapter, index) if index + 1 == self.chapters[chapter].lessons.len() => {
                    self.move_lesson(from, chapter + 1, 0)
                }
                from @ (chapter, index) => self.move_lesson(from, chapter, index + 1),
            },
            OutlineEdit::RemoveLesson(lesson) => {
                let (chapter, index) = self.place_of(lesson)?;
                let id = Some(self.chapters[chapter].lessons.remove(index));
                self.lessons.retain(|lesson| lesson.id != id);
                Some(())
            }
        }
    }

    /// The index of the lesson's chapter, and its index there.
    pub fn place_of(&self, lesson: usize) -> Option<(usize, usize)> {
        let chapters = self.chapters.iter().enumerate();
        chapters
            .flat_map(|(number, it)| (0..it.lessons.len()).map(move |index| (number, index)))
            .nth(lesson)
    }

    fn move_lesson(&mut self, from: (usize, usize), chapter: usize, index: usize) -> Option<()> {
        self.chapters.get(chapter)?;
        let id = self.chapters[from.0].lessons.remove(from.1);
        let lessons = &mut self.chapters[chapter].lessons;
        lessons.insert(index.min(lessons.len()), id);
        Some(())
    }

    /// Adds a lesson of the teacher's own at the end of a chapter, and returns its index in the course.
    pub(crate) fn add_lesson(
        &mut self,
        chapter: usize,
        mut lesson: Lesson,
    ) -> Result<usize, LessonError> {
        self.added = self.added.max(self.lessons.len() as u32);
        let mut ids = (u64::from(self.added) + 1..).map(|number| format!("lesson-{number}"));
        let id = ids.find(|id| self.own_lesson(id).is_none()).expect("the numbers have no end");
        self.added = self.added.saturating_add(1);
        let index = self.add_id(chapter, id.clone())?;
        lesson.id = Some(id);
        self.lessons.push(lesson.into());
        Ok(index)
    }

    pub(crate) fn add_built_in(
        &mut self,
        chapter: usize,
        lesson: &CourseLesson,
    ) -> Result<(), LessonError> {
        if self.lesson_ids().all(|id| id != lesson.id) {
            self.add_id(chapter, lesson.id.into())?;
        }
        Ok(())
    }

    fn add_id(&mut self, chapter: usize, id: String) -> Result<usize, LessonError> {
        if self.lesson_ids().count() >= MOST_LESSONS {
            return Err(TOO_LARGE);
        }
        self.chapters.resize(self.chapters.len().max(1), Chapter::default());
        let chapter = chapter.min(self.chapters.len() - 1);
        self.chapters[chapter].lessons.push(id);
        Ok(self.chapters[..=chapter].iter().map(|it| it.lessons.len()).sum::<usize>() - 1)
    }
}
