//! Finds a value's offset in a TOML or JSON text, given its path.

use std::collections::BTreeMap;
use std::fmt;

use serde::Deserialize;
use serde::de::{self, DeserializeOwned, DeserializeSeed, Deserializer, IgnoredAny};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::json::{is_json, strict_json};

/// One step of the path to a value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Segment {
    Key(&'static str),
    /// The position of an entry in a list or in a table.
    Index(usize),
}

/// Where to point within an entry. In TOML, all but the key are the start of the value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Part {
    Key,
    /// Just before a list or a table. In JSON, any other value is always pointed at by its end.
    Start,
    /// Just inside a list or a table.
    Inside,
    End,
}

/// The offset of the value at each path or, if the text lacks it, of its nearest parent.
/// The text is parsed once for them all.
pub(crate) fn offsets(text: &str, paths: &[Option<Vec<Segment>>]) -> Vec<Option<usize>> {
    let paths = paths.iter().map(Option::as_deref);
    if is_json(text) {
        let (json, mut lists) = (strict_json(text), BTreeMap::new());
        paths.map(|path| in_section(&json, &mut lists, path?)).collect()
    } else {
        let top = parse_toml(text);
        paths.map(|path| Some(in_toml(top.as_ref()?, path?, Part::Inside))).collect()
    }
}

pub(super) fn offset(text: &str, is_json: bool, path: &[Segment], part: Part) -> Option<usize> {
    if is_json {
        in_json(&strict_json(text), path, part)
    } else {
        Some(in_toml(&parse_toml(text)?, path, part))
    }
}

pub(super) fn offset_of(json: &str, error: &serde_json::Error) -> usize {
    let lines = json.split_inclusive('\n').take(error.line().saturating_sub(1));
    lines.map(str::len).sum::<usize>() + error.column().saturating_sub(1)
}

fn parse_toml(text: &str) -> Option<Spanned<DeValue<'_>>> {
    let top = DeTable::parse(text).ok()?;
    Some(Spanned::new(top.span(), DeValue::Table(top.into_inner())))
}

fn in_toml(value: &Spanned<DeValue>, path: &[Segment], part: Part) -> usize {
    let inner = match (value.get_ref(), path) {
        (DeValue::Table(entries), [Segment::Key(key), ..]) => entries.get(*key),
        (DeValue::Table(entries), [Segment::Index(index), rest @ ..]) => {
            match entries.iter().nth(*index) {
                Some((key, _)) if rest.is_empty() && part == Part::Key => return key.span().start,
                entry => entry.map(|(_, value)| value),
            }
        }
        (DeValue::Array(items), [Segment::Index(index), ..]) => items.get(*index),
        _ => None,
    };
    inner.map_or(value.span().start, |inner| in_toml(inner, &path[1..], part))
}

/// serde_json gives the position of an error but not of a value, so it is made to fail on the value.
fn in_json(json: &str, path: &[Segment], part: Part) -> Option<usize> {
    let mut parser = serde_json::Deserializer::from_str(json);
    Some(offset_of(json, &FailAt(path, part).deserialize(&mut parser).err()?))
}

/// Like [`in_json`], but parses only one entry of a section. `lists` caches where entries start.
fn in_section(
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
    Some(start + in_json(&json[start..], path, Part::Inside)?)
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

/// Reads the next key or value, moves `at` past it, and returns it with its offset.
fn next<T: DeserializeOwned>(json: &str, at: &mut usize) -> Option<(usize, T)> {
    let start = *at + json[*at..].find(|it: char| !it.is_whitespace() && !",:".contains(it))?;
    let mut values = serde_json::Deserializer::from_str(&json[start..]).into_iter();
    let value = values.next()?.ok()?;
    *at = start + values.byte_offset();
    Some((start, value))
}

/// Fails at the end of a path, or at the last value on it that the text has.
#[derive(Clone, Copy)]
struct FailAt<'a>(&'a [Segment], Part);

impl<'de> DeserializeSeed<'de> for FailAt<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        match self {
            // Asked for a scalar, the parser fails before it enters a list or a table.
            FailAt([], Part::Start) => deserializer.deserialize_bool(self),
            _ => deserializer.deserialize_any(self),
        }
    }
}

impl<'de> de::Visitor<'de> for FailAt<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("nothing")
    }

    fn visit_map<A: de::MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        match self {
            FailAt([wanted, rest @ ..], part) => {
                for index in 0.. {
                    let Some(key) = entries.next_key::<String>()? else { break };
                    let is_wanted = match *wanted {
                        Segment::Key(wanted) => wanted == key,
                        Segment::Index(wanted) => wanted == index,
                    };
                    match is_wanted {
                        true if rest.is_empty() && part == Part::Key => break,
                        true => return entries.next_value_seed(FailAt(rest, part)),
                        false => entries.next_value::<IgnoredAny>()?,
                    };
                }
            }
            FailAt([], Part::End) => {
                IgnoredAny::deserialize(de::value::MapAccessDeserializer::new(entries))?;
            }
            _ => {}
        }
        Err(de::Error::custom("here"))
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        match self {
            FailAt([Segment::Index(wanted), rest @ ..], part) => {
                for _ in 0..*wanted {
                    items.next_element::<IgnoredAny>()?;
                }
                items.next_element_seed(FailAt(rest, part))?;
            }
            FailAt([], Part::End) => while items.next_element::<IgnoredAny>()?.is_some() {},
            _ => {}
        }
        Err(de::Error::custom("here"))
    }
}
