//! The JSON Schemas of the types that read themselves. All others derive theirs.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};

use super::{Target, Work};
use crate::amqp::Value;
use crate::broker::Pattern;
use crate::time::Span;

macro_rules! schemas {
    ($($type:ident: $schema:tt,)*) => {$(
        impl JsonSchema for $type {
            fn schema_name() -> Cow<'static, str> {
                stringify!($type).into()
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                json_schema!($schema)
            }
        }
    )*};
}

schemas! {
    Span: { "type": "string", "description": "A time with its unit.", "examples": ["250ms", "1.5s", "30m"] },
    Work: { "type": "string", "description": "A time, a range, or body.", "examples": ["3s", "1s..5s", "body"] },
    Pattern: { "type": "string", "description": "A regular expression." },
    Target: { "description": "An exchange, or false for none.", "anyOf": [{ "type": "string" }, { "const": false }] },
    Value: { "description": "Text, a number, true, false, a list or a table." },
}
