//! Frames, as the conformance cases write them.

use serde_json::{Value as Json, json};

use crate::amqp::Value;
use crate::{Frame, Message};

/// The recorder does not keep these.
const UNRECORDED_PROPERTIES: [&str; 3] = ["content_encoding", "timestamp", "app_id"];

pub fn to_json(connection: &str, channel: u16, frame: &Frame) -> Json {
    let mut item: Json =
        frame.arguments().iter().map(|(name, value)| (*name, value_to_json(value))).collect();
    item["on"] = format!("{connection}/{channel}").into();
    item["frame"] = frame.name().into();
    match frame.message() {
        Some(message) => with_content(item, message),
        None => item,
    }
}

fn with_content(mut fields: Json, message: &Message) -> Json {
    fields["body"] = json!(message.content.body);
    let mut properties = json!(message.content.properties);
    properties["headers"] = value_to_json(&Value::Table(message.headers().clone()));
    if let Some(Json::Array(deaths)) = properties["headers"].get_mut("x-death") {
        deaths
            .iter_mut()
            .filter_map(Json::as_object_mut)
            .for_each(|death| drop(death.remove("time")));
    }
    if let Json::Object(mut set) = properties {
        set.retain(|name, value| {
            !value.is_null() && *value != json!({}) && !UNRECORDED_PROPERTIES.contains(&&**name)
        });
        if !set.is_empty() {
            fields["properties"] = Json::Object(set);
        }
    }
    fields
}

/// Unlike a scenario file, a recording writes a void value as null.
fn value_to_json(value: &Value) -> Json {
    match value {
        Value::Void => Json::Null,
        Value::List(items) => items.iter().map(value_to_json).collect(),
        Value::Table(table) => {
            table.iter().map(|(name, value)| (name.to_string(), value_to_json(value))).collect()
        }
        plain => json!(plain),
    }
}
