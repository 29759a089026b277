//! Writing frames and their fields.

use hopscope_broker::amqp::SHORT_STRING_BYTES;

use super::{MethodId, frames, short_string};

/// Appends to a buffer. Numbers are big-endian.
pub struct Writer<'a>(pub &'a mut Vec<u8>);

impl Writer<'_> {
    pub fn bytes(&mut self, bytes: &[u8]) -> &mut Self {
        self.0.extend_from_slice(bytes);
        self
    }

    pub fn u8(&mut self, number: u8) -> &mut Self {
        self.0.push(number);
        self
    }

    pub fn u16(&mut self, number: u16) -> &mut Self {
        self.bytes(&number.to_be_bytes())
    }

    pub fn u32(&mut self, number: u32) -> &mut Self {
        self.bytes(&number.to_be_bytes())
    }

    pub fn u64(&mut self, number: u64) -> &mut Self {
        self.bytes(&number.to_be_bytes())
    }

    /// A number of messages or consumers.
    pub fn count(&mut self, count: usize) -> &mut Self {
        self.u32(count.try_into().unwrap_or(u32::MAX))
    }

    /// Cuts a text that is too long, as its length would otherwise break the frame.
    pub fn short_string(&mut self, text: &str) -> &mut Self {
        let bytes = short_string::encode(text);
        let length = bytes.len().min(SHORT_STRING_BYTES);
        self.u8(length as u8).bytes(&bytes[..length])
    }

    pub fn long_bytes(&mut self, bytes: &[u8]) -> &mut Self {
        self.count(bytes.len()).bytes(bytes)
    }

    /// Writes four bytes of length, and then what `write` writes.
    pub fn with_length(&mut self, write: impl FnOnce(&mut Self) -> &mut Self) -> &mut Self {
        let start = self.u32(0).0.len();
        let length = (write(self).0.len() - start) as u32;
        self.0[start - 4..start].copy_from_slice(&length.to_be_bytes());
        self
    }

    pub fn frame(
        &mut self,
        kind: u8,
        channel: u16,
        payload: impl FnOnce(&mut Self) -> &mut Self,
    ) -> &mut Self {
        self.u8(kind).u16(channel).with_length(payload).u8(frames::END)
    }

    pub fn method(
        &mut self,
        channel: u16,
        (class, method): MethodId,
        fields: impl FnOnce(&mut Self) -> &mut Self,
    ) -> &mut Self {
        self.frame(frames::METHOD, channel, |out| fields(out.u16(class).u16(method)))
    }
}
