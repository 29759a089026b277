//! How exchanges and queues are named.

use crate::amqp::{AmqpError, Name, ReplyCode};

/// The virtual host that every broker has.
pub const DEFAULT_VHOST: &str = "/";

/// A name within a virtual host. An exchange and a queue may have the same address.
#[derive(
    Clone,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    serde::Serialize,
    serde::Deserialize,
    Snapshot,
)]
pub struct Address {
    pub name: Name,
    pub vhost: Name,
}

/// Whether an [`Address`] names an exchange or a queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Snapshot)]
pub enum ResourceKind {
    Exchange,
    Queue,
}

impl ResourceKind {
    pub fn name(self) -> &'static str {
        match self {
            ResourceKind::Exchange => "exchange",
            ResourceKind::Queue => "queue",
        }
    }
}

impl Address {
    pub fn new(vhost: &Name, name: &Name) -> Address {
        Address { vhost: vhost.clone(), name: name.clone() }
    }

    /// Another name in the same virtual host.
    pub fn with_name(&self, name: &Name) -> Address {
        Address::new(&self.vhost, name)
    }

    /// The resource as RabbitMQ's error texts name it: `queue 'q' in vhost '/'`.
    pub fn describe(&self, kind: ResourceKind) -> String {
        format!("{} '{}' in vhost '{}'", kind.name(), self.name, self.vhost)
    }

    /// The 404 error for a missing resource at this address.
    pub fn not_found(&self, kind: ResourceKind) -> AmqpError {
        ReplyCode::NotFound.because(format!("no {}", self.describe(kind)))
    }
}

/// RabbitMQ drops line breaks from the names that are declared, bound or deleted.
pub(crate) fn without_line_breaks(name: &Name) -> Name {
    let breaks = ['\n', '\r'];
    if name.contains(breaks) { name.replace(breaks, "").into() } else { name.clone() }
}
