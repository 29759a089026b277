//! The plugin's exchange type `x-delayed-message`. It holds a message back for its `x-delay`, and
//! then routes it as the type that `x-delayed-type` names.

use crate::amqp::Value;
use crate::message::Message;
use crate::time::Span;

pub const DELAYED_MESSAGE: &str = "x-delayed-message";
/// The argument with the type by which such an exchange routes.
pub const DELAYED_TYPE: &str = "x-delayed-type";
const HEADER: &str = "x-delay";

impl Message {
    /// The message's `x-delay`, if that is from 1 to 2³² − 1 milliseconds.
    pub(super) fn delay(&self) -> Option<Span> {
        let millis = match self.headers().get(HEADER)? {
            Value::I8(_) => return None,
            Value::Text(text) => text.parse().ok()?,
            value => value.as_int().or_else(|| Some(value.as_float()? as i64))?,
        };
        u32::try_from(millis).ok().filter(|&it| it > 0).map(|it| Span::millis(it.into()))
    }

    /// The message with its `x-delay` negated, so that it is not held back again.
    pub(crate) fn after_delay(&self) -> Message {
        let (mut message, millis) = (self.clone(), self.delay().unwrap_or_default().as_millis());
        message.headers_mut().insert(HEADER.into(), Value::long(-(millis as i64)));
        message
    }
}
