//! JSON Schemas of the types that have their own spelling in a file.

use crate::Pattern;
use crate::amqp::Value;
use crate::time::Span;

/// Gives each listed type a name in the published schema, and the JSON Schema that follows it.
#[macro_export]
macro_rules! schemas {
    ($($type:ident as $name:literal: $schema:tt,)*) => {$(
        impl schemars::JsonSchema for $type {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                $name.into()
            }

            fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                schemars::json_schema!($schema)
            }
        }
    )*};
}

schemas! {
    Span as "Span": { "type": "string", "description": "A time with its unit.", "examples": ["250ms", "1.5s", "30m"] },
    Pattern as "Pattern": { "description": "A regular expression.", "anyOf": [
        { "type": "string" },
        { "type": "object", "properties": { "not_simulated": { "type": "string" } }, "required": ["not_simulated"], "additionalProperties": false },
    ] },
    Value as "Value": { "description": "Text, a number, true, false, a list or a table." },
}
