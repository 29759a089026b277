//! Reading the fields of a frame, one after another.

use hopscope_broker::amqp::Name;

use super::short_string;

/// Why a frame's fields cannot be read. RabbitMQ answers each in another way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// The fields take more or fewer bytes than the frame has.
    Length,
    /// A name is not UTF-8.
    NotUtf8,
    /// A table is cut short, or has an unknown type or a float that is not finite.
    Table,
    /// Tables and arrays are nested deeper than [`MAX_NESTING`](super::MAX_NESTING).
    TooDeep,
    UnknownMethod,
}

/// The bytes that are still to be read. Numbers are big-endian.
pub struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], Unreadable> {
        let (bytes, rest) = self.0.split_first_chunk().ok_or(Unreadable::Length)?;
        self.0 = rest;
        Ok(*bytes)
    }

    pub fn u8(&mut self) -> Result<u8, Unreadable> {
        self.array().map(u8::from_be_bytes)
    }

    pub fn u16(&mut self) -> Result<u16, Unreadable> {
        self.array().map(u16::from_be_bytes)
    }

    pub fn u32(&mut self) -> Result<u32, Unreadable> {
        self.array().map(u32::from_be_bytes)
    }

    pub fn u64(&mut self) -> Result<u64, Unreadable> {
        self.array().map(u64::from_be_bytes)
    }

    /// Flags that share one byte, from its lowest bit.
    pub fn flags<const N: usize>(&mut self) -> Result<[bool; N], Unreadable> {
        self.u8().map(|byte| std::array::from_fn(|bit| byte >> bit & 1 == 1))
    }

    pub fn short_bytes(&mut self) -> Result<&'a [u8], Unreadable> {
        let length = self.u8()?;
        self.0.split_off(..usize::from(length)).ok_or(Unreadable::Length)
    }

    pub fn long_bytes(&mut self) -> Result<&'a [u8], Unreadable> {
        let length = self.u32()?;
        self.0.split_off(..length as usize).ok_or(Unreadable::Length)
    }

    /// A short string of any bytes.
    pub fn short_string(&mut self) -> Result<Name, Unreadable> {
        self.short_bytes().map(short_string::decode)
    }

    /// Reads a short string into `last`, which keeps its allocation if the string is the same.
    pub fn repeated_string(&mut self, last: &mut Name) -> Result<(), Unreadable> {
        let bytes = self.short_bytes()?;
        if *short_string::encode(last) != *bytes {
            *last = short_string::decode(bytes);
        }
        Ok(())
    }

    /// A short string that must be UTF-8.
    pub fn name(&mut self) -> Result<Name, Unreadable> {
        let bytes = self.short_bytes()?;
        str::from_utf8(bytes).map(|_| short_string::decode(bytes)).or(Err(Unreadable::NotUtf8))
    }

    /// Checks that no byte is left.
    pub fn end(&self) -> Result<(), Unreadable> {
        if self.0.is_empty() { Ok(()) } else { Err(Unreadable::Length) }
    }
}
