//! Every language has every message and every lesson.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_bundle::FluentResource;
use hopscope_engine::examples::{self, EXAMPLES};
use hopscope_studio::lesson::course::COURSE;
use hopscope_studio::lesson::{Lesson, prose};
use hopscope_view::explain::{self, Language, Words};
use regex_lite::Regex;

use crate::support::Run;
use hopscope_studio::english;

/// The text of all files in a language's folder, joined as the site serves them.
fn source(folder: &Path) -> String {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths
        .map(|path| {
            if path.is_dir() {
                source(&path)
            } else {
                std::fs::read_to_string(path).unwrap() + "\n"
            }
        })
        .collect()
}

pub fn source_of(language: Language) -> String {
    source(&Path::new("content/locales").join(language.tag))
}

fn translations() -> impl Iterator<Item = (&'static str, Words)> {
    Language::ALL
        .into_iter()
        .skip(1)
        .map(|language| (language.tag, hopscope_studio::words(language, source_of(language))))
}

fn found(pattern: &Regex, text: &str) -> BTreeSet<String> {
    pattern.find_iter(text).map(|found| found.as_str().to_owned()).collect()
}

/// Each `id` and `id.attribute`, with its variables.
pub fn messages(source: &str) -> BTreeMap<String, BTreeSet<String>> {
    let (start, variable) =
        (Regex::new(r"^([a-z][\w-]*|\s+\.[\w-]+) *=").unwrap(), Regex::new(r"\$[\w-]+").unwrap());
    let (mut all, mut id, mut key) = (BTreeMap::new(), String::new(), String::new());
    for line in source.lines().filter(|line| !line.starts_with('#')) {
        if let Some(name) = start.captures(line).map(|captures| captures[1].trim().to_owned()) {
            key = if name.starts_with('.') { format!("{id}{name}") } else { name };
            id = key.split('.').next().unwrap().to_owned();
            assert!(all.insert(key.clone(), BTreeSet::new()).is_none(), "{key} is there twice");
        }
        all.entry(key.clone()).and_modify(|variables| variables.extend(found(&variable, line)));
    }
    all
}

#[test]
fn every_language_has_every_message_and_no_other() {
    let mut wanted = messages(&source_of(Language::ENGLISH));
    let of_examples = examples::messages()
        .map(|(_, (id, attribute))| attribute.map_or(id.clone(), |it| format!("{id}.{it}")));
    wanted.extend(of_examples.map(|key| (key, BTreeSet::new())));
    for story in EXAMPLES.iter().map(|example| example.story()) {
        for (id, attribute) in (0..story.captions.len()).map(|index| story.message_for(index)) {
            wanted.extend([format!("{id}.{attribute}"), id].map(|key| (key, BTreeSet::new())));
        }
    }
    for course_lesson in COURSE {
        let mut lesson = Lesson::read(course_lesson.text).unwrap();
        let texts = lesson
            .texts_mut()
            .into_iter()
            .map(|(attribute, _)| format!("{}.{attribute}", course_lesson.message()));
        wanted.extend(texts.chain([course_lesson.message()]).map(|key| (key, BTreeSet::new())));
    }
    for language in Language::ALL {
        let source = source_of(language);
        assert_eq!(FluentResource::try_new(source).err().map(|(_, errors)| errors), None);
    }
    for language in Language::ALL.into_iter().filter(|it| *it != Language::ENGLISH) {
        let has = messages(&source_of(language));
        let differing: Vec<_> = wanted
            .keys()
            .chain(has.keys())
            .filter(|key| wanted.get(*key) != has.get(*key))
            .collect();
        assert!(differing.is_empty(), "{}: {differing:?}", language.tag);
    }
}

#[test]
fn the_front_pages_messages_are_plain_lines_with_the_languages_direction() {
    let plain = Regex::new(r"^(#.*|[a-z-]+ = [^{}]+)?$").unwrap();
    for language in Language::ALL {
        let path = format!("content/locales/{}/front.ftl", language.tag);
        let source = std::fs::read_to_string(&path).unwrap();
        assert_eq!(source.lines().find(|line| !plain.is_match(line)), None, "{path}");
        assert!(source.contains(&format!("front-direction = {}", language.direction())), "{path}");
    }
}

#[test]
fn a_translated_lesson_keeps_the_code_and_the_terms_of_the_english() {
    let (english, code) = (english(), Regex::new("`[^`]+`").unwrap());
    let marks = |lesson: &mut Lesson| {
        let all: Vec<_> =
            lesson.texts_mut().into_iter().map(|(_, text)| text.to_string()).collect();
        (found(&code, &all.join("\n\n")), prose::terms(&all.join("\n\n")).collect::<BTreeSet<_>>())
    };
    for (tag, words) in translations() {
        for course_lesson in COURSE {
            let (mut original, mut translated) =
                (course_lesson.lesson(&english), course_lesson.lesson(&words));
            assert_ne!(original.text, translated.text, "{tag} {}", course_lesson.id);
            assert_eq!(course_lesson.title(&words), *translated.title);
            let ((wanted_code, wanted_terms), (code, terms)) =
                (marks(&mut original), marks(&mut translated));
            assert!(
                wanted_code.is_subset(&code) && wanted_terms == terms,
                "{tag} {}: {code:?} {terms:?}",
                course_lesson.id
            );
        }
    }
}

#[test]
fn what_a_task_or_a_hint_quotes_is_a_label_of_the_page_in_that_language() {
    let quoted = Regex::new("[„“«](?:\\+ )?([^“”»]+)[“”»]").unwrap();
    for language in Language::ALL {
        let source = source_of(language);
        let words = hopscope_studio::words(language, source.clone());
        for course_lesson in COURSE {
            let Lesson { task, hints, .. } = course_lesson.lesson(&words);
            let text = format!("{task} {}", Vec::from_iter(hints.iter().map(|it| &**it)).join(" "))
                .replace('\n', " ");
            for label in quoted.captures_iter(&text) {
                let message = format!(" = {}\n", &label[1]);
                assert!(source.contains(&message), "{} in {}", &label[0], course_lesson.id);
            }
        }
    }
}

#[test]
fn every_language_has_a_sentence_for_each_event_with_the_same_names_marked() {
    let names = |sentence: &str| {
        explain::parts(sentence)
            .filter(|(_, is_name)| *is_name)
            .map(|(name, _)| name.to_owned())
            .collect::<BTreeSet<_>>()
    };
    let (english, others): (_, Vec<_>) = (english(), translations().collect());
    for event in
        EXAMPLES.iter().flat_map(|example| Run::of(example.scenario()).events.into_iter().take(300))
    {
        let Some(original) = explain::sentence(&english, &event) else { continue };
        for (tag, words) in &others {
            let translated = explain::sentence(words, &event).unwrap();
            assert!(
                translated != original && names(&translated) == names(&original),
                "{tag}: {translated}"
            );
        }
    }
}

#[test]
fn a_tag_finds_its_language_and_a_faulty_translation_falls_back_on_english() {
    assert_eq!(
        ["de-AT", "TR", "fa_IR", "fr"].map(|tag| Language::find(tag).map(|it| it.tag)),
        [Some("de"), Some("tr"), Some("fa"), None]
    );
    let words = hopscope_studio::words(Language::ALL[2], "play = Los\npause = { broken\n".into());
    assert_eq!([words.say("play"), words.say("pause")], ["Los", "Pause"]);
}
