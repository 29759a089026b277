//! AMQP 0-9-1's vocabulary, and RabbitMQ as a state machine without I/O.

pub mod amqp;
mod broker;
pub mod conformance;
#[cfg(feature = "schema")]
mod schema;
pub mod time;
pub mod wording;

pub use broker::*;
