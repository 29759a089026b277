//! Reads the file that a command names, and points at what is wrong in it.

use std::io::Read;
use std::path::Path;

use annotate_snippets::{AnnotationKind, Level, Origin, Renderer, Snippet};
use hopscope_engine::scenario::limitations::ImportNote;
use hopscope_engine::scenario::{FileError, Place, Scenario, decode, limits};
use hopscope_formats::note_line;
use hopscope_formats::{self as formats, Opened};
use hopscope_view::explain::Words;

use crate::terminal::one_line;
use crate::{Failure, in_english, tell};
use hopscope_broker::wording::ToWording;
use hopscope_formats::OpenError;
use hopscope_studio::english;

pub fn scenario(path: &Path) -> Result<Scenario, Failure> {
    let opened = read(path, |text| open(path, text))?;
    print_notes(&opened.notes);
    Ok(opened.scenario)
}

/// The text of the file at this path, with the definitions file that it builds on.
pub fn open(path: &Path, text: &str) -> Result<Opened, FileError<OpenError>> {
    formats::open_with(text, |base| {
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        let base = folder.unwrap_or(Path::new(".")).join(base);
        text_of(&base)
    })
}

/// What can be told beside a result.
pub trait Remark {
    fn line(&self, words: &Words) -> String;
}

impl Remark for String {
    fn line(&self, _: &Words) -> String {
        self.replace(char::is_control, " ")
    }
}

impl Remark for ImportNote {
    fn line(&self, words: &Words) -> String {
        note_line(words, self)
    }
}

pub fn print_notes(notes: &[impl Remark]) {
    let words = std::cell::LazyCell::new(english);
    for note in notes {
        tell(format!("note: {}", note.line(&words)));
    }
}

fn text_of(path: &Path) -> Result<String, OpenError> {
    let unreadable = |error: std::io::Error| OpenError::CannotRead {
        path: path.display().to_string(),
        detail: error.to_string(),
    };
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(std::io::stdin())
    } else {
        Box::new(std::fs::File::open(path).map_err(unreadable)?)
    };
    let mut bytes = Vec::new();
    source.take(limits::FILE_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    decode(&bytes).map_err(|error| OpenError::CannotDecode {
        path: path.display().to_string(),
        error: error.into(),
    })
}

pub fn read<T, C: ToWording>(
    path: &Path,
    parse: impl FnOnce(&str) -> Result<T, FileError<C>>,
) -> Result<T, Failure> {
    let text = text_of(path).map_err(Failure::new)?;
    parse(&text).map_err(|error| {
        Failure::Report(report(
            Level::ERROR,
            path,
            &in_english(&error.cause),
            error.place.as_deref(),
        ))
    })
}

/// The message, with the line that it is about.
pub fn report(level: Level, path: &Path, message: &str, place: Option<&Place>) -> String {
    let (title, path) = (level.primary_title(one_line(message)), path.to_string_lossy());
    let Some(Place { line, column, excerpt, mark }) = place else {
        return Renderer::plain().render(&[title.element(Origin::path(path))]);
    };
    let snippet = Snippet::source(excerpt).line_start(*line).path(path.clone());
    let snippet = snippet.annotation(AnnotationKind::Primary.span(*mark..*mark));
    // A snippet counts its column in the excerpt, which may be shorter than the line.
    let origin = |column: usize| format!("--> {path}:{line}:{column}\n");
    let report = Renderer::plain().render(&[title.element(snippet)]);
    report.replacen(&origin(excerpt[..*mark].chars().count() + 1), &origin(*column), 1)
}
