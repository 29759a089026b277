//! What a stream makes of a message. RabbitMQ stores it as AMQP 1.0, and converts it back for each
//! reader, which changes some headers and properties.

use crate::amqp::{Content, Properties, Value};
use crate::message::Message;

pub(crate) const FILTER_VALUE: &str = "x-stream-filter-value";
/// What a stream stores with every message: a chunk's header, the publisher's id and so on.
const OVERHEAD_BYTES: usize = 150;
const SECTION_BYTES: usize = 6;
const BLOOM_FILTER_BYTES: usize = 16;

impl Message {
    /// The content as a reader gets it from this offset of a stream.
    pub(crate) fn content_from_stream(&self, offset: u64) -> Content {
        let mut content = Content::clone(&self.content);
        let properties = &mut content.properties;
        properties.headers.retain(|name, value| {
            bytes_to_text(value);
            self.is_kept_by_stream(name, value)
        });
        properties.headers.insert("x-stream-offset".into(), Value::long(offset as i64));
        properties.delivery_mode =
            Some(if properties.is_persistent() { Properties::PERSISTENT } else { 1 });
        for id in [&mut properties.message_id, &mut properties.correlation_id].into_iter().flatten()
        {
            if is_uuid(id) {
                *id = id.to_ascii_lowercase().into();
            }
        }
        // Dead-lettering only hides the expiration, and the conversion finds it again.
        if let Some(ttl) = self.original_ttl() {
            properties.expiration = Some(ttl.as_millis().to_string().into());
        }
        content
    }

    fn is_kept_by_stream(&self, header: &str, value: &Value) -> bool {
        match header {
            "CC" => true,
            "x-death" => self.is_dead_letter(),
            "x-exchange" | "x-routing-key" => false,
            _ if header.starts_with("x-") => !header.starts_with("x-basic-"),
            _ => !matches!(value, Value::List(_) | Value::Table(_)),
        }
    }

    /// False if the conversion crashes the publisher's channel.
    pub(crate) fn fits_in_stream(&self) -> bool {
        self.headers().iter().all(|(name, value)| match &**name {
            FILTER_VALUE => value.as_bytes().is_some(),
            _ => !(has_decimal(value) && self.is_kept_by_stream(name, value)),
        })
    }

    /// The room that the message takes in a segment. Headers and properties are estimated.
    pub(crate) fn bytes_in_stream(&self) -> u64 {
        let Content { properties: it, body } = &*self.content;
        let texts = [&it.content_type, &it.correlation_id, &it.reply_to, &it.message_id, &it.kind];
        let properties: usize = texts.into_iter().flatten().map(|text| text.len() + 2).sum();
        let (mut plain, mut annotations) = (0, 0);
        for (name, value) in &it.headers {
            let section = if name.starts_with("x-") { &mut annotations } else { &mut plain };
            *section += name.len() + 2 + value_bytes(value);
            *section += if &**name == FILTER_VALUE { BLOOM_FILTER_BYTES } else { 0 };
        }
        let section = |bytes| if bytes > 0 { SECTION_BYTES + bytes } else { 0 };
        let body = body.len() + if body.len() > 255 { 3 } else { 0 };
        let names = self.exchange.len() + self.key.len();
        (OVERHEAD_BYTES + names + annotations + section(properties) + section(plain) + body) as u64
    }
}

fn value_bytes(value: &Value) -> usize {
    2 + match value {
        Value::List(items) => items.iter().map(value_bytes).sum(),
        Value::Table(table) => table.iter().map(|(key, it)| key.len() + 2 + value_bytes(it)).sum(),
        _ => value.as_bytes().map_or(0, <[u8]>::len),
    }
}

fn has_decimal(value: &Value) -> bool {
    match value {
        Value::List(items) => items.iter().any(has_decimal),
        Value::Table(table) => table.values().any(has_decimal),
        _ => matches!(value, Value::Decimal { .. }),
    }
}

fn bytes_to_text(value: &mut Value) {
    match value {
        Value::List(items) => items.iter_mut().for_each(bytes_to_text),
        Value::Table(table) => table.values_mut().for_each(bytes_to_text),
        Value::ByteArray(bytes) => *value = Value::long_string(bytes),
        _ => {}
    }
}

fn is_uuid(id: &str) -> bool {
    let fits = |(index, byte): (usize, u8)| match index {
        8 | 13 | 18 | 23 => byte == b'-',
        _ => byte.is_ascii_hexdigit(),
    };
    id.strip_prefix("urn:uuid:")
        .is_some_and(|it| it.len() == 36 && it.bytes().enumerate().all(fits))
}
