//! Loads all of Hopscope's messages: those about a run, and those that only the app needs.

use hopscope_view::explain::{Language, Words};

macro_rules! english_files {
    ($($file:literal),*) => { &[$(include_str!(concat!("../../../content/locales/en/", $file, ".ftl"))),*] };
}

const ENGLISH: &[&str] = english_files!(
    "advice",
    "debugger",
    "errors",
    "export",
    "forms",
    "glossary",
    "learn",
    "live",
    "page",
    "programs",
    "share",
    "system",
    "teach",
    "workspace"
);

/// The messages in a language. What the translation lacks falls back to English.
pub fn words(language: Language, translation: String) -> Words {
    Words::new(language, translation, ENGLISH)
}

/// The messages in English.
pub fn english() -> Words {
    words(Language::ENGLISH, String::new())
}
