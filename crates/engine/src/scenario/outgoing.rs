//! A message that a client publishes, and when.

use std::rc::Rc;

use hopscope_broker::amqp::method::Publish;
use serde::{Deserialize, Serialize};

use super::is_default;
use hopscope_broker::amqp::{Content, Name, Properties, Table, Value};
use hopscope_broker::time::Span;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Outgoing {
    /// The exchange to publish to, instead of the producer's own.
    pub exchange: Option<Name>,
    pub key: Option<Name>,
    pub body: Option<Name>,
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
    pub message_id: Option<Name>,
    pub timestamp: Option<u64>,
    #[serde(rename = "type")]
    pub kind: Option<Name>,
    pub user_id: Option<Name>,
    pub app_id: Option<Name>,
    #[serde(skip_serializing_if = "is_default")]
    pub at: Span,
    pub every: Option<Span>,
    pub count: Option<u32>,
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

    /// The `basic.publish` that sends `content` with this message's key and flags.
    pub(crate) fn publish(&self, exchange: Name, content: Rc<Content>) -> Publish {
        let routing_key = self.key.clone().unwrap_or_default();
        Publish { exchange, routing_key, mandatory: self.mandatory, immediate: false, content }
    }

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
            delivery_mode: self.persistent.then_some(Properties::PERSISTENT),
            priority: self.priority,
            correlation_id: self.correlation_id.clone(),
            reply_to: self.reply_to.clone(),
            expiration: self.expiration.map(|ttl| ttl.as_millis().to_string().into()),
            message_id: self.message_id.clone(),
            timestamp: self.timestamp,
            kind: self.kind.clone(),
            user_id: self.user_id.clone(),
            app_id: self.app_id.clone(),
        };
        Content { properties, body: self.body.clone().unwrap_or_default().into() }
    }
}
