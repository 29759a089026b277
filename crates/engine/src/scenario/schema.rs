//! The JSON Schema of a scenario file. Types with their own `Deserialize` have their schema here,
//! and the others derive it.

use schemars::Schema;
use schemars::generate::SchemaSettings;

use super::{Interval, ProducerExchange, Text, Work};

/// The schema in draft 7, which editors of both TOML and JSON support.
pub fn json_schema<T: schemars::JsonSchema>(title: &str) -> Schema {
    let mut schema = SchemaSettings::draft07().into_generator().into_root_schema_for::<T>();
    schema.insert("title".into(), format!("Hopscope {title}").into());
    schema
}

/// Stands for the list of a consumer's subscriptions.
pub(super) struct Queues;

hopscope_broker::schemas! {
    Work as "Work": { "type": "string", "description": "A time, a range, a random time with this mean, or body.", "examples": ["3s", "1s..5s", "~3s", "body"] },
    Interval as "Interval": { "type": "string", "description": "A time, or a random time with this mean.", "examples": ["2s", "~2s"] },
    Text as "Text": { "description": "Text, which may differ from one message to the next.", "anyOf": [
        { "type": "string" },
        { "type": "object", "properties": { "template": { "type": "string", "examples": ["user-{n}"] } }, "required": ["template"], "additionalProperties": false },
        { "type": "object", "properties": { "one_of": { "type": "array", "items": { "type": "string" }, "minItems": 1 } }, "required": ["one_of"], "additionalProperties": false },
    ] },
    Queues as "Queues": {
        "description": "A queue, or a list of queues. Each may have a prefetch of its own.",
        "type": ["string", "object", "array", "null"],
        "properties": { "name": { "type": "string" }, "prefetch": { "type": ["integer", "null"], "minimum": 0, "maximum": 65535 } },
        "required": ["name"],
        "additionalProperties": false,
        "items": { "$ref": "#/definitions/Queues", "not": { "type": ["array", "null"] } },
    },
    ProducerExchange as "Target": { "description": "An exchange, or false for none.", "anyOf": [{ "type": "string" }, { "const": false }] },
}
