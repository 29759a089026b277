//! RabbitMQ's answers to bytes that break a rule.

use hopscope_broker::amqp::{AmqpError, ReplyCode, binary_term};

use crate::codec::frames::{FramingError, OVERHEAD, RawFrame};
use crate::codec::{MAX_NESTING, MethodId, Unreadable};

/// What a client has done wrong.
pub enum Violation {
    /// The client is told, with a close of its channel or its connection.
    Error(AmqpError),
    /// RabbitMQ's reader crashes, which closes the socket.
    Malformed,
}

impl From<AmqpError> for Violation {
    fn from(error: AmqpError) -> Violation {
        Violation::Error(error)
    }
}

pub fn unreadable_method(id: MethodId, fields: &[u8], cause: Unreadable) -> Violation {
    match cause {
        Unreadable::Length => {
            // The text is cut to 255 bytes, so the rest of a large frame is never seen.
            let bytes: Vec<_> = fields.iter().take(255).map(u8::to_string).collect();
            let reason = format!("cannot decode <<{}>>", bytes.join(","));
            ReplyCode::FrameError.because(reason).in_method(id).into()
        }
        Unreadable::NotUtf8 => ReplyCode::FrameError.because("Malformed UTF-8 in shortstr").into(),
        Unreadable::TooDeep => too_deep().in_method(id).into(),
        Unreadable::Table | Unreadable::UnknownMethod => Violation::Malformed,
    }
}

pub fn too_deep() -> AmqpError {
    let reason = format!("tables and arrays are nested more than {MAX_NESTING} deep");
    ReplyCode::PreconditionFailed.because(reason)
}

pub fn framing(frame: RawFrame, error: FramingError, frame_max: u32) -> AmqpError {
    let cause = match error {
        FramingError::TooLarge { size } => {
            format!("{{frame_too_large,{size},{}}}", frame_max as usize - OVERHEAD)
        }
        FramingError::WrongEnd { marker } => format!("{{invalid_frame_end_marker,{marker}}}"),
    };
    ReplyCode::FrameError.because(format!("{}: {cause}", describe(frame)))
}

pub fn unknown_frame(frame: RawFrame) -> AmqpError {
    ReplyCode::FrameError.because(format!("{}: unknown_frame", describe(frame)))
}

pub fn unexpected_frame(frame: RawFrame) -> AmqpError {
    ReplyCode::UnexpectedFrame.because(describe(frame))
}

fn describe(RawFrame { kind, payload, .. }: RawFrame) -> String {
    let (which, bytes) =
        if payload.len() > 16 { ("first 16", &payload[..16]) } else { ("all", payload) };
    format!("type {kind}, {which} octets = {}", binary_term(bytes))
}
