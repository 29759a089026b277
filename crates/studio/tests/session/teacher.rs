//! What the tests of teaching share: a teacher's tab, and a course with its learners.

use hopscope_engine::examples;
use hopscope_studio::lesson::{Lesson, prose, sentence_of};
use hopscope_studio::project::Form;
use hopscope_studio::session::*;
use hopscope_studio::teaching::{LessonEdit, LessonField, Review};
use hopscope_view::explain::plain;

use crate::tab::Tab;

/// Its own lesson is solved by prefetch 1 on `slow`.
pub const COURSE: &str = include_str!("../../../../tests/fixtures/course-1.toml");

impl Tab {
    /// A new course whose first lesson starts from this example.
    pub fn author(example: &str) -> Tab {
        let mut tab = Tab::open("teach");
        tab.apply(TeachAction::NewCourse { unix_ms: 1, is_sample: false });
        tab.apply(TeachAction::AddLesson(
            0,
            LessonSource::Example(examples::find(example).unwrap()),
        ));
        tab
    }

    pub fn go_to_step(&mut self, step: Step) {
        self.apply(self.session.authoring().unwrap().route(step));
    }

    pub fn lesson(&self) -> Lesson {
        Lesson::clone(self.session.authoring().unwrap().lesson)
    }

    pub fn set(&mut self, node: &str, label: &str, text: &str) {
        self.select(node);
        self.fill(Form::Inspector, label, text);
    }

    pub fn edit_lesson(&mut self, edit: LessonEdit) {
        self.apply(TeachAction::Edit(edit));
    }

    pub fn type_text(&mut self, field: LessonField, text: &str) {
        self.apply(TeachAction::Type(TeachField::Lesson(field), text.into()));
    }

    /// Lets the timers of the review run out.
    pub fn review(&mut self) -> Review {
        while self.session.authoring().unwrap().is_reviewing {
            let timer = self.effects.iter().rev().find_map(|effect| match effect {
                Effect::Schedule { action: action @ Action::Teach(_), .. } => Some(action.clone()),
                _ => None,
            });
            self.apply(timer.unwrap());
        }
        self.session.authoring().unwrap().review.unwrap().clone()
    }

    pub fn faults(&mut self) -> Vec<String> {
        self.review()
            .faults
            .iter()
            .map(|(fault, _)| plain(&self.session.words().error(fault)))
            .collect()
    }

    pub fn proposals(&mut self) -> Vec<String> {
        let review = self.review();
        review
            .proposed_goals
            .iter()
            .map(|it| prose::plain(&sentence_of(it, self.session.words())))
            .collect()
    }

    /// The link and the file of the Hand out dialog.
    pub fn hand_out(&mut self, has_solutions: bool) -> (String, String) {
        self.apply(CourseAction::HandOut { has_solutions });
        let Some(Dialog::HandOut { copy: Some(copy), .. }) = self.session.dialog().cloned() else {
            panic!("{}", self.notice());
        };
        self.apply(CourseAction::DownloadHandOut);
        self.apply(DialogAction::Close);
        (copy.link.as_deref().unwrap().to_owned(), self.download().unwrap().1.to_owned())
    }

    /// Opens the lesson with this index of the course that is on screen.
    pub fn take_lesson(&mut self, index: usize) {
        self.apply(Route::CourseLesson(self.session.course().unwrap().key(), index));
    }

    pub fn hand_in(&mut self, name: &str) -> String {
        self.apply(CourseAction::HandIn);
        self.apply(CourseAction::TypeName(name.into()));
        self.apply(CourseAction::DownloadHandIn);
        self.download().unwrap().1.to_owned()
    }
}

pub fn teacher_of(course: &str) -> Tab {
    let mut tab = Tab::open("teach");
    tab.open_file("course.toml", course);
    assert!(tab.session.draft().is_some(), "{:?}", tab.session.notice());
    tab
}

pub fn learner_at(link: &str) -> Tab {
    let mut tab = Tab::open("learn");
    tab.visit_url(link);
    assert!(tab.session.course().is_some(), "{:?}", tab.session.notice());
    tab
}
