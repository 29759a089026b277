//! What could not be taken over from a file as it was.

use super::desk::{Desk, Notice};
use crate::explain::name;

pub fn show(desk: &Desk, file_name: &str, notes: Vec<String>) {
    let text = desk.words.with("opened-with-notes", [("file", name(file_name))]);
    desk.tell(Some(Notice { text, details: notes, is_error: false }));
}
