//! The regular expressions of policies and permissions. Matching takes linear time.

use std::fmt;
use std::rc::Rc;
use std::str::FromStr;

use crate::snapshot::{Reader, Snapshot, Writer, malformed};
use crate::wording::{ExpectedValue, ForSerde};
use regex_lite::{Regex, RegexBuilder};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

const MAX_COMPILED_BYTES: usize = 1 << 20;
const LOOKAHEAD: &str = "^(?!";
/// Phrases by which `regex_lite` reports a feature that it lacks, as opposed to a mistake.
const UNSUPPORTED_PHRASES: [&str; 3] = ["not supported", "unrecognized", "size limit"];
/// A file writes a pattern that Hopscope cannot evaluate as `{ not_simulated = "…" }`.
const NOT_SIMULATED_KEY: &str = "not_simulated";

crate::error_enum! {
    /// Why a text is not a usable pattern. `detail` is in the words of the regular expression
    /// library.
    pub enum PatternError {
        Invalid { text: String, detail: String } = "error-invalid-pattern",
        /// RabbitMQ may accept the pattern, but Hopscope cannot evaluate it.
        Unsupported { text: String, detail: String } = "error-unsupported-pattern",
        /// Like `Unsupported`, because of a lookaround.
        Lookaround { text: String, detail: String } = "error-lookaround-in-pattern",
    }
}

impl PatternError {
    /// `regex_lite`'s error is only a message, so its kind has to be told from its words.
    fn new(text: &str, error: &regex_lite::Error) -> PatternError {
        let (text, detail) = (text.to_owned(), error.to_string());
        if detail.contains("look-around") {
            PatternError::Lookaround { text, detail }
        } else if UNSUPPORTED_PHRASES.iter().any(|words| detail.contains(words)) {
            PatternError::Unsupported { text, detail }
        } else {
            PatternError::Invalid { text, detail }
        }
    }
}

/// A regular expression that selects names.
#[derive(Clone, Debug, Snapshot)]
pub struct Pattern(Rc<Compiled>);

#[derive(Clone, Debug, Default)]
struct Compiled {
    text: String,
    /// How every matching name begins. It rules most names out far sooner than the expression does.
    prefix: String,
    /// What every matching name contains, which does the same for a pattern that may match anywhere.
    infix: String,
    /// `None` if `regex_lite` cannot compile the pattern, which then matches no name.
    wanted: Option<Regex>,
    /// The content of a leading negative lookahead, the one lookaround that real policies use.
    unwanted: Option<Regex>,
}

impl Pattern {
    pub fn everything() -> Pattern {
        ".*".parse().expect("a valid pattern")
    }

    /// Like `parse`, but a pattern that only RabbitMQ can evaluate is kept. It matches no name.
    pub fn parse_or_keep(text: &str) -> Result<Pattern, PatternError> {
        match text.parse() {
            Err(PatternError::Unsupported { .. } | PatternError::Lookaround { .. }) => {
                Ok(Pattern(Rc::new(Compiled { text: text.into(), ..Compiled::default() })))
            }
            parsed => parsed,
        }
    }

    /// Writes the pattern for a scenario file. One that is not simulated is marked, so it can be
    /// read again.
    pub fn save<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.is_simulated() {
            self.serialize(serializer)
        } else {
            serializer.collect_map([(NOT_SIMULATED_KEY, self)])
        }
    }

    pub fn is_simulated(&self) -> bool {
        self.0.wanted.is_some()
    }

    /// Like RabbitMQ, finds the pattern anywhere in the name unless it is anchored.
    pub fn matches(&self, name: &str) -> bool {
        let finds = |regex: &Option<Regex>| regex.as_ref().is_some_and(|it| it.is_match(name));
        name.starts_with(&self.0.prefix)
            && name.contains(&self.0.infix)
            && finds(&self.0.wanted)
            && !finds(&self.0.unwanted)
    }

    /// How every matching name begins.
    pub(crate) fn prefix(&self) -> &str {
        &self.0.prefix
    }

    pub fn is_empty(&self) -> bool {
        self.0.text.is_empty()
    }
}

