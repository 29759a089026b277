//! The regular expressions of policies and permissions. Matching takes linear time.

use std::fmt;
use std::rc::Rc;
use std::str::FromStr;

use regex_lite::{Regex, RegexBuilder};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::time::Parsed;

const MAX_COMPILED_BYTES: usize = 1 << 20;
const LOOKAHEAD: &str = "^(?!";

#[derive(Clone, Debug)]
pub struct Pattern(Rc<Compiled>);

#[derive(Debug)]
struct Compiled {
    text: String,
    wanted: Regex,
    /// From a leading negative lookahead, the one lookaround that real policies use.
    unwanted: Option<Regex>,
}

impl Pattern {
    pub fn everything() -> Pattern {
        ".*".parse().expect("a valid pattern")
    }

    /// Like RabbitMQ, finds the pattern anywhere in the name unless it is anchored.
    pub fn matches(&self, name: &str) -> bool {
        self.0.wanted.is_match(name) && !self.0.unwanted.as_ref().is_some_and(|r| r.is_match(name))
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
                format!("\"{text}\" is not a usable regular expression: {error}{hint}")
            })
        };
        let (wanted, unwanted) = match split_lookahead(text) {
            Some((inner, rest)) => {
                (compile(&format!("^{rest}"))?, Some(compile(&format!("^(?:{inner})"))?))
            }
            None => (compile(text)?, None),
        };
        Ok(Pattern(Rc::new(Compiled { text: text.into(), wanted, unwanted })))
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
        deserializer.deserialize_str(Parsed::expecting("a regular expression"))
    }
}
