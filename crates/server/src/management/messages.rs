//! Publishing a message, and getting some.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use hopscope_broker::amqp::method::{Get, Nack, Publish, Reject};
use hopscope_broker::amqp::{AmqpError, Body, Content, Method, Properties, ReplyCode};
use hopscope_broker::{Delivery, Frame};
use serde_json::{Value as Json, json};

use super::answer::{Answer, ApiError, bad_request, ok};
use super::context::Context;
use super::fields::{Fields, table_json};

const ACK_MODES: [&str; 4] =
    ["ack_requeue_true", "ack_requeue_false", "reject_requeue_true", "reject_requeue_false"];

pub(super) fn publish(context: &mut Context) -> Answer {
    let exchange = context.exchange_address("exchange")?;
    if context.broker().exchange(&exchange).is_none() {
        return Err(ApiError::NotFound("exchange_not_found".into()));
    }
    let fields = context.body()?;
    fields.require(&["routing_key", "properties", "payload", "payload_encoding"])?;
    let content =
        Content { properties: properties(&fields.object("properties")?)?, body: body(&fields)? };
    let publish = Publish {
        exchange: exchange.name,
        routing_key: fields.required_name("routing_key")?,
        mandatory: true,
        immediate: false,
        content: content.into(),
    };
    let methods = vec![Method::ConfirmSelect, publish.into()];
    let frames = context.server.call(&exchange.vhost, &context.user, methods).map_err(with_code)?;
    if frames.iter().any(|frame| matches!(frame, Frame::Nack { .. })) {
        return Err(bad_request("rejected Unable to publish message. Check queue limits."));
    }
    ok(json!({"routed": !frames.iter().any(|frame| matches!(frame, Frame::Return(_)))}))
}

fn body(fields: &Fields) -> Answer<Body> {
    match fields.required_text("payload_encoding")? {
        "string" => Ok(fields.required_text("payload")?.into()),
        "base64" => Ok(fields.base64("payload")?.unwrap_or_default()[..].into()),
        other => Err(bad_request(format!("unsupported_encoding '{other}'"))),
    }
}

fn properties(fields: &Fields) -> Answer<Properties> {
    Ok(Properties {
        has_empty_headers: false,
        content_type: fields.name("content_type")?,
        content_encoding: fields.name("content_encoding")?,
        headers: fields.arguments("headers")?,
        delivery_mode: fields.number("delivery_mode")?,
        priority: fields.number("priority")?,
        correlation_id: fields.name("correlation_id")?,
        reply_to: fields.name("reply_to")?,
        expiration: fields.name("expiration")?,
        message_id: fields.name("message_id")?,
        timestamp: fields.number("timestamp")?,
        kind: fields.name("type")?,
        user_id: fields.name("user_id")?,
        app_id: fields.name("app_id")?,
    })
}

/// How RabbitMQ passes on the error of a publish or a get.
fn with_code(error: AmqpError) -> ApiError {
    match error.code {
        ReplyCode::NotAllowed | ReplyCode::ConnectionForced => error.into(),
        code => bad_request(format!("{} {}", code as u16, error.text)),
    }
}

pub(super) fn get(context: &mut Context) -> Answer {
    let queue = context.address("queue")?;
    if context.broker().queue(&queue).is_none() {
        return Err(ApiError::NotFound("queue_not_found".into()));
    }
    let fields = context.body()?;
    fields.require(&["ackmode", "count", "encoding"])?;
    let (mode, count) = (fields.required_text("ackmode")?, fields.number("count")?.unwrap_or(0));
    if !ACK_MODES.contains(&mode) {
        let valid = ACK_MODES.join(", ");
        return Err(bad_request(format!(
            "Invalid ackmode value: {mode}. Valid values are: {valid}"
        )));
    }
    let allows_text = match fields.required_text("encoding")? {
        "auto" => true,
        "base64" => false,
        _ => return Err(bad_request("Unsupported encoding. Please use auto or base64.")),
    };
    let most_bytes = fields.number("truncate")?.unwrap_or(usize::MAX);

    let get = Get { queue: queue.name, no_ack: mode == "ack_requeue_false" };
    let got = context.server.with_channel(&queue.vhost, &context.user, |send| {
        let mut got = Vec::new();
        while got.len() < count
            && let Some(Frame::GetOk { message_count, delivery }) = send(get.clone().into())?.pop()
        {
            got.push((delivery, message_count));
        }
        // A message that went back at once would be got again.
        for settlement in got.iter().filter_map(|(it, _)| settlement(mode, it.delivery_tag)) {
            send(settlement)?;
        }
        Ok(got)
    });
    let got = got.map_err(|error| match error.code {
        ReplyCode::AccessRefused => ApiError::NotAuthorised(error.text),
        _ => with_code(error),
    })?;
    ok(got.iter().map(|(delivery, left)| item(delivery, *left, allows_text, most_bytes)).collect())
}

fn settlement(mode: &str, delivery_tag: u64) -> Option<Method> {
    match mode {
        "ack_requeue_false" => None,
        "ack_requeue_true" => Some(Nack { delivery_tag, multiple: false, requeue: true }.into()),
        _ => Some(Reject { delivery_tag, requeue: mode == "reject_requeue_true" }.into()),
    }
}

fn item(
    Delivery { copy, .. }: &Delivery,
    left: usize,
    allows_text: bool,
    most_bytes: usize,
) -> Json {
    let content = copy.content();
    let bytes = &content.body.as_bytes()[..content.body.len().min(most_bytes)];
    let (payload, encoding) = match str::from_utf8(bytes) {
        Ok(text) if allows_text => (text.into(), "string"),
        _ => (STANDARD.encode(bytes), "base64"),
    };
    // RabbitMQ writes no properties as an empty list.
    let properties = Some(content.properties.listed()).filter(|listed| !listed.is_empty());
    json!({
        "exchange": copy.message.exchange, "routing_key": copy.message.key,
        "redelivered": copy.is_redelivered(), "message_count": left,
        "properties": properties.as_ref().map_or(json!([]), table_json),
        "payload": payload, "payload_encoding": encoding, "payload_bytes": content.body.len(),
    })
}
