//! RabbitMQ 4.2 and 4.3 as a state machine without I/O, and the vocabulary of AMQP 0-9-1.
//!
//! A [`Broker`] takes a time and a client's [method](amqp::Method), and answers with the
//! [frames](Frame) that a real RabbitMQ sends, in the same order. It has no sockets, threads, wall
//! clock or randomness, so the same calls always give the same answers. A clone goes on by itself,
//! and a [`snapshot`] does so elsewhere. It is checked against [recordings](conformance) of each
//! [`Version`].
//!
//! # Driving it
//!
//! | to | call |
//! | --- | --- |
//! | Connect a client | [`Broker::accept`], then handle its `connection.open` on channel 0 |
//! | Send a method | [`Broker::handle`] |
//! | Read the answers, for all clients | [`Broker::next_frame`], until it returns `None` |
//! | Let time pass | [`Broker::fire_timer`], while [`Broker::next_deadline`] has come |
//! | Cut a socket | [`Broker::drop_connection`] |
//! | Act as `rabbitmqctl` | [`Broker::operate`] |
//! | Learn what happened inside, and why | [`Broker::drain_events`] |
//!
//! Time is virtual, and must not go back from one call to the next. After each method or timer,
//! take the frames and the events, which otherwise pile up, and call [`Load::end_step`]. A broker
//! that holds more than its [`Limits`] allow takes no more messages: see [`Broker::is_overloaded`].
//!
//! # Example
//!
//! ```
//! use hopscope_broker::amqp::method::{Ack, Consume, Publish, QueueBind, QueueDeclare};
//! use hopscope_broker::amqp::{Content, Method, ReplyCode};
//! use hopscope_broker::time::Time;
//! use hopscope_broker::{Broker, Config, Frame, Login};
//!
//! let mut broker = Broker::new(Config::default());
//! let connection = broker.accept();
//! // Sends a method on a channel, and returns the frames that follow.
//! let mut send = |channel: u16, method: Method| -> Vec<Frame> {
//!     // An error also comes back as a frame, which is all that a client needs.
//!     broker.handle(Time::START, connection.channel(channel), method).ok();
//!     broker.drain_events().for_each(drop);
//!     broker.load.end_step();
//!     std::iter::from_fn(|| broker.next_frame()).map(|(_, frame)| frame).collect()
//! };
//!
//! assert_eq!(send(0, Login::default().into()), [Frame::ConnectionOpenOk]);
//! assert_eq!(send(1, Method::ChannelOpen), [Frame::ChannelOpenOk]);
//!
//! let declare = QueueDeclare { queue: "orders".into(), ..Default::default() };
//! let empty = Frame::QueueDeclareOk { queue: "orders".into(), message_count: 0, consumer_count: 0 };
//! assert_eq!(send(1, declare.into()), [empty]);
//!
//! let bind = QueueBind {
//!     queue: "orders".into(),
//!     exchange: "amq.topic".into(),
//!     routing_key: "order.*".into(),
//!     ..Default::default()
//! };
//! assert_eq!(send(1, bind.into()), [Frame::QueueBindOk]);
//!
//! let publish = Publish {
//!     exchange: "amq.topic".into(),
//!     routing_key: "order.placed".into(),
//!     content: Content { body: "two lamps".into(), ..Default::default() }.into(),
//!     ..Default::default()
//! };
//! assert_eq!(send(1, publish.into()), []);
//!
//! let consume = Consume { queue: "orders".into(), consumer_tag: "c".into(), ..Default::default() };
//! let frames = send(1, consume.into());
//! let [Frame::ConsumeOk { .. }, Frame::Deliver { delivery, .. }] = &frames[..] else {
//!     panic!("{frames:?}")
//! };
//! assert_eq!(delivery.copy.message.content.body.as_bytes(), b"two lamps");
//!
//! let ack = Ack { delivery_tag: delivery.delivery_tag, multiple: false };
//! assert_eq!(send(1, ack.clone().into()), []);
//!
//! // A second ack is an error, with RabbitMQ's code and text.
//! let frames = send(1, ack.into());
//! let [Frame::ChannelClose(error)] = &frames[..] else { panic!("{frames:?}") };
//! assert_eq!(error.code, ReplyCode::PreconditionFailed);
//! assert_eq!(error.text, "PRECONDITION_FAILED - unknown delivery tag 1");
//! ```
//!
//! # Where the code is
//!
//! A publish passes through `methods/publish.rs`, `routing/router.rs`, `delivery/enqueue.rs` and
//! `delivery/dispatch.rs`, in that order.
//!
//! | to add | write |
//! | --- | --- |
//! | A type of exchange | A file in `routing/types/`, whose `mod.rs` lists the steps |
//! | A kind of queue | A file in `queue/`, and an entry in [`QueueKind::ALL`](queue::QueueKind::ALL) and in `queue/snapshot.rs` |
//! | An argument | Its line in [`amqp::arguments`], and its name in each kind of queue that takes it |
//!
//! The feature `schema` adds JSON Schemas for the types that appear in files.

// `#[derive(Snapshot)]` works in every file, and names this crate as other crates do.
#[macro_use]
extern crate hopscope_derive;
extern crate self as hopscope_broker;

mod address;
mod admin;
pub mod amqp;
mod broker;
mod channel;
pub mod collections;
mod command_error;
pub mod conformance;
mod death;
mod delivery;
mod detail;
mod event;
mod flows;
mod frame;
mod ids;
mod load;
mod message;
mod methods;
mod pattern;
mod policy;
mod present;
pub mod queue;
pub mod routing;
#[cfg(feature = "schema")]
mod schema;
mod shovel;
pub mod snapshot;
mod stream_format;
pub mod time;
mod transaction;
mod version;
pub mod wording;

pub use address::{Address, DEFAULT_VHOST, ResourceKind};
pub use admin::ChannelInfo;
pub use admin::access::{GUEST, OPERATOR_USER, Permission, is_internal_user};
pub use admin::operator::Command;
pub use admin::topic_permissions::TopicPermission;
pub use amqp::method::Login;
pub use broker::{Broker, Config};
pub use collections::SharedMap;
pub use command_error::{CommandCause, CommandError};
pub use death::DeathReason;
pub use detail::Detail;
pub use event::{
    Blocking, Change, Closing, Event, Hold, Loss, LostAt, Removal, RequeueReason, ShovelEvent,
};
pub use flows::Flow;
pub use frame::{Delivery, Frame, Wire};
pub use ids::{ChannelId, ConnectionId};
pub use load::{Limit, Limits, Load};
pub use message::{Message, MessageCopy, MessageData, Rank};
pub use methods::consume::DELIVERY_CREDIT;
pub use pattern::{Pattern, PatternError};
pub use policy::{ApplyTo, Policy};
pub use shovel::{AckMode, Shovel, ShovelEnd};
pub use version::{Rules, Version};

use amqp::AmqpResult;
