//! Other formats than the scenario file.

mod base;
mod definitions;
pub mod export;
mod gaps;
mod note;
pub mod replay;

pub use gaps::{Gap, gaps, met_on};
pub use note::{Note, Subject, Verdict};

use crate::scenario::{FORMAT, FileError, Place, Scenario, Segment, locate, parse_as};
use crate::slices::{Meter, at_once};

/// A file that was opened, with notes on what could not be taken over as it was.
#[derive(Clone, Debug, PartialEq)]
pub struct Opened {
    pub scenario: Scenario,
    pub notes: Vec<Note>,
    source: Source,
}

#[derive(Clone, Debug, PartialEq)]
enum Source {
    Scenario,
    Definitions(definitions::Origins),
    /// With a definitions file under it. These entries are its own.
    Layered(definitions::Origins),
}

impl Opened {
    /// Where a value of the scenario is in the text that it came from.
    pub fn locate(&self, text: &str, path: &[Segment]) -> Option<Place> {
        match (&self.source, path) {
            (Source::Definitions(origins), _) => definitions::place(origins, text, path),
            (Source::Layered(own), [Segment::Key(section), Segment::Index(index), ..])
                if own.get(section).map_or(0, Vec::len) <= *index
                    && self.scenario.items().any(|(_, item)| item.section() == *section) =>
            {
                locate(text, &[Segment::Key("definitions")])
            }
            _ => locate(text, path),
        }
    }
}

/// Reads a scenario or a RabbitMQ definitions export, whichever the text is.
pub fn open(text: &str) -> Result<Opened, FileError> {
    at_once(async |meter| opening(text, meter).await)
}

pub async fn opening(text: &str, meter: &Meter) -> Result<Opened, FileError> {
    if let Some(json) = definitions::as_json(text) {
        return definitions::reading(text, &json, meter).await;
    }
    let scenario = Scenario::reading(text, meter).await?;
    Ok(Opened { scenario, notes: Vec::new(), source: Source::Scenario })
}

/// Like [`open`], where other files can be read. `load` gives the text of the definitions file that
/// a scenario names, or why it cannot. The result stands alone.
pub fn open_with(
    text: &str,
    load: impl FnOnce(&str) -> Result<String, String>,
) -> Result<Opened, FileError> {
    if let Some(json) = definitions::as_json(text) {
        return definitions::read(text, &json);
    }
    let scenario = parse_as(text, FORMAT)?;
    let mut opened = Opened { scenario, notes: Vec::new(), source: Source::Scenario };
    if let Some(path) = opened.scenario.definitions.take() {
        let base = load(&path).and_then(|text| {
            let json = definitions::as_json(&text)
                .ok_or_else(|| format!("{path} is not a RabbitMQ definitions file"))?;
            definitions::read(&text, &json).map_err(|error| format!("in {path}, {error}"))
        });
        let place = || locate(text, &[Segment::Key("definitions")]);
        let base = base.map_err(|message| FileError { message, place: place() })?;
        opened.source = Source::Layered(base::build_on(&mut opened.scenario, base.scenario));
        opened.notes = base.notes;
    }
    match opened.scenario.check() {
        Ok(()) => Ok(opened),
        Err(it) => Err(FileError { place: opened.locate(text, &it.path), message: it.message }),
    }
}
