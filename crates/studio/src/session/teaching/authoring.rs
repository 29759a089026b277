//! Writing one lesson. The drawing on screen is its start or one of its answers.

use std::rc::Rc;

use crate::editor::Selected;
use crate::job::Job;
use crate::lesson::progress::LessonProgress;
use crate::lesson::{Lesson, LessonDrawing};
use crate::memo::{Memo, Same};
use crate::project::{Panel, Project};
use crate::session::{Effect, Route, Session, Step, TeachAction, TeachField};
use crate::teaching::{AssertionPlace, Course, Facts, LessonEdit, LessonField, Review};
use hopscope_engine::scenario::{NodeId, Scenario};
use hopscope_view::{Generation, SeekTarget};

/// A review waits for a pause in the typing.
const REVIEW_DELAY_MS: u32 = 150;

#[derive(Default)]
pub(super) struct AuthoringState {
    /// The goal or the option that what is on screen is added to.
    pub(super) target: Option<AssertionPlace>,
    /// The lesson as it was when the last review began, and that review while it is under way.
    reviewed: Option<(Same<Lesson>, Option<Job<'static, Review>>)>,
    serial: u32,
    review: Option<Rc<Review>>,
    facts: Memo<FactsKey, Rc<Facts>>,
}

/// The run, how far it is shown and whether it is over, the selected node, and the followed message.
type FactsKey = (Generation, u64, bool, Option<NodeId>, Option<u64>);

/// The lesson that is being written, as the page shows it.
pub struct Authoring<'a> {
    pub draft: u32,
    pub index: usize,
    pub step: Step,
    pub lesson: &'a Rc<Lesson>,
    /// `None` until the lesson has been tried for the first time.
    pub review: Option<&'a Review>,
    /// True if `review` is of an earlier version.
    pub is_reviewing: bool,
    pub target: Option<AssertionPlace>,
}

impl Authoring<'_> {
    pub fn route(&self, step: Step) -> Route {
        Route::Author { draft: self.draft, lesson: self.index, step }
    }
}

