//! The panels around the diagram.

mod advice;
mod answer;
mod binding_checks;
mod body;
mod card;
mod charts;
mod code;
mod comparison;
mod drawer;
mod events;
mod goals;
mod journey;
mod ledger;
mod lesson;
mod prediction;
mod run_state;
mod scrubber;
mod send_form;
mod side_panel;
mod sweep;
mod table;
mod transport;

pub use answer::answer;
pub use card::card;
pub use comparison::comparison;
pub use drawer::drawer;
pub use lesson::lesson;
pub use side_panel::side_panel;
pub use transport::transport;
