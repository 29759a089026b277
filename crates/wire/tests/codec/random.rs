//! Seeded random values. Each comes as a pair: Hopscope's form, and then that of `amq-protocol`.

use amq_protocol::protocol::basic::AMQPProperties;
use amq_protocol::types::{AMQPValue, DecimalValue, FieldTable, ShortString};
use hopscope_broker::amqp::{Name, Properties, Table, Value};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

pub struct Random(pub Pcg64);

/// Runs a check with each of 300 seeds.
pub fn for_each_seed(check: impl Fn(&mut Random)) {
    for seed in 0..300 {
        println!("seed {seed}");
        check(&mut Random(Pcg64::seed_from_u64(seed)));
    }
}

impl Random {
    pub fn flags<const N: usize>(&mut self) -> [bool; N] {
        std::array::from_fn(|_| self.0.random())
    }

    pub fn bytes(&mut self, most: usize) -> Vec<u8> {
        (0..self.0.random_range(0..=most)).map(|_| self.0.random()).collect()
    }

    pub fn name(&mut self) -> (Name, ShortString) {
        const CHARACTERS: [char; 7] = ['a', 'b', '.', ' ', 'ü', '€', '😀'];
        let text: String = match self.0.random_range(0..30) {
            0 => "n".repeat(255),
            _ => self.bytes(9).iter().map(|&it| CHARACTERS[usize::from(it) % 7]).collect(),
        };
        (text.as_str().into(), text.into())
    }

    /// Its keys are sorted, as `amq-protocol` writes them.
    pub fn table(&mut self) -> (Table, FieldTable) {
        self.nested_table(3)
    }

    fn nested_table(&mut self, depth: u8) -> (Table, FieldTable) {
        let (mut ours, mut theirs) = (Table::new(), FieldTable::default());
        for _ in 0..self.0.random_range(0..5) {
            let (key, value) = (self.name(), self.value(depth));
            ours.insert(key.0, value.0);
            theirs.insert(key.1, value.1);
        }
        ours.sort_keys();
        (ours, theirs)
    }

    fn value(&mut self, depth: u8) -> (Value, AMQPValue) {
        // Of any size, so that a small number in a wide field is tried too.
        let number = self.0.random::<i64>() >> self.0.random_range(0..64);
        let (fraction, bytes) = (number as f64 / 7.0, self.bytes(6));
        match self.0.random_range(0..if depth == 0 { 16 } else { 18 }) {
            0 => (Value::Void, AMQPValue::Void),
            1 => (Value::Bool(number < 0), AMQPValue::Boolean(number < 0)),
            2 => (Value::I8(number as _), AMQPValue::ShortShortInt(number as _)),
            3 => (Value::U8(number as _), AMQPValue::ShortShortUInt(number as _)),
            4 => (Value::I16(number as _), AMQPValue::ShortInt(number as _)),
            5 => (Value::U16(number as _), AMQPValue::ShortUInt(number as _)),
            6 => (Value::Int((number as i32).into()), AMQPValue::LongInt(number as _)),
            7 => (Value::U32(number as _), AMQPValue::LongUInt(number as _)),
            8 => (Value::long(number), AMQPValue::LongLongInt(number)),
            9 => (Value::F32(fraction as _), AMQPValue::Float(fraction as _)),
            10 => (Value::Float(fraction), AMQPValue::Double(fraction)),
            11 => {
                let (scale, digits) = (self.0.random(), number as u32);
                let theirs = AMQPValue::DecimalValue(DecimalValue { scale, value: digits });
                (Value::Decimal { scale, digits }, theirs)
            }
            12 => (Value::Timestamp(number as _), AMQPValue::Timestamp(number as _)),
            13 => (Value::long_string(&bytes), AMQPValue::LongString(bytes.into())),
            14 => (Value::ByteArray(bytes[..].into()), AMQPValue::ByteArray(bytes.into())),
            15 => {
                let text = self.name().0;
                (Value::Text(text.clone()), AMQPValue::LongString(text.as_bytes().into()))
            }
            16 => {
                let (ours, theirs): (_, Vec<_>) =
                    bytes.iter().map(|_| self.value(depth - 1)).unzip();
                (Value::List(ours), AMQPValue::FieldArray(theirs.into()))
            }
            _ => {
                let (ours, theirs) = self.nested_table(depth - 1);
                (Value::Table(ours), AMQPValue::FieldTable(theirs))
            }
        }
    }

    pub fn properties(&mut self) -> (Properties, AMQPProperties) {
        let (mut ours, mut theirs) = (Properties::default(), AMQPProperties::default());
        macro_rules! sometimes {
            ($($field:ident $with:ident $pair:expr,)*) => {$(
                if self.0.random() {
                    let pair = $pair;
                    ours.$field = pair.0.into();
                    theirs = theirs.$with(pair.1);
                }
            )*};
        }
        let (mode, priority, time): (u8, u8, u64) = self.0.random();
        sometimes! {
            content_type with_content_type self.name(),
            content_encoding with_content_encoding self.name(),
            delivery_mode with_delivery_mode (mode, mode),
            priority with_priority (priority, priority),
            correlation_id with_correlation_id self.name(),
            reply_to with_reply_to self.name(),
            expiration with_expiration (Name::from("60000"), ShortString::from("60000")),
            message_id with_message_id self.name(),
            timestamp with_timestamp (time, time),
            kind with_type self.name(),
            user_id with_user_id self.name(),
            app_id with_app_id self.name(),
        }
        if self.0.random() {
            let headers = self.table();
            (ours.has_empty_headers, ours.headers) = (headers.0.is_empty(), headers.0);
            theirs = theirs.with_headers(headers.1);
        }
        (ours, theirs)
    }
}
