//! Short strings as text, whatever their bytes are.
//!
//! RabbitMQ passes on any bytes in a routing key, a header's name or a property, and some clients
//! use that for a binary `correlation_id`. The broker's names are text. So each byte that is not
//! UTF-8 becomes one of the last 128 code points, which are for private use, and is written as the
//! same byte again.

use std::borrow::Cow;

use hopscope_broker::amqp::Name;

/// A byte from 0x80 up is kept as this code point plus the byte.
const ESCAPE_BASE: u32 = 0x10_FF00;
/// In UTF-8, each of those code points starts with this byte.
const ESCAPE_LEAD: u8 = 0xF4;

pub fn decode(bytes: &[u8]) -> Name {
    if let Ok(text) = str::from_utf8(bytes)
        && !bytes.contains(&ESCAPE_LEAD)
    {
        return text.into();
    }
    let escape = |byte: &u8| char::from_u32(ESCAPE_BASE + u32::from(*byte));
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        for character in chunk.valid().chars() {
            // A client's own use of one of the code points must come back unchanged too.
            if escaped_byte(character).is_some() {
                text.extend(character.to_string().as_bytes().iter().filter_map(escape));
            } else {
                text.push(character);
            }
        }
        text.extend(chunk.invalid().iter().filter_map(escape));
    }
    text.into()
}

pub fn encode(text: &str) -> Cow<'_, [u8]> {
    if !text.as_bytes().contains(&ESCAPE_LEAD) {
        return text.as_bytes().into();
    }
    let mut bytes = Vec::new();
    for character in text.chars() {
        match escaped_byte(character) {
            Some(byte) => bytes.push(byte),
            None => bytes.extend(character.encode_utf8(&mut [0; 4]).as_bytes()),
        }
    }
    bytes.into()
}

fn escaped_byte(character: char) -> Option<u8> {
    let byte = u8::try_from(u32::from(character).checked_sub(ESCAPE_BASE)?).ok()?;
    (!byte.is_ascii()).then_some(byte)
}
