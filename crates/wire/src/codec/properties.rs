//! A message's properties: a flag for each, from the highest bit, and then those that are set.

use hopscope_broker::amqp::{Name, Properties, Table};

use super::{Reader, Unreadable, Writer};

/// Reads the properties of a content header.
pub fn read(bytes: &[u8]) -> Result<Properties, Unreadable> {
    let mut reader = Reader(bytes);
    let mut fields = FlaggedReader { flags: reader.u16()?, reader };
    let content_type = fields.next(Reader::short_string)?;
    let content_encoding = fields.next(Reader::short_string)?;
    let headers = fields.next(Reader::table)?;
    let properties = Properties {
        content_type,
        content_encoding,
        has_empty_headers: headers.as_ref().is_some_and(Table::is_empty),
        headers: headers.unwrap_or_default(),
        delivery_mode: fields.next(Reader::u8)?,
        priority: fields.next(Reader::u8)?,
        correlation_id: fields.next(Reader::short_string)?,
        reply_to: fields.next(Reader::short_string)?,
        expiration: fields.next(Reader::short_string)?,
        message_id: fields.next(Reader::short_string)?,
        timestamp: fields.next(Reader::u64)?,
        kind: fields.next(Reader::short_string)?,
        user_id: fields.next(Reader::short_string)?,
        app_id: fields.next(Reader::short_string)?,
    };
    // `cluster_id`, which AMQP 0-9-1 says must be empty, is not kept.
    fields.next(Reader::short_bytes)?;
    fields.reader.end().and(Ok(properties))
}

struct FlaggedReader<'a> {
    /// The highest bit is that of the next property.
    flags: u16,
    reader: Reader<'a>,
}

impl<'a> FlaggedReader<'a> {
    fn next<T>(
        &mut self,
        read: impl FnOnce(&mut Reader<'a>) -> Result<T, Unreadable>,
    ) -> Result<Option<T>, Unreadable> {
        let is_set = self.flags & 0x8000 != 0;
        self.flags <<= 1;
        is_set.then(|| read(&mut self.reader)).transpose()
    }
}

impl Writer<'_> {
    pub fn properties(&mut self, properties: &Properties) -> &mut Self {
        let start = self.0.len();
        let has_headers = properties.has_empty_headers || !properties.headers.is_empty();
        let mut fields = FlaggedWriter { flags: 0, next_flag: 0x8000, out: self.u16(0) };
        fields.text(&properties.content_type);
        fields.text(&properties.content_encoding);
        fields.next(has_headers.then_some(&properties.headers), Writer::headers);
        fields.next(properties.delivery_mode, Writer::u8);
        fields.next(properties.priority, Writer::u8);
        fields.text(&properties.correlation_id);
        fields.text(&properties.reply_to);
        fields.text(&properties.expiration);
        fields.text(&properties.message_id);
        fields.next(properties.timestamp, Writer::u64);
        fields.text(&properties.kind);
        fields.text(&properties.user_id);
        fields.text(&properties.app_id);
        let flags = fields.flags;
        self.0[start..start + 2].copy_from_slice(&flags.to_be_bytes());
        self
    }

    /// RabbitMQ sorts the headers by name.
    fn headers(&mut self, headers: &Table) -> &mut Self {
        if headers.keys().is_sorted() {
            return self.table(headers);
        }
        let mut entries: Vec<_> = headers.iter().collect();
        entries.sort_unstable_by_key(|&(name, _)| name);
        self.table(entries)
    }
}

struct FlaggedWriter<'w, 'a> {
    flags: u16,
    next_flag: u16,
    out: &'w mut Writer<'a>,
}

impl<'a> FlaggedWriter<'_, 'a> {
    fn next<T>(
        &mut self,
        value: Option<T>,
        write: impl for<'w> FnOnce(&'w mut Writer<'a>, T) -> &'w mut Writer<'a>,
    ) {
        if let Some(value) = value {
            self.flags |= self.next_flag;
            write(self.out, value);
        }
        self.next_flag >>= 1;
    }

    fn text(&mut self, text: &Option<Name>) {
        self.next(text.as_deref(), Writer::short_string);
    }
}
