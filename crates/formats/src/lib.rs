//! Other people's files, in and out.
//!
//! [`open`] reads a scenario or a RabbitMQ definitions file, and [`CaseFile`] turns a conformance
//! case into a run. [`export`] writes a scenario as definitions, a program, a flowchart or a Compose
//! file, and [`snippets`] puts it into HTML.

mod cases;
mod definitions;
mod error;
pub mod export;
mod open;
mod report;
pub mod snippets;
mod version;

pub use cases::CaseFile;
pub use error::OpenError;
pub use open::{Opened, Reader, open, open_with};
pub use report::{note_line, note_reason, note_subject};
pub use version::{set_version, version_of_definitions};
