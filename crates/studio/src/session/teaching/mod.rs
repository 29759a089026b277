//! `#/teach`: a teacher's drafts of courses, which are saved after each edit.
//!
//! | file | its job |
//! | --- | --- |
//! | `outline.rs` | Starts, opens and fills a course |
//! | `authoring.rs`, `story.rs` | One lesson, with its drawing on screen |
//! | `handing_out.rs` | The link and the file for learners |
//! | `marking.rs`, `marking_code.rs` | The table of marks, and the runs of learners' programs |

mod authoring;
mod handing_out;
mod marking;
mod marking_code;
mod outline;
mod story;

use std::rc::Rc;

pub use authoring::Authoring;
pub use handing_out::HandOut;
pub use marking::AnswerChanges;

use super::files::error_details;
use super::{Dialog, Route, Session, TeachAction, TeachField};
use crate::editor::History;
use crate::lesson::LessonError;
use crate::storage::Saved;
use crate::teaching::{Course, SAMPLE_COURSE};
use hopscope_view::explain::Language;

const MOST_UNDOS: usize = 200;

#[derive(Default)]
pub(super) struct TeachingState {
    draft: Option<Draft>,
    /// The language of the texts that are typed.
    language: Option<Language>,
    authoring: authoring::AuthoringState,
    marking: marking::MarkingState,
    code_run: Option<marking_code::CodeRun>,
}

struct Draft {
    number: u32,
    /// Each version of the course, with the page on which it was made.
    history: History<(Rc<Course>, Route)>,
    /// What the store held when this tab last read or wrote it.
    stored: String,
    /// More typing in this field is part of the last undo step.
    typing: Option<TeachField>,
}

impl Session {
    /// The numbers and the titles of the drafts, newest first.
    pub fn drafts(&self) -> Vec<(u32, String)> {
        let titled = |number| {
            Some((number, Course::title_in(&self.storage.courses.draft(number)?, &self.words)))
        };
        self.storage.courses.drafts().into_iter().filter_map(titled).collect()
    }

    /// The draft that the page on screen is about.
    pub fn draft(&self) -> Option<&Rc<Course>> {
        let draft =
            self.teaching.draft.as_ref().filter(|it| Some(it.number) == self.route().draft())?;
        Some(&draft.history.present().0)
    }

    pub fn writing_language(&self) -> Option<Language> {
        self.teaching.language
    }

    /// Whether Undo, and Redo, would do anything.
    pub fn can_undo_and_redo(&self) -> [bool; 2] {
        match self.teaching.draft.as_ref().filter(|_| self.route().edits_course()) {
            Some(Draft { history, .. }) => [history.can_undo(), history.can_redo()],
            None => [self.project.editor().can_undo(), self.project.editor().can_redo()],
        }
    }

    pub(super) fn handle_teach(&mut self, action: TeachAction) {
        match action {
            TeachAction::NewCourse { unix_ms, is_sample } => {
                let mut course = match is_sample {
                    true => Course::parse(SAMPLE_COURSE).expect("a test reads it"),
                    false => Course::new(None, self.words.say("course-new-title").into()),
                };
                course.id = Some(format!("{unix_ms:x}"));
                self.open_draft(course);
            }
            TeachAction::Discard { draft, is_confirmed: false } => self.confirm(
                "course-discard-question",
                TeachAction::Discard { draft, is_confirmed: true },
            ),
            TeachAction::Discard { draft, is_confirmed: true } => {
                self.storage.courses.remove_draft(draft);
                if self.teaching.marking.draft == draft {
                    self.teaching.marking = Default::default();
                }
                self.retry_storage();
            }
            TeachAction::Save(draft) => self.save_draft_file(draft),
            TeachAction::SaveLesson => self.save_lesson_file(),
            TeachAction::SaveDrawing => {
                self.download_drawing_as("toml", self.project.editor().scenario().to_toml())
            }
            TeachAction::Outline(edit) => {
                _ = self.change_course(None, |course| Ok(course.edit_outline(edit)))
            }
            TeachAction::ChooseLesson(chapter) => self.dialog = Some(Dialog::AddLesson(chapter)),
            TeachAction::AddLesson(chapter, source) => self.add_lesson_from(chapter, source),
            TeachAction::WriteIn(language) => self.teaching.language = language,
            TeachAction::Type(field, text) => self.type_into_course(field, text),
            TeachAction::Edit(edit) => self.edit_lesson(edit),
            TeachAction::AddTo(place) => self.teaching.authoring.target = place,
            TeachAction::Story(edit) => self.edit_story(edit),
            TeachAction::Review(serial) => self.continue_review(serial),
        }
    }

    pub(super) fn enter_draft(&mut self, number: u32) {
        self.end_presentation();
        self.show_blank_project();
        let Some(stored) = self.storage.courses.draft(number) else {
            self.redirect(Route::Teach);
            return self.show_brief_error(self.words.say("no-such-page"));
        };
        if self
            .teaching
            .draft
            .as_ref()
            .is_none_or(|it| (it.number, &it.stored) != (number, &stored))
        {
            match Course::parse(&stored) {
                Ok(course) => {
                    let history = History::new((course.into(), Route::Outline(number)));
                    self.teaching.draft = Some(Draft { number, history, stored, typing: None });
                }
                Err(error) => {
                    self.redirect(Route::Teach);
                    return self.show_error(
                        self.words.say("course-unreadable"),
                        error_details(&self.words, &error),
                    );
                }
            }
        }
        match self.route() {
            Route::Author { step, .. } => self.enter_step(step),
            Route::Marks(_) => self.update_marks(),
            Route::Answer { .. } => self.enter_answer(),
            _ => {}
        }
    }

