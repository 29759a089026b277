//! The file's JSON Schema. The types that read themselves have theirs here, and the rest derive it.

use std::borrow::Cow;

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};

use super::{Scenario, Target, Work};
use crate::amqp::Value;
use crate::broker::Pattern;
use crate::time::Span;

/// In draft 7, which editors of both TOML and JSON know.
pub fn json_schema() -> Schema {
    let mut schema = SchemaSettings::draft07().into_generator().into_root_schema_for::<Scenario>();
    schema.insert("title".into(), "Hopscope scenario".into());
    schema
}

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
    Pattern: { "description": "A regular expression.", "anyOf": [
        { "type": "string" },
        { "type": "object", "properties": { "not_simulated": { "type": "string" } }, "required": ["not_simulated"], "additionalProperties": false },
    ] },
    Target: { "description": "An exchange, or false for none.", "anyOf": [{ "type": "string" }, { "const": false }] },
    Value: { "description": "Text, a number, true, false, a list or a table." },
}
