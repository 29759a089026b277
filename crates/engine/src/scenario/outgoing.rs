//! A message that a client publishes, and when.

use std::rc::Rc;

use hopscope_broker::amqp::method::Publish;
use serde::{Deserialize, Serialize};

use super::{Interval, Text, is_default};
use hopscope_broker::amqp::{Content, Name, Properties, Table, Value};
use hopscope_broker::time::Span;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Outgoing {
    /// The exchange to publish to, instead of the producer's own.
    pub exchange: Option<Name>,
    pub key: Option<Text>,
    pub body: Option<Text>,
    pub priority: Option<u8>,
    #[serde(skip_serializing_if = "is_default")]
    pub persistent: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub mandatory: bool,
    pub expiration: Option<Span>,
    #[serde(skip_serializing_if = "is_default")]
    pub cc: Vec<Name>,
    #[serde(skip_serializing_if = "is_default")]
    pub bcc: Vec<Name>,
    pub content_type: Option<Name>,
    pub content_encoding: Option<Name>,
    pub correlation_id: Option<Name>,
    pub reply_to: Option<Name>,
    pub message_id: Option<Text>,
    pub timestamp: Option<u64>,
    #[serde(rename = "type")]
    pub kind: Option<Name>,
    pub user_id: Option<Name>,
    pub app_id: Option<Name>,
    #[serde(skip_serializing_if = "is_default")]
    pub at: Span,
    pub every: Option<Interval>,
    pub count: Option<u32>,
    /// A consumer's message starts from the headers and the `message_id` of the incoming one.
    #[serde(skip_serializing_if = "is_default")]
    pub keep_headers: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub headers: Table,
}

impl Outgoing {
    /// How many messages are sent: one, unless it repeats. `None` means no end.
    pub fn total(&self) -> Option<u32> {
        self.count.or(self.every.is_none().then_some(1))
    }

    pub fn has_timing_of(&self, other: &Outgoing) -> bool {
        (self.at, self.every, self.count) == (other.at, other.every, other.count)
    }

    /// The keys as the file has them. There is none if the key is left out.
    pub fn written_keys(&self) -> &[Name] {
        self.key.as_ref().map_or(&[], Text::written)
    }

    /// The message with an [example](Text::example) in place of each text that varies.
    pub fn example(&self) -> Outgoing {
        let [key, body, message_id] = [&self.key, &self.body, &self.message_id]
            .map(|text| text.as_ref().map(|text| text.example().into()));
        Outgoing { key, body, message_id, ..self.clone() }
    }

    /// The `basic.publish` of this message, with an example of each text that varies.
    pub(crate) fn publish(&self, exchange: Name) -> Publish {
        let (routing_key, content) = (example(&self.key), Rc::new(self.content()));
        Publish { exchange, routing_key, mandatory: self.mandatory, immediate: false, content }
    }

    /// The properties and the body, with an example of each text that varies.
    pub fn content(&self) -> Content {
        let mut headers = self.headers.clone();
        for (header, keys) in [("CC", &self.cc), ("BCC", &self.bcc)] {
            if !keys.is_empty() {
                headers.insert(header.into(), Value::text_list(keys));
            }
        }
        let properties = Properties {
            content_type: self.content_type.clone(),
            content_encoding: self.content_encoding.clone(),
            headers,
            has_empty_headers: false,
            delivery_mode: self.persistent.then_some(Properties::PERSISTENT),
            priority: self.priority,
            correlation_id: self.correlation_id.clone(),
            reply_to: self.reply_to.clone(),
            expiration: self.expiration.map(|ttl| ttl.as_millis().to_string().into()),
            message_id: self.message_id.as_ref().map(Text::example),
            timestamp: self.timestamp,
            kind: self.kind.clone(),
            user_id: self.user_id.clone(),
            app_id: self.app_id.clone(),
        };
        Content { properties, body: example(&self.body).into() }
    }
}

fn example(text: &Option<Text>) -> Name {
    text.as_ref().map(Text::example).unwrap_or_default()
}
