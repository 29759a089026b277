//! Chooses the language, and fetches a translation only when it is needed.

use super::url::Url;
use super::workspace::CODE_TITLE;
use super::{Effect, FetchPurpose, Route, Session};
use crate::lesson::Lesson;
use crate::storage::Store;
use hopscope_engine::examples;
use hopscope_view::explain::{Language, Words};

const CHOSEN_KEY: &str = "hopscope/language";

/// The language that the URL names, or else the one that was chosen before, or else the browser's.
pub fn preferred_language(url: &str, store: &impl Store, browser_tags: &[String]) -> Language {
    let (url, chosen) = (Url::parse(url), store.get(CHOSEN_KEY));
    let named = [url.language_in_fragment(), url.language_in_query(), chosen.as_deref()];
    let mut tags = named.into_iter().flatten().chain(browser_tags.iter().map(String::as_str));
    tags.find_map(Language::find).unwrap_or(Language::ENGLISH)
}

/// The paths of the site's files that hold this language. English is built in.
pub fn translation_files(language: Language) -> Vec<String> {
    let parts = if language == Language::ENGLISH { &[][..] } else { &["", "-course", "-stories"] };
    parts.iter().map(|part| format!("locales/{}{part}.ftl", language.tag)).collect()
}

/// Makes a language's words from the contents of its [`translation_files`].
pub fn words_from(language: Language, files: &[Vec<u8>]) -> Words {
    crate::words(language, files.iter().map(|file| String::from_utf8_lossy(file)).collect())
}

/// Translates an example's title, description or suggestion. Any other text is returned as it is.
pub fn translated(words: &Words, text: &str) -> String {
    if text == CODE_TITLE {
        return words.say("code-title");
    }
    let is_english = words.language == Language::ENGLISH;
    let source = (!is_english).then(|| examples::message_for(text)).flatten();
    source.and_then(|(id, attribute)| words.find(&id, attribute)).unwrap_or_else(|| text.to_owned())
}

/// A scenario's title as the page shows it.
pub fn shown_title(words: &Words, title: &str) -> String {
    if title.is_empty() { words.say("untitled") } else { translated(words, title) }
}

impl Session {
    pub(super) fn choose_language(&mut self, language: Language) {
        self.fetch_translation(language, true);
    }

    /// A new fragment does not load the page again, but may name another language.
    pub(super) fn follow_url_language(&mut self) {
        if let Some(language) = self.fragment_language().filter(|it| *it != self.words.language) {
            self.fetch_translation(language, false);
        }
    }

    fn fragment_language(&self) -> Option<Language> {
        Language::find(self.url.language_in_fragment()?)
    }

    fn fetch_translation(&mut self, language: Language, is_chosen: bool) {
        let purpose = FetchPurpose::Translation { language, is_chosen };
        self.effects.push(Effect::Fetch { paths: translation_files(language), purpose });
    }

    pub(super) fn receive_translation(
        &mut self,
        language: Language,
        is_chosen: bool,
        files: Option<Vec<Vec<u8>>>,
    ) {
        let Some(files) = files else { return self.show_language_failure(language) };
        if is_chosen {
            self.storage.settings.set(CHOSEN_KEY, language.tag);
            // In the URL, the language outlasts a reload and goes with a link that is passed on.
            self.effects.push(Effect::ReplaceUrl(self.url.set_language(language.tag)));
            self.clear_notice();
        } else if self.fragment_language().is_some_and(|latest| latest != language) {
            return;
        }
        self.words = words_from(language, &files).into();
        self.translate_lesson();
        self.store_next_lesson();
        self.effects.push(Effect::SetDocumentLanguage);
    }

    pub(super) fn translate_lesson(&mut self) {
        let translated = match (self.route(), &self.project.lesson) {
            (_, None) => None,
            (Route::Lesson(unit), _) => Some(unit.lesson(&self.words)),
            (Route::CourseLesson(_, index), _) => self.lesson_of_course(index),
            (_, Some(active)) => {
                Some(Lesson::clone(&active.content).in_language(self.words.language))
            }
        };
        translated.into_iter().for_each(|lesson| self.project.set_lesson_texts(lesson));
    }

    pub(super) fn show_language_failure(&mut self, language: Language) {
        let text = self.words.with("language-unavailable", [("language", language.name.into())]);
        self.show_error(text, Vec::new());
    }
}
