//! A text of a lesson or a course, which may be given in several languages.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use hopscope_broker::wording::ForSerde;
use hopscope_engine::scenario::{Expected, Hint, ReadError};
use hopscope_view::explain::Language;

/// The key of the text for readers whose language is not given.
const DEFAULT: &str = "default";

/// A file has it as a string, or as a table of strings by language. It derefs to the one that is shown.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LessonText {
    /// None of them is empty.
    by_language: BTreeMap<&'static str, String>,
    reader: Option<Language>,
}

fn key_of(language: Option<Language>) -> &'static str {
    language.map_or(DEFAULT, |language| language.tag)
}

impl LessonText {
    /// The text for a reader of this language.
    pub fn get(&self, reader: Option<Language>) -> &str {
        let keys = [key_of(reader), DEFAULT, Language::ENGLISH.tag];
        let given = keys.into_iter().find_map(|key| self.by_language.get(key));
        given.or(self.by_language.values().next()).map_or("", String::as_str)
    }

    /// Exactly what is written for this language or, with `None`, for all others.
    pub fn written(&self, language: Option<Language>) -> &str {
        self.by_language.get(key_of(language)).map_or("", String::as_str)
    }

    pub(crate) fn write(&mut self, language: Option<Language>, text: String) {
        match text.is_empty() {
            true => self.by_language.remove(key_of(language)),
            false => self.by_language.insert(key_of(language), text),
        };
    }

    pub(super) fn show_in(&mut self, reader: Language) {
        self.reader = Some(reader);
    }

    pub(super) fn in_each_language(&self) -> impl Iterator<Item = &String> {
        self.by_language.values()
    }

    pub(crate) fn in_each_language_mut(&mut self) -> impl Iterator<Item = &mut String> {
        self.by_language.values_mut()
    }

    pub fn is_empty(&self) -> bool {
        self.by_language.is_empty()
    }
}

impl std::ops::Deref for LessonText {
    type Target = str;

    fn deref(&self) -> &str {
        self.get(self.reader)
    }
}

impl fmt::Display for LessonText {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self)
    }
}

impl From<String> for LessonText {
    fn from(text: String) -> LessonText {
        let mut new = LessonText::default();
        new.write(None, text);
        new
    }
}

impl Serialize for LessonText {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.by_language.keys().all(|key| *key == DEFAULT) {
            true => serializer.serialize_str(self),
            false => self.by_language.serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for LessonText {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<LessonText, D::Error> {
        deserializer.deserialize_any(TextVisitor)
    }
}

struct TextVisitor;

impl<'de> de::Visitor<'de> for TextVisitor {
    type Value = LessonText;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", ForSerde(Expected::Text))
    }

    fn visit_str<E>(self, text: &str) -> Result<LessonText, E> {
        Ok(text.to_owned().into())
    }

    fn visit_map<A: de::MapAccess<'de>>(self, mut map: A) -> Result<LessonText, A::Error> {
        let languages = || [None].into_iter().chain(Language::ALL.map(Some));
        let mut text = LessonText::default();
        while let Some(key) = map.next_key::<String>()? {
            let Some(language) = languages().find(|language| key_of(*language) == key) else {
                let hint = Hint::OneOf { known: languages().map(key_of).collect() };
                let error = ReadError::UnknownValue { value: key.as_str().into(), hint };
                return Err(de::Error::custom(ForSerde(error)));
            };
            text.write(language, map.next_value()?);
        }
        Ok(text)
    }
}

#[cfg(feature = "schema")]
hopscope_broker::schemas! {
    LessonText as "LessonText": {
        "description": "Markdown, or a table of it by language. `default` is for all other readers.",
        "type": ["string", "object"],
        "propertyNames": { "enum": Vec::from_iter([DEFAULT].into_iter().chain(Language::ALL.map(|it| it.tag))) },
        "additionalProperties": { "type": "string" },
    },
}
