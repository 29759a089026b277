//! The panels around the diagram.

mod about;
mod advice;
mod charts;
mod comparison;
mod form;
mod goals;
mod inspector;
mod journey;
mod ledger;
mod lesson;
mod live;
mod log;
mod scrubber;
mod send_bar;
mod sidebar;
mod transport;
mod trials;

pub use about::about;
pub use comparison::{comparison, side_name};
pub use lesson::lesson;
pub use send_bar::send_bar;
pub use sidebar::sidebar;
pub use transport::transport;
