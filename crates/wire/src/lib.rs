//! AMQP 0-9-1's bytes, and the server's side of a connection, without I/O and without a clock.
//!
//! A [`Connection`] turns the bytes from a client into [requests](Request), and the broker's
//! [frames](hopscope_broker::Frame) into bytes. It does all that RabbitMQ does before a method
//! reaches a channel, with RabbitMQ's errors: the handshake, tuning, putting contents together, and
//! `nowait`.
//!
//! ```
//! use hopscope_broker::Version;
//! use hopscope_wire::{Connection, Ending, Request, Settings};
//!
//! let mut connection = Connection::new(Settings::of(Version::NEWEST));
//! connection.receive(b"GET / HTTP/1.1\r\n");
//! assert_eq!(connection.next_request(), Some(Request::End(Ending::Http)));
//!
//! let mut answer = Vec::new();
//! connection.write_output(&mut answer, usize::MAX);
//! assert!(answer.starts_with(b"AMQP"));
//! ```
//!
//! `codec/` knows the layout of the bytes and has no state. `connection/` has the rules.

mod codec;
mod connection;
mod peer;
mod request;
mod settings;

pub use codec::MAX_NESTING;
pub use connection::Connection;
pub use peer::Peer;
pub use request::{Ending, Request};
pub use settings::Settings;
