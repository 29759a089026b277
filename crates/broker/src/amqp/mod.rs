//! The vocabulary of AMQP 0-9-1: methods, properties, field tables and reply codes.

pub mod arguments;
mod body;
mod content;
pub(crate) mod erlang;
mod error;
pub mod method;
mod size;
mod table;
pub(crate) mod typed;

pub use body::Body;
pub use content::{Content, Properties};
pub use erlang::binary_term;
pub use error::{AmqpError, ReplyCause, ReplyCode, ValueError};
pub use method::Method;
pub use table::{Table, Value};

/// A name, a key or other text that is shared rather than copied.
pub type Name = std::rc::Rc<str>;

/// The most bytes that the protocol allows in a name, a routing key or a header's name.
pub const SHORT_STRING_BYTES: usize = 255;

/// The pseudo-queue of direct reply-to.
pub const DIRECT_REPLY_TO: &str = "amq.rabbitmq.reply-to";

/// The result of a method that the broker may refuse.
pub type AmqpResult<T = ()> = Result<T, AmqpError>;

/// For `skip_serializing_if`: a method's JSON leaves out what is empty, zero or false.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
