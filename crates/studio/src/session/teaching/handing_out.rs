//! "Hand out": a course as a link and as a file for learners.

use std::rc::Rc;

use crate::session::jobs::OnCancel;
use crate::session::{Dialog, Session};
use crate::teaching::{Course, FaultyLesson};
use hopscope_engine::link::{Link, LinkError};

#[derive(Clone, Debug, PartialEq)]
pub struct HandOut {
    pub link: Result<Rc<str>, LinkError>,
    /// True if a private value has been replaced.
    pub has_stand_ins: bool,
    file: String,
}

impl Session {
    /// The teacher's draft, or the learner's course.
    pub fn course_on_screen(&self) -> Option<&Rc<Course>> {
        self.draft().or(self.course())
    }

    pub(in crate::session) fn show_hand_out_dialog(&mut self, has_solutions: bool) {
        let Some(course) = self.course_on_screen().cloned() else { return };
        self.prepare_for_dialog();
        if course.lesson_ids().next().is_none() {
            return self.show_brief_error(self.words.say("course-empty"));
        }
        self.dialog = Some(Dialog::HandOut { has_solutions, copy: None });
        let (url, words) = (self.url.clone(), self.words.clone());
        self.start_job(
            self.words.say("hand-out"),
            OnCancel::CloseDialog,
            async move |progress| -> Result<_, FaultyLesson> {
                let (copy, count) = (course.handed_out(has_solutions), course.lesson_ids().count());
                for (index, id) in course.lesson_ids().enumerate() {
                    progress.nth(index, count).report(0.0).await;
                    course.lesson(id, &words).and(copy.lesson(id, &words))?;
                }
                let file = copy.to_text();
                let link = crate::link_fragment(&Link::Course(file.clone()))
                    .map(|it| url.with_fragment(&it).into());
                Ok(HandOut { link, has_stand_ins: file.contains("stand-in-"), file })
            },
            move |session, copy| match copy {
                Ok(copy) => {
                    session.dialog =
                        Some(Dialog::HandOut { has_solutions, copy: Some(copy.into()) })
                }
                Err(fault) => {
                    session.dialog = None;
                    session.show_error(session.words.error(&fault), Vec::new());
                }
            },
        );
    }

    pub(in crate::session) fn download_hand_out(&mut self) {
        if let (Some(Dialog::HandOut { copy: Some(copy), .. }), Some(course)) =
            (self.dialog.clone(), self.course_on_screen())
        {
            let title = format!(
                "{} {}",
                course.title.get(Some(self.words.language)),
                self.words.say("hand-out-suffix")
            );
            self.download(&title, "toml", copy.file.clone());
        }
    }
}
