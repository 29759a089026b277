//! Other people's files, in and out.
//!
//! A [`Reader`] opens a scenario, RabbitMQ's definitions and manifests as one system, and [`CaseFile`]
//! turns a conformance case into a run. [`recording`] reads and writes a run as a file.
//! [`export`] writes a scenario as definitions, a manifest, a
//! program, a flowchart or a Compose file, and [`snippets`] puts it into HTML. [`scenario_of`]
//! writes down what a running broker has. [`live`] is what the
//! live page and its server exchange.

mod cases;
mod definitions;
mod error;
pub mod export;
mod files;
pub mod live;
mod manifests;
mod open;
mod opened;
mod recognise;
pub mod recording;
mod report;
pub mod snippets;
pub mod summary;
mod topology;
mod version;

pub use cases::CaseFile;
pub use error::OpenError;
pub use files::{ErrorInFile, TextFile, decode};
pub use manifests::Manifests;
pub use open::{Reader, needs_manifests, open};
pub use opened::Opened;
pub use report::{note_line, note_reason, note_subject};
pub use topology::{name_in_scenario, scenario_of};
pub use version::{set_version, version_of_definitions};
