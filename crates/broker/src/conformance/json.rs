//! The JSON of a case. It is held as [`Value`]s, because their tables keep the order of keys.

use std::fmt;

use serde::de::DeserializeOwned;
use serde::{Serialize, Serializer};

use super::StepError;
use crate::amqp::typed::{self, KeyOrder};
use crate::amqp::{Name, Table, Value};

/// Writes a void value as `null`, as a case does and a scenario file cannot.
pub(super) struct Json(pub Value);

impl Serialize for Json {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.0 {
            Value::Void => serializer.serialize_unit(),
            Value::List(items) => serializer.collect_seq(items.iter().cloned().map(Json)),
            Value::Table(table) => {
                serializer.collect_map(table.iter().map(|(key, item)| (key, Json(item.clone()))))
            }
            plain => plain.serialize(serializer),
        }
    }
}

impl fmt::Display for Json {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}

/// Reads a step as a method or a command.
pub(super) fn parse<T: DeserializeOwned>(step: &Table) -> Result<T, StepError> {
    let mut step = step.clone();
    // serde_json sorts an object's keys, so the field tables go through it as pairs.
    let as_pairs = |table: Option<&mut Value>| {
        if let Some(table) = table
            && let Ok(read) = typed::read(table)
        {
            *table = typed::write(&read, KeyOrder::AsPairs);
        }
    };
    as_pairs(step.get_mut("arguments"));
    if let Some(Value::Table(properties)) = step.get_mut("properties") {
        as_pairs(properties.get_mut("headers"));
    }
    let json = serde_json::to_value(Json(Value::Table(step)));
    json.and_then(serde_json::from_value)
        .map_err(|error| StepError::BadFields { reason: error.to_string() })
}

/// Calls `change` on `value` and on everything inside it, the innermost first.
pub(super) fn change_all(value: &mut Value, change: &impl Fn(&mut Value)) {
    match value {
        Value::List(items) => items.iter_mut().for_each(|item| change_all(item, change)),
        Value::Table(table) => table.values_mut().for_each(|item| change_all(item, change)),
        _ => {}
    }
    change(value);
}

/// Changes every text in the values of `table`.
pub(super) fn change_texts(table: &mut Table, change: impl Fn(&Name) -> Name) {
    let change_text = |value: &mut Value| {
        if let Value::Text(text) = value {
            *text = change(text);
        }
    };
    table.values_mut().for_each(|value| change_all(value, &change_text));
}
