//! What a publisher sends: properties and a body.

use serde::{Deserialize, Serialize};

use super::{Body, Name, Table, Value, is_default, typed};

/// A message's properties and body.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Snapshot)]
#[serde(default)]
pub struct Content {
    #[serde(skip_serializing_if = "is_default")]
    pub properties: Properties,
    #[serde(skip_serializing_if = "is_default")]
    pub body: Body,
}

/// AMQP's basic properties.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Snapshot)]
#[serde(default)]
pub struct Properties {
    #[serde(skip_serializing_if = "is_default")]
    pub content_type: Option<Name>,
    #[serde(skip_serializing_if = "is_default")]
    pub content_encoding: Option<Name>,
    #[serde(skip_serializing_if = "is_default", with = "typed")]
    pub headers: Table,
    /// True if the publisher sent a table of headers with nothing in it, which consumers get too.
    #[serde(skip)]
    pub has_empty_headers: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub delivery_mode: Option<u8>,
    #[serde(skip_serializing_if = "is_default")]
    pub priority: Option<u8>,
    #[serde(skip_serializing_if = "is_default")]
    pub correlation_id: Option<Name>,
    #[serde(skip_serializing_if = "is_default")]
    pub reply_to: Option<Name>,
    /// Milliseconds, as text.
    #[serde(skip_serializing_if = "is_default")]
    pub expiration: Option<Name>,
    #[serde(skip_serializing_if = "is_default")]
    pub message_id: Option<Name>,
    #[serde(skip_serializing_if = "is_default")]
    pub timestamp: Option<u64>,
    #[serde(rename = "type", skip_serializing_if = "is_default")]
    pub kind: Option<Name>,
    #[serde(skip_serializing_if = "is_default")]
    pub user_id: Option<Name>,
    #[serde(skip_serializing_if = "is_default")]
    pub app_id: Option<Name>,
}

/// Writes the start of the body, and then the properties that are set.
impl std::fmt::Display for Content {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let start = self.body.preview(200);
        match self.body.readable() {
            Some(_) => Value::from(start.as_str()).fmt(f)?,
            None => f.write_str(&start)?,
        }
        self.properties.listed().iter().try_for_each(|(name, value)| write!(f, " {name}={value}"))
    }
}

impl Properties {
    /// The `delivery_mode` of a message that is written to disk.
    pub const PERSISTENT: u8 = 2;

    /// The properties that are set, by their AMQP names. Properties and headers are sorted by name.
    pub fn listed(&self) -> Table {
        let text = |text: &Option<Name>| text.clone().map(Value::Text);
        let number = |number: Option<u8>| number.map(|number| Value::Int(number.into()));
        let headers =
            (!self.headers.is_empty()).then(|| Value::Table(self.headers.clone()).sorted());
        let all = [
            ("app_id", text(&self.app_id)),
            ("content_encoding", text(&self.content_encoding)),
            ("content_type", text(&self.content_type)),
            ("correlation_id", text(&self.correlation_id)),
            ("delivery_mode", number(self.delivery_mode)),
            ("expiration", text(&self.expiration)),
            ("headers", headers),
            ("message_id", text(&self.message_id)),
            ("priority", number(self.priority)),
            ("reply_to", text(&self.reply_to)),
            ("timestamp", self.timestamp.map(|seconds| Value::Timestamp(seconds).to_plain())),
            ("type", text(&self.kind)),
            ("user_id", text(&self.user_id)),
        ];
        all.into_iter().filter_map(|(name, value)| Some((name.into(), value?))).collect()
    }

    pub fn is_persistent(&self) -> bool {
        self.delivery_mode == Some(Self::PERSISTENT)
    }
}
