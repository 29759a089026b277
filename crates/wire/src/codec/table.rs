//! Field tables, with RabbitMQ's letters for the types. Those differ from the specification's.

use hopscope_broker::amqp::{Name, Table, Value};

use super::{Reader, Unreadable, Writer};

/// How deep tables and arrays may be nested. RabbitMQ has no limit, but the code that copies,
/// compares and shows a value is recursive.
pub const MAX_NESTING: usize = 32;

impl Reader<'_> {
    pub fn table(&mut self) -> Result<Table, Unreadable> {
        read_entries(self.long_bytes()?)
    }
}

/// Reads a table that has no length before it. Of two entries with one key it keeps the first,
/// which is the one that RabbitMQ acts on.
pub fn read_entries(bytes: &[u8]) -> Result<Table, Unreadable> {
    entries(Reader(bytes), 1)
        .map_err(|cause| if cause == Unreadable::TooDeep { cause } else { Unreadable::Table })
}

fn entries(mut reader: Reader, depth: usize) -> Result<Table, Unreadable> {
    let mut table = Table::new();
    while !reader.0.is_empty() {
        table.entry(reader.short_string()?).or_insert(value(&mut reader, depth)?);
    }
    Ok(table)
}

fn items(mut reader: Reader, depth: usize) -> Result<Vec<Value>, Unreadable> {
    let mut items = Vec::new();
    while !reader.0.is_empty() {
        items.push(value(&mut reader, depth)?);
    }
    Ok(items)
}

fn value(reader: &mut Reader, depth: usize) -> Result<Value, Unreadable> {
    let value = match reader.u8()? {
        b'V' => Value::Void,
        b't' => Value::Bool(reader.u8()? != 0),
        b'b' => Value::I8(i8::from_be_bytes(reader.array()?)),
        b'B' => Value::U8(reader.u8()?),
        b's' => Value::I16(i16::from_be_bytes(reader.array()?)),
        b'u' => Value::U16(reader.u16()?),
        b'I' => Value::Int(i32::from_be_bytes(reader.array()?).into()),
        b'i' => Value::U32(reader.u32()?),
        b'l' | b'L' => Value::long(i64::from_be_bytes(reader.array()?)),
        b'f' => Value::F32(f32::from_be_bytes(reader.array()?)),
        b'd' => Value::Float(f64::from_be_bytes(reader.array()?)),
        b'D' => Value::Decimal { scale: reader.u8()?, digits: reader.u32()? },
        b'T' => Value::Timestamp(reader.u64()?),
        b'S' => Value::long_string(reader.long_bytes()?),
        b'x' => Value::ByteArray(reader.long_bytes()?.into()),
        b'A' | b'F' if depth == MAX_NESTING => return Err(Unreadable::TooDeep),
        b'A' => Value::List(items(Reader(reader.long_bytes()?), depth + 1)?),
        b'F' => Value::Table(entries(Reader(reader.long_bytes()?), depth + 1)?),
        _ => return Err(Unreadable::Table),
    };
    // Erlang has no NaN and no infinity.
    if value.as_float().is_none_or(f64::is_finite) { Ok(value) } else { Err(Unreadable::Table) }
}

impl Writer<'_> {
    pub fn table<'t>(
        &mut self,
        entries: impl IntoIterator<Item = (&'t Name, &'t Value)>,
    ) -> &mut Self {
        self.with_length(|out| {
            entries.into_iter().fold(out, |out, (key, value)| out.short_string(key).value(value))
        })
    }

    fn value(&mut self, value: &Value) -> &mut Self {
        match value {
            Value::Void => self.u8(b'V'),
            Value::Bool(flag) => self.u8(b't').u8((*flag).into()),
            Value::I8(number) => self.u8(b'b').bytes(&number.to_be_bytes()),
            Value::U8(number) => self.u8(b'B').u8(*number),
            Value::I16(number) => self.u8(b's').bytes(&number.to_be_bytes()),
            Value::U16(number) => self.u8(b'u').u16(*number),
            Value::Int(number) => match i32::try_from(*number) {
                Ok(small) => self.u8(b'I').bytes(&small.to_be_bytes()),
                Err(_) => self.u8(b'l').bytes(&number.to_be_bytes()),
            },
            Value::U32(number) => self.u8(b'i').u32(*number),
            Value::SmallLong(number) => self.u8(b'l').bytes(&i64::from(*number).to_be_bytes()),
            Value::F32(number) => self.u8(b'f').bytes(&number.to_be_bytes()),
            Value::Float(number) => self.u8(b'd').bytes(&number.to_be_bytes()),
            Value::Decimal { scale, digits } => self.u8(b'D').u8(*scale).u32(*digits),
            Value::Timestamp(seconds) => self.u8(b'T').u64(*seconds),
            Value::Text(text) => self.u8(b'S').long_bytes(text.as_bytes()),
            Value::RawText(bytes) => self.u8(b'S').long_bytes(bytes),
            Value::ByteArray(bytes) => self.u8(b'x').long_bytes(bytes),
            Value::List(items) => {
                self.u8(b'A').with_length(|out| items.iter().fold(out, Writer::value))
            }
            Value::Table(table) => self.u8(b'F').table(table),
        }
    }
}
