//! Reads the file that a command names, and points at what is wrong in it.

use std::io::Read;
use std::path::Path;

use annotate_snippets::{AnnotationKind, Level, Origin, Renderer, Snippet};
use hopscope::interop;
use hopscope::scenario::{FileError, Place, Scenario, decode, limits};

use crate::Failure;

pub fn scenario(path: &Path) -> Result<Scenario, Failure> {
    let opened = read(path, interop::open)?;
    print_notes(&opened.notes);
    Ok(opened.scenario)
}

pub fn print_notes(notes: &[String]) {
    for note in notes {
        eprintln!("note: {}", note.replace(char::is_control, " "));
    }
}

pub fn read<T>(
    path: &Path,
    parse: impl FnOnce(&str) -> Result<T, FileError>,
) -> Result<T, Failure> {
    let unreadable = |error| Failure::new(format!("cannot read {}: {error}", path.display()));
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(std::io::stdin())
    } else {
        Box::new(std::fs::File::open(path).map_err(unreadable)?)
    };
    let mut bytes = Vec::new();
    source.take(limits::FILE_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    let text =
        decode(&bytes).map_err(|error| Failure::new(format!("{}: {error}", path.display())))?;
    parse(&text).map_err(|error| {
        Failure::Report(report(Level::ERROR, path, &text, &error.message, error.place.as_ref()))
    })
}

/// The message, with the line that it is about.
pub fn report(
    level: Level,
    path: &Path,
    text: &str,
    message: &str,
    place: Option<&Place>,
) -> String {
    let title = level.primary_title(message);
    let report = match place.map(|place| AnnotationKind::Primary.span(place.offset..place.offset)) {
        Some(mark) => {
            title.element(Snippet::source(text).path(path.to_string_lossy()).annotation(mark))
        }
        None => title.element(Origin::path(path.to_string_lossy())),
    };
    Renderer::plain().render(&[report])
}
