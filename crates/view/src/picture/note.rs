//! A text note.

use super::Element;
use crate::scene::PlacedNote;
use crate::scene::geometry::point;

pub fn text_note(PlacedNote { lines, bounds }: &PlacedNote) -> Element {
    let middle = (lines.len() as f64 - 1.0) / 2.0;
    let texts = lines.iter().enumerate().map(|(row, line)| {
        let offset = point(0.0, (row as f64 - middle) * PlacedNote::LINE_HEIGHT);
        Element::text("", bounds.centre() + offset, line)
    });
    Element::group("text-note", [Element::rect("", *bounds, 4.0)]).with(texts)
}
