//! What a scenario remembers of the definitions file that it came from.

use serde::{Deserialize, Serialize};

use super::is_default;
use hopscope_broker::amqp::Name;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Imported {
    /// The version of the RabbitMQ that wrote the file. It decides which policy keys an export
    /// keeps.
    #[serde(skip_serializing_if = "is_default")]
    pub version: Name,
    #[serde(skip_serializing_if = "is_default")]
    pub skipped: Vec<Skipped>,
}

/// Something that the import left out. The report and every export name it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Skipped {
    pub cause: Name,
    /// A section such as `queue`. Without one, the entry is about the file as a whole.
    #[serde(skip_serializing_if = "is_default")]
    pub section: Name,
    #[serde(skip_serializing_if = "is_default")]
    pub name: Name,
    #[serde(skip_serializing_if = "is_default")]
    pub vhost: Name,
    /// Where a binding leads.
    #[serde(skip_serializing_if = "is_default")]
    pub to: Name,
    /// A name, or the broker's own words.
    #[serde(skip_serializing_if = "is_default")]
    pub detail: Name,
    /// How many such things were left out, such as several bindings between the same two nodes.
    pub count: u32,
}
