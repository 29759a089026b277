//! Deserializes a parsed value, and says only whether that worked.
//!
//! serde_json's own deserializer brings a parser and error messages into the code of every type.

use std::fmt;

use serde::de::value::{MapDeserializer, SeqDeserializer};
use serde::de::{self, Deserializer, IntoDeserializer, Visitor};

use hopscope_broker::amqp::Value;

#[derive(Clone, Copy)]
pub struct Parsed<'a>(pub &'a Value);

#[derive(Debug, thiserror::Error)]
#[error("the value does not fit")]
pub struct Mismatch;

impl de::Error for Mismatch {
    fn custom<T: fmt::Display>(_: T) -> Mismatch {
        Mismatch
    }
}

/// Each calls only the method of the visitor that its type needs, so the others take no code.
macro_rules! only {
    ($($($method:ident)+: $pattern:pat => |$visitor:ident| $visit:expr;)*) => {$($(
        fn $method<V: Visitor<'de>>(self, $visitor: V) -> Result<V::Value, Mismatch> {
            match self.0 {
                $pattern => $visit,
                _ => Err(Mismatch),
            }
        }
    )+)*};
}

impl<'de> Deserializer<'de> for Parsed<'de> {
    type Error = Mismatch;

    only! {
        deserialize_bool: Value::Bool(flag) => |visitor| visitor.visit_bool(*flag);
        deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64 deserialize_i32 deserialize_i64:
            Value::Int(number) => |visitor| visitor.visit_i64(*number);
        deserialize_str deserialize_string: Value::Text(text) => |visitor| visitor.visit_str(text);
        deserialize_seq: Value::List(items) => |visitor| {
            SeqDeserializer::new(items.iter().map(Parsed)).deserialize_any(visitor)
        };
        deserialize_map: Value::Table(table) => |visitor| {
            let entries = table.iter().map(|(key, value)| (&**key, Parsed(value)));
            MapDeserializer::new(entries).deserialize_any(visitor)
        };
    }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        match self.0 {
            Value::Void => visitor.visit_unit(),
            Value::Bool(_) => self.deserialize_bool(visitor),
            Value::Int(_) => self.deserialize_i64(visitor),
            Value::Float(number) => visitor.visit_f64(*number),
            Value::Text(_) => self.deserialize_str(visitor),
            Value::List(_) => self.deserialize_seq(visitor),
            Value::Table(_) => self.deserialize_map(visitor),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        if *self.0 == Value::Void { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &str,
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        self.deserialize_map(visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        visitor.visit_enum(self.0.as_text().ok_or(Mismatch)?.into_deserializer())
    }

    serde::forward_to_deserialize_any! {
        i8 i16 f32 f64 char bytes byte_buf unit unit_struct tuple tuple_struct identifier ignored_any
    }
}

impl<'de> IntoDeserializer<'de, Mismatch> for Parsed<'de> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}
