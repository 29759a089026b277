//! How RabbitMQ compares and prints table values, which it holds as Erlang terms.
//!
//! A value is a pair of a type and a term. RabbitMQ mostly compares only the terms, so that 5 is
//! the same in any width. Inside an array or a table the types are part of the term.

use super::{Table, Value};

impl Value {
    /// True if the two values are equal when their types are ignored.
    pub(crate) fn has_same_term(&self, other: &Value) -> bool {
        match (self, other) {
            (Value::List(ours), Value::List(theirs)) => {
                ours.len() == theirs.len()
                    && ours.iter().zip(theirs).all(|(a, b)| a.is_identical(b))
            }
            (Value::Table(ours), Value::Table(theirs)) => {
                let mut pairs = ours.iter().zip(theirs);
                ours.len() == theirs.len()
                    && pairs.all(|(a, b)| a.0 == b.0 && a.1.is_identical(b.1))
            }
            // In Erlang, an empty array and an empty table are the same term.
            (Value::List(list), Value::Table(table)) | (Value::Table(table), Value::List(list)) => {
                list.is_empty() && table.is_empty()
            }
            _ if self.integer_term().is_some() => self.integer_term() == other.integer_term(),
            _ if self.as_bytes().is_some() => self.as_bytes() == other.as_bytes(),
            // 0.0 and -0.0 differ.
            _ if self.as_float().is_some() => {
                self.as_float().map(f64::to_bits) == other.as_float().map(f64::to_bits)
            }
            _ => self == other,
        }
    }

    /// True if type and term are the same. Unlike `==`, this compares the order of a table too.
    pub(crate) fn is_identical(&self, other: &Value) -> bool {
        self.type_name() == other.type_name() && self.has_same_term(other)
    }

    pub(crate) fn integer_term(&self) -> Option<i128> {
        match self {
            Value::Timestamp(seconds) => Some((*seconds).into()),
            _ => self.as_int().map(i128::from),
        }
    }

    /// The term as Erlang's `~tp` prints it, but always on one line.
    pub(crate) fn term(&self) -> String {
        let list = |items: Vec<String>| format!("[{}]", items.join(","));
        let typed = |value: &Value| format!("{},{}", value.type_name(), value.term());
        match self {
            Value::Void => "undefined".to_owned(),
            Value::Float(number) => float_term(*number),
            Value::F32(number) => float_term((*number).into()),
            Value::Decimal { scale, digits } => format!("{{{scale},{digits}}}"),
            Value::List(items) => {
                list(items.iter().map(|it| format!("{{{}}}", typed(it))).collect())
            }
            Value::Table(table) => {
                let entries =
                    table.iter().map(|(key, it)| (binary_term(key.as_bytes()), typed(it)));
                list(entries.map(|(key, it)| format!("{{{key},{it}}}")).collect())
            }
            other => other.as_bytes().map_or_else(|| other.to_string(), binary_term),
        }
    }
}

/// True if two bindings with these arguments are one binding. RabbitMQ sorts them by key first.
pub(crate) fn are_same_arguments(ours: &Table, theirs: &Table) -> bool {
    ours.len() == theirs.len()
        && ours.iter().all(|(key, value)| theirs.get(key).is_some_and(|it| it.is_identical(value)))
}

/// Prints a float as Erlang does: the shorter of `100.0` and `1.0e2`, and the latter from 2^53 on.
fn float_term(number: f64) -> String {
    let with_point =
        |digits: &str| format!("{digits}{}", if digits.contains('.') { "" } else { ".0" });
    let (decimal, scientific) = (with_point(&number.to_string()), format!("{number:e}"));
    let (digits, exponent) = scientific.split_once('e').unwrap_or_default();
    let scientific = format!("{}e{exponent}", with_point(digits));
    let is_exact = number.abs() < (1u64 << 53) as f64;
    if is_exact && decimal.len() <= scientific.len() { decimal } else { scientific }
}

/// `<<"text">>` if the bytes are printable as UTF-8 or as Latin-1, and otherwise `<<0,255>>`.
pub fn binary_term(bytes: &[u8]) -> String {
    const ESCAPED: &str = "\"\\\n\r\t\x0b\x08\x0c\x1b";
    const ESCAPES: &[u8] = b"\"\\nrtvbfe";
    let (text, suffix) = match str::from_utf8(bytes) {
        Ok(text) if !text.is_ascii() => (text.to_owned(), "/utf8"),
        _ => (bytes.iter().copied().map(char::from).collect(), ""),
    };
    if text.is_empty() || text.chars().any(|it| it.is_control() && !ESCAPED.contains(it)) {
        return format!("<<{}>>", bytes.iter().map(u8::to_string).collect::<Vec<_>>().join(","));
    }
    let escape = |it: char| match ESCAPED.find(it) {
        Some(at) => format!("\\{}", char::from(ESCAPES[at])),
        None => it.to_string(),
    };
    format!("<<\"{}\"{suffix}>>", text.chars().map(escape).collect::<String>())
}
