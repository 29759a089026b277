//! A scenario in HTML: as a snippet for another page, or as a page of its own.
//! No text in a scenario can end the HTML element that holds it.

use askama::Template;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use hopscope_engine::scenario::{Scenario, to_sparse_json};
use hopscope_view::explain::Language;

/// `url` is that of the site's `embed.html`, with a link's fragment.
pub fn iframe(url: &str, title: &str, has_programs: bool) -> String {
    #[derive(Template)]
    #[template(path = "html/iframe.html")]
    struct Iframe<'a> {
        url: &'a str,
        title: &'a str,
        has_programs: bool,
    }
    Iframe { url, title, has_programs }.to_string()
}

/// `script_url` is that of the site's `hopscope.js`.
pub fn element(script_url: &str, scenario: &Scenario) -> String {
    #[derive(Template)]
    #[template(path = "html/element.html")]
    struct Element<'a> {
        script_url: &'a str,
        /// It has no `<`.
        source: String,
        has_programs: bool,
    }
    let scenario = &scenario.shared().0;
    let mut source = scenario.to_toml();
    // TOML's literal strings cannot escape a `<`. JSON's strings can, and the element reads both.
    if source.contains('<') {
        source = to_sparse_json(scenario).to_string().replace('<', r"\u003c") + "\n";
    }
    Element { script_url, source, has_programs: !scenario.programs.is_empty() }.to_string()
}

/// One HTML file that runs from `file://`. It holds the widget's script, and its other `files`
/// under the names that `element/downloads.js` looks for. That build cannot run programs, so they
/// are left out.
pub fn page(
    scenario: &Scenario,
    language: Language,
    script: &[u8],
    files: &[(&str, Vec<u8>)],
) -> String {
    #[derive(Template)]
    #[template(path = "html/page.html")]
    struct Page<'a> {
        scenario: Scenario,
        language: Language,
        script: &'a [u8],
        files: &'a [(&'a str, Vec<u8>)],
    }
    let scenario = scenario.without_programs().shared().0;
    format!("{}\n", Page { scenario, language, script, files })
}
