//! A headers exchange compares a binding's arguments with the message's headers.


use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::{Binding, BindingId, Bindings, Matcher};
use crate::amqp::{Name, ReplyCause, ReplyCode, Table, Value};
use crate::collections::FastMap;
use crate::{AmqpResult, Message, Rules};

pub const X_MATCH: &str = "x-match";

/// What a binding's `x-match` asks for.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mode {
    pub any: bool,
    /// Arguments that start with `x-` count as conditions too.
    pub with_x: bool,
}

impl Mode {
    pub const NAMES: [&str; 4] = ["all", "any", "all-with-x", "any-with-x"];

    pub fn of(arguments: &Table) -> AmqpResult<Mode> {
        let problem = match arguments.get(X_MATCH) {
            None => return Ok(Mode::default()),
            Some(Value::Text(name)) if Mode::NAMES.contains(&&**name) => {
                return Ok(Mode {
                    any: name.starts_with("any"),
                    with_x: name.ends_with("-with-x"),
                });
            }
            Some(name @ (Value::Text(_) | Value::RawText(_))) => {
                format!("value {}; expected all, any, all-with-x, or any-with-x", name.term())
            }
            Some(other) => {
                format!("type {} (value {}); expected longstr", other.type_name(), other.term())
            }
        };
        let error =
            ReplyCode::PreconditionFailed.because(format!("Invalid x-match field {problem}"));
        Err(error.caused_by(ReplyCause::InvalidArgument(X_MATCH.into())))
    }

    /// The arguments that a message is tested against.
    pub fn conditions(self, arguments: &Table) -> impl Iterator<Item = (&Name, &Value)> {
        let counts = move |name: &str| name != X_MATCH && (self.with_x || !name.starts_with("x-"));
        arguments.iter().filter(move |(name, _)| counts(name))
    }
}

/// Whether a header meets a condition. A void condition asks only that the header be there.
/// Widths do not matter, but 1, 1.0 and "1" all differ.
pub fn is_met(wanted: &Value, found: Option<&Value>) -> bool {
    found.is_some_and(|found| match found {
        _ if *wanted == Value::Void => true,
        // RabbitMQ turns a header's timestamp into milliseconds, but not a condition's.
        Value::Timestamp(seconds) => wanted.integer_term() == Some(i128::from(*seconds) * 1000),
        _ => wanted.has_same_term(found),
    })
}

fn takes(arguments: &Table, headers: &Table) -> bool {
    let mode = Mode::of(arguments).unwrap_or_default();
    let mut results =
        mode.conditions(arguments).map(|(name, wanted)| is_met(wanted, headers.get(name)));
    if mode.any { results.any(|held| held) } else { results.all(|held| held) }
}

pub(super) fn matcher(_: &Table) -> Box<dyn Matcher> {
    Box::<Index>::default()
}

/// The bindings by hashes of their conditions, so that a message is tested against few of them.
#[derive(Clone, Default)]
struct Index(FastMap<u64, Vec<BindingId>>);

/// Where the bindings are that have no conditions.
const UNCONDITIONAL: u64 = 0;
const FEW: usize = 100;

/// A condition has the same hash as each header that meets it, or else as that header with no value.
fn hash_of(name: &str, value: &Value) -> u64 {
    FxBuildHasher.hash_one((name, value.integer_term(), value.as_bytes()))
}

fn condition_hashes(arguments: &Table) -> (Mode, Vec<u64>) {
    let mode = Mode::of(arguments).unwrap_or_default();
    let mut hashes = Vec::from_iter(mode.conditions(arguments).map(|(name, it)| hash_of(name, it)));
    hashes.extend(hashes.is_empty().then_some(UNCONDITIONAL));
    (mode, hashes)
}

impl Matcher for Index {
    fn validate(&self, binding: &Binding, _: &Rules) -> AmqpResult {
        Mode::of(&binding.arguments).map(drop)
    }

