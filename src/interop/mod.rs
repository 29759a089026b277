//! Other formats than the scenario file.

pub mod definitions;
pub mod export;
pub mod replay;

use std::collections::BTreeMap;

use crate::scenario::{FileError, Place, Scenario, Segment, locate};

/// A file that was opened, with notes on what could not be taken over as it was.
#[derive(Clone, Debug, PartialEq)]
pub struct Opened {
    pub scenario: Scenario,
    pub notes: Vec<String>,
    /// For a definitions file: by section, the index in the file of each item that was taken over.
    origins: Option<BTreeMap<&'static str, Vec<usize>>>,
}

impl Opened {
    /// Where a value of the scenario is in the text that it came from.
    pub fn locate(&self, text: &str, path: &[Segment]) -> Option<Place> {
        match &self.origins {
            Some(origins) => locate(text, &definitions::path_in_file(origins, path)?),
            None => locate(text, path),
        }
    }
}

/// Reads a scenario or a RabbitMQ definitions export, whichever the text is.
pub fn open(text: &str) -> Result<Opened, FileError> {
    if definitions::is_definitions(text) {
        return definitions::read(text);
    }
    Scenario::read(text).map(|scenario| Opened { scenario, notes: Vec::new(), origins: None })
}
