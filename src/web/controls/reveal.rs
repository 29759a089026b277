//! Brings a part of the page into view.

use web_sys::{Element, ScrollIntoViewOptions, ScrollLogicalPosition};

/// Opens every `details` element around the field.
pub fn unfold(field: &Element) {
    while let Ok(Some(folded)) = field.closest("details:not([open])") {
        folded.set_attribute("open", "").expect("`open` is a valid name");
    }
}

/// Scrolls as little as needed to show the panel's part with this selector.
pub fn scroll_into_view(panel: &Element, selector: &str) {
    if let Ok(Some(part)) = panel.query_selector(selector) {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        part.scroll_into_view_with_scroll_into_view_options(&options);
    }
}
