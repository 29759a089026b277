//! Other formats than the scenario file.

pub mod definitions;
pub mod replay;

use crate::scenario::{FileError, Scenario};

/// A file that was opened, with notes on what could not be taken over as it was.
#[derive(Clone, Debug, PartialEq)]
pub struct Opened {
    pub scenario: Scenario,
    pub notes: Vec<String>,
}

/// Reads a scenario or a RabbitMQ definitions export, whichever the text is.
pub fn open(text: &str) -> Result<Opened, FileError> {
    if definitions::is_definitions(text) {
        return definitions::read(text);
    }
    Scenario::read(text).map(|scenario| Opened { scenario, notes: Vec::new() })
}
