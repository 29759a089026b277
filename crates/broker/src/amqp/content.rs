//! What a publisher sends: properties and a body.

use serde::{Deserialize, Serialize};

use super::{Name, Table, Value};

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

/// The body, then the properties that are set.
impl std::fmt::Display for Content {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        Value::Text(self.body.chars().take(200).collect::<String>().into()).fmt(f)?;
        self.properties.listed().iter().try_for_each(|(name, value)| write!(f, " {name}={value}"))
    }
}

impl Properties {
    /// Those that are set.
    pub fn listed(&self) -> Table {
        let all = serde_json::to_value(self).and_then(serde_json::from_value::<Table>);
        let is_set = |(_, value): &(Name, Value)| {
            *value != Value::Void && *value != Value::Table(Table::new())
        };
        all.unwrap_or_default().into_iter().filter(is_set).collect()
    }
    pub const PERSISTENT: u8 = 2;

    pub fn is_persistent(&self) -> bool {
        self.delivery_mode == Some(Self::PERSISTENT)
    }
}
