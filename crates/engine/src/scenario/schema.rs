//! The JSON Schema of a scenario file. Types with their own `Deserialize` have their schema here,
//! and the others derive it.

use schemars::Schema;
use schemars::generate::SchemaSettings;

use super::{ProducerExchange, Scenario, Work};

/// The schema in draft 7, which editors of both TOML and JSON support.
pub fn json_schema() -> Schema {
    let mut schema = SchemaSettings::draft07().into_generator().into_root_schema_for::<Scenario>();
    schema.insert("title".into(), "Hopscope scenario".into());
    schema
}

hopscope_broker::schemas! {
    Work as "Work": { "type": "string", "description": "A time, a range, or body.", "examples": ["3s", "1s..5s", "body"] },
    ProducerExchange as "Target": { "description": "An exchange, or false for none.", "anyOf": [{ "type": "string" }, { "const": false }] },
}