    /// A binding that needs all its conditions is listed only under the rarest.
    fn add(&mut self, id: BindingId, binding: &Binding) {
        let (mode, hashes) = condition_hashes(&binding.arguments);
        let rarest = hashes.iter().min_by_key(|it| self.0.get(*it).map_or(0, Vec::len));
        for &hash in hashes.iter().filter(|it| mode.any || Some(*it) == rarest) {
            self.0.entry(hash).or_default().push(id);
        }
    }

    fn remove(&mut self, id: BindingId, binding: &Binding) {
        for hash in condition_hashes(&binding.arguments).1 {
            let Some(ids) = self.0.get_mut(&hash) else { continue };
            ids.retain(|&other| other != id);
            if ids.is_empty() {
                self.0.swap_remove(&hash);
            }
        }
    }

    fn alike(&self, binding: &Binding) -> Option<Vec<BindingId>> {
        let (mode, hashes) = condition_hashes(&binding.arguments);
        let lists = hashes.iter().map(|it| self.0.get(it).map_or(&[][..], Vec::as_slice));
        let lists = if mode.any { vec![lists.min_by_key(|it| it.len())?] } else { lists.collect() };
        (lists.iter().all(|it| it.len() < FEW)).then(|| lists.concat())
    }

    fn find(&self, bindings: &Bindings, message: &Message, found: &mut Vec<BindingId>) {
        let headers = message.headers();
        let mut test = |hash| {
            let listed = self.0.get(&hash).into_iter().flatten();
            found.extend(listed.filter(|&&id| takes(&bindings.get(id).0.arguments, headers)));
        };
        test(UNCONDITIONAL);
        for (name, value) in headers {
            let any_value = hash_of(name, &Value::Void);
            let own = match value {
                Value::Timestamp(seconds) => hash_of(name, &Value::Timestamp(seconds.wrapping_mul(1000))),
                _ => hash_of(name, value),
            };
            test(any_value);
            if own != any_value {
                test(own);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ResourceKind;
    use crate::amqp::method::Publish;
    use crate::collections::IdMap;
    use crate::routing::bindings::DestinationId;
    use crate::time::Time;

    #[test]
    fn the_index_finds_just_the_bindings_that_take_a_message() {
        let values = [
            Value::Void,
            Value::Bool(true),
            Value::Int(1000),
            Value::U16(1000),
            Value::Timestamp(1),
            Value::Timestamp(1000),
            Value::Float(1000.0),
            "a".into(),
            Value::ByteArray(b"a"[..].into()),
            Value::List(Vec::new()),
        ];
        let entries = |name: &'static str| {
            values.iter().map(move |it| Some((name.into(), it.clone()))).chain([None])
        };
        let pairs = entries("a").flat_map(|a| entries("x-b").map(move |b| [a.clone(), b]));
        let tables = Vec::from_iter(pairs.map(|pair| Table::from_iter(pair.into_iter().flatten())));
        let (mut bindings, mut index) = (Bindings::default(), Index::default());
        let all = tables.iter().flat_map(|table| Mode::NAMES.map(|mode| (table.clone(), mode)));
        for (number, (mut arguments, mode)) in all.enumerate() {
            arguments.insert(X_MATCH.into(), mode.into());
            let [source, destination, key] = ["x", "q", ""].map(Name::from);
            let binding = Binding { source, kind: ResourceKind::Queue, destination, key, arguments };
            let id = bindings.add(&binding.clone().into(), DestinationId::Queue(IdMap::default().add(())));
            index.add(id, &binding);
            assert!(index.alike(&binding).is_none_or(|ids| ids.contains(&id)));
            if number % 7 == 0 {
                index.remove(id, &bindings.remove(id).unwrap());
            }
        }
        for headers in tables {
            let mut publish = Publish::default();
            std::rc::Rc::make_mut(&mut publish.content).properties.headers = headers.clone();
            let mut found = Vec::new();
            index.find(&bindings, &Message::new(1, Time::START, publish).unwrap(), &mut found);
            let taking = bindings.with_ids().filter(|(_, it)| takes(&it.arguments, &headers));
            let wanted = std::collections::BTreeSet::from_iter(taking.map(|(id, _)| id));
            assert_eq!(wanted, found.into_iter().collect(), "{headers:?}");
        }
    }
}
