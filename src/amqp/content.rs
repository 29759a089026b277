//! What a publisher sends: properties and a body.

use serde::{Deserialize, Serialize};

use super::{Name, Table};

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct Content {
    pub properties: Properties,
    pub body: Name,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Properties {
    pub content_type: Option<Name>,
    pub content_encoding: Option<Name>,
    pub headers: Table,
    pub delivery_mode: Option<u8>,
    pub priority: Option<u8>,
    pub correlation_id: Option<Name>,
    pub reply_to: Option<Name>,
    /// Milliseconds, as text.
    pub expiration: Option<Name>,
    pub message_id: Option<Name>,
    pub timestamp: Option<u64>,
    #[serde(rename = "type")]
    pub kind: Option<Name>,
    pub user_id: Option<Name>,
    pub app_id: Option<Name>,
}

impl Properties {
    pub const PERSISTENT: u8 = 2;

    pub fn is_persistent(&self) -> bool {
        self.delivery_mode == Some(Self::PERSISTENT)
    }
}
