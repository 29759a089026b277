//! The terms that lessons link to, from `glossary.ftl`.

use hopscope_view::explain::Words;

/// The ids of all terms.
pub fn terms() -> impl Iterator<Item = &'static str> {
    let lines = include_str!("../../../../content/locales/en/glossary.ftl").lines();
    lines.filter_map(|line| Some(line.strip_prefix("term-")?.split_once(" = ")?.0))
}

/// The term, and its meaning in Markdown.
pub fn entry(words: &Words, id: &str) -> Option<(String, String)> {
    let id = format!("term-{id}");
    words.find(&id, None).zip(words.find(&id, Some("means")))
}
