//! Choosing and loading a language.

use hopscope_studio::session::*;
use hopscope_studio::storage::Store;
use hopscope_view::explain::Language;

use crate::tab::{MemoryStore, SITE, Tab};

fn language(tag: &str) -> Language {
    Language::find(tag).unwrap()
}

#[test]
fn the_address_wins_over_an_earlier_choice_and_that_over_the_browser() {
    let (mut store, browser) = (MemoryStore::default(), ["xx".to_owned(), "tr-TR".to_owned()]);
    let preferred = |rest: &str, store: &MemoryStore| {
        preferred_language(&format!("{SITE}{rest}"), store, &browser).tag
    };
    assert_eq!(preferred("#/learn", &store), "tr");
    store.set("hopscope/language", "de");
    assert_eq!(preferred("#/learn", &store), "de");
    assert_eq!(preferred("?a=b&lang=en#/learn", &store), "en");
    assert_eq!(preferred("?lang=en#/learn?lang=fa", &store), "fa");
}

#[test]
fn a_chosen_language_reaches_the_open_lesson_the_address_and_the_store() {
    let mut tab = Tab::open("lesson/fifo?lang=tr");
    tab.apply(SettingsAction::Language(language("de")));
    assert_eq!(tab.session.words().say("play"), "Play from locales/de.ftl");
    let lesson = &tab.session.project().lesson.as_ref().unwrap().content;
    assert_eq!(&*lesson.title, "Title from locales/de-course.ftl");
    assert_eq!(tab.url, format!("{SITE}?lang=de#/lesson/fifo"));
    assert_eq!(tab.store.get("hopscope/language").unwrap(), "de");
}

#[test]
fn a_translation_that_arrives_after_the_address_has_changed_again_is_dropped() {
    let mut tab = Tab::open("learn");
    tab.visit("glossary?lang=fa");
    let purpose = FetchPurpose::Translation { language: language("de"), is_chosen: false };
    tab.apply(BrowserEvent::Fetched { purpose, files: Some(Vec::new()) });
    assert_eq!(tab.session.words().language.tag, "fa");
    assert_eq!(tab.store.get("hopscope/language"), None);
}

#[test]
fn a_translation_that_cannot_be_fetched_is_reported() {
    let mut tab = Tab::open("learn");
    let purpose = FetchPurpose::Translation { language: language("de"), is_chosen: true };
    tab.apply(BrowserEvent::Fetched { purpose, files: None });
    assert!(tab.notice().contains("Deutsch") && tab.store.keys().is_empty());
    assert_eq!(tab.session.words().language, Language::ENGLISH);
}
