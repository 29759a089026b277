//! Frames, as the conformance cases write them.

use serde_json::{Value as Json, json};

use crate::amqp::{AmqpError, ReplyCode, Value};
use crate::broker::{Delivery, Frame, Message};

/// The recorder does not keep these.
const UNRECORDED_PROPERTIES: [&str; 3] = ["content_encoding", "timestamp", "app_id"];

pub fn to_json(connection: &str, channel: u16, frame: &Frame) -> Json {
    let error =
        |error: &AmqpError| json!({"reply_code": error.code as u16, "reply_text": error.text});
    let (name, fields) = match frame {
        Frame::QueueDeclareOk { queue, message_count, consumer_count } => (
            "queue.declare-ok",
            json!({"queue": queue, "message_count": message_count, "consumer_count": consumer_count}),
        ),
        Frame::QueuePurgeOk { message_count } => {
            ("queue.purge-ok", json!({"message_count": message_count}))
        }
        Frame::QueueDeleteOk { message_count } => {
            ("queue.delete-ok", json!({"message_count": message_count}))
        }
        Frame::Deliver { consumer_tag, delivery } => {
            ("basic.deliver", with_delivery(json!({"consumer_tag": consumer_tag}), delivery))
        }
        Frame::GetOk { message_count, delivery } => {
            ("basic.get-ok", with_delivery(json!({"message_count": message_count}), delivery))
        }
        Frame::GetEmpty => ("basic.get-empty", json!({})),
        Frame::Return(message) => {
            let code = ReplyCode::NoRoute;
            (
                "basic.return",
                with_message(
                    json!({"reply_code": code as u16, "reply_text": code.name()}),
                    message,
                ),
            )
        }
        Frame::Ack { delivery_tag } => ("basic.ack", json!({"delivery_tag": delivery_tag})),
        Frame::Nack { delivery_tag } => ("basic.nack", json!({"delivery_tag": delivery_tag})),
        Frame::Cancel { consumer_tag } => ("basic.cancel", json!({"consumer_tag": consumer_tag})),
        Frame::ChannelClose(why) => ("channel.close", error(why)),
        Frame::ConnectionClose(why) => ("connection.close", error(why)),
    };
    let mut item = fields;
    item["on"] = format!("{connection}/{channel}").into();
    item["frame"] = name.into();
    item
}

fn with_delivery(mut fields: Json, delivery: &Delivery) -> Json {
    fields["delivery_tag"] = delivery.delivery_tag.into();
    fields["redelivered"] = delivery.copy.is_redelivered().into();
    with_message(fields, &delivery.copy.message)
}

fn with_message(mut fields: Json, message: &Message) -> Json {
    fields["exchange"] = json!(message.exchange);
    fields["routing_key"] = json!(message.key);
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
