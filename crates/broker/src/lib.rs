//! AMQP 0-9-1's vocabulary, and RabbitMQ as a state machine without I/O.

mod address;
mod admin;
pub mod amqp;
mod broker;
mod channel;
mod channels;
mod collections;
mod command_error;
pub mod conformance;
mod delivery;
mod event;
mod frame;
mod ids;
mod load;
mod message;
mod methods;
mod pattern;
mod policy;
pub mod queue;
pub mod routing;
#[cfg(feature = "schema")]
mod schema;
pub mod time;
pub mod wording;

pub use address::{Address, DEFAULT_VHOST, ResourceKind};
pub use admin::access::{GUEST, Permission};
pub use admin::operator::Command;
pub use amqp::method::Login;
pub use broker::{Broker, Config, Detail};
pub use collections::SharedMap;
pub use command_error::{CommandCause, CommandError};
pub use event::{Change, Closing, Event, Loss, LostAt, Removal, RequeueReason};
pub use frame::{Delivery, Frame, Wire};
pub use ids::{ChannelId, ConnectionId};
pub use load::{Limit, Limits, Load};
pub use message::{DeathReason, Message, MessageCopy, Rank};
pub use pattern::{Pattern, PatternError};
pub use policy::{ApplyTo, Policy};

use amqp::AmqpResult;
