//! Putting a message together from its frames: `basic.publish`, a header, and the body's parts.

use std::rc::Rc;

use hopscope_broker::amqp::method::Publish;
use hopscope_broker::amqp::{AmqpError, AmqpResult, Content, ReplyCode};

use super::errors;
use crate::Settings;
use crate::codec::frames::Payload;
use crate::codec::methods::{PUBLISH, PublishFields};
use crate::codec::{BASIC, Unreadable, properties};

/// The greatest `max_message_size` that RabbitMQ can be given.
const LARGEST_BODY: u64 = 512 * 1024 * 1024;
/// A buffer up to this size is kept for the channel's next message.
const KEPT_CAPACITY: usize = 4096;

/// The message that is arriving on one channel.
#[derive(Default)]
pub struct Assembler {
    pub fields: PublishFields,
    expected: Expected,
    /// The properties and then the body so far. The properties are read last, because a table
    /// takes far more memory than its bytes.
    bytes: Vec<u8>,
    body_start: usize,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Expected {
    #[default]
    Method,
    Header,
    Body {
        size: u64,
        missing: u64,
    },
}

impl Assembler {
    pub fn is_idle(&self) -> bool {
        self.expected == Expected::Method
    }

    pub fn held_bytes(&self) -> usize {
        self.bytes.len()
    }

    /// Expects the content of the `basic.publish` that has been read into `fields`.
    pub fn begin(&mut self) {
        self.expected = Expected::Header;
    }

    /// Takes the channel's next frame. The outer error is a frame out of place. After a message's
    /// last frame there is the message, or the reason why the channel refuses it.
    pub fn add(
        &mut self,
        payload: Payload,
        settings: &Settings,
    ) -> AmqpResult<Option<AmqpResult<Publish>>> {
        let unexpected = |reason: &str| ReplyCode::UnexpectedFrame.because(reason);
        let checks_body_size = settings.version.rules().checks_body_size;
        let error = match (self.expected, payload) {
            (Expected::Method, _) => {
                return Err(unexpected("expected method frame, got non method frame instead"));
            }
            (Expected::Header, Payload::Header { class: BASIC, weight: 0, body_size, .. })
                if checks_body_size && body_size > LARGEST_BODY =>
            {
                ReplyCode::FrameError.because(format!(
                    "content body size {body_size} exceeds maximum allowed size {LARGEST_BODY}"
                ))
            }
            (
                Expected::Header,
                Payload::Header { class: BASIC, weight: 0, body_size, properties },
            ) => {
                self.bytes.extend_from_slice(properties);
                self.body_start = properties.len();
                return Ok(self.add_to_body(&[], body_size, body_size, settings));
            }
            (Expected::Header, Payload::Header { class, weight: 0, .. }) => unexpected(&format!(
                "expected content header for class {BASIC}, got one for class {class} instead"
            )),
            (Expected::Header, _) => unexpected(&format!(
                "expected content header for class {BASIC}, got non content header frame instead"
            )),
            (Expected::Body { size, missing }, Payload::Body(part)) => {
                match missing.checked_sub(part.len() as u64) {
                    Some(missing) => return Ok(self.add_to_body(part, size, missing, settings)),
                    None if checks_body_size => ReplyCode::FrameError
                        .because("content body frame exceeds remaining content size"),
                    // Such a body never ends.
                    None => return Ok(self.add_to_body(&[], u64::MAX, u64::MAX, settings)),
                }
            }
            (Expected::Body { .. }, _) => {
                unexpected("expected content body, got non content body frame instead")
            }
        };
        Err(error.in_method(PUBLISH))
    }

    fn add_to_body(
        &mut self,
        part: &[u8],
        size: u64,
        missing: u64,
        &Settings { max_message_size, .. }: &Settings,
    ) -> Option<AmqpResult<Publish>> {
        // RabbitMQ refuses a body that is too large only when all of it has come.
        let fits = size <= max_message_size as u64;
        let is_whole = part.len() as u64 == size;
        if fits && !is_whole {
            self.bytes.extend_from_slice(part);
        }
        if missing > 0 {
            self.expected = Expected::Body { size, missing };
            return None;
        }
        let result = if fits {
            let (properties, parts) = self.bytes.split_at(self.body_start);
            self.message(properties, if is_whole { part } else { parts })
        } else {
            let reason = format!(
                "message size {size} is larger than configured max size {max_message_size}"
            );
            Err(ReplyCode::PreconditionFailed.because(reason).in_method(PUBLISH))
        };
        self.expected = Expected::Method;
        self.bytes.clear();
        self.bytes.shrink_to(KEPT_CAPACITY);
        Some(result)
    }

    fn message(&self, properties: &[u8], body: &[u8]) -> AmqpResult<Publish> {
        let properties = properties::read(properties).map_err(|cause| match cause {
            Unreadable::TooDeep => errors::too_deep().in_method(PUBLISH),
            _ => AmqpError::internal(),
        })?;
        Ok(Publish {
            exchange: self.fields.exchange.clone(),
            routing_key: self.fields.routing_key.clone(),
            mandatory: self.fields.mandatory,
            immediate: self.fields.immediate,
            content: Rc::new(Content { properties, body: body.into() }),
        })
    }
}
