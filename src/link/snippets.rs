//! HTML to paste into another page. Nothing in a scenario can end the element that holds it.

use askama::filters::{Html, escape};

use crate::scenario::Scenario;

fn attribute(text: &str) -> String {
    let Ok(escaped) = escape(text, Html);
    escaped.to_string()
}

/// `address` is that of the site's `embed.html`, with a link's fragment.
pub fn iframe(address: &str, title: &str) -> String {
    let (address, title) = (attribute(address), attribute(title));
    format!(
        r#"<iframe src="{address}" title="{title}" width="100%" height="480" style="border: 0" loading="lazy"></iframe>"#
    )
}

/// `script` is the address of the site's `hopscope.js`.
pub fn element(script: &str, scenario: &Scenario) -> String {
    let mut text = scenario.to_toml();
    // Only some of TOML's strings can escape a character. All of JSON's can, and it is read too.
    if text.contains('<') {
        text = super::to_json(scenario).replace('<', r"\u003c") + "\n";
    }
    format!(
        "<script type=\"module\" src=\"{}\"></script>\n<hopscope-sim>\n<script type=\"application/toml\">\n{text}</script>\n</hopscope-sim>",
        attribute(script)
    )
}
