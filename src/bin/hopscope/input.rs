//! Reads the file that a command names, and points at what is wrong in it.

use std::io::Read;
use std::path::Path;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use hopscope::interop;
use hopscope::scenario::{FileError, Scenario, decode, limits};

use crate::Failure;

pub fn scenario(path: &Path) -> Result<Scenario, Failure> {
    let opened = read(path, interop::open)?;
    for note in &opened.notes {
        eprintln!("note: {}", note.replace(char::is_control, " "));
    }
    Ok(opened.scenario)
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
    parse(&text).map_err(|error| point_at(path, &text, &error))
}

fn point_at(path: &Path, text: &str, error: &FileError) -> Failure {
    let Some(place) = &error.place else {
        return Failure::new(format!("{}: {error}", path.display()));
    };
    let snippet = Snippet::source(text)
        .path(path.to_string_lossy())
        .annotation(AnnotationKind::Primary.span(place.offset..place.offset));
    Failure::Report(
        Renderer::plain().render(&[Level::ERROR.primary_title(&error.message).element(snippet)]),
    )
}
