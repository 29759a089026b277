//! The course file: chapters of lessons that are the teacher's own or built in.

use std::collections::BTreeSet;
use std::rc::Rc;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use crate::job::{Job, JobProgress};
use crate::lesson::course::{self, COURSE};
use crate::lesson::{Lesson, LessonError, LessonText, file_text, is_lesson};
use crate::stable_hash::stable_hash;
use hopscope_broker::Version;
use hopscope_broker::wording::Quoted;
use hopscope_engine::scenario::Segment::{Index, Key};
use hopscope_engine::scenario::secrets::Redactor;
use hopscope_engine::scenario::{FileError, Hint, Problem, check_format, parse_as};
use hopscope_view::explain::Words;

const FORMAT: u32 = 1;
pub(super) const MOST_LESSONS: usize = 100;
/// A browser's storage has room for little more.
const MOST_MEGABYTES: usize = 2;
pub(super) const TOO_LARGE: LessonError =
    LessonError::CourseTooLarge { megabytes: MOST_MEGABYTES, lessons: MOST_LESSONS };

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Course {
    /// Where an editor finds the schema, for a file in JSON.
    #[serde(rename = "$schema")]
    schema: Option<String>,
    #[serde(default = "newest_format")]
    format: u32,
    /// Tells the course from others, in a learner's progress and answers. Without it, the title does.
    pub id: Option<String>,
    /// True for a copy that shows no solutions and no explanations.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub for_learners: bool,
    /// How many lessons the editor has added, so that a new one never gets a removed one's id.
    #[serde(default)]
    pub(super) added: u32,
    pub title: LessonText,
    #[serde(default, skip_serializing_if = "LessonText::is_empty")]
    pub text: LessonText,
    #[serde(rename = "chapter")]
    pub chapters: Vec<Chapter>,
    /// The teacher's own lessons. Each has an `id`.
    #[serde(default, rename = "lesson", skip_serializing_if = "Vec::is_empty")]
    pub(super) lessons: Vec<Rc<Lesson>>,
    /// Overrides the lessons' versions of RabbitMQ.
    #[serde(skip)]
    pub(super) rabbitmq: Option<Version>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Chapter {
    #[serde(default, skip_serializing_if = "LessonText::is_empty")]
    pub title: LessonText,
    /// The ids of lessons in this file, or else of built-in ones.
    pub lessons: Vec<String>,
}

/// What addresses, storage and answers call a course: a hash of its id.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CourseKey(u64);

impl CourseKey {
    pub(crate) fn parse(text: &str) -> Option<CourseKey> {
        u64::from_str_radix(text, 16).ok().map(CourseKey)
    }
}

impl std::fmt::Display for CourseKey {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

hopscope_broker::error_enum! {
    pub enum FaultyLesson {
        Unfinished { title: Quoted } = "lesson-unfinished",
    }
}

fn newest_format() -> u32 {
    FORMAT
}

impl Course {
    pub(crate) fn new(id: Option<String>, title: LessonText) -> Course {
        let (chapters, lessons, text) =
            (vec![Chapter::default()], Vec::new(), LessonText::default());
        Course {
            schema: None,
            format: FORMAT,
            id,
            for_learners: false,
            added: 0,
            title,
            text,
            chapters,
            lessons,
            rabbitmq: None,
        }
    }

    pub(crate) fn of_lesson(mut lesson: Lesson) -> Course {
        let mut course = Course::new(None, lesson.title.clone());
        course.chapters[0]
            .lessons
            .push(lesson.id.get_or_insert_with(|| super::DEFAULT_LESSON_ID.into()).clone());
        course.lessons.push(lesson.into());
        course
    }

    /// True if the text is meant as a course.
    pub fn recognises(text: &str) -> bool {
        #[derive(Deserialize)]
        struct CourseKeys {
            chapter: Option<IgnoredAny>,
            lesson: Option<IgnoredAny>,
        }
        let has_either = |CourseKeys { chapter, lesson }| chapter.or(lesson).is_some();
        (text.contains("chapter") || text.contains("lesson"))
            && parse_as(text, FORMAT).is_ok_and(has_either)
    }

    /// The title in a course's file, which need not be valid otherwise.
    pub(crate) fn title_in(text: &str, words: &Words) -> String {
        #[derive(Deserialize)]
        struct Titled {
            title: LessonText,
        }
        parse_as(text, FORMAT)
            .map(|Titled { title }| title.get(Some(words.language)).into())
            .unwrap_or_default()
    }

    /// Reads a course, or a lesson as a course of one, and tries each lesson. `version` overrides theirs.
    pub fn read(text: &str, version: Option<Version>) -> Result<Course, FileError<LessonError>> {
        Job::new(async |progress| Course::read_in_steps(text, version, progress).await).finish()
    }

    pub(crate) async fn read_in_steps(
        text: &str,
        version: Option<Version>,
        progress: &JobProgress,
    ) -> Result<Course, FileError<LessonError>> {
        let course = Course { rabbitmq: version, ..Course::parse(text)? };
        if course.lesson_ids().next().is_none() {
            return Err(Problem::new(&[Key("chapter")], LessonError::NoLessons).in_text(text));
        }
        for (index, lesson) in course.lessons.iter().enumerate() {
            progress.nth(index, course.lessons.len()).report(0.0).await;
            course.tried(lesson).map_err(|problem| in_lesson(index, problem, text))?;
        }
        Ok(course)
    }

    /// Like [`Course::read`], for a course that is still being written. It tries no lesson.
    pub(crate) fn parse(text: &str) -> Result<Course, FileError<LessonError>> {
        if text.len() > MOST_MEGABYTES << 20 {
            return Err(FileError::whole(TOO_LARGE));
        }
        let course = match is_lesson(text) {
            true => Course::of_lesson(Lesson::parse(text)?),
            false => parse_as(text, FORMAT).map_err(FileError::widen)?,
        };
        course.check_outline().map_err(|problem| problem.in_text(text))?;
        for (index, lesson) in course.lessons.iter().enumerate() {
            lesson.check_start().map_err(|problem| in_lesson(index, problem, text))?;
        }
        Ok(course)
    }

    fn check_outline(&self) -> Result<(), Problem<LessonError>> {
        check_format(self.format, FORMAT).map_err(Problem::widen)?;
        if self.lessons.len().max(self.lesson_ids().count()).max(self.chapters.len()) > MOST_LESSONS
        {
            return Err(Problem::new(&[], TOO_LARGE));
        }
        let mut own = BTreeSet::new();
        for (index, lesson) in self.lessons.iter().enumerate() {
            let problem = |cause| Problem::new(&[Key("lesson"), Index(index)], cause);
            let id = lesson.id.as_deref().ok_or_else(|| problem(LessonError::NoId))?;
            if !own.insert(id) {
                return Err(problem(LessonError::RepeatedId { id: Quoted(id.into()) }));
            }
        }
        let mut listed = BTreeSet::new();
        for (number, chapter) in self.chapters.iter().enumerate() {
            for (index, id) in chapter.lessons.iter().enumerate() {
                let problem = |cause| {
                    Problem::new(
                        &[Key("chapter"), Index(number), Key("lessons"), Index(index)],
                        cause,
                    )
                };
                if !own.contains(&**id) && course::find(id).is_none() {
                    let hint =
                        Hint::nearest(id, own.iter().copied().chain(COURSE.iter().map(|it| it.id)));
                    return Err(problem(LessonError::UnknownId { id: Quoted(id.clone()), hint }));
                } else if !listed.insert(&**id) {
                    return Err(problem(LessonError::RepeatedId { id: Quoted(id.clone()) }));
                }
            }
        }
        let ids = self.lessons.iter().filter_map(|lesson| lesson.id.as_deref());
        let unlisted = ids.enumerate().find(|(_, id)| !listed.contains(id));
        unlisted.map_or(Ok(()), |(index, id)| {
            Err(Problem::new(
                &[Key("lesson"), Index(index)],
                LessonError::NotInChapter { id: Quoted(id.into()) },
            ))
        })
    }

    /// The file's text, unless the course could not be opened from it for its size.
    pub(crate) fn to_checked_text(&self) -> Result<String, LessonError> {
        Some(self.to_text()).filter(|text| text.len() <= MOST_MEGABYTES << 20).ok_or(TOO_LARGE)
    }

    pub fn to_text(&self) -> String {
        file_text(self)
    }

    pub fn key(&self) -> CourseKey {
        CourseKey(stable_hash(self.id.as_deref().unwrap_or(self.title.get(None))))
    }

    /// In the order in which they are taken.
    pub fn lesson_ids(&self) -> impl Iterator<Item = &str> {
        self.chapters.iter().flat_map(|chapter| &chapter.lessons).map(String::as_str)
    }

    /// `None` for a built-in lesson.
    pub fn own_lesson(&self, id: &str) -> Option<&Rc<Lesson>> {
        self.lessons.iter().find(|lesson| lesson.id.as_deref() == Some(id))
    }

    pub(crate) fn own_lesson_mut(&mut self, id: &str) -> Option<&mut Lesson> {
        self.lessons.iter_mut().find(|lesson| lesson.id.as_deref() == Some(id)).map(Rc::make_mut)
    }

    pub fn title_of(&self, id: &str, words: &Words) -> String {
        let own =
            self.own_lesson(id).map(|lesson| lesson.title.get(Some(words.language)).to_owned());
        own.or_else(|| Some(course::find(id)?.title(words))).unwrap_or_default()
    }

    /// One of [`Course::lesson_ids`] as a learner gets it: tried, and in the reader's language.
    pub fn lesson(&self, id: &str, words: &Words) -> Result<Lesson, FaultyLesson> {
        let lesson = match self.own_lesson(id) {
            Some(lesson) => self.tried(lesson),
            None => self
                .tried(&course::find(id).expect("reading a course checks its ids").lesson(words)),
        };
        let faulty = |_| FaultyLesson::Unfinished { title: Quoted(self.title_of(id, words)) };
        Ok(lesson.map_err(faulty)?.in_language(words.language))
    }

    fn tried(&self, lesson: &Lesson) -> Result<Lesson, Problem<LessonError>> {
        let mut lesson =
            if self.for_learners { lesson.clone().learners_copy() } else { lesson.clone() };
        lesson.start.rabbitmq = self.rabbitmq.or(lesson.start.rabbitmq);
        lesson.tried()
    }

    /// The course as it is handed out, with stand-ins for its private values.
    pub fn handed_out(&self, has_solutions: bool) -> Course {
        let copy = |lesson: &Rc<Lesson>| match has_solutions {
            true => lesson.shared().into(),
            false => Lesson::clone(lesson).learners_copy().shared().into(),
        };
        let lessons = self.lessons.iter().map(copy).collect();
        let for_learners = self.for_learners || !has_solutions;
        let (mut course, mut redactor) =
            (Course { for_learners, lessons, ..self.clone() }, Redactor::default());
        let titles = course.chapters.iter_mut().map(|it| &mut it.title);
        for text in titles.chain([&mut course.title, &mut course.text]) {
            text.in_each_language_mut().for_each(|it| *it = redactor.passwords(it));
        }
        course
    }
}

/// Finds a problem of the lesson with this index in the file, which may be that of the lesson alone.
fn in_lesson(
    index: usize,
    mut problem: Problem<LessonError>,
    text: &str,
) -> FileError<LessonError> {
    if !is_lesson(text) {
        problem.path.splice(..0, [Key("lesson"), Index(index)]);
    }
    problem.in_text(text)
}
