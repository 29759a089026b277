//! How many bytes properties and table values take on the wire.

use super::{Method, Name, Properties, Table, Value};

impl Method {
    /// The size of the parts that can be large: a message's body and properties, or the arguments.
    pub fn payload_size(&self) -> usize {
        match self {
            Method::Publish(it) => it.content.body.len() + it.content.properties.encoded_size(),
            Method::ExchangeDeclare(it) => table_size(&it.arguments),
            Method::ExchangeBind(it) => table_size(&it.arguments),
            Method::ExchangeUnbind(it) => table_size(&it.arguments),
            Method::QueueDeclare(it) => table_size(&it.arguments),
            Method::QueueBind(it) => table_size(&it.arguments),
            Method::QueueUnbind(it) => table_size(&it.arguments),
            Method::Consume(it) => table_size(&it.arguments),
            _ => 0,
        }
    }
}

impl Properties {
    /// The size of the property flags and the properties in a content header.
    pub(crate) fn encoded_size(&self) -> usize {
        let texts = [
            &self.content_type,
            &self.content_encoding,
            &self.correlation_id,
            &self.reply_to,
            &self.expiration,
            &self.message_id,
            &self.kind,
            &self.user_id,
            &self.app_id,
        ];
        let octets = [self.delivery_mode, self.priority].into_iter().flatten().count();
        let headers = if self.headers.is_empty() { 0 } else { table_size(&self.headers) };
        2 + texts.iter().map(|text| text.as_ref().map_or(0, short_string_size)).sum::<usize>()
            + octets
            + self.timestamp.map_or(0, |_| 8)
            + headers
    }
}

fn short_string_size(text: &Name) -> usize {
    1 + text.len()
}

fn table_size(table: &Table) -> usize {
    4 + table.iter().map(|(key, value)| short_string_size(key) + value_size(value)).sum::<usize>()
}

/// A value starts with one byte for its type.
fn value_size(value: &Value) -> usize {
    1 + match value {
        Value::Void => 0,
        Value::Bool(_) | Value::I8(_) | Value::U8(_) => 1,
        Value::I16(_) | Value::U16(_) => 2,
        Value::Int(number) if i32::try_from(*number).is_ok() => 4,
        Value::U32(_) | Value::F32(_) => 4,
        Value::Decimal { .. } => 5,
        Value::Int(_) | Value::SmallLong(_) | Value::Float(_) | Value::Timestamp(_) => 8,
        Value::Text(text) => 4 + text.len(),
        Value::RawText(bytes) | Value::ByteArray(bytes) => 4 + bytes.len(),
        Value::List(items) => 4 + items.iter().map(value_size).sum::<usize>(),
        Value::Table(table) => table_size(table),
    }
}