impl Session {
    pub fn authoring(&self) -> Option<Authoring<'_>> {
        let Route::Author { draft, lesson: index, step } = self.route() else { return None };
        let (course, state) = (self.draft()?, &self.teaching.authoring);
        let lesson = course.own_lesson(course.lesson_ids().nth(index)?)?;
        let is_reviewing = state.reviewed.as_ref().is_none_or(|(_, job)| job.is_some());
        let target = state.target.filter(|place| lesson.assertion(*place).is_some());
        Some(Authoring {
            draft,
            index,
            step,
            lesson,
            review: state.review.as_deref(),
            is_reviewing,
            target,
        })
    }

    /// `None` while the run moves.
    pub fn facts_on_screen(&self) -> Option<Rc<Facts>> {
        let project = Some(&self.project).filter(|it| !it.is_moving())?;
        let node = match project.editor().single_selection() {
            Some(Selected::Node(node)) => Some(node),
            _ => None,
        };
        let message = project.debugger.message.filter(|_| project.debugger.panel == Panel::Journey);
        let key = (
            project.generation(),
            project.player().landed(),
            project.playback.is_finished(),
            node.cloned(),
            message,
        );
        Some(self.teaching.authoring.facts.get(key, || Facts::of(project, node, message).into()))
    }

    pub(super) fn enter_step(&mut self, step: Step) {
        self.teaching.authoring.facts = Memo::default();
        let (draft, Some(authoring)) = (self.route().draft().unwrap_or_default(), self.authoring())
        else {
            return self.redirect(Route::Outline(self.route().draft().unwrap_or_default()));
        };
        let (lesson, index) = (authoring.lesson.clone(), authoring.index);
        let other_step = |step| Route::Author { draft, lesson: index, step };
        match step {
            Step::WrongAnswer(number) if number >= lesson.wrong_answer_count() => {
                self.redirect(other_step(Step::Solution))
            }
            Step::Try => match Lesson::clone(&lesson).tried() {
                Ok(lesson) => {
                    let lesson =
                        lesson.in_language(self.teaching.language.unwrap_or(self.words.language));
                    self.show_project(Project::for_lesson(lesson, LessonProgress::default(), None))
                }
                Err(_) => {
                    self.redirect(other_step(Step::Goals));
                    self.show_brief_error(self.words.say("try-not-ready"));
                }
            },
            _ => {
                self.show_project(Project::new(drawing_or_start(&lesson, step.drawing())));
                match step {
                    Step::Story | Step::Text => self.project.pause(),
                    // What a goal or a question is about is on screen only once it has happened.
                    Step::Goals | Step::Predictions if !lesson.has_programs() => {
                        self.project.start_seeking(SeekTarget::End { until: lesson.until })
                    }
                    _ => {}
                }
            }
        }
    }

    /// Brings the drawing on screen up to date with the draft, after Undo.
    pub(super) fn show_drafts_drawing(&mut self) {
        let Route::Author { step, .. } = self.route() else { return };
        let exists = |it: &Authoring| !matches!(step, Step::WrongAnswer(number) if number >= it.lesson.wrong_answer_count());
        let Some(authoring) = self.authoring().filter(exists) else { return self.enter_step(step) };
        let (drawing, before) = (
            drawing_or_start(authoring.lesson, step.drawing()),
            self.project.editor().scenario().clone(),
        );
        let result = self.project.edit(|editor| editor.replace(drawing));
        self.show_refusal(result);
        self.reset_inspector();
        self.restart_after_edit(&before);
    }

    /// Puts an edit of the drawing on screen into the lesson.
    pub(in crate::session) fn record_drawing(&mut self) {
        let Some(Authoring { step, lesson, .. }) =
            self.authoring().filter(|it| it.step != Step::Try)
        else {
            return;
        };
        let (before, drawing) =
            (drawing_or_start(lesson, step.drawing()), self.project.editor().scenario().clone());
        self.change_lesson(None, |lesson| lesson.set_drawing(step.drawing(), &drawing));
        self.restart_after_edit(&before);
    }

    /// Goals are about whole runs. Writing a story or a program keeps the moment on screen.
    fn restart_after_edit(&mut self, before: &Scenario) {
        let now = self.project.editor().scenario();
        let before = Scenario {
            captions: now.captions.clone(),
            programs: now.programs.clone(),
            ..before.clone()
        };
        if !before.is_same_system(now) {
            self.project.restart();
        }
    }

    fn change_lesson<T>(
        &mut self,
        typing: Option<TeachField>,
        change: impl FnOnce(&mut Lesson) -> T,
    ) -> Option<T> {
        let id = self.authoring()?.lesson.id.clone()?;
        self.change_course(typing, |course| Ok(course.own_lesson_mut(&id).map(change)))?
    }

    pub(super) fn type_into_lesson(&mut self, field: LessonField, typed: String) {
        let language = self.teaching.language;
        let result = self.change_lesson(Some(TeachField::Lesson(field)), |it| {
            it.type_into(field, language, typed)
        });
        self.show_refusal(result.unwrap_or(Ok(())));
    }

    pub(super) fn edit_lesson(&mut self, edit: LessonEdit) {
        if self.change_lesson(None, |lesson| lesson.edit(edit.clone())) == Some(None) {
            return self.show_brief_error(self.words.say("author-list-full"));
        }
        self.teaching.authoring.target = None;
        let Some(authoring) = self.authoring() else { return };
        match edit {
            LessonEdit::AddWrongAnswer => self.go_to(
                authoring.route(Step::WrongAnswer(authoring.lesson.wrong_answer_count() - 1)),
            ),
            LessonEdit::RemoveWrongAnswer(_) => self.go_to(authoring.route(Step::Solution)),
            _ => {}
        }
    }

    pub(super) fn save_lesson_file(&mut self) {
        if let Some(lesson) = self.authoring().map(|it| it.lesson.clone()) {
            let as_course = || Course::of_lesson(Lesson::clone(&lesson)).to_text();
            self.download(&lesson.title, "toml", lesson.to_text().unwrap_or_else(as_course));
        }
    }

    pub(in crate::session) fn start_review_if_outdated(&mut self) {
        let lesson = self.authoring().map(|it| Same(it.lesson.clone()));
        let state = &mut self.teaching.authoring;
        let earlier = state.reviewed.take_if(|(reviewed, _)| Some(&*reviewed) != lesson.as_ref());
        let Some(lesson) = lesson.filter(|_| state.reviewed.is_none()) else { return };
        if earlier.is_none_or(|(reviewed, _)| reviewed.id != lesson.id) {
            state.review = None;
        }
        let copy = Lesson::clone(&lesson);
        state.reviewed =
            Some((lesson, Some(Job::new(async move |progress| copy.review(progress).await))));
        state.serial = state.serial.wrapping_add(1);
        self.effects.push(Effect::Schedule {
            delay_ms: REVIEW_DELAY_MS,
            action: TeachAction::Review(state.serial).into(),
        });
    }

    pub(super) fn continue_review(&mut self, serial: u32) {
        let state = &mut self.teaching.authoring;
        let Some((_, job)) = state.reviewed.as_mut().filter(|_| state.serial == serial) else {
            return;
        };
        match job.as_mut().and_then(Job::step) {
            Some(review) => {
                (*job, state.review) = (None, Some(review.into()));
                self.request_render();
            }
            None if job.is_some() => self
                .effects
                .push(Effect::Schedule { delay_ms: 0, action: TeachAction::Review(serial).into() }),
            None => {}
        }
    }
}

/// An answer that no longer fits the start is reported by the review, and is drawn again from the start.
fn drawing_or_start(lesson: &Lesson, which: LessonDrawing) -> Scenario {
    lesson.drawing(which).unwrap_or_else(|_| lesson.start.clone())
}
