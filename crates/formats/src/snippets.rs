//! A scenario in HTML, for another page or as one of its own.
//! Nothing in a scenario can end the element that holds it.

use askama::filters::{Html, escape};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use hopscope_engine::scenario::{Scenario, to_sparse_json};
use hopscope_view::explain::Language;

fn escaped(text: &str) -> String {
    let Ok(escaped) = escape(text, Html);
    escaped.to_string()
}

/// `address` is that of the site's `embed.html`, with a link's fragment.
pub fn iframe(address: &str, title: &str) -> String {
    let (address, title) = (escaped(address), escaped(title));
    format!(
        r#"<iframe src="{address}" title="{title}" width="100%" height="480" style="border: 0" loading="lazy"></iframe>"#
    )
}

/// `script` is the address of the site's `hopscope.js`.
pub fn element(script: &str, scenario: &Scenario) -> String {
    let scenario = &scenario.shared().0;
    let mut text = scenario.to_toml();
    // Only some of TOML's strings can escape a character. All of JSON's can, and it is read too.
    if text.contains('<') {
        text = to_sparse_json(scenario).to_string().replace('<', r"\u003c") + "\n";
    }
    format!(
        "<script type=\"module\" src=\"{}\"></script>\n<hopscope-sim>\n<script type=\"application/toml\">\n{text}</script>\n</hopscope-sim>",
        escaped(script)
    )
}

/// One file that runs from `file://`. It carries the widget's script, and its other files by the
/// names under which `element/downloads.js` looks for them.
pub fn page(
    scenario: &Scenario,
    language: Language,
    script: &[u8],
    files: &[(&str, Vec<u8>)],
) -> String {
    let scenario = scenario.shared().0;
    let links = files.iter().map(|(name, bytes)| {
        let url = data_url("application/octet-stream", bytes);
        format!(r#"<link data-hopscope-file="{name}" href="{url}">"#)
    });
    format!(
        include_str!("../../../element/standalone.html"),
        language = language.tag,
        title = escaped(if scenario.title.is_empty() { "Hopscope" } else { &scenario.title }),
        source = data_url("application/toml", scenario.to_toml().as_bytes()),
        links = links.collect::<String>(),
        script = data_url("text/javascript", script),
    )
}

fn data_url(media_type: &str, bytes: &[u8]) -> String {
    format!("data:{media_type};base64,{}", STANDARD.encode(bytes))
}
