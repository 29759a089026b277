//! Frames: a type, a channel, a length, the payload and an end marker.

use super::{MethodId, Reader};

pub const METHOD: u8 = 1;
pub const HEADER: u8 = 2;
pub const BODY: u8 = 3;
pub const HEARTBEAT: u8 = 8;
pub const END: u8 = 0xCE;

/// The bytes of a frame that are not its payload.
pub const OVERHEAD: usize = 8;

/// A frame whose payload has not been read.
#[derive(Clone, Copy)]
pub struct RawFrame<'a> {
    pub kind: u8,
    pub channel: u16,
    pub payload: &'a [u8],
}

/// A fault after which the start of the next frame cannot be found.
pub enum FramingError {
    TooLarge { size: u32 },
    WrongEnd { marker: u8 },
}

pub enum Payload<'a> {
    Method { id: MethodId, fields: &'a [u8] },
    Header { class: u16, weight: u16, body_size: u64, properties: &'a [u8] },
    Body(&'a [u8]),
    Heartbeat,
}

impl<'a> RawFrame<'a> {
    /// The frame at the start of these bytes and its fault, if any, or `None` if more must come.
    ///
    /// Like RabbitMQ, it lets the payload alone be as large as `frame_max`.
    pub fn read(bytes: &'a [u8], frame_max: u32) -> Option<(RawFrame<'a>, Option<FramingError>)> {
        let mut reader = Reader(bytes);
        let (kind, channel, size) = (reader.u8().ok()?, reader.u16().ok()?, reader.u32().ok()?);
        if frame_max != 0 && size > frame_max {
            let frame = RawFrame { kind, channel, payload: &[] };
            return Some((frame, Some(FramingError::TooLarge { size })));
        }
        let payload = reader.0.split_off(..size as usize)?;
        let marker = reader.u8().ok()?;
        let error = (marker != END).then_some(FramingError::WrongEnd { marker });
        Some((RawFrame { kind, channel, payload }, error))
    }

    /// `None` if the type is unknown, or the payload is too short or too long for it.
    pub fn parse(&self) -> Option<Payload<'a>> {
        let mut reader = Reader(self.payload);
        Some(match self.kind {
            METHOD => {
                Payload::Method { id: (reader.u16().ok()?, reader.u16().ok()?), fields: reader.0 }
            }
            HEADER => Payload::Header {
                class: reader.u16().ok()?,
                weight: reader.u16().ok()?,
                body_size: reader.u64().ok()?,
                properties: reader.0,
            },
            BODY => Payload::Body(self.payload),
            HEARTBEAT if self.payload.is_empty() => Payload::Heartbeat,
            _ => return None,
        })
    }
}
