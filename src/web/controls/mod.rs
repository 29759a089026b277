//! The parts that the page's other folders are built from.

mod choice;
pub mod form;
pub mod icons;
mod listing;
mod popup;
pub mod prose;
mod qr;
mod reveal;
mod source_link;
mod text;
mod text_field;
mod ui;

pub use choice::choice;
pub use listing::{Listing, format_name, highlighted};
pub use popup::{Menu, use_popup};
pub use qr::QrCode;
pub use reveal::{scroll_into_view, unfold};
pub use source_link::{sentence_with_cause, source_link};
pub use text::{
    chip, coloured_chip, more_than_listed, node_label, sentence, side_name, state_mark,
    version_name,
};
pub use text_field::{TextField, writing_language};
pub use ui::Ui;
