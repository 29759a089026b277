//! The layout of AMQP 0-9-1's bytes. It reads what clients send, and writes what brokers send.

pub mod frames;
pub mod methods;
pub mod properties;
mod reader;
pub mod replies;
mod short_string;
pub mod table;
mod writer;

pub use reader::{Reader, Unreadable};
pub use table::MAX_NESTING;
pub use writer::Writer;

/// The numbers of a method's class and of the method in it.
pub type MethodId = (u16, u16);

/// The class `basic`, the only one whose methods have contents.
pub const BASIC: u16 = 60;
