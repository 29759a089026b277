//! The JSON form of a method's tables and body, which loses no type, byte or order.
//!
//! A value is plain JSON where that says its type, and otherwise an object such as `{"$u8": 1}`.
//! `tests/conformance/README.md` lists the forms. Scenario files have only the plain ones.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Body, Name, Table, Value};
use crate::wording::ForSerde;

crate::error_enum! {
    pub(crate) enum TypedValueError {
        NotOfType { tag: Name } = "error-case-not-of-type",
    }
}

/// How to write a table whose keys are not sorted.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum KeyOrder {
    /// As an object, for a writer that keeps the order of keys.
    AsObject,
    /// As `{"$table": [[key, value], …]}`, whose order any JSON library keeps.
    AsPairs,
}

/// Encodes `value` with only the types that JSON has.
pub(crate) fn write(value: &Value, order: KeyOrder) -> Value {
    let tagged = |tag: &str, content| Value::Table(Table::from([(tag.into(), content)]));
    let number = |tag, number: i64| tagged(tag, Value::Int(number));
    match value {
        Value::I8(it) => number("$i8", (*it).into()),
        Value::U8(it) => number("$u8", (*it).into()),
        Value::I16(it) => number("$i16", (*it).into()),
        Value::U16(it) => number("$u16", (*it).into()),
        Value::U32(it) => number("$u32", (*it).into()),
        Value::SmallLong(it) => number("$i64", (*it).into()),
        Value::Timestamp(it) => number("$timestamp", it.cast_signed()),
        Value::F32(it) => tagged("$f32", Value::Float((*it).into())),
        Value::Decimal { scale, digits } => {
            let parts = vec![Value::Int((*scale).into()), Value::Int((*digits).into())];
            tagged("$decimal", Value::List(parts))
        }
        Value::RawText(bytes) => tagged("$string", to_hex(bytes)),
        Value::ByteArray(bytes) => tagged("$bytes", to_hex(bytes)),
        Value::List(items) => Value::List(items.iter().map(|item| write(item, order)).collect()),
        Value::Table(table) => {
            let entries = table.iter().map(|(key, item)| (key.clone(), write(item, order)));
            let needs_pairs = order == KeyOrder::AsPairs && !table.keys().is_sorted();
            if needs_pairs || table.keys().any(|key| key.starts_with('$')) {
                let pairs = entries.map(|(key, item)| Value::List(vec![Value::Text(key), item]));
                tagged("$table", Value::List(pairs.collect()))
            } else {
                Value::Table(entries.collect())
            }
        }
        plain => plain.clone(),
    }
}

/// Decodes what [`write`] has encoded.
pub(crate) fn read(encoded: &Value) -> Result<Value, TypedValueError> {
    match encoded {
        Value::List(items) => items.iter().map(read).collect::<Result<_, _>>().map(Value::List),
        Value::Table(table) => match table.first() {
            Some((tag, content)) if table.len() == 1 && TAGS.contains(&&**tag) => {
                read_tagged(tag, content)
                    .ok_or_else(|| TypedValueError::NotOfType { tag: tag.clone() })
            }
            _ => {
                let entries = table.iter().map(|(key, item)| Ok((key.clone(), read(item)?)));
                entries.collect::<Result<_, _>>().map(Value::Table)
            }
        },
        plain => Ok(plain.clone()),
    }
}

const TAGS: [&str; 13] = [
    "$i8",
    "$u8",
    "$i16",
    "$u16",
    "$u32",
    "$i64",
    "$u64",
    "$f32",
    "$decimal",
    "$timestamp",
    "$string",
    "$bytes",
    "$table",
];

