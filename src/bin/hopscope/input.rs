//! Reads the file that a command names, and shows where an error is in it.

use std::io::Read;
use std::path::Path;

use annotate_snippets::{AnnotationKind, Level, Origin, Renderer, Snippet};
use hopscope_engine::scenario::limitations::ImportNote;
use hopscope_engine::scenario::{FileError, Place, Scenario, decode, limits};
use hopscope_formats::note_line;
use hopscope_formats::{self as formats, Opened};

use crate::terminal::one_line;
use crate::{Failure, in_english, print_note};
use hopscope_broker::Version;
use hopscope_broker::wording::ToWording;
use hopscope_formats::OpenError;
use hopscope_studio::english;

pub(crate) fn scenario(path: &Path, version: Option<Version>) -> Result<Scenario, Failure> {
    let opened = read(path, |text| open(path, text, version))?;
    print_import_notes(&opened.notes);
    Ok(opened.scenario)
}

/// Opens `text`, which was read from `path`. A definitions file that it names is relative to that.
/// `version` overrides the file's own.
pub(crate) fn open(
    path: &Path,
    text: &str,
    version: Option<Version>,
) -> Result<Opened, FileError<OpenError>> {
    let mut opened = formats::open_with(text, |base| {
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        let base = folder.unwrap_or(Path::new(".")).join(base);
        text_of(&base)
    })?;
    if let Some(version) = version {
        formats::set_version(&mut opened.scenario, version);
    }
    Ok(opened)
}

pub(crate) fn print_import_notes(notes: &[ImportNote]) {
    let words = std::cell::LazyCell::new(english);
    notes.iter().for_each(|note| print_note(&note_line(&words, note)));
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

pub(crate) fn read<T, C: ToWording>(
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

/// Formats a message with the line of the file that it is about.
pub(crate) fn report(level: Level, path: &Path, message: &str, place: Option<&Place>) -> String {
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
