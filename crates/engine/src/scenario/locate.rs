//! Finds the values of a scenario in its file.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::{self, DeserializeOwned, DeserializeSeed, Deserializer, IgnoredAny};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::file::json_offset;
use super::json::{is_json, strict_json};
use super::place::places;
use super::{Place, Segment};

/// Where a value is, in a text that parses. If the file lacks it, where its nearest parent is.
pub fn locate(text: &str, path: &[Segment]) -> Option<Place> {
    locate_all(text, &[Some(path.to_vec())]).pop()?
}

/// Like [`locate`] for each path, at the cost of reading the text once.
pub fn locate_all(text: &str, paths: &[Option<Vec<Segment>>]) -> Vec<Option<Place>> {
    let paths = paths.iter().map(Option::as_deref);
    let offsets: Vec<_> = if is_json(text) {
        let (json, mut lists) = (strict_json(text), BTreeMap::new());
        paths.map(|path| in_json(&json, &mut lists, path?)).collect()
    } else {
        let top = DeTable::parse(text).ok();
        let top = top.map(|top| Spanned::new(top.span(), DeValue::Table(top.into_inner())));
        paths.map(|path| Some(in_toml(top.as_ref()?, path?))).collect()
    };
    places(text, &offsets)
}

fn in_toml(value: &Spanned<DeValue>, path: &[Segment]) -> usize {
    let inner = match (value.get_ref(), path.first()) {
        (DeValue::Table(entries), Some(Segment::Key(key))) => entries.get(*key),
        (DeValue::Array(items), Some(Segment::Index(index))) => items.get(*index),
        _ => None,
    };
    inner.map_or(value.span().start, |inner| in_toml(inner, &path[1..]))
}

/// The parser says where an error is, but not where a value is, so it is made to fail on the value.
/// `lists` has the offsets of each section's entries, so that it need read only one entry.
fn in_json(
    json: &str,
    lists: &mut BTreeMap<&'static str, Vec<usize>>,
    path: &[Segment],
) -> Option<usize> {
    let (mut start, mut path) = (0, path);
    if let [Segment::Key(section), Segment::Index(index), rest @ ..] = path {
        let list =
            lists.entry(section).or_insert_with(|| entries(json, section).unwrap_or_default());
        (start, path) = list.get(*index).map_or((start, path), |&entry| (entry, rest));
    }
    let mut parser = serde_json::Deserializer::from_str(&json[start..]);
    let error = FailAt(path).deserialize(&mut parser).err()?;
    Some(start + json_offset(&json[start..], &error))
}

/// The offsets of the entries of a list at the top of the file.
fn entries(json: &str, section: &str) -> Option<Vec<usize>> {
    let mut at = json.find('{')? + 1;
    while next::<String>(json, &mut at)?.1 != section {
        next::<IgnoredAny>(json, &mut at)?;
    }
    at += json[at..].find(|it: char| !it.is_whitespace() && it != ':')?;
    at += json[at..].starts_with('[').then_some(1)?;
    Some(std::iter::from_fn(|| Some(next::<IgnoredAny>(json, &mut at)?.0)).collect())
}

/// Moves past the next key or value, and gives it with its offset.
fn next<T: DeserializeOwned>(json: &str, at: &mut usize) -> Option<(usize, T)> {
    let start = *at + json[*at..].find(|it: char| !it.is_whitespace() && !",:".contains(it))?;
    let mut values = serde_json::Deserializer::from_str(&json[start..]).into_iter();
    let value = values.next()?.ok()?;
    *at = start + values.byte_offset();
    Some((start, value))
}

/// Fails at the end of this path, or at the last part of it that the file has.
#[derive(Clone, Copy)]
struct FailAt<'a>(&'a [Segment]);

impl<'de> DeserializeSeed<'de> for FailAt<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> de::Visitor<'de> for FailAt<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("nothing")
    }

    fn visit_map<A: de::MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        if let [Segment::Key(wanted), rest @ ..] = self.0 {
            while let Some(key) = entries.next_key::<String>()? {
                if key == *wanted {
                    return entries.next_value_seed(FailAt(rest));
                }
                entries.next_value::<IgnoredAny>()?;
            }
        }
        Err(de::Error::custom("here"))
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        if let [Segment::Index(wanted), rest @ ..] = self.0 {
            for _ in 0..*wanted {
                items.next_element::<IgnoredAny>()?;
            }
            items.next_element_seed(FailAt(rest))?;
        }
        Err(de::Error::custom("here"))
    }
}
