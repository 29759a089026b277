//! The table of marks, and one learner's run. The learners' files are kept only in this tab's memory.

use std::rc::Rc;

use crate::lesson::Lesson;
use crate::lesson::progress::LessonProgress;
use crate::memo::Same;
use crate::project::{Project, SettingDifference, differences_of};
use crate::session::jobs::OnCancel;
use crate::session::{MarkAction, Route, Session, UserFile};
use crate::teaching::{Course, HandIn, Mark, MarkTable, Row, Submission};
use hopscope_broker::wording::{ToWording, Wording};
use hopscope_engine::scenario::{Program, Scenario};
use hopscope_formats::export::{ChangedLine, changed_lines};

const MOST_FILES: usize = 2000;

#[derive(Default)]
pub(super) struct MarkingState {
    /// The number of the draft that the files are for.
    pub(super) draft: u32,
    /// Each file's name, and its text or why that cannot be read.
    files: Vec<Rc<(String, Result<String, Wording>)>>,
    /// The marks of the first files, with the version of the draft that gave them.
    pub(super) table: Option<(Same<Course>, Rc<MarkTable>)>,
    changes: Rc<AnswerChanges>,
}

/// How a learner's drawing differs from the lesson's start.
#[derive(Debug, Default, PartialEq)]
pub struct AnswerChanges {
    pub settings: Vec<SettingDifference>,
    pub programs: Vec<(Program, Vec<ChangedLine>)>,
}

impl Submission {
    /// The learner's drawing in its lesson, with the task shown. Nothing about it is stored.
    pub(super) fn to_project(&self) -> Project {
        let (lesson, drawing) = (Lesson::clone(&self.lesson), Scenario::clone(&self.drawing));
        let mut project = Project::for_lesson(lesson, LessonProgress::default(), Some(drawing));
        project.set_lesson_language(self.language);
        project.reveal_answers();
        project.set_read_only(true);
        project
    }

    fn changes(&self) -> AnswerChanges {
        let both = [&self.lesson.start, &*self.drawing];
        let of_program = |program: &Program| {
            let lines = changed_lines(&both.map(|it| {
                it.program(&program.name).map(|it| it.source.to_string()).unwrap_or_default()
            }));
            (!lines.is_empty()).then(|| (program.clone(), lines))
        };
        let without_sources = |scenario: &Scenario| {
            let programs =
                scenario.programs.iter().map(|it| Program { source: "".into(), ..it.clone() });
            Scenario { programs: programs.collect(), ..scenario.clone() }
        };
        AnswerChanges {
            settings: differences_of(both.map(without_sources)),
            programs: self.drawing.programs.iter().filter_map(of_program).collect(),
        }
    }
}

impl Session {
    /// `None` until files have been marked for the draft as it is now.
    pub fn marks(&self) -> Option<&Rc<MarkTable>> {
        let (course, table) = self.teaching.marking.table.as_ref()?;
        Rc::ptr_eq(&course.0, self.draft()?).then_some(table)
    }

    /// The learner and the mark whose run is on screen.
    pub fn shown_answer(&self) -> Option<(&Row, &Mark, &Rc<AnswerChanges>)> {
        let Route::Answer { row, lesson, .. } = self.route() else { return None };
        let row = self.marks()?.rows.get(row)?;
        Some((row, row.marks.get(lesson)?, &self.teaching.marking.changes))
    }

    pub(in crate::session) fn handle_mark(&mut self, action: MarkAction) {
        match action {
            MarkAction::RunCode { unix_ms } => self.run_next_answer(unix_ms),
            MarkAction::StopCode => self.stop_marking_code(),
            MarkAction::DownloadCsv => {
                if let Some((table, course)) = self.marks().zip(self.draft()) {
                    let title = format!("{} {}", course.title, self.words.say("marks"));
                    self.download(&title, "csv", table.to_csv(&self.words));
                }
            }
            MarkAction::Clear => {
                self.stop_marking_code();
                (self.job, self.teaching.marking) = (None, MarkingState::default());
            }
        }
    }

    /// Without a draft, the files are for the newest one of their course.
    pub(super) fn mark_files(&mut self, draft: Option<u32>, files: &[UserFile]) {
        let read = |file: &UserFile| {
            Rc::new((file.name.clone(), file.text().map_err(|it| it.to_wording())))
        };
        let files: Vec<_> = files.iter().take(MOST_FILES + 1).map(read).collect();
        let Some(draft) =
            draft.or_else(|| self.draft_for(files.iter().filter_map(|it| it.1.as_deref().ok())))
        else {
            self.go_to(Route::Teach);
            return self.show_error(self.words.say("marks-need-course"), Vec::new());
        };
        let shown = self.marks().map_or(0, |table| table.rows.len());
        let is_waiting = self.route() == Route::Marks(draft) && self.job.is_none();
        let state = &mut self.teaching.marking;
        if state.draft != draft || is_waiting && shown == 0 {
            *state = MarkingState { draft, ..MarkingState::default() };
        } else if is_waiting {
            // The files of a job that was cancelled have no rows.
            state.files.truncate(shown);
        }
        if state.files.len() + files.len() > MOST_FILES {
            return self.show_error(
                self.words.with("marks-too-many", [("limit", MOST_FILES.into())]),
                Vec::new(),
            );
        }
        state.files.extend(files);
        match self.route() == Route::Marks(draft) {
            true => self.update_marks(),
            false => self.go_to(Route::Marks(draft)),
        }
    }

    fn draft_for<'a>(&self, texts: impl Iterator<Item = &'a str>) -> Option<u32> {
        let key = texts.filter_map(|text| HandIn::read(text).ok()).find_map(|it| it.course)?;
        let courses = &self.storage.courses;
        let has_key =
            |text: String| Course::parse(&text).is_ok_and(|it| it.key().to_string() == key);
        courses.drafts().into_iter().find(|number| courses.draft(*number).is_some_and(has_key))
    }

    /// Marks the files that are new or, if the draft has changed, all of them.
    pub(super) fn update_marks(&mut self) {
        let (state, words, earlier) =
            (&self.teaching.marking, self.words.clone(), self.marks().cloned());
        let files = state.files[earlier.as_ref().map_or(0, |it| it.rows.len())..].to_vec();
        let is_wanted = Some(state.draft) == self.route().draft() && !files.is_empty();
        let Some(course) = self.draft().cloned().filter(|_| is_wanted) else { return };
        self.stop_marking_code();
        self.start_job(
            self.words.say("marks-job"),
            OnCancel::Nothing,
            async move |progress| {
                let mut table =
                    earlier.map_or_else(|| MarkTable::new(&course, &words), Rc::unwrap_or_clone);
                for (index, file) in files.iter().enumerate() {
                    progress.nth(index, files.len()).report(0.0).await;
                    table.add_file(&file.0, file.1.as_deref().map_err(Wording::clone));
                }
                (Same(course), table.into())
            },
            |session, table| session.teaching.marking.table = Some(table),
        );
    }

    pub(super) fn enter_answer(&mut self) {
        let Some(work) = self.shown_answer().and_then(|(_, mark, _)| mark.work.clone()) else {
            return self.redirect(Route::Marks(self.route().draft().unwrap_or_default()));
        };
        self.teaching.marking.changes = work.changes().into();
        let mut project = work.to_project();
        if !project.has_programs() {
            project.play();
        }
        self.show_project(project);
    }
}
