//! Reads any type from a [`Tree`]. Its errors are values, with the path to what they are about.

use std::borrow::Cow;
use std::fmt;

use hopscope_broker::amqp::ValueError;
use serde::de::value::{MapAccessDeserializer, StrDeserializer};
use serde::de::{self, DeserializeSeed, Deserializer, Unexpected, Visitor};

use super::error::{Expected, Hint, ReadError};
use super::locate::{Part, Segment};
use super::tree::Tree;

/// Boxed, as every derived `Deserialize` passes it along.
#[derive(Debug)]
pub(super) struct SerdeError(pub Box<Mismatch>);

#[derive(Debug)]
pub(super) struct Mismatch {
    pub cause: ReadError,
    /// The path to the value, innermost segment first.
    pub path: Vec<Segment>,
    pub part: Part,
}

type Read<T> = Result<T, SerdeError>;

impl SerdeError {
    fn new(cause: ReadError) -> SerdeError {
        let part = match cause {
            ReadError::WrongType { .. } | ReadError::TableForList => Part::Start,
            _ => Part::End,
        };
        SerdeError(Box::new(Mismatch { cause, path: Vec::new(), part }))
    }

    fn inside(mut self, index: usize) -> SerdeError {
        self.0.path.push(Segment::Index(index));
        self
    }

    fn at_key(mut self, index: usize) -> SerdeError {
        self.0.part = Part::Key;
        self.inside(index)
    }
}

/// serde requires this. Users see the cause through Fluent.
impl fmt::Display for SerdeError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("the value does not fit its type")
    }
}

impl std::error::Error for SerdeError {}

impl de::Error for SerdeError {
    fn custom<T: fmt::Display>(message: T) -> SerdeError {
        SerdeError::new(ReadError::from_serde(&message))
    }

    fn invalid_type(found: Unexpected, visitor: &dyn de::Expected) -> SerdeError {
        let expected = Expected::by(visitor).unwrap_or(Expected::Other);
        SerdeError::new(ReadError::WrongType { found: found.into(), expected })
    }

    fn invalid_value(found: Unexpected, visitor: &dyn de::Expected) -> SerdeError {
        let expected = Expected::by(visitor).unwrap_or(Expected::Other);
        SerdeError::new(ReadError::WrongValue { found: found.into(), expected })
    }

    fn invalid_length(length: usize, _: &dyn de::Expected) -> SerdeError {
        SerdeError::new(ReadError::WrongLength { length, expected: Expected::Other })
    }

    fn unknown_variant(value: &str, known: &'static [&'static str]) -> SerdeError {
        let hint = Hint::nearest_or_all(value, known);
        SerdeError::new(ReadError::UnknownValue { value: value.into(), hint })
    }

    fn unknown_field(key: &str, known: &'static [&'static str]) -> SerdeError {
        let hint = Hint::nearest_or_all(key, known);
        SerdeError::new(ReadError::UnknownKey { key: key.into(), hint })
    }

    fn missing_field(key: &'static str) -> SerdeError {
        SerdeError::new(ReadError::MissingKey { key })
    }

    fn duplicate_field(key: &'static str) -> SerdeError {
        SerdeError::new(ReadError::DuplicateKey { key: key.into() })
    }
}

impl Tree<'_> {
    /// The error for a value that `visitor` cannot take. `usual` is what serde's own visitors expect.
    fn mismatch(&self, visitor: &dyn de::Expected, usual: Expected) -> SerdeError {
        let expected = Expected::by(visitor).unwrap_or(usual);
        let found = match self {
            Tree::Date => return SerdeError::new(ValueError::UnquotedDate.into()),
            Tree::HugeNumber => return SerdeError::new(ValueError::NumberTooLarge.into()),
            Tree::Table(_) if expected == Expected::List => {
                return SerdeError::new(ReadError::TableForList);
            }
            Tree::Null => Unexpected::Unit,
            Tree::Flag(flag) => Unexpected::Bool(*flag),
            Tree::Signed(number) => Unexpected::Signed(*number),
            Tree::Unsigned(number) => Unexpected::Unsigned(*number),
            Tree::Float(number) => Unexpected::Float(*number),
            Tree::Text(text) => Unexpected::Str(text),
            Tree::List(_) => Unexpected::Seq,
            Tree::Table(_) => Unexpected::Map,
        };
        SerdeError::new(ReadError::WrongType { found: found.into(), expected })
    }

    fn integer<'de, V: Visitor<'de>>(&self, visitor: V, expected: Expected) -> Read<V::Value> {
        let read = match self {
            Tree::Signed(number) => visitor.visit_i64(*number),
            Tree::Unsigned(number) => visitor.visit_u64(*number),
            _ => return Err(self.mismatch(&visitor, expected)),
        };
        read.map_err(|error| out_of_range(error, expected))
    }
}

/// serde's visitors describe an integer's range in English only, so this supplies it.
fn out_of_range(mut error: SerdeError, range: Expected) -> SerdeError {
    if let ReadError::WrongValue { expected: expected @ Expected::Other, .. } = &mut error.0.cause {
        *expected = range;
    }
    error
}

