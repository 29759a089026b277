//! The regular expressions of policies and permissions. Matching takes linear time.

use std::fmt;
use std::rc::Rc;
use std::str::FromStr;

use regex_lite::{Regex, RegexBuilder};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

const MAX_COMPILED_BYTES: usize = 1 << 20;
const LOOKAHEAD: &str = "^(?!";
const UNUSABLE: &str = "is not a usable regular expression";
/// How `regex_lite` speaks of a feature that it lacks, as opposed to a mistake.
const BEYOND_THIS_ENGINE: [&str; 3] = ["not supported", "unrecognized", "size limit"];
/// Files spell a pattern that is only kept `{ not_simulated = "…" }`.
const KEPT: &str = "not_simulated";

#[derive(Clone, Debug)]
pub struct Pattern(Rc<Compiled>);

#[derive(Debug)]
struct Compiled {
    text: String,
    /// Nothing if it needs more than this engine has. It then matches no name.
    wanted: Option<Regex>,
    /// From a leading negative lookahead, the one lookaround that real policies use.
    unwanted: Option<Regex>,
}

impl Pattern {
    pub fn everything() -> Pattern {
        ".*".parse().expect("a valid pattern")
    }

    /// Like parsing, but it also keeps what only RabbitMQ's engine can evaluate.
    pub fn kept(text: &str) -> Result<Pattern, String> {
        text.parse().or_else(|why: String| {
            let complaint = why.rsplit(UNUSABLE).next().unwrap_or_default();
            let is_beyond_us = BEYOND_THIS_ENGINE.iter().any(|words| complaint.contains(words));
            let compiled = Compiled { text: text.into(), wanted: None, unwanted: None };
            is_beyond_us.then(|| Pattern(compiled.into())).ok_or(why)
        })
    }

    /// As a scenario spells it, so that one that is only kept can be read again.
    pub fn save<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.is_simulated() {
            self.serialize(serializer)
        } else {
            serializer.collect_map([(KEPT, self)])
        }
    }

    pub fn is_simulated(&self) -> bool {
        self.0.wanted.is_some()
    }

    /// Like RabbitMQ, finds the pattern anywhere in the name unless it is anchored.
    pub fn matches(&self, name: &str) -> bool {
        let finds = |regex: &Option<Regex>| regex.as_ref().is_some_and(|it| it.is_match(name));
        finds(&self.0.wanted) && !finds(&self.0.unwanted)
    }

    pub fn is_empty(&self) -> bool {
        self.0.text.is_empty()
    }
}

impl FromStr for Pattern {
    type Err = String;

    fn from_str(text: &str) -> Result<Pattern, String> {
        let compile = |source: &str| {
            RegexBuilder::new(source).size_limit(MAX_COMPILED_BYTES).build().map_err(|error| {
                let hint = if error.to_string().contains("look-around") {
                    "; the only lookaround that Hopscope simulates is a leading ^(?!…)"
                } else {
                    ""
                };
                format!("\"{text}\" {UNUSABLE}: {error}{hint}")
            })
        };
        let (wanted, unwanted) = match split_lookahead(text) {
            Some((inner, rest)) => {
                (compile(&format!("^{rest}"))?, Some(compile(&format!("^(?:{inner})"))?))
            }
            None => (compile(text)?, None),
        };
        Ok(Pattern(Rc::new(Compiled { text: text.into(), wanted: Some(wanted), unwanted })))
    }
}

/// `^(?!inner)rest` as its two parts, unless an alternative in `rest` escapes the lookahead.
fn split_lookahead(text: &str) -> Option<(&str, &str)> {
    let body = text.strip_prefix(LOOKAHEAD)?;
    let (mut depth, mut in_class, mut escaped, mut end) = (1, false, false, None);
    for (index, character) in body.char_indices() {
        match character {
            _ if escaped => escaped = false,
            '\\' => escaped = true,
            '[' | ']' => in_class = character == '[',
            _ if in_class => {}
            '(' => depth += 1,
            ')' => depth -= 1,
            '|' if depth == 0 => return None,
            _ => {}
        }
        if depth == 0 {
            end.get_or_insert(index);
        }
    }
    end.map(|end| (&body[..end], &body[end + 1..]))
}

impl PartialEq for Pattern {
    fn eq(&self, other: &Pattern) -> bool {
        self.0.text == other.0.text
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.text)
    }
}

impl Serialize for Pattern {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Pattern {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Pattern, D::Error> {
        deserializer.deserialize_any(PatternVisitor)
    }
}

struct PatternVisitor;

impl<'de> de::Visitor<'de> for PatternVisitor {
    type Value = Pattern;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a regular expression")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Pattern, E> {
        text.parse().map_err(E::custom)
    }

    fn visit_map<A: de::MapAccess<'de>>(self, mut entries: A) -> Result<Pattern, A::Error> {
        match (entries.next_entry::<String, String>()?, entries.next_key::<String>()?) {
            (Some((key, text)), None) if key == KEPT => {
                Pattern::kept(&text).map_err(de::Error::custom)
            }
            _ => Err(de::Error::invalid_type(de::Unexpected::Map, &self)),
        }
    }
}
