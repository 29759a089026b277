//! What a client has said about itself in the handshake.

use hopscope_broker::amqp::{Name, Table, Value};

/// A client. Each field is empty or zero until the handshake has come to it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Peer {
    /// The `client_properties` of `connection.start-ok`.
    pub properties: Table,
    /// How the client logged in, such as `PLAIN`.
    pub mechanism: Name,
    /// The heartbeat timeout in seconds, or zero for none.
    pub heartbeat: u16,
    pub frame_max: u32,
    pub channel_max: u16,
}

impl Peer {
    /// The name that the program has given its connection.
    pub fn connection_name(&self) -> Option<&Name> {
        self.properties.get("connection_name")?.as_text()
    }

    /// The name of the client's library.
    pub fn product(&self) -> Option<&Name> {
        self.properties.get("product")?.as_text()
    }

    /// True if the client says that it understands this extension of AMQP.
    pub fn has_capability(&self, name: &str) -> bool {
        matches!(self.properties.get("capabilities"), Some(Value::Table(capabilities))
            if capabilities.get(name) == Some(&Value::Bool(true)))
    }
}