fn read_tagged(tag: &str, content: &Value) -> Option<Value> {
    fn whole<T: TryFrom<i64>>(value: &Value) -> Option<T> {
        value.as_int()?.try_into().ok()
    }
    Some(match (tag, content) {
        ("$i8", _) => Value::I8(whole(content)?),
        ("$u8", _) => Value::U8(whole(content)?),
        ("$i16", _) => Value::I16(whole(content)?),
        ("$u16", _) => Value::U16(whole(content)?),
        ("$u32", _) => Value::U32(whole(content)?),
        // RabbitMQ reads both 64-bit field types, `l` and `L`, as its signed long.
        ("$i64" | "$u64", _) => Value::long(whole(content)?),
        ("$timestamp", _) => Value::Timestamp(content.as_int()?.cast_unsigned()),
        ("$f32", _) => {
            let number = content.as_float().or(content.as_int().map(|whole| whole as f64))?;
            Value::F32(Some(number as f32).filter(|number| number.is_finite())?)
        }
        ("$decimal", Value::List(parts)) if parts.len() == 2 => {
            Value::Decimal { scale: whole(&parts[0])?, digits: whole(&parts[1])? }
        }
        ("$string", Value::Text(hex)) => Value::long_string(&from_hex(hex)?),
        ("$bytes", Value::Text(hex)) => Value::ByteArray(from_hex(hex)?.into()),
        ("$table", Value::List(pairs)) => {
            Value::Table(pairs.iter().map(read_pair).collect::<Option<_>>()?)
        }
        _ => return None,
    })
}

fn read_pair(pair: &Value) -> Option<(Name, Value)> {
    let Value::List(pair) = pair else { return None };
    let [Value::Text(key), item] = &pair[..] else { return None };
    Some((key.clone(), read(item).ok()?))
}

fn to_hex(bytes: &[u8]) -> Value {
    let digits = bytes.iter().flat_map(|byte| [byte >> 4, byte & 15]);
    let hex: String = digits.filter_map(|digit| char::from_digit(digit.into(), 16)).collect();
    hex.as_str().into()
}

fn from_hex(hex: &str) -> Option<Vec<u8>> {
    let digit = |byte: &u8| char::from(*byte).to_digit(16);
    let byte = |pair: &[u8]| Some((digit(&pair[0])? * 16 + digit(pair.get(1)?)?) as u8);
    hex.as_bytes().chunks(2).map(byte).collect()
}

fn read_from<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Value, D::Error> {
    read(&Value::deserialize(deserializer)?).map_err(|error| de::Error::custom(ForSerde(error)))
}

/// For `#[serde(with = "typed")]` on a table.
pub(crate) fn serialize<S: Serializer>(table: &Table, serializer: S) -> Result<S::Ok, S::Error> {
    write(&Value::Table(table.clone()), KeyOrder::AsPairs).serialize(serializer)
}

pub(crate) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Table, D::Error> {
    match read_from(deserializer)? {
        Value::Table(table) => Ok(table),
        other => Err(de::Error::invalid_type(de::Unexpected::Other(other.type_name()), &"a map")),
    }
}

const OMITTED: &str = "$omitted";
const SUBSTITUTE: &str = "substitute";

/// A body has the same JSON form as a long string. An omitted one is `{"$omitted": LENGTH}`, with its
/// `substitute` unless that is empty.
impl Serialize for Body {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if !self.is_omitted() {
            return write(&Value::long_string(self.as_bytes()), KeyOrder::AsObject)
                .serialize(serializer);
        }
        let mut table = Table::from([(OMITTED.into(), Value::Int(self.len() as i64))]);
        if !self.as_bytes().is_empty() {
            table.insert(SUBSTITUTE.into(), Value::Text(self.to_text()));
        }
        Value::Table(table).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Body {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Body, D::Error> {
        let value = read_from(deserializer)?;
        let wrong =
            || de::Error::invalid_type(de::Unexpected::Other(value.type_name()), &"a string");
        value.as_bytes().map(Body::from).or_else(|| read_omitted(&value)).ok_or_else(wrong)
    }
}

fn read_omitted(value: &Value) -> Option<Body> {
    let Value::Table(table) = value else { return None };
    let length = table.get(OMITTED)?.as_int()?.try_into().ok()?;
    let substitute = table.get(SUBSTITUTE).and_then(Value::as_text);
    Some(Body::omitted(length, substitute.map_or("", |text| text)))
}
