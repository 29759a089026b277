//! A consistent-hash exchange takes one binding, by a hash of the message. A binding's key is its
//! weight: the number of its buckets.

use std::rc::Rc;

use super::{Binding, BindingId, Matcher, Message, Table};
use crate::amqp::{AmqpError, AmqpResult, ReplyCause, ReplyCode, Value};
use crate::routing::hash::{TermHash, jump};
use crate::routing::{Hashed, Ring};
use crate::version::Rules;

/// The values of `hash-property`.
pub const PROPERTIES: [&str; 3] = ["correlation_id", "message_id", "timestamp"];

/// What an exchange with these arguments hashes.
pub(in crate::routing) fn hashed(arguments: &Table) -> AmqpResult<Hashed> {
    let (header, property) = ("hash-header", "hash-property");
    let about = |name: &str, error: AmqpError| error.caused_by(ReplyCause::InvalidArgument(name.into()));
    let text = |name| {
        let text = |value: &Value| value.to_text_lossy().ok_or_else(|| about(name, AmqpError::internal()));
        arguments.get(name).map(text).transpose()
    };
    let reason = match (text(header)?, text(property)?) {
        (None, None) => return Ok(Hashed::Key),
        (Some(name), None) => return Ok(Hashed::Header(name)),
        (None, Some(name)) if PROPERTIES.contains(&&*name) => return Ok(Hashed::Property(name)),
        (None, Some(name)) => format!("Unsupported property: {name}"),
        _ => format!("{header} and {property} are mutually exclusive"),
    };
    Err(about(property, ReplyCode::PreconditionFailed.because(reason)))
}

pub(super) fn matcher(arguments: &Table) -> Box<dyn Matcher> {
    Box::new(ConsistentHash(Ring::hashing(hashed(arguments).unwrap_or_default())))
}

#[derive(Clone)]
struct ConsistentHash(Rc<Ring>);

/// A binding's key as a number, which stops at the largest of 32 bits.
fn weight(key: &str) -> Option<i64> {
    let digits = key.strip_prefix(['+', '-']).unwrap_or(key);
    let is_number = !digits.is_empty() && digits.bytes().all(|digit| digit.is_ascii_digit());
    let size = i64::from(digits.parse().unwrap_or(u32::MAX));
    is_number.then_some(if key.starts_with('-') { -size } else { size })
}

impl ConsistentHash {
    fn share_for(&self, binding: &Binding) -> Option<usize> {
        self.0.shares().iter().position(|share| share.leads_to_end_of(binding))
    }
}

impl Matcher for ConsistentHash {
    fn validate(&self, binding: &Binding, rules: &Rules) -> AmqpResult {
        let demand = match weight(&binding.key) {
            None => format!("be an integer: {}", Value::Text(binding.key.clone()).term()),
            Some(..=0) => "be greater than 0".into(),
            Some(weight) if weight > rules.max_hash_weight => {
                format!("not exceed {}", rules.max_hash_weight)
            }
            Some(_) => return Ok(()),
        };
        Err(ReplyCode::PreconditionFailed.because(format!("The binding key must {demand}")))
    }

    /// A second binding to the same destination gets no buckets.
    fn add(&mut self, id: BindingId, binding: &Binding) {
        if self.share_for(binding).is_none() {
            let (end, weight) = (self.0.shares().len(), weight(&binding.key).unwrap_or(1));
            Rc::make_mut(&mut self.0).insert(end, id, binding, weight as u64);
        }
    }

    /// A destination loses its buckets with any of its bindings.
    fn remove(&mut self, _: BindingId, binding: &Binding) {
        let index = self.share_for(binding);
        Rc::make_mut(&mut self.0).remove(index);
    }

    fn ring(&self) -> Option<&Rc<Ring>> {
        Some(&self.0)
    }

    /// An integer is used as it is, and of an array or a table only the first item counts.
    fn bucket(&self, message: &Message) -> u64 {
        let (value, hash) = (self.0.hashed.of(message), TermHash::default());
        let key = match &value {
            Value::Timestamp(seconds) => seconds.wrapping_mul(1000),
            Value::List(items) if !items.is_empty() => hash.item(None, &items[0]).finish(),
            Value::Table(table) => {
                table.first().map_or(hash.nil(), |(key, it)| hash.item(Some(key), it)).finish()
            }
            _ => value.as_int().map_or_else(|| hash.value(&value).finish(), |number| number as u64),
        };
        jump(key, self.0.bucket_count())
    }
}
