//! Opens a scenario or a definitions file, whichever a text is.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use hopscope_engine::scenario::Problem;
use serde::de::IgnoredAny;

use hopscope_engine::scenario::limitations::{ImportNote, skipped_notes};

use crate::definitions::{self, Contents, Import, contents_of};
use crate::{CaseFile, OpenError, version_of_definitions};
use hopscope_broker::Version;
use hopscope_broker::amqp::Name;
use hopscope_engine::scenario::{
    FORMAT, FileError, Place, Scenario, Segment, is_json, locate, locate_all, parse_as,
};

/// A file that was opened, with notes on what was changed, skipped or is not simulated.
#[derive(Clone, Debug, PartialEq)]
pub struct Opened {
    pub scenario: Scenario,
    pub notes: Vec<ImportNote>,
    source: Source,
}

#[derive(Clone, Debug, PartialEq)]
enum Source {
    Scenario,
    Definitions(definitions::Origins),
    /// A scenario that builds on a definitions file, with the indexes of its own entries.
    WithBase(definitions::Origins),
}

impl Opened {
    fn imported(Import { scenario, notes, origins, .. }: Import) -> Opened {
        Opened { scenario, notes, source: Source::Definitions(origins) }
    }

    fn of(scenario: Scenario) -> Opened {
        let notes = skipped_notes(&scenario).collect();
        Opened { scenario, notes, source: Source::Scenario }
    }

    /// The version that the file was written for. That is 4.2 unless it says otherwise, whichever
    /// version definitions are given to run on.
    pub fn written_for(&self) -> Version {
        match self.source {
            Source::Definitions(_) => version_of_definitions(&self.scenario).unwrap_or_default(),
            _ => self.scenario.version(),
        }
    }

    /// Where a value of the scenario is in the text that it came from.
    pub fn locate(&self, text: &str, path: &[Segment]) -> Option<Place> {
        self.locate_all(text, [path]).pop()?
    }

    /// Like [`Opened::locate`] for each path. The text is parsed only once.
    pub fn locate_all<'a>(
        &self,
        text: &str,
        paths: impl IntoIterator<Item = &'a [Segment]>,
    ) -> Vec<Option<Place>> {
        let sections: BTreeSet<_> =
            self.scenario.topology().map(|(_, item)| item.section()).collect();
        let in_file = |path: &[Segment]| match (&self.source, path) {
            (Source::Definitions(origins), _) => definitions::path_in_file(origins, path),
            (Source::WithBase(own), [Segment::Key(section), Segment::Index(index), ..])
                if own.get(section).map_or(0, Vec::len) <= *index && sections.contains(section) =>
            {
                Some(vec![Segment::Key("definitions")])
            }
            _ => Some(path.to_vec()),
        };
        locate_all(text, &paths.into_iter().map(in_file).collect::<Vec<_>>())
    }
}

/// Parses a file that is not a definitions file.
fn parse_scenario(text: &str, contents: &Contents) -> Result<Scenario, FileError<OpenError>> {
    parse_as(text, FORMAT).map_err(|error| match CaseFile::recognises(text) {
        true => FileError::whole(OpenError::Cases),
        false => explain_mixed(error, contents),
    })
}

/// If the file has sections of a definitions file too, adds why it was read as a scenario.
fn explain_mixed(error: FileError, contents: &Contents) -> FileError<OpenError> {
    let Contents::Mixed(key) = contents else { return error.widen() };
    let cause = OpenError::ReadAsScenario { cause: error.cause.into(), key: key.clone() };
    FileError { cause, place: error.place }
}

/// Reads a scenario or a RabbitMQ definitions export, whichever the text is.
pub fn open(text: &str) -> Result<Opened, FileError<OpenError>> {
    let mut reader = Reader::new(text);
    loop {
        match reader.step()? {
            ControlFlow::Continue(rest) => reader = rest,
            ControlFlow::Break(opened) => return Ok(opened),
        }
    }
}

/// [`open`] one stage at a time, as a large file takes seconds.
pub struct Reader<'a> {
    text: &'a str,
    next: Stage,
}

enum Stage {
    Recognise,
    Parse(Contents),
    CheckValues(Scenario, Contents),
    CheckOnBroker(Scenario, Contents),
    Definitions(definitions::ImportStage),
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Reader<'a> {
        Reader { text, next: Stage::Recognise }
    }

    /// Does the next stage, and gives the reader back or, after the last one, the result.
    pub fn step(self) -> Result<ControlFlow<Opened, Reader<'a>>, FileError<OpenError>> {
        let Reader { text, next } = self;
        let located = |problem: Problem, contents| explain_mixed(problem.in_text(text), &contents);
        let next = match next {
            Stage::Recognise => match contents_of(text) {
                Contents::Definitions(json) => {
                    Stage::Definitions(definitions::ImportStage::Parse(json))
                }
                other => Stage::Parse(other),
            },
            Stage::Parse(contents) => {
                Stage::CheckValues(parse_scenario(text, &contents)?, contents)
            }
            Stage::CheckValues(scenario, contents) => match scenario.check_values() {
                Ok(()) => Stage::CheckOnBroker(scenario, contents),
                Err(problem) => return Err(located(problem, contents)),
            },
            Stage::CheckOnBroker(scenario, contents) => {
                scenario.check_on_broker().map_err(|problem| located(problem, contents))?;
                return Ok(ControlFlow::Break(Opened::of(scenario)));
            }
            Stage::Definitions(stage) => match stage.run(text).map_err(FileError::widen)? {
                ControlFlow::Continue(next) => Stage::Definitions(next),
                ControlFlow::Break(import) => {
                    return Ok(ControlFlow::Break(Opened::imported(import)));
                }
            },
        };
        Ok(ControlFlow::Continue(Reader { text, next }))
    }
}

/// Like [`open`], for a caller that can read other files. `load` gives the text of the definitions
/// file that a scenario builds on, whose entries are then copied into the scenario.
pub fn open_with(
    text: &str,
    load: impl FnOnce(&str) -> Result<String, OpenError>,
) -> Result<Opened, FileError<OpenError>> {
    let contents = contents_of(text);
    if let Contents::Definitions(json) = &contents {
        return definitions::read(text, json).map(Opened::imported).map_err(FileError::widen);
    }
    let mut opened = Opened::of(parse_scenario(text, &contents)?);
    if let Some(path) = opened.scenario.definitions.take() {
        let base = load(&path).and_then(|text| read_base(&path, &text));
        let place = || locate(text, &[Segment::Key("definitions")]);
        let base = base.map_err(|cause| FileError::new(cause, place()))?;
        opened.source =
            Source::WithBase(definitions::build_on(&mut opened.scenario, base.scenario));
        opened.notes.extend(base.notes);
    }
    match opened.scenario.check() {
        Ok(()) => Ok(opened),
        Err(it) => Err(FileError::new(it.cause, opened.locate(text, &it.path))),
    }
}

fn read_base(path: &Name, text: &str) -> Result<Opened, OpenError> {
    let in_file = |error| OpenError::InBase { path: path.clone(), error: Box::new(error) };
    let other = OpenError::BaseNotDefinitions { path: path.clone() };
    match contents_of(text) {
        Contents::Definitions(json) => {
            definitions::read(text, &json).map(Opened::imported).map_err(in_file)
        }
        Contents::Mixed(key) => Err(OpenError::BaseIsScenario { path: path.clone(), key }),
        Contents::Other if is_json(text) => {
            Err(parse_as::<IgnoredAny>(text, FORMAT).map_or_else(in_file, |_| other))
        }
        Contents::Other => Err(other),
    }
}
