//! The two forms in which a case lists the frames that followed a step: `see` and `order`.

use super::json::change_all;
use crate::Frame;
use crate::amqp::typed::{self, KeyOrder};
use crate::amqp::{Name, Table, Value};

/// The properties that the recorder leaves out.
const UNRECORDED_PROPERTIES: [&str; 3] = ["content_encoding", "timestamp", "app_id"];
const FIELDS_ONLY_IN_ORDER: [&str; 3] = ["multiple", "class_id", "method_id"];
/// Of the frames whose names end in `-ok`, `see` has only these.
const REPLIES_IN_SEE: [&str; 4] =
    ["queue.declare-ok", "queue.purge-ok", "queue.delete-ok", "basic.get-ok"];

/// A frame that a client of the case has received.
pub(super) struct ReceivedFrame {
    /// `connection/channel`
    on: Name,
    name: &'static str,
    pub fields: Table,
}

impl ReceivedFrame {
    pub(crate) fn new(connection: &str, channel: u16, frame: &Frame) -> ReceivedFrame {
        let mut fields = Table::from([("frame".into(), frame.name().into())]);
        fields.extend(frame.arguments().into_iter().map(|(name, value)| (name.into(), value)));
        if let Some(content) = frame.content() {
            fields.insert("body".into(), Value::long_string(content.body.as_bytes()));
            let mut properties = content.properties.listed();
            properties.retain(|name, _| !UNRECORDED_PROPERTIES.contains(&&**name));
            if let Some(headers) = properties.get_mut("headers") {
                *headers = Value::Table(content.properties.headers);
            }
            if !properties.is_empty() {
                fields.insert("properties".into(), Value::Table(properties));
            }
        }
        // A recording has 0 for the time in `x-death`, because the real one differs in each run.
        for time in deaths(&mut fields).filter_map(|death| death.get_mut("time")) {
            if let Value::Timestamp(seconds) = time {
                *seconds = 0;
            }
        }
        let on = format!("{connection}/{channel}").as_str().into();
        ReceivedFrame { on, name: frame.name(), fields }
    }
}

/// The entries of the `x-death` header of a frame with these fields.
fn deaths(fields: &mut Table) -> impl Iterator<Item = &mut Table> {
    fn table(value: &mut Value) -> Option<&mut Table> {
        if let Value::Table(table) = value { Some(table) } else { None }
    }
    let properties = fields.get_mut("properties").and_then(table);
    let headers = properties.and_then(|properties| table(properties.get_mut("headers")?));
    let entries = match headers.and_then(|headers| headers.get_mut("x-death")) {
        Some(Value::List(entries)) => &mut entries[..],
        _ => &mut [],
    };
    entries.iter_mut().filter_map(table)
}

/// A step's `see`: the frames without most `-ok` replies, sorted, and with numbers of no width.
pub(super) fn see(frames: &[ReceivedFrame]) -> Vec<Value> {
    let is_listed = |name: &str| !name.ends_with("-ok") || REPLIES_IN_SEE.contains(&name);
    let mut frames: Vec<_> = frames.iter().filter(|frame| is_listed(frame.name)).collect();
    frames.sort_by_key(|it| {
        (&*it.on, it.name, it.fields.get("consumer_tag").and_then(Value::as_bytes))
    });
    let entry = |frame: &ReceivedFrame| {
        let mut fields = frame.fields.clone();
        fields.retain(|name, _| !FIELDS_ONLY_IN_ORDER.contains(&&**name));
        fields.insert("on".into(), Value::Text(frame.on.clone()));
        deaths(&mut fields).for_each(|death| drop(death.shift_remove("time")));
        let mut entry = Value::Table(fields).sorted();
        change_all(&mut entry, &|value| {
            let whole = value.integer_term().and_then(|number| i64::try_from(number).ok());
            if let Some(plain) = whole.map(Value::Int).or(value.as_float().map(Value::Float)) {
                *value = plain;
            }
        });
        typed::write(&entry, KeyOrder::AsObject)
    };
    frames.into_iter().map(entry).collect()
}

/// A step's `order`: every frame, by channel, in the order of sending.
pub(super) fn order(frames: &[ReceivedFrame]) -> Table {
    let mut channels = Table::new();
    for frame in frames {
        let sent = channels.entry(frame.on.clone()).or_insert(Value::List(Vec::new()));
        if let Value::List(sent) = sent {
            sent.push(typed::write(&Value::Table(frame.fields.clone()), KeyOrder::AsObject));
        }
    }
    channels.sort_unstable_keys();
    channels
}

/// Like `==`, but the order of the keys in a message's headers counts too.
pub(super) fn is_same_order(real: &Value, ours: &Value) -> bool {
    match (real, ours) {
        (Value::List(real), Value::List(ours)) => {
            real.len() == ours.len() && real.iter().zip(ours).all(|(a, b)| is_same_order(a, b))
        }
        (Value::Table(real), Value::Table(ours)) => {
            let is_same = |(key, value): (&Name, &Value)| match ours.get(key) {
                Some(other) if &**key == "headers" => value.is_identical(other),
                Some(other) => is_same_order(value, other),
                None => false,
            };
            real.len() == ours.len() && real.iter().all(is_same)
        }
        _ => real == ours,
    }
}
