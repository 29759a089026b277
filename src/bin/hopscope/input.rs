//! Reads the files that a command names, and shows where an error is in them.

use std::io::Read;
use std::path::{Path, PathBuf};

use annotate_snippets::{AnnotationKind, Level, Origin, Renderer, Snippet};
use hopscope_broker::Version;
use hopscope_broker::wording::ToWording;
use hopscope_engine::scenario::limitations::ImportNote;
use hopscope_engine::scenario::{FileError, Place, Scenario, Segment, limits};
use hopscope_formats::{self as formats, Manifests, OpenError, Opened, Reader, TextFile};
use hopscope_studio::{FileKind, OpenFileError, english};

use crate::terminal::one_line;
use crate::{Failure, in_english, print_note};

/// The argument of every command that opens a system.
#[derive(clap::Args)]
pub(crate) struct Paths {
    /// A scenario, definitions, or a file of Kubernetes, Helm or Terraform. Several are read as one
    /// system; - is stdin
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
}

/// Each file's path and text.
pub(crate) struct Files(Vec<(String, String)>);

/// A file's path, and a place in it if that is known.
pub(crate) type Location<'a> = (&'a str, Option<Place>);

impl Paths {
    /// `None` if there are no files.
    pub(crate) fn of(files: &[PathBuf]) -> Option<Paths> {
        (!files.is_empty()).then(|| Paths { files: files.to_vec() })
    }

    pub(crate) fn read(&self) -> Result<Files, Failure> {
        let files = self.files.iter().map(|path| Ok((path.display().to_string(), text_of(path)?)));
        files.collect::<Result<_, OpenError>>().map(Files).map_err(Failure::new)
    }
}

impl Files {
    pub(crate) fn texts(&self) -> Vec<TextFile<'_>> {
        self.0.iter().map(|(name, text)| TextFile { name, text }).collect()
    }

    /// `None` if there are several files.
    pub(crate) fn only(&self) -> Option<TextFile<'_>> {
        self.texts().pop().filter(|_| self.0.len() == 1)
    }

    /// `version` overrides the files' own.
    pub(crate) fn open(&self, version: Option<Version>) -> Result<Opened, Failure> {
        let load = |scenario: &str, base: &str| {
            let folder = Path::new(scenario).parent().filter(|it| !it.as_os_str().is_empty());
            text_of(&folder.unwrap_or(Path::new(".")).join(base))
        };
        let reader = Reader::new(self.texts(), Some(Manifests::linked())).loading(&load);
        let mut opened = reader.finish().map_err(|it| {
            let (path, text) = &self.0[it.file];
            other_kind(path, text, FileKind::System).unwrap_or_else(|| failure(path, &it.error))
        })?;
        if let Some(version) = version {
            formats::set_version(&mut opened.scenario, version);
        }
        Ok(opened)
    }

    /// Like [`Files::open`], for a command whose results would be wrong without a scenario's
    /// programs. It prints the notes of an import.
    pub(crate) fn open_to_run(&self, version: Option<Version>) -> Result<Opened, Failure> {
        let opened = self.open(version)?;
        if !opened.scenario.programs.is_empty() {
            let path = [Segment::Key("program"), Segment::Index(0)];
            let (message, location) =
                (in_english(&OpenFileError::HasPrograms), &self.locate(&opened, [&path[..]])[0]);
            return Err(Failure::Report(report(Level::ERROR, &message, location)));
        }
        print_import_notes(&opened.notes);
        Ok(opened)
    }

    /// Like [`Files::open`], without the programs. It says so, and prints the notes of an import.
    pub(crate) fn scenario(&self, version: Option<Version>) -> Result<Scenario, Failure> {
        let opened = self.open(version)?;
        print_import_notes(&opened.notes);
        print_note_on_programs(&opened.scenario);
        Ok(opened.scenario.without_programs())
    }

    /// Finds values of the scenario that was opened from these files.
    pub(crate) fn locate<'a>(
        &self,
        opened: &Opened,
        paths: impl IntoIterator<Item = &'a [Segment]>,
    ) -> Vec<Location<'_>> {
        let places = opened.locate_all(&self.texts(), paths).into_iter();
        places.map(|(file, place)| (&*self.0[file].0, place)).collect()
    }
}

pub(crate) fn scenario(paths: &Paths, version: Option<Version>) -> Result<Scenario, Failure> {
    paths.read()?.scenario(version)
}

pub(crate) fn print_import_notes(notes: &[ImportNote]) {
    let words = std::cell::LazyCell::new(english);
    notes.iter().for_each(|note| print_note(&formats::note_line(&words, note)));
}

pub(crate) fn print_note_on_programs(scenario: &Scenario) {
    if !scenario.programs.is_empty() {
        let names = scenario.programs.iter().map(|it| format!("\"{}\"", it.name));
        let names = [("names", Vec::from_iter(names).join(", ").into())];
        print_note(&english().with("export-no-programs", names));
    }
}

pub(crate) fn text_of(path: &Path) -> Result<String, OpenError> {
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
    formats::decode(&bytes).map_err(|error| OpenError::CannotDecode {
        path: path.display().to_string(),
        error: error.into(),
    })
}

/// Reads a file that must be of one kind.
pub(crate) fn read<T, C: ToWording>(
    path: &Path,
    kind: FileKind,
    parse: impl FnOnce(&str) -> Result<T, FileError<C>>,
) -> Result<T, Failure> {
    let text = text_of(path).map_err(Failure::new)?;
    let path = path.to_string_lossy();
    parse(&text).map_err(|it| other_kind(&path, &text, kind).unwrap_or_else(|| failure(&path, &it)))
}

/// Says what a file is, if it could not be read because it is of another kind.
fn other_kind(path: &str, text: &str, wanted: FileKind) -> Option<Failure> {
    let found = match FileKind::of(text) {
        // A lesson is read as a course of one lesson.
        FileKind::Lesson if wanted == FileKind::Course => return None,
        found => found,
    };
    Some(failure(path, &FileError::<OpenFileError>::whole(found.refusal(wanted)?)))
}

pub(crate) fn failure(path: &str, error: &FileError<impl ToWording>) -> Failure {
    let location = (path, error.place.as_deref().cloned());
    Failure::Report(report(Level::ERROR, &in_english(&error.cause), &location))
}

/// Formats a message with the line of the file that it is about.
pub(crate) fn report(level: Level, message: &str, &(path, ref place): &Location) -> String {
    let title = level.primary_title(one_line(message));
    let Some(Place { line, column, excerpt, mark }) = place else {
        return Renderer::plain().render(&[title.element(Origin::path(path))]);
    };
    let snippet = Snippet::source(excerpt).line_start(*line).path(path);
    let snippet = snippet.annotation(AnnotationKind::Primary.span(*mark..*mark));
    // A snippet counts its column in the excerpt, which may be shorter than the line.
    let origin = |column: usize| format!("--> {path}:{line}:{column}\n");
    let report = Renderer::plain().render(&[title.element(snippet)]);
    report.replacen(&origin(excerpt[..*mark].chars().count() + 1), &origin(*column), 1)
}
