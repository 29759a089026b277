//! A TOML or JSON text, parsed into plain values.

use std::borrow::Cow;
use std::fmt;

use serde::de::{self, Deserialize, Deserializer};
use toml::de::DeValue;

use super::Segment;
use hopscope_broker::collections::OrderedSet;

/// A table keeps its entries as the parser gave them, so an index finds one in the text again.
pub(super) enum Tree<'a> {
    Null,
    Flag(bool),
    Signed(i64),
    Unsigned(u64),
    Float(f64),
    Text(Cow<'a, str>),
    List(Vec<Tree<'a>>),
    Table(Vec<(Cow<'a, str>, Tree<'a>)>),
    /// TOML has these two, but none of our types can hold them.
    Date,
    HugeNumber,
}

impl<'a> Tree<'a> {
    pub(crate) fn of_toml(value: DeValue<'a>) -> Tree<'a> {
        match value {
            DeValue::String(text) => Tree::Text(text),
            DeValue::Boolean(flag) => Tree::Flag(flag),
            DeValue::Integer(number) => {
                let (digits, radix) = (number.as_str(), number.radix());
                (i64::from_str_radix(digits, radix).map(Tree::Signed))
                    .or_else(|_| u64::from_str_radix(digits, radix).map(Tree::Unsigned))
                    .unwrap_or(Tree::HugeNumber)
            }
            DeValue::Float(number) => float(number.as_str()),
            DeValue::Datetime(_) => Tree::Date,
            DeValue::Array(items) => {
                Tree::List(items.into_iter().map(|it| Tree::of_toml(it.into_inner())).collect())
            }
            DeValue::Table(entries) => Tree::Table(Vec::from_iter(
                (entries.into_iter())
                    .map(|(key, value)| (key.into_inner(), Tree::of_toml(value.into_inner()))),
            )),
        }
    }

    /// The first key that its table already has, with the path to it from the inside out.
    pub(crate) fn repeated_key(&self) -> Option<(&str, Vec<Segment>)> {
        let (mut seen, mut index) = (OrderedSet::new(), 0);
        let (key, mut path) = match self {
            Tree::List(items) => items.iter().find_map(|item| {
                index += 1;
                item.repeated_key()
            }),
            Tree::Table(entries) => entries.iter().find_map(|(key, value)| {
                index += 1;
                if seen.insert(key) { value.repeated_key() } else { Some((&**key, Vec::new())) }
            }),
            _ => None,
        }?;
        path.push(Segment::Index(index - 1));
        Some((key, path))
    }
}

fn float(text: &str) -> Tree<'static> {
    match text.parse::<f64>() {
        Ok(number) if !number.is_infinite() || text.ends_with("inf") => Tree::Float(number),
        _ => Tree::HugeNumber,
    }
}

impl<'de> Deserialize<'de> for Tree<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Tree<'de>, D::Error> {
        deserializer.deserialize_any(TreeVisitor)
    }
}

struct TreeVisitor;

macro_rules! scalars {
    ($($method:ident($($value:ident: $type:ty)?) => $tree:expr,)*) => {$(
        fn $method<E>(self $(, $value: $type)?) -> Result<Tree<'de>, E> {
            Ok($tree)
        }
    )*};
}

impl<'de> de::Visitor<'de> for TreeVisitor {
    type Value = Tree<'de>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any value")
    }

    scalars! {
        visit_unit() => Tree::Null,
        visit_bool(flag: bool) => Tree::Flag(flag),
        visit_i64(number: i64) => Tree::Signed(number),
        visit_u64(number: u64) => i64::try_from(number).map_or(Tree::Unsigned(number), Tree::Signed),
        visit_f64(number: f64) => Tree::Float(number),
        visit_str(text: &str) => Tree::Text(text.to_owned().into()),
        visit_borrowed_str(text: &'de str) => Tree::Text(text.into()),
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, mut items: A) -> Result<Tree<'de>, A::Error> {
        let mut list = Vec::new();
        while let Some(item) = items.next_element()? {
            list.push(item);
        }
        Ok(Tree::List(list))
    }

    fn visit_map<A: de::MapAccess<'de>>(self, mut entries: A) -> Result<Tree<'de>, A::Error> {
        let mut table = Vec::new();
        while let Some((Tree::Text(key), value)) = entries.next_entry()? {
            table.push((key, value));
        }
        Ok(Tree::Table(table))
    }
}
