//! Marks learners' files. Each drawing is simulated again, against the teacher's copy of its lesson.

use std::rc::Rc;

use super::{Answer, Course, FaultyLesson, HandIn};
use crate::FileKind;
use crate::lesson::{GoalState, Lesson, LockedPart};
use hopscope_broker::wording::{Quoted, ToWording, Wording};
use hopscope_broker::{Version, error_enum};
use hopscope_engine::scenario::FileError;
use hopscope_engine::scenario::{Document, ProgramLanguage, Scenario, ScenarioError};
use hopscope_view::explain::Words;

/// A row for each file, with a mark for each lesson.
#[derive(Clone, Debug)]
pub struct MarkTable {
    course_key: String,
    rabbitmq: Option<Version>,
    pub lessons: Vec<MarkedLesson>,
    /// The lessons that do not pass their own trial, so that their marks would mean nothing.
    pub left_out: Vec<FaultyLesson>,
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug)]
pub struct MarkedLesson {
    pub id: String,
    /// The teacher's copy, and then the copies that have stand-ins for private values, by their versions.
    copies: Vec<(String, Rc<Lesson>)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub file: String,
    /// `None` for a bare scenario, and for a file that cannot be read.
    pub learner: Option<String>,
    pub problem: Option<RowProblem>,
    pub marks: Vec<Mark>,
}

