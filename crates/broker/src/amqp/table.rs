//! Field tables: headers, and the arguments of exchanges, queues and bindings.

use std::fmt;
use std::rc::Rc;

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::Name;
use super::ValueError;
use crate::wording::{ExpectedValue, ForSerde};

/// A field table. It keeps the order of its entries, although `==` ignores that order.
pub type Table = indexmap::IndexMap<Name, Value>;

/// A value of one of AMQP's field types. The first seven variants are all that a file can spell.
///
/// There is no unsigned 64-bit integer, because RabbitMQ reads that field type as signed.
#[derive(Clone, Debug, PartialEq, Snapshot)]
pub enum Value {
    Void,
    Bool(bool),
    /// A signed integer of 32 bits or, if it does not fit in those, of 64.
    Int(i64),
    /// A 64-bit float.
    Float(f64),
    /// A long string that is UTF-8.
    Text(Name),
    List(Vec<Value>),
    Table(Table),
    I8(i8),
    U8(u8),
    I16(i16),
    U16(u16),
    U32(u32),
    /// A signed 64-bit integer that would fit in 32 bits. See [`Value::long`].
    SmallLong(i32),
    F32(f32),
    /// `digits` divided by ten to the power of `scale`.
    Decimal {
        scale: u8,
        digits: u32,
    },
    /// Seconds since 1970.
    Timestamp(u64),
    /// A long string that is not UTF-8. See [`Value::long_string`].
    RawText(Rc<[u8]>),
    ByteArray(Rc<[u8]>),
}

/// TOML has no null, so files spell a void value `{ "$type" = "void" }`.
const VOID_ENTRY: (&str, &str) = ("$type", "void");

impl Value {
    /// A signed 64-bit integer, however small it is.
    pub fn long(number: i64) -> Value {
        i32::try_from(number).map_or(Value::Int(number), Value::SmallLong)
    }

    pub fn long_string(bytes: &[u8]) -> Value {
        str::from_utf8(bytes).map_or_else(|_| Value::RawText(bytes.into()), Value::from)
    }

    /// The value of an integer of any width. `None` for other types, including timestamps and
    /// decimals.
    pub fn as_int(&self) -> Option<i64> {
        Some(match *self {
            Value::Int(number) => number,
            Value::I8(number) => number.into(),
            Value::U8(number) => number.into(),
            Value::I16(number) => number.into(),
            Value::U16(number) => number.into(),
            Value::U32(number) => number.into(),
            Value::SmallLong(number) => number.into(),
            _ => return None,
        })
    }

    /// A float of either width.
    pub fn as_float(&self) -> Option<f64> {
        match *self {
            Value::Float(number) => Some(number),
            Value::F32(number) => Some(number.into()),
            _ => None,
        }
    }

    /// The bytes of a long string or a byte array.
    pub fn as_bytes(&self) -> Option<&[u8]> {
        match self {
            Value::Text(text) => Some(text.as_bytes()),
            Value::RawText(bytes) | Value::ByteArray(bytes) => Some(bytes),
            _ => None,
        }
    }

    /// The text of a long string, with U+FFFD in place of bytes that are not UTF-8.
    pub fn to_text_lossy(&self) -> Option<Name> {
        match self {
            Value::RawText(bytes) => Some(String::from_utf8_lossy(bytes).as_ref().into()),
            _ => self.as_text().cloned(),
        }
    }

    /// The value as it is displayed, but a text has no quotes.
    pub fn unquoted(&self) -> String {
        self.as_text().map_or_else(|| self.to_string(), |text| text.to_string())
    }

    /// The nearest value that a file can spell. A list or a table is left as it is.
    pub fn to_plain(&self) -> Value {
        match self {
            Value::F32(number) => Value::Float((*number).into()),
            Value::Decimal { scale, digits } => {
                Value::Float(f64::from(*digits) / 10f64.powi((*scale).into()))
            }
            Value::Timestamp(seconds) => Value::Int((*seconds).try_into().unwrap_or(i64::MAX)),
            Value::RawText(bytes) | Value::ByteArray(bytes) => {
                String::from_utf8_lossy(bytes).as_ref().into()
            }
            other => other.as_int().map_or_else(|| other.clone(), Value::Int),
        }
    }

    /// The same value, with every table in it sorted by key.
    pub(crate) fn sorted(self) -> Value {
        match self {
            Value::List(items) => Value::List(items.into_iter().map(Value::sorted).collect()),
            Value::Table(table) => {
                let mut entries: Vec<_> = table.into_iter().collect();
                entries.sort_by(|a, b| (*a.0).cmp(&b.0));
                Value::Table(entries.into_iter().map(|(key, item)| (key, item.sorted())).collect())
            }
            other => other,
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
            Value::Int(_) | Value::SmallLong(_) => "long",
            Value::Float(_) => "double",
            Value::Text(_) | Value::RawText(_) => "longstr",
            Value::List(_) => "array",
            Value::Table(_) => "table",
            Value::I8(_) => "byte",
            Value::U8(_) => "unsignedbyte",
            Value::I16(_) => "short",
            Value::U16(_) => "unsignedshort",
            Value::U32(_) => "unsignedint",
            Value::F32(_) => "float",
            Value::Decimal { .. } => "decimal",
            Value::Timestamp(_) => "timestamp",
            Value::ByteArray(_) => "binary",
        }
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Value {
        Value::Text(text.into())
    }
}

/// Writes the value as JSON, so that the number 1 and the text "1" look different.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Value::Void => f.write_str("null"),
            _ => f.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?),
        }
    }
}

/// Writes the form that files and reports use, which has no widths. `typed.rs` has a lossless form.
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
            typed => typed.to_plain().serialize(serializer),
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
