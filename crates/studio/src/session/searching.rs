//! Keeps the search page's query in its address.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::{Effect, Route, SearchAction, Session};

/// RabbitMQ's names stay readable in an address.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_');

impl Session {
    /// What the search page looks for. It is empty on every other page.
    pub fn search_query(&self) -> String {
        let encoded = self.url.fragment().strip_prefix(&Route::Search.href()).unwrap_or_default();
        percent_decode_str(encoded).decode_utf8_lossy().into_owned()
    }

    pub(super) fn handle_search(&mut self, action: SearchAction) {
        let (SearchAction::Type(query) | SearchAction::Submit(query)) = &action;
        let fragment = format!("{}{}", Route::Search.href(), utf8_percent_encode(query, ESCAPED));
        if self.route() == Route::Search {
            // Back leaves the search, rather than stepping through each letter.
            self.url.set_fragment(&fragment);
            self.effects.push(Effect::ReplaceUrl(self.url.with_fragment(&fragment)));
        } else if matches!(action, SearchAction::Submit(_)) {
            self.navigate(&fragment);
        }
    }
}