impl FromStr for Pattern {
    type Err = PatternError;

    fn from_str(text: &str) -> Result<Pattern, PatternError> {
        let compile = |source: &str| {
            let built = RegexBuilder::new(source).size_limit(MAX_COMPILED_BYTES).build();
            built.map_err(|error| PatternError::new(text, &error))
        };
        let (wanted, unwanted) = match split_lookahead(text) {
            Some((inner, rest)) => {
                (compile(&format!("^{rest}"))?, Some(compile(&format!("^(?:{inner})"))?))
            }
            None => (compile(text)?, None),
        };
        Ok(Pattern(Rc::new(Compiled {
            text: text.into(),
            prefix: literal_after(text, "^"),
            infix: ["^.*", ".*", ""].map(|start| literal_after(text, start)).concat(),
            wanted: Some(wanted),
            unwanted,
        })))
    }
}

/// The plain characters after this start, if the pattern has that start and no alternatives.
fn literal_after(text: &str, start: &str) -> String {
    let mut rest =
        text.strip_prefix(start).filter(|_| !text.contains('|')).unwrap_or_default().chars();
    let mut literal = String::new();
    loop {
        match rest.next() {
            Some(plain) if plain.is_alphanumeric() || "-_:/".contains(plain) => literal.push(plain),
            Some('\\') => match rest.next() {
                Some(plain @ ('.' | '-')) => literal.push(plain),
                _ => return literal,
            },
            // The last character may be optional, also by a `?` after a group of flags.
            Some('?' | '*' | '{' | '+' | '(') => {
                literal.pop();
                return literal;
            }
            _ => return literal,
        }
    }
}

/// Splits `^(?!inner)rest` into its two parts. `None` if `rest` has an alternative at its top
/// level, to which the lookahead would not apply.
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

impl Snapshot for Compiled {
    fn write_to(&self, to: &mut Writer) {
        to.write(&self.text);
    }

    fn read_from(from: &mut Reader) -> Self {
        Rc::unwrap_or_clone(Pattern::parse_or_keep(from.text()).unwrap_or_else(|_| malformed()).0)
    }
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
        write!(f, "{}", ForSerde(ExpectedValue::Pattern))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Pattern, E> {
        text.parse().map_err(|error: PatternError| E::custom(ForSerde(error)))
    }

    fn visit_map<A: de::MapAccess<'de>>(self, mut entries: A) -> Result<Pattern, A::Error> {
        match (entries.next_entry::<String, String>()?, entries.next_key::<String>()?) {
            (Some((key, text)), None) if key == NOT_SIMULATED_KEY => {
                Pattern::parse_or_keep(&text).map_err(|error| de::Error::custom(ForSerde(error)))
            }
            _ => Err(de::Error::invalid_type(de::Unexpected::Map, &self)),
        }
    }
}

crate::wording::standard_errors!(PatternError);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_prefix_and_the_infix_rule_out_no_name_that_matches() {
        let parts =
            ["", "a", "b", "é", ".", "\\.", "\\d", "?", "*", "+", "{0}", "|", "(?i)", "(a)", "$"];
        let mut texts = Vec::from(["^", "^.*", ".*", ""].map(String::from));
        for _ in 0..3 {
            texts =
                texts.iter().flat_map(|text| parts.map(|part| format!("{text}{part}"))).collect();
        }
        for (text, pattern) in texts.iter().filter_map(|it| Some((it, it.parse::<Pattern>().ok()?)))
        {
            let regex = Regex::new(text).unwrap();
            for name in ["", "a", "A", "b", "é", "aa", "aA", "ab", "ba", "a.", "a1", ".a", "aab"] {
                assert_eq!(pattern.matches(name), regex.is_match(name), "{text} on {name}");
            }
        }
        assert_eq!(literal_after(r"^orders\.eu-1s?\.", "^"), "orders.eu-1");
        assert_eq!(r".*\.dead$".parse::<Pattern>().unwrap().0.infix, ".dead");
    }
}