error_enum! {
    pub enum RowProblem {
        Unreadable { cause: Wording } = "mark-unreadable",
        OtherCourse = "mark-other-course",
        WhichLesson = "mark-which-lesson",
        /// The row is marked all the same.
        Repeated { file: Quoted } = "mark-repeated",
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mark {
    pub verdict: Verdict,
    /// True if the learner's copy of the lesson differs from the teacher's in what it judges by.
    pub is_other_version: bool,
    /// As the learner's file says. Like the guesses, it cannot be verified.
    pub saw_solution: bool,
    pub guesses: Vec<Option<usize>>,
    /// `None` if there is no drawing that can be opened.
    pub work: Option<Submission>,
}

/// All that a verdict depends on.
#[derive(Clone, Debug, PartialEq)]
pub struct Submission {
    pub lesson: Rc<Lesson>,
    pub drawing: Rc<Scenario>,
    pub language: ProgramLanguage,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Verdict {
    #[default]
    Missing,
    Broken(ScenarioError),
    Endless,
    ChangesGiven(LockedPart),
    /// Only the page runs programs, and only when the teacher says so.
    CodeNotRun,
    /// Whether each goal is met.
    Judged(Vec<bool>),
}

impl Verdict {
    /// `None` while the code has not been run.
    pub fn is_solved(&self) -> Option<bool> {
        match self {
            Verdict::CodeNotRun => None,
            Verdict::Judged(goals) => Some(goals.iter().all(|is_met| *is_met)),
            _ => Some(false),
        }
    }

    /// Its name in JSON, and in the ids of its messages.
    pub fn name(&self) -> &'static str {
        match self {
            Verdict::Missing => "missing",
            Verdict::Broken(_) => "broken",
            Verdict::Endless => "endless",
            Verdict::ChangesGiven(_) => "changes-given",
            Verdict::CodeNotRun => "code-not-run",
            Verdict::Judged(_) if self.is_solved() == Some(true) => "solved",
            Verdict::Judged(_) => "unsolved",
        }
    }
}

impl MarkedLesson {
    /// The teacher's copy.
    pub fn lesson(&self) -> &Rc<Lesson> {
        &self.copies[0].1
    }

    fn copy_with(&self, version: &str) -> Option<&Rc<Lesson>> {
        self.copies.iter().find(|(own, _)| own == version).map(|(_, lesson)| lesson)
    }
}

impl Submission {
    fn verdict(&self) -> Verdict {
        let Submission { lesson, drawing, .. } = self;
        match lesson.changed_locked_part(drawing, [].iter()) {
            Some(part) => Verdict::ChangesGiven(part),
            None if lesson.has_programs() || !drawing.programs.is_empty() => Verdict::CodeNotRun,
            None => lesson.check_run(drawing, &lesson.goals).map_or(Verdict::Endless, |goals| {
                Verdict::Judged(goals.iter().map(GoalState::is_met).collect())
            }),
        }
    }
}

impl MarkTable {
    pub fn new(course: &Course, words: &Words) -> MarkTable {
        let marked = |id: &str| {
            let lesson = course.lesson(id, words)?;
            let shared = [lesson.shared(), lesson.clone().learners_copy().shared()];
            let copies =
                [lesson].into_iter().chain(shared.map(|it| it.in_language(words.language)));
            Ok(MarkedLesson {
                id: id.into(),
                copies: copies.map(|it| (it.version(), it.into())).collect(),
            })
        };
        let (mut lessons, mut left_out) = (Vec::new(), Vec::new());
        for id in course.lesson_ids() {
            marked(id).map_or_else(|fault| left_out.push(fault), |it| lessons.push(it));
        }
        MarkTable {
            course_key: course.key().to_string(),
            rabbitmq: course.rabbitmq,
            lessons,
            left_out,
            rows: Vec::new(),
        }
    }

    /// Marks a hand-in or a bare scenario. `text` has an error if the file could not be read.
    pub fn add_file(&mut self, file: &str, text: Result<&str, Wording>) {
        let marks = vec![Mark::default(); self.lessons.len()];
        let mut row = Row { file: file.into(), learner: None, problem: None, marks };
        let unreadable = |cause| RowProblem::Unreadable { cause };
        let marked = text.map_err(unreadable).and_then(|text| {
            let kind = FileKind::of(text);
            if let Some(refusal) = kind.refusal(FileKind::HandIn) {
                return Err(unreadable(refusal.to_wording()));
            }
            let faulty = |error: FileError| unreadable(error.to_wording());
            match kind {
                FileKind::HandIn => {
                    self.mark_hand_in(HandIn::read(text).map_err(faulty)?, &mut row)
                }
                _ => self.mark_scenario(Scenario::read(text).map_err(faulty)?, &mut row),
            }
        });
        let is_same = |earlier: &&Row| match (&earlier.learner, &row.learner) {
            (Some(a), Some(b)) => earlier.problem.is_none() && a.to_lowercase() == b.to_lowercase(),
            (a, b) => a == b && earlier.file == row.file && earlier.marks == row.marks,
        };
        let repeated = self
            .rows
            .iter()
            .find(is_same)
            .map(|it| RowProblem::Repeated { file: Quoted(it.file.clone()) });
        row.problem = marked.err().or(repeated);
        self.rows.push(row);
    }

    fn mark_scenario(&self, scenario: Scenario, row: &mut Row) -> Result<(), RowProblem> {
        let ([only], []) = (&self.lessons[..], &self.left_out[..]) else {
            return Err(RowProblem::WhichLesson);
        };
        row.marks[0] = self.mark(only.lesson(), Ok(scenario), None);
        Ok(())
    }

    fn mark_hand_in(&self, hand_in: HandIn, row: &mut Row) -> Result<(), RowProblem> {
        let name = hand_in.learner.split_whitespace().collect::<Vec<_>>().join(" ");
        row.learner = Some(name).filter(|name| !name.is_empty());
        for (marked, mark) in self.lessons.iter().zip(&mut row.marks) {
            let has_version = |it: &Answer| marked.copy_with(&it.version).is_some();
            let Some(answer) = self.answer_for(marked, &hand_in) else { continue };
            let drawing =
                Document::of_value(&answer.drawing).read().map_err(|error| error.cause.into());
            let lesson = marked.copy_with(&answer.version).unwrap_or(marked.lesson());
            let guess = |(it, guess): (&crate::lesson::Prediction, &Option<usize>)| {
                guess.filter(|guess| *guess < it.options.len())
            };
            *mark = Mark {
                is_other_version: !has_version(answer),
                saw_solution: answer.saw_solution,
                guesses: lesson
                    .predictions
                    .iter()
                    .zip(&answer.guesses)
                    .filter(|_| has_version(answer))
                    .map(guess)
                    .collect(),
                ..self.mark(lesson, drawing, answer.language)
            };
        }
        let has_marks = row.marks.iter().any(|mark| mark.verdict != Verdict::Missing);
        let is_own = match &hand_in.course {
            Some(key) => *key == self.course_key,
            None => hand_in.answers.is_empty(),
        };
        if has_marks || is_own { Ok(()) } else { Err(RowProblem::OtherCourse) }
    }

    /// Finds a lesson's answer by its id, or else by its version. The ids in a hand-in of another course
    /// do not count, as many courses have a `lesson-1`. A single lesson takes an answer with any id.
    fn answer_for<'a>(&self, lesson: &MarkedLesson, hand_in: &'a HandIn) -> Option<&'a Answer> {
        let has_own_ids = hand_in.course.as_ref().is_none_or(|key| *key == self.course_key);
        let is_single = hand_in.course.is_none() && self.lessons.len() + self.left_out.len() == 1;
        let is_for = |it: &Answer, lesson: &MarkedLesson| has_own_ids && it.lesson == lesson.id;
        let is_free = |it: &Answer| !self.lessons.iter().any(|other| is_for(it, other));
        let has_version = |it: &&Answer| lesson.copy_with(&it.version).is_some() && is_free(it);
        let by_id = hand_in.answers.iter().find(|it| is_single || is_for(it, lesson));
        by_id.or_else(|| hand_in.answers.iter().find(has_version))
    }

    fn mark(
        &self,
        lesson: &Rc<Lesson>,
        drawing: Result<Scenario, ScenarioError>,
        language: Option<ProgramLanguage>,
    ) -> Mark {
        let drawing = drawing.and_then(|mut drawing| {
            drawing.rabbitmq = self.rabbitmq.or(drawing.rabbitmq).or(lesson.start.rabbitmq);
            drawing.check().map(|()| drawing).map_err(|problem| problem.cause)
        });
        match drawing {
            Ok(drawing) => {
                let language = language
                    .or_else(|| Answer::new(lesson, &drawing, ProgramLanguage::default()).language);
                let work = Submission {
                    lesson: lesson.clone(),
                    drawing: drawing.into(),
                    language: language.unwrap_or_default(),
                };
                Mark { verdict: work.verdict(), work: Some(work), ..Mark::default() }
            }
            Err(cause) => Mark { verdict: Verdict::Broken(cause), ..Mark::default() },
        }
    }

    fn marks_mut(&mut self) -> impl Iterator<Item = &mut Mark> {
        self.rows.iter_mut().flat_map(|row| &mut row.marks)
    }

    /// The answers whose code is still to be run.
    pub fn code_to_run(&self) -> impl Iterator<Item = &Submission> {
        let marks = self.rows.iter().flat_map(|row| &row.marks);
        marks
            .filter(|mark| mark.verdict == Verdict::CodeNotRun)
            .filter_map(|mark| mark.work.as_ref())
    }

    /// Gives the verdict to every answer with this work.
    pub(crate) fn set_verdict(&mut self, work: &Submission, verdict: &Verdict) {
        self.marks_mut()
            .filter(|mark| mark.work.as_ref() == Some(work))
            .for_each(|mark| mark.verdict = verdict.clone());
    }
}
