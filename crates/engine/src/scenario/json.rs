//! JSON as people write it: with comments and trailing commas, and with a key twice by mistake.

use std::collections::BTreeSet;
use std::fmt;

use serde::de::{self, Deserialize, Deserializer};

use hopscope_broker::amqp::Name;

/// TOML cannot begin like this, even after its comments.
pub fn is_json(text: &str) -> bool {
    let mut lines = text.lines().map(str::trim_start);
    let first = lines.find(|line| !line.is_empty() && !line.starts_with('#'));
    first.is_some_and(|line| ["{", "//", "/*"].iter().any(|start| line.starts_with(start)))
}

/// Comments and trailing commas become spaces, so every value keeps its place.
pub fn strict_json(text: &str) -> String {
    let mut bytes = text.as_bytes().to_vec();
    // At a stray slash it stops, having blanked it. The parser must find the slash.
    if json_strip_comments::strip_slice(&mut bytes).is_err() {
        let last_blanked = bytes.iter().zip(text.bytes()).rposition(|(new, old)| *new != old);
        last_blanked.into_iter().for_each(|at| bytes[at] = text.as_bytes()[at]);
    }
    text.match_indices('\n').for_each(|(at, _)| bytes[at] = b'\n');
    String::from_utf8(bytes).unwrap_or_else(|_| text.to_owned())
}

/// Fails at a fault of syntax or, as a data error, at a key that its table has already. Of two such
/// entries, a parser would drop the first without a word.
pub fn check_keys(json: &str) -> serde_json::Result<()> {
    serde_json::from_str::<UniqueKeys>(json).map(drop)
}

struct UniqueKeys;

impl<'de> Deserialize<'de> for UniqueKeys {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<UniqueKeys, D::Error> {
        deserializer.deserialize_any(UniqueKeys)
    }
}

macro_rules! accept {
    ($($method:ident($($type:ty)?),)*) => {$(
        fn $method<E>(self $(, _: $type)?) -> Result<UniqueKeys, E> {
            Ok(self)
        }
    )*};
}

impl<'de> de::Visitor<'de> for UniqueKeys {
    type Value = UniqueKeys;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any value")
    }

    accept! { visit_unit(), visit_bool(bool), visit_i64(i64), visit_u64(u64), visit_f64(f64), visit_str(&str), }

    fn visit_seq<A: de::SeqAccess<'de>>(self, mut items: A) -> Result<UniqueKeys, A::Error> {
        while items.next_element::<UniqueKeys>()?.is_some() {}
        Ok(self)
    }

    fn visit_map<A: de::MapAccess<'de>>(self, mut entries: A) -> Result<UniqueKeys, A::Error> {
        let mut seen = BTreeSet::new();
        while let Some(key) = entries.next_key::<Name>()? {
            if !seen.insert(key.clone()) {
                return Err(de::Error::custom(format!("duplicate key `{key}`")));
            }
            entries.next_value::<UniqueKeys>()?;
        }
        Ok(self)
    }
}