macro_rules! integers {
    ($($($method:ident)+ => $expected:expr,)*) => {$($(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
            self.integer(visitor, $expected)
        }
    )+)*};
}

/// Each method calls only those of the visitor that its type needs, which keeps the wasm small.
impl<'de> Deserializer<'de> for &Tree<'_> {
    type Error = SerdeError;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        match self {
            Tree::Null => visitor.visit_unit(),
            Tree::Flag(flag) => visitor.visit_bool(*flag),
            Tree::Signed(number) => visitor.visit_i64(*number),
            Tree::Unsigned(number) => visitor.visit_u64(*number),
            Tree::Float(number) => visitor.visit_f64(*number),
            Tree::Text(text) => visitor.visit_str(text),
            Tree::List(_) => self.deserialize_seq(visitor),
            Tree::Table(_) => self.deserialize_map(visitor),
            Tree::Date | Tree::HugeNumber => Err(self.mismatch(&visitor, Expected::Other)),
        }
    }

    integers! {
        deserialize_u8 => Expected::IntegerUpTo { most: u8::MAX.into() },
        deserialize_u16 => Expected::IntegerUpTo { most: u16::MAX.into() },
        deserialize_u32 => Expected::IntegerUpTo { most: u32::MAX },
        deserialize_u64 => Expected::NotNegative,
        deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64 => Expected::Integer,
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        match self {
            Tree::Float(number) => visitor.visit_f64(*number),
            _ => self.integer(visitor, Expected::Number),
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        let Tree::Flag(flag) = self else { return Err(self.mismatch(&visitor, Expected::Flag)) };
        visitor.visit_bool(*flag)
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        let Tree::Text(text) = self else { return Err(self.mismatch(&visitor, Expected::Text)) };
        visitor.visit_str(text)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        self.deserialize_str(visitor)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        if matches!(self, Tree::Null) { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Read<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        let Tree::List(items) = self else { return Err(self.mismatch(&visitor, Expected::List)) };
        visitor.visit_seq(ListAccess { items, taken: 0 })
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Read<V::Value> {
        let expected = Expected::ListOf { length };
        match self {
            Tree::List(items) if items.len() == length => self.deserialize_seq(visitor),
            Tree::List(items) => {
                Err(SerdeError::new(ReadError::WrongLength { length: items.len(), expected }))
            }
            _ => Err(self.mismatch(&visitor, expected)),
        }
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        let Tree::Table(entries) = self else {
            return Err(self.mismatch(&visitor, Expected::Table));
        };
        let mut access = TableAccess { entries, taken: 0 };
        visitor.visit_map(&mut access).map_err(|error| access.point_at_duplicate(error))
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Read<V::Value> {
        match self {
            // Erlang and PHP write an empty table as an empty list.
            Tree::List(items) if items.is_empty() => {
                Tree::Table(Vec::new()).deserialize_map(visitor)
            }
            _ => self.deserialize_map(visitor),
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Read<V::Value> {
        match self {
            Tree::Text(text) => visitor.visit_enum(StrDeserializer::new(text)),
            Tree::Table(entries) if entries.len() == 1 => {
                visitor.visit_enum(MapAccessDeserializer::new(TableAccess { entries, taken: 0 }))
            }
            _ => Err(self.mismatch(&visitor, Expected::OneOf { known: variants.to_vec() })),
        }
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_unit()
    }

    serde::forward_to_deserialize_any! {
        f32 char bytes byte_buf unit unit_struct tuple_struct identifier
    }
}

struct ListAccess<'a> {
    items: &'a [Tree<'a>],
    taken: usize,
}

impl<'de> de::SeqAccess<'de> for ListAccess<'_> {
    type Error = SerdeError;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Read<Option<S::Value>> {
        let Some(item) = self.items.get(self.taken) else { return Ok(None) };
        self.taken += 1;
        seed.deserialize(item).map(Some).map_err(|error| error.inside(self.taken - 1))
    }

    fn size_hint(&self) -> Option<usize> {
        Some(self.items.len() - self.taken)
    }
}

struct TableAccess<'a> {
    entries: &'a [(Cow<'a, str>, Tree<'a>)],
    taken: usize,
}

impl TableAccess<'_> {
    /// A struct reports a duplicate field just after it has read the key.
    fn point_at_duplicate(&self, error: SerdeError) -> SerdeError {
        match error.0.cause {
            ReadError::DuplicateKey { .. } if error.0.path.is_empty() => {
                error.at_key(self.taken - 1)
            }
            _ => error,
        }
    }
}

impl<'de> de::MapAccess<'de> for TableAccess<'_> {
    type Error = SerdeError;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Read<Option<S::Value>> {
        let Some((key, _)) = self.entries.get(self.taken) else { return Ok(None) };
        self.taken += 1;
        let read: Read<_> = seed.deserialize(StrDeserializer::new(key));
        read.map(Some).map_err(|error| error.at_key(self.taken - 1))
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Read<S::Value> {
        let index = self.taken - 1;
        seed.deserialize(&self.entries[index].1).map_err(|error| error.inside(index))
    }
}
