//! Tells what a file is meant as, by its top-level keys. The file need not be valid.

use hopscope_broker::wording::{ToVariable, Variable};
use hopscope_formats::{CaseFile, recording};

use crate::OpenFileError;
use crate::lesson::is_lesson;
use crate::lesson::progress::CourseProgress;
use crate::teaching::{Course, HandIn};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FileKind {
    /// Conformance cases.
    Cases,
    Recording,
    Lesson,
    Course,
    HandIn,
    Progress,
    /// A scenario, definitions or a manifest. Any text that is nothing else counts as one.
    System,
}

impl FileKind {
    pub fn of(text: &str) -> FileKind {
        match text {
            _ if CaseFile::recognises(text) => FileKind::Cases,
            _ if recording::recognises(text) => FileKind::Recording,
            _ if is_lesson(text) => FileKind::Lesson,
            _ if Course::recognises(text) => FileKind::Course,
            _ if HandIn::recognises(text) => FileKind::HandIn,
            _ if CourseProgress::is_progress(text) => FileKind::Progress,
            _ => FileKind::System,
        }
    }

    /// Why a file of this kind cannot be used, where one of the `wanted` kind is needed. `None` for a
    /// system and a recording, whose readers have more to say.
    pub fn refusal(self, wanted: FileKind) -> Option<OpenFileError> {
        let is_other = ![wanted, FileKind::System, FileKind::Recording].contains(&self);
        is_other.then_some(OpenFileError::OtherKind { found: self, wanted })
    }
}

impl ToVariable for FileKind {
    fn to_variable(&self) -> Variable {
        let name = match self {
            FileKind::Cases => "cases",
            FileKind::Recording => "recording",
            FileKind::Lesson => "lesson",
            FileKind::Course => "course",
            FileKind::HandIn => "hand-in",
            FileKind::Progress => "progress",
            FileKind::System => "system",
        };
        name.to_variable()
    }
}
