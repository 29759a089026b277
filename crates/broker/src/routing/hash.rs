//! Erlang's `phash2`, and the jump consistent hash with Erlang's random numbers. Both must be
//! exact, so that a key reaches the same queue as on a real broker.

use crate::amqp::Value;

const GOLDEN_RATIO: u32 = 0x9e37_79b9;

/// `erlang:phash2` of a term, whose parts are added from left to right.
#[derive(Clone, Copy, Default)]
pub(super) struct TermHash(u32);

impl TermHash {
    pub(super) fn finish(self) -> u64 {
        (self.0 & ((1 << 27) - 1)).into()
    }

    /// Mixes in two numbers. Each type of term has its own `factor`.
    fn add(self, first: u32, second: u32, factor: u32) -> TermHash {
        let constant = GOLDEN_RATIO.wrapping_mul(factor);
        TermHash(mix([constant.wrapping_add(first), constant.wrapping_add(second), self.0])[2])
    }

    pub(super) fn binary(self, bytes: &[u8]) -> TermHash {
        let mut state =
            [GOLDEN_RATIO, GOLDEN_RATIO, GOLDEN_RATIO.wrapping_mul(13).wrapping_add(self.0)];
        if bytes.is_empty() {
            return TermHash(state[2]);
        }
        let add = |word: &mut u32, byte: u8, place: usize| {
            *word = word.wrapping_add(u32::from(byte) << (8 * place));
        };
        let (blocks, rest) = bytes.split_at(bytes.len() / 12 * 12);
        for (index, &byte) in blocks.iter().enumerate() {
            add(&mut state[index / 4 % 3], byte, index % 4);
            state = if index % 12 == 11 { mix(state) } else { state };
        }
        // The length takes the lowest byte of the third word.
        state[2] = state[2].wrapping_add(bytes.len() as u32);
        for (index, &byte) in rest.iter().enumerate() {
            add(&mut state[index / 4], byte, index % 4 + index / 8);
        }
        TermHash(mix(state)[2])
    }

    fn atom(self, name: &str) -> TermHash {
        let hash = name.bytes().fold(0u32, |hash, byte| {
            let hash = (hash << 4).wrapping_add(byte.into());
            (hash ^ (hash >> 28 << 4)) & 0x0fff_ffff
        });
        if self.0 == 0 { TermHash(hash) } else { self.add(hash, 0, 3) }
    }

    /// The end of a list.
    pub(super) fn nil(self) -> TermHash {
        if self.0 == 0 { TermHash(3_468_870_702) } else { self.add(2, 0, 2) }
    }

    fn tuple(self, arity: u32) -> TermHash {
        self.add(arity, 0, 9)
    }

    fn integer(self, is_negative: bool, size: u64) -> TermHash {
        let (low, high) = (size as u32, (size >> 32) as u32);
        match is_negative {
            false if size < 1 << 27 => self.add(low, 0, 1),
            true if size <= 1 << 27 => self.add(low, 0, 1).add(low.wrapping_neg(), 0, 1),
            _ => self.add(low, high, if is_negative { 10 } else { 11 }),
        }
    }

    /// An item of an array, which is `{Type, Value}`, or of a table, `{Key, Type, Value}`.
    pub(super) fn item(self, key: Option<&str>, value: &Value) -> TermHash {
        let hash = key.map_or(self.tuple(2), |key| self.tuple(3).binary(key.as_bytes()));
        hash.atom(value.type_name()).value(value)
    }

    pub(super) fn value(self, value: &Value) -> TermHash {
        match value {
            Value::Void => self.atom("undefined"),
            Value::Bool(flag) => self.atom(if *flag { "true" } else { "false" }),
            Value::List(items) => items.iter().fold(self, |hash, it| hash.item(None, it)).nil(),
            Value::Table(table) => {
                table.iter().fold(self, |hash, (key, it)| hash.item(Some(key), it)).nil()
            }
            Value::Decimal { scale, digits } => {
                self.tuple(2).integer(false, (*scale).into()).integer(false, (*digits).into())
            }
            _ => match (value.as_bytes(), value.integer_term()) {
                (Some(bytes), _) => self.binary(bytes),
                (_, Some(number)) => self.integer(number < 0, number.unsigned_abs() as u64),
                _ => {
                    // Adding zero takes the sign off a negative zero.
                    let bits = (value.as_float().unwrap_or_default() + 0.0).to_bits();
                    self.add((bits >> 32) as u32, bits as u32, 12)
                }
            },
        }
    }
}

/// Bob Jenkins's mixing of three words.
fn mix([mut a, mut b, mut c]: [u32; 3]) -> [u32; 3] {
    for [first, second, third] in [[13, 8, 13], [12, 16, 5], [3, 10, 15]] {
        a = a.wrapping_sub(b).wrapping_sub(c) ^ (c >> first);
        b = b.wrapping_sub(c).wrapping_sub(a) ^ (a << second);
        c = c.wrapping_sub(a).wrapping_sub(b) ^ (b >> third);
    }
    [a, b, c]
}

/// The bucket of a key among `buckets`, by Lamping and Veach's jump consistent hash. The random
/// numbers are those of Erlang's `exs1024`, seeded with the key.
pub(super) fn jump(key: u64, buckets: u64) -> u64 {
    const LOW_BITS: u64 = (1 << 21) - 1;
    let part = |factor: u64| (((key & LOW_BITS) + 1) * factor) & LOW_BITS;
    let mut seed = (part(2_097_131) << 43) | (part(2_097_133) << 22) | (part(2_097_143) << 1) | 1;
    let mut state = [0; 16];
    for word in state.iter_mut().rev() {
        seed ^= seed >> 12;
        seed ^= seed << 25;
        seed ^= seed >> 27;
        *word = seed.wrapping_mul(2_685_821_657_736_338_717);
    }
    let (mut bucket, mut at) = (0, 0);
    loop {
        let first = state[at];
        at = (at + 1) % 16;
        let second = state[at] ^ (state[at] << 31);
        state[at] = first ^ (first >> 30) ^ second ^ (second >> 11);
        let random = state[at].wrapping_mul(1_181_783_497_276_652_981) as f64 / 2f64.powi(64);
        match ((bucket + 1) as f64 / random) as u64 {
            next if next < buckets => bucket = next,
            _ => return bucket,
        }
    }
}