    pub(super) fn leave_teaching_page(&mut self) {
        self.teaching.draft.iter_mut().for_each(|draft| draft.typing = None);
        (self.teaching.authoring.target, self.teaching.code_run) = (None, None);
    }

    /// Stores the course as a draft, unless it is there already, and shows that.
    fn open_draft(&mut self, mut course: Course) {
        course.for_learners = false;
        let text = match course.to_checked_text() {
            Ok(text) => text,
            Err(error) => return self.show_error(self.words.error(&error), Vec::new()),
        };
        let courses = &mut self.storage.courses;
        let same = courses
            .drafts()
            .into_iter()
            .find(|number| courses.draft(*number).as_ref() == Some(&text));
        let number = same.unwrap_or(courses.free_number());
        let is_stored = same.is_some() || courses.put_draft(number, &text);
        self.report_save(if is_stored { Saved::InPlace } else { Saved::Failed });
        self.go_to(Route::Outline(number));
    }

    /// Makes a change as one undo step, and saves it. If it fails, nothing changes, and the page says why.
    fn change_course<T>(
        &mut self,
        typing: Option<TeachField>,
        change: impl FnOnce(&mut Course) -> Result<T, LessonError>,
    ) -> Option<T> {
        let before = self.draft()?.clone();
        let mut course = Course::clone(&before);
        let (result, text) =
            match change(&mut course).and_then(|result| Ok((result, course.to_checked_text()?))) {
                Ok(changed) => changed,
                Err(error) => {
                    self.show_error(
                        self.words.say("course-not-changed"),
                        vec![self.words.error(&error)],
                    );
                    return None;
                }
            };
        if course != *before {
            let (page, draft) = (self.route(), self.teaching.draft.as_mut()?);
            draft.history.push((course.into(), page), MOST_UNDOS);
            if std::mem::replace(&mut draft.typing, typing).is_some_and(|last| Some(last) == typing)
            {
                draft.history.merge_last_steps();
            }
            self.store_draft(text);
        }
        Some(result)
    }

    /// If another tab has changed the draft meanwhile, this version becomes a draft of its own.
    fn store_draft(&mut self, text: String) {
        let (courses, route) = (&mut self.storage.courses, self.route.unwrap_or(Route::Teach));
        let Some(draft) = &mut self.teaching.draft else { return };
        let has_conflict = courses.draft(draft.number).is_some_and(|stored| stored != draft.stored);
        if has_conflict {
            draft.number = courses.free_number();
        }
        let (is_stored, number) = (courses.put_draft(draft.number, &text), draft.number);
        draft.stored = text;
        if has_conflict {
            self.replace_address(in_draft(route, number));
            self.show_hint("course-saved-as-copy");
        }
        self.report_save(if is_stored { Saved::InPlace } else { Saved::Failed });
    }

    /// Goes to the page on which the change was made, so that the teacher sees what is undone.
    pub(super) fn undo_or_redo(&mut self, is_undo: bool) {
        let can_go = self.can_undo_and_redo()[usize::from(!is_undo)];
        let Some(draft) = self.teaching.draft.as_mut().filter(|_| can_go) else { return };
        let undone_page = draft.history.present().1;
        if is_undo {
            draft.history.undo()
        } else {
            draft.history.redo()
        }
        let (course, redone_page) = draft.history.present().clone();
        draft.typing = None;
        self.store_draft(course.to_text());
        let page = in_draft(
            if is_undo { undone_page } else { redone_page },
            self.route().draft().unwrap_or_default(),
        );
        if page == self.route() { self.show_drafts_drawing() } else { self.go_to(page) }
    }

    pub(super) fn save_draft_file(&mut self, number: u32) {
        if let Some(text) = self.storage.courses.draft(number) {
            self.download(&Course::title_in(&text, &self.words), "toml", text);
        }
    }

    fn type_into_course(&mut self, field: TeachField, typed: String) {
        let language = self.teaching.language;
        match field {
            TeachField::Lesson(field) => return self.type_into_lesson(field, typed),
            TeachField::Caption(index) => return self.type_caption(index, typed),
            _ => {}
        }
        self.change_course(Some(field), |course| {
            // Without an id, the title tells the course from others.
            course.id.get_or_insert_with(|| course.title.get(None).to_owned());
            let text = match field {
                TeachField::ChapterTitle(index) => {
                    course.chapters.get_mut(index).map(|it| &mut it.title)
                }
                TeachField::CourseTitle => Some(&mut course.title),
                _ => Some(&mut course.text),
            };
            Ok(text.map(|text| text.write(language, typed)))
        });
    }
}

/// The same page of another draft.
fn in_draft(page: Route, draft: u32) -> Route {
    match page {
        Route::Author { lesson, step, .. } => Route::Author { draft, lesson, step },
        _ => Route::Outline(draft),
    }
}
