//! Field tables: headers, and the arguments of exchanges, queues and bindings.

use std::fmt;

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::Name;
use super::ValueError;
use crate::wording::{ExpectedValue, ForSerde};

/// It keeps the order of its entries, but two tables are equal whatever their order.
pub type Table = indexmap::IndexMap<Name, Value>;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Void,
    Bool(bool),
    Int(i64),
    Float(f64),
    Text(Name),
    List(Vec<Value>),
    Table(Table),
}

/// TOML has no null, so files spell a void value `{ "$type" = "void" }`.
const VOID_ENTRY: (&str, &str) = ("$type", "void");

impl Value {
    pub fn as_int(&self) -> Option<i64> {
        match self {
            Value::Int(number) => Some(*number),
            _ => None,
        }
    }

    pub fn as_text(&self) -> Option<&Name> {
        match self {
            Value::Text(text) => Some(text),
            _ => None,
        }
    }

    pub fn text_list<'a>(items: impl IntoIterator<Item = &'a Name>) -> Value {
        Value::List(items.into_iter().cloned().map(Value::Text).collect())
    }

    /// The type's name in RabbitMQ's error texts.
    pub fn type_name(&self) -> &'static str {
        match self {
            Value::Void => "void",
            Value::Bool(_) => "bool",
            Value::Int(number) if i32::try_from(*number).is_ok() => "signedint",
            Value::Int(_) => "long",
            Value::Float(_) => "double",
            Value::Text(_) => "longstr",
            Value::List(_) => "array",
            Value::Table(_) => "table",
        }
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Value {
        Value::Text(text.into())
    }
}

/// As JSON writes it, so that the number 1 and the text "1" look different.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Value::Void => f.write_str("null"),
            _ => f.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?),
        }
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Value::Void => serializer.collect_map([VOID_ENTRY]),
            Value::Bool(flag) => flag.serialize(serializer),
            Value::Int(number) => number.serialize(serializer),
            Value::Float(number) => number.serialize(serializer),
            Value::Text(text) => text.serialize(serializer),
            Value::List(items) => items.serialize(serializer),
            Value::Table(table) => table.serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Value, D::Error> {
        deserializer.deserialize_any(ValueVisitor)
    }
}

struct ValueVisitor;

impl<'de> de::Visitor<'de> for ValueVisitor {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", ForSerde(ExpectedValue::TableValue))
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Void)
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Value, E> {
        Ok(Value::Bool(flag))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Value, E> {
        Ok(Value::Int(number))
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Value, E> {
        i64::try_from(number)
            .map(Value::Int)
            .map_err(|_| E::custom(ForSerde(ValueError::NumberTooLarge)))
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<Value, E> {
        let finite = number.is_finite().then_some(Value::Float(number));
        finite.ok_or_else(|| E::custom(ForSerde(ValueError::NotFinite)))
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(text.into())
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, items: A) -> Result<Value, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(items)).map(Value::List)
    }

    fn visit_map<A: de::MapAccess<'de>>(self, entries: A) -> Result<Value, A::Error> {
        let table = Table::deserialize(MapAccessDeserializer::new(entries))?;
        if table.keys().any(|key| key.starts_with("$__toml_private")) {
            return Err(de::Error::custom(ForSerde(ValueError::UnquotedDate)));
        }
        let is_void = table.len() == 1 && table.get(VOID_ENTRY.0) == Some(&VOID_ENTRY.1.into());
        Ok(if is_void { Value::Void } else { Value::Table(table) })
    }
}
