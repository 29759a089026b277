//! The panels around the diagram.

mod about;
mod advice;
mod binding_checks;
mod charts;
mod code;
mod comparison;
mod events;
mod goals;
mod inspector;
mod journey;
mod ledger;
mod lesson;
mod run_state;
mod scrubber;
mod sidebar;
mod transport;

pub use about::about;
pub use comparison::comparison;
pub use lesson::lesson;
pub use sidebar::sidebar;
pub use transport::transport;
